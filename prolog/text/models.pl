:- module(models,
          [ open_model/4,               % +Key, +File, +Text, -Summary
            close_model/2,              % +Key, -Reply
            key_model/3,                % +Key, -Model, -Tagger
            layer_tagger/2,             % +Model, -Tagger
            release_layer/2,            % +Model, +Tagger
            tag_text/3,                 % +Key, +Packed, -Decisions
            tag_column/3,               % +Key, +Packed, -Decisions
            tag_text/4,                 % +Key, +Packed, +Words, -Decisions
            model_decisions/5,          % +Model, +Tagger, +Text, +Sentences, -Decisions
            flat_decisions/5            % +Model, +Tagger, +Text, +Sentences, -Decisions
          ]).
:- autoload(constraints, [check_constraints/1, constraint_facts/2]).
:- autoload(fragment_tagger,
            [ fragment_decisions/6, fragment_facts/2, fragment_tagger/2, fragment_tags/2,
              release_fragment_tagger/1
            ]).
:- autoload(obeying, [obeying_decisions/7]).
:- use_module(rule_file,
              [ model_classes/2, model_layers/2, model_module/2, model_rules/2, model_settings/2,
                model_tags/2, read_model/3
              ]).
:- use_module(rule_set, [rule_set_facts/2]).
:- use_module(safety, [is_constrained/1, release_module/1]).
:- use_module(tagger,
              [ model_tagger/2, release_tagger/1, tagger_rules/2, tags_only/2, text_decisions/4 ]).
:- use_module(text, [text_sentences/2, unpack_text/2]).
:- set_prolog_flag(optimise, true).

/** <module> The models that Python has open

Each layer of each lives in a global variable of the engine's thread, named
by its key, so that using it copies nothing. The code for fragments and
for constraints is loaded when a model first needs it.
*/

%!  open_model(+Key:atom, +File, +Text, -Summary:dict) is det.
%
%   Read and compile the rule file Text. Summary is what Python needs to
%   prepare text for it: the lexicon, and a dict for each layer. The first
%   layer has the model's Key.

open_model(Key, File, Text, _{classes:Classes, layers:Summaries}) :-
    read_model(File, Text, Model),
    (   constrained(Model)
    ->  check_constraints(Model)
    ;   true
    ),
    model_classes(Model, Classes),
    model_layers(Model, Layers),
    open_layers([Model|Layers], Key, Summaries).

constrained(Model) :-
    model_module(Model, Module),
    is_constrained(Module).

key_above(Key, Above) :-
    atom_concat(Key, +, Above).

open_layers([], _, []).
open_layers([Model|Layers], Key, [Summary|Summaries]) :-
    layer_tagger(Model, Tagger),
    nb_setval(Key, Model-Tagger),
    model_settings(Model, Settings),
    model_rules(Model, Rules),
    length(Rules, Size),
    decided_tags(Model, Tags),
    (   of_fragments(Model)
    ->  fragment_facts(Model, Facts)
    ;   tagger_rules(Tagger, Set),
        rule_set_facts(Set, Facts)
    ),
    (   constrained(Model)
    ->  constraint_facts(Model, More),
        Constrained = true
    ;   More = [],
        Constrained = false
    ),
    Summary = _{key:Key, settings:Settings, tags:Tags, size:Size, facts:[Facts, More],
                constrained: @(Constrained)},
    key_above(Key, Above),
    open_layers(Layers, Above, Summaries).

of_fragments(Model) :-
    model_settings(Model, Settings),
    memberchk(examples-fragments, Settings).

%   The tags that decisions are numbered by.

decided_tags(Model, Tags) :-
    (   of_fragments(Model)
    ->  fragment_tags(Model, Tags)
    ;   model_tags(Model, Tags)
    ).

%!  layer_tagger(+Model, -Tagger) is det.
%!  release_layer(+Model, +Tagger) is det.
%
%   As model_tagger/2 and release_tagger/1, for any kind of model.

layer_tagger(Model, Tagger) :-
    (   of_fragments(Model)
    ->  fragment_tagger(Model, Tagger)
    ;   model_tagger(Model, Tagger)
    ).

release_layer(Model, Tagger) :-
    (   of_fragments(Model)
    ->  release_fragment_tagger(Tagger)
    ;   release_tagger(Tagger)
    ).

