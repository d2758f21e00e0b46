:- module(test_table, []).
:- use_module(library(plunit)).
:- use_module('../../../prolog/ilp/bitset').
:- use_module('../../../prolog/ilp/foil/gain').
:- use_module('../../../prolog/ilp/table').
:- use_module('../../../prolog/ilp/foil/table_search').
:- use_module(tables).

condition(Condition) :-
    member(Shift, [-1, 0, 1]),
    ( between(1, 9, W), Key = word(W) ; between(1, 3, C), Key = class(C) ),
    member(Condition, [at(Shift, Key), not(at(Shift, Key))]).

:- begin_tests(table).

test(covers_agree_with_the_rows, forall(between(1, 3, Seed))) :-
    set_random(seed(Seed)),
    random_rows(70, 8, Rows),
    rows_table(Rows, [-1, 0, 1], Table),
    full_bitset(70, All),
    forall(condition(Condition),
           ( conditions_cover(Table, [Condition, not(at(1, class(2)))], All, Bits),
             rows_bits(Rows, [Condition, not(at(1, class(2)))], Expected),
             assertion(Bits == Expected)
           )).

test(the_scan_finds_the_greatest_gain,
     [forall(between(1, 20, Seed)), true(abs(Gain - Expected) < 1.0e-6)]) :-
    set_random(seed(Seed)),
    random_rows(120, 9, Rows),
    rows_table(Rows, [-1, 0, 1], Table),
    Open is random(1 << 120),
    Pos is Open /\ random(1 << 120),
    Neg is random(1 << 120) /\ \ Open,
    P is popcount(Pos),
    N is popcount(Neg),
    new_contest(P, N, 1, 1, Contest0),
    rank_conditions(Table, Open, 1, Ranking),
    offer_conditions(Ranking, inner, Pos, Neg, Contest0, Contest1),
    offer_negations(Table, Pos, Neg, Contest1, Contest),
    contest_winners(Contest, [Gain-_|_]),
    aggregate_all(max(G),
                  ( condition(Condition),
                    conditions_cover(Table, [Condition], Pos, Kept),
                    conditions_cover(Table, [Condition], Neg, Wrong),
                    Kept > 0,
                    contest_gain(Contest0, popcount(Kept), popcount(Wrong), G)
                  ),
                  Expected).

test(a_full_sample_proposes_the_condition_that_the_scan_finds,
     [forall(between(1, 20, Seed)), true(abs(Proposed - Scanned) < 1.0e-6)]) :-
    set_random(seed(Seed)),
    random_rows(120, 9, Rows),
    rows_table(Rows, [-1, 0, 1], Table),
    Pos is random(1 << 120) /\ random(1 << 120),
    Neg is random(1 << 120) /\ \ Pos,
    P is popcount(Pos),
    N is popcount(Neg),
    new_contest(P, N, 1, 1, Contest),
    rank_conditions(Table, Pos, 1, Ranking),
    offer_conditions(Ranking, inner, Pos, Neg, Contest, ByScan),
    offer_proposed(Table, P, Pos, Neg, Contest, BySample),
    contest_winners(ByScan, [Scanned-_|_]),
    contest_winners(BySample, [Proposed-_|_]).

:- end_tests(table).
