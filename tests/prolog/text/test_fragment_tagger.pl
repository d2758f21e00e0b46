:- module(test_fragment_tagger, []).
:- use_module(library(plunit)).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(random), [maybe/1, random_between/3, random_member/2]).
:- use_module('../../../prolog/text/background', [contains_token/2, fragment_span/3]).
:- use_module('../../../prolog/text/fragment_tagger', [fragment_tagger/2]).
:- use_module('../../../prolog/text/fragment_matcher',
              [ called_rules/3, fragment_windows/5, matched_rules/3 ]).
:- use_module('../../../prolog/text/fragments',
              [ filter_clauses/2, fragment_body/3, sentence_candidates/4 ]).
:- use_module('../../../prolog/text/models', [model_decisions/5]).
:- use_module('../../../prolog/text/rule_file', [model_module/2, read_model/3]).
:- use_module('../../../prolog/text/rule_writer', [model_text/2]).
:- use_module('../../../prolog/text/text', [text_sentences/2, unpack_text/2, use_text/1]).
:- use_module(random_rules, [random_text/1]).

model(Decoder, Rules, Helpers, Model, Tagger) :-
    model_text([ settings([ learner-foil, decoder-Decoder, tokenisation-fine, examples-fragments,
                            lengths-[1, 3]
                          ]),
                 tags([outside, span(x), span(y)]), transitions([]), rules(Rules), helpers(Helpers)
               ], Text),
    read_model(test, Text, Model),
    fragment_tagger(Model, Tagger).

random_filter(Clauses) :-
    findall(Role-Facts,
            ( member(Role, [may_open, may_close, may_join, trigger]),
              findall(F, ( member(F, [word(a), word(b), class(k), pos(x)]), maybe(0.5) ), Facts)
            ),
            Filter),
    filter_clauses(Filter, Clauses).

random_condition(Condition) :-
    random_member(Slot,
                  [first(0), first(-1), first(1), last(0), last(1), last(ahead), some, whole]),
    (   Slot == whole
    ->  random_member(Test, [length_less_than(3), contains_trigger(a), every(class(k))])
    ;   random_member(Test, [word(a), pos(x), class(k), any(word, [a, c]), any(class, [k, l])])
    ),
    (   maybe(0.25)
    ->  Condition = not(at(Slot, Test))
    ;   Condition = at(Slot, Test)
    ).

random_body(F, Body) :-
    (   maybe(0.7)
    ->  random_between(0, 3, Count),
        findall(Condition, ( between(1, Count, _), random_condition(Condition) ), Conditions),
        fragment_body(Conditions, F, Body)
    ;   findall(Own-Written, written(Own, Written), Bodies),
        random_member(F-Body, Bodies)
    ).

written(_, true).
written(F, (word(T, a), contains_token(F, T))).
written(F, (fragment_span(F, A, B), word(A, W), word(B, W), A < B)).
written(F, (fragment_span(F, A, _), ( word(A, a) ; pos(A, y) ))).
written(F, (fragment_span(F, A, _), follows(T, A), word(T, b))).
written(F, (fragment_span(F, _, B), precedes(T, B), word(T, b))).
written(F, (fragment_span(F, A, _), word(A, W), memberchk(W, []))).
written(F, (fragment_span(F, A, B), \+ (follows(B, A), word(B, a)))).
written(F, (fragment_span(F, A, _), \+ (contains_token(F, T), word(T, a)), word(A, b))).
written(F, (fragment_span(F, A, B), follows(B, A), word(B, a))).
written(F, (fragment_span(F, _, B), contains_token(F, T), \+ word(T, a), precedes(T, B))).
written(F, (fragment_span(F, A, B), contains_token(F, A), word(B, b))).
written(F, (fragment_span(F, A, _), trigger(A))).
written(F, (fragment_span(F, A, A), word(_, c))).

%   The spans that rules of the form Head-Confidence-(FirstWord/LastWord) find in "a b c".

