:- module(loaded_facts,
          [ add_facts/3,                % +Stream, +Name, -Sentences
            forget_facts/0,
            spelling/2,                 % ?Token, ?Spelling
            token_sentence/2,           % +Token, -Sentence
            loaded_text/3               % +Tokens, -Text, -Shift
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../source', [read_data/3]).
:- use_module('../text', [loaded_sentences/1, reach/1, unpack_text/2]).

/** <module> Facts files in the toplevel

A facts file is read as data into module `user`. A lexeme's name is its
tokens' spelling, or `Spelling/N` where one spelling has several lexemes.
*/

%!  add_facts(+Stream, +Name, -Sentences:list(pair)) is det.
%
%   Add the facts on Stream, which errors call Name. Its Sentences are
%   numbered on from the tokens that are already there.

add_facts(In, Name, Sentences) :-
    (   aggregate_all(max(T), user:token(T, _), Shift)
    ->  true
    ;   Shift = 0
    ),
    read_facts(In, Name, Facts),
    trie_new(Names),
    forall(member(lexeme(Lexeme, Own), Facts),
           ( add_lexeme(Lexeme, Own, New),
             trie_update(Names, Lexeme, New)
           )),
    forall(member(Fact, Facts), add_fact(Fact, Shift, Names)),
    loaded_sentences(All),
    findall(First-Last, ( member(First-Last, All), First > Shift ), Sentences).

read_facts(In, Name, Facts) :-
    read_data(In, Term, [term_position(Position)]),
    (   Term == end_of_file
    ->  Facts = []
    ;   ground(Term),
        is_fact(Term)
    ->  Facts = [Term|More],
        read_facts(In, Name, More)
    ;   stream_position_data(line_count, Position, Line),
        throw(error(not_a_fact, file(Name, Line, -1, _)))
    ).

is_fact(token(T, _)) :- integer(T).
is_fact(gold(T, _)) :- integer(T).
is_fact(lexeme(_, Facts)) :- is_list(Facts).
is_fact((:- encoding(utf8))).

add_lexeme(Lexeme, Facts, New) :-
    lexeme_spelling(Lexeme, Spelling),
    once(( (   New = Lexeme
           ;   between(2, inf, Number),
               New = Spelling/Number
           ),
           (   user:lexeme(New, Known)
           ->  Known == Facts
           ;   assertz(user:lexeme(New, Facts))
           )
         )).

add_fact(Fact, Shift, Names) :-
    (   Fact = token(T0, Lexeme)
    ->  T is T0 + Shift,
        (   trie_lookup(Names, Lexeme, New)
        ->  assertz(user:token(T, New))
        ;   throw(error(existence_error(lexeme, Lexeme), _))
        )
    ;   Fact = gold(T0, Tag)
    ->  T is T0 + Shift,
        assertz(user:gold(T, Tag))
    ;   true
    ).

%!  forget_facts is det.

forget_facts :-
    retractall(user:token(_, _)),
    retractall(user:lexeme(_, _)),
    retractall(user:gold(_, _)).

%!  spelling(?Token, ?Spelling) is nondet.
%
%   Token is written exactly so in its corpus.

spelling(T, Spelling) :-
    user:token(T, Lexeme),
    lexeme_spelling(Lexeme, Spelling).

lexeme_spelling(Lexeme, Spelling) :-
    (   Lexeme = Own/_
    ->  Spelling = Own
    ;   Spelling = Lexeme
    ).

%!  token_sentence(+Token, -Sentence:pair) is det.
%
%   @error existence_error if Token is not in the facts.

token_sentence(T, First-Last) :-
    (   integer(T),
        user:token(T, _)
    ->  furthest(T, -1, First),
        furthest(T, 1, Last)
    ;   throw(error(existence_error(token, T), _))
    ).

furthest(T, Step, End) :-
    U is T + Step,
    (   user:token(U, _)
    ->  furthest(U, Step, End)
    ;   End = T
    ).

%!  loaded_text(+Tokens:pair, -Text, -Shift) is det.
%
%   Text has the tokens First-Last as the tagger takes them. A token's
%   number in Text is less by Shift.

loaded_text(First-Last, Text, Shift) :-
    reach(Reach),
    Shift is First - Reach - 1,
    findall(Lexeme, ( between(First, Last, T), user:token(T, Lexeme) ), All),
    sort(All, Lexemes),
    maplist(user:lexeme, Lexemes, FactLists),
    findall(Fact, ( member(Own, FactLists), member(Fact, Own) ), Repeated),
    sort(Repeated, Facts),
    numbering(Facts, FactNumbers),
    numbering(Lexemes, LexemeNumbers),
    maplist(maplist(trie_lookup(FactNumbers)), FactLists, NumberLists),
    From is First - Reach,
    To is Last + Reach,
    findall(Number,
            ( between(From, To, T),
              (   between(First, Last, T),
                  user:token(T, Lexeme)
              ->  trie_lookup(LexemeNumbers, Lexeme, Number)
              ;   Number = 1
              )
            ),
            Places),
    unpack_text(text([place(empty)|Facts], [[1]|NumberLists], Places), Text).

%   Number 1 is the empty place's.

numbering(Items, Trie) :-
    trie_new(Trie),
    foldl(number_item(Trie), Items, 2, _).

number_item(Trie, Item, Number, Next) :-
    trie_insert(Trie, Item, Number),
    Next is Number + 1.

:- multifile prolog:error_message//1.

prolog:error_message(not_a_fact) -->
    [ 'a facts file holds only ground token/2, lexeme/2 and gold/2 facts' ].