%!  close_model(+Key, -Reply) is det.

close_model(Key, closed) :-
    key_model(Key, Model, _),
    close_layers(Key),
    model_module(Model, Module),
    release_module(Module).

close_layers(Key) :-
    (   nb_current(Key, Model-Tagger)
    ->  nb_delete(Key),
        release_layer(Model, Tagger),
        key_above(Key, Above),
        close_layers(Above)
    ;   true
    ).

%!  key_model(+Key, -Model, -Tagger) is det.

key_model(Key, Model, Tagger) :-
    nb_getval(Key, Model-Tagger).

%!  tag_text(+Key, +Packed, -Decisions:list(integer)) is det.
%!  tag_text(+Key, +Packed, +Words, -Decisions:list(integer)) is det.
%
%   Decisions has a token's index, its tag and its margin, one after the
%   other, for each token of Packed whose tag is not `outside`. Indexes
%   count tokens from 0, without the empty places.
%
%   Above the first layer a token stands for several words. Words is
%   `words(Packed, Firsts, Lasts)`: their text, and for each place the
%   first and last of them. Constraints are tested there.

tag_text(Key, Packed, Decisions) :-
    key_model(Key, Model, Tagger),
    tag_words(Model, Tagger, Packed, own, Decisions).

tag_text(Key, Packed, words(PackedWords, FirstList, LastList), Decisions) :-
    unpack_text(PackedWords, Words),
    Firsts =.. [firsts|FirstList],
    Lasts =.. [lasts|LastList],
    key_model(Key, Model, Tagger),
    tag_words(Model, Tagger, Packed, words(Words, Firsts, Lasts), Decisions).

%!  tag_column(+Key, +Packed, -Decisions:list(integer)) is det.
%
%   As tag_text/3, for a caller that has no use for margins.

tag_column(Key, Packed, Decisions) :-
    key_model(Key, Model, Tagger0),
    tags_only(Tagger0, Tagger),
    tag_words(Model, Tagger, Packed, own, Decisions).

tag_words(Model, Tagger, Packed, Words, Flat) :-
    unpack_text(Packed, Text),
    text_sentences(Text, Sentences),
    decisions(Model, Tagger, Text, Words, Sentences, Decisions),
    flattened(Model, Decisions, Flat).

%!  model_decisions(+Model, +Tagger, +Text, +Sentences, -Decisions) is det.
%
%   As text_decisions/4, for any kind of model, and obeying its constraints.

model_decisions(Model, Tagger, Text, Sentences, Decisions) :-
    decisions(Model, Tagger, Text, own, Sentences, Decisions).

decisions(Model, Tagger, Text, Words, Sentences, Decisions) :-
    (   of_fragments(Model)
    ->  fragment_decisions(Model, Tagger, Text, Words, Sentences, Decisions)
    ;   text_decisions(Tagger, Text, Sentences, Free),
        (   constrained(Model)
        ->  obeying_decisions(Model, Tagger, Text, Words, Sentences, Free, Decisions)
        ;   Decisions = Free
        )
    ).

%!  flat_decisions(+Model, +Tagger, +Text, +Sentences, -Decisions) is det.
%
%   As tag_text/3, for some Sentences of Text.

flat_decisions(Model, Tagger, Text, Sentences, Flat) :-
    model_decisions(Model, Tagger, Text, Sentences, Decisions),
    flattened(Model, Decisions, Flat).

flattened(Model, Decisions, Flat) :-
    decided_tags(Model, Tags),
    (   Tags = [outside|_]
    ->  Outside = 1
    ;   Outside = 0
    ),
    sentences(Decisions, 0, Outside, Flat).

sentences([], _, _, []).
sentences([Sentence|Sentences], Index, Outside, Flat) :-
    tokens(Sentence, Sentences, Index, Outside, Flat).

tokens([], Sentences, Index, Outside, Flat) :-
    sentences(Sentences, Index, Outside, Flat).
tokens([d(Tag, Margin, _)|Decisions], Sentences, Index, Outside, Flat) :-
    (   Tag == Outside
    ->  Flat = Rest
    ;   Flat = [Index, Tag, Margin|Rest]
    ),
    Next is Index + 1,
    tokens(Decisions, Sentences, Next, Outside, Rest).
