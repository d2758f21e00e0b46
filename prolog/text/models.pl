:- module(models,
          [ open_model/4,               % +Key, +File, +Text, -Summary
            close_model/2,              % +Key, -Reply
            key_model/3,                % +Key, -Model, -Tagger
            tag_text/3,                 % +Key, +Packed, -Decisions
            flat_decisions/5            % +Model, +Tagger, +Text, +Sentences, -Decisions
          ]).
:- use_module(rule_file,
              [ model_classes/2, model_module/2, model_rules/2, model_settings/2, model_tags/2,
                read_model/3
              ]).
:- use_module(safety, [release_module/1]).
:- use_module(tagger, [model_tagger/2, release_tagger/1, tagger_facts/2, text_decisions/4]).
:- use_module(text, [text_sentences/2, unpack_text/2]).
:- set_prolog_flag(optimise, true).

/** <module> The models that Python has open

Each lives in a global variable of the engine's thread, named by its key,
so that using it copies nothing.
*/

%!  open_model(+Key:atom, +File, +Text, -Summary:dict) is det.
%
%   Read and compile the rule file Text. Summary is what Python needs to
%   prepare text for it.

open_model(Key, File, Text, Summary) :-
    read_model(File, Text, Model),
    model_tagger(Model, Tagger),
    nb_setval(Key, Model-Tagger),
    model_settings(Model, Settings),
    model_classes(Model, Classes),
    model_tags(Model, Tags),
    model_rules(Model, Rules),
    length(Rules, Size),
    tagger_facts(Tagger, Facts),
    Summary = _{settings:Settings, classes:Classes, tags:Tags, facts:Facts, size:Size}.

%!  close_model(+Key, -Reply) is det.

close_model(Key, closed) :-
    key_model(Key, Model, Tagger),
    nb_delete(Key),
    model_module(Model, Module),
    release_module(Module),
    release_tagger(Tagger).

%!  key_model(+Key, -Model, -Tagger) is det.

key_model(Key, Model, Tagger) :-
    nb_getval(Key, Model-Tagger).

%!  tag_text(+Key, +Packed, -Decisions:list(integer)) is det.
%
%   Decisions has a token's index, its tag and its margin, one after the
%   other, for each token of Packed whose tag is not `outside`. Indexes
%   count tokens from 0, without the empty places.

tag_text(Key, Packed, Decisions) :-
    key_model(Key, Model, Tagger),
    unpack_text(Packed, Text),
    text_sentences(Text, Sentences),
    flat_decisions(Model, Tagger, Text, Sentences, Decisions).

%!  flat_decisions(+Model, +Tagger, +Text, +Sentences, -Decisions) is det.
%
%   As tag_text/3, for some Sentences of Text.

flat_decisions(Model, Tagger, Text, Sentences, Decisions) :-
    model_tags(Model, Tags),
    (   Tags = [outside|_]
    ->  Outside = 1
    ;   Outside = 0
    ),
    text_decisions(Tagger, Text, Sentences, BySentence),
    sentences(BySentence, 0, Outside, Decisions).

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
