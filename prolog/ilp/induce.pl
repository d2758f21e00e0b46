:- module(induce,
          [ induce/1,                   % +Task
            induce/2,                   % +Task, +Options
            induce/3,                   % +Task, +Options, -Theory
            induce_reply/3              % +Task, +Options, -Reply
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- autoload('files/aleph_reader', [read_aleph/4]).
:- use_module(background,
              [ defined_here/2, needed_predicates/3, note/3, notes/2, with_background/2 ]).
:- autoload(evaluation, [run_examples/3, run_rule/4]).
:- autoload('files/foil_reader', [read_foil/4]).
:- use_module('files/input', [named_examples/4, read_examples/3, refuse/2]).
:- use_module(language, [relational_task/4]).
:- use_module(learner, [check_learner/1, learn_theory/5]).
:- use_module(limits, [within_limits/3]).
:- use_module(messages, [fault/1, message_text/2]).
:- use_module(modes, [mode_indicator/2]).
:- autoload('progol/random_examples', [random_atoms/4]).
:- use_module(settings, [check_options/1, resolve_settings/3]).
:- use_module(task, [task_neg/2, task_pos/2]).
:- use_module('files/theory', [clause_text/2, program_text/4, report_text/2, tidy_clause/3]).

/** <module> Learn a theory from Aleph's or FOIL's files

```
?- induce('facts/tasks/trains', [noise(1)]).
```

A reader puts the background in a module and gives a problem: a dict of
the format's own `learner`, the learner's `options`, all `settings`, the
`tests` as Sign-Atom, the `targets` as for relational_task/4, and as
`strays` the negatives that fit no target's head. Targets are learned in
turn, and each theory joins the background for the next.
*/

%!  induce(+Task) is det.
%!  induce(+Task, +Options:list) is det.
%
%   Learn a theory as induce/3 does, and print it with its scores.

induce(Task) :-
    induce(Task, []).

induce(Task, Options) :-
    append(Options, [program(false)], WithDefault),
    induce(Task, WithDefault, Theory),
    get_dict(warnings, Theory, Warnings),
    forall(member(Warning, Warnings), print_message(warning, format('~w', [Warning]))),
    report_text(Theory, Report),
    write(Report).

%!  induce(+Task, +Options:list, -Theory:dict) is det.
%
%   Task is an Aleph stem, a `.b` file or a `.d` file. Options has any of
%   the settings, as Name(Value), and
%
%     - learner(Name): `progol` or `foil`; by default the format's own.
%     - test(Stem): test examples in Stem.f and Stem.n.
%     - program(Bool): whether to make the program text; default `true`.
%
%   Theory has `learner`; `rules`, a list of rule(Head :- Body, P, N);
%   `train` and `test`, each confusion(TP, FP, FN, TN) or `none`; `stop`,
%   as for learn_theory/4; `warnings`, a list of strings; and `program`,
%   the text of a file that defines the targets and needs no other.

induce(Task, Options, Theory) :-
    task_file(Task, File, Reader),
    foldl(caller_setting, Options, Given, []),
    with_background(Module, solve(File, Reader, Module, Options, Given, Theory)).

%!  induce_reply(+Task, +Options:list, -Reply:dict) is det.
%
%   Reply is the theory of induce/3 in text and numbers, for Python.

induce_reply(Task, Options, Reply) :-
    induce(Task, Options, Theory),
    get_dict(rules, Theory, Rules),
    findall([Text, P, N], ( member(rule(Clause, P, N), Rules), clause_text(Clause, Text) ), Texts),
    report_text(Theory, Report),
    put_dict(_{rules:Texts, report:Report}, Theory, Reply).

task_file(Task, File, Reader) :-
    atom_string(Given, Task),
    (   (   File = Given
        ;   member(Extension, ['.b', '.d']),
            atom_concat(Given, Extension, File)
        ;   member(Examples, ['.f', '.n']),
            atom_concat(Stem, Examples, Given),
            atom_concat(Stem, '.b', File)
        ),
        exists_file(File),
        file_name_extension(_, Own, File),
        downcase_atom(Own, Lower),
        memberchk(Lower-Reader, [b-read_aleph, d-read_foil])
    ->  true
    ;   refuse(Given:0, no_task)
    ).

caller_setting(Option, Settings, Tail) :-
    (   compound(Option),
        compound_name_arguments(Option, Name, [Value])
    ->  (   memberchk(Name, [learner, test, program])
        ->  Settings = Tail
        ;   Settings = [setting(Name, Value, caller)|Tail]
        )
    ;   throw(error(unknown_setting(Option), _))
    ).

solve(File, Reader, Module, Options, Given, Theory) :-
    get_time(Start),
    read_problem(File, Reader, Module, Options, Given, Problem),
    _{learner:Default, options:LearnerOptions, targets:Targets, strays:Strays} :< Problem,
    ( memberchk(learner(Learner), Options) -> true ; Learner = Default ),
    resolve_settings(Learner, LearnerOptions, Settings),
    check_settings(File, Module, Learner, Settings, Given, LearnerOptions),
    test_examples(Module, Options, Problem, Tests),
    Run = run(Module, Learner, LearnerOptions, Settings, Start, Targets),
    foldl(learn_target(Run), Targets, Results, complete, Stop),
    maplist(target_indicator, Targets, Indicators0),
    sort(Indicators0, Indicators),
    _{depth:Depth, inferences:Inferences} :< Settings,
    Guard = guard(Module, Depth, Inferences),
    training_scores(Guard, Indicators, Targets-Strays, Results, Rules, Train),
    ( Tests == [] -> Test = none ; run_examples(Guard, Tests, Test) ),
    warnings(File, Module, Rules, Stop, Warnings),
    (   memberchk(program(Wanted), Options),
        Wanted == false
    ->  Program = ""
    ;   program_text(Module, Indicators, Rules, Program)
    ),
    Theory = theory{ learner:Learner, rules:Rules, train:Train, test:Test, stop:Stop,
                     warnings:Warnings, program:Program }.

%   A directive may loop, so the caller's time limit covers reading too.

read_problem(File, Reader, Module, Options, Given, Problem) :-
    forall(memberchk(learner(Learner), Options), check_learner(Learner)),
    ( memberchk(time_limit(Seconds), Options) -> true ; Seconds = inf ),
    check_options([time_limit(Seconds)]),
    within_limits(Seconds, call(Reader, File, Module, Given, Problem), Outcome),
    (   Outcome == done
    ->  true
    ;   Outcome == interrupted
    ->  throw(interrupted)
    ;   refuse(File:0, slow_reading(Seconds))
    ).

check_settings(File, Module, Learner, Settings, Given, Options) :-
    forall(( member(setting(Name, Value, _), Given),
             Option =.. [Name, Value],
             memberchk(Option, Options),
             \+ get_dict(Name, Settings, _)
           ),
           note(Module, setting(Name), unread_setting(Name, Learner))),
    forall(( Learner == foil,
             member(Hook-Head, [prune/1-prune(_), false/0-aleph_false]),
             defined_here(Module, Head)
           ),
           note(Module, hook(Hook), unread_hook(Hook))),
    (   get_dict(evalfn, Settings, user),
        \+ defined_here(Module, cost(_, _, _))
    ->  refuse(File:0, no_cost)
    ;   true
    ).

test_examples(Module, Options, Problem, Tests) :-
    _{settings:Settings, tests:Own, targets:Targets} :< Problem,
    findall(Sign-Atom,
            ( member(Sign-Name-Extension, [pos-test_pos-f, neg-test_neg-n]),
              (   memberchk(test(Stem), Options)
              ->  stem_examples(Stem, Extension, Module, Examples)
              ;   named_examples(Name, Module, Settings, Examples)
              ),
              member(Atom-Where, Examples),
              (   member(Target, Targets),
                  target_indicator(Target, Predicate/Arity),
                  functor(Atom, Predicate, Arity)
              ->  true
              ;   refuse(Where, no_head_mode(Atom))
              )
            ),
            Named),
    (   Named == []
    ->  Tests = Own
    ;   Tests = Named
    ).

stem_examples(Given, Extension, Module, Examples) :-
    (   file_name_extension(Stem, Own, Given),
        memberchk(Own, [f, n])
    ->  true
    ;   Stem = Given
    ),
    atomic_list_concat([Stem, '.', Extension], File),
    ( Extension == f ; exists_file(File) ),
    !,
    read_examples(File, Module, Examples).

target_indicator(Target, Indicator) :-
    get_dict(head, Target, Head),
    mode_indicator(Head, Indicator).

%   Result is Rules-Confusion. Once stopped, later targets get no clauses.

learn_target(run(Module, Learner, Options0, Settings, Start, Targets), Target0, Rules-Confusion,
             Stop0, Stop) :-
    _{head:mode(_, Head, _, _), modes:Modes0, pos:PosAtoms, neg:NegAtoms} :< Target0,
    (   get_dict(extensional, Target0, true)
    ->  retractall(Module:Head)
    ;   true
    ),
    target_indicator(Target0, Indicator),
    exclude(circular(Module, Indicator), Modes0, Modes),
    (   get_dict(evalfn, Settings, posonly)
    ->  random_atoms(Module, Settings, Target0, Random)
    ;   Random = [],
        ( NegAtoms == [] -> note(Module, no_negatives, no_negatives(Indicator)) ; true )
    ),
    findall(Atom,
            ( member(Other, Targets),
              target_indicator(Other, Indicator),
              get_dict(pos, Other, Atoms),
              member(Atom, Atoms)
            ),
            Known),
    put_dict(_{known:Known, modes:Modes, random:Random}, Target0, Target),
    (   memberchk(Stop0, [complete, max_clauses])
    ->  time_left(Settings, Start, Left),
        relational_task(Module, Target, [time_limit(Left)|Options0], Task),
        learn_theory(Learner, Task, Learned, Stop1, Covered),
        ( Stop1 == complete -> Stop = Stop0 ; Stop = Stop1 ),
        task_pos(Task, Pos),
        task_neg(Task, Neg),
        TP is popcount(Covered /\ Pos),
        FP is popcount(Covered /\ Neg)
    ;   Stop = Stop0,
        Learned = [],
        TP = 0,
        FP = 0
    ),
    length(PosAtoms, P),
    length(NegAtoms, N),
    FN is P - TP,
    TN is N - FP,
    Confusion = confusion(TP, FP, FN, TN),
    maplist(adopt(Module, Target), Learned, Rules).

time_left(Settings, Start, Left) :-
    get_dict(time_limit, Settings, Seconds),
    (   Seconds == inf
    ->  Left = inf
    ;   get_time(Now),
        Left is max(0.001, Start + Seconds - Now)
    ).

%   Another target's theory calls this one, so the two could call each other for ever.

circular(Module, Target, mode(_, Goal, _, Kind)) :-
    var(Kind),
    functor(Goal, Name, Arity),
    Name/Arity \== Target,
    Module:'$target'(Name/Arity),
    needed_predicates(Module, [Goal], Needed),
    memberchk(Target, Needed).

adopt(Module, Target, rule(Clause0, P, N), rule(Clause, P, N)) :-
    get_dict(extensional, Target, Fold),
    tidy_clause(Fold, Clause0, Clause),
    assertz(Module:Clause),
    target_indicator(Target, Indicator),
    ( Module:'$target'(Indicator) -> true ; assertz(Module:'$target'(Indicator)) ).

%   The learner's covers give the scores, unless clauses depend on each other.

training_scores(Guard, Indicators, Targets-Strays, Results, Rules, Confusion) :-
    arg(1, Guard, Module),
    (   Results = [Learned-Counted],
        Strays == [],
        Indicators = [Name/Arity],
        functor(Head, Name, Arity),
        findall(Body, clause(Module:Head, Body), Bodies),
        length(Learned, Count),
        length(Bodies, Count),
        needed_predicates(Module, Bodies, Needed),
        \+ memberchk(Name/Arity, Needed)
    ->  Rules = Learned,
        Confusion = Counted
    ;   findall(Examples, ( member(Target, Targets), target_examples(Target, Examples) ), Lists),
        merge_examples(Lists, Fitting),
        append(Fitting, Strays, All),
        findall(Rule, ( member(Own-_, Results), member(Rule, Own) ), Rules0),
        maplist(run_rule(Guard, All), Rules0, Rules),
        run_examples(Guard, All, Confusion)
    ).

target_examples(Target, Examples) :-
    findall(Sign-Atom,
            ( member(Sign, [pos, neg]), get_dict(Sign, Target, Atoms), member(Atom, Atoms) ),
            Examples).

%   Two head modes for one predicate may share a negative.

merge_examples(Lists, Examples) :-
    append(Lists, All),
    (   Lists = [_]
    ->  Examples = All
    ;   sort(All, Examples)
    ).

%   Facts alone are a result only if nothing is wrong with the task.

warnings(File, Module, Rules, Stop, Warnings) :-
    notes(Module, Notes),
    (   Stop \== complete
    ->  append(Notes, [stopped(Stop)], Messages)
    ;   member(rule(Clause, _, _), Rules),
        \+ ground(Clause)
    ->  exclude(subsumes_term(empty_bottom(_)), Notes, Messages)
    ;   Rules \== [],
        \+ ( member(Note, Notes), fault(Note) )
    ->  append(Notes, [only_facts], Messages)
    ;   maplist(message_text, Notes, Reasons),
        refuse(File:0, nothing_learned(Reasons))
    ),
    maplist(message_text, Messages, Warnings).
