:- module(test_viterbi, []).
:- use_module(library(plunit)).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(lists), [append/2, member/2, nth1/3]).
:- use_module(library(random), [maybe/1, random_between/3, random_member/2]).
:- use_module('../../../prolog/text/fact_sets', [bits_set/2]).
:- use_module('../../../prolog/text/grid', [grid_cells/2]).
:- use_module('../../../prolog/text/viterbi', [best_path/3, viterbi_chain/3]).
:- use_module('../../../prolog/text/voting', [ballot/5, voted_decisions/4, voted_scores/4]).

%   Each sentence is a list of rows, and each row a token's scores. Small
%   scores make ties, and huge ones need wider lanes.

random_chain(Size, Transitions, Sentences) :-
    random_member(Size-Longest-Legal, [1-4-0.9, 2-6-0.8, 3-4-0.7, 5-3-0.6, 7-2-1.0, 8-2-1.0]),
    random_member(Highest, [1, 30, 30, 1_000_000_000]),
    Range is min(9, Highest),
    Least is -Range,
    findall(t(From, To, Weight),
            ( between(0, Size, From),
              between(0, Size, To),
              maybe(Legal),
              random_between(Least, Range, Weight)
            ),
            Transitions),
    random_member(Count, [1, 3, 25]),
    findall(Rows,
            ( between(1, Count, _),
              random_between(1, Longest, Length),
              findall(Row, ( between(1, Length, _), random_row(Size, Highest, Row) ), Rows)
            ),
            Sentences).

random_row(Size, Highest, Row) :-
    findall(Score, ( between(1, Size, _), random_between(0, Highest, Score) ), Row).

%   A rule for each score, which fires at its token alone.

voted(Size, Transitions, Sentences, Scores, Decisions) :-
    append(Sentences, Rows),
    findall(T-([Tag]-Score), ( nth1(T, Rows, Row), nth1(Tag, Row, Score) ), Rules),
    findall(Vote, member(_-Vote, Rules), Votes),
    ballot(Size, Transitions, Votes, 15, Ballot),
    foldl(tokens, Sentences, Tokens, 0, _),
    voted_scores(Ballot, covers(Rules), Tokens, Scores),
    voted_decisions(Ballot, covers(Rules), Tokens, Decisions).

tokens(Rows, First-Last, Before, Last) :-
    length(Rows, Length),
    First is Before + 1,
    Last is Before + Length.

covers(Rules, Grid, Covers) :-
    grid_cells(Grid, Cells),
    findall(Rule-Cover,
            ( nth1(Rule, Rules, T-_), memberchk(T-Bit, Cells), bits_set([Bit], Cover) ),
            Covers).

path([], Transitions, Previous, [], Total) :-
    memberchk(t(Previous, 0, Total), Transitions).
path([Row|Rows], Transitions, Previous, [Tag|Tags], Total) :-
    nth1(Tag, Row, Score),
    memberchk(t(Previous, Tag, Weight), Transitions),
    path(Rows, Transitions, Tag, Tags, Rest),
    Total is Score + Weight + Rest.

check(Decisions, Paths, Cap) :-
    aggregate_all(max(Total), member(Total-_, Paths), Best),
    findall(Tag, member(d(Tag, _, _), Decisions), Chosen),
    assertion(memberchk(Best-Chosen, Paths)),
    forall(nth1(Place, Decisions, d(Tag, Margin, Rival)),
           ( findall(Loss-Other,
                     ( member(Total-Path, Paths),
                       nth1(Place, Path, Other),
                       Other \== Tag,
                       Loss is Best - Total
                     ),
                     Losses),
             msort([Cap-0|Losses], [Least-_|_]),
             assertion(Margin == Least),
             assertion(memberchk(Margin-Rival, [Cap-0|Losses]))
           )).

check_sentence(Size, Transitions, Rows, Decisions) :-
    findall(Total-Path, path(Rows, Transitions, 0, Path, Total), Paths),
    viterbi_chain(Size, Transitions, Chain),
    maplist(arg(1), Decisions, Tags),
    (   Paths == []
    ->  assertion(Tags = [0|_]),
        assertion(\+ best_path(Chain, Rows, _))
    ;   check(Decisions, Paths, 15),
        assertion(best_path(Chain, Rows, Tags))
    ).

:- begin_tests(viterbi).

test(paths_and_margins_equal_enumeration, [forall(between(1, 200, Seed)), Scores == Sentences]) :-
    set_random(seed(Seed)),
    random_chain(Size, Transitions, Sentences),
    voted(Size, Transitions, Sentences, Scores, Decisions),
    maplist(check_sentence(Size, Transitions), Sentences, Decisions).

:- end_tests(viterbi).
