:- module(bounds,
          [ bounded/2                   % +Tokens, :Goal
          ]).
:- autoload(library(terms), [mapargs/3]).
:- set_prolog_flag(optimise, true).

/** <module> Limits on the steps, time and memory of rules

Counting steps stops a rule that loops, and does so alike on every machine.
But a step may be slow, or take much memory, if its terms are large. So a
thread that is trying rules is also inspected every twentieth of a second.
Nearly every goal ends before its first inspection, and pays for none.

The thread's global `rulechunk_watch` is `watch(Tokens, Deadline, Limit)`
while it tries rules. The first inspection sets the Deadline, lowers the
stack limit, and keeps the usual Limit here.
*/

:- meta_predicate bounded(+, 0).

%!  bounded(+Tokens:integer, :Goal) is semidet.
%
%   Run Goal, which tries rules on this many Tokens, once. Tokens is 0 for
%   a single rule, which so runs out of steps before the goal around it does.
%
%   @error endless_rule if it takes more steps, time or memory than any sound rule needs.

bounded(Tokens, Goal) :-
    Steps is 1_000_000 * (1 + sign(Tokens)) + 20_000 * Tokens,
    (   nb_current(rulechunk_inspection, due)
    ->  true
    ;   order_inspection
    ),
    (   nb_current(rulechunk_watch, Outer)
    ->  true
    ;   Outer = none
    ),
    Watch = watch(Tokens, none, none),
    (   catch(( b_setval(rulechunk_watch, Watch),
                call_with_inference_limit(Goal, Steps, Result),
                b_setval(rulechunk_watch, Outer)
              ),
              Error,
              true)
    ->  true
    ;   Result = failed
    ),
    restore_limit(Watch),
    (   nonvar(Error)
    ->  reported(Error, Reported),
        throw(Reported)
    ;   Result == inference_limit_exceeded
    ->  throw(error(endless_rule, _))
    ;   Result \== failed
    ).

%   The culprit in an error may be cyclic, or too large to print.

reported(Error, Reported) :-
    (   Error = error(resource_error(_), _)
    ->  Reported = error(endless_rule, _)
    ;   Error = error(Formal, Context)
    ->  abridged(5, Formal, Short),
        Reported = error(Short, Context)
    ;   Reported = Error
    ).

abridged(Depth, Term, Short) :-
    (   \+ compound(Term)
    ->  Short = Term
    ;   Depth > 0,
        \+ arg(5, Term, _)
    ->  Less is Depth - 1,
        mapargs(abridged(Less), Term, Short)
    ;   Short = '...'
    ).

order_inspection :-
    nb_setval(rulechunk_inspection, due),
    thread_self(Thread),
    thread_create(( sleep(0.05), catch(thread_signal(Thread, bounds:inspect), error(_, _), true) ),
                  _, [detached(true)]).

:- public inspect/0.

inspect :-
    nb_setval(rulechunk_inspection, done),
    (   nb_current(rulechunk_watch, Watch),
        Watch = watch(Tokens, Deadline, _)
    ->  order_inspection,
        statistics(cputime, Now),
        (   Deadline == none
        ->  Last is Now + 2 + Tokens / 100,
            nb_setarg(2, Watch, Last),
            lower_limit(Watch)
        ;   Now > Deadline
        ->  throw(error(endless_rule, _))
        ;   true
        )
    ;   true
    ).

lower_limit(Watch) :-
    arg(1, Watch, Tokens),
    current_prolog_flag(stack_limit, Usual),
    statistics(stack, Held),
    Limit is min(Usual, 2 * Held + 256_000_000 + 20_000 * Tokens),
    nb_setarg(3, Watch, Usual),
    set_prolog_flag(stack_limit, Limit).

restore_limit(watch(_, _, Usual)) :-
    (   Usual == none
    ->  true
    ;   set_prolog_flag(stack_limit, Usual)
    ).

:- multifile prolog:error_message//1.

prolog:error_message(endless_rule) -->
    [ 'a rule or a background predicate does not terminate, or takes too much time or memory' ].
