:- module(tag_reach,
          [ tag_reach/2                 % +Model, -Reach
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(rule_file, [model_module/2, model_rules/2]).
:- use_module(safety, [reached_goals/3]).

/** <module> How far to the left a model's rules see tags */

%!  tag_reach(+Model, -Reach) is det.
%
%   No rule asks for a tag more than Reach tokens to the left. It is at
%   least 1, and `inf` if a rule's body does not show how far it looks.

tag_reach(Model, Reach) :-
    model_module(Model, Module),
    model_rules(Model, Rules),
    foldl(rule_reach(Module), Rules, 1, Reach).

rule_reach(Module, rule(_, _, _, _, Rule, _), Reach0, Reach) :-
    copy_term(Rule, T^Body),
    T = back(0),
    body_reach(Module, Body, Reach0, Reach).

body_reach(Module, Goal, Reach0, Reach) :-
    (   Goal = (A, B)
    ->  body_reach(Module, A, Reach0, Reach1),
        body_reach(Module, B, Reach1, Reach)
    ;   Goal = (\+ Negated)
    ->  copy_term(Negated, Own),
        body_reach(Module, Own, Reach0, Reach)
    ;   Goal = prev(T, U),
        subsumes_term(back(_), T),
        var(U)
    ->  T = back(Steps),
        Further is Steps + 1,
        U = back(Further),
        Reach = Reach0
    ;   Goal = tag(T, _),
        subsumes_term(back(_), T)
    ->  T = back(Steps),
        Reach is max(Reach0, Steps)
    ;   reached_goals(Module, [Goal], Goals),
        memberchk(tag(_, _), Goals)
    ->  Reach is inf
    ;   Reach = Reach0
    ).