spans(Decoder, Written, Helpers, Spans) :-
    findall(rule(0, Head, Confidence, none, F^(fragment_span(F, A, B), word(A, X), word(B, Y)), []),
            member(Head-Confidence-(X/Y), Written),
            Rules),
    model(Decoder, Rules, Helpers, Model, Tagger),
    Facts = [place(empty), word(a), word(b), word(c)],
    unpack_text(text(Facts, [[1], [2], [3], [4]], [1, 1, 1, 2, 3, 4, 1, 1, 1]), Text),
    model_decisions(Model, Tagger, Text, [4-6], [Decisions]),
    findall(Tag-Margin,
            ( member(d(Number, Margin, _), Decisions), arg(Number, t(o, bx, ix, by, iy), Tag) ),
            Spans).

:- begin_tests(fragment_tagger).

test(rules_fire_as_call_says, forall(between(1, 40, Seed))) :-
    set_random(seed(Seed)),
    random_filter(Helpers),
    findall(rule(0, span(x), 1, none, F^Body, []), ( between(1, 15, _), random_body(F, Body) ),
            Rules),
    model(best, Rules, Helpers, Model, fragments(_, Matcher)),
    model_module(Model, Module),
    random_text(Text),
    use_text(Text),
    text_sentences(Text, Sentences),
    findall(F, fragment_span(F, _, _), Fragments),
    fragment_windows(Matcher, Text, Sentences, Fragments, Windows),
    forall(fragment_span(Fragment, _, _),
           ( findall(Number,
                     ( nth1(Number, Rules, rule(_, _, _, _, Fragment^Goal, _)), once(Module:Goal) ),
                     Called),
             matched_rules(Windows, Fragment, Called),
             called_rules(Matcher, Fragment, Called)
           )).

test(candidates_are_as_defined, [forall(between(1, 60, Seed)), Found == Defined]) :-
    set_random(seed(Seed)),
    random_filter(Helpers),
    model(best, [], Helpers, Model, _),
    model_module(Model, Module),
    random_text(Text),
    use_text(Text),
    text_sentences(Text, Sentences),
    random_between(1, 2, Least),
    findall(F,
            ( member(S, Sentences), sentence_candidates(Module, [Least, 4], S, Fs), member(F, Fs) ),
            Unsorted),
    msort(Unsorted, Found),
    findall(F,
            ( fragment_span(F, A, B),
              Length is B - A + 1,
              between(Least, 4, Length),
              once(( Module:may_open(A), Module:may_close(B), Module:contains_trigger(F, _) )),
              forall(( contains_token(F, T), A < T, T < B ), Module:may_join(T))
            ),
            Defined).

test(the_more_confident_of_overlapping_spans_wins, Spans == [bx-500, by-300, iy-300]) :-
    spans(best, [span(x)-0.6-(a/b), span(y)-0.9-(b/c), span(x)-0.5-(a/a)], [], Spans).

test(confidences_add_up_under_sum, Spans == [bx-300, ix-300, o-0]) :-
    spans(sum, [span(x)-0.6-(a/b), span(x)-0.6-(a/b), span(y)-0.9-(b/c)], [], Spans).

test(a_tie_goes_to_the_longer, Spans == [bx-0, ix-0, ix-0]) :-
    spans(best, [span(x)-0.5-(a/a), span(x)-0.5-(a/c)], [], Spans).

test(a_rule_for_outside_can_veto, Spans == [o-0, o-0, o-0]) :-
    spans(best, [span(x)-0.5-(a/b), outside-0.6-(a/b)], [], Spans).

test(a_forbidden_span_gives_way, Spans == [bx-600, ix-600, o-0]) :-
    spans(best, [span(x)-0.6-(a/b), span(y)-0.9-(b/c)], [clause(1, forbidden(_, y), [])], Spans).

:- end_tests(fragment_tagger).
