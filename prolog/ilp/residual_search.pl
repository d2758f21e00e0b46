:- module(residual_search,
          [ residual_clauses/4          % +Bottom, +Examples, +Search, -Found
          ]).
:- set_prolog_flag(optimise, true).

/** <module> Clauses that would mend a weighted theory

A weighted theory gives its examples probabilities, and so leaves a
_residual_. Sample the examples in proportion to it: Pos are those that
need more weight for the clause's head, and Neg those that need less. A
clause that covers P and N of them would lower the loss by about

    (P - N - Cost)^2 / (P + N + Smoothing)

which is a Newton step on its weight, with Cost as the L1 penalty. This
module runs a beam search for such clauses within a seed's bottom clause.

A literal is `literal(Key, Cost, Bits, Counts)`, with Bits the examples of
which it holds. Counts starts unbound, and the search binds it to the
literal's own P-N. Seeds with the same examples can share that work, and
backtracking makes the literal ready for other examples.
*/

%!  residual_clauses(+Bottom:list, +Examples:pair, +Search, -Found:list) is det.
%
%   Examples is Pos-Neg, and Search is `search(Length, Width, Singles,
%   Smoothing)`. Found has `found(Gain, Keys, Covered)` for the Singles best
%   clauses of one literal, and for the best of each greater length, up to
%   Length, that improves on the shorter ones. Many simple clauses leave
%   less for a longer one to explain by coincidence.

residual_clauses(Bottom, Pos-Neg, Search, Found) :-
    Search = search(_, _, Singles, _),
    levels(1, Singles, [node([], 0.0, Pos, Neg, Bottom)], Search, 0.0, Found).

levels(Level, Wanted, Beam0, Search, Best0, Found) :-
    Search = search(Length, Width, _, Smoothing),
    refine_all(Beam0, Smoothing, Best0, Children, []),
    % Equal gains mean the same cover, so all but the first are dropped.
    sort(1, @>, Children, Ranked),
    improvements(Ranked, Wanted, Best0, Found, Longer),
    (   Level < Length,
        Ranked = [child(Gain, _, _, _, _)|_]
    ->  beam(Ranked, Width, Beam),
        Best is max(Best0, Gain),
        Next is Level + 1,
        levels(Next, 1, Beam, Search, Best, Longer)
    ;   Longer = []
    ).

improvements(Ranked, Wanted, Best, Found, Tail) :-
    (   Wanted > 0,
        Ranked = [child(Gain, Covered, literal(Key, _, _, _), node(Keys, _, _, _, _), _)|More],
        Gain > Best
    ->  Found = [found(Gain, [Key|Keys], Covered)|Rest],
        Fewer is Wanted - 1,
        improvements(More, Fewer, Best, Rest, Tail)
    ;   Found = Tail
    ).

beam(Ranked, Width, Beam) :-
    (   Width > 0,
        Ranked = [child(_, _, literal(Key, Own, Bits, _), Parent, Useful)|More]
    ->  Parent = node(Keys, Cost0, Pos0, Neg0, _),
        Cost is Cost0 + Own,
        Pos is Pos0 /\ Bits,
        Neg is Neg0 /\ Bits,
        Beam = [node([Key|Keys], Cost, Pos, Neg, Useful)|Rest],
        Narrower is Width - 1,
        beam(More, Narrower, Rest)
    ;   Beam = []
    ).

refine_all([], _, _, Children, Children).
refine_all([Node|Nodes], Smoothing, Best, Children0, Children) :-
    Node = node(Keys, _, _, Neg, Literals),
    (   Keys == []
    ->  Most is popcount(Neg)
    ;   Most is popcount(Neg) - 1
    ),
    (   Most < 0
    ->  Children1 = Children0
    ;   refine(Literals, Node, Most, Smoothing, Best, Useful, Useful, Children0, Children1)
    ),
    refine_all(Nodes, Smoothing, Best, Children1, Children).

%   A literal is dropped, for longer clauses too, if it leaves more than Most
%   negatives, or could not beat Best even by leaving none.

refine([], _, _, _, _, _, [], Children, Children).
refine([Literal|Literals], Node, Most, Smoothing, Best, All, Useful0, Children0, Children) :-
    Literal = literal(_, Own, Bits, Counts),
    Node = node(Keys, Cost, Pos, Neg, _),
    (   Keys == []
    ->  (   var(Counts)
        ->  P is popcount(Pos /\ Bits),
            N is popcount(Neg /\ Bits),
            Counts = P-N
        ;   Counts = P-N
        )
    ;   P is popcount(Pos /\ Bits)
    ),
    Net is P - Cost - Own,
    (   Net > 0,
        Net * Net > Best * (P + Smoothing),
        (   var(N)
        ->  N is popcount(Neg /\ Bits)
        ;   true
        ),
        N =< Most
    ->  Covered is P + N,
        Gain is (Net - N) * abs(Net - N) / (Covered + Smoothing),
        Useful0 = [Literal|Useful],
        Children0 = [child(Gain, Covered, Literal, Node, All)|Children1]
    ;   Useful0 = Useful,
        Children0 = Children1
    ),
    refine(Literals, Node, Most, Smoothing, Best, All, Useful, Children1, Children).
