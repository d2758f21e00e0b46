:- module(what_if,
          [ model_trial/3,              % +Model, +Index, -Trial
            sentence_case/6,            % +Trial, +Text, +Sentence, +Matches, +Firings, -Case
            best_tags_among/3,          % +Case, +Allowed, -Tags
            free_tags_without/3,        % +Case, +Rules, -Tags
            tags_without/4,             % +Case, +Rules, +Free, -Tags
            rule_stake/3,               % +Case, +Rule, -Units
            rule_units/2                % +Rule, -Units
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, member/2, nth0/3, nth1/3, subtract/3]).
:- use_module(library(ordsets), [ord_intersection/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../matcher', [matched_at/3]).
:- use_module('../models', [layer_tagger/2, model_decisions/5, release_layer/2]).
:- use_module('../rule_file',
              [ model_heads/2, model_helpers/2, model_module/2, model_settings/2, model_tags/2,
                model_transitions/2, parts_model/2
              ]).
:- use_module('../safety', [is_constrained/1, release_module/1]).
:- use_module('../tagger', [in_units/2, numbered_transitions/2]).
:- use_module('../viterbi', [best_path/3, viterbi_chain/3]).
:- use_module(firing, [index_model/2, index_rule/3, is_weighted/1, rule_strength/2]).
:- set_prolog_flag(optimise, true).

/** <module> Decoding a sentence again, with something changed

The model's own decoder answers both questions: what would the tags be
without some rules, and what is the best sequence with certain tags in
certain places. A _trial_ is what that needs of a model, and a _case_
adds one sentence.
*/

%   A token's scores are packed into one integer, so that a vote is one addition.

lane(40).

%   More than all rules can add up to, so a tag that gets it wins if it is legal.

bonus(0x1000000000).

%!  rule_units(+Rule, -Units:integer) is det.
%
%   Units is Rule's strength, as the decoders count it.

rule_units(Rule, Units) :-
    rule_strength(Rule, Strength),
    in_units(Strength, Units).

%!  model_trial(+Model, +Index, -Trial) is det.

model_trial(Model, Index, Trial) :-
    (   is_weighted(Model)
    ->  model_tags(Model, Tags),
        model_heads(Model, Heads),
        numbered_transitions(Model, Transitions),
        length(Tags, Size),
        viterbi_chain(Size, Transitions, Chain),
        maplist(head_lanes(Tags), Heads, Lanes),
        Trial = weighted(Index, Chain, Tags, Lanes)
    ;   Trial = greedy(Index)
    ).

head_lanes(Tags, Head-Members, Head-lanes(For, Against)) :-
    subtract(Tags, Members, Others),
    tags_score(Tags, 1, Members, For),
    tags_score(Tags, 1, Others, Against).

tags_score(Tags, Units, Members, Packed) :-
    lane(Lane),
    aggregate_all(sum(Units << (Lane * Place)),
                  ( nth0(Place, Tags, Tag), memberchk(Tag, Members) ),
                  Packed).

%!  sentence_case(+Trial, +Text, +Sentence, +Matches, +Firings, -Case) is det.
%
%   Matches and Firings are as firing.pl gives them for Sentence.

sentence_case(Trial, Text, Sentence, Matches, Firings, Case) :-
    arg(1, Trial, Index),
    Sentence = First-Last,
    findall(Own, ( between(First, Last, T), matched_at(Matches, T, Own) ), Lists),
    append(Lists, Numbers),
    sort(Numbers, Possible),
    Replay = replay(Index, Text, Sentence, Possible),
    (   Trial = greedy(_)
    ->  Case = Replay
    ;   maplist(score(Trial), Firings, Scores),
        Case = scored(Trial, Firings, Scores, Replay)
    ).

score(Trial, Numbers, Score) :-
    foldl(add_vote(Trial), Numbers, 0, Score).

add_vote(weighted(Index, _, _, Lanes), Number, Score0, Score) :-
    index_rule(Index, Number, Rule),
    arg(2, Rule, Head),
    memberchk(Head-lanes(For, Against), Lanes),
    rule_units(Rule, Units),
    Score is Score0 + max(0, Units) * For - min(0, Units) * Against.

%!  best_tags_among(+Case, +Allowed:list, -Tags:list) is semidet.
%
%   Tags is the best legal sequence of a weighted model that keeps to
%   Allowed, which has a list of tags or `any` for each token.

best_tags_among(scored(Trial, _, Scores0, _), Allowed, Tags) :-
    maplist(favour(Trial), Allowed, Scores0, Scores),
    best_tags(Trial, Scores, Tags),
    pairs_keys_values(Pairs, Allowed, Tags),
    forall(member(Choices-Tag, Pairs), ( Choices == any ; memberchk(Tag, Choices) )).

favour(weighted(_, _, Tags, _), Choices, Score0, Score) :-
    (   Choices == any
    ->  Score = Score0
    ;   bonus(Bonus),
        tags_score(Tags, Bonus, Choices, Packed),
        Score is Score0 + Packed
    ).

best_tags(weighted(_, Chain, Names, _), Packed, Tags) :-
    maplist(unpacked(Names), Packed, Scores),
    best_path(Chain, Scores, Numbers),
    maplist(numbered_tag(Names), Numbers, Tags).

unpacked([], _, []).
unpacked([_|Names], Packed, [Score|Scores]) :-
    lane(Lane),
    Score is Packed /\ ((1 << Lane) - 1),
    Rest is Packed >> Lane,
    unpacked(Names, Rest, Scores).

numbered_tag(Names, Number, Tag) :-
    nth1(Number, Names, Tag).

decision_tag(Names, d(Number, _, _), Tag) :-
    nth1(Number, Names, Tag).

%!  free_tags_without(+Case, +Rules:ordset, -Free:list) is det.
%!  tags_without(+Case, +Rules:ordset, +Free:list, -Tags:list) is det.
%
%   The sentence gets Tags once the rules with these numbers are deleted.
%   Free is quicker to find, but may break a constraint.

free_tags_without(Case, Deleted, Tags) :-
    (   Case = scored(Trial, Firings, Scores0, _)
    ->  maplist(score_without(Trial, Deleted), Firings, Scores0, Scores),
        best_tags(Trial, Scores, Tags)
    ;   replayed(Case, Deleted, Tags)
    ).

tags_without(Case, Deleted, Free, Tags) :-
    (   Case = scored(_, _, _, Replay),
        arg(1, Replay, Index),
        index_model(Index, Model),
        model_module(Model, Module),
        is_constrained(Module)
    ->  replayed(Replay, Deleted, Tags)
    ;   Tags = Free
    ).

replayed(replay(Index, Text, Sentence, Possible), Deleted, Tags) :-
    index_model(Index, Model),
    subtract(Possible, Deleted, Kept),
    maplist(index_rule(Index), Kept, Rules),
    setup_call_cleanup(
        ( with_rules(Model, Rules, Smaller),
          layer_tagger(Smaller, Tagger)
        ),
        model_decisions(Smaller, Tagger, Text, [Sentence], [Decisions]),
        ( release_layer(Smaller, Tagger),
          model_module(Smaller, Module),
          release_module(Module)
        )),
    model_tags(Model, Names),
    maplist(decision_tag(Names), Decisions, Tags).

score_without(Trial, Deleted, Numbers, Score0, Score) :-
    ord_intersection(Deleted, Numbers, Lost),
    score(Trial, Lost, Loss),
    Score is Score0 - Loss.

with_rules(Model, Rules, New) :-
    model_settings(Model, Settings),
    model_tags(Model, Tags),
    model_heads(Model, Heads),
    model_transitions(Model, Transitions),
    model_helpers(Model, Helpers),
    findall(Head-Members, ( member(Head-Members, Heads), \+ memberchk(Head, Tags) ), Groups),
    parts_model([ settings(Settings), tags(Tags), groups(Groups), transitions(Transitions),
                  rules(Rules), helpers(Helpers)
                ], New).

%!  rule_stake(+Case, +Rule:integer, -Units:number) is det.
%
%   Deleting Rule lessens no margin in the sentence by more than Units.

rule_stake(scored(weighted(Index, _, _, _), Firings, _, _), Number, Stake) :-
    aggregate_all(count, ( member(Numbers, Firings), memberchk(Number, Numbers) ), Count),
    index_rule(Index, Number, Rule),
    rule_units(Rule, Units),
    Stake is Count * abs(Units).
rule_stake(replay(_, _, _, _), _, Stake) :-
    bonus(Stake).
