:- module(ilp_literal_search,
          [ count_positives/4,          % +Task, +Bindings, +Candidates, -Counted
            determinate_literals/4,     % +Body, +Bindings, +Counted, -Candidates
            still_new/3,                % +Call, +Candidate, +Bindings
            offer_literals/5,           % +Task, +Bindings, +Counted, +Contest0, -Contest
            weak_literals/4             % +Task, +Bindings, +Counted, -Candidates
          ]).
:- use_module(library(apply), [convlist/3, foldl/4, include/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(library(occurs), [contains_var/2]).
:- use_module('../background', [note/3]).
:- use_module(bindings, [count_bindings/5]).
:- use_module('../coverage', [literal_call/3]).
:- use_module(gain, [contest_gain/4, negatives_allowed/3, offer/5, positives_needed/2]).
:- use_module('../language', [task_guard/2]).
:- use_module('../task', [task_setting/3]).
:- set_prolog_flag(optimise, true).

/** <module> Weighing candidate literals against a clause's bindings

Positive bindings are usually few, so every candidate is first counted on
them, giving counted(Kept, Extended, Call, Candidate). That bounds its
gain, and counting its negatives stops as soon as it cannot win.
*/

%!  count_positives(+Task, +Bindings, +Candidates, -Counted:list) is det.
%
%   Counted has the candidates that keep a positive, most kept first.

count_positives(Task, Bindings, Candidates, Counted) :-
    task_guard(Task, Guard),
    task_setting(Task, max_tuples, Most),
    convlist(counted(Guard, Most, Bindings), Candidates, Unsorted),
    sort(1, @>=, Unsorted, Counted).

counted(Guard, Most, bindings(Template, _, Pos, _), Candidate,
        counted(Kept, Extended, Call, Candidate)) :-
    Candidate = candidate(Literal, _-New, Form),
    literal_call(Guard, Literal, Call),
    (   Form = threshold(_, _, _)
    ->  length(Pos, Kept)
    ;   findall(kept, ( member(Template, Pos), \+ \+ Call ), List),
        length(List, Kept),
        Kept > 0
    ),
    (   New == []
    ->  Extended = Kept
    ;   Limit is max(Most, Kept),
        count_bindings(Template, Pos, Call, Limit, Extended)
    ->  true
    ;   too_many(Guard, Literal, Most)
    ).

too_many(guard(Module, _, _), lit(Goal, _, _), Most) :-
    functor(Goal, Name, Arity),
    note(Module, tuples, many_tuples(Name/Arity, Most)),
    fail.

%!  determinate_literals(+Body, +Bindings, +Counted, -Candidates:list) is det.
%
%   Candidates have new variables, with exactly one value for each positive
%   binding and at most one for each negative (Quinlan 1991). Feeding a
%   relation its own outputs multiplies variables fast, so such literals
%   wait until there are no others. Body is last first.

determinate_literals(Body, Bindings, Counted, Candidates) :-
    Bindings = bindings(_, Scope, Pos, _),
    length(Pos, P),
    include(may_be_determinate(P), Counted, Single),
    reverse(Body, InOrder),
    partition(feeds_itself(InOrder, Scope), Single, Chained, Others),
    (   convlist(determinate(Bindings), Others, Candidates),
        Candidates \== []
    ->  true
    ;   convlist(determinate(Bindings), Chained, Candidates)
    ).

may_be_determinate(P, counted(P, P, _, candidate(_, _-[_|_], _))).

feeds_itself(Body, Scope, counted(_, _, _, candidate(lit(Goal, _, _), Mentioned-_, _))) :-
    findall(Name/Arity,
            ( member(variable(Variable, _, Depth, _), Scope),
              Depth > 0,
              contains_var(Variable, Mentioned),
              once(( member(lit(Source, _, _), Body), contains_var(Variable, Source) )),
              functor(Source, Name, Arity)
            ),
            Sources),
    functor(Goal, OwnName, OwnArity),
    sort(Sources, [OwnName/OwnArity]).

determinate(Bindings, counted(_, _, Call, Candidate), Candidate) :-
    still_new(Call, Candidate, Bindings),
    Bindings = bindings(Template, _, _, Neg),
    \+ call(( member(Template, Neg), \+ count_bindings(once, [once], Call, 1, _) )).

%!  still_new(+Call, +Candidate, +Bindings) is semidet.
%
%   Some new variable of Candidate is not a copy of an old one on the
%   positive bindings.

still_new(Call, candidate(_, _-New, _), bindings(Template, Scope, Pos, _)) :-
    member(variable(Variable, Type, _, _), New),
    \+ ( member(variable(Old, Type, _, _), Scope),
         \+ ( member(Template, Pos), call(Call), Variable \== Old )
       ),
    !.

%!  offer_literals(+Task, +Bindings, +Counted, +Contest0, -Contest) is det.

offer_literals(Task, Bindings, Counted, Contest0, Contest) :-
    task_setting(Task, max_tuples, Most),
    arg(4, Bindings, Neg),
    length(Neg, N),
    Limit is max(Most, N),
    foldl(offer_literal(Bindings, Limit), Counted, Contest0, Contest).

offer_literal(Bindings, Limit, counted(Kept, Extended, Call, Candidate), Contest0, Contest) :-
    Bindings = bindings(Template, _, _, Neg),
    Candidate = candidate(_, _-New, Form),
    positives_needed(Contest0, Needed),
    (   Kept < Needed
    ->  Contest = Contest0
    ;   Form = threshold(_, _, _)
    ->  offer_thresholds(Bindings, Candidate, Contest0, Contest)
    ;   negatives_allowed(Contest0, Kept/Extended, Allowed),
        Most is min(Allowed, Limit),
        (   New == []
        ->  Goal = (\+ \+ Call)
        ;   Goal = Call
        ),
        count_bindings(Template, Neg, Goal, Most, N)
    ->  offer(Candidate, Kept/Extended, N, Contest0, Contest)
    ;   Contest = Contest0
    ).

%   One sweep over the sorted values counts every threshold. Only the best
%   enters the contest, or its neighbours would be the runners-up.

offer_thresholds(bindings(Template, _, Pos, Neg), Candidate, Contest0, Contest) :-
    Candidate = candidate(Literal, Variables, threshold(Order, Value, Constant)),
    findall(Value-1, ( member(Template, Pos), number(Value) ), Positives),
    findall(Value-0, ( member(Template, Neg), number(Value) ), Negatives),
    append(Positives, Negatives, Values),
    sort(1, Order, Values, Sorted),
    positives_needed(Contest0, Needed),
    sweep(Sorted, 0, 0, Needed, Contest0, 0-none, _-Best),
    (   Best = cut(Constant, P, N)
    ->  offer(candidate(Literal, Variables, plain), P, N, Contest0, Contest)
    ;   Contest = Contest0
    ).

sweep([], _, _, _, _, Best, Best).
sweep([Value-Sign|Values], P0, N0, Needed, Contest, BestGain-Cut, Best) :-
    P is P0 + Sign,
    N is N0 + 1 - Sign,
    (   P >= Needed,
        \+ ( Values = [Next-_|_], Next =:= Value ),
        contest_gain(Contest, P, N, Gain),
        Gain > BestGain
    ->  sweep(Values, P, N, Needed, Contest, Gain-cut(Value, P, N), Best)
    ;   sweep(Values, P, N, Needed, Contest, BestGain-Cut, Best)
    ).

%!  weak_literals(+Task, +Bindings, +Counted, -Candidates:list) is det.
%
%   Candidates bring in new variables, which may let a later literal gain.

weak_literals(Task, Bindings, Counted, Candidates) :-
    task_setting(Task, max_tuples, Most),
    task_setting(Task, minpos, MinPos),
    convlist(weak(Bindings, Most, MinPos), Counted, Candidates).

weak(Bindings, Most, MinPos, counted(Kept, _, Call, Candidate), Candidate) :-
    Kept >= MinPos,
    still_new(Call, Candidate, Bindings),
    Bindings = bindings(Template, _, _, Neg),
    count_bindings(Template, Neg, Call, Most, _).
