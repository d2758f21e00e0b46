:- module(ilp_scores,
          [ task_scorer/3,              % +Task, +Open, -Scorer
            score/6                     % +Scorer, +P, +N, +Random, +Length, -Score
          ]).
:- use_module('../language', [language_part/3]).
:- use_module('../task', [task_neg/2, task_pos/2, task_setting/3]).
:- set_prolog_flag(optimise, true).

/** <module> What a clause is worth to Progol

No score falls as P rises, or rises with N, Random or Length. So the
score of P positives and nothing else bounds all refinements of a clause.
*/

%!  task_scorer(+Task, +Open, -Scorer) is det.
%
%   Scorer is the `evalfn` setting with the figures that it needs.

task_scorer(Task, Open, Scorer) :-
    task_setting(Task, evalfn, Name),
    task_pos(Task, Pos),
    task_neg(Task, Neg),
    (   Name == mestimate
    ->  task_setting(Task, m, M),
        Prior is popcount(Pos) / (popcount(Pos) + popcount(Neg)),
        Scorer = mestimate(M, Prior)
    ;   Name == wracc
    ->  Total is popcount(Open) + popcount(Neg),
        Prior is popcount(Open) / Total,
        Scorer = wracc(Total, Prior)
    ;   Name == posonly
    ->  (   language_part(Task, random, Random)
        ->  Size is popcount(Random)
        ;   Size = 0
        ),
        Scorer = posonly(Size)
    ;   Scorer = Name
    ).

%!  score(+Scorer, +P, +N, +Random, +Length, -Score:number) is det.
%
%   A clause of Length literals covers P positives, N negatives and Random
%   randomly drawn atoms. The positive-only score is Muggleton's (1996),
%   with the clause's generality estimated from those atoms. A `user`
%   score comes from the task's cost/3, and this gives only its bound.

score(coverage, P, N, _, _, Score) :-
    Score is P - N.
score(compression, P, N, _, Length, Score) :-
    Score is P - N - Length + 1.
score(laplace, P, N, _, _, Score) :-
    Score is (P + 1) / (P + N + 2).
score(accuracy, P, N, _, _, Score) :-
    Score is P / (P + N).
score(mestimate(Weight, Prior), P, N, _, _, Score) :-
    (   Weight == auto
    ->  M is sqrt(P + N)
    ;   M = Weight
    ),
    Score is (P + M * Prior) / (P + N + M).
score(wracc(Total, Prior), P, N, _, _, Score) :-
    Score is (P - (P + N) * Prior) / Total.
score(posonly(Size), P, _, Random, Length, Score) :-
    Score is log(P) - log((Random + 1) / (Size + 2)) - Length / P.
score(user, _, _, _, _, Score) :-
    Score is inf.
