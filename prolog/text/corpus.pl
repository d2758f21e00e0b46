:- module(corpus,
          [ open_corpus/4,              % +Key, +Packed, +Options, -Layout
            close_corpus/2,             % +Key, -Reply
            key_corpus/2,               % +Key, -Corpus
            corpus_class/1,             % +Class
            set_corpus_fields/3,        % +Fields, +Corpus0, -Corpus
            corpus_text/2,              % +Corpus, -Text
            corpus_helpers/2,           % +Corpus, -Helpers
            corpus_facts/2,             % +Corpus, -Facts
            corpus_lexemes/2,           % +Corpus, -Lexemes
            corpus_streams/2,           % +Corpus, -Streams
            corpus_views/2,             % +Corpus, -Views
            corpus_offers/2             % +Corpus, -Offers
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, nth0/3, nth1/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(record), [(record)/1, op(_, _, record)]).
:- use_module('../ilp/bitset', [positions_bitset/2]).
:- use_module(language, [follows_links/1, link/2, offered/3, slots/3]).
:- use_module(safety, [bounded/2, release_module/1, rule_module/1]).
:- use_module(text, [is_token/1, unpack_text/2, use_text/1]).
:- use_module(user_modes, [read_background/4, terminating_modes/3, token_goals/4]).
:- set_prolog_flag(optimise, true).

/** <module> A training corpus, as every learner sees it

All that a rule can say about a token is reduced to numbers, which Python
shares. A _stream_ is an array with a lexeme for each place:

  - `own`: the token's lexeme;
  - `link(Name)`: the lexeme of the token that Name/2 leads to;
  - `goals`: a lexeme whose facts are the user's tests that hold there;
  - `tags`: a lexeme whose one fact is the gold tag.

A _view_, `view(Slot, Stream, Shift)`, reads a stream at an offset. A
condition is a view and a fact. Offers has, for each fact, the set of
views (numbered from 0) in which the learner may use it.
*/

:- record corpus(text, facts, lexemes, streams, views, offers, helpers).

%!  set_corpus_fields(+Fields:list, +Corpus0, -Corpus) is det.
%!  corpus_text(+Corpus, -Text) is det.
%!  corpus_helpers(+Corpus, -Helpers:list) is det.
%!  corpus_facts(+Corpus, -Facts:array) is det.
%!  corpus_lexemes(+Corpus, -FactNumbers:array) is det.
%!  corpus_streams(+Corpus, -Streams:array) is det.
%!  corpus_views(+Corpus, -Views:list) is det.
%!  corpus_offers(+Corpus, -Offers:array) is det.

%!  open_corpus(+Key, +Packed, +Options, -Layout:dict) is det.
%
%   Keep the corpus Packed under Key. Options are learner(Name),
%   background(Sources), and for a learner that uses the tags to the left,
%   tags(Tags) and gold(Numbers), a tag for each place. Layout tells Python
%   what was added: facts, lexemes, streams after `own`, and the views.

open_corpus(Key, Packed, Options, Layout) :-
    unpack_text(Packed, Text),
    use_text(Text),
    Packed = text(OwnFacts, OwnLexemes, OwnPlaces),
    option(learner(Learner), Options),
    option(background(Sources), Options, []),
    length(OwnFacts, FactCount),
    length(OwnLexemes, LexemeCount),
    setup_call_cleanup(
        rule_module(Module),
        ( read_background(Sources, Module, Helpers, Declared),
          terminating_modes(Declared, Module, Modes),
          findall(Kind, stream_kind(OwnFacts, Modes, Options, Kind), Kinds),
          streams(Kinds, Text, Module, Modes, Options, FactCount-LexemeCount, Added)
        ),
        release_module(Module)),
    findall(Fs, member(stream(Fs, _, _), Added), FactLists),
    findall(Ls, member(stream(_, Ls, _), Added), LexemeLists),
    maplist(arg(3), Added, PlaceLists),
    append([OwnFacts|FactLists], Facts),
    append(LexemeLists, NewLexemes),
    append(OwnLexemes, NewLexemes, Lexemes),
    findall(view(Slot, Stream, Shift),
            ( nth1(Stream, [own|Kinds], Kind),
              slots(Learner, Kind, Slots),
              member(Slot, Slots),
              ( integer(Slot) -> Shift = Slot ; Shift = 0 )
            ),
            Views),
    offers(Facts, Learner, Views, Offers),
    maplist(array, [OwnPlaces|PlaceLists], Streams),
    maplist(array, [Facts, Lexemes, Streams, Offers], [FactArray, Numbers, StreamArray, Offered]),
    nb_setval(Key, corpus(Text, FactArray, Numbers, StreamArray, Views, Offered, Helpers)),
    length(Facts, Total),
    findall([Stream, Shift], member(view(_, Stream, Shift), Views), Reads),
    Layout = _{facts:Total, lexemes:NewLexemes, streams:PlaceLists, views:Reads}.

array(List, Array) :-
    compound_name_arguments(Array, array, List).

stream_kind(Facts, _, Options, link(Name)) :-
    option(learner(Learner), Options),
    follows_links(Learner),
    link(Name, Needed),
    memberchk(Needed, Facts).
stream_kind(_, Modes, _, link(Name)) :-
    member(link(Name), Modes).
stream_kind(_, Modes, _, goals) :-
    memberchk(test(_, _), Modes).
stream_kind(_, _, Options, tags) :-
    option(gold(_), Options).

%   stream(NewFacts, NewLexemes, Places), numbered after those there are.

streams([], _, _, _, _, _, []).
streams([Kind|Kinds], Text, Module, Modes, Options, Facts0-Lexemes0, [Stream|Streams]) :-
    stream(Kind, Text, Module, Modes, Options, Facts0-Lexemes0, Stream),
    Stream = stream(NewFacts, NewLexemes, _),
    length(NewFacts, MoreFacts),
    length(NewLexemes, MoreLexemes),
    Facts is Facts0 + MoreFacts,
    Lexemes is Lexemes0 + MoreLexemes,
    streams(Kinds, Text, Module, Modes, Options, Facts-Lexemes, Streams).

stream(link(Name), text(_, _, _, Own), Module, Modes, _, _, stream([], [], Places)) :-
    functor(Own, _, Size),
    (   memberchk(link(Name), Modes)
    ->  Step = only_link(Module, Name)
    ;   Step = Module:Name
    ),
    linked(1, Size, Step, Own, Places).
stream(goals, text(_, _, _, Own), Module, Modes, _, Facts0-Lexemes0,
       stream(Facts, Lexemes, Places)) :-
    findall(Tests,
            ( arg(T, Own, Lexeme),
              (   Lexeme == 1
              ->  Tests = []
              ;   bounded(1, token_goals(Modes, Module, T, Tests))
              )
            ),
            TestLists),
    numbered(TestLists, Lexemes0, Distinct, Numbers),
    maplist(number_of(Numbers), TestLists, Places),
    append(Distinct, All),
    numbered(All, Facts0, Facts, FactNumbers),
    maplist(maplist(number_of(FactNumbers)), Distinct, Lexemes).
stream(tags, _, _, _, Options, Facts0-Lexemes0, stream(Facts, Lexemes, Places)) :-
    option(tags(Tags), Options),
    option(gold(Gold), Options),
    findall(tag(Tag), member(Tag, Tags), Facts),
    findall([Fact], ( nth1(Number, Tags, _), Fact is Facts0 + Number ), Lexemes),
    maplist(tag_lexeme(Lexemes0), Gold, Places).

linked(T, Size, Step, Own, Places) :-
    (   T > Size
    ->  Places = []
    ;   (   call(Step, T, U),
            arg(U, Own, Found)
        ->  Lexeme = Found
        ;   Lexeme = 1
        ),
        Places = [Lexeme|More],
        Next is T + 1,
        linked(Next, Size, Step, Own, More)
    ).

%   A stream has one lexeme for each place, so a link must be a function.

only_link(Module, Name, T, U) :-
    is_token(T),
    bounded(1, findall(Other, call(Module:Name, T, Other), Others)),
    sort(Others, [U|More]),
    (   More == [],
        integer(U)
    ->  true
    ;   throw(error(not_a_function(Name), _))
    ).

tag_lexeme(Lexemes0, Tag, Lexeme) :-
    (   Tag =:= 0
    ->  Lexeme = 1
    ;   Lexeme is Lexemes0 + Tag
    ).

numbered(Items, Before, Distinct, Trie) :-
    sort(Items, Distinct),
    trie_new(Trie),
    foldl(insert(Trie), Distinct, Before, _).

insert(Trie, Item, Before, Number) :-
    Number is Before + 1,
    trie_insert(Trie, Item, Number).

number_of(Trie, Item, Number) :-
    trie_lookup(Trie, Item, Number).

%   Facts with the same name and length are offered alike.

offers(Facts, Learner, Views, Offers) :-
    trie_new(Known),
    maplist(fact_offers(Learner, Views, Known), Facts, Offers).

fact_offers(Learner, Views, Known, Fact, Offers) :-
    (   Fact = class(Class),
        corpus_class(Class)
    ->  Kind = corpus_class/0
    ;   Fact =.. [Name, Value],
        atom(Value)
    ->  atom_length(Value, Length),
        Kind = Name/Length
    ;   functor(Fact, Name, _),
        Kind = Name/0
    ),
    (   trie_lookup(Known, Kind, Offers)
    ->  true
    ;   findall(Number,
                ( nth0(Number, Views, view(Slot, _, _)),
                  offered(Learner, Slot, Kind),
                  % The built-in relations are there to reach the lexicon's classes.
                  \+ ( link(Slot, _), Kind \= class/_ )
                ),
                Numbers),
        positions_bitset(Numbers, Offers),
        trie_insert(Known, Kind, Offers)
    ).

%!  corpus_class(+Class) is semidet.
%
%   Class comes from counting the corpus's words, and not from a lexicon.

corpus_class(Class) :-
    (   Class == usually_lower_case
    ->  true
    ;   sub_atom(Class, 0, _, _, seen_as_)
    ).

%!  key_corpus(+Key, -Corpus) is det.
%!  close_corpus(+Key, -Reply) is det.

key_corpus(Key, Corpus) :-
    nb_getval(Key, Corpus).

close_corpus(Key, closed) :-
    nb_delete(Key).

:- multifile prolog:error_message//1.

prolog:error_message(not_a_function(Name)) -->
    [ 'with the mode ~q(+token, -token), ~q/2 must give at most one token for each token'-
      [Name, Name] ].
