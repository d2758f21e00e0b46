:- module(random_rules,
          [ random_text/1,              % -Text
            random_text/3,              % +Sentences, +Longest, -Text
            random_body/2,              % ?Token, -Body
            random_conditions/1         % -Conditions
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(random), [maybe/1, random_between/3, random_member/2]).
:- use_module('../../../prolog/text/conditions', [conditions_body/3]).
:- use_module('../../../prolog/text/text', [unpack_text/2]).

/** <module> Small random texts and rules, for property tests
*/

facts([ place(empty), word(a), word(b), word(c), pos(x), pos(y),
        class(k), class(l), class(modifier) ]).

%!  random_text(-Text) is det.
%!  random_text(+Sentences, +Longest, -Text) is det.

random_text(Text) :-
    random_text(4, 7, Text).

random_text(Count, Longest, Text) :-
    facts(Facts),
    findall([Word, Pos|Classes],
            ( between(1, 10, _),
              random_between(2, 4, Word),
              random_between(5, 6, Pos),
              findall(Class, ( between(7, 9, Class), maybe(0.4) ), Classes)
            ),
            Lexemes),
    findall(Places,
            ( between(1, Count, _),
              random_between(1, Longest, Length),
              findall(L, ( between(1, Length, _), random_between(2, 11, L) ), Tokens),
              append([Tokens, [1, 1, 1]], Places)
            ),
            Sentences),
    append([[1, 1, 1]|Sentences], All),
    unpack_text(text(Facts, [[1]|Lexemes], All), Text).

%!  random_conditions(-Conditions) is det.
%
%   Conditions of every kind that a learner makes.

random_conditions(Conditions) :-
    random_between(1, 3, Count),
    length(Conditions, Count),
    maplist(random_condition, Conditions).

random_condition(Condition) :-
    random_member(Slot, [0, 0, 0, -1, 1, -2, 2, 3, ahead, behind]),
    (   memberchk(Slot, [-1, 1]),
        maybe(0.2)
    ->  Test = place(empty)
    ;   random_member(Test, [ word(a), word(b), pos(x), class(k), class(l),
                              any(word, [a, c]), any(class, [k, l]) ])
    ),
    (   maybe(0.25)
    ->  Condition = not(at(Slot, Test))
    ;   Condition = at(Slot, Test)
    ).

%!  random_body(?Token, -Body) is det.
%
%   A body as a learner writes it, or as only a person would.

random_body(T, Body) :-
    (   maybe(0.6)
    ->  random_conditions(Conditions),
        conditions_body(Conditions, T, Body)
    ;   findall(T-Written, written(T, Written), Bodies),
        random_member(T-Body, Bodies)
    ).

written(_, true).
written(T, (word(T, W), next(T, U), word(U, W))).
written(T, (word(T, a) ; pos(T, y))).
written(T, (next(U, T), word(U, a))).
written(T, (next(T, U), prev(U, V), word(V, b))).
written(T, (next(T, U), next(U, V), next(V, W), next(W, X), pos(X, x))).
written(T, (\+ word(U, a), next(T, U))).
written(T, (\+ \+ word(T, a))).
written(T, (\+ (word(T, a), pos(T, x)))).
written(T, (\+ next(T, _))).
written(T, (next(T, U), \+ next(U, _))).
written(T, (next(T, U), ends_sentence(U))).
written(T, (class(T, C), memberchk(C, [k, l]), C \== k)).
written(T, (word(T, W), memberchk(W, []))).
written(T, (word(T, W), memberchk(W, [a, a, b]))).
written(T, (ahead(T, U), word(U, a), \+ pos(U, x))).
written(T, (ahead(T, U), word(U, a), next(U, V), pos(V, x))).
written(T, (later(T, U), word(U, a), pos(U, x))).
written(T, (later(T, U), word(U, a), \+ pos(U, x))).
written(T, (later(T, U), word(U, a), later(T, V), word(V, b))).
written(T, (word(T, a), \+ (later(T, U), word(U, b)))).
written(T, (word(T, a), word(T, b))).
written(T, later(T, _)).
written(T, later(T, T)).
written(T, (prev(T, U), \+ later(U, _))).
written(T, (later(T, U), later(U, _))).
written(T, (word(T, W), sound(W, vowel))).
written(T, (next(T, U), word(U, W), sound(W, S), S == vowel)).
written(T, (class(T, C), sound(C, _))).
written(T, (\+ (word(T, W), sound(W, hard)), pos(T, x))).
written(T, (sound(W, hard), word(T, W))).
