:- module(token_table,
          [ corpus_table/4,             % +Corpus, +MinCount, -Table, -Tags
            numbered_conditions/3       % +Corpus, ?Numbers, ?Conditions
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3, maplist/4]).
:- use_module(library(lists), [last/2, member/2, nth0/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../ilp/bitset', [positions_bitset/2]).
:- use_module('../ilp/table', [make_table/3]).
:- use_module(corpus,
              [ corpus_facts/2, corpus_lexemes/2, corpus_offers/2, corpus_streams/2,
                corpus_views/2
              ]).
:- use_module(language, [preference/2]).
:- set_prolog_flag(optimise, true).

/** <module> A corpus as a table for FOIL or Progol

An example is a place, and a column is a fact in a stream. A test on a
neighbour is the same column, shifted. Of facts that hold at exactly the
same places, such as form(the) and word(the) may, only one gets a column.
*/

%   A key is one integer, because searches sort and look up millions.

column_key(Stream, Fact, Key) :-
    (   var(Key)
    ->  Key is Stream << 32 \/ Fact
    ;   Stream is Key >> 32,
        Fact is Key /\ 0xffffffff
    ).

%!  numbered_conditions(+Corpus, ?Numbers:list, ?Conditions:list) is det.
%
%   Numbers is `[View, Negated, Fact, View, ...]`, as Python has a body
%   that the table calls Conditions. Either may be given.

numbered_conditions(Corpus, Numbers, Conditions) :-
    corpus_views(Corpus, Views),
    (   var(Numbers)
    ->  foldl(numbered(Views), Conditions, Numbers, [])
    ;   once(foldl(numbered(Views), Conditions, Numbers, []))
    ).

numbered(Views, Condition, [View, Negated, Fact|Numbers], Numbers) :-
    (   Negated-Condition = 0-at(Shift, Key)
    ;   Negated-Condition = 1-not(at(Shift, Key))
    ),
    nth0(View, Views, view(_, Stream, Shift)),
    column_key(Stream, Fact, Key),
    !.

%!  corpus_table(+Corpus, +MinCount, -Table, -Tags:list(pair)) is det.
%
%   Table has a column for each offered fact that holds MinCount times or
%   more. Tags pairs each tag's number, from 0, with its places.

corpus_table(Corpus, MinCount, Table, Tags) :-
    corpus_streams(Corpus, Streams),
    findall(Stream, arg(Stream, Streams, _), Numbers),
    maplist(stream_extents(Corpus), Numbers, Extents),
    last(Extents, GoldExtents),
    tag_places(Corpus, GoldExtents, Tags),
    maplist(distinct_facts(Corpus, MinCount), Extents, Kept),
    foldl(stream_columns(Corpus), Numbers, Kept, Keyed, []),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, ByShifts),
    maplist(group, ByShifts, Groups),
    maplist(stream_reader(Corpus), Numbers, Kept, Readers),
    make_table(Groups, row(Readers), Table).

group(Shifts-Columns, group(Shifts, Columns)).

stream_views(Corpus, Stream, ViewShifts) :-
    corpus_views(Corpus, Views),
    findall(View-Shift, nth0(View, Views, view(_, Stream, Shift)), ViewShifts).

%   Extents has the places of each fact in one stream, unbound if there are none.

stream_extents(Corpus, Stream, Extents) :-
    corpus_streams(Corpus, Streams),
    corpus_offers(Corpus, Offers),
    stream_views(Corpus, Stream, ViewShifts),
    findall(View, member(View-_, ViewShifts), Numbers),
    positions_bitset(Numbers, Views),
    map_lexemes(offered_fact(Offers, Views), Corpus, Lexemes),
    arg(Stream, Streams, Places),
    functor(Offers, _, Facts),
    functor(Extents, extents, Facts),
    functor(Places, _, Size),
    file_places(Size, Places, Lexemes, Extents).

offered_fact(Offers, Views, Fact, Facts, Tail) :-
    arg(Fact, Offers, Offered),
    (   Offered /\ Views =:= 0
    ->  Facts = Tail
    ;   Facts = [Fact|Tail]
    ).

%   Mapped has, for each lexeme, the items that Goal gives for its facts.

map_lexemes(Goal, Corpus, Mapped) :-
    corpus_lexemes(Corpus, Lexemes),
    Lexemes =.. [Name|FactLists],
    maplist(map_facts(Goal), FactLists, ItemLists),
    Mapped =.. [Name|ItemLists].

map_facts(Goal, Facts, Items) :-
    foldl(Goal, Facts, Items, []).

file_places(Place, Places, Lexemes, Extents) :-
    (   Place =:= 0
    ->  true
    ;   arg(Place, Places, Lexeme),
        arg(Lexeme, Lexemes, Facts),
        file_facts(Facts, Place, Extents),
        Before is Place - 1,
        file_places(Before, Places, Lexemes, Extents)
    ).

file_facts([], _, _).
file_facts([Fact|Facts], Place, Extents) :-
    arg(Fact, Extents, Places),
    (   var(Places)
    ->  Places = [Place]
    ;   setarg(Fact, Extents, [Place|Places])
    ),
    file_facts(Facts, Place, Extents).

tag_places(Corpus, Extents, Tags) :-
    corpus_facts(Corpus, Facts),
    findall(Fact, arg(Fact, Facts, tag(_)), Numbers),
    findall(Tag-Bits,
            ( nth0(Tag, Numbers, Fact),
              arg(Fact, Extents, Places),
              nonvar(Places),
              positions_bitset(Places, Bits)
            ),
            Tags).

%   Kept has fact(Rank, Fact, Views, Places) for the facts that get a column,
%   the preferred first, since the earlier of two equally good tests wins.

distinct_facts(Corpus, MinCount, Extents, Kept) :-
    findall(Fact, ( arg(Fact, Extents, Places), nonvar(Places) ), Facts),
    foldl(frequent_fact(Corpus, MinCount, Extents), Facts, Keyed, []),
    msort(Keyed, Sorted),
    drop_copies(Sorted, none, Distinct),
    msort(Distinct, Kept).

frequent_fact(Corpus, MinCount, Extents, Fact, Keyed, Tail) :-
    arg(Fact, Extents, Places),
    length(Places, Count),
    (   Count >= MinCount
    ->  corpus_facts(Corpus, Facts),
        corpus_offers(Corpus, Offers),
        arg(Fact, Facts, Term),
        arg(Fact, Offers, Views),
        preference(Term, Rank),
        Keyed = [Count-fact(Places, Rank, Fact, Views)|Tail]
    ;   Keyed = Tail
    ).

drop_copies([], _, []).
drop_copies([Count-fact(Places, Rank, Fact, Views)|Sorted], Last, Kept) :-
    (   Last = last(Count, Places, Wider),
        Views /\ Wider =:= Views
    ->  drop_copies(Sorted, Last, Kept)
    ;   Kept = [fact(Rank, Fact, Views, Places)|Rest],
        drop_copies(Sorted, last(Count, Places, Views), Rest)
    ).

stream_columns(Corpus, Stream, Kept, Keyed, Tail) :-
    corpus_streams(Corpus, Streams),
    arg(Stream, Streams, Places),
    functor(Places, _, Size),
    stream_views(Corpus, Stream, ViewShifts),
    foldl(column(Stream, Size, ViewShifts), Kept, Keyed, Tail).

%   A bitset is quicker to intersect once one place in 2,000 is in it.

column(Stream, Size, ViewShifts, fact(_, Fact, Views, Places),
       [Shifts-column(Key, Count, Extent)|Tail], Tail) :-
    column_key(Stream, Fact, Key),
    findall(Shift, ( member(View-Shift, ViewShifts), getbit(Views, View) =:= 1 ), Shifts),
    length(Places, Count),
    (   Count * 2000 > Size
    ->  positions_bitset(Places, Bits),
        Extent = dense(Bits)
    ;   Extent = sparse(Places)
    ).

%   A reader has all that row/3 needs of a stream: its views, its lexeme at
%   each place, and Key-Views for each column that holds of each lexeme.

stream_reader(Corpus, Stream, Kept, reader(ViewShifts, Places, Lexemes)) :-
    corpus_streams(Corpus, Streams),
    corpus_offers(Corpus, Offers),
    stream_views(Corpus, Stream, ViewShifts),
    arg(Stream, Streams, Places),
    functor(Offers, _, Facts),
    functor(Columns, columns, Facts),
    maplist(file_column(Stream, Columns), Kept, _),
    map_lexemes(fact_column(Columns), Corpus, Lexemes).

file_column(Stream, Columns, fact(_, Fact, Views, _), Key) :-
    column_key(Stream, Fact, Key),
    arg(Fact, Columns, Key-Views).

fact_column(Columns, Fact, Items, Tail) :-
    arg(Fact, Columns, Column),
    (   var(Column)
    ->  Items = Tail
    ;   Items = [Column|Tail]
    ).

:- public row/3.

row([], _, []).
row([reader(ViewShifts, Places, Lexemes)|Readers], Place, Conditions) :-
    views_row(ViewShifts, Place, Places, Lexemes, Conditions, Tail),
    row(Readers, Place, Tail).

views_row([], _, _, _, Tail, Tail).
views_row([View-Shift|Views], Place, Places, Lexemes, Conditions, Tail) :-
    There is Place + Shift,
    arg(There, Places, Lexeme),
    arg(Lexeme, Lexemes, Columns),
    Bit is 1 << View,
    view_row(Columns, Bit, Shift, Conditions, Rest),
    views_row(Views, Place, Places, Lexemes, Rest, Tail).

view_row([], _, _, Tail, Tail).
view_row([Key-Views|Columns], Bit, Shift, Conditions, Tail) :-
    (   Views /\ Bit =:= 0
    ->  Conditions = Rest
    ;   Conditions = [at(Shift, Key)|Rest]
    ),
    view_row(Columns, Bit, Shift, Rest, Tail).
