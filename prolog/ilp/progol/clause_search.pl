:- module(ilp_clause_search,
          [ best_clause/6               % +Task, +Cache, +Bottom, +Open, -Score, -Clause
          ]).
:- use_module(library(apply), [convlist/3, maplist/3]).
:- use_module(library(lists), [append/3, reverse/2]).
:- use_module(agenda, [add_nodes/4, empty_agenda/3, next_node/3]).
:- use_module('../coverage', [group_cover/6, head_cover/4]).
:- use_module(hooks, [clause_cost/4, pruned/3, task_hooks/2, violates/4]).
:- use_module('../language', [language_part/3]).
:- autoload(lazy, [lazy_steps/6]).
:- autoload(recursion, [recursive_cover/4]).
:- use_module(scores, [score/6, task_scorer/3]).
:- use_module('../table', [condition_test/3, conditions_cover/4, test_count/3]).
:- use_module('../task', [task_neg/2, task_setting/3, task_settings/2, task_table/2]).
:- set_prolog_flag(optimise, true).

/** <module> The best clause that generalises a bottom clause

The search adds one literal of the bottom clause at a time, and reaches
each subset once: a clause passes on only the literals after the one that
it added. Table conditions come first. They do not depend on each other,
so each clause drops the useless ones and puts the best first.

A node is node(Length, Body, P, Sets, Tests, Steps, Bound, Groups). Body
is last first. Sets is Pos-Others, the open positives and the other
examples covered, or after(Condition, Sets0) until the node is refined.
Tests and Steps are the literals that it may add. Groups is a list of
group(Local, Goals, Calls) as in coverage.pl, or `recursive`.

Progress is Left-Best: the nodes left, and best(Score, P, N, Body).
*/

%!  best_clause(+Task, +Cache, +Bottom, +Open, -Score, -Clause) is semidet.
%
%   Clause is the best acceptable clause found, counting the positives in
%   Open. Fails if none is better than the seed as a fact.

best_clause(Task, Cache, Bottom, Open, Score, clause(Head, Body)) :-
    Bottom = bottom(Head, Bound, Outputs, Conditions, Steps),
    head_cover(Cache, Task, Head, Matching),
    task_neg(Task, Neg),
    (   language_part(Task, random, Random)
    ->  true
    ;   Random = 0
    ),
    Pos is Open /\ Matching,
    Others is (Neg \/ Random) /\ Matching,
    P is popcount(Pos),
    task_settings(Task, Settings),
    _{minpos:MinPos0, minposfrac:Share, clauselength:MaxLength} :< Settings,
    MinPos is max(MinPos0, ceiling(Share * P)),
    task_scorer(Task, Open, Scorer),
    task_hooks(Task, Hooks),
    Search = search(Scorer, MinPos, MaxLength, Hooks, Random, Head, Cache, Outputs, Task),
    task_table(Task, Table),
    convlist(prepared(Table), Conditions, Tests),
    fact_score(Head, Scorer, FactScore),
    Best0 = best(FactScore, 1, 0, none),
    promising(Search, P, 1, Best0),
    allowed(Search, []),
    counts(Search, Others, N, R),
    judge(Search, 1, [], Bound, P, N, R, _, Best0, Best1),
    run(Search, node(1, [], P, Pos-Others, Tests, Steps, Bound, []), Best1, Best),
    Best = best(Score, _, _, Reversed),
    Reversed \== none,
    reverse(Reversed, Body).

prepared(Table, Condition, Condition-Test) :-
    condition_test(Table, Condition, Test).

%   As in Aleph, a clause must beat one of two literals that covers only the seed.
%   An example in a table cannot stand as a fact.

fact_score(Head, Scorer, Score) :-
    (   ( Head == example ; Scorer == user ; Scorer = posonly(_) )
    ->  Score is -inf
    ;   score(Scorer, 1, 0, 0, 2, Score)
    ).

run(Search, Root, Best0, Best) :-
    arg(9, Search, Task),
    task_setting(Task, search, Strategy),
    task_setting(Task, openlist, Width),
    (   Strategy == ibs
    ->  widen(1, Width, Search, Root, Best0, Best)
    ;   Strategy == beam
    ->  ( Width == inf -> Beam = 5 ; Beam = Width ),
        explore(bf, Beam, Search, Root, Best0, Best)
    ;   explore(Strategy, Width, Search, Root, Best0, Best)
    ).

%   Iterative beam search (Quinlan and Cameron-Jones 1995) doubles the width.

widen(Width, Most, Search, Root, Best0, Best) :-
    explore(bf, Width, Search, Root, Best0, Best1),
    Wider is Width * 2,
    (   Wider =< min(Most, 512)
    ->  widen(Wider, Most, Search, Root, Best1, Best)
    ;   Best = Best1
    ).

explore(Strategy, Width, Search, Root, Best0, Best) :-
    arg(9, Search, Task),
    task_setting(Task, nodes, Nodes),
    empty_agenda(Strategy, Width, Agenda0),
    add_nodes(1, [0-Root], Agenda0, Agenda),
    explore(Agenda, Search, Nodes-Best0, Best).

