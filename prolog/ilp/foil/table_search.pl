:- module(ilp_table_search,
          [ rank_conditions/4,          % +Table, +Open, +MinP, -Ranking
            refresh_ranking/3,          % +Open, +Ranking0, -Ranking
            offer_conditions/6,         % +Ranking, +Level, +Pos, +Neg, +Contest0, -Contest
            offer_proposed/6,           % +Table, +Rows, +Pos, +Neg, +Contest0, -Contest
            offer_negations/5           % +Table, +Pos, +Neg, +Contest0, -Contest
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, numlist/3]).
:- use_module('../bitset', [bitset_positions/2]).
:- use_module(gain,
              [ offer/5, contest_gain/4, contest_bar/2, positives_needed/2, negatives_allowed/3 ]).
:- use_module('../table', [common_conditions/4, table_column/3, table_groups/2, table_width/2]).
:- set_prolog_flag(optimise, true).

/** <module> The table condition with the greatest gain

A ranking lists the conditions by the open positives that they covered
when it was made. That bounds their gain from then on, so a scan stops
early. An entry is test(Bound, Shift, Key, Extent, RootN). A sparse
extent becomes sparse(Hits, Positions), where Hits has the positions that
can still be positives. RootN counts the negatives under the condition
alone, which never changes; it is bound when first needed.

Columns are never shifted. The example sets are, once for each shift, and
kept in views(Reach, Sets).
*/

%!  rank_conditions(+Table, +Open, +MinP, -Ranking) is det.
%
%   Ranking has each condition that may cover MinP of the examples Open.

rank_conditions(Table, Open, MinP, Ranking) :-
    table_groups(Table, Groups),
    table_reach(Table, Reach),
    views(Reach, Open, views(_, Sets)),
    Sets =.. [_|Shifted],
    foldl(union, Shifted, 0, Near),
    Size is popcount(Open),
    foldl(group_tests(Near, MinP), Groups, Unordered, []),
    partition(unshifted, Unordered, Own, Neighbours),
    append(Own, Neighbours, Tests),
    (   Size * 4 > msb(Open + 1),
        Size > 10000
    ->  sort(1, @>=, Tests, Ranked),    % Recounting would cost much and drop little.
        Ranking = ranking(Reach, MinP, Size, Ranked)
    ;   recount(Open, ranking(Reach, MinP, Size, Tests), Ranking)
    ).

unshifted(test(_, 0, _, _, _)).

table_reach(Table, Reach) :-
    table_groups(Table, Groups),
    findall(Distance,
            ( member(group(Shifts, _), Groups), member(Shift, Shifts), Distance is abs(Shift) ),
            Distances),
    sort(0, @>, [0|Distances], [Reach|_]).

union(Bits, Union0, Union) :-
    Union is Union0 \/ Bits.

group_tests(Near, MinP, group(Shifts, Columns), Tests, Tail) :-
    foldl(column_tests(Near, MinP, Shifts), Columns, Tests, Tail).

column_tests(Near, MinP, Shifts, column(Key, Count, Extent0), Tests, Tail) :-
    (   Count >= MinP,
        narrow_column(Extent0, Near, Extent, Bound),
        Bound >= MinP
    ->  shift_tests(Shifts, Bound, Key, Extent, Tests, Tail)
    ;   Tests = Tail
    ).

narrow_column(dense(Bits), Near, dense(Bits), Count) :-
    Count is popcount(Bits /\ Near).
narrow_column(sparse(Positions), Near, Extent, Count) :-
    narrow(sparse(Positions, Positions), Near, Extent, Count).

shift_tests([], _, _, _, Tail, Tail).
shift_tests([Shift|Shifts], Bound, Key, Extent, [test(Bound, Shift, Key, Extent, _)|Tests], Tail) :-
    shift_tests(Shifts, Bound, Key, Extent, Tests, Tail).

%!  refresh_ranking(+Open, +Ranking0, -Ranking) is det.
%
%   Count again if enough positives have gone to make the bounds loose.

refresh_ranking(Open, Ranking0, Ranking) :-
    Ranking0 = ranking(_, _, Size, _),
    (   popcount(Open) < 0.75 * Size
    ->  recount(Open, Ranking0, Ranking)
    ;   Ranking = Ranking0
    ).

recount(Open, ranking(Reach, MinP, _, Tests0), ranking(Reach, MinP, Size, Ranked)) :-
    Size is popcount(Open),
    views(Reach, Open, Views),
    recount_tests(Tests0, Views, MinP, Tests),
    sort(1, @>=, Tests, Ranked).

