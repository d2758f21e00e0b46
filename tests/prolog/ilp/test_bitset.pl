:- module(test_bitset, []).
:- use_module(library(plunit)).
:- use_module('../../../prolog/ilp/bitset').

add_bit(Position, Bits0, Bits) :-
    Bits is Bits0 \/ 1 << Position.

:- begin_tests(bitset).

test(conversions_agree_with_adding_one_bit_at_a_time,
     [ forall(member(Count-Size, [0-1, 1-1, 56-56, 57-57, 64-65, 3-5000, 900-1000, 400-90000])),
       Bits-Back == Expected-Positions
     ]) :-
    set_random(seed(Count)),
    randset(Count, Size, Numbers),
    maplist(succ, Positions, Numbers),
    foldl(add_bit, Positions, 0, Expected),
    positions_bitset(Positions, Bits),
    bitset_positions(Bits, Back).

test(full_set, Positions == [0, 1, 2]) :-
    full_bitset(3, Bits),
    bitset_positions(Bits, Positions).

:- end_tests(bitset).
