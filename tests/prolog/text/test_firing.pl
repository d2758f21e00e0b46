:- module(test_firing, []).
:- use_module(library(lists), [member/2, nth0/3, nth1/3]).
:- use_module(library(plunit)).
:- use_module('../../../prolog/text/rule_file', [model_module/2, model_rules/2, parts_model/2]).
:- use_module('../../../prolog/text/tagger', [model_tagger/2]).
:- use_module('../../../prolog/text/text', [is_token/1, text_sentences/2, use_text/1]).
:- use_module('../../../prolog/text/workbench/firing').
:- use_module('../../../prolog/text/workbench/matched', [rule_attempt/4]).
:- use_module(random_rules, [random_body/2, random_text/1]).

random_model(Model) :-
    findall(rule(Line, outside, 1.0, 1.0, T^Body, []),
            ( between(1, 30, Line), random_body(T, Body) ),
            Rules),
    Later = (later(A, B) :- next(A, C), next(C, B)),
    findall(clause(1, Helper, []), member(Helper, [Later, sound(a, vowel), sound(c, hard)]), Helpers),
    parts_model([ settings([decoder-viterbi]), tags([outside]), groups([]), transitions([]),
                  rules(Rules), helpers(Helpers)
                ], Model).

trial(Model, Text) :-
    between(1, 20, Seed),
    set_random(seed(Seed)),
    random_model(Model),
    random_text(Text),
    use_text(Text).

called(Model, T, Numbers) :-
    model_rules(Model, Rules),
    model_module(Model, Module),
    findall(N, ( nth1(N, Rules, rule(_, _, _, _, T^Body, _)), once(Module:Body) ), Numbers).

indexed(Model, Text, T, Numbers) :-
    model_tagger(Model, Tagger),
    model_index(Model, Tagger, Index),
    text_sentences(Text, Sentences),
    index_matches(Index, Text, Sentences, Matches),
    member(First-Last, Sentences),
    findall(outside, between(First, Last, _), Tags),
    sentence_firings(Index, Matches, First, Tags, Firings),
    nth0(Place, Firings, Numbers),
    T is First + Place.

:- begin_tests(firing).

test(index_agrees_with_resolution) :-
    forall(( trial(Model, Text), indexed(Model, Text, T, Numbers) ), called(Model, T, Numbers)).

test(a_step_fails_just_where_the_rule_does) :-
    forall(( trial(Model, _), is_token(T), called(Model, T, Numbers) ),
           ( model_rules(Model, Rules),
             model_module(Model, Module),
             findall(N, ( nth1(N, Rules, Rule), rule_attempt(Module, Rule, T, attempt(_, [])) ),
                     Numbers)
           )).

:- end_tests(firing).
