:- module(fragments,
          [ sentence_candidates/4,      % +Module, +Lengths, +Sentence, -Fragments
            filter_clauses/2,           % +Filter, -Clauses
            fragment_body/3,            % +Conditions, ?Fragment, -Body
            token_names/2               % +Body0, -Body
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(library(prolog_code), [comma_list/2]).
:- use_module(conditions, [conditions_body/3]).
:- use_module(safety, [bounded/2]).
:- set_prolog_flag(optimise, true).

/** <module> Candidate fragments, and rules about them

The relational model of Poveda and Turmo (2007), section 3.2. A fragment is
First-Last. It is a _candidate_ if its length is within the model's, and
the helpers that the model has for these roles agree:

  - may_open/1 of its first token, and may_close/1 of its last;
  - may_join/1 of each token between them;
  - trigger/1 of at least one of its tokens.
*/

%!  sentence_candidates(+Module, +Lengths:list, +Sentence:pair, -Fragments:list) is det.
%
%   Fragments are the candidates in Sentence of the current text, in order.
%   Lengths is `[Least, Most]`.

sentence_candidates(Module, Lengths, First-Last, Fragments) :-
    maplist(role_test(Module), [may_open, may_close, may_join, trigger], Tests),
    Tests = [Opens, Closes, Joins, Trigger],
    Roles = roles(Opens, Closes, Joins),
    Length is Last - First + 1,
    bounded(Length,
            ( findall(T, ( between(First, Last, T), once(call(Trigger, T)) ), Triggers),
              findall(F, candidate(Triggers, First, Last, Lengths, Roles, F), Fragments)
            )).

role_test(Module, Role, Test) :-
    (   current_predicate(Module:Role/1)
    ->  Test = Module:Role
    ;   Test = integer
    ).

%   Each candidate is found from its first trigger, so it starts at From or later.

candidate([Trigger|Triggers], From, Limit, [Least, Most], Roles, Fragment) :-
    (   Earliest is max(From, Trigger - Most + 1),
        between(Earliest, Trigger, First),
        Roles = roles(Opens, _, _),
        once(call(Opens, First)),
        Latest is min(Limit, First + Most - 1),
        Soonest is max(Trigger, First + Least - 1),
        closing(First, First, Soonest, Latest, Roles, Last),
        Fragment = First-Last
    ;   Next is Trigger + 1,
        candidate(Triggers, Next, Limit, [Least, Most], Roles, Fragment)
    ).

closing(T, First, Soonest, Latest, Roles, Last) :-
    Roles = roles(_, Closes, Joins),
    (   T >= Soonest,
        once(call(Closes, T)),
        Last = T
    ;   T < Latest,
        (   T =:= First
        ->  true
        ;   once(call(Joins, T))
        ),
        U is T + 1,
        closing(U, First, Soonest, Latest, Roles, Last)
    ).

%!  filter_clauses(+Filter:list(pair), -Clauses:list) is det.
%
%   Clauses are the helpers that say a token has a role if it has one of its
%   facts. Filter has Role-Facts, where a fact is `Name(Value)`.

filter_clauses(Filter, Clauses) :-
    foldl(role_clauses, Filter, Clauses, [clause(0, Contains, [])]),
    Contains = ( contains_trigger(F, Word) :- contains_token(F, T), trigger(T), word(T, Word) ).

role_clauses(Role-Facts, [clause(0, First, [Comment])|Clauses], Tail) :-
    role_comment(Role, Comment),
    findall(Name-Value, ( member(Fact, Facts), Fact =.. [Name, Value] ), Pairs),
    sort(Pairs, Sorted),
    group_pairs_by_key(Sorted, ByName),
    Head =.. [Role, T],
    findall((Head :- Body),
            ( member(Name-Values, ByName), conditions_body([at(0, any(Name, Values))], T, Body) ),
            Found),
    (   Found = [First|Others]
    ->  true
    ;   First = (Head :- fail),
        Others = []
    ),
    findall(clause(0, Clause, []), member(Clause, Others), Clauses, Tail).

role_comment(may_open, "% Rules are tried only on fragments that begin with such a token,").
role_comment(may_close, "% that end with such a token,").
role_comment(may_join, "% that have only such tokens between those two,").
role_comment(trigger, "% and that contain such a token.").

%!  fragment_body(+Conditions:list, ?Fragment, -Body) is det.
%
%   Body holds of Fragment when all Conditions do. They are as in
%   conditions.pl, with these slots:
%
%     - `first(Slot)` and `last(Slot)`: a token's slot, seen from one end;
%     - `some`: any token within;
%     - `whole`, with the tests `length_less_than(N)`, `contains_trigger(Word)`,
%       and `every(Fact)`, which holds if Fact does of each token.

fragment_body(Conditions, F, Body) :-
    maplist(keyed, Conditions, Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    phrase(foldl(group(F, First, Last), Groups), Literals),
    comma_list(Body, [fragment_span(F, First, Last)|Literals]).

%   A body reads from left to right, and ends with what it says of the whole.

keyed(not(Condition), Key-not(Inner)) :-
    keyed(Condition, Key-Inner).
keyed(at(first(Slot), Test), (1-first)-at(Slot, Test)).
keyed(at(some, Test), (2-some)-at(0, Test)).
keyed(at(last(Slot), Test), (3-last)-at(Slot, Test)).
keyed(at(whole, Test), (4-whole)-at(0, Test)).

group(F, First, Last, (_-Part)-Conditions) -->
    (   { Part == first }
    ->  about_token(Conditions, First)
    ;   { Part == last }
    ->  about_token(Conditions, Last)
    ;   foldl(about_fragment(Part, F), Conditions)
    ).

about_token(Conditions, T, Literals, Tail) :-
    conditions_body(Conditions, T, Body0),
    renamed(paper_name, Body0, Body),
    comma_list(Body, Own),
    append(Own, Tail, Literals).

%!  token_names(+Body0, -Body) is det.
%
%   Body has prev/2 and next/2 where Body0 has precedes/2 and follows/2.

token_names(Body0, Body) :-
    renamed(token_name, Body0, Body).

token_name(precedes(U, T), prev(T, U)).
token_name(follows(U, T), next(T, U)).

paper_name(Literal0, Literal) :-
    token_name(Literal, Literal0).

renamed(Rename, Goal0, Goal) :-
    (   Goal0 = (A0, B0)
    ->  Goal = (A, B),
        renamed(Rename, A0, A),
        renamed(Rename, B0, B)
    ;   Goal0 = (\+ A0)
    ->  Goal = (\+ A),
        renamed(Rename, A0, A)
    ;   call(Rename, Goal0, Other)
    ->  Goal = Other
    ;   Goal = Goal0
    ).

about_fragment(Part, F, Condition) -->
    (   { Condition = not(Positive) }
    ->  { phrase(about_fragment(Part, F, Positive), Literals),
          comma_list(Goal, Literals)
        },
        [ \+ Goal ]
    ;   { Part == some }
    ->  [ contains_token(F, T) ],
        about_token([Condition], T)
    ;   { Condition = at(_, every(Fact)) }
    ->  { conditions_body([at(0, Fact)], T, Test) },
        [ forall(contains_token(F, T), Test) ]
    ;   { Condition = at(_, Test),
          Test =.. [Name, Value],
          Literal =.. [Name, F, Value]
        },
        [ Literal ]
    ).
