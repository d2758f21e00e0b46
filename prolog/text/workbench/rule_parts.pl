:- module(rule_parts,
          [ body_steps/2,               % +Body, -Steps
            token_link/3,               % ?Goal, ?From, ?To
            inner_goal/2,               % +Body, -Goal
            rule_counts/3,              % +Rule, -Right, -Covered
            rule_importance/2,          % +Rule, -Importance
            rule_text/2,                % +Rule, -Text
            rule_text/3,                % +Layer, +Rule, -Text
            term_text/2                 % +Term, -Text
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../conditions', [lexeme_predicate/1]).
:- use_module('../rule_writer', [write_rule/2]).
:- use_module('../safety', [control/2]).
:- use_module(firing, [rule_strength/2]).

/** <module> Taking a rule apart */

%!  body_steps(+Body, -Steps:list) is det.
%
%   Steps are the goals of Body. A fact and the memberchk/2 that tests its
%   value are one step, `any(Fact, Values)`; each other is `goal(Goal)`.

body_steps(Body, Steps) :-
    phrase(conjuncts(Body), Goals),
    steps(Goals, Steps).

conjuncts(Goal) -->
    (   { nonvar(Goal), Goal = (A, B) }
    ->  conjuncts(A),
        conjuncts(B)
    ;   [ Goal ]
    ).

steps([], []).
steps([Goal|Goals0], [Step|Steps]) :-
    (   subsumes_term([memberchk(_, _)|_], Goals0),
        Goals0 = [memberchk(Member, Values)|Goals],
        is_list(Values),
        compound(Goal),
        Goal =.. [Name, _, Value],
        lexeme_predicate(Name),
        var(Value),
        Value == Member
    ->  Step = any(Goal, Values)
    ;   Step = goal(Goal),
        Goals = Goals0
    ),
    steps(Goals, Steps).

%!  token_link(?Goal, ?From, ?To) is nondet.
%
%   Goal is a background predicate that leads from one token to another.

token_link(next(T, U), T, U).
token_link(prev(T, U), T, U).
token_link(ahead(T, U), T, U).
token_link(behind(T, U), T, U).

%!  inner_goal(+Body, -Goal) is nondet.
%
%   Goal is called by Body. A fact with its set of values comes as that
%   fact with each value in turn.

inner_goal(Body, Goal) :-
    nonvar(Body),
    (   Body = (_, _)
    ->  body_steps(Body, Steps),
        member(Step, Steps),
        (   Step = any(Fact, Values)
        ->  Fact =.. [Name, T, _],
            member(Value, Values),
            Goal =.. [Name, T, Value]
        ;   Step = goal(Part),
            inner_goal(Part, Goal)
        )
    ;   control(Body, Parts)
    ->  member(Part, Parts),
        inner_goal(Part, Goal)
    ;   Goal = Body
    ).

%!  rule_counts(+Rule, -Right, -Covered) is semidet.
%
%   Rule's comment says that it was Right about so many of the training
%   tokens that it Covered. Fails for a rule that a person wrote.

rule_counts(rule(_, _, _, _, _, Comments), Right, Covered) :-
    member(Comment, Comments),
    split_string(Comment, " ", ":", ["%", RightText, "of", CoveredText, "in", "training"|_]),
    number_string(Right, RightText),
    number_string(Covered, CoveredText),
    !.

%!  rule_importance(+Rule, -Importance:float) is det.
%
%   Importance ranks rules of different tags: a rule's strength, times
%   its confidence, times the root of the tokens that it was right about.

rule_importance(Rule, Importance) :-
    rule_strength(Rule, Strength),
    arg(3, Rule, Confidence),
    (   rule_counts(Rule, Right, _)
    ->  true
    ;   Right = 1
    ),
    Importance is abs(Strength) * Confidence * sqrt(max(1, Right)).

%!  rule_text(+Rule, -Text:string) is det.
%!  rule_text(+Layer:integer, +Rule, -Text:string) is det.
%
%   Text is Rule as it would stand in a rule file, without its comments.

rule_text(Rule, Text) :-
    rule_text(1, Rule, Text).

rule_text(Layer, rule(Line, Head, Confidence, Weight, Lambda, _), Text) :-
    with_output_to(string(Written),
                   write_rule(Layer, rule(Line, Head, Confidence, Weight, Lambda, []))),
    split_string(Written, "", "\n", [Text]).

%!  term_text(+Term, -Text:string) is det.
%
%   Text is Term as it would stand in a rule file.

term_text(Term, Text) :-
    copy_term(Term, Copy),
    numbervars(Copy, 20, _, [singletons(true)]),
    format(string(Text), "~W",
           [Copy, [quoted(true), numbervars(true), spacing(next_argument)]]).
