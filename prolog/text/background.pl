:- module(background,
          [ form/2,                     % ?Token, ?Form
            word/2,                     % ?Token, ?Word
            shape/2,                    % ?Token, ?Shape
            letterless/2,               % ?Token, ?Rest
            symbols/2,                  % ?Token, ?Rest
            flag/2,                     % ?Token, ?Flag
            prefix/2,                   % ?Token, ?Prefix
            suffix/2,                   % ?Token, ?Suffix
            class/2,                    % ?Token, ?Class
            pos/2,                      % ?Token, ?Tag
            pos_group/2,                % ?Token, ?Group
            chunk/2,                    % ?Token, ?Tag
            column/2,                   % ?Token, ?NameAndValue
            tag/2,                      % ?Token, ?Tag
            next/2,                     % ?Token, ?Next
            prev/2,                     % ?Token, ?Previous
            begins_sentence/1,          % ?Token
            ends_sentence/1,            % ?Token
            ahead/2,                    % ?Token, ?Other
            behind/2,                   % ?Token, ?Other
            follows/2,                  % ?Token, ?Previous
            precedes/2,                 % ?Token, ?Next
            fragment_span/3,            % ?Fragment, ?First, ?Last
            contains_token/2,           % ?Fragment, ?Token
            length_less_than/2          % ?Fragment, +Limit
          ]).
:- use_module(text, [token_fact/2, is_token/1, token_facts/2]).
:- set_prolog_flag(optimise, true).

/** <module> What a rule can ask about a token

A rule means what ordinary resolution makes of it over these predicates
and the current text (see text.pl):

    $ swipl prolog/text/background.pl MODEL.pl FACTS.pl
    ?- learned(T, Tag, Confidence, Weight), form(T, Form).
*/

%!  form(?Token, ?Form) is nondet.
%!  word(?Token, ?Word) is nondet.
%
%   Form is Token's spelling, and Word is that in lower case.

form(T, Form) :- token_fact(T, form(Form)).
word(T, Word) :- token_fact(T, word(Word)).

%!  shape(?Token, ?Shape) is nondet.
%
%   Shape is 'Xx' for Friday, 'XX' for NATO and 'd:dd' for 9:30.

shape(T, Shape) :- token_fact(T, shape(Shape)).

%!  letterless(?Token, ?Rest) is nondet.
%!  symbols(?Token, ?Rest) is nondet.
%
%   Rest is what remains of Token without its letters, or without its
%   letters and digits. They fail if nothing remains.

letterless(T, Rest) :- token_fact(T, letterless(Rest)).
symbols(T, Rest) :- token_fact(T, symbols(Rest)).

%!  flag(?Token, ?Flag) is nondet.
%
%   Flag is initial_cap, all_caps, all_caps_or_dots, all_digits,
%   all_digits_or_dots, has_digit, hyphenated or punctuation.

flag(T, Flag) :- token_fact(T, flag(Flag)).

%!  prefix(?Token, ?Prefix) is nondet.
%!  suffix(?Token, ?Suffix) is nondet.
%
%   The first or last one to four letters of a longer word.

prefix(T, Prefix) :- token_fact(T, prefix(Prefix)).
suffix(T, Suffix) :- token_fact(T, suffix(Suffix)).

%!  class(?Token, ?Class) is nondet.
%
%   Token, or a phrase that it is part of, is in the lexicon's Class.

class(T, Class) :- token_fact(T, class(Class)).

%!  pos(?Token, ?Tag) is nondet.
%!  pos_group(?Token, ?Group) is nondet.
%!  chunk(?Token, ?Tag) is nondet.
%!  column(?Token, ?NameAndValue) is nondet.
%
%   Token's part of speech, the first two letters of that, its syntactic
%   chunk tag, and any other column, as in 'column4=x'.

