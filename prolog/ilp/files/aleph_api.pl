:- module(aleph_api, [declaration/1]).
:- set_module(base(system)).

/** <module> The Aleph predicates that a background file may call

A background module inherits from this one, so a task's own predicates of
the same names come first. A declaration is only recorded here, in the
caller's module, for aleph_program.pl to act on.
*/

:- public mode/2, modeh/2, modeb/2, determination/2, set/2, setting/2, hypothesis/3.
:- meta_predicate
    mode(:, +), modeh(:, +), modeb(:, +), determination(:, +), set(:, +), setting(:, ?),
    hypothesis(:, ?, ?).

%!  declaration(?Directive) is nondet.
%
%   Directive describes the task to the learner.

declaration(mode(_, _)).
declaration(modeh(_, _)).
declaration(modeb(_, _)).
declaration(determination(_, _)).
declaration(set(_, _)).
declaration(noset(_)).
declaration(lazy_evaluate(_)).

mode(Module:Recall, Mode) :- assertz(Module:'$declared'(mode(Recall, Mode))).
modeh(Module:Recall, Mode) :- assertz(Module:'$declared'(modeh(Recall, Mode))).
modeb(Module:Recall, Mode) :- assertz(Module:'$declared'(modeb(Recall, Mode))).
determination(Module:Target, Body) :- assertz(Module:'$declared'(determination(Target, Body))).
set(Module:Name, Value) :- assertz(Module:'$declared'(set(Name, Value))).

setting(Module:Name, Value) :- Module:'$setting'(Name, Value).

hypothesis(Module:Head, Body, Label) :- Module:'$hypothesis'(Head, Body, Label).
