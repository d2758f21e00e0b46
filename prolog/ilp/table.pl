:- module(ilp_table,
          [ make_table/3,               % +Groups, :Row, -Table
            prepared_table/2,           % +Table0, -Table
            table_groups/2,             % +Table, -Groups
            table_width/2,              % +Table, -Conditions
            table_row/3,                % +Table, +Example, -Conditions
            common_conditions/4,        % +Table, +Examples, +Count, -Shares
            table_column/3,             % +Table, +Key, -Column
            condition_test/3,           % +Table, +Condition, -Test
            test_count/3,               % +Test, +Within, -Count
            conditions_cover/4          % +Table, +Conditions, +Within, -Bits
          ]).
:- use_module(library(apply), [convlist/3, foldl/4, maplist/3]).
:- use_module(library(lists), [append/2, append/3, clumped/2]).
:- use_module(bitset, [bitset_positions/2, positions_bitset/2]).
:- set_prolog_flag(optimise, true).

/** <module> Tests whose results are known for every example

A table is a list of group(Shifts, Columns). A column is column(Key,
Count, Extent): Key is a ground term, unique over the table, and Extent
holds Count positions, as dense(Bits) or sparse(AscendingPositions).

The condition at(Shift, Key) holds of example I when I+Shift is in Key's
extent, and not(at(Shift, Key)) when it is not. Shifts let examples that
form a sequence share one column between neighbours; other tables have
the single shift 0.
*/

:- meta_predicate make_table(+, 2, -).

%!  make_table(+Groups, :Row, -Table) is det.
%
%   Table indexes Groups by key. call(Row, I, Conditions) gives the at/2
%   conditions that hold of example I. Tasks and threads may share Table.

make_table(Groups, Row, indexed(Groups, Row, Index, Columns, Width)) :-
    foldl(group_columns, Groups, List, []),
    compound_name_arguments(Columns, columns, List),
    trie_new(Index),
    foldl(index_column(Index), List, 1, _),
    foldl(add_width, Groups, 0, Width).

group_columns(group(_, Columns), List, Tail) :-
    append(Columns, Tail, List).

index_column(Index, column(Key, _, _), Number, Next) :-
    trie_insert(Index, Key, Number),
    Next is Number + 1.

add_width(group(Shifts, Columns), Width0, Width) :-
    length(Shifts, S),
    length(Columns, C),
    Width is Width0 + S * C.

%!  prepared_table(+Table0, -Table) is det.
%
%   Table0 is table(Groups, Module:Row), or comes from make_table/3.

prepared_table(Table0, Table) :-
    (   Table0 = table(Groups, Row)
    ->  make_table(Groups, Row, Table)
    ;   Table = Table0
    ).

%!  table_groups(+Table, -Groups) is det.

table_groups(indexed(Groups, _, _, _, _), Groups).

%!  table_width(+Table, -Conditions:nonneg) is det.
%
%   Table offers this many at/2 conditions.

table_width(indexed(_, _, _, _, Width), Width).

%!  table_row(+Table, +Example:nonneg, -Conditions:list) is det.
%
%   Conditions are the at/2 conditions that hold of Example.

table_row(indexed(_, Row, _, _, _), Example, Conditions) :-
    once(call(Row, Example, Conditions)).

%!  common_conditions(+Table, +Examples, +Count, -Shares:list(pair)) is det.
%
%   Shares has Condition-Share for each condition in the rows of up to Count
%   of Examples, in falling order of the share of Examples that it can
%   plausibly hold of. Most of a sample's conditions are in one row only, by
%   chance, and those are left out unless every example was read.

common_conditions(Table, Examples, Count, Shares) :-
    spread_positions(Examples, Count, Sample),
    length(Sample, Size),
    maplist(table_row(Table), Sample, Rows),
    append(Rows, Conditions),
    msort(Conditions, Sorted),
    clumped(Sorted, Counted),
    (   ( Size =:= popcount(Examples) ; Size =:= 1 )
    ->  Least = 1
    ;   Least = 2
    ),
    convlist(plausible_share(Least, Size), Counted, Unsorted),
    sort(2, @>=, Unsorted, Shares).

%   Up to Count members of Bits, at even steps from its first to its last.

spread_positions(Bits, Count, Positions) :-
    (   popcount(Bits) =< Count
    ->  bitset_positions(Bits, Positions)
    ;   findall(Position,
                ( between(1, Count, Step),
                  From is lsb(Bits) + (msb(Bits) - lsb(Bits)) * (Step - 1) // Count,
                  Position is From + lsb(Bits >> From)
                ),
                Found),
        sort(Found, Positions)
    ).

%   Of two conditions that are as common, the nearer is offered first, and wins a tie.

plausible_share(Least, Size, Condition-Count, Condition-Share) :-
    Count >= Least,
    Condition = at(Shift, _),
    Share is (Count + 0.5) / Size - abs(Shift) * 1.0e-9.

%!  table_column(+Table, +Key, -Column) is semidet.

table_column(indexed(_, _, Index, Columns, _), Key, Column) :-
    trie_lookup(Index, Key, Number),
    arg(Number, Columns, Column).

%!  condition_test(+Table, +Condition, -Test) is semidet.
%
%   Test is Condition, ready to be counted many times. Fails if
%   its key has no column.

condition_test(Table, Condition, Test) :-
    (   Condition = not(Plain)
    ->  condition_test(Table, Plain, Inner),
        Test = not(Inner)
    ;   Condition = at(Shift, Key),
        table_column(Table, Key, column(_, _, Extent)),
        (   Extent = dense(Bits)
        ->  Shifted is Bits >> Shift,
            Test = dense(Shifted)
        ;   Extent = sparse(Positions),
            Test = sparse(Shift, Positions)
        )
    ).

%!  test_count(+Test, +Within, -Count:nonneg) is det.
%
%   Count examples of Within pass Test.

test_count(dense(Bits), Within, Count) :-
    Count is popcount(Bits /\ Within).
test_count(sparse(Shift, Positions), Within, Count) :-
    count_members(Positions, Shift, Within, 0, Count).
test_count(not(Test), Within, Count) :-
    test_count(Test, Within, Inside),
    Count is popcount(Within) - Inside.

count_members([], _, _, Count, Count).
count_members([Position|Positions], Shift, Set, Count0, Count) :-
    (   Position >= Shift
    ->  Count1 is Count0 + getbit(Set, Position - Shift)
    ;   Count1 = Count0
    ),
    count_members(Positions, Shift, Set, Count1, Count).

%!  conditions_cover(+Table, +Conditions:list, +Within, -Bits) is det.
%
%   Bits holds the examples of Within that meet all Conditions. A key
%   that has no column holds nowhere.

conditions_cover(Table0, Conditions, Within, Bits) :-
    prepared_table(Table0, Table),
    foldl(restrict(Table), Conditions, Within, Bits).

restrict(Table, Condition, Bits0, Bits) :-
    (   Condition = not(at(Shift, Key))
    ->  key_bits(Table, Key, Extent),
        Bits is Bits0 xor (Bits0 /\ (Extent >> Shift))
    ;   Condition = at(Shift, Key),
        key_bits(Table, Key, Extent),
        Bits is Bits0 /\ (Extent >> Shift)
    ).

key_bits(Table, Key, Bits) :-
    (   table_column(Table, Key, column(_, _, Extent))
    ->  extent_bits(Extent, Bits)
    ;   Bits = 0
    ).

extent_bits(dense(Bits), Bits).
extent_bits(sparse(Positions), Bits) :-
    positions_bitset(Positions, Bits).
