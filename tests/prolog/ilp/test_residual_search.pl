:- module(test_residual_search, []).
:- use_module(library(plunit)).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [last/2, member/2]).
:- use_module('../../../prolog/ilp/residual_search', [residual_clauses/4]).

counted_gain(Literals, Pos-Neg, Gain) :-
    foldl(narrow, Literals, -1-0, Cover-Cost),
    P is popcount(Pos /\ Cover),
    N is popcount(Neg /\ Cover),
    Gain is max(0, P - N - Cost) ** 2 / (P + N + 2.0).

narrow(literal(_, Own, Bits, _), Cover0-Cost0, Cover-Cost) :-
    Cover is Cover0 /\ Bits,
    Cost is Cost0 + Own.

:- begin_tests(residual_search).

test(finds_a_conjunction_whose_parts_gain_nothing, Keys == [a, b]) :-
    Bottom = [literal(a, 0.1, 0b0000_1111_1111, _), literal(b, 0.1, 0b1111_0000_1111, _)],
    residual_clauses(Bottom, 0b1111-0b1111_1111_0000, search(2, 1, 1, 1.0), [found(_, Found, 4)]),
    msort(Found, Keys).

test(a_wide_beam_equals_enumeration, forall(between(1, 50, Seed))) :-
    set_random(seed(Seed)),
    Pos is random(1 << 80),
    Neg is random(1 << 80) /\ \Pos,
    findall(literal(Key, Cost, Bits, _),
            ( between(1, 8, Key), Cost is random_float, Bits is random(1 << 80) ),
            Bottom),
    residual_clauses(Bottom, Pos-Neg, search(2, 100, 1, 2.0), Found),
    last([found(0, [], 0)|Found], found(Gain, _, _)),
    aggregate_all(max(Counted),
                  ( member(A, Bottom),
                    (   Literals = [A]
                    ;   member(B, Bottom),
                        Literals = [A, B]
                    ),
                    counted_gain(Literals, Pos-Neg, Counted)
                  ),
                  Best),
    assertion(abs(Gain - Best) < 1.0e-9).

test(seeds_that_share_literals_find_what_each_would_alone, forall(between(1, 20, Seed))) :-
    set_random(seed(Seed)),
    Pos is random(1 << 80),
    Neg is random(1 << 80) /\ \Pos,
    findall(literal(Key, 0.1, Bits, _), ( between(1, 8, Key), Bits is random(1 << 80) ), Bottom),
    Bottom = [_, _|Fewer],
    Search = search(3, 1, 4, 2.0),
    findall(Found, residual_clauses(Bottom, Pos-Neg, Search, Found), [Alone]),
    residual_clauses(Fewer, Pos-Neg, Search, _),
    residual_clauses(Bottom, Pos-Neg, Search, Shared),
    assertion(Shared == Alone).

:- end_tests(residual_search).
