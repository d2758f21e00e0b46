:- module(viterbi,
          [ viterbi_chain/3,            % +Size, +Transitions, -Chain
            lane_bits/5,                % +Chain, +Longest, +Highest, +Cap, -Bits
            viterbi/5,                  % +Chain, +Lanes, +Steps, +Cap, -Vectors
            words_decisions/5,          % +Chain, +Unit, +Cap, +Words, -Decisions
            best_path/3                 % +Chain, +Scores, -Tags
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, max_list/2, member/2, min_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- set_prolog_flag(optimise, true).

/** <module> The best legal tag sequences, for many sentences at once

Tags are the numbers 1 to Size, tag 0 is the edge of a sentence, and weights
are integers. Each number here is a vector (see grid.pl) with a lane for
each track, so one addition serves them all. An empty place takes the edge.

The forward pass gives each tag the best score of a sequence that ends in
it, and the backward pass of one that starts from it. Their sum shows a
token's _margin_: how much the best sequence with another tag there loses by.

A lane holds, from the top: a guard bit, which a subtraction turns into a
comparison; a score; and the _mark_ of the tag that the score came from,
which is greater for a lower tag. A sentence starts from a base that its
weights cannot add up to, so a score below the base is of no legal sequence.
*/

%!  viterbi_chain(+Size, +Transitions:list, -Chain) is det.
%
%   Each transition is `t(From, To, Weight)`. No other is legal.

viterbi_chain(Size, Transitions, chain(Size, TagBits, Range, Forward, Backward)) :-
    TagBits is msb(Size) + 1,
    maplist(arg(3), Transitions, Weights),
    min_list([0|Weights], Least),
    max_list([0|Weights], Most),
    Range is Most - Least,
    findall(From-(To-Raised), ( member(t(From, To, W), Transitions), Raised is W - Least ), Out),
    findall(To-(From-Raised), member(From-(To-Raised), Out), In),
    maplist(blocks(TagBits), [[0-(0-0)|Out], [0-(0-0)|In]], [Forward, Backward]).

%   A block has the tags with the same successors. Those are numbered as
%   arguments, from 1, and each weight carries the mark of its tag.

blocks(TagBits, Links, Blocks) :-
    sort(Links, Sorted),
    group_pairs_by_key(Sorted, ByTag),
    maplist(row(TagBits), ByTag, Rows),
    keysort(Rows, BySuccessors),
    group_pairs_by_key(BySuccessors, Blocks).

row(TagBits, From-Links, Successors-row(Argument, Least, Most, Weights)) :-
    Argument is From + 1,
    Mark is (1 << TagBits) - Argument,
    marked(Links, TagBits, Mark, Successors, Weights),
    min_list(Weights, Least),
    max_list(Weights, Most).

marked([], _, _, [], []).
marked([To-Weight|Links], TagBits, Mark, [Argument|Arguments], [Marked|Weights]) :-
    Argument is To + 1,
    Marked is (Weight << TagBits) + Mark,
    marked(Links, TagBits, Mark, Arguments, Weights).

%!  lane_bits(+Chain, +Longest, +Highest, +Cap, -Bits) is det.
%
%   A lane needs Bits for sentences of at most Longest tokens, whose scores
%   are from 0 to Highest.

lane_bits(chain(_, TagBits, Range, _, _), Longest, Highest, Cap, Bits) :-
    Bits is max(msb((Longest + 1) * (Highest + Range) + Cap + 1) + 4 + TagBits,
                msb(Cap + 1) + 2 + 2 * TagBits).

%   Ones has a 1 in each lane. The others are that times a number.

constants(chain(_, TagBits, _, _, _), lanes(Tracks, Lane, Bits),
          lanes(Ones, Guards, Top, TagBits, Marks, Bases)) :-
    Ones is ((1 << (Tracks * Lane)) - 1) // ((1 << Lane) - 1),
    Top is Bits - 1,
    Guards is Ones << Top,
    Marks is (Ones << TagBits) - Ones,
    Bases is Guards >> 2.

%!  viterbi(+Chain, +Lanes, +Steps:list(pair), +Cap, -Vectors:list) is det.
%
%   Lanes is `lanes(Tracks, Lane, Bits)`, with Bits from lane_bits/5. A step
%   is Tokens-Scores: a vector with 1 for each token and 0 for each empty
%   place, and a vector for each tag. The last step has no token. Vectors
%   has one for each step, whose numbers are words for words_decisions/5. A Cap
%   of 0 finds no margins, in half the time.

viterbi(Chain, Lanes, Steps, Cap, Vectors) :-
    Chain = chain(_, _, _, _, Backward),
    constants(Chain, Lanes, Constants),
    forward(Chain, Constants, Steps, Edge, Columns),
    (   Cap =:= 0
    ->  traced(Columns, Constants, 0, [], Vectors)
    ;   backward(Columns, Backward, Constants, Cap, Edge-0, [], Vectors)
    ).

%!  words_decisions(+Chain, +Unit, +Cap, +Words:list, -Decisions:list) is det.
%
%   Decisions has `d(Tag, Margin, Rival)` for each of Words, with Margin
%   multiplied by Unit. Rival is the runner-up, or 0 if it loses by Cap or
%   more; the margin is then Cap. Ties go to the lower tag. If no sequence
%   is legal, the last token's Tag is 0.

words_decisions(chain(_, TagBits, _, _, _), Unit, Cap, Words, Decisions) :-
    Mask is (1 << TagBits) - 1,
    Shift is 2 * TagBits,
    Sure is Cap << Shift,
    decisions(Words, fields(TagBits, Mask, Shift, Sure, Unit), Decisions).

decisions([], _, []).
decisions([Word|Words], Fields, [d(Tag, Margin, Rival)|Decisions]) :-
    Fields = fields(TagBits, Mask, Shift, Sure, Unit),
    Tag is Word /\ Mask,
    Margin is (Word >> Shift) * Unit,
    (   Word < Sure
    ->  Rival is Word >> TagBits /\ Mask
    ;   Rival = 0
    ),
    decisions(Words, Fields, Decisions).

%   Columns has `column(Step, Arrivals, Scores)`, from the last step to the
%   first. An arrival is the best way to a tag, marked with the tag before.

forward(chain(Size, _, _, Blocks, _), Constants, Steps, Edge, Columns) :-
    arg(6, Constants, Bases),
    length(Others, Size),
    zeros(Others),
    Edge =.. [scores, Bases|Others],
    forward(Steps, Blocks, Constants, Edge, [], Columns).

zeros([]).
zeros([0|Zeros]) :-
    zeros(Zeros).

forward([], _, _, _, Columns, Columns).
forward([Step|Steps], Blocks, Constants, Previous, Columns0, Columns) :-
    tidily(Constants, Previous, Arrivals, arrivals(Blocks, Constants, Previous, Arrivals)),
    departures(Step, Constants, Arrivals, Scores),
    forward(Steps, Blocks, Constants, Scores, [column(Step, Arrivals, Scores)|Columns0], Columns).

backward([], _, _, _, _, Vectors, Vectors).
backward([Column|Columns], Blocks, Constants, Cap, Later-Chosen, Vectors0, Vectors) :-
    tidily(Constants, Later, Scores-Vector,
           back_step(Blocks, Constants, Cap, Column, Later, Chosen, Scores, Vector)),
    earlier(Column, Constants, Chosen, Earlier),
    backward(Columns, Blocks, Constants, Cap, Scores-Earlier, [Vector|Vectors0], Vectors).

back_step(Blocks, Constants, Cap, column(Step, _, Before), Later, Chosen, Scores, Vector) :-
    arrivals(Blocks, Constants, Later, [Closing|Starts]),
    departures(Step, Constants, [Closing|Starts], Scores),
    Before =.. [_, _|Ends],
    best_two(Ends, Starts, 1, Constants, 0, 0, Best, Second),
    decision(Constants, Cap, Chosen, Best, Second, Vector).

:- thread_local kept/1.

%   With many tags and tracks, it costs less to copy a step's Result than to
%   collect its garbage. A clause copies wide integers faster than findall/3 does.

tidily(Constants, Scores, Result, Goal) :-
    functor(Scores, _, Tags),
    arg(1, Constants, Ones),
    (   Tags * Tags * msb(Ones) > 500_000
    ->  \+ \+ ( call(Goal), asserta(kept(Result)) ),
        once(retract(kept(Result)))
    ;   call(Goal)
    ).

%   With no margins to find, the marks alone lead back. The score that comes
%   with a mark shows whether its sequence is legal.

traced([], _, _, Vectors, Vectors).
traced([Column|Columns], Constants, Chosen, Vectors0, Vectors) :-
    Constants = lanes(Ones, _, Top, TagBits, Marks, _),
    Legal is (Chosen >> (Top - 2)) /\ Ones,
    Vector is (Chosen xor Marks) /\ ((Legal << TagBits) - Legal),
    earlier(Column, Constants, Chosen, Earlier),
    traced(Columns, Constants, Earlier, [Vector|Vectors0], Vectors).

%   Only the edge is open at an empty place, and starts again from the base.

departures(Tokens-Own, lanes(_, _, Top, TagBits, _, Bases), [_|Arrivals], Scores) :-
    Open is (Tokens << Top) - (Tokens << TagBits),
    Edge is Bases xor (Tokens << (Top - 2)),
    scored(Arrivals, Own, TagBits, Open, List),
    Scores =.. [scores, Edge|List].

scored([], [], _, _, []).
scored([Arrival|Arrivals], [Own|Owns], TagBits, Open, [Score|Scores]) :-
    Score is (Arrival + (Own << TagBits)) /\ Open,
    scored(Arrivals, Owns, TagBits, Open, Scores).

arrivals(Blocks, Constants, Scores, Arrivals) :-
    functor(Scores, _, Count),
    length(Zeros, Count),
    zeros(Zeros),
    Best =.. [best|Zeros],
    blocks_arrivals(Blocks, Constants, Scores, Best),
    Best =.. [_|Arrivals].

blocks_arrivals([], _, _, _).
blocks_arrivals([Successors-Rows|Blocks], Constants, Scores, Best) :-
    Constants = lanes(Ones, Guards, Top, _, _, _),
    (   Rows = [_, _, _, _, _|_]
    ->  floor(Rows, Scores, Ones, Guards, Top, 0, Floor),
        contenders(Rows, Scores, Ones, Guards, Floor, Contenders)
    ;   Contenders = Rows
    ),
    rows_arrivals(Contenders, Successors, Scores, Ones, Guards, Top, Best),
    blocks_arrivals(Blocks, Constants, Scores, Best).

%   In a large block, a tag is passed over if in no lane can its best
%   transition match another tag's worst.

floor([], _, _, _, _, Floor, Floor).
floor([row(From, Least, _, _)|Rows], Scores, Ones, Guards, Top, Floor0, Floor) :-
    arg(From, Scores, Score),
    Raised is Score + Least * Ones + Guards,
    greater(Raised, Floor0, Guards, Top, Floor1),
    floor(Rows, Scores, Ones, Guards, Top, Floor1, Floor).

contenders([], _, _, _, _, []).
contenders([Row|Rows], Scores, Ones, Guards, Floor, Contenders0) :-
    Row = row(From, _, Most, _),
    arg(From, Scores, Score),
    (   (Score + Most * Ones + Guards - Floor) /\ Guards =:= 0
    ->  Contenders0 = Contenders
    ;   Contenders0 = [Row|Contenders]
    ),
    contenders(Rows, Scores, Ones, Guards, Floor, Contenders).

rows_arrivals([], _, _, _, _, _, _).
rows_arrivals([row(From, _, _, Weights)|Rows], Successors, Scores, Ones, Guards, Top, Best) :-
    arg(From, Scores, Score),
    Raised is Score + Guards,
    relax(Successors, Weights, Raised, Ones, Guards, Top, Best),
    rows_arrivals(Rows, Successors, Scores, Ones, Guards, Top, Best).

relax([], [], _, _, _, _, _).
relax([To|Successors], [Weight|Weights], Raised, Ones, Guards, Top, Best) :-
    arg(To, Best, Old),
    Lead is Raised + Weight * Ones - Old,
    Wins is Lead /\ Guards,
    (   Wins == 0
    ->  true
    ;   New is Old + (Lead /\ (Wins - (Wins >> Top))),
        setarg(To, Best, New)
    ),
    relax(Successors, Weights, Raised, Ones, Guards, Top, Best).

%   Max is the greater, lane by lane. Raised has its guard bits set.

greater(Raised, Other, Guards, Top, Max) :-
    Lead is Raised - Other,
    Wins is Lead /\ Guards,
    (   Wins == 0
    ->  Max = Other
    ;   Max is Other + (Lead /\ (Wins - (Wins >> Top)))
    ).

%   Best and Second are the totals of the best sequences through two tags,
%   each marked with its tag.

best_two([], [], _, _, Best, Second, Best, Second).
best_two([End|Ends], [Start|Starts], Tag, Constants, Best0, Second0, Best, Second) :-
    Constants = lanes(Ones, Guards, Top, _, Marks, _),
    Raised is ((End + Start) \/ Marks) - Tag * Ones + Guards,
    (   (Raised - Second0) /\ Guards =:= 0
    ->  Best1 = Best0,
        Second1 = Second0
    ;   greater(Raised, Best0, Guards, Top, Best1),
        Lesser is Raised + Best0 - Best1,
        greater(Lesser, Second0, Guards, Top, Second1)
    ),
    Next is Tag + 1,
    best_two(Ends, Starts, Next, Constants, Best1, Second1, Best, Second).

%   In a tie the chosen tag may not be Best's, which is then the runner-up.

decision(Constants, Cap, Chosen, Best, Second, Vector) :-
    Constants = lanes(Ones, Guards, Top, TagBits, Marks, _),
    Lead is ((Best \/ Marks) - (Second \/ Marks)) >> TagBits,
    Caps is Cap * Ones,
    Raised is Lead + Guards,
    greater(Raised, Caps, Guards, Top, Larger),
    unequal(Best, Chosen, Constants, Differs),
    Unequal is (Differs << TagBits) - Differs,
    Rival is ((Second xor ((Best xor Second) /\ Unequal)) xor Marks) /\ Marks,
    Legal is (Best >> (Top - 1)) /\ Ones,
    Tag is (Chosen xor Marks) /\ ((Legal << TagBits) - Legal),
    Vector is (((Lead + Caps - Larger) << TagBits) \/ Rival) << TagBits \/ Tag.

%   Unequal has 1 in each lane where two marks differ.

unequal(A, B, lanes(Ones, _, _, TagBits, Marks, _), Unequal) :-
    Unequal is ((((A xor B) /\ Marks) + Marks) >> TagBits) /\ Ones.

%   Earlier has, in each lane, the arrival at the tag with the Chosen mark.

earlier(column(Tokens-_, Arrivals, _), Constants, Chosen, Earlier) :-
    Constants = lanes(_, _, _, TagBits, Marks, _),
    Own is Chosen \/ (Marks + Tokens - (Tokens << TagBits)),
    earlier(Arrivals, Marks, Own, Constants, 0, Earlier).

earlier([], _, _, _, Earlier, Earlier).
earlier([Arrival|Arrivals], Mark, Chosen, Constants, Earlier0, Earlier) :-
    Constants = lanes(Ones, _, Top, _, _, _),
    unequal(Mark, Chosen, Constants, Unequal),
    (   Unequal == Ones
    ->  Earlier1 = Earlier0
    ;   Equal is Unequal xor Ones,
        Earlier1 is Earlier0 \/ (Arrival /\ ((Equal << Top) - Equal))
    ),
    Next is Mark - Ones,
    earlier(Arrivals, Next, Chosen, Constants, Earlier1, Earlier).

%!  best_path(+Chain, +Scores:list(list), -Tags:list) is semidet.
%
%   Tags are viterbi/5's for one sentence, in which each token has a list
%   of natural Scores. Fails if no sequence is legal.

best_path(Chain, Scores, Tags) :-
    length(Scores, Length),
    maplist(max_list, Scores, Highs),
    max_list(Highs, Highest),
    lane_bits(Chain, Length, Highest, 0, Bits),
    findall(1-Own, member(Own, Scores), Tokens),
    Scores = [Any|_],
    append(Tokens, [0-Any], Steps),
    viterbi(Chain, lanes(1, Bits, Bits), Steps, 0, Vectors),
    once(append(Tags, [_], Vectors)),
    \+ memberchk(0, Tags).
