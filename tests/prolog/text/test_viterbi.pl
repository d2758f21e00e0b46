:- module(test_viterbi, []).
:- use_module(library(plunit)).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(lists), [member/2, nth1/3, numlist/3]).
:- use_module(library(random), [maybe/1, random_between/3, random_member/2]).
:- use_module('../../../prolog/text/safety', [rule_module/1]).
:- use_module('../../../prolog/text/viterbi',
              [compile_viterbi/4, packed_score/4, viterbi/4, viterbi_chain/2]).

random_chain(Size, Transitions, Rows) :-
    random_member(Size-Length-Legal, [2-6-0.8, 3-5-0.7, 5-4-0.6, 8-3-1.0, 9-1-1.0]),
    findall(t(From, To, Weight),
            ( between(0, Size, From),
              between(0, Size, To),
              maybe(Legal),
              random_between(-9, 9, Weight)
            ),
            Transitions),
    findall(Row,
            ( between(1, Length, _),
              findall(Score, ( between(1, Size, _), random_between(0, 30, Score) ), Row)
            ),
            Rows).

packed(Size, Row, Packed) :-
    numlist(1, Size, Tags),
    foldl(add_score, Tags, Row, 0, Packed).

add_score(Tag, Score, Packed0, Packed) :-
    packed_score(20, [Tag], Score, Own),
    Packed is Packed0 + Own.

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

:- begin_tests(viterbi).

test(paths_and_margins_equal_enumeration, forall(between(1, 150, Seed))) :-
    set_random(seed(Seed)),
    random_chain(Size, Transitions, Rows),
    rule_module(Module),
    compile_viterbi(Module, Size, Transitions, 20),
    viterbi_chain(Module, Chain),
    maplist(packed(Size), Rows, Scores),
    findall(Total-Path, path(Rows, Transitions, 0, Path, Total), Paths),
    (   viterbi(Chain, Scores, 15, Decisions)
    ->  check(Decisions, Paths, 15)
    ;   assertion(Paths == [])
    ).

:- end_tests(viterbi).
