:- module(ilp_limits,
          [ within_limits/3,            % +Seconds, :Goal, -Outcome
            stop_exception/2            % ?Exception, ?Outcome
          ]).
:- autoload(library(time), [alarm/4, install_alarm/1, remove_alarm/1]).

/** <module> Stopping on a time limit or an interrupt
*/

:- meta_predicate within_limits(+, 0, -).

%!  within_limits(+Seconds, :Goal, -Outcome) is semidet.
%
%   Run Goal once, for at most Seconds, which may be `inf`. Outcome is
%   `done`, `time_limit` or `interrupted`.

within_limits(Seconds, Goal, Outcome) :-
    catch(( timed(Seconds, Goal), Outcome = done ),
          Exception,
          stopped(Exception, Outcome)).

timed(Seconds, Goal) :-
    (   Seconds =:= inf
    ->  once(Goal)
    ;   setup_call_cleanup(alarm(Seconds, throw(out_of_learning_time), Alarm, [install(false)]),
                           ( install_alarm(Alarm), once(Goal) ),
                           remove_alarm(Alarm))
    ).

stopped(Exception, Outcome) :-
    (   stop_exception(Exception, Outcome0)
    ->  Outcome = Outcome0
    ;   throw(Exception)
    ).

%!  stop_exception(?Exception, ?Outcome) is nondet.
%
%   Exception ends a search early.

stop_exception(out_of_learning_time, time_limit).
stop_exception(interrupted, interrupted).
