:- module(ilp_pruning,
          [ prune_literals/5,           % +Task, :Legal, +Clause0, -Clause, -Cover
            prune_clauses/3             % +Task, +Found0, -Found
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/2]).
:- use_module(library(lists), [append/3, member/2, reverse/2, select/3]).
:- use_module('../coverage', [body_cover/4, covers_any/3]).
:- use_module('../language', [language_part/3, matching_examples/3]).
:- use_module('../modes', [place_values/2, places_of/3]).
:- use_module('../task', [task_pos/2, task_neg/2]).
:- set_prolog_flag(optimise, true).

/** <module> Dropping literals and clauses that a theory does not need
*/

:- meta_predicate prune_literals(+, 1, +, -, -).

%!  prune_literals(+Task, :Legal, +Clause0, -Clause, -Cover) is det.
%
%   Clause is Clause0 without each literal, last first, whose removal lets
%   in no further negative and leaves a well-moded clause that is Legal.
%   Cover holds the examples that Clause covers.

prune_literals(Task, Legal, clause(Head, Body0), clause(Head, Body), Cover) :-
    task_pos(Task, AllPos),
    task_neg(Task, AllNeg),
    matching_examples(Task, Head, Matching),
    Neg is AllNeg /\ Matching,
    body_cover(Task, clause(Head, Body0), Neg, Wrong),
    Excluded is Neg xor Wrong,
    head_inputs(Task, Head, Inputs),
    bound_after(Body0, Inputs, Bound),
    term_variables(Head, Own),
    include(among(Bound), Own, Required),
    prune_fully(needs(Task, Legal, Head, Inputs, Required, Excluded), Body0, Pruned),
    (   language_part(Task, extensional, true),
        schedule(Pruned, Task, Inputs, Scheduled),
        call(Legal, clause(Head, Scheduled))
    ->  Body = Scheduled
    ;   Body = Pruned
    ),
    Pos is AllPos /\ Matching,
    body_cover(Task, clause(Head, Body), Pos, Right),
    Cover is Right \/ Wrong.

%   Dropping a literal can free one that only served it, so repeat.

prune_fully(Needs, Body0, Body) :-
    reverse(Body0, Reversed),
    prune(Reversed, [], Needs, Body1),
    (   Body1 \== Body0,
        memberchk(lit(_, _, _), Body1)
    ->  prune_fully(Needs, Body1, Body)
    ;   Body = Body1
    ).

prune([], Body, _, Body).
prune([Literal|Earlier], Later, Needs, Body) :-
    Needs = needs(Task, Legal, Head, Inputs, Required, Excluded),
    reverse(Earlier, Before),
    append(Before, Later, Others),
    (   bound_after(Others, Inputs, Bound),
        maplist(among(Bound), Required),
        \+ covers_any(Task, clause(Head, Others), Excluded),
        call(Legal, clause(Head, Others))
    ->  prune(Earlier, Later, Needs, Body)
    ;   prune(Earlier, [Literal|Later], Needs, Body)
    ).

%   Put off each relation until one of its keys is bound, where that can be
%   done, so that the clause does not guess its outputs and then test them.

schedule([], _, _, []).
schedule([First|Items], Task, Bound0, [Next|Scheduled]) :-
    (   select(Next, [First|Items], Rest),
        ready(Task, Bound0, Next)
    ->  true
    ;   Next = First,
        Rest = Items
    ),
    bound_by(Next, Bound0, Bound),
    schedule(Rest, Task, Bound, Scheduled).

ready(Task, Bound, Item) :-
    (   Item = lit(Goal, facts, _)
    ->  language_part(Task, modes, Modes),
        arg(_, Modes, Mode),
        arg(4, Mode, facts),
        copy_term(Mode, mode(_, Goal, Places, _)),
        places_of(in, Places, Inputs)
    ;   Item = lit(_, _, Inputs)
    ->  true
    ;   Inputs = []
    ),
    maplist(among(Bound), Inputs).

head_inputs(Task, Head, Inputs) :-
    (   language_part(Task, head, Mode)
    ->  copy_term(Mode, mode(_, _, Places, _)),
        compound_name_arguments(Head, _, Values),
        place_values(Places, Values),
        places_of(in, Places, Inputs)
    ;   Inputs = []
    ).

%   Fails if a literal lacks an input.

bound_after(Body, Bound0, Bound) :-
    foldl(bind, Body, Bound0, Bound).

bind(Item, Bound0, Bound) :-
    forall(Item = lit(_, _, Inputs), maplist(among(Bound0), Inputs)),
    bound_by(Item, Bound0, Bound).

bound_by(Item, Bound0, Bound) :-
    (   Item = lit(Goal, Kind, _),
        Kind \= not(_)
    ->  term_variables(Bound0-Goal, Bound)
    ;   Bound = Bound0
    ).

among(Variables, Variable) :-
    member(Other, Variables),
    Other == Variable,
    !.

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
