:- module(toplevel_workbench,
          [ start/0,
            examples/0,
            use_model/1,                % +File
            use_facts/1,                % +File
            reload/0,
            sentence/2,                 % +NumberOrText, -Sentence
            tag/1,                      % +NumberOrText
            tagged/2,                   % ?Token, ?Tag
            rules/1,                    % +Tag
            rules/2,                    % +Tag, +Count
            rule_at/1,                  % +Line
            covers/1,                   % +Line
            covers/2,                   % ?Line, ?Token
            why/1,                      % +Token
            why/2,                      % +NumberOrText, +Spelling
            why_not/2                   % +Tokens, ?Label
          ]).
:- reexport(background).
:- reexport(workbench/loaded_facts, [spelling/2]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, last/2, member/2, nth0/3, nth1/3]).
:- use_module(library(process), [process_create/3, process_wait/2]).
:- use_module(library(readutil), [read_file_to_string/3]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module(rule_file,
              [ model_file/2, model_module/2, model_rules/2, model_settings/2, model_tags/2,
                read_model/3
              ]).
:- use_module(safety, [bounded/2]).
:- use_module(tagger, [model_tagger/2, text_decisions/4]).
:- use_module(text, [is_token/1, loaded_sentences/1, text_sentences/2]).
:- use_module(workbench/explanation,
              [model_explainer/3, sentence_scene/5, span_explanation/4, token_explanation/3]).
:- use_module(workbench/explanation_text, [print_span/2, print_token/2]).
:- use_module(workbench/firing, [is_weighted/1]).
:- use_module(workbench/loaded_facts,
              [add_facts/3, forget_facts/0, loaded_text/3, token_sentence/2]).
:- use_module(workbench/rule_list, [print_rules/3, selected_rules/3]).

/** <module> A model and its facts at the Prolog prompt

    $ swipl -g start prolog/text/toplevel.pl -- MODEL.pl FACTS.pl

docs/prolog.md lists the queries. The model is read as data. Its rules
are then asserted as learned/3 or learned/4 in module `user`.
*/

:- dynamic
    python/2,                           % Program, Arguments that run rulechunk
    model_path/1,
    corpus_arguments/1,                 % What `rulechunk facts` made the facts from
    typed/2,                            % Text, Sentences
    decoded/2.                          % Token, Tag

%!  start is det.
%
%   Load the model and the facts files that the command line names.

start :-
    current_prolog_flag(os_argv, Arguments),
    (   append(_, [--, Model|Facts], Arguments)
    ->  use_model(Model),
        forall(member(File, Facts), use_facts(File)),
        examples
    ;   throw(error(toplevel_usage, _))
    ).

%   `rulechunk consult` starts here. It leaves on an open descriptor a term
%   that describes the session, and then the facts.

:- public resume/1.

resume(Descriptor) :-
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
        close(In)),
    examples.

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
    catch(read_model(Name, Source, Model),
          error(Formal, file(_, Line, _, _)),
          throw(error(Formal, file(Name, Line, -1, _)))),
    model_tagger(Model, Tagger),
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
           ->  assertz((user:learned(T, Head, Confidence) :- is_token(T), Module:Body))
           ;   assertz((user:learned(T, Head, Confidence, Weight) :- is_token(T), Module:Body))
           )),
    retractall(decoded(_, _)),
    restore_tags.

model(Model, Tagger) :-
    (   nb_current(rulechunk_model, Model-Tagger)
    ->  true
    ;   throw(error(toplevel_usage, _))
    ).

more_facts(In, Name, Sentences) :-
    add_facts(In, Name, Sentences),
    restore_tags.

%   The rules of a left-to-right model ask about tag/2, which decoding clears.
%   Between commands it holds every token's tag.

