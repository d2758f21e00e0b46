:- module(tables, [rows_table/3, random_rows/3, row_holds/3, rows_bits/3]).
:- use_module('../../../prolog/ilp/bitset').
:- use_module('../../../prolog/ilp/table').

/** <module> Small tables for tests, from a list of keys for each position */

rows_table(Rows, Shifts, Table) :-
    findall(Key-I, ( nth0(I, Rows, Keys), member(Key, Keys) ), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Grouped),
    maplist(column, Grouped, Columns),
    make_table([group(Shifts, Columns)], row(Rows, Shifts), Table).

column(Key-Positions, column(Key, Count, Extent)) :-
    length(Positions, Count),
    (   Count mod 2 =:= 0
    ->  positions_bitset(Positions, Bits),
        Extent = dense(Bits)
    ;   Extent = sparse(Positions)
    ).

row(Rows, Shifts, I, Conditions) :-
    findall(at(Shift, Key), ( member(Shift, Shifts), row_holds(Rows, I, at(Shift, Key)) ),
            Conditions).

row_holds(Rows, I, at(Shift, Key)) :-
    J is I + Shift,
    J >= 0,
    nth0(J, Rows, Keys),
    member(Key, Keys).
row_holds(Rows, I, not(Condition)) :-
    \+ row_holds(Rows, I, Condition).

random_rows(Count, Words, Rows) :-
    findall([word(Word), class(Class)],
            ( between(1, Count, _), random_between(1, Words, Word), random_between(1, 3, Class) ),
            Rows).

rows_bits(Rows, Conditions, Bits) :-
    findall(I, ( nth0(I, Rows, _), forall(member(C, Conditions), row_holds(Rows, I, C)) ), Is),
    positions_bitset(Is, Bits).
