:- module(voting,
          [ ballot/5,                   % +Size, +Transitions, +Votes, +Cap, -Ballot
            without_margins/2,          % +Ballot0, -Ballot
            voted_decisions/4,          % +Ballot, :Covers, +Sentences, -Decisions
            voted_scores/4              % +Ballot, :Covers, +Sentences, -Scores
          ]).
:- use_module(library(apply), [convlist/3, foldl/4, maplist/3]).
:- use_module(library(lists), [member/2, numlist/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3]).
:- use_module(blocks, [by_blocks/3]).
:- use_module(grid, [grid_shape/4, grid_tokens/2, sentences_grid/3, vectors_numbers/3]).
:- use_module(tally, [sets_sum/3, sum_bound/2, sum_vectors/3, sums_sum/3]).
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

ballot(Size, Transitions0, Votes, Cap0, ballot(Chain, Unit, Cap, Array, TagHeads)) :-
    foldl(common_unit(2), Votes, Cap0, Unit0),
    foldl(common_unit(3), Transitions0, Unit0, Unit),
    Cap is Cap0 // Unit,
    findall(t(From, To, Weight),
            ( member(t(From, To, Units), Transitions0), Weight is Units // Unit ),
            Transitions),
    viterbi_chain(Size, Transitions, Chain),
    trie_new(Heads),
    maplist(head_vote(Heads, Unit), Votes, List),
    compound_name_arguments(Array, votes, List),
    findall(Tag-Head, ( trie_gen(Heads, Tags, Head), member(Tag, Tags) ), Members),
    numlist(1, Size, All),
    findall(Tag-none, member(Tag, All), Pairs, Members),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, ByTag),
    findall(Own, member(_-[none|Own], ByTag), TagHeads).

common_unit(Argument, Term, Unit0, Unit) :-
    arg(Argument, Term, Weight),
    Unit is gcd(Unit0, Weight).

%   A head is the number of a set of tags. Its votes are added up once for all of them.

head_vote(Heads, Unit, Tags-Units, Head-Weight) :-
    Weight is Units // Unit,
    (   trie_lookup(Heads, Tags, Known)
    ->  Head = Known
    ;   trie_property(Heads, value_count(Count)),
        Head is Count + 1,
        trie_insert(Heads, Tags, Head)
    ).

%!  without_margins(+Ballot0, -Ballot) is det.
%
%   Ballot finds the same tags more quickly, with margins of 0.

without_margins(ballot(Chain, Unit, _, Array, TagHeads), ballot(Chain, Unit, 0, Array, TagHeads)).

%!  voted_decisions(+Ballot, :Covers, +Sentences:list(pair), -Decisions:list) is det.
%
%   Decisions has a list for each of Sentences, as words_decisions/5 gives it.

voted_decisions(Ballot, Covers, Sentences, Decisions) :-
    by_blocks(block_decisions(Ballot, Covers, 32), Sentences, Decisions).

%   How wide a lane must be shows only once the scores are known.

block_decisions(Ballot, Covers, Lane, Sentences, Decisions) :-
    Ballot = ballot(Chain, Unit, Cap, _, _),
    sentences_grid(Sentences, Lane, Grid),
    tags_sums(Ballot, Covers, Grid, Sums),
    foldl(higher, Sums, 0, Highest),
    foldl(longer, Sentences, 0, Longest),
    lane_bits(Chain, Longest, Highest, Cap, Bits),
    (   Bits > Lane
    ->  Wider is 2 << msb(Bits - 1),
        block_decisions(Ballot, Covers, Wider, Sentences, Decisions)
    ;   grid_tokens(Grid, Tokens),
        sets_sum(Grid, [1-Tokens], Count),
        maplist(sum_vectors(Grid), [Count|Sums], [Open|ByTag]),
        transposed(ByTag, ByStep),
        pairs_keys_values(Steps, Open, ByStep),
        grid_shape(Grid, _, Tracks, _),
        viterbi(Chain, lanes(Tracks, Lane, Bits), Steps, Cap, Vectors),
        vectors_numbers(Grid, Vectors, Words),
        maplist(words_decisions(Chain, Unit, Cap), Words, Decisions)
    ).

higher(Sum, Highest0, Highest) :-
    sum_bound(Sum, Bound),
    Highest is max(Highest0, Bound).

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

tags_sums(ballot(_, _, _, Votes, TagHeads), Covers, Grid, Sums) :-
    findall(Sum,
            ( call(Covers, Grid, Pairs),
              voted(Pairs, Votes, Voted),
              keysort(Voted, Sorted),
              group_pairs_by_key(Sorted, ByHead),
              findall(Head-Own, ( member(Head-Terms, ByHead), sets_sum(Grid, Terms, Own) ), Heads),
              member(Shared, TagHeads),
              convlist(head_sum(Heads), Shared, Parts),
              sums_sum(Grid, Parts, Sum)
            ),
            Sums).

voted([], _, []).
voted([Rule-Cover|Pairs], Votes, [Head-(Weight-Cover)|Voted]) :-
    arg(Rule, Votes, Head-Weight),
    voted(Pairs, Votes, Voted).

head_sum(Heads, Head, Sum) :-
    memberchk(Head-Sum, Heads).

%!  voted_scores(+Ballot, :Covers, +Sentences:list(pair), -Scores:list) is det.
%
%   Scores has, for each token of each sentence, a list of its tags' scores.

voted_scores(Ballot, Covers, Sentences, Scores) :-
    by_blocks(block_scores(Ballot, Covers), Sentences, Scores).

%   The most rules at their greatest weight add up to less than 64 bits.

block_scores(Ballot, Covers, Sentences, Scores) :-
    sentences_grid(Sentences, 64, Grid),
    tags_sums(Ballot, Covers, Grid, Sums),
    maplist(sum_vectors(Grid), Sums, Vectors),
    maplist(vectors_numbers(Grid), Vectors, ByTag),
    transposed(ByTag, BySentence),
    maplist(transposed, BySentence, Counts),
    arg(2, Ballot, Unit),
    maplist(maplist(maplist(times(Unit))), Counts, Scores).

times(Unit, Count, Score) :-
    Score is Unit * Count.
