:- module(ilp_evaluation,
          [ run_examples/3,             % +Guard, +Examples, -Confusion
            run_rule/4                  % +Guard, +Examples, +Rule0, -Rule
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(background, [note/3]).
:- use_module(proof, [attempt/3, count_runaway/2, given_up/2]).

/** <module> Scoring a theory by running it

The theory is in the background module. An example is pos-Atom or
neg-Atom.
*/

%!  run_examples(+Guard, +Examples:list, -Confusion) is det.
%
%   Confusion is confusion(TP, FP, FN, TN).

run_examples(Guard, Examples, Confusion) :-
    foldl(classify(proves(Guard)), Examples, confusion(0, 0, 0, 0), Confusion).

%!  run_rule(+Guard, +Examples:list, +Rule0, -Rule) is det.
%
%   Rule is rule(Clause, P, N), counting the proofs that start with Clause.

run_rule(Guard, Examples, rule(Clause, _, _), rule(Clause, P, N)) :-
    foldl(classify(starts(Guard, Clause)), Examples, confusion(0, 0, 0, 0), confusion(P, N, _, _)).

starts(Guard, (Head :- Body), Atom) :-
    Head = Atom,
    proves(Guard, Body).

%   Examples may need deeper proofs than learning allowed. A theory that
%   runs away at that depth gets tighter bounds, which end it quickly.

proves(Guard, Goal) :-
    Guard = guard(Module, Depth, Inferences),
    Deep is max(Depth, 1000),
    (   given_up(Module, theory)
    ->  Outcome = too_long
    ;   attempt(guard(Module, Deep, Inferences), Goal, Outcome)
    ),
    (   memberchk(Outcome, [true, false])
    ->  Outcome == true
    ;   count_runaway(Module, theory),
        note(Module, endless, endless(Goal)),
        Shallow is min(Depth, 30),
        attempt(guard(Module, Shallow, 20000), Goal, true)
    ).

classify(Test, Sign-Atom, Confusion0, Confusion) :-
    (   \+ \+ call(Test, Atom)
    ->  Predicted = pos
    ;   Predicted = neg
    ),
    tally(Sign, Predicted, Confusion0, Confusion).

tally(Sign, Predicted, confusion(TP0, FP0, FN0, TN0), confusion(TP, FP, FN, TN)) :-
    memberchk(Sign-Predicted-[A, B, C, D],
              [ pos-pos-[1, 0, 0, 0], neg-pos-[0, 1, 0, 0],
                pos-neg-[0, 0, 1, 0], neg-neg-[0, 0, 0, 1] ]),
    TP is TP0 + A,
    FP is FP0 + B,
    FN is FN0 + C,
    TN is TN0 + D.
