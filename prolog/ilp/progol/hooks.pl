:- module(ilp_hooks,
          [ task_hooks/2,               % +Task, -Hooks
            pruned/3,                   % +Hooks, +Task, +Clause
            violates/4,                 % +Hooks, +Task, +Clause, +Label
            clause_cost/4               % +Task, +Clause, +Label, -Cost
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../background', [defined_here/2]).
:- use_module('../language', [clause_term/3, language_part/3, task_guard/2]).
:- use_module('../proof', [bounded/2]).
:- use_module('../task', [task_setting/3]).

/** <module> The user's say in Progol's search

The background may define prune/1, false/0 and cost/3 as for Aleph. The
reader stores false/0 as aleph_false/0. A label is [P, N, Length].
*/

%!  task_hooks(+Task, -Hooks:list) is det.
%
%   Hooks has those of `prune`, `false`, `cost` and `language` that apply.

task_hooks(Task, Hooks) :-
    (   language_part(Task, module, Module)
    ->  include(applies(Task, Module), [prune, false, cost, language], Hooks)
    ;   Hooks = []
    ).

applies(_, Module, prune) :- defined_here(Module, prune(_)).
applies(_, Module, false) :- defined_here(Module, aleph_false).
applies(Task, _, cost) :- task_setting(Task, evalfn, user).
applies(Task, _, language) :- \+ task_setting(Task, language, inf).

%!  pruned(+Hooks, +Task, +Clause) is semidet.
%
%   Neither Clause nor any refinement of it may be used.

pruned(Hooks, Task, Clause) :-
    clause_term(Task, Clause, Term),
    (   memberchk(language, Hooks),
        task_setting(Task, language, Most),
        Term = (_ :- Body),
        findall(Name/Arity, ( conjunct(Body, Goal), functor(Goal, Name, Arity) ), Indicators),
        member(Indicator, Indicators),
        include(==(Indicator), Indicators, Same),
        length(Same, Count),
        Count > Most
    ->  true
    ;   memberchk(prune, Hooks),
        \+ \+ ask(Task, prune(Term))
    ).

conjunct(Body, Goal) :-
    (   Body = (First, Rest)
    ->  ( Goal = First ; conjunct(Rest, Goal) )
    ;   Goal = Body
    ).

%!  violates(+Hooks, +Task, +Clause, +Label) is semidet.
%
%   A constraint forbids Clause, though perhaps not its refinements. The
%   constraint may inspect it with hypothesis/3, or call the target.

violates(Hooks, Task, Clause, Label) :-
    memberchk(false, Hooks),
    clause_term(Task, Clause, (Head :- Body)),
    language_part(Task, module, Module),
    setup_call_cleanup(( assertz(Module:(Head :- Body), Rule),
                         assertz(Module:'$hypothesis'(Head, Body, Label), Hypothesis) ),
                       once(ask(Task, aleph_false)),
                       ( erase(Rule), erase(Hypothesis) )).

%!  clause_cost(+Task, +Clause, +Label, -Cost:number) is semidet.

clause_cost(Task, Clause, Label, Cost) :-
    clause_term(Task, Clause, Term0),
    copy_term(Term0, Term),
    once(ask(Task, cost(Term, Label, Expression))),
    Cost is Expression.

%   Hooks walk over clauses, which the bound on a proof's depth is not meant for.

ask(Task, Goal) :-
    task_guard(Task, guard(Module, Depth0, Inferences)),
    Depth is max(Depth0, 100),
    bounded(guard(Module, Depth, Inferences), Goal).
