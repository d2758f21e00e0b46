:- module(tally,
          [ sets_sum/3,                 % +Grid, +Terms, -Sum
            sums_sum/3,                 % +Grid, +Sums, -Sum
            sum_bound/2,                % +Sum, -Bound
            sum_vectors/3               % +Grid, +Sum, -Vectors
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(grid, [is_loose/1, loose_vectors/3, planes_vectors/3]).
:- set_prolog_flag(optimise, true).

/** <module> Sums for all the places of a grid at once

A _sum_ is a natural number for each place. In a loose grid (see grid.pl)
it is `lanes(Integer, Bound)`. Otherwise it is `planes(Planes)`, and those
are added as a circuit adds binary numbers: a column of sets at a time, with
what it carries going to the next.
*/

%!  sets_sum(+Grid, +Terms:list(pair), -Sum) is det.
%
%   For each Weight-Set of Terms, Sum has Weight at the places in Set, which
%   may be an expression.

sets_sum(Grid, Terms, Sum) :-
    (   is_loose(Grid)
    ->  products(Terms, 0, Total, 0, Bound),
        Sum = lanes(Total, Bound)
    ;   keysort(Terms, Sorted),
        group_pairs_by_key(Sorted, ByWeight),
        foldl(add_count, ByWeight, [], Columns),
        columns_planes(Columns, [], Planes),
        Sum = planes(Planes)
    ).

products([], Products, Products, Bound, Bound).
products([Weight-Set|Terms], Products0, Products, Bound0, Bound) :-
    Bound1 is Bound0 + Weight,
    Products1 is Products0 + Weight * Set,
    products(Terms, Products1, Products, Bound1, Bound).

%   Sets of one weight are counted first, so that they are multiplied once.

add_count(Weight-Sets, Columns0, Columns) :-
    columns_planes([Sets], [], Count),
    multiple(Weight, Count, Columns0, Columns).

%!  sums_sum(+Grid, +Sums:list, -Sum) is det.

sums_sum(Grid, Sums, Sum) :-
    (   is_loose(Grid)
    ->  foldl(add_lanes, Sums, lanes(0, 0), Sum)
    ;   maplist(arg(1), Sums, Terms),
        foldl(pushed, Terms, [], Columns),
        columns_planes(Columns, [], Planes),
        Sum = planes(Planes)
    ).

add_lanes(lanes(A, BoundA), lanes(B, BoundB), lanes(Total, Bound)) :-
    Total is A + B,
    Bound is BoundA + BoundB.

%!  sum_bound(+Sum, -Bound:integer) is det.
%!  sum_vectors(+Grid, +Sum, -Vectors:list) is det.
%
%   No number of Sum is over Bound. Vectors hold them if Bound fits a lane.

sum_bound(lanes(_, Bound), Bound).
sum_bound(planes(Planes), Bound) :-
    length(Planes, Height),
    Bound is (1 << Height) - 1.

sum_vectors(Grid, Sum, Vectors) :-
    (   Sum = lanes(Total, _)
    ->  loose_vectors(Grid, Total, Vectors)
    ;   Sum = planes(Planes),
        planes_vectors(Grid, Planes, Vectors)
    ).

multiple(Weight, Planes, Columns0, Columns) :-
    (   Weight =:= 0
    ->  Columns = Columns0
    ;   (   Weight /\ 1 =:= 1
        ->  pushed(Planes, Columns0, Columns1)
        ;   Columns1 = Columns0
        ),
        lowest(Columns1, Column, Higher0),
        Columns = [Column|Higher],
        Half is Weight >> 1,
        multiple(Half, Planes, Higher0, Higher)
    ).

pushed([], Columns, Columns).
pushed([Plane|Planes], Columns0, [[Plane|Column]|Higher]) :-
    lowest(Columns0, Column, Higher0),
    pushed(Planes, Higher0, Higher).

lowest([], [], []).
lowest([Column|Higher], Column, Higher).

columns_planes(Columns, Carried, Planes) :-
    (   Columns == [],
        Carried == []
    ->  Planes = []
    ;   lowest(Columns, Column, Higher),
        append(Carried, Column, Sets),
        column(Sets, Plane, Carries),
        columns_planes(Higher, Carries, Above),
        (   Plane-Above == 0-[]
        ->  Planes = []
        ;   Planes = [Plane|Above]
        )
    ).

column([], 0, []).
column([Set|Sets], Plane, Carries) :-
    First is Set,
    added(Sets, First, Plane, Carries).

added([], Plane, Plane, []).
added([Second|Sets0], A, Plane, Carries0) :-
    B is Second,
    (   Sets0 = [Third|Sets]
    ->  C is Third,
        Odd is A xor B,
        Sum is Odd xor C,
        Carry is (A /\ B) \/ (Odd /\ C)
    ;   Sets = [],
        Sum is A xor B,
        Carry is A /\ B
    ),
    (   Carry == 0
    ->  Carries0 = Carries
    ;   Carries0 = [Carry|Carries]
    ),
    added(Sets, Sum, Plane, Carries).
