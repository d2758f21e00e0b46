:- module(viterbi,
          [ compile_viterbi/4,          % +Module, +Size, +Transitions, +Lane
            viterbi_chain/2,            % +Module, -Chain
            viterbi/4,                  % +Chain, +Scores, +Cap, -Decisions
            packed_score/4              % +Lane, +Tags, +Weight, -Packed
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3, maplist/4]).
:- use_module(library(lists), [member/2, numlist/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys/2, pairs_values/2]).
:- use_module(generated, [assert_compiled/2]).
:- set_prolog_flag(optimise, true).

/** <module> The best legal tag sequence

Tags are the numbers 1 to Size, and weights are integers. A token's
scores for all tags are packed into one integer, Lane bits to a tag, so
that a rule's vote is one addition.

The forward pass is exact. The backward pass follows every sequence that
comes within a cap of the best, and so finds each token's _margin_: how
much the best sequence with another tag there loses by.
*/

%!  packed_score(+Lane, +Tags:list, +Weight:nonneg, -Packed) is det.
%
%   Packed gives Weight to each of Tags.

packed_score(Lane, Tags, Weight, Packed) :-
    foldl(add_score(Lane, Weight), Tags, 0, Packed).

add_score(Lane, Weight, Tag, Packed0, Packed) :-
    Packed is Packed0 + (Weight << (Lane * (Tag - 1))).

impossible(-1_000_000_000_000_000).

%!  compile_viterbi(+Module, +Size, +Transitions:list, +Lane) is det.
%
%   Assert in Module the steps for Transitions, each `t(From, To, Weight)`
%   with 0 for the edge of the sentence. No other transition is legal.

compile_viterbi(Module, Size, Transitions, Lane) :-
    findall(To-(From-Weight), member(t(From, To, Weight), Transitions), Inward0),
    findall(From-(To-Weight), member(t(From, To, Weight), Transitions), Outward0),
    msort(Inward0, Inward1),
    msort(Outward0, Outward1),
    group_pairs_by_key(Inward1, Inward),
    group_pairs_by_key(Outward1, Outward),
    numlist(1, Size, Tags),
    maplist(links(Inward), Tags, BeforeList),
    Before =.. [before|BeforeList],
    links(Inward, 0, Closing),
    assertz(Module:chain(Before, Closing)),
    unpacking(Tags, Lane, Packed, Scores, Unpacking),
    findall(To-Weight, member(t(0, To, Weight), Transitions), Opening),
    arrival(Tags, Scores, Opening, First, Starting),
    assert_compiled(Module, (start(Packed, First) :- Unpacking, Starting)),
    functor(Previous, best, Size),
    blocks(Outward, Blocks),
    foldl(block_goals(Module, Previous), Blocks, true-[], Relaxing-Ways),
    arrival(Tags, Scores, Ways, Best, Arriving),
    assert_compiled(Module, (step(Previous, Packed, Best) :- Unpacking, Relaxing, Arriving)).

links(Pairs, Tag, Links) :-
    (   memberchk(Tag-All, Pairs)
    ->  findall(Other-Weight, ( member(Other-Weight, All), Other > 0 ), Links)
    ;   Links = []
    ).

%   Several lanes are cut from the wide integer at once, as one small one.

