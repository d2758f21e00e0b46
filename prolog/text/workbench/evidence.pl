:- module(evidence,
          [ near_misses/6,              % +Model, +Spellings, +Example, +Place, +Tags, -Misses
            rule_firing/5,              % +Model, +Spellings, +Example, +Rule, -Firing
            counted_vote/5,             % +Model, +Fired, +Tags, -Rule, -Units
            speaks_for/3,               % +Model, +Rule, +Tag
            forbidding_line/4,          % +Model, +Fragment, +Label, -Line
            check_label/2,              % +Model, ?Label
            amount/2                    % +Units, -Amount
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../rule_file',
              [model_helpers/2, model_module/2, model_rules/2, model_settings/2, model_tags/2]).
:- use_module('../safety', [bounded/2]).
:- use_module('../source', [nearest_name/3]).
:- use_module('../tagger', [units/1]).
:- use_module(firing, [head_tags/3, rule_strength/2]).
:- use_module(matched, [attempt_texts/5, matched_facts/5, rule_attempt/4]).
:- use_module(rule_parts, [rule_importance/2, term_text/2]).
:- use_module(what_if, [rule_units/2]).

/** <module> The evidence about one example

An example is a token or a fragment of the current text. Tags is
`Chosen-Other`, the two that it is judged between.
*/

%!  speaks_for(+Model, +Rule, +Tag) is semidet.

speaks_for(Model, Rule, Tag) :-
    arg(2, Rule, Head),
    head_tags(Model, Head, Tags),
    memberchk(Tag, Tags).

%!  amount(+Units:integer, -Amount:float) is det.

amount(Units, Amount) :-
    units(PerOne),
    Amount is Units / float(PerOne).

%!  rule_firing(+Model, +Spellings, +Example, +Rule, -Firing:dict) is semidet.

rule_firing(Model, Spellings, Example, Rule,
            _{line:Line, head:HeadText, strength:Strength, matched:Matched}) :-
    Rule = rule(Line, Head, _, _, _, _),
    term_text(Head, HeadText),
    rule_strength(Rule, Strength),
    model_module(Model, Module),
    matched_facts(Module, Spellings, Rule, Example, Matched).

%!  counted_vote(+Model, +Fired:list, +Tags:pair, -Rule, -Units) is nondet.
%
%   Rule, one of Fired, adds Units to the lead of the chosen tag.

counted_vote(Model, Fired, Chosen-Other, Rule, Units) :-
    model_settings(Model, Settings),
    member(Sign-For-Against, [1-Chosen-Other, -1-Other-Chosen]),
    findall(Own-Rule,
            ( member(Rule, Fired), speaks_for(Model, Rule, For), rule_units(Rule, Own) ),
            Support),
    (   memberchk(decoder-best, Settings)
    ->  sort(1, @>=, Support, [Own-Rule|_])
    ;   member(Own-Rule, Support),
        \+ speaks_for(Model, Rule, Against)
    ),
    Units is Sign * Own.

%!  near_misses(+Model, +Spellings, +Example, +Place, +Tags:pair, -Misses:list) is det.
%
%   Misses are rules for the other tag that do not fire. Those with the
%   fewest failing goals come first. Among those, a rule counts for more the
%   more important it is and the more of its goals hold.

near_misses(Model, Spellings, Example, Place, Chosen-Wanted, Misses) :-
    model_rules(Model, Rules),
    model_module(Model, Module),
    findall(Rank-(Rule-Attempt),
            ( member(Rule, Rules),
              speaks_for(Model, Rule, Wanted),
              \+ speaks_for(Model, Rule, Chosen),
              rule_strength(Rule, Strength),
              Strength > 0,
              rule_attempt(Module, Rule, Example, Attempt),
              rank(Rule, Attempt, Rank)
            ),
            Ranked),
    keysort(Ranked, Sorted),
    findall(Miss,
            ( limit(10, member(_-(Rule-Attempt), Sorted)),
              miss(Place, Spellings, Rule, Attempt, Miss)
            ),
            Misses).

rank(Rule, attempt(Held, Failed), Failures-Rank) :-
    length(Failed, Failures),
    Failures > 0,
    length(Held, Successes),
    rule_importance(Rule, Importance),
    Rank is -Importance * (1 + Successes).

miss(Place, Spellings, Rule, Attempt,
     _{ place:Place, line:Line, head:HeadText, strength:Strength,
        held:Held, failed:Failed, instead:Instead
      }) :-
    Rule = rule(Line, Head, _, _, _, _),
    term_text(Head, HeadText),
    rule_strength(Rule, Strength),
    attempt_texts(Attempt, Spellings, Held, Failed, Instead).

%!  forbidding_line(+Model, +Fragment, +Label, -Line) is semidet.
%
%   The constraint on Line is the first to forbid Fragment with Label.

forbidding_line(Model, Fragment, Label, Line) :-
    model_helpers(Model, Helpers),
    model_module(Model, Module),
    member(clause(Line, Shared, _), Helpers),
    copy_term(Shared, Clause),
    (   Clause = (forbidden(Fragment, Label) :- Body)
    ->  bounded(1000, Module:Body)
    ;   Clause = forbidden(Fragment, Label)
    ),
    !.

%!  check_label(+Model, ?Label) is det.
%
%   @error unless Label is unbound, `outside`, or one of Model's.

check_label(Model, Label) :-
    model_tags(Model, Tags),
    findall(Known, ( member(Tag, Tags), ( Tag =.. [_, Known] -> true ; Known = Tag ) ), All),
    sort(All, Labels),
    (   \+ \+ memberchk(Label, Labels)
    ->  true
    ;   ignore(nearest_name(Label, Labels, Nearest)),
        throw(error(unknown(label, Label, Nearest), _))
    ).
