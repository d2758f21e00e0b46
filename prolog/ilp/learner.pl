:- module(learner,
          [ learn_theory/3,             % +Learner, +Task, -Rules
            learn_theory/4,             % +Learner, +Task, -Rules, -Stop
            learn_theory/5,             % +Learner, +Task, -Rules, -Stop, -Covered
            learn_theory/6,             % +Learner, +Task, :Watch, -Rules, -Stop, -Covered
            check_learner/1             % +Learner
          ]).
:- reexport(table, [make_table/3, conditions_cover/4]).
:- reexport(task, [table_task/5]).
:- use_module(library(apply), [foldl/5]).
:- use_module(library(lists), [append/3]).
:- use_module(settings, [resolve_settings/3, table_default/2]).
:- use_module(language, [clause_term/3]).
:- use_module(limits, [within_limits/3]).
:- use_module(task,
              [ set_settings_of_task/3, task_language/2, task_neg/2, task_options/2, task_pos/2,
                task_setting/3 ]).
:- set_prolog_flag(optimise, true).

/** <module> The covering loop

Find a clause, set aside the positives that it covers, and repeat. A
learner is a module with three predicates:

  - start(+Task, -State)
  - next_clause(+Task, +Open, +State0, -Step, -State). Open holds the
    positives still to explain. Step is found(Clause, Cover), or
    skip(Bits) to give up on those positives. Each must shrink Open.
  - finish(+Task, +Found0, -Found), over the list of found/2 terms.

```
?- Table = table([group([0], [column(red, 2, dense(0b011))])], user:row),
   table_task(Table, 0b011, 0b100, [negation(false)], Task),
   learn_theory(foil, Task, Rules).
Rules = [rule([at(0, red)], 2, 0)].
```
*/

:- meta_predicate learn_theory(+, +, 2, -, -, -).

learner(foil, ilp_foil).
learner(progol, ilp_progol).

%!  check_learner(+Learner) is det.
%
%   @error unknown_learner(Learner) unless it is `foil` or `progol`.

check_learner(Learner) :-
    (   atom(Learner),
        learner(Learner, _)
    ->  true
    ;   throw(error(unknown_learner(Learner), _))
    ).

%   A learner's file has its name, and is loaded on first use.

learner_module(Learner, Module) :-
    check_learner(Learner),
    learner(Learner, Module),
    module_property(learner, file(Here)),
    absolute_file_name(Learner, File, [relative_to(Here), extensions([pl]), access(read)]),
    with_mutex(learner, use_module(File, [])).

%!  learn_theory(+Learner, +Task, -Rules:list) is det.
%!  learn_theory(+Learner, +Task, -Rules:list, -Stop) is det.
%!  learn_theory(+Learner, +Task, -Rules:list, -Stop, -Covered) is det.
%!  learn_theory(+Learner, +Task, :Watch, -Rules:list, -Stop, -Covered) is det.
%
%   Rules has rule(Clause, P, N) for each clause that Learner finds, with
%   its counts on all the examples. For a table task, Clause is a list of
%   conditions; otherwise it is `Head :- Body`. Stop is `complete`,
%   `max_clauses`, `time_limit`, or `interrupted` if that exception arrived
%   during the search; the rules found until then are kept. Covered holds
%   the examples that some clause covers. Before each clause,
%   `call(Watch, Done, Total)` is told how many positives are dealt with.

learn_theory(Learner, Task, Rules) :-
    learn_theory(Learner, Task, Rules, _).

learn_theory(Learner, Task, Rules, Stop) :-
    learn_theory(Learner, Task, Rules, Stop, _).

learn_theory(Learner, Task, Rules, Stop, Covered) :-
    learn_theory(Learner, Task, report_progress, Rules, Stop, Covered).

learn_theory(Learner, Task0, Watch, Rules, Stop, Covered) :-
    learner_module(Learner, Module),
    task_options(Task0, Given),
    (   task_language(Task0, none)
    ->  table_default(Learner, Defaults),
        append(Given, Defaults, Options)
    ;   Options = Given
    ),
    resolve_settings(Learner, Options, Settings),
    set_settings_of_task(Settings, Task0, Task),
    task_setting(Task, time_limit, Seconds),
    Log = log(_, _),
    within_limits(Seconds, cover(Module, Task, Watch, Log, Stop0), Outcome),
    (   Outcome == done
    ->  Stop = Stop0
    ;   Stop = Outcome
    ),
    logged(Log, Found0),
    Module:finish(Task, Found0, Found),
    foldl(found_rule(Task), Found, Rules, 0, Covered).

cover(Module, Task, Watch, Log, Stop) :-
    task_pos(Task, Pos),
    Module:start(Task, State),
    cover(Pos, 0, Module, Task, Watch, State, Log, Stop).

cover(Open0, Count0, Module, Task, Watch, State0, Log0, Stop) :-
    task_pos(Task, Pos),
    Total is popcount(Pos),
    Dealt is Total - popcount(Open0),
    call(Watch, Dealt, Total),
    task_setting(Task, max_clauses, Max),
    (   Open0 =:= 0
    ->  Stop = complete
    ;   Count0 >= Max
    ->  Stop = max_clauses
    ;   Module:next_clause(Task, Open0, State0, Step, State),
        (   Step = found(_, Done)
        ->  log(Step, Log0, Log),
            Count is Count0 + 1
        ;   Step = skip(Done),
            Log = Log0,
            Count = Count0
        ),
        Open is Open0 xor (Open0 /\ Done),
        cover(Open, Count, Module, Task, Watch, State, Log, Stop)
    ).

report_progress(Done, Total) :-
    print_message(silent, progress('Covering examples', Done, Total)).

%   The log is a chain of log(Step, Next) that an exception does not undo.

log(Step, Log0, Log) :-
    nb_setarg(2, Log0, log(Step, _)),
    arg(2, Log0, Log).

logged(log(_, Next), Steps) :-
    (   var(Next)
    ->  Steps = []
    ;   Next = log(Step, _),
        Steps = [Step|Rest],
        logged(Next, Rest)
    ).

found_rule(Task, found(Clause, Cover), rule(Term, P, N), Covered0, Covered) :-
    (   Clause = clause(example, Body)
    ->  Term = Body
    ;   clause_term(Task, Clause, Term)
    ),
    Covered is Covered0 \/ Cover,
    task_pos(Task, Pos),
    task_neg(Task, Neg),
    P is popcount(Cover /\ Pos),
    N is popcount(Cover /\ Neg).

:- multifile prolog:error_message//1.

prolog:error_message(unknown_learner(Learner)) -->
    [ 'unknown learner ~q; the learners are foil, progol'-[Learner] ].