restore_tags :-
    retractall(tag(_, _)),
    (   nb_current(rulechunk_model, Model-_),
        \+ is_weighted(Model)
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
    model_tags(Model, Tags),
    loaded_text(Tokens, Text, Shift),
    text_sentences(Text, Sentences),
    findall(Decisions, text_decisions(Tagger, Text, Sentences, Decisions), [BySentence]),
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

%!  tag(+Which) is det.
%
%   Print each token of sentence/2 with its number and its tag, and its
%   gold tag where that differs.

tag(Which) :-
    forall(sentence(Which, First-Last),
           ( decode_sentence(First-Last),
             forall(between(First, Last, T), print_tag(T))
           )).

decode_sentence(First-Last) :-
    (   decoded(First, _)
    ->  true
    ;   decode(First-Last)
    ).

print_tag(T) :-
    spelling(T, Spelling),
    decoded(T, Tag),
    format("~t~d~7|  ~w ~t~26|~q", [T, Spelling, Tag]),
    forall(( user:gold(T, Gold), Gold \== Tag ), format(" ~t~46|gold: ~q", [Gold])),
    nl.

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

%!  rules(+Tag) is det.
%!  rules(+Tag, +Count) is det.
%!  rule_at(+Line) is det.
%
%   Print the rules for a tag or a label, the Count most important of
%   them, or the rule that starts on Line.

rules(Tag) :-
    list([tag(Tag)]).

rules(Tag, Count) :-
    list([tag(Tag), top(Count)]).

rule_at(Line) :-
    line_rule(Line, _, _),
    list([lines([Line])]).

list(Options) :-
    model(Model, _),
    selected_rules(Model, Options, Rules),
    print_rules(Model, prolog, Rules).

line_rule(Line, Module, Lambda) :-
    model(Model, _),
    model_module(Model, Module),
    model_rules(Model, Rules),
    Rule = rule(Line, _, _, _, Shared, _),
    (   var(Line)
    ->  member(Rule, Rules)
    ;   memberchk(Rule, Rules)
    ->  true
    ;   throw(error(no_rule_at(Line), _))
    ),
    copy_term(Shared, Lambda).

%!  covers(?Line, ?Token) is nondet.
%!  covers(+Line) is det.
%
%   The rule that starts on Line fires at Token. covers/1 prints the
%   first twenty such tokens in context, and counts them all.

covers(Line, T) :-
    line_rule(Line, Module, T^Body),
    is_token(T),
    bounded(1, Module:Body).

covers(Line) :-
    rule_at(Line),
    findall(T, covers(Line, T), Tokens),
    forall(limit(20, member(T, Tokens)), print_context(T)),
    length(Tokens, Count),
    format("Tokens covered: ~D~n", [Count]).

print_context(T) :-
    token_sentence(T, First-Last),
    From is max(First, T - 3),
    To is min(Last, T + 3),
    format("~t~d~7| ", [T]),
    forall(( between(From, To, U), spelling(U, Spelling) ),
           (   U =:= T
           ->  format(" [~w]", [Spelling])
           ;   format(" ~w", [Spelling])
           )),
    forall(user:gold(T, Gold), format(" ~t~60|gold: ~q", [Gold])),
    nl.

%!  why(+Token) is det.
%!  why(+Which, +Spelling) is det.
%
%   Print why Token got its tag, or each token of sentence/2 that has
%   this Spelling.

why(T) :-
    explaining(T, Scene, Start, View,
               ( Place is T - Start,
                 token_explanation(Scene, Place, Explanation),
                 print_token(View, Explanation)
               )).

why(Which, Word) :-
    atom_string(Spelling, Word),
    findall(T, ( sentence(Which, First-Last), between(First, Last, T), spelling(T, Spelling) ),
            Tokens),
    (   Tokens == []
    ->  throw(error(existence_error(token, Word), _))
    ;   forall(member(T, Tokens), why(T))
    ).

%!  why_not(+Tokens, ?Label) is det.
%
%   Print why Tokens, which is First-Last or one token, is not a span with
%   Label. The label `outside` asks why they are in a span at all.

why_not(Tokens, Label) :-
    (   Tokens = First-Last
    ->  true
    ;   First-Last = Tokens-Tokens
    ),
    token_sentence(First, _-End),
    must_be(between(First, End), Last),
    explaining(First, Scene, Start, View,
               ( From is First - Start,
                 To is Last - Start,
                 span_explanation(Scene, From-To, Label, Explanation),
                 print_span(View, Explanation)
               )).

explaining(T, Scene, First, view(File, Spellings, 5), Goal) :-
    model(Model, Tagger),
    model_file(Model, File),
    (   nb_getval(rulechunk_toplevel_explainer, none)
    ->  model_explainer(Model, Tagger, New),
        nb_setval(rulechunk_toplevel_explainer, New)
    ;   true
    ),
    nb_getval(rulechunk_toplevel_explainer, Explainer),
    token_sentence(T, First-Last),
    findall(Spelling, ( between(First, Last, U), spelling(U, Spelling) ), Spellings),
    loaded_text(First-Last, Text, _),
    text_sentences(Text, [Sentence]),
    call_cleanup(
        \+ \+ ( sentence_scene(Explainer, Text, Sentence, Spellings, Scene), Goal ),
        restore_tags).

%!  examples is det.
%
%   Print queries that work on what is loaded.

examples :-
    model(Model, _),
    model_file(Model, File),
    model_rules(Model, Rules),
    length(Rules, Size),
    loaded_sentences(Sentences),
    length(Sentences, Count),
    format("~w: ~D rules, with the facts of ~D sentence(s). Try:~n~n", [File, Size, Count]),
    forall(example(Model, Sentences, Format-Arguments, Purpose),
           format("?- ~@. ~t~58|% ~w~n", [format(Format, Arguments), Purpose])),
    nl.

example(Model, Sentences, Query, Purpose) :-
    (   python(_, _),
        model_settings(Model, Settings),
        forall(( memberchk(columns-Columns, Settings), member(Column, Columns) ),
               ( memberchk(predictable_columns-Supplied, Settings), memberchk(Column, Supplied) )),
        member(Query-Purpose,
               [ "tag(\"We may leave next Friday.\")"-[]-'tag your own text',
                 "why(\"We may leave next Friday.\", \"Friday\")"-[]-'ask about a word of it'
               ])
    ;   once(showpiece(Sentences, Number, T, Tag)),
        fact_example(Model, Number, T, Tag, Query, Purpose)
    ;   Sentences == [],
        selected_rules(Model, [top(1)], [Rule]),
        arg(2, Rule, Head),
        Query-Purpose = "rules(~q, 5)"-[Head]-'the best rules for a tag'
    ;   member(Query-Purpose,
               [ "reload"-[]-'read the rule file again after an edit',
                 "halt"-[]-'leave; examples/0 prints this again'
               ])
    ).

%   A token in a span makes the best example.

showpiece(Sentences, Number, T, Tag) :-
    member(Wanted, [span, any]),
    limit(50, nth1(Number, Sentences, First-Last)),
    between(First, Last, T),
    tagged(T, Tag),
    \+ ( Wanted == span, Tag == outside ).

fact_example(Model, Number, T, Tag, Query, Purpose) :-
    (   is_weighted(Model)
    ->  Rest = ', Weight'
    ;   Rest = ''
    ),
    selected_rules(Model, [tag(Tag), top(inf)], Rules),
    (   member(rule(Line, _, _, _, _, _), Rules),
        covers(Line, T)
    ->  Covers = ["covers(~d)"-[Line]-'the tokens that the rule on this line covers']
    ;   Covers = []
    ),
    (   member(Query-Purpose,
               [ "tag(~d)"-[Number]-'tag a sentence of the facts',
                 "rules(~q, 5)"-[Tag]-'the best rules for a tag',
                 "why(~d)"-[T]-'why a token got its tag'
               | Covers
               ])
    ;   Covers \== [],
        Query = "once(learned(~d, Tag, Confidence~w))"-[T, Rest],
        Purpose = 'the rules are ordinary clauses'
    ;   Query = "findall(Class, class(~d, Class), Classes)"-[T],
        Purpose = 'and so is the background knowledge'
    ).

:- multifile prolog:error_message//1.

prolog:error_message(toplevel_usage) -->
    [ 'no model is loaded: call use_model(File), or start with', nl,
      '    swipl -g start toplevel.pl -- MODEL.pl FACTS.pl' ].
prolog:error_message(needs_python) -->
    [ 'raw text needs Python for its word facts: start with `rulechunk consult`, ',
      'or load the output of `rulechunk facts` with use_facts/1' ].
prolog:error_message(no_rule_at(Line)) -->
    [ 'no rule starts on line ~q'-[Line] ].
