:- module(ilp_recursion,
          [ recursive_cover/4,          % +Task, +Clause, +Within, -Bits
            theory_cover/3              % +Task, +Within, -Bits
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3]).
:- use_module('../bitset', [bitset_positions/2, positions_bitset/2]).
:- use_module('../language', [clause_term/3, example_atom/3, task_example/3, task_guard/2]).
:- use_module('../proof', [attempt/3, count_runaway/2, ran_away/2]).

/** <module> Covering examples by running the theory

Progol proves a recursive clause from the clauses learned so far, which
are in the background module, and from the clause itself. A proof that
would pass the depth bound fails.
*/

%!  recursive_cover(+Task, +Clause, +Within, -Bits) is semidet.
%
%   Bits holds the examples of Within whose proof can start with Clause.
%   Fails if one of the proofs runs to the inference bound, or if Clause
%   would loop in plain Prolog by asking for its own head or something more
%   general.

recursive_cover(Task, Clause, Within, Bits) :-
    clause_term(Task, Clause, (Head :- Body)),
    \+ calls_own_head(Head, Clause),
    candidate_guard(Task, Guard),
    arg(1, Guard, Module),
    setup_call_cleanup(( assertz(Module:(Head :- Body), Rule),
                         assertz(Module:('$first'(Head) :- Body), First) ),
                       proved(Task, Guard, '$first', Within, Bits),
                       ( erase(Rule), erase(First) )).

%   Where one candidate runs away many do, so the later ones get a tighter bound.

candidate_guard(Task, guard(Module, Depth, Most)) :-
    task_guard(Task, guard(Module, Depth, Inferences)),
    (   ran_away(Module, recursion)
    ->  Most is max(1, Inferences // 20)
    ;   Most = Inferences
    ).

calls_own_head(Head, clause(_, Body)) :-
    append(Before, [lit(Goal, recursive, _)|_], Body),
    term_variables(Head-Before, Bound),
    subsumes_term(Bound-Goal, Bound-Head).

%!  theory_cover(+Task, +Within, -Bits) is semidet.
%
%   Bits holds the examples of Within that the theory proves.

theory_cover(Task, Within, Bits) :-
    task_guard(Task, Guard),
    proved(Task, Guard, call, Within, Bits).

proved(Task, Guard, Wrapper, Within, Bits) :-
    bitset_positions(Within, Numbers),
    foldl(prove(Task, Guard, Wrapper), Numbers, Proved, []),
    positions_bitset(Proved, Bits).

prove(Task, Guard, Wrapper, Number, Proved, Tail) :-
    task_example(Task, Number, Example),
    example_atom(Task, Example, Atom),
    (   Wrapper == call
    ->  Goal = Atom
    ;   Goal =.. [Wrapper, Atom]
    ),
    attempt(Guard, Goal, Outcome),
    (   Outcome == too_long
    ->  arg(1, Guard, Module),
        count_runaway(Module, recursion),
        fail
    ;   Outcome == true
    ->  Proved = [Number|Tail]
    ;   Proved = Tail
    ).
