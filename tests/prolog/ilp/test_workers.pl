:- module(test_workers, []).
:- use_module(library(plunit)).
:- use_module('../../../prolog/ilp/workers').

square(Job, Watch, Square) :-
    call(Watch, 1, 2),
    Square is Job * Job.

%   Job 2 interrupts the caller, then reports progress until it is told to stop.
%   Its second signal stays pending while the caller tidies up.

interrupting(Caller, Job, Watch, Result) :-
    (   Job =:= 2
    ->  thread_signal(Caller, throw(interrupted)),
        catch(( repeat, call(Watch, 1, 2), fail ), interrupted, true),
        thread_signal(Caller, true),
        Result = partial
    ;   Result = Job
    ).

:- begin_tests(workers).

test(results_keep_their_order, [forall(between(1, 4, Threads)), Outcome == complete([9, 1, 4])]) :-
    run_jobs(square, [3, 1, 2], Threads, test, Outcome).

test(no_jobs, Outcome == complete([])) :-
    run_jobs(square, [], 2, test, Outcome).

test(an_error_reaches_the_caller, error(type_error(evaluable, _))) :-
    run_jobs(square, [1, none, 3], 2, test, _).

test(an_interrupt_keeps_the_work_so_far, Outcome == interrupted([1, partial])) :-
    thread_self(Caller),
    run_jobs(interrupting(Caller), [1, 2, 3], 1, test, Outcome).

:- end_tests(workers).
