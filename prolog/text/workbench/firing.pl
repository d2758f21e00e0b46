:- module(firing,
          [ model_index/2,              % +Model, -Index
            release_index/1,            % +Index
            index_model/2,              % +Index, -Model
            index_rule/3,               % +Index, +Number, -Rule
            index_windows/3,            % +Index, +Text, -Windows
            sentence_candidates/3,      % +Windows, +Sentence, -Candidates
            sentence_firings/5,         % +Index, +First, +Tags, +Candidates, -Firings
            with_tags/4,                % +Model, +First, +Tags, :Goal
            is_weighted/1,              % +Model
            of_fragments/1,             % +Model
            head_tags/3,                % +Model, +Head, -Tags
            rule_strength/2             % +Rule, -Number
          ]).
:- use_module(library(apply), [foldl/6, maplist/3]).
:- use_module(library(lists), [nth0/3]).
:- use_module('../background', [tag/2]).
:- use_module('../conditions', [body_conditions/4]).
:- use_module('../matcher', [compile_matcher/3, matched_at/3, token_matches/5]).
:- use_module('../rule_file', [model_heads/2, model_module/2, model_rules/2, model_settings/2]).
:- use_module('../safety', [bounded/2]).
:- use_module('../text', [text_sentences/2]).
:- set_prolog_flag(optimise, true).

/** <module> Which rules fire at each token

The tagger only adds votes up. An _index_ has the same matcher tell
which rules they are. A candidate is `sure(Number)`, or
`maybe(Number)` if the rule's body has still to be called.
*/

:- meta_predicate with_tags(+, +, +, 0).

%!  model_index(+Model, -Index) is det.
%!  release_index(+Index) is det.

model_index(Model, index(Model, Matcher-Candidates, Array)) :-
    model_rules(Model, Rules),
    model_module(Model, Module),
    compound_name_arguments(Array, rules, Rules),
    foldl(entry, Rules, Entries, List, 1, _),
    compound_name_arguments(Candidates, candidates, List),
    compile_matcher(Module, Entries, Matcher).

release_index(_).

entry(rule(_, _, _, _, T^Body, _), Conditions, Candidate, Number, Next) :-
    body_conditions(T, Body, Conditions, Exact),
    (   Exact == true
    ->  Candidate = sure(Number)
    ;   Candidate = maybe(Number)
    ),
    Next is Number + 1.

%!  index_model(+Index, -Model) is det.
%!  index_rule(+Index, +Number, -Rule) is det.

index_model(index(Model, _, _), Model).

index_rule(index(_, _, Rules), Number, Rule) :-
    arg(Number, Rules, Rule).

%!  index_windows(+Index, +Text, -Windows) is det.
%!  sentence_candidates(+Windows, +Sentence:pair, -Candidates:list) is det.
%
%   Candidates has a list for each token of Sentence, in the current Text.

index_windows(index(_, Matcher-Candidates, _), Text, Matches-Candidates) :-
    text_sentences(Text, Sentences),
    token_matches(Matcher, Text, Sentences, all, Matches).

sentence_candidates(Matches-Array, First-Last, Candidates) :-
    findall(Own,
            ( between(First, Last, T),
              matched_at(Matches, T, Numbers),
              maplist(candidate(Array), Numbers, Own)
            ),
            Candidates).

candidate(Array, Number, Candidate) :-
    arg(Number, Array, Candidate).

%!  sentence_firings(+Index, +First, +Tags:list, +Candidates:list, -Firings:list) is det.
%
%   Firings has the numbers of the rules that fire at each token from
%   First on, when the decoder gives those tokens Tags.

sentence_firings(Index, First, Tags, Candidates, Firings) :-
    Index = index(Model, _, _),
    length(Tags, Length),
    with_tags(Model, First, [],
              bounded(Length, foldl(token_firings(Index), Tags, Candidates, Firings, First, _))).

token_firings(index(Model, _, Rules), Tag, Candidates, Numbers, T, U) :-
    model_module(Model, Module),
    fired(Candidates, Rules, Module, T, Unsorted),
    sort(Unsorted, Numbers),
    decided(Model, T, Tag),
    U is T + 1.

fired([], _, _, _, []).
fired([Candidate|Candidates], Rules, Module, T, Numbers) :-
    (   (   Candidate = sure(Number)
        ->  true
        ;   Candidate = maybe(Number),
            arg(Number, Rules, rule(_, _, _, _, Token^Body, _)),
            \+ \+ ( Token = T, Module:Body )
        )
    ->  Numbers = [Number|More]
    ;   Numbers = More
    ),
    fired(Candidates, Rules, Module, T, More).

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
