:- module(ilp_proof,
          [ safe_call/4,                % +Guard, +Kind, +Goal, -Call
            bounded/2,                  % +Guard, +Goal
            attempt/3,                  % +Guard, +Goal, -Outcome
            count_runaway/2,            % +Module, +Culprit
            ran_away/2,                 % +Module, +Culprit
            given_up/2,                 % +Module, +Culprit
            conjunction/2               % +Goals, -Conjunction
          ]).
:- use_module(background, [note/3]).
:- use_module(limits, [stop_exception/2]).
:- set_prolog_flag(optimise, true).

/** <module> Calling background that may loop or throw

A guard is guard(Module, Depth, Inferences). A call that raises an error
or passes a bound counts as false, and leaves a note.
*/

%!  safe_call(+Guard, +Kind, +Goal, -Call) is det.
%
%   Call proves Goal with no more protection than its Kind needs. Beside
%   the kinds of goal_kind/3, `builtin` is a test that cannot go wrong,
%   `lazy` is open and described in lazy.pl, and `recursive` is the target,
%   which is looked up among the positives.

safe_call(Guard, Kind, Goal, Call) :-
    arg(1, Guard, Module),
    (   ( Kind == open ; Kind == lazy )
    ->  Call = ilp_proof:bounded(Guard, Goal)
    ;   Kind == finite
    ->  Call = catch(Module:Goal, error(Formal, _),
                     ilp_proof:raised(Module, Goal, error(Formal, _)))
    ;   Kind == recursive
    ->  Goal =.. [_|Arguments],
        Fact =.. ['$positive'|Arguments],
        Call = Module:Fact
    ;   Call = Module:Goal
    ).

%!  bounded(+Guard, +Goal) is nondet.
%
%   Goal has this answer within Guard's bounds. Running to the inference
%   bound is slow, so a predicate that does so ten times is given up.

bounded(Guard, Goal) :-
    Guard = guard(Module, _, Inferences),
    functor(Goal, Name, Arity),
    \+ given_up(Module, Name/Arity),
    Answers = answers(0),
    (   ground(Goal)
    ->  once(answer(Guard, Goal, Outcome))
    ;   answer(Guard, Goal, Outcome)
    ),
    arg(1, Answers, Count0),
    Count is Count0 + 1,
    nb_setarg(1, Answers, Count),
    (   Outcome == true,
        Count * 10 =< Inferences
    ->  true
    ;   !,
        (   Outcome == too_deep
        ->  arg(2, Guard, Depth),
            note(Module, depth(Name/Arity), too_deep(Goal, Depth))
        ;   runaway(Module, Name/Arity, Goal, Inferences)
        ),
        fail
    ).

%!  attempt(+Guard, +Goal, -Outcome) is det.
%
%   Outcome of Goal is `true`, `false`, `too_deep` or `too_long`.

attempt(Guard, Goal, Outcome) :-
    (   answer(Guard, Goal, Outcome0)
    ->  Outcome = Outcome0
    ;   Outcome = false
    ).

answer(guard(Module, Depth, Inferences), Goal, Outcome) :-
    catch(call_with_inference_limit(call_with_depth_limit(Module:Goal, Depth, Reached),
                                    Inferences, Result),
          Exception,
          raised(Module, Goal, Exception)),
    (   Result == inference_limit_exceeded
    ->  Outcome = too_long
    ;   Reached == depth_limit_exceeded
    ->  Outcome = too_deep
    ;   Outcome = true
    ).

runaway(Module, Indicator, Goal, Inferences) :-
    count_runaway(Module, Indicator),
    note(Module, inferences(Indicator), too_long(Goal, Inferences)),
    (   given_up(Module, Indicator)
    ->  note(Module, given_up(Indicator), given_up(Indicator))
    ;   true
    ).

%!  count_runaway(+Module, +Culprit) is det.
%!  ran_away(+Module, +Culprit) is semidet.
%!  given_up(+Module, +Culprit) is semidet.
%
%   Record that Culprit ran to a bound; and whether it has, once or ten times.

count_runaway(Module, Culprit) :-
    (   retract(Module:'$runaway'(Culprit, Count0))
    ->  Count is min(10, Count0 + 1)
    ;   Count = 1
    ),
    assertz(Module:'$runaway'(Culprit, Count)).

ran_away(Module, Culprit) :-
    Module:'$runaway'(Culprit, _),
    !.

given_up(Module, Culprit) :-
    Module:'$runaway'(Culprit, 10),
    !.

:- public raised/3.

%   recursion.pl wraps an example in '$first'/1, which the user need not see.
%   A candidate that is still growing may leave its own outputs unbound, which
%   is no fault of the background's.

raised(Module, '$first'(Goal), Exception) :-
    !,
    Exception \= error(instantiation_error, _),
    raised(Module, Goal, Exception).
raised(Module, Goal, Exception) :-
    (   (   stop_exception(Exception, _)
        ;   memberchk(Exception, ['$aborted', unwind(_), time_limit_exceeded])
        )
    ->  throw(Exception)
    ;   functor(Goal, Name, Arity),
        (   Exception = error(existence_error(procedure, Module:Missing), _)
        ->  note(Module, undefined(Missing), calls_undefined(Name/Arity, Missing))
        ;   Exception = error(Formal, _)
        ->  note(Module, error(Name/Arity), raised(Goal, error(Formal, _)))
        ;   note(Module, error(Name/Arity), raised(Goal, Exception))
        ),
        fail
    ).

%!  conjunction(+Goals:list, -Conjunction) is det.

conjunction([], true).
conjunction([Goal|Goals], Conjunction) :-
    (   Goals == []
    ->  Conjunction = Goal
    ;   Conjunction = (Goal, Rest),
        conjunction(Goals, Rest)
    ).
