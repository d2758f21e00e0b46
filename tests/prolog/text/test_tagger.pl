:- module(test_tagger, []).
:- use_module(library(plunit)).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(random), [random_between/3, random_member/2]).
:- use_module('../../../prolog/text/background', [tag/2]).
:- use_module('../../../prolog/text/conditions', [conditions_body/3]).
:- use_module('../../../prolog/text/rule_file', [model_module/2, read_model/3]).
:- use_module('../../../prolog/text/rule_writer', [model_text/2]).
:- use_module('../../../prolog/text/tagger',
              [model_tagger/2, tags_only/2, text_decisions/4, text_scores/4]).
:- use_module('../../../prolog/text/text', [text_sentences/2, unpack_text/2]).
:- use_module(random_rules, [random_body/2, random_conditions/1, random_text/3]).

tags([outside, begin(x), inside(x)]).

%   The model is written and read back, so that the rule file is tested too.

model(Decoder, Rules, Model, Tagger) :-
    tags(Tags),
    findall(t(From, To, 0),
            ( member(From, [edge|Tags]),
              member(To, [edge|Tags]),
              \+ ( To = inside(_), memberchk(From, [edge, outside]) )
            ),
            Transitions),
    Later = (later(T, U) :- next(T, V), ( U = V ; later(V, U) )),
    findall(clause(0, Helper, []),
            member(Helper, [Later, sound(a, vowel), sound(c, hard), sound(k, hard)]),
            Helpers),
    model_text([ settings([learner-foil, decoder-Decoder, tokenisation-fine]),
                 tags(Tags), groups([within(x)-[begin(x), inside(x)]]),
                 transitions(Transitions), rules(Rules), helpers(Helpers)
               ], Text),
    read_model(test, Text, Model),
    model_tagger(Model, Tagger).

random_rule(rule(0, Head, 1.0, Weight, T^Body, [])) :-
    random_member(Head, [outside, begin(x), inside(x), within(x)]),
    random_between(-2, 9, Weight),
    random_body(T, Body).

called_score(Module, Rules, T, Tag, Score) :-
    aggregate_all(sum(Weight * 1000),
                  ( member(rule(_, Head, _, Weight, Rule, _), Rules),
                    once(( Head = Tag ; Head = within(x), Tag \== outside )),
                    \+ \+ ( Rule = T^Body, Module:Body )
                  ),
                  Score).

leads([First|Scores], Leads) :-
    findall(Lead, ( member(Score, Scores), Lead is Score - First ), Leads).

%   Decode the words a, b and c with the left-to-right decoder.

decoded(Consensus, Written, Words, Tags) :-
    maplist(stated_rule, Written, Rules),
    model(Consensus, Rules, _, Tagger),
    findall(L, ( member(W, Words), member(W-L, [a-2, b-3, c-4, '/'-1, '/'-1, '/'-1]) ), Places),
    unpack_text(text([place(empty), word(a), word(b), word(c)], [[1], [2], [3], [4]], Places), Text),
    text_sentences(Text, Sentences),
    text_decisions(Tagger, Text, Sentences, Decisions),
    findall(Tag, ( member(Own, Decisions), member(d(N, _, _), Own), arg(N, t(o, b, i), Tag) ), Tags).

stated_rule(Head-Confidence-Rule, rule(0, Head, Confidence, none, Rule, [])).
stated_rule(learned(Head-Confidence-Rule),
            rule(0, Head, Confidence, none, Rule, ["% 9 of 9 in training"])).

rule_about_tags(rule(0, Head, Confidence, none, T^Body, [])) :-
    tags(Tags),
    random_member(Head, Tags),
    random_member(Confidence, [0.3, 0.7, 1.0]),
    random_member(Tag, Tags),
    random_member(Offset, [-3, -2, -1, -1, 0, 1]),
    random_member(Left, [at(Offset, tag(Tag)), not(at(Offset, tag(Tag)))]),
    random_conditions([Other|_]),
    conditions_body([Left, Other], T, Body).

same_tag(d(Tag, _, _), d(Tag, _, _)).

:- begin_tests(tagger).

%   The larger texts are laid out in planes, with tracks of two rows or of more.