explore(Agenda0, Search, Left-Best0, Best) :-
    (   Left > 0,
        next_node(Agenda0, Node, Agenda1)
    ->  Node = node(Length0, _, P, _, _, _, _, _),
        Length is Length0 + 1,
        (   promising(Search, P, Length, Best0)
        ->  refine(Search, Node, Length, Children, Left-Best0, Progress),
            add_nodes(Length, Children, Agenda1, Agenda),
            explore(Agenda, Search, Progress, Best)
        ;   explore(Agenda1, Search, Left-Best0, Best)
        )
    ;   Best = Best0
    ).

%   Some clause of this Length that covers P positives could beat the best.

promising(search(Scorer, MinPos, MaxLength, _, _, _, _, _, _), P, Length, Best) :-
    P >= MinPos,
    Length =< MaxLength,
    score(Scorer, P, 0, 0, Length, Bound),
    better(Bound, P, 0, Best).

better(Score, P, N, best(BestScore, BestP, BestN, _)) :-
    (   Score > BestScore
    ->  true
    ;   Score =:= BestScore,
        P > BestP,
        N =< BestN
    ).

refine(Search, node(_, Body, _, Sets0, Tests, Steps, Bound, Groups), Length, Children,
       Progress0, Progress) :-
    sets(Sets0, Search, Sets),
    Sets = _-Others,
    Wrong is popcount(Others),
    Parent = parent(Length, Body, Sets, Wrong, Bound, Groups),
    try_tests(Tests, Search, Parent, Passed, Progress0, Progress1),
    sort(1, @>=, Passed, Ranked),
    test_nodes(Ranked, Parent, Steps, _, Children, StepChildren),
    try_steps(Steps, Search, Parent, StepChildren, Progress1, Progress).

sets(Pos-Others, _, Pos-Others).
sets(after(Condition, Pos0-Others0), Search, Pos-Others) :-
    arg(9, Search, Task),
    task_table(Task, Table),
    conditions_cover(Table, [Condition], -1, Bits),
    Pos is Pos0 /\ Bits,
    Others is Others0 /\ Bits.

try_tests([], _, _, [], Progress, Progress).
try_tests([Condition-Test|Tests], Search, Parent, Passed, Left0-Best0, Progress) :-
    Parent = parent(Length, Body, Pos-Others, Wrong, Bound, _),
    Left is Left0 - 1,
    (   Left0 > 0,
        test_count(Test, Pos, P),
        promising(Search, P, Length, Best0),
        test_count(Test, Others, Covered),
        useful(Search, Covered, Wrong),
        allowed(Search, [Condition|Body])
    ->  arg(5, Search, Random),
        (   Random == 0
        ->  R = 0
        ;   Drawn is Others /\ Random,
            test_count(Test, Drawn, R)
        ),
        N is Covered - R,
        judge(Search, Length, [Condition|Body], Bound, P, N, R, Score, Best0, Best),
        (   arg(3, Search, Length)
        ->  Passed = Rest
        ;   Passed = [Score-(P-(Condition-Test))|Rest]
        )
    ;   Best = Best0,
        Passed = Rest
    ),
    try_tests(Tests, Search, Parent, Rest, Left-Best, Progress).

test_nodes([], _, _, [], Tail, Tail).
test_nodes([Score-(P-Test)|Ranked], Parent, Steps, [Test|Later], [Score-Node|Nodes], Tail) :-
    Parent = parent(Length, Body, Sets, _, Bound, Groups),
    Test = Condition-_,
    Node = node(Length, [Condition|Body], P, after(Condition, Sets), Later, Steps, Bound, Groups),
    test_nodes(Ranked, Parent, Steps, Later, Nodes, Tail).

try_steps([], _, _, [], Progress, Progress).
try_steps([Step|Steps], Search, Parent, Children, Left0-Best0, Progress) :-
    Step = step(lit(_, Kind, _), _, Needs, _, _),
    arg(5, Parent, Bound),
    (   Left0 =< 0
    ->  Children = [],
        Progress = Left0-Best0
    ;   Needs /\ Bound =\= Needs
    ->  try_steps(Steps, Search, Parent, Children, Left0-Best0, Progress)
    ;   Kind == lazy
    ->  Parent = parent(_, Body, Pos-Others, _, _, _),
        search_clause(Search, Body, Task, Clause),
        lazy_steps(Task, Clause, Pos, Others, Step, Instances),
        append(Instances, Steps, Expanded),
        try_steps(Expanded, Search, Parent, Children, Left0-Best0, Progress)
    ;   Left is Left0 - 1,
        (   try_step(Step, Steps, Search, Parent, Children, Rest, Best0, Best1)
        ->  Best = Best1
        ;   Best = Best0,
            Children = Rest
        ),
        try_steps(Steps, Search, Parent, Rest, Left-Best, Progress)
    ).

