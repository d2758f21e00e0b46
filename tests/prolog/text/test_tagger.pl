:- module(test_tagger, []).
:- use_module(library(plunit)).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(random), [random_between/3, random_member/2]).
:- use_module('../../../prolog/text/background', [tag/2]).
:- use_module('../../../prolog/text/rule_file', [model_module/2, read_model/3]).
:- use_module('../../../prolog/text/rule_writer', [model_text/2]).
:- use_module('../../../prolog/text/tagger', [model_tagger/2, text_decisions/4, text_scores/4]).
:- use_module('../../../prolog/text/text', [text_sentences/2, unpack_text/2]).
:- use_module(random_rules, [random_body/2, random_text/1]).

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
    findall(rule(0, Head, Confidence, none, Rule, []), member(Head-Confidence-Rule, Written), Rules),
    model(Consensus, Rules, _, Tagger),
    findall(L, ( member(W, Words), member(W-L, [a-2, b-3, c-4, '/'-1, '/'-1, '/'-1]) ), Places),
    unpack_text(text([place(empty), word(a), word(b), word(c)], [[1], [2], [3], [4]], Places), Text),
    text_sentences(Text, Sentences),
    text_decisions(Tagger, Text, Sentences, Decisions),
    findall(Tag, ( member(Own, Decisions), member(d(N, _, _), Own), arg(N, t(o, b, i), Tag) ), Tags).

:- begin_tests(tagger).

test(scores_equal_plain_resolution, [forall(between(1, 60, Seed)), Fast == Slow]) :-
    set_random(seed(Seed)),
    findall(Rule, ( between(1, 25, _), random_rule(Rule) ), Rules),
    model(viterbi, Rules, Model, Tagger),
    model_module(Model, Module),
    random_text(Text),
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

test(gold_tags_never_reach_decoding,
     [ setup(forall(between(4, 5, T), assertz(tag(T, begin(x))))), Tags == [o, o] ]) :-
    decoded(best, [begin(x)-1.0-(U^tag(U, _)), begin(x)-1.0-(V^(next(V, W), tag(W, _)))],
            [/, a, a, /], Tags).

:- end_tests(tagger).