recount_tests([], _, _, []).
recount_tests([test(_, Shift, Key, Extent0, RootN)|Tests0], Views, MinP, Tests) :-
    (   view(Views, Shift, Set),
        narrow(Extent0, Set, Extent, Count),
        Count >= MinP
    ->  Tests = [test(Count, Shift, Key, Extent, RootN)|Rest]
    ;   Tests = Rest
    ),
    recount_tests(Tests0, Views, MinP, Rest).

narrow(dense(Bits), Set, dense(Bits), Count) :-
    Count is popcount(Bits /\ Set).
narrow(sparse(Hits0, Positions), Set, sparse(Hits, Positions), Count) :-
    members(Hits0, Set, Hits),
    length(Hits, Count).

members([], _, []).
members([Position|Positions], Set, Members) :-
    (   getbit(Set, Position) =:= 1
    ->  Members = [Position|Rest],
        members(Positions, Set, Rest)
    ;   members(Positions, Set, Members)
    ).

views(Reach, Bits, views(Reach, Sets)) :-
    Low is -Reach,
    numlist(Low, Reach, Shifts),
    maplist(shifted(Bits), Shifts, List),
    Sets =.. [sets|List].

shifted(Bits, Shift, Shifted) :-
    Shifted is Bits << Shift.

view(views(Reach, Sets), Shift, Set) :-
    Slot is Shift + Reach + 1,
    arg(Slot, Sets, Set).

%!  offer_conditions(+Ranking, +Level, +Pos, +Neg, +Contest0, -Contest) is det.
%
%   Offer each at/2 condition that could win for the clause that covers
%   Pos and Neg. Level is `root` if Neg is all negatives, or else `inner`.

offer_conditions(ranking(Reach, _, _, Tests), Level, Pos, Neg, Contest0, Contest) :-
    views(Reach, Pos, PosViews),
    views(Reach, Neg, NegViews),
    P is popcount(Pos),
    (   P =< 40
    ->  bitset_positions(Pos, Listed)
    ;   Listed = []
    ),
    positives_needed(Contest0, Needed),
    scan(Tests, Needed, scan(Level, P, Listed, PosViews, NegViews), Contest0, Contest).

scan([], _, _, Contest, Contest).
scan([Test|Tests], Needed, Scan, Contest0, Contest) :-
    Test = test(Bound, Shift, Key, Extent, RootN),
    Scan = scan(Level, All, Listed, PosViews, NegViews),
    (   min(Bound, All) < Needed
    ->  Contest = Contest0
    ;   (   Level == root,
            nonvar(RootN)
        ->  contest_gain(Contest0, Bound, RootN, Gain),
            contest_bar(Contest0, Bar),
            Gain > Bar
        ;   true
        ),
        Spare is All - Needed,
        positives(Extent, Shift, Listed, Spare, PosViews, P),
        P >= Needed
    ->  (   Level == root
        ->  N = RootN
        ;   true
        ),
        (   var(N)
        ->  view(NegViews, Shift, Neg),
            count(Extent, Neg, N)
        ;   true
        ),
        offer(at(Shift, Key), P, N, Contest0, Contest1),
        positives_needed(Contest1, Needed1),
        scan(Tests, Needed1, Scan, Contest1, Contest)
    ;   scan(Tests, Needed, Scan, Contest0, Contest)
    ).

%   Count the positives in an extent; may fail if it misses more than Spare.
%   Probing a few listed positives is cheaper than one pass over a long set.

positives(dense(Bits), Shift, Listed, Spare, Views, P) :-
    (   Spare < 12,
        Listed \== []
    ->  probe(Listed, Shift, Bits, Spare, 0, P)
    ;   view(Views, Shift, Set),
        P is popcount(Bits /\ Set)
    ).
positives(sparse(Hits, _), Shift, _, _, Views, P) :-
    view(Views, Shift, Set),
    count_members(Hits, Set, 0, P).

probe([], _, _, _, P, P).
probe([Example|Examples], Shift, Bits, Spare0, P0, P) :-
    Position is Example + Shift,
    (   Position >= 0,
        getbit(Bits, Position) =:= 1
    ->  P1 is P0 + 1,
        probe(Examples, Shift, Bits, Spare0, P1, P)
    ;   Spare0 > 0,
        Spare is Spare0 - 1,
        probe(Examples, Shift, Bits, Spare, P0, P)
    ).

count(dense(Bits), Set, Count) :-
    Count is popcount(Bits /\ Set).
