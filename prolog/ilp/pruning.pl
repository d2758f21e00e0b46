:- module(ilp_pruning,
          [ prune_literals/4,           % +Task, +Clause0, -Clause, -Cover
            prune_clauses/3             % +Task, +Found0, -Found
          ]).
:- use_module(library(apply), [foldl/4, foldl/5]).
:- use_module(library(lists), [append/3, reverse/2]).
:- use_module(table, [conditions_cover/4]).
:- use_module(task, [task_pos/2, task_neg/2, task_table/2]).
:- set_prolog_flag(optimise, true).

/** <module> Dropping literals and clauses that a theory does not need
*/

%!  prune_literals(+Task, +Clause0, -Clause, -Cover) is det.
%
%   Clause is Clause0 without each literal, last first, whose removal
%   lets in no further negative. Cover holds the examples that it covers.

prune_literals(Task, clause(Head, Body0), clause(Head, Body), Cover) :-
    task_pos(Task, Pos),
    task_neg(Task, Neg),
    task_table(Task, Table),
    conditions_cover(Table, Body0, Neg, Wrong),
    Excluded is Neg xor Wrong,
    reverse(Body0, Reversed),
    prune(Reversed, [], Table, Excluded, Body),
    conditions_cover(Table, Body, Pos, Right),
    Cover is Right \/ Wrong.

prune([], Body, _, _, Body).
prune([Literal|Earlier], Later, Table, Excluded, Body) :-
    append(Earlier, Later, Others),
    (   conditions_cover(Table, Others, Excluded, 0)
    ->  prune(Earlier, Later, Table, Excluded, Body)
    ;   prune(Earlier, [Literal|Later], Table, Excluded, Body)
    ).

%!  prune_clauses(+Task, +Found0:list, -Found:list) is det.
%
%   Drop, first to last, each found(Clause, Cover) whose positives the
%   remaining clauses cover.

prune_clauses(Task, Found0, Found) :-
    task_pos(Task, Pos),
    reverse(Found0, Reversed),
    foldl(with_later, Reversed, ReversedPairs, 0, _),
    reverse(ReversedPairs, Pairs),
    foldl(keep_needed(Pos), Pairs, 0-Found, _-[]).

with_later(found(Clause, Cover), found(Clause, Cover)-Later, Later, Union) :-
    Union is Later \/ Cover.

keep_needed(Pos, found(Clause, Cover)-Later, Earlier0-Found0, Earlier-Found) :-
    Own is Cover /\ Pos,
    (   Own /\ (Earlier0 \/ Later) =:= Own
    ->  Earlier = Earlier0,
        Found0 = Found
    ;   Earlier is Earlier0 \/ Cover,
        Found0 = [found(Clause, Cover)|Found]
    ).
