:- module(ilp_foil, []).
:- use_module(library(lists), [reverse/2]).
:- use_module(gain, [new_contest/5, contest_winners/2, affordable_positives/3]).
:- use_module(pruning, [prune_literals/4, prune_clauses/3]).
:- use_module(table, [conditions_cover/4, table_width/2]).
:- use_module(table_search,
              [ rank_conditions/4, refresh_ranking/3, offer_conditions/6, offer_negations/5 ]).
:- use_module(task, [task_pos/2, task_neg/2, task_table/2, task_setting/3]).
:- set_prolog_flag(optimise, true).

/** <module> FOIL: grow a clause by information gain

After Quinlan (1990).
*/

:- public start/2, next_clause/5, finish/3.

start(Task, Ranking) :-
    task_table(Task, Table),
    task_pos(Task, Pos),
    task_setting(Task, minpos, MinPos),
    rank_conditions(Table, Pos, MinPos, Ranking).

next_clause(Task, Open, Ranking0, Step, Ranking) :-
    refresh_ranking(Open, Ranking0, Ranking),
    task_neg(Task, Neg),
    grow(Task, Ranking, node([], Open, Neg), node(Reversed, Pos, Wrong)),
    (   acceptable(Task, Pos, Wrong)
    ->  reverse(Reversed, Body),
        prune_literals(Task, clause(example, Body), Clause, Cover),
        Step = found(Clause, Cover)
    ;   Step = skip(Pos)
    ).

finish(Task, Found0, Found) :-
    prune_clauses(Task, Found0, Found).

acceptable(Task, Pos, Neg) :-
    task_setting(Task, minpos, MinPos),
    task_setting(Task, minacc, MinAcc),
    P is popcount(Pos),
    P >= MinPos,
    P / (P + popcount(Neg)) >= MinAcc.

grow(Task, Ranking, Node0, Node) :-
    Node0 = node(Body, Pos0, Neg0),
    task_setting(Task, noise, Noise),
    task_setting(Task, clauselength, MaxLength),
    task_table(Task, Table),
    length(Body, Length),
    (   ( popcount(Neg0) > Noise -> true ; \+ acceptable(Task, Pos0, Neg0), Neg0 > 0 ),
        Length + 2 =< MaxLength,
        fewest_positives(Task, Length, MinP)
    ->  P is popcount(Pos0),
        N is popcount(Neg0),
        new_contest(P, N, MinP, 1, Contest0),
        ( Body == [] -> Level = root ; Level = inner ),
        offer_conditions(Ranking, Level, Pos0, Neg0, Contest0, Contest1),
        (   task_setting(Task, negation, true)
        ->  offer_negations(Table, Pos0, Neg0, Contest1, Contest)
        ;   Contest = Contest1
        ),
        (   contest_winners(Contest, [_-Condition|_])
        ->  Both is Pos0 \/ Neg0,
            conditions_cover(Table, [Condition], Both, Cover),
            Pos is Pos0 /\ Cover,
            Neg is Neg0 /\ Cover,
            grow(Task, Ranking, node([Condition|Body], Pos, Neg), Node)
        ;   Node = Node0
        )
    ;   Node = Node0
    ).

fewest_positives(Task, Length0, MinP) :-
    task_setting(Task, minpos, MinPos),
    task_table(Task, Table),
    table_width(Table, Width),
    Length is Length0 + 1,
    Bits is Length * (1 + log(max(1, Width)) / log(2)) - lgamma(Length + 1) / log(2),
    (   task_setting(Task, mdl, true),
        Bits > 32
    ->  task_pos(Task, Pos),
        task_neg(Task, Neg),
        Examples is popcount(Pos) + popcount(Neg),
        affordable_positives(Examples, Bits, Affordable),
        MinP is max(MinPos, Affordable)
    ;   MinP = MinPos
    ).
