:- module(token_task,
          [ cover_tags/7                % +Key, +Learner, +Sentences, +Known, +Options, -Reply
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, nth0/3]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../ilp/bitset', [positions_bitset/2]).
:- use_module('../ilp/learner', [conditions_cover/4, learn_theory/4, make_table/3, table_task/5]).
:- use_module(corpus,
              [ corpus_facts/2, corpus_lexemes/2, corpus_offers/2, corpus_streams/2,
                corpus_views/2, key_corpus/2
              ]).
:- use_module(language, [learner_options/2]).
:- set_prolog_flag(optimise, true).

/** <module> Tokens as a task for FOIL or Progol

Each tag is a task: its tokens are the positives, and all others the
negatives. An example is a place, and a column of the table is a fact in a
stream, `Stream-Fact`. A test on a neighbour is the same column, shifted.
*/

%!  cover_tags(+Key, +Learner, +Sentences, +Known:list, +Options, -Reply:dict) is det.
%
%   Add to the rules Known until they cover the tokens of Sentences, each
%   First-Last, in the corpus Key. A rule is `[Tag, View, Negated, Fact,
%   View, ...]`, with tags from 0. Reply has `rules`, each `[Rule, P, N]`,
%   and `stop`. Options are seed(Seed) and seconds(Limit).

cover_tags(Key, Learner, Sentences, Known, Options, Extra, _{rules:Rules, stop:Stop}) :-
    key_corpus(Key, Corpus),
    option(seconds(Seconds), Options),
    option(seed(Seed), Options),
    get_time(Now),
    (   Seconds == inf
    ->  Deadline = inf
    ;   Deadline is Now + Seconds
    ),
    corpus_table(Key, Corpus, Table, Tags),
    foldl(add_sentence, Sentences, Places, []),
    positions_bitset(Places, Examples),
    learner_options(Learner, Defaults),
    append(Extra, Defaults, Settings),
    corpus_views(Corpus, Views),
    Job = job(Learner, [seed(Seed)|Settings], Table, Views, Examples, Known),
    cover_each(Tags, Job, Deadline, complete, Stop, RuleLists),
    append(RuleLists, Rules).

add_sentence(First-Last, Places, Tail) :-
    findall(Place, between(First, Last, Place), Places, Tail).

%   Each tag gets an equal share of the time that is left.

cover_each([], _, _, Stop, Stop, []).
cover_each([Tag-Tokens|Tags], Job, Deadline, Stop0, Stop, [Rules|More]) :-
    Job = job(Learner, Settings, Table, Views, Examples, Known),
    Pos is Tokens /\ Examples,
    Neg is Examples xor Pos,
    findall(Conditions, ( member([Tag|Numbers], Known), numbers(Numbers, Views, Conditions) ), Old),
    foldl(uncovered(Table), Old, Pos, Open),
    (   ( Stop0 == interrupted ; Open =:= 0 )
    ->  New = [],
        Stop1 = Stop0
    ;   time_share(Deadline, Tags, Seconds),
        table_task(Table, Open, Neg, [time_limit(Seconds)|Settings], Task),
        learn_theory(Learner, Task, Learned, Outcome),
        findall(Conditions, member(rule(Conditions, _, _), Learned), New),
        (   Outcome == complete
        ->  Stop1 = Stop0
        ;   Stop1 = Outcome
        )
    ),
    append(Old, New, All),
    maplist(counted(Table, Views, Pos-Neg, Tag), All, Rules),
    cover_each(Tags, Job, Deadline, Stop1, Stop, More).

time_share(Deadline, Later, Seconds) :-
    (   Deadline == inf
    ->  Seconds = inf
    ;   get_time(Now),
        length(Later, Count),
        Seconds is max(0.05, (Deadline - Now) / (Count + 1))
    ).

uncovered(Table, Conditions, Open0, Open) :-
    conditions_cover(Table, Conditions, Open0, Cover),
    Open is Open0 xor Cover.

counted(Table, Views, Pos-Neg, Tag, Conditions, [[Tag|Numbers], P, N]) :-
    numbers(Numbers, Views, Conditions),
    Examples is Pos \/ Neg,
    conditions_cover(Table, Conditions, Examples, Cover),
    P is popcount(Cover /\ Pos),
    N is popcount(Cover /\ Neg).

%   A body as Python numbers it, and as the table names it. Either may be given.

numbers([], _, []) :-
    !.
numbers([View, Negated, Fact|Numbers], Views, [Condition|Conditions]) :-
    (   Negated-Condition = 0-at(Shift, Stream-Fact)
    ;   Negated-Condition = 1-not(at(Shift, Stream-Fact))
    ),
    nth0(View, Views, view(_, Stream, Shift)),
    !,
    numbers(Numbers, Views, Conditions).

%   The table is kept with the corpus's key, for the next call. Tags pairs
%   each tag's number with its tokens.

corpus_table(Key, Corpus, Table, Tags) :-
    (   nb_current(token_table, Key-Groups-Tags)
    ->  true
    ;   corpus_streams(Corpus, Streams),
        findall(Number, arg(Number, Streams, _), Numbers),
        maplist(stream_extents(Corpus), Numbers, Extents),
        last(Extents, GoldExtents),
        tag_tokens(Corpus, GoldExtents, Tags),
        foldl(stream_columns(Corpus), Numbers, Extents, Keyed, []),
        keysort(Keyed, Sorted),
        group_pairs_by_key(Sorted, ByShifts),
        maplist(group, ByShifts, Groups),
        nb_setval(token_table, Key-Groups-Tags)
    ),
    make_table(Groups, row(Corpus), Table).

group(Shifts-Columns, group(Shifts, Columns)).

%   Extents has the places of each fact in one stream, unbound if there are none.

stream_extents(Corpus, Number, Extents) :-
    corpus_streams(Corpus, Streams),
    corpus_lexemes(Corpus, Lexemes),
    corpus_offers(Corpus, Offers),
    stream_views(Corpus, Number, Views, _),
    arg(Number, Streams, Stream),
    functor(Offers, _, Facts),
    functor(Extents, extents, Facts),
    functor(Stream, _, Size),
    file_places(Size, Stream, Lexemes, Offers, Views, Extents).

stream_views(Corpus, Stream, Bits, Shifts) :-
    corpus_views(Corpus, Views),
    findall(View-Shift, nth0(View, Views, view(_, Stream, Shift)), Shifts),
    findall(View, member(View-_, Shifts), Numbers),
    positions_bitset(Numbers, Bits).

file_places(Place, Stream, Lexemes, Offers, Views, Extents) :-
    (   Place =:= 0
    ->  true
    ;   arg(Place, Stream, Lexeme),
        arg(Lexeme, Lexemes, Facts),
        file_facts(Facts, Place, Offers, Views, Extents),
        Before is Place - 1,
        file_places(Before, Stream, Lexemes, Offers, Views, Extents)
    ).

file_facts([], _, _, _, _).
file_facts([Fact|Facts], Place, Offers, Views, Extents) :-
    arg(Fact, Offers, Offered),
    (   Offered /\ Views =:= 0
    ->  true
    ;   arg(Fact, Extents, Places),
        (   var(Places)
        ->  Places = [Place]
        ;   setarg(Fact, Extents, [Place|Places])
        )
    ),
    file_facts(Facts, Place, Offers, Views, Extents).

tag_tokens(Corpus, Extents, Tags) :-
    corpus_facts(Corpus, Facts),
    findall(Fact, arg(Fact, Facts, tag(_)), Numbers),
    findall(Tag-Tokens,
            ( nth0(Tag, Numbers, Fact),
              arg(Fact, Extents, Places),
              nonvar(Places),
              positions_bitset(Places, Tokens)
            ),
            Tags).

stream_columns(Corpus, Stream, Extents, Keyed, Tail) :-
    corpus_offers(Corpus, Offers),
    corpus_streams(Corpus, Streams),
    arg(Stream, Streams, Places),
    functor(Places, _, Size),
    stream_views(Corpus, Stream, _, ViewShifts),
    findall(Shifts-column(Stream-Fact, Count, Extent),
            ( arg(Fact, Extents, Found),
              nonvar(Found),
              length(Found, Count),
              Count >= min(2, Size // 1000),
              arg(Fact, Offers, Offered),
              findall(Shift, ( member(View-Shift, ViewShifts), getbit(Offered, View) =:= 1 ),
                      Shifts),
              extent(Found, Count, Size, Extent)
            ),
            Keyed, Tail).

%   A bitset is quicker to intersect once one place in 2,000 is in it.

extent(Places, Count, Size, Extent) :-
    (   Count * 2000 > Size
    ->  positions_bitset(Places, Bits),
        Extent = dense(Bits)
    ;   Extent = sparse(Places)
    ).

:- public row/3.

row(Corpus, Place, Conditions) :-
    corpus_views(Corpus, Views),
    corpus_streams(Corpus, Streams),
    corpus_lexemes(Corpus, Lexemes),
    corpus_offers(Corpus, Offers),
    findall(at(Shift, Number-Fact),
            ( nth0(View, Views, view(_, Number, Shift)),
              arg(Number, Streams, Stream),
              There is Place + Shift,
              arg(There, Stream, Lexeme),
              arg(Lexeme, Lexemes, Facts),
              member(Fact, Facts),
              arg(Fact, Offers, Offered),
              getbit(Offered, View) =:= 1
            ),
            Conditions).