count(sparse(_, Positions), Set, Count) :-
    count_members(Positions, Set, 0, Count).

count_members([], _, Count, Count).
count_members([Position|Positions], Set, Count0, Count) :-
    Count1 is Count0 + getbit(Set, Position),
    count_members(Positions, Set, Count1, Count).

%!  offer_proposed(+Table, +Rows, +Pos, +Neg, +Contest0, -Contest) is det.
%
%   Offer the at/2 conditions that hold of a sample of Rows positives. A
%   good one holds of many positives, so this seldom misses it, and is far
%   quicker than a scan of a wide table. Their counts are exact.

offer_proposed(Table, Rows, Pos, Neg, Contest0, Contest) :-
    P is popcount(Pos),
    positives_needed(Contest0, Needed),
    (   Needed > P
    ->  Contest = Contest0
    ;   common_conditions(Table, Pos, Rows, Proposals),
        table_reach(Table, Reach),
        views(Reach, Pos, PosViews),
        views(Reach, Neg, NegViews),
        proposed(Proposals, Table, P-PosViews, NegViews, Contest0, Contest)
    ).

proposed([], _, _, _, Contest, Contest).
proposed([Condition-Share|Proposals], Table, All-PosViews, NegViews, Contest0, Contest) :-
    positives_needed(Contest0, Needed),
    (   All * Share < Needed
    ->  Contest = Contest0
    ;   (   Condition = at(Shift, Key),
            table_column(Table, Key, column(_, Count, Extent)),
            Count >= Needed,
            view(PosViews, Shift, Pos),
            inside(Extent, Pos, P),
            P >= Needed
        ->  view(NegViews, Shift, Neg),
            inside(Extent, Neg, N),
            offer(Condition, P, N, Contest0, Contest1)
        ;   Contest1 = Contest0
        ),
        proposed(Proposals, Table, All-PosViews, NegViews, Contest1, Contest)
    ).

%!  offer_negations(+Table, +Pos, +Neg, +Contest0, -Contest) is det.
%
%   Offer not/1 conditions. A narrow table offers them all. In a wide one
%   no ranking bounds them, but a good one is false of many negatives, so
%   the rows of a few negatives propose them. Their counts are exact.

offer_negations(Table, Pos, Neg, Contest0, Contest) :-
    P is popcount(Pos),
    N is popcount(Neg),
    positives_needed(Contest0, Needed),
    (   Needed > P
    ->  Contest = Contest0
    ;   proposals(Table, Neg, Proposals),
        table_reach(Table, Reach),
        views(Reach, Pos, PosViews),
        views(Reach, Neg, NegViews),
        negations(Proposals, Table, P-PosViews, N-NegViews, Contest0, Contest)
    ).

%   Proposals are Condition-Share, in falling order of the share of the
%   negatives that Condition can plausibly hold of.

proposals(Table, Neg, Proposals) :-
    table_width(Table, Width),
    (   Width =< 500
    ->  table_groups(Table, Groups),
        findall(at(Shift, Key)-1,
                ( member(group(Shifts, Columns), Groups),
                  member(column(Key, _, _), Columns),
                  member(Shift, Shifts)
                ),
                Proposals)
    ;   common_conditions(Table, Neg, 8, Proposals)
    ).

negations([], _, _, _, Contest, Contest).
negations([Condition-Share|Proposals], Table, AllP-PosViews, AllN-NegViews, Contest0, Contest) :-
    negatives_allowed(Contest0, AllP, Allowed),
    (   AllN * (1 - Share) > Allowed
    ->  Contest = Contest0
    ;   (   Condition = at(Shift, Key),
            table_column(Table, Key, column(_, Count, Extent)),
            AllN - Count =< Allowed,
            view(PosViews, Shift, Pos),
            outside(Extent, Pos, AllP, P),
            positives_needed(Contest0, Needed),
            P >= Needed
        ->  view(NegViews, Shift, Neg),
            outside(Extent, Neg, AllN, N),
            offer(not(Condition), P, N, Contest0, Contest1)
        ;   Contest1 = Contest0
        ),
        negations(Proposals, Table, AllP-PosViews, AllN-NegViews, Contest1, Contest)
    ).

outside(Extent, Set, All, Count) :-
    inside(Extent, Set, Inside),
    Count is All - Inside.

inside(dense(Bits), Set, Count) :-
    Count is popcount(Bits /\ Set).
inside(sparse(Positions), Set, Count) :-
    count_members(Positions, Set, 0, Count).