try_step(Step, Later, Search, parent(Length, Body0, Pos0-Others0, Wrong, Bound0, Groups0),
         Children, Rest, Best0, Best) :-
    Step = step(Literal, _, _, Binds, Local),
    Body = [Literal|Body0],
    Bound is Bound0 \/ Binds,
    Search = search(_, _, MaxLength, _, _, _, _, Outputs, _),
    (   Length < MaxLength
    ->  true
    ;   Bound /\ Outputs =:= Outputs
    ),
    allowed(Search, Body),
    regroup(Step, Groups0, Groups),
    cover(Groups, Search, Body, Pos0, Pos),
    P is popcount(Pos),
    promising(Search, P, Length, Best0),
    cover(Groups, Search, Body, Others0, Others),
    (   Bound =:= Bound0,
        Local =:= 0
    ->  Covered is popcount(Others),
        useful(Search, Covered, Wrong)
    ;   few_variables(Search, Body)
    ),
    counts(Search, Others, N, R),
    judge(Search, Length, Body, Bound, P, N, R, Score, Best0, Best),
    (   Length < MaxLength
    ->  Children = [Score-node(Length, Body, P, Pos-Others, [], Later, Bound, Groups)|Rest]
    ;   Children = Rest
    ).

%   The first of Groups is the new literal's, joined to all that it touches.

regroup(step(lit(Goal, Kind, _), Call, _, _, Local), Groups0, Groups) :-
    (   ( Kind == recursive ; Groups0 == recursive )
    ->  Groups = recursive
    ;   join(Groups0, Local, Mask, Goals, Calls, Apart),
        Groups = [group(Mask, [Goal|Goals], [Call|Calls])|Apart]
    ).

join([], Local, Local, [], [], []).
join([Group|Groups], Local, Mask, Goals, Calls, Apart) :-
    Group = group(Own, OwnGoals, OwnCalls),
    (   Own /\ Local =:= 0
    ->  Apart = [Group|Apart1],
        join(Groups, Local, Mask, Goals, Calls, Apart1)
    ;   append(OwnGoals, Goals1, Goals),
        append(OwnCalls, Calls1, Calls),
        join(Groups, Local, Mask1, Goals1, Calls1, Apart),
        Mask is Mask1 \/ Own
    ).

cover([group(_, Goals, Calls)|_], search(_, _, _, _, _, Head, Cache, _, _), _, Within, Bits) :-
    group_cover(Cache, Head, Goals, Calls, Within, Bits).
cover(recursive, Search, Body, Within, Bits) :-
    search_clause(Search, Body, Task, Clause),
    recursive_cover(Task, Clause, Within, Bits).

search_clause(search(_, _, _, _, _, Head, _, _, Task), Reversed, Task, clause(Head, Body)) :-
    reverse(Reversed, Body).

counts(Search, Others, N, R) :-
    arg(5, Search, Random),
    R is popcount(Others /\ Random),
    N is popcount(Others) - R.

%   A test of the head alone that excludes nothing helps no refinement, unless
%   a hook asks for it. A test of another variable may: it narrows the bindings.

useful(Search, Covered, Wrong) :-
    (   Covered < Wrong
    ->  true
    ;   \+ arg(4, Search, [])
    ).

allowed(Search, Body) :-
    arg(4, Search, Hooks),
    (   Hooks == []
    ->  true
    ;   search_clause(Search, Body, Task, Clause),
        \+ pruned(Hooks, Task, Clause)
    ).

few_variables(search(_, _, _, _, _, Head, _, _, Task), Body) :-
    task_setting(Task, newvars, Most),
    (   Most == inf
    ->  true
    ;   maplist(term_variables, [Head, Head-Body], [Own, All]),
        length(Own, Old),
        length(All, Count),
        Count - Old =< Most
    ).

%   Score a clause, and keep it if it is acceptable and the best so far.

judge(Search, Length, Body, Bound, P, N, R, Score, Best0, Best) :-
    arg(1, Search, Scorer),
    (   Scorer \== user
    ->  score(Scorer, P, N, R, Length, Score)
    ;   search_clause(Search, Body, Task, Clause),
        clause_cost(Task, Clause, [P, N, Length], Cost)
    ->  Score is -Cost
    ;   Score is -inf
    ),
    (   better(Score, P, N, Best0),
        acceptable(Search, Body, Bound, Score, [P, N, Length])
    ->  Best = best(Score, P, N, Body)
    ;   Best = Best0
    ).

acceptable(Search, Body, Bound, Score, [P, N, Length]) :-
    Search = search(_, _, _, Hooks, _, _, _, Outputs, Task),
    Bound /\ Outputs =:= Outputs,
    task_settings(Task, Settings),
    _{noise:Noise, minacc:MinAcc, minscore:MinScore} :< Settings,
    N =< Noise,
    P / (P + N) >= MinAcc,
    Score > -inf,
    ( MinScore == none -> true ; Score >= MinScore ),
    search_clause(Search, Body, _, Clause),
    \+ violates(Hooks, Task, Clause, [P, N, Length]).
