:- module(tagger,
          [ model_tagger/2,             % +Model, -Tagger
            release_tagger/1,           % +Tagger
            tagger_rules/2,             % +Tagger, -Set
            tagger_decoder/2,           % +Tagger, -Decoder
            tags_only/2,                % +Tagger0, -Tagger
            text_decisions/4,           % +Tagger, +Text, +Sentences, -Decisions
            text_scores/4,              % +Tagger, +Text, +Sentences, -Scores
            text_supporters/4,          % +Tagger, +Text, +Sentences, -Supporters
            numbered_transitions/2,     % +Model, -Transitions
            units/1,                    % -PerOne
            in_units/2                  % +Number, -Units
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3, numlist/3, subtract/3]).
:- use_module(blocks, [by_blocks/3, in_halves/3]).
:- autoload(greedy, [greedy/4, greedy_decoder/4, rule_support/4]).
:- use_module(rule_file,
              [ model_file/2, model_heads/2, model_rules/2, model_settings/2, model_tags/2,
                model_transitions/2
              ]).
:- use_module(rule_set,
              [ firing_covers/4, firing_rules/4, model_rule_set/2, release_rule_set/1,
                text_matches/4
              ]).
:- use_module(safety, [bounded/2]).
:- use_module(source, [in_file/2]).
:- use_module(text, [use_text/1]).
:- use_module(voting, [ballot/5, voted_decisions/4, voted_scores/4, without_margins/2]).
:- set_prolog_flag(optimise, true).

/** <module> A model made ready to tag

A tagger joins a model's rule set, which says what fires, to its decoder.
*/

%!  units(-PerOne:integer) is det.
%!  in_units(+Number, -Units:integer) is det.
%
%   Weights, confidences and margins are counted in whole thousandths.

units(1000).

in_units(Number, Units) :-
    units(PerOne),
    Units is round(Number * PerOne).

%   A greater lead than this adds next to nothing to a confidence.

margin_cap(12_000).

%!  model_tagger(+Model, -Tagger) is det.
%!  release_tagger(+Tagger) is det.

model_tagger(Model, tagger(File, Rules, Decoder)) :-
    model_file(Model, File),
    model_rule_set(Model, Rules),
    decoder(Model, Decoder).

release_tagger(tagger(_, Rules, _)) :-
    release_rule_set(Rules).

%!  tagger_rules(+Tagger, -Set) is det.

tagger_rules(tagger(_, Rules, _), Rules).

%!  tagger_decoder(+Tagger, -Decoder) is semidet.
%
%   Tagger decodes left to right, with Decoder (see greedy.pl).

tagger_decoder(tagger(_, _, greedy(Decoder, _)), Decoder).

%!  tags_only(+Tagger0, -Tagger) is det.
%
%   Tagger gives the same tags, and may save time by finding no margins.

tags_only(Tagger0, Tagger) :-
    (   Tagger0 = tagger(File, Rules, viterbi(Ballot0))
    ->  without_margins(Ballot0, Ballot),
        Tagger = tagger(File, Rules, viterbi(Ballot))
    ;   Tagger = Tagger0
    ).

%!  numbered_transitions(+Model, -Transitions:list) is det.
%
%   Transitions are Model's, with tags by number, the edge as 0, and weights in units.

numbered_transitions(Model, Transitions) :-
    tag_numbers(Model, Numbers),
    model_transitions(Model, Named),
    maplist(numbered_transition(Numbers), Named, Transitions).

tag_numbers(Model, Numbers) :-
    model_tags(Model, Tags),
    trie_new(Numbers),
    forall(nth0(Number, [edge|Tags], Tag), trie_insert(Numbers, Tag, Number)).

numbered_transition(Numbers, t(From0, To0, Weight), t(From, To, Units)) :-
    trie_lookup(Numbers, From0, From),
    trie_lookup(Numbers, To0, To),
    in_units(Weight, Units).

numbered_head(Numbers, Head-Members, Head-Own) :-
    maplist(trie_lookup(Numbers), Members, Own).

decoder(Model, Decoder) :-
    model_settings(Model, Settings),
    model_tags(Model, Tags),
    model_rules(Model, Rules),
    numbered_transitions(Model, Transitions),
    tag_numbers(Model, Numbers),
    model_heads(Model, Named),
    maplist(numbered_head(Numbers), Named, Heads),
    memberchk(decoder-Name, Settings),
    (   Name == viterbi
    ->  length(Tags, Size),
        maplist(vote(Heads, Size), Rules, Votes),
        margin_cap(Cap),
        ballot(Size, Transitions, Votes, Cap, Ballot),
        Decoder = viterbi(Ballot)
    ;   greedy_decoder(Name, Tags, Transitions, Greedy),
        maplist(support(Heads, Greedy), Rules, SupportList),
        compound_name_arguments(Supports, supports, SupportList),
        Decoder = greedy(Greedy, Supports)
    ).

