:- module(ilp_workers,
          [ run_jobs/5                  % :Goal, +Jobs, +Threads, +Label, -Outcome
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2, nth1/3, sum_list/2]).

/** <module> Independent searches on several threads

An interrupt is not thrown into the workers, where it could land between
two searches and lose a result. They learn of it when they next report
their progress.
*/

:- meta_predicate run_jobs(3, +, +, +, -).

%!  run_jobs(:Goal, +Jobs:list, +Threads, +Label, -Outcome) is det.
%
%   Run `call(Goal, Job, Watch, Result)` for each of Jobs, starting them in
%   order. Goal is copied once for each thread. It may `call(Watch, Done,
%   Total)`, which throws `interrupted` once the caller has been. Progress
%   over all Jobs is reported under Label. Outcome is `complete(Results)`,
%   in the order of Jobs, or `interrupted(Results)`, without the jobs that
%   never began or let that exception through.

run_jobs(Goal, Jobs, Threads, Label, Outcome) :-
    length(Jobs, Count),
    compound_name_arity(Shares, shares, Count),
    compound_name_arity(Results, results, Count),
    Wanted is min(Threads, Count),
    setup_call_cleanup(
        start(Goal, Jobs, Wanted, Queues, Workers),
        catch(( listen(Queues, Wanted, progress(Label, Shares)), Stop = complete ),
              interrupted,
              Stop = interrupted),
        finish(Queues, Workers, Results)),
    findall(Result, ( arg(_, Results, Slot), nonvar(Slot), Slot = result(Result) ), Found),
    Outcome =.. [Stop, Found].

start(Goal, Jobs, Threads, Queues, Workers) :-
    Queues = queues(Todo, News, Done, Stop),
    maplist(message_queue_create, [Todo, News, Done, Stop]),
    forall(nth1(Number, Jobs, Job), thread_send_message(Todo, Number-Job)),
    findall(Worker, ( between(1, Threads, _), thread_create(work(Goal, Queues), Worker) ), Workers).

%   Goal may hold much data, and by default a stack grows to thrice its data.

work(Goal, Queues) :-
    set_prolog_stack(global, factor(2)),
    arg(2, Queues, News),
    catch(( work_(Goal, Queues) -> Last = idle ; Last = error(error(goal_failed(run_jobs), _)) ),
          Error,
          Last = error(Error)),
    thread_send_message(News, Last).

work_(Goal, Queues) :-
    Queues = queues(Todo, News, Done, Stop),
    (   \+ thread_peek_message(Stop, stop),
        thread_get_message(Todo, Number-Job, [timeout(0)])
    ->  \+ \+ ( call(Goal, Job, ilp_workers:watch(Queues, Number, last(0)), Result),
                thread_send_message(Done, Number-Result)
              ),
        thread_send_message(News, share(Number, 100)),
        work_(Goal, Queues)
    ;   true
    ).

:- public watch/5.

watch(queues(_, News, _, Stop), Number, Last, Done, Total) :-
    Share is 99 * Done // max(1, Total),
    (   thread_peek_message(Stop, stop)
    ->  throw(interrupted)
    ;   arg(1, Last, Share)
    ->  true
    ;   nb_setarg(1, Last, Share),
        thread_send_message(News, share(Number, Share))
    ).

listen(Queues, Busy, Progress) :-
    (   Busy =:= 0
    ->  true
    ;   arg(2, Queues, News),
        thread_get_message(News, Message),
        hear(Message, Progress, Busy, Left),
        listen(Queues, Left, Progress)
    ).

hear(idle, _, Busy, Left) :-
    Left is Busy - 1.
hear(error(Error), _, _, _) :-
    throw(Error).
hear(share(Number, Share), progress(Label, Shares), Busy, Busy) :-
    nb_setarg(Number, Shares, Share),
    findall(Known, ( arg(_, Shares, Known), nonvar(Known) ), All),
    sum_list(All, Done),
    functor(Shares, _, Count),
    Total is 100 * Count,
    print_message(silent, progress(Label, Done, Total)).

finish(queues(Todo, News, Done, Stop), Workers, Results) :-
    thread_send_message(Stop, stop),
    forall(member(Worker, Workers), thread_join(Worker, _)),
    collect(Done, Results),
    maplist(message_queue_destroy, [Todo, News, Done, Stop]).

%   This runs in a cleanup handler, where signals wait. With one pending,
%   thread_get_message/3 on an empty queue spins past its timeout for ever.

collect(Done, Results) :-
    (   thread_peek_message(Done, Number-_)
    ->  thread_get_message(Done, Number-Result),
        nb_setarg(Number, Results, result(Result)),
        collect(Done, Results)
    ;   true
    ).
