:- module(corpus_model,
          [ corpus_text/4,              % +Key, +Parts, +Rules, -Text
            corpus_layer/5,             % +Key, +Number, +Parts, +Rules, -Text
            corpus_decisions/5,         % +Key, +Parts, +Rules, +Sentences, -Decisions
            all_parts/4                 % +Corpus, +Parts0, +Rules, -Parts
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(conditions, [conditions_body/3]).
:- use_module(corpus,
              [ corpus_facts/2, corpus_helpers/2, corpus_text/2, corpus_views/2, key_corpus/2 ]).
:- autoload(fragments, [fragment_body/3]).
:- use_module(models, [flat_decisions/5, layer_tagger/2, release_layer/2]).
:- use_module(rule_file, [model_module/2, parts_model/2]).
:- use_module(rule_writer, [layer_text/3, model_text/2]).
:- use_module(safety, [release_module/1]).

/** <module> From a learner's numbered rules to a model

A numbered rule is `rule(Head, Confidence, Weight, Conditions, Right,
Covered, Examples)`, and a condition is `[View, Negated, Fact...]`. Parts
are the rest of the model, as model_text/2 takes them.
*/

%!  corpus_text(+Key, +Parts:list, +Rules:list, -Text:string) is det.
%
%   Text is the rule file, with the background knowledge of the corpus Key.

corpus_text(Key, Parts0, Rules, Text) :-
    shrink_stacks,
    key_corpus(Key, Corpus),
    all_parts(Corpus, Parts0, Rules, Parts),
    model_text(Parts, Text).

%!  corpus_layer(+Key, +Number:integer, +Parts:list, +Rules:list, -Text:string) is det.
%
%   Text is the part of a rule file for the layer Number, above the first.

corpus_layer(Key, Number, Parts0, Rules, Text) :-
    key_corpus(Key, Corpus),
    all_parts(Corpus, Parts0, Rules, Parts),
    layer_text(Number, Parts, Text).

%!  corpus_decisions(+Key, +Parts, +Rules, +Sentences:list(pair), -Decisions) is det.
%
%   Decisions are the model's for Sentences of the corpus, as tag_text/3
%   gives them. The decoder is not shown the gold tags.

corpus_decisions(Key, Parts0, Rules, Sentences, Decisions) :-
    shrink_stacks,
    key_corpus(Key, Corpus),
    corpus_text(Corpus, Text),
    all_parts(Corpus, Parts0, Rules, Parts),
    parts_model(Parts, Model),
    model_module(Model, Module),
    setup_call_cleanup(
        layer_tagger(Model, Tagger),
        flat_decisions(Model, Tagger, Text, Sentences, Decisions),
        ( release_layer(Model, Tagger), release_module(Module) )).

%   A search leaves the stacks large, and any growth would copy them whole.

shrink_stacks :-
    garbage_collect,
    trim_stacks.

%!  all_parts(+Corpus, +Parts0:list, +Rules:list, -Parts:list) is det.
%
%   Parts adds to Parts0 the numbered Rules and the corpus's helpers.

all_parts(Corpus, Parts, Numbered, [rules(Rules), helpers(Helpers)|Parts]) :-
    corpus_helpers(Corpus, Helpers),
    maplist(rule(Corpus), Numbered, Rules).

rule(Corpus, rule(Head, Confidence, Weight, Numbered, Right, Covered, Examples),
     rule(0, Head, Confidence, Weight, T^Body, [Comment])) :-
    maplist(condition(Corpus), Numbered, Conditions),
    (   corpus_views(Corpus, [view(first(_), _, _)|_])
    ->  fragment_body(Conditions, T, Body)
    ;   conditions_body(Conditions, T, Body)
    ),
    maplist(quoted, Examples, Quoted),
    atomic_list_concat(Quoted, ', ', Shown),
    format(string(Comment), "% ~d of ~d in training: ~w", [Right, Covered, Shown]).

quoted(Example, Quoted) :-
    atom_string(Example, String),
    format(atom(Quoted), "~q", [String]).

condition(Corpus, [View, Negated|Numbers], Condition) :-
    corpus_views(Corpus, Views),
    corpus_facts(Corpus, Facts),
    nth0(View, Views, view(Slot, _, _)),
    findall(Fact, ( member(Number, Numbers), arg(Number, Facts, Fact) ), Tests),
    (   Tests = [Test]
    ->  true
    ;   Tests = [First|_],
        functor(First, Name, _),
        maplist(arg(1), Tests, Unsorted),
        sort(Unsorted, Values),
        Test = any(Name, Values)
    ),
    (   Negated =:= 0
    ->  Condition = at(Slot, Test)
    ;   Condition = not(at(Slot, Test))
    ).