test(scores_equal_plain_resolution,
     [ forall(( member(Seeds-Count-Longest, [10-1-3, 40-4-7, 10-8-14, 4-250-9, 2-45-150]),
                between(1, Seeds, Seed)
              )),
       Fast == Slow
     ]) :-
    set_random(seed(Seed)),
    findall(Rule, ( between(1, 25, _), random_rule(Rule) ), Rules),
    model(viterbi, Rules, Model, Tagger),
    model_module(Model, Module),
    random_text(Count, Longest, Text),
    text_sentences(Text, Sentences),
    text_scores(Tagger, Text, Sentences, Scores),
    findall(Leads, ( member(Own, Scores), member(Token, Own), leads(Token, Leads) ), Fast),
    tags(Tags),
    findall(Leads,
            ( member(First-Last, Sentences),
              between(First, Last, T),
              maplist(called_score(Module, Rules, T), Tags, Token),
              leads(Token, Leads)
            ),
            Slow).

test(outside_when_nothing_fires, Tags == [o, b, o]) :-
    decoded(best, [begin(x)-0.9-(T^word(T, b))], [/, a, b, c, /], Tags).

test(inside_never_follows_outside_or_starts_a_sentence, Tags == [o, b, i, o, o, b, o]) :-
    decoded(best, [begin(x)-0.9-(T^word(T, b)), inside(x)-1.0-(U^word(U, c))],
            [/, c, b, c, a, c, b, /, c, /], Tags).

test(best_takes_one_rule_and_sum_adds_them, Best-Sum == [o]-[b]) :-
    Rules = [outside-0.9-(_^true), begin(x)-0.6-(_^true), begin(x)-0.5-(_^true)],
    decoded(best, Rules, [/, a, /], Best),
    decoded(sum, Rules, [/, a, /], Sum).

test(rules_see_the_tags_predicted_to_the_left, Tags == [o, b, i, o]) :-
    decoded(best, [ begin(x)-0.9-(T^word(T, b)),
                    inside(x)-0.9-(U^(prev(U, V), tag(V, begin(x))))
                  ], [/, a, b, a, a, /], Tags),
    assertion(\+ tag(_, _)).

test(a_tie_goes_to_a_written_rule_and_then_not_to_outside, Tags == [o, b, b]) :-
    decoded(best, [ learned(begin(x)-1.0-(_^true)), outside-1.0-(T^word(T, a)),
                    learned(outside-1.0-(_^true)), begin(x)-1.0-(U^word(U, c)),
                    outside-1.0-(V^word(V, c))
                  ], [/, a, b, c, /], Tags).

test(many_sentences_are_decided_as_each_is_alone, [forall(member(Decoder, [viterbi, sum]))]) :-
    set_random(seed(1)),
    findall(rule(0, Head, 0.5, Weight, T^Body, []),
            ( between(1, 25, _),
              random_rule(rule(_, Head, _, Own, _, _)),
              ( Decoder == viterbi -> Weight = Own ; Weight = none ),
              random_conditions(Conditions),
              conditions_body(Conditions, T, Body)
            ),
            Rules),
    model(Decoder, Rules, _, Tagger),
    random_text(900, 80, Text),
    text_sentences(Text, Sentences),
    text_decisions(Tagger, Text, Sentences, Decisions),
    tags_only(Tagger, Quick),
    text_decisions(Quick, Text, Sentences, Bare),
    maplist(maplist(same_tag), Decisions, Bare),
    forall(( nth1(Number, Sentences, Sentence), Number mod 9 =:= 0 ),
           ( nth1(Number, Decisions, Own),
             text_decisions(Tagger, Text, [Sentence], [Own])
           )).

%   A disjunction hides a body from the matcher, so that it is called.

test(tags_to_the_left_are_tested_as_call_says, [forall(between(1, 30, Seed)), Fast == Slow]) :-
    set_random(seed(Seed)),
    findall(Rule, ( between(1, 20, _), rule_about_tags(Rule) ), Rules),
    findall(rule(0, Head, Confidence, none, T^(Body ; fail), []),
            member(rule(_, Head, Confidence, _, T^Body, _), Rules),
            Hidden),
    model(sum, Rules, _, Tagger),
    model(sum, Hidden, _, Caller),
    random_text(6, 9, Text),
    text_sentences(Text, Sentences),
    text_decisions(Tagger, Text, Sentences, Fast),
    text_decisions(Caller, Text, Sentences, Slow).

test(gold_tags_never_reach_decoding,
     [ setup(forall(between(4, 5, T), assertz(tag(T, begin(x))))), Tags == [o, o] ]) :-
    decoded(best, [begin(x)-1.0-(U^tag(U, _)), begin(x)-1.0-(V^(next(V, W), tag(W, _)))],
            [/, a, a, /], Tags).

:- end_tests(tagger).
