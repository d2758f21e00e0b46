:- module(text,
          [ unpack_text/2,              % +Packed, -Text
            use_text/1,                 % +Text
            text_sentences/2,           % +Text, -Sentences
            loaded_sentences/1,         % -Sentences
            is_token/1,                 % ?Token
            token_facts/2,              % ?Token, -Facts
            token_fact/2,               % ?Token, ?Fact
            reach/1                     % -Places
          ]).
:- set_prolog_flag(optimise, true).

/** <module> The current text

A token is an integer, its place on a line. Empty places lie around each
sentence. Tokens of which the same facts hold share a _lexeme_. A facts
file states them in module `user`:

    token(7, 'Friday').
    lexeme('Friday', [form('Friday'), word(friday), class(weekday)]).

Python sends the same in bulk, as `text(Facts, Lexemes, Places)`: the
distinct facts, each lexeme's fact numbers, and each place's lexeme
number. Lexeme 1 is the empty place's. unpack_text/2 makes arrays of it:

    text(Facts, LexemeNumbers, LexemeFacts, Places)
*/

:- multifile user:token/2, user:lexeme/2, user:gold/2.
:- dynamic user:token/2, user:lexeme/2, user:gold/2.

%!  reach(-Places:integer) is det.
%
%   The number of empty places between sentences, and so the furthest
%   offset that cannot land in another sentence.

reach(3).

%!  unpack_text(+Packed, -Text) is det.

unpack_text(text(FactList, NumberLists, PlaceList), text(Facts, Numbers, Lexemes, Places)) :-
    Facts =.. [facts|FactList],
    Numbers =.. [numbers|NumberLists],
    Places =.. [places|PlaceList],
    lexemes(NumberLists, Facts, LexemeList),
    Lexemes =.. [lexemes|LexemeList].

lexemes([], _, []).
lexemes([Numbers|More], Facts, [Lexeme|Lexemes]) :-
    items(Numbers, Facts, Lexeme),
    lexemes(More, Facts, Lexemes).

items([], _, []).
items([N|Ns], Array, [Item|Items]) :-
    arg(N, Array, Item),
    items(Ns, Array, Items).

%!  use_text(+Text) is det.
%
%   In this thread and until backtracking, Text hides any facts file.

use_text(Text) :-
    % Backtracking restores the value before, so there must be one.
    b_getval(rulechunk_text, _),
    b_setval(rulechunk_text, Text).

:- multifile user:exception/3.

user:exception(undefined_global_variable, rulechunk_text, retry) :-
    nb_setval(rulechunk_text, facts_file).

%!  text_sentences(+Text, -Sentences:list(pair)) is det.
%!  loaded_sentences(-Sentences:list(pair)) is det.
%
%   Sentences has First-Last, its tokens, for each sentence of Text or
%   of the facts file.

text_sentences(text(_, _, _, Places), Sentences) :-
    Places =.. [_|Lexemes],
    gap(Lexemes, 1, Sentences).

gap([], _, []).
gap([Lexeme|Lexemes], T, Sentences) :-
    U is T + 1,
    (   Lexeme == 1
    ->  gap(Lexemes, U, Sentences)
    ;   Sentences = [T-Last|More],
        sentence(Lexemes, T, Last, More)
    ).

sentence([Lexeme|Lexemes], T, Last, More) :-
    U is T + 1,
    (   Lexeme == 1
    ->  Last = T,
        V is U + 1,
        gap(Lexemes, V, More)
    ;   sentence(Lexemes, U, Last, More)
    ).

loaded_sentences(Sentences) :-
    findall(First-Last,
            ( user:token(First, _),
              Before is First - 1,
              \+ user:token(Before, _),
              last_token(First, Last)
            ),
            Sentences).

last_token(T, Last) :-
    U is T + 1,
    (   user:token(U, _)
    ->  last_token(U, Last)
    ;   Last = T
    ).

%!  is_token(?Token) is nondet.
%!  token_facts(?Token, -Facts:list) is nondet.
%!  token_fact(?Token, ?Fact) is nondet.
%
%   Token is in the current text, and Facts are true of it.

is_token(T) :-
    token_facts(T, _).

token_facts(T, Facts) :-
    b_getval(rulechunk_text, Text),
    (   Text = text(_, _, Lexemes, Places)
    ->  arg(T, Places, Lexeme),
        Lexeme \== 1,
        arg(Lexeme, Lexemes, Facts)
    ;   user:token(T, Lexeme),
        user:lexeme(Lexeme, Facts)
    ).

token_fact(T, Fact) :-
    token_facts(T, Facts),
    (   ground(Fact)
    ->  memberchk(Fact, Facts)
    ;   element(Facts, Fact)
    ).

element([X|Xs], Y) :-
    (   Y = X
    ;   element(Xs, Y)
    ).
