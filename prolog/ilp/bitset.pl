:- module(bitset,
          [ positions_bitset/2,         % +Positions, -Bits
            bitset_positions/2,         % +Bits, -Positions
            full_bitset/2               % +Size, -Bits
          ]).
:- set_prolog_flag(optimise, true).

/** <module> Sets of examples as integers

A set of examples is one unbounded integer, in which bit I stands for
example I. Intersection is `/\`, union is `\/` and size is `popcount`.
Both conversions work by halving, because adding bits one at a time
copies the integer once for each.
*/

%!  positions_bitset(+Positions:list(nonneg), -Bits:nonneg) is det.
%
%   Bits has exactly the bits in Positions, which is in ascending order.

positions_bitset([], 0).
positions_bitset([P|Ps], Bits) :-
    words(Ps, P, 1, Words),
    join_all(Words, Bits).

%   A word is Base-Bits: the set Bits << Base. Bits starts as a small integer.

words([], Base, Bits, [Base-Bits]).
words([P|Ps], Base, Bits0, Words) :-
    (   P - Base < 56
    ->  Bits is Bits0 \/ 1 << (P - Base),
        words(Ps, Base, Bits, Words)
    ;   Words = [Base-Bits0|Words1],
        words(Ps, P, 1, Words1)
    ).

join_all(Words, Bits) :-
    (   Words = [Base-Word]
    ->  Bits is Word << Base
    ;   join_pairs(Words, Joined),
        join_all(Joined, Bits)
    ).

join_pairs(Words, Joined) :-
    (   Words = [Base-Low, Above-High|Rest]
    ->  Bits is Low \/ High << (Above - Base),
        Joined = [Base-Bits|Joined1],
        join_pairs(Rest, Joined1)
    ;   Joined = Words
    ).

%!  bitset_positions(+Bits:nonneg, -Positions:list(nonneg)) is det.
%
%   Positions are the bits of Bits, in ascending order.

bitset_positions(Bits, Positions) :-
    positions(Bits, 0, Positions, []).

positions(Bits, Base, Positions, Tail) :-
    (   Bits =:= 0
    ->  Positions = Tail
    ;   msb(Bits) < 56
    ->  word_positions(Bits, Base, Positions, Tail)
    ;   popcount(Bits) =< 2
    ->  Low is Base + lsb(Bits),
        High is Base + msb(Bits),
        (   Low == High
        ->  Positions = [Low|Tail]
        ;   Positions = [Low, High|Tail]
        )
    ;   Skip is lsb(Bits),
        Half is (msb(Bits) - Skip) // 2 + 1,
        Low is (Bits >> Skip) /\ ((1 << Half) - 1),
        High is Bits >> (Skip + Half),
        LowBase is Base + Skip,
        HighBase is LowBase + Half,
        positions(Low, LowBase, Positions, Middle),
        positions(High, HighBase, Middle, Tail)
    ).

word_positions(Word, Base, [P|Positions], Tail) :-
    P is Base + lsb(Word),
    Rest is Word /\ (Word - 1),
    (   Rest == 0
    ->  Positions = Tail
    ;   word_positions(Rest, Base, Positions, Tail)
    ).

%!  full_bitset(+Size:nonneg, -Bits:nonneg) is det.
%
%   Bits holds examples 0 to Size-1.

full_bitset(Size, Bits) :-
    Bits is (1 << Size) - 1.