unpacking(Tags, Lane, Packed, Scores, Goals) :-
    Together is max(1, 56 // Lane),
    foldl(unpack(Lane, Together, Packed), Tags, Scores, true-_, Goals-_).

unpack(Lane, Together, Packed, Tag, Word >> Within /\ Mask, Goals0-Word0, Goals-Word) :-
    Within is Lane * ((Tag - 1) mod Together),
    Mask is (1 << Lane) - 1,
    (   Within =:= 0
    ->  Shift is Lane * (Tag - 1),
        WordMask is (1 << (Lane * Together)) - 1,
        Goals = (Goals0, Word is Packed >> Shift /\ WordMask)
    ;   Goals = Goals0,
        Word = Word0
    ).

%   Ways pairs a tag with an expression for the score of one way to reach it.

arrival(Tags, Scores, Ways, Best, Goals) :-
    keysort(Ways, Sorted),
    group_pairs_by_key(Sorted, Grouped),
    maplist(arrive(Grouped), Tags, Scores, Arrivals),
    foldl(evaluation, Arrivals, Totals, true, Goals0),
    Vector =.. [best|Totals],
    Goals = (Goals0, Best = Vector).

arrive(Grouped, Tag, Score, Expression) :-
    (   memberchk(Tag-Ways, Grouped)
    ->  maximum(Ways, Maximum),
        Expression = Maximum + Score
    ;   impossible(Expression)
    ).

evaluation(Expression, Value, Goals, (Goals, Value is Expression)).

maximum([First|Expressions], Maximum) :-
    foldl(greater, Expressions, First, Maximum).

greater(A, B, max(A, B)).

%   A block is Successors-Rows: the tags that have the same successors, each
%   as Tag-Weights.

blocks(Outward, Blocks) :-
    findall(Successors-(From-Weights),
            ( member(From-_, Outward),
              From > 0,
              links(Outward, From, Links),
              Links \== [],
              pairs_keys(Links, Successors),
              pairs_values(Links, Weights)
            ),
            Rows),
    keysort(Rows, Sorted),
    group_pairs_by_key(Sorted, Blocks).

%   A small block is written out in full. In a large one, a tag is passed
%   over if even its best transition cannot beat another tag's worst.

block_goals(Module, Previous, Successors-Rows, Goals0-Ways0, Goals-Ways) :-
    length(Rows, Height),
    (   Height =< 6
    ->  Goals = Goals0,
        foldl(row_ways(Previous, Successors), Rows, Ways0, Ways)
    ;   maplist(row_floor(Previous), Rows, Floors),
        maximum(Floors, FloorExpression),
        maplist(same(Floor), Successors, Initial),
        Start =.. [in|Initial],
        foldl(row_goal(Module, Previous, Floor), Rows,
              (Goals0, Floor is FloorExpression, In0 = Start)-In0, Goals1-In),
        maplist(same, Reached, Successors, Reached),
        End =.. [in|Reached],
        Goals = (Goals1, In = End),
        foldl(way, Successors, Reached, Ways0, Ways)
    ).

same(X, _, X).

way(To, Expression, Ways, [To-Expression|Ways]).

row_ways(Previous, Successors, From-Weights, Ways0, Ways) :-
    arg(From, Previous, Score),
    maplist(plus_weight(Score), Weights, Expressions),
    foldl(way, Successors, Expressions, Ways0, Ways).

plus_weight(Score, Weight, Score + Weight).

row_floor(Previous, From-Weights, Score + Least) :-
    arg(From, Previous, Score),
    sort(0, @<, Weights, [Least|_]).

row_goal(Module, Previous, Floor, From-Weights, Goals-In0,
         (Goals, ( Score + Most > Floor -> relax(From, Score, In0, In) ; In = In0 ))-In) :-
    arg(From, Previous, Score),
    sort(0, @>, Weights, [Most|_]),
    maplist(improved(From0), Weights, Olds, Expressions),
    foldl(evaluation, Expressions, News, true, Relaxing),
    Old =.. [in|Olds],
    New =.. [in|News],
    assert_compiled(Module, (relax(From, From0, Old, Out) :- Relaxing, Out = New)).

improved(Score, Weight, Old, max(Old, Score + Weight)).

%!  viterbi_chain(+Module, -Chain) is det.
%
%   Chain is what viterbi/4 needs of compile_viterbi/4's work.

viterbi_chain(Module, chain(Module, Before, Closing)) :-
    Module:chain(Before, Closing).

%!  viterbi(+Chain, +Scores:list, +Cap, -Decisions:list) is semidet.
%
%   Decisions has `d(Tag, Margin, Rival)` for each packed score. Rival is
%   the runner-up, or 0 if it loses by Cap or more; Margin is then Cap.
%   Ties go to the lower tag. Fails if no sequence is legal.

viterbi(chain(Module, Before, Closing), [Packed|Scores], Cap, Decisions) :-
    Module:start(Packed, First),
    forward(Scores, Module, First, [], [Final|Columns]),
    best_link(Closing, Final, Tag, Total),
    impossible(Impossible),
    Total > Impossible // 2,
    near(Closing, Final, Total, Cap, [], Near),
    backward(Columns, Tag, Near, Before, Cap, [], Decisions).

forward([], _, Best, Columns, [Best|Columns]).
forward([Packed|Scores], Module, Previous, Columns0, Columns) :-
    Module:step(Previous, Packed, Best),
    forward(Scores, Module, Best, [Previous|Columns0], Columns).

%   Near has Loss-Tag for each tag at this token whose best sequence loses by
%   less than Cap. A tag may occur more than once.

backward(Columns, Tag, Near0, Before, Cap, Decisions0, Decisions) :-
    (   Near0 = [_]
    ->  Rivals = [],
        Decision = d(Tag, Cap, 0)
    ;   msort(Near0, Sorted),
        sort(2, @<, Sorted, Near),
        rivals(Near, Tag, Rivals, Cap-0, Margin-Rival),
        Decision = d(Tag, Margin, Rival)
    ),
    (   Columns = [Column|Earlier]
    ->  arg(Tag, Before, Links),
        best_link(Links, Column, Previous, Total),
        near(Links, Column, Total, Cap, [], Near1),
        rivals_near(Rivals, Before, Column, Cap, Near1, Near2),
        backward(Earlier, Previous, Near2, Before, Cap, [Decision|Decisions0], Decisions)
    ;   Decisions = [Decision|Decisions0]
    ).

rivals([], _, [], Closest, Closest).
rivals([Loss-Tag|Near], Chosen, Rivals, Margin0-Rival0, Closest) :-
    (   Tag == Chosen
    ->  rivals(Near, Chosen, Rivals, Margin0-Rival0, Closest)
    ;   Rivals = [Loss-Tag|Rivals1],
        (   Loss < Margin0
        ->  rivals(Near, Chosen, Rivals1, Loss-Tag, Closest)
        ;   rivals(Near, Chosen, Rivals1, Margin0-Rival0, Closest)
        )
    ).

rivals_near([], _, _, _, Near, Near).
rivals_near([Loss-Tag|Rivals], Before, Column, Cap, Near0, Near) :-
    arg(Tag, Before, Links),
    best_link(Links, Column, _, Total),
    Target is Total + Loss,
    near(Links, Column, Target, Cap, Near0, Near1),
    rivals_near(Rivals, Before, Column, Cap, Near1, Near).

best_link([Tag0-Weight|Links], Column, Tag, Total) :-
    arg(Tag0, Column, Score),
    Total0 is Score + Weight,
    best_link(Links, Column, Tag0, Total0, Tag, Total).

best_link([], _, Tag, Total, Tag, Total).
best_link([Other-Weight|Links], Column, Tag0, Total0, Tag, Total) :-
    arg(Other, Column, Score),
    (   Score + Weight > Total0
    ->  Total1 is Score + Weight,
        best_link(Links, Column, Other, Total1, Tag, Total)
    ;   best_link(Links, Column, Tag0, Total0, Tag, Total)
    ).

near([], _, _, _, Near, Near).
near([Tag-Weight|Links], Column, Target, Cap, Near0, Near) :-
    arg(Tag, Column, Score),
    Loss is Target - Score - Weight,
    (   Loss < Cap
    ->  near(Links, Column, Target, Cap, [Loss-Tag|Near0], Near)
    ;   near(Links, Column, Target, Cap, Near0, Near)
    ).
