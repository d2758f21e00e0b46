:- module(asked,
          [ asked_facts/3               % +Module, +Bodies, -Facts
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(background, []).
:- use_module(conditions, [lexeme_predicate/1]).
:- use_module(safety, [reached_goals/3]).

/** <module> The facts that any clause can see

Python sends only those, which makes for far fewer distinct tokens.
*/

%!  asked_facts(+Module, +Bodies:list, -Facts:list) is det.
%
%   Facts has Name-Value for each fact of a token that Bodies can test in
%   Module, or Name alone if they can test any value.

asked_facts(Module, Bodies, Facts) :-
    reached_goals(Module, Bodies, Goals),
    findall(Fact, ( member(Goal, Goals), asks(Goal, Fact) ), Found),
    sort(Found, Facts).

asks(Goal, Fact) :-
    Goal =.. [Name, _, Value],
    (   lexeme_predicate(Name)
    ->  (   atom(Value)
        ->  Fact = Name-Value
        ;   Fact = Name
        )
    ;   background:asks_about(Name, Needed),
        member(Test, Needed),
        Test =.. [Predicate, Constant],
        Fact = Predicate-Constant
    ).