pos(T, Tag) :- token_fact(T, pos(Tag)).
pos_group(T, Group) :- token_fact(T, pos_group(Group)).
chunk(T, Tag) :- token_fact(T, chunk(Tag)).
column(T, Value) :- token_fact(T, column(Value)).

%!  tag(?Token, ?Tag) is nondet.
%
%   The left-to-right decoder has given Token this Tag. It asserts each
%   tag as it goes, so that rules can ask about the tags to the left.

:- thread_local tag/2.

%!  next(?Token, ?Next) is nondet.
%!  prev(?Token, ?Previous) is nondet.
%
%   The tokens are neighbours in one sentence.

next(T, U) :-
    is_token(T),
    U is T + 1,
    is_token(U).

prev(T, U) :-
    is_token(T),
    U is T - 1,
    is_token(U).

%!  begins_sentence(?Token) is nondet.
%!  ends_sentence(?Token) is nondet.

begins_sentence(T) :-
    is_token(T),
    \+ prev(T, _).

ends_sentence(T) :-
    is_token(T),
    \+ next(T, _).

%!  ahead(?Token, ?Other) is nondet.
%!  behind(?Token, ?Other) is nondet.
%
%   Other is the nearest token to the right (left) of Token that is not
%   in the class `modifier`. From "the" in "the last two years", it is
%   "years".

ahead(T, U) :-
    nearest(ahead, T, U).

behind(T, U) :-
    nearest(behind, T, U).

%   passes_over(?Name, -Step, -Fact, -Most): few tokens are passed, so that
%   time stays linear in a long run.

:- public passes_over/4.

passes_over(ahead, 1, class(modifier), 8).
passes_over(behind, -1, class(modifier), 8).

nearest(Name, T, U) :-
    passes_over(Name, Step, Fact, Most),
    is_token(T),
    past(Fact, Most, T, Step, U).

past(Fact, Room, T, Step, U) :-
    Next is T + Step,
    token_facts(Next, Facts),
    (   memberchk(Fact, Facts)
    ->  Room > 0,
        Less is Room - 1,
        past(Fact, Less, Next, Step, U)
    ;   U = Next
    ).

%!  follows(?Token, ?Previous) is nondet.
%!  precedes(?Token, ?Next) is nondet.
%
%   The temporal paper's names for prev/2 and next/2. Either token may be
%   the one that is known.

follows(T, U) :-
    precedes(U, T).

precedes(T, U) :-
    (   var(T),
        nonvar(U)
    ->  prev(U, T)
    ;   next(T, U)
    ).

%!  fragment_span(?Fragment, ?First, ?Last) is nondet.
%
%   Fragment is First-Last: a run of tokens in one sentence, such as a
%   chunk. One that is given is not checked.

fragment_span(First-Last, First, Last) :-
    (   nonvar(First),
        nonvar(Last)
    ->  true
    ;   is_token(First),
        onward(First, Last)
    ).

onward(T, T).
onward(T, Last) :-
    next(T, U),
    onward(U, Last).

%!  contains_token(?Fragment, ?Token) is nondet.
%!  length_less_than(?Fragment, +Limit:integer) is nondet.

contains_token(Fragment, T) :-
    fragment_span(Fragment, First, Last),
    between(First, Last, T).

length_less_than(Fragment, Limit) :-
    fragment_span(Fragment, First, Last),
    (   integer(First),
        integer(Last),
        number(Limit)
    ->  Last - First + 1 < Limit
    ;   throw(error(type_error(integer, Limit), _))
    ).

%   asks_about(?Name, -Facts): the facts that a relation between tokens
%   depends on. A tagger is sent only the facts that its rules can see.

:- public asks_about/2.

asks_about(true, []).
asks_about(tag, []).
asks_about(next, []).
asks_about(prev, []).
asks_about(follows, []).
asks_about(precedes, []).
asks_about(begins_sentence, []).
asks_about(ends_sentence, []).
asks_about(ahead, [class(modifier)]).
asks_about(behind, [class(modifier)]).
