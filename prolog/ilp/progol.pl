:- module(ilp_progol, []).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(background, [note/3]).
:- use_module(bitset, [bitset_positions/2]).
:- use_module('progol/bottom', [bottom_clause/4]).
:- use_module('progol/clause_search', [best_clause/6]).
:- use_module(coverage, [body_cover/4, head_cover/4, new_cache/2]).
:- use_module(language, [clause_term/3, example_atom/3, language_part/3, task_example/3]).
:- autoload('progol/recursion', [recursive_cover/4, theory_cover/3]).
:- autoload(sample, [draw/4]).
:- use_module(table, [common_conditions/4]).
:- use_module(task, [task_language/2, task_neg/2, task_pos/2, task_setting/3, task_table/2]).

/** <module> Progol: generalise one example at a time

After Muggleton (1995), with Aleph's settings. Take an uncovered positive
as the seed, build its bottom clause, and search that for the best clause.
A seed with no acceptable clause stays as a fact, unless `minpos` is above
1 or the task has only a table.

The state is state(Cache, Negatable, Recursive). If the modes allow recursion, each
clause goes into the background as it is found, for later ones to call.
*/

:- public start/2, next_clause/5, finish/3.

start(Task, state(Cache, Negatable, Recursive)) :-
    new_cache(Task, Cache),
    negatable(Task, Negatable),
    (   language_part(Task, modes, Modes),
        arg(_, Modes, mode(_, _, _, recursive))
    ->  Recursive = true
    ;   Recursive = false
    ).

%   A seed lacks nearly all of a table's conditions. Only one that many
%   negatives have is worth denying in its bottom clause.

negatable(Task, Conditions) :-
    (   task_language(Task, none),
        task_setting(Task, negation, true)
    ->  task_table(Task, Table),
        task_neg(Task, Neg),
        common_conditions(Table, Neg, 200, Shares),
        findall(Condition, ( member(Condition-Share, Shares), Share > 0.15 ), Conditions)
    ;   Conditions = []
    ).

next_clause(Task, Open, State, Step, State) :-
    State = state(Cache, Negatable, Recursive),
    seeds(Task, Open, Seeds),
    findall(Score-Clause,
            ( member(Seed, Seeds),
              bottom_clause(Task, Negatable, Seed, Bottom),
              note_bottom(Task, Seed, Bottom),
              best_clause(Task, Cache, Bottom, Open, Score, Clause)
            ),
            Scored),
    Seeds = [First|_],
    (   (   sort(1, @>=, Scored, [_-Best|_])
        ;   task_setting(Task, minpos, 1),
            task_example(Task, First, Example),
            Best = clause(Example, [])
        ),
        examples_covered(Task, Cache, Best, Cover0)
    ->  adopt(Recursive, Task, Best, Open, Proved),
        Cover is Cover0 \/ Proved,
        Step = found(Best, Cover)
    ;   Skipped is 1 << First,
        Step = skip(Skipped)
    ).

finish(Task, Found, Found) :-
    forall(( language_part(Task, module, Module), retract(Module:'$adopted'(Reference)) ),
           erase(Reference)).

seeds(Task, Open, Seeds) :-
    task_setting(Task, samplesize, Size),
    (   Size =:= 0
    ->  Seed is lsb(Open),
        Seeds = [Seed]
    ;   task_setting(Task, seed, Key),
        bitset_positions(Open, Numbers),
        length(Numbers, Count),
        findall(Seed,
                ( between(1, Size, Draw),
                  draw(Key, Count-Draw, Count, Index),
                  nth0(Index, Numbers, Seed)
                ),
                Drawn),
        sort(Drawn, Seeds)
    ).

note_bottom(Task, Seed, Bottom) :-
    (   Bottom = bottom(_, _, _, [], []),
        task_example(Task, Seed, Example)
    ->  example_atom(Task, Example, Atom),
        language_part(Task, module, Module),
        note(Module, empty_bottom, empty_bottom(Atom))
    ;   true
    ).

examples_covered(Task, Cache, Clause, Cover) :-
    task_pos(Task, Pos),
    task_neg(Task, Neg),
    Clause = clause(Head, Body),
    head_cover(Cache, Task, Head, Matching),
    Within is (Pos \/ Neg) /\ Matching,
    (   memberchk(lit(_, recursive, _), Body)
    ->  recursive_cover(Task, Clause, Within, Cover)
    ;   body_cover(Task, Clause, Within, Cover)
    ).

%   With a new clause, the earlier recursive ones may prove more.

adopt(false, _, _, _, 0).
adopt(true, Task, Clause, Open, Proved) :-
    language_part(Task, module, Module),
    clause_term(Task, Clause, Term),
    assertz(Module:Term, Reference),
    assertz(Module:'$adopted'(Reference)),
    (   theory_cover(Task, Open, Proved0)
    ->  Proved = Proved0
    ;   Proved = 0
    ).
