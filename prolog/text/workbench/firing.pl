:- module(firing,
          [ model_index/3,              % +Model, +Tagger, -Index
            index_model/2,              % +Index, -Model
            index_rule/3,               % +Index, +Number, -Rule
            index_matches/4,            % +Index, +Text, +Sentences, -Matches
            sentence_firings/5,         % +Index, +Matches, +First, +Tags, -Firings
            with_tags/4,                % +Model, +First, +Tags, :Goal
            is_weighted/1,              % +Model
            of_fragments/1,             % +Model
            head_tags/3,                % +Model, +Head, -Tags
            rule_strength/2             % +Rule, -Number
          ]).
:- use_module(library(apply), [foldl/5]).
:- use_module(library(lists), [nth0/3]).
:- use_module('../background', [tag/2]).
:- use_module('../rule_file', [model_heads/2, model_rules/2, model_settings/2]).
:- use_module('../rule_set', [firing_rules/4, text_matches/4]).
:- use_module('../safety', [bounded/2]).
:- use_module('../tagger', [tagger_rules/2]).
:- set_prolog_flag(optimise, true).

/** <module> Which rules fire at each token

The tagger only adds votes up. An _index_ has its rule set tell which rules
they are, by their numbers.
*/

:- meta_predicate with_tags(+, +, +, 0).

%!  model_index(+Model, +Tagger, -Index) is det.
%!  index_model(+Index, -Model) is det.
%!  index_rule(+Index, +Number, -Rule) is det.

model_index(Model, Tagger, index(Model, Set, Array)) :-
    tagger_rules(Tagger, Set),
    model_rules(Model, Rules),
    compound_name_arguments(Array, rules, Rules).

index_model(index(Model, _, _), Model).

index_rule(index(_, _, Rules), Number, Rule) :-
    arg(Number, Rules, Rule).

%!  index_matches(+Index, +Text, +Sentences:list(pair), -Matches) is det.
%!  sentence_firings(+Index, +Matches, +First, +Tags:list, -Firings:list) is det.
%
%   Firings has the numbers of the rules that fire at each token from First
%   on, when the decoder gives those tokens Tags. They are one of Sentences,
%   in the current Text.

index_matches(index(_, Set, _), Text, Sentences, Matches) :-
    text_matches(Set, Text, Sentences, Matches).

sentence_firings(Index, Matches, First, Tags, Firings) :-
    Index = index(Model, _, _),
    length(Tags, Length),
    with_tags(Model, First, [],
              bounded(Length, foldl(token_firings(Index, Matches), Tags, Firings, First, _))).

token_firings(index(Model, Set, _), Matches, Tag, Numbers, T, U) :-
    firing_rules(Set, Matches, T, Numbers),
    decided(Model, T, Tag),
    U is T + 1.

%!  with_tags(+Model, +First, +Tags:list, :Goal) is semidet.
%
%   Run Goal once, as if the decoder had so far given Tags to the tokens
%   from First on. Only the left-to-right decoder lets rules see them.

with_tags(Model, First, Tags, Goal) :-
    setup_call_cleanup(
        ( retractall(tag(_, _)),
          forall(nth0(Offset, Tags, Tag), ( T is First + Offset, decided(Model, T, Tag) ))
        ),
        once(Goal),
        retractall(tag(_, _))).

decided(Model, T, Tag) :-
    (   is_weighted(Model)
    ->  true
    ;   assertz(tag(T, Tag))
    ).

%!  is_weighted(+Model) is semidet.
%!  of_fragments(+Model) is semidet.
%
%   Model's rules are weighted and about tokens, or are about fragments.

of_fragments(Model) :-
    model_settings(Model, Settings),
    memberchk(examples-fragments, Settings).

is_weighted(Model) :-
    model_settings(Model, Settings),
    memberchk(decoder-viterbi, Settings).

%!  head_tags(+Model, +Head, -Tags:list) is det.
%
%   A rule that concludes Head speaks for Tags.

head_tags(Model, Head, Tags) :-
    model_heads(Model, Heads),
    memberchk(Head-Tags, Heads).

%!  rule_strength(+Rule, -Number) is det.
%
%   Number is what Rule counts for: its weight, or else its confidence.

rule_strength(rule(_, _, Confidence, Weight, _, _), Number) :-
    (   Weight == none
    ->  Number = Confidence
    ;   Number = Weight
    ).
