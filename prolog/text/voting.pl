:- module(voting,
          [ ballot/5,                   % +Size, +Transitions, +Votes, +Cap, -Ballot
            without_margins/2,          % +Ballot0, -Ballot
            voted_decisions/4,          % +Ballot, :Covers, +Sentences, -Decisions
            voted_scores/4              % +Ballot, :Covers, +Sentences, -Scores
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [max_list/2, member/2, numlist/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3]).
:- use_module(blocks, [by_blocks/3]).
:- use_module(grid,
              [ grid_shape/4, grid_tokens/2, planes_vectors/3, sentences_grid/3, vectors_numbers/3
              ]).
:- use_module(tally, [sets_planes/2, weighted_planes/2]).
:- use_module(viterbi, [lane_bits/5, viterbi/5, viterbi_chain/3, words_decisions/5]).
:- set_prolog_flag(optimise, true).

/** <module> From the covers of weighted rules to tags

A block of sentences at a time: the rules' weights are added up for each
tag, and Viterbi decodes. `call(Covers, Grid, Pairs)` gives Rule-Cover for
the rules that fire in Grid.
*/

:- meta_predicate voted_decisions(+, 2, +, -), voted_scores(+, 2, +, -).

%!  ballot(+Size, +Transitions, +Votes:list(pair), +Cap, -Ballot) is det.
%
%   Votes has Tags-Weight for each rule: it adds a natural Weight to the
%   score of each of Tags. No margin is told beyond Cap. Weights are counted
%   in their greatest common divisor, so that lanes can be narrow.

ballot(Size, Transitions0, Votes, Cap0, ballot(Chain, Unit, Cap, Keys, TagHeads)) :-
    foldl(common_unit(2), Votes, Cap0, Unit0),
    foldl(common_unit(3), Transitions0, Unit0, Unit),
    Cap is Cap0 // Unit,
    findall(t(From, To, Weight),
            ( member(t(From, To, Units), Transitions0), Weight is Units // Unit ),
            Transitions),
    viterbi_chain(Size, Transitions, Chain),
    trie_new(Heads),
    maplist(vote_key(Heads, Unit), Votes, KeyList),
    compound_name_arguments(Keys, keys, KeyList),
    findall(Tag-Head, ( trie_gen(Heads, Tags, Head), member(Tag, Tags) ), Members),
    numlist(1, Size, All),
    findall(Tag-none, member(Tag, All), Pairs, Members),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, ByTag),
    findall(Own, member(_-[none|Own], ByTag), TagHeads).

common_unit(Argument, Term, Unit0, Unit) :-
    arg(Argument, Term, Weight),
    Unit is gcd(Unit0, Weight).

%   Rules with one key vote alike, so their covers are counted together. A key
%   is a head's number above a weight, because integers sort quickly.

vote_key(Heads, Unit, Tags-Units, Key) :-
    (   trie_lookup(Heads, Tags, Known)
    ->  Head = Known
    ;   trie_property(Heads, value_count(Count)),
        Head is Count + 1,
        trie_insert(Heads, Tags, Head)
    ),
    Key is (Head << 32) + Units // Unit.

%!  without_margins(+Ballot0, -Ballot) is det.
%
%   Ballot finds the same tags more quickly, with margins of 0.

without_margins(ballot(Chain, Unit, _, Keys, TagHeads), ballot(Chain, Unit, 0, Keys, TagHeads)).

%!  voted_decisions(+Ballot, :Covers, +Sentences:list(pair), -Decisions:list) is det.
%
%   Decisions has a list for each of Sentences, as words_decisions/5 gives it.

voted_decisions(Ballot, Covers, Sentences, Decisions) :-
    by_blocks(block_decisions(Ballot, Covers, 32), Sentences, Decisions).

%   How wide a lane must be shows only once the scores are known.

block_decisions(Ballot, Covers, Lane, Sentences, Decisions) :-
    Ballot = ballot(Chain, Unit, Cap, _, _),
    sentences_grid(Sentences, Lane, Grid),
    tags_planes(Ballot, Covers, Grid, Scores),
    maplist(length, Scores, Heights),
    max_list(Heights, Height),
    Highest is (1 << Height) - 1,
    foldl(longer, Sentences, 0, Longest),
    lane_bits(Chain, Longest, Highest, Cap, Bits),
    (   Bits > Lane
    ->  Wider is 2 << msb(Bits - 1),
        block_decisions(Ballot, Covers, Wider, Sentences, Decisions)
    ;   grid_tokens(Grid, Tokens),
        planes_vectors(Grid, [Tokens], Open),
        maplist(planes_vectors(Grid), Scores, ByTag),
        transposed(ByTag, ByStep),
        pairs_keys_values(Steps, Open, ByStep),
        grid_shape(Grid, _, Tracks, _),
        viterbi(Chain, lanes(Tracks, Lane, Bits), Steps, Cap, Vectors),
        vectors_numbers(Grid, Vectors, Words),
        maplist(words_decisions(Chain, Unit, Cap), Words, Decisions)
    ).

longer(First-Last, Longest0, Longest) :-
    Longest is max(Longest0, Last - First + 1).

transposed(Rows0, Columns) :-
    (   Rows0 = [[]|_]
    ->  Columns = []
    ;   firsts(Rows0, Column, Rows),
        Columns = [Column|More],
        transposed(Rows, More)
    ).

firsts([], [], []).
firsts([[First|Rest]|Lists0], [First|Firsts], [Rest|Lists]) :-
    firsts(Lists0, Firsts, Lists).

tags_planes(ballot(_, _, _, Keys, TagHeads), Covers, Grid, Scores) :-
    findall(Planes,
            ( call(Covers, Grid, Pairs),
              keyed(Pairs, Keys, Keyed),
              keysort(Keyed, Sorted),
              group_pairs_by_key(Sorted, ByKey),
              by_head(ByKey, ByHead),
              findall(Head-Sum, ( member(Head-Groups, ByHead), head_planes(Groups, Sum) ), Sums),
              member(Heads, TagHeads),
              foldl(head_term(Sums), Heads, [], Terms),
              weighted_planes(Terms, Planes)
            ),
            Scores).

keyed([], _, []).
keyed([Rule-Cover|Pairs], Keys, [Key-Cover|Keyed]) :-
    arg(Rule, Keys, Key),
    keyed(Pairs, Keys, Keyed).

by_head(ByKey, ByHead) :-
    maplist(regrouped, ByKey, Pairs),
    group_pairs_by_key(Pairs, ByHead).

regrouped(Key-Covers, Head-(Weight-Covers)) :-
    divmod(Key, 0x100000000, Head, Weight).

head_planes(Groups, Planes) :-
    maplist(counted, Groups, Terms),
    weighted_planes(Terms, Planes).

counted(Weight-Covers, Weight-Planes) :-
    sets_planes(Covers, Planes).

head_term(Sums, Head, Terms0, Terms) :-
    (   memberchk(Head-Planes, Sums)
    ->  Terms = [1-Planes|Terms0]
    ;   Terms = Terms0
    ).

%!  voted_scores(+Ballot, :Covers, +Sentences:list(pair), -Scores:list) is det.
%
%   Scores has, for each token of each sentence, a list of its tags' scores.

voted_scores(Ballot, Covers, Sentences, Scores) :-
    by_blocks(block_scores(Ballot, Covers), Sentences, Scores).

%   The most rules at their greatest weight add up to less than 64 bits.

block_scores(Ballot, Covers, Sentences, Scores) :-
    sentences_grid(Sentences, 64, Grid),
    tags_planes(Ballot, Covers, Grid, ByTag),
    arg(2, Ballot, Unit),
    maplist(tag_scores(Grid, Unit), ByTag, Lists),
    transposed(Lists, BySentence),
    maplist(transposed, BySentence, Scores).

tag_scores(Grid, Unit, Planes, Numbers) :-
    weighted_planes([Unit-Planes], Scaled),
    planes_vectors(Grid, Scaled, Vectors),
    vectors_numbers(Grid, Vectors, Numbers).
