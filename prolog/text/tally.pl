:- module(tally,
          [ sets_planes/2,              % +Sets, -Planes
            weighted_planes/2           % +Terms, -Planes
          ]).
:- use_module(library(lists), [append/3]).
:- set_prolog_flag(optimise, true).

/** <module> Sums for all the places of a grid at once

Planes (see grid.pl) are added as a circuit adds binary numbers: a column
of sets at a time, with what it carries going to the next. A set may be
given as an expression, which is evaluated once.
*/

%!  sets_planes(+Sets:list, -Planes:list) is det.
%
%   Planes count the Sets that each place is in.

sets_planes(Sets, Planes) :-
    columns_planes([Sets], [], Planes).

%!  weighted_planes(+Terms:list(pair), -Planes:list) is det.
%
%   Planes is the sum of Terms, each Weight-Planes with a natural Weight.

weighted_planes(Terms, Planes) :-
    terms_columns(Terms, [], Columns),
    columns_planes(Columns, [], Planes).

terms_columns([], Columns, Columns).
terms_columns([Weight-Planes|Terms], Columns0, Columns) :-
    multiple(Weight, Planes, Columns0, Columns1),
    terms_columns(Terms, Columns1, Columns).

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