%   A vote against some tags is a vote for all the others.

vote(Heads, Size, rule(_, Head, _, Weight, _, _), Tags-Units) :-
    memberchk(Head-Own, Heads),
    in_units(Weight, Signed),
    Units is abs(Signed),
    (   Signed >= 0
    ->  Tags = Own
    ;   numlist(1, Size, All),
        subtract(All, Own, Tags)
    ).

support(Heads, Greedy, rule(_, Head, Confidence, _, _, Comments), Support) :-
    memberchk(Head-Tags, Heads),
    in_units(Confidence, Units),
    (   member(Comment, Comments),
        sub_string(Comment, _, _, _, " in training")
    ->  Origin = learned
    ;   Origin = written
    ),
    rule_support(Greedy, Tags-Units, Origin, Support).

%!  text_decisions(+Tagger, +Text, +Sentences:list(pair), -Decisions:list) is det.
%
%   Decisions has a list of `d(Tag, Margin, Rival)` for each of Sentences,
%   with tags as their numbers in the model. Text becomes the current text.

text_decisions(Tagger, Text, Sentences, Decisions) :-
    arg(1, Tagger, File),
    use_text(Text),
    in_file(File, in_halves(part_decisions(Tagger, Text), Sentences, Decisions)).

part_decisions(Tagger, Text, Sentences, Decisions) :-
    Tagger = tagger(_, Rules, Decoder),
    use_text(Text),
    (   Decoder = viterbi(Ballot)
    ->  voted_decisions(Ballot, firing_covers(Rules, Text), Sentences, Decisions),
        maplist(check_legal, Decisions)
    ;   Decoder = greedy(Greedy, _),
        by_blocks(block_decisions(Tagger, Text, Greedy), Sentences, Decisions)
    ).

block_decisions(Tagger, Text, Greedy, Sentences, Decisions) :-
    text_supporters(Tagger, Text, Sentences, Supporters),
    findall(Own,
            ( member(Sentence, Sentences), greedy_decisions(Greedy, Supporters, Sentence, Own) ),
            Decisions).

greedy_decisions(Greedy, Supporters, First-Last, Decisions) :-
    Length is Last - First + 1,
    (   bounded(Length, greedy(Greedy, Supporters, First-Last, Decisions))
    ->  true
    ;   throw(error(no_legal_tags(Length), _))
    ).

check_legal(Decisions) :-
    (   memberchk(d(0, _, _), Decisions)
    ->  length(Decisions, Length),
        throw(error(no_legal_tags(Length), _))
    ;   true
    ).

%!  text_scores(+Tagger, +Text, +Sentences:list(pair), -Scores:list) is semidet.
%
%   Scores has, for each token of each sentence, a list of its tags' scores
%   in units. A vote against some tags counts for all the others. Fails
%   unless the model has weights. Text becomes the current text.

text_scores(tagger(_, Rules, viterbi(Ballot)), Text, Sentences, Scores) :-
    use_text(Text),
    voted_scores(Ballot, firing_covers(Rules, Text), Sentences, Scores).

%!  text_supporters(+Tagger, +Text, +Sentences:list(pair), -Supporters) is semidet.
%
%   Supporters is the closure that greedy/4 needs for Sentences of the
%   current Text. Fails if the model has weights.

text_supporters(tagger(_, Rules, greedy(_, Supports)), Text, Sentences,
                tagger:supporters(Rules, Matches, Supports)) :-
    text_matches(Rules, Text, Sentences, Matches).

:- public supporters/5.

supporters(Rules, Matches, Supports, T, Pairs) :-
    firing_rules(Rules, Matches, T, Numbers),
    joined(Numbers, Supports, Pairs).

joined([], _, []).
joined([Number|Numbers], Supports, Pairs) :-
    arg(Number, Supports, Own),
    append(Own, Rest, Pairs),
    joined(Numbers, Supports, Rest).

:- multifile prolog:error_message//1.

prolog:error_message(no_legal_tags(Length)) -->
    [ 'the transitions allow no tags for a sentence of length ~d'-[Length] ].
