:- module(session,
          [ read_session/1,             % +Descriptor
            use_model/1,                % +File
            use_facts/1,                % +File
            reload/0,
            model/2,                    % -Model, -Tagger
            explainer/1,                % -Explainer
            has_python/0,
            example/1,                  % ?Example
            restore_tags/0,
            sentence/2,                 % +NumberOrText, -Sentence
            tagged/2                    % ?Token, ?Tag
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [last/2, member/2, nth0/3, nth1/3]).
:- use_module(library(process), [process_create/3, process_wait/2]).
:- use_module(library(readutil), [read_file_to_string/3]).
:- use_module('../background', [tag/2]).
:- use_module('../constraints', [check_constraints/1]).
:- use_module('../fragment_tagger', [fragment_tags/2]).
:- use_module('../fragments', [sentence_candidates/4]).
:- use_module('../models', [layer_tagger/2, model_decisions/5]).
:- use_module('../rule_file',
              [ model_file/2, model_module/2, model_rules/2, model_settings/2, model_tags/2,
                read_model/3
              ]).
:- use_module('../text', [is_token/1, loaded_sentences/1, text_sentences/2]).
:- use_module(firing, [is_weighted/1, of_fragments/1]).
:- use_module(loaded_facts, [add_facts/3, forget_facts/0, loaded_text/3, token_sentence/2]).
:- use_module(scene, [model_explainer/3]).

/** <module> What the toplevel has loaded

The model is read as data. Its rules are then asserted as learned/3 or
learned/4 in module `user`, beside the facts.
*/

:- dynamic
    python/2,                           % Program, Arguments that run rulechunk
    model_path/1,
    corpus_arguments/1,                 % What `rulechunk facts` made the facts from
    typed/2,                            % Text, Sentences
    decoded/2.                          % Token, Tag

%!  read_session(+Descriptor:integer) is det.
%
%   `rulechunk consult` leaves on Descriptor a term that describes the
%   session, and then the facts.

read_session(Descriptor) :-
    forall(member(Stream, [user_input, user_output, user_error]),
           set_stream(Stream, encoding(utf8))),
    atom_concat('/dev/fd/', Descriptor, Path),
    setup_call_cleanup(
        open(Path, read, In, [encoding(utf8)]),
        ( read_term(In, session(Name, File, Source, [Program|Arguments], Corpus), []),
          assertz(python(Program, Arguments)),
          assertz(corpus_arguments(Corpus)),
          install(Name, File, Source),
          more_facts(In, Name, _)
        ),
        close(In)).

%!  use_model(+File) is det.
%!  use_facts(+File) is det.
%
%   Replace the model, or add to the facts.

use_model(File) :-
    read_file_to_string(File, Source, [encoding(utf8), bom(true)]),
    install(File, File, Source).

use_facts(File) :-
    setup_call_cleanup(
        open(File, read, In, [encoding(utf8)]),
        more_facts(In, File, _),
        close(In)).

%!  reload is det.
%
%   Read the rule file again, after an edit. With Python at hand the facts
%   are made again too, since the model's lexicon may have changed.

reload :-
    model(Model, _),
    model_file(Model, Name),
    model_path(File),
    read_file_to_string(File, Source, [encoding(utf8), bom(true)]),
    install(Name, File, Source),
    (   corpus_arguments(Corpus)
    ->  findall(Text, retract(typed(Text, _)), Texts),
        forget_facts,
        retractall(decoded(_, _)),
        forall(Corpus \== [], python_facts(Corpus, "", _)),
        forall(member(Text, Texts), sentences(Text, _))
    ;   true
    ).

%   Asking for a token makes the facts the current text, which they then
%   are again whenever decoding has been backtracked over.

install(Name, File, Source) :-
    ignore(is_token(0)),
    catch(( read_model(Name, Source, Model), check_constraints(Model) ),
          error(Formal, file(_, Line, _, _)),
          throw(error(Formal, file(Name, Line, -1, _)))),
    layer_tagger(Model, Tagger),
    nb_setval(rulechunk_model, Model-Tagger),
    nb_setval(rulechunk_toplevel_explainer, none),
    retractall(model_path(_)),
    assertz(model_path(File)),
    retractall(user:learned(_, _, _)),
    retractall(user:learned(_, _, _, _)),
    model_rules(Model, Rules),
    model_module(Model, Module),
    forall(member(rule(_, Head, Confidence, Weight, T^Body, _), Rules),
           (   Weight == none
           ->  assertz((user:learned(T, Head, Confidence) :- example(T), Module:Body))
           ;   assertz((user:learned(T, Head, Confidence, Weight) :- example(T), Module:Body))
           )),
    retractall(decoded(_, _)),
    restore_tags.

%!  example(?Example) is nondet.
%
%   What the rules are about: each token, or each candidate fragment.

example(Example) :-
    model(Model, _),
    (   \+ of_fragments(Model)
    ->  is_token(Example)
    ;   ground(Example)
    ->  true
    ;   model_module(Model, Module),
        model_settings(Model, Settings),
        memberchk(lengths-Lengths, Settings),
        loaded_sentences(Sentences),
        member(Sentence, Sentences),
        sentence_candidates(Module, Lengths, Sentence, Fragments),
        member(Example, Fragments)
    ).

%!  model(-Model, -Tagger) is det.
%!  explainer(-Explainer) is det.
%!  has_python is semidet.

has_python :-
    python(_, _).

explainer(Explainer) :-
    model(Model, Tagger),
    (   nb_getval(rulechunk_toplevel_explainer, none)
    ->  model_explainer(Model, Tagger, New),
        nb_setval(rulechunk_toplevel_explainer, New)
    ;   true
    ),
    nb_getval(rulechunk_toplevel_explainer, Explainer).

model(Model, Tagger) :-
    (   nb_current(rulechunk_model, Model-Tagger)
    ->  true
    ;   throw(error(toplevel_usage, _))
    ).

more_facts(In, Name, Sentences) :-
    add_facts(In, Name, Sentences),
    restore_tags.

%!  restore_tags is det.
%
%   The rules of a left-to-right model ask about tag/2, which decoding clears.
%   Between commands it holds every token's tag.

restore_tags :-
    retractall(tag(_, _)),
    (   nb_current(rulechunk_model, Model-_),
        \+ is_weighted(Model),
        \+ of_fragments(Model)
    ->  decode,
        forall(decoded(T, Tag), assertz(tag(T, Tag)))
    ;   true
    ).

decode :-
    loaded_sentences(Sentences),
    (   member(First-_, Sentences),
        \+ decoded(First, _)
    ->  last(Sentences, _-Last),
        decode(First-Last)
    ;   true
    ).

decode(Tokens) :-
    model(Model, Tagger),
    (   of_fragments(Model)
    ->  fragment_tags(Model, Tags)
    ;   model_tags(Model, Tags)
    ),
    loaded_text(Tokens, Text, Shift),
    text_sentences(Text, Sentences),
    findall(Decisions, model_decisions(Model, Tagger, Text, Sentences, Decisions), [BySentence]),
    maplist(remember(Tags, Shift), Sentences, BySentence).

remember(Tags, Shift, First-_, Decisions) :-
    forall(( nth0(Place, Decisions, d(Number, _, _)),
             T is Shift + First + Place,
             \+ decoded(T, _)
           ),
           ( nth1(Number, Tags, Tag),
             assertz(decoded(T, Tag))
           )).

%!  sentence(+Which, -Sentence:pair) is nondet.
%
%   Sentence is First-Last, the tokens of the sentence with the number
%   Which, counted from 1, or of each sentence in the text Which. A text
%   is added to the facts, and needs `rulechunk consult`.

sentence(Which, Sentence) :-
    sentences(Which, Sentences),
    member(Sentence, Sentences).

sentences(Which, Sentences) :-
    (   integer(Which)
    ->  loaded_sentences(All),
        (   Which > 0,
            nth1(Which, All, Sentence)
        ->  Sentences = [Sentence]
        ;   throw(error(existence_error(sentence, Which), _))
        )
    ;   text_to_string(Which, Text),
        (   typed(Text, Known)
        ->  Sentences = Known
        ;   python_facts(['--input-format=text', '--encoding=utf-8', -], Text, Sentences),
            assertz(typed(Text, Sentences))
        )
    ).

python_facts(Arguments, Input, Sentences) :-
    (   python(Program, Leading)
    ->  true
    ;   throw(error(needs_python, _))
    ),
    model_path(File),
    findall(Argument,
            ( member(List, [Leading, [facts, '--model', File], Arguments]),
              member(Argument, List)
            ),
            All),
    setup_call_cleanup(
        process_create(Program, All,
                       [ stdin(pipe(To, [encoding(utf8)])), stdout(pipe(From, [encoding(utf8)])),
                         process(Process)
                       ]),
        ( call_cleanup(write(To, Input), close(To, [force(true)])),
          more_facts(From, facts, Sentences)
        ),
        ( close(From),
          process_wait(Process, Status)
        )),
    (   Status == exit(0)
    ->  true
    ;   throw(error(process_error('rulechunk facts', Status), _))
    ).

decode_sentence(First-Last) :-
    (   decoded(First, _)
    ->  true
    ;   decode(First-Last)
    ).

%!  tagged(?Token, ?Tag) is nondet.
%
%   The model's decoder gives Token this Tag.

tagged(T, Tag) :-
    (   var(T)
    ->  decode
    ;   token_sentence(T, Sentence),
        decode_sentence(Sentence)
    ),
    decoded(T, Tag).

:- multifile prolog:error_message//1.

prolog:error_message(toplevel_usage) -->
    [ 'no model is loaded: call use_model(File), or start with', nl,
      '    swipl -g start toplevel.pl -- MODEL.pl FACTS.pl' ].
prolog:error_message(needs_python) -->
    [ 'raw text needs Python for its word facts: start with `rulechunk consult`, ',
      'or load the output of `rulechunk facts` with use_facts/1' ].
