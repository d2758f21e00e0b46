:- module(goal_facts,
          [ with_goal_facts/3           % :Goals, +Text0, -Text
          ]).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(conditions, [conditions_body/3]).
:- use_module(safety, [bounded/2, helper_call/3]).
:- use_module(text, [unpack_text/2]).
:- set_prolog_flag(optimise, true).

/** <module> A user's tests as facts

Many rules may share one background predicate. Calling it once for each
token, and making the answer a fact, lets the matcher take those rules as
quickly as any others.
*/

%!  with_goal_facts(:Goals:list, +Text0, -Text) is det.
%
%   Text is the current text Text0, with the fact `holds(Goal)` for each
%   token of which one of Goals (see conditions.pl) holds.

with_goal_facts(_:[], Text, Text) :-
    !.
with_goal_facts(Module:Goals, text(Facts0, Numbers, _, Places0), Text) :-
    Facts0 =.. [_|Own],
    length(Own, Count),
    foldl(numbered_test, Goals, Tests, Count, _),
    findall(Lexeme-Held,
            ( arg(T, Places0, Lexeme),
              (   Lexeme == 1
              ->  Held = []
              ;   catch(held(Tests, Module, T, Held), error(_, _), blame(Tests, Module, T))
              )
            ),
            Keys),
    sort(Keys, Distinct),
    trie_new(Index),
    foldl(new_lexeme(Numbers, Index), Distinct, Lexemes, 1, _),
    maplist(trie_lookup(Index), Keys, Places),
    findall(holds(Goal), member(Goal, Goals), Added),
    append(Own, Added, Facts),
    unpack_text(text(Facts, Lexemes, Places), Text).

held(Tests, Module, T, Held) :-
    bounded(1, findall(N, ( member(test(N, T, _, Body), Tests), once(Module:Body) ), Held)).

%   Only after an error is it worth calling the tests apart, to find its line.

blame(Tests, Module, T) :-
    forall(member(test(_, T, Indicator, Body), Tests),
           ignore(helper_call(Module, Indicator, Module:Body))),
    throw(error(endless_rule, _)).

numbered_test(Goal, test(Number, T, Name/Arity, Body), Before, Number) :-
    Goal = goal(_, Template),
    functor(Template, Name, Arity),
    Number is Before + 1,
    conditions_body([at(0, Goal)], T, Body).

new_lexeme(Numbers, Index, Lexeme-Held, Facts, Number, Next) :-
    trie_insert(Index, Lexeme-Held, Number),
    arg(Lexeme, Numbers, Own),
    append(Own, Held, Facts),
    Next is Number + 1.
