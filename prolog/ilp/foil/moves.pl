:- module(ilp_moves,
          [ moves/3,                    % +Search, +Node, -Moves
            move/4                      % +Search, +Move, +Node0, -Node
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [append/3]).
:- autoload(bindings, [bindings_examples/3, extend_bindings/4, restrict_bindings/3]).
:- autoload(candidates, [count_choices/3, room_for/3, scope_candidates/6]).
:- use_module('../coverage', [literal_call/3]).
:- use_module(gain,
              [ affordable_positives/3, contest_bar/2, contest_winners/2, new_contest/5,
                raise_bar/3, require_gain/3
              ]).
:- use_module('../language', [task_guard/2]).
:- autoload(literal_search,
            [ count_positives/4, determinate_literals/4, offer_literals/5, still_new/3,
              weak_literals/4
            ]).
:- use_module('../table', [conditions_cover/4, table_width/2]).
:- use_module(table_search, [offer_conditions/6, offer_negations/5, offer_proposed/6]).
:- use_module('../task', [task_neg/2, task_pos/2, task_setting/3, task_table/2]).
:- autoload(termination, [well_ordered/1]).
:- set_prolog_flag(optimise, true).

/** <module> The next step in growing a FOIL clause

That is

  1. the literal with the greatest gain, if that is near the most possible;
  2. or else all determinate literals;
  3. or else the literal with the greatest gain;
  4. or else a literal that brings in a new variable.

Search is search(Task, Ranking, Measures, Head).

A node is node(Body, Pos, Neg, Bindings, Spent, Signatures). Body is last
first. Bindings is `none` where the table has every possible literal.
Spent is spent(Literals, Bits, Weak): the literals paid for, their cost,
and the steps since the last gain. Signatures are those of the recursive
calls in the theory and the clause.
*/

%!  moves(+Search, +Node, -Moves:list(pair)) is semidet.
%
%   Moves are Gain-Move, best first. A move is add(Choice, Spent), or
%   determinate(Candidates). Fails if the clause can afford no literal.

moves(Search, Node, Moves) :-
    Search = search(Task, _, _, _),
    Node = node(_, _, _, Bindings, spent(Paid0, Bits0, Weak0), _),
    Paid is Paid0 + 1,
    task_setting(Task, clauselength, MaxLength),
    Paid < MaxLength,
    node_counts(Task, Node, P, N, Choices),
    Bits is Bits0 + 1 + log(max(1, Choices)) / log(2),
    fewest_positives(Task, Paid, Bits, MinP),
    ( ( Bindings == none ; task_setting(Task, backups, 0) ) -> Slack = 1 ; Slack = 0.8 ),
    new_contest(P, N, MinP, Slack, Contest0),
    task_setting(Task, mingain, MinGain),
    require_gain(MinGain, Contest0, Contest),
    shares(Task, Bindings, Shares),
    best_literals(Shares, Search, Node, P-N, Contest, Outcome),
    (   Outcome = winners(Winners)
    ->  best_few(Winners, 6, spent(Paid, Bits, 0), Moves)
    ;   Outcome = determinate(_)
    ->  Moves = [0-Outcome]
    ;   Outcome = no_gain(Counted),
        Counted \== [],
        may_stall(Task, Node),
        P >= MinP,
        weak_literals(Task, Bindings, Counted, Weak),
        maplist(without_gain, Weak, Entries),
        Run is Weak0 + 1,
        best_few(Entries, 6, spent(Paid, Bits, Run), Moves)
    ).

may_stall(Task, node(_, _, _, _, spent(_, _, Weak), _)) :-
    task_setting(Task, weak, Most),
    Weak < Most.

%   With many variables there are very many literals. Look first only for
%   those with a large share of the greatest possible gain.

shares(Task, Bindings, Shares) :-
    (   Bindings = bindings(_, Scope, _, _),
        length(Scope, Variables),
        Variables > 8,
        memberchk(variable(_, _, 2, _), Scope)
    ->  task_setting(Task, determinate, First),
        include(>(First), [0.3, 0.1], Lower),
        append([First|Lower], [0], Shares)
    ;   Shares = [0]
    ).

best_literals([Share|Lower], Search, Node, P-N, Contest0, Outcome) :-
    Search = search(Task, _, Measures, Head),
    Node = node(Body, Pos, Neg, Bindings, _, Signatures),
    ( P + N =:= popcount(Pos) + popcount(Neg) -> Tabled = true ; Tabled = false ),
    (   Bindings == none
    ->  Counted = []
    ;   scope_candidates(Task, Measures-Signatures, clause(Head, Body), wanted(Tabled, Share),
                         Bindings, Candidates),
        count_positives(Task, Bindings, Candidates, Counted)
    ),
    (   Counted \== [],
        may_stall(Task, Node),
        determinate_literals(Body, Bindings, Counted, Determinate),
        Determinate \== []
    ->  task_setting(Task, determinate, Needed)
    ;   Determinate = [],
        Needed = Share
    ),
    Kept is Needed * P,
    raise_bar(Kept, Contest0, Contest1),
    offer_table(Tabled, Search, Node, Contest1, Contest2),
    (   Counted == []
    ->  Contest = Contest2
    ;   offer_literals(Task, Bindings, Counted, Contest2, Contest)
    ),
    contest_winners(Contest, Winners),
    (   Winners \== []
    ->  Outcome = winners(Winners)
    ;   Determinate \== []
    ->  Outcome = determinate(Determinate)
    ;   Lower == []
    ->  Outcome = no_gain(Counted)
    ;   best_literals(Lower, Search, Node, P-N, Contest0, Outcome)
    ).

without_gain(Choice, 0-Choice).

best_few(Entries, Count, Spent, Moves) :-
    (   Count > 0,
        Entries = [Gain-Choice|Rest]
    ->  Moves = [Gain-add(Choice, Spent)|Moves1],
        Left is Count - 1,
        best_few(Rest, Left, Spent, Moves1)
    ;   Moves = []
    ).

%   P and N count bindings, and Choices the possible literals.

node_counts(Task, node(_, Pos, Neg, Bindings, _, _), P, N, Choices) :-
    task_table(Task, Table),
    table_width(Table, Width),
    (   Bindings = bindings(_, _, PosTuples, NegTuples)
    ->  length(PosTuples, P),
        length(NegTuples, N),
        count_choices(Task, Bindings, Count),
        Choices is Width + Count
    ;   P is popcount(Pos),
        N is popcount(Neg),
        Choices = Width
    ).

%   The table counts examples, so it serves only while each has one binding.

offer_table(false, _, _, Contest, Contest).
offer_table(true, search(Task, Ranking, _, _), node(_, Pos, Neg, _, _, _), Contest0, Contest) :-
    task_table(Task, Table),
    task_setting(Task, proposers, Proposers),
    (   task_neg(Task, Neg)
    ->  offer_conditions(Ranking, root, Pos, Neg, Contest0, Contest1)
    ;   Proposers == inf
    ->  offer_conditions(Ranking, inner, Pos, Neg, Contest0, Contest1)
    ;   offer_proposed(Table, Proposers, Pos, Neg, Contest0, Contest1)
    ),
    (   task_setting(Task, negation, true),
        task_setting(Task, negcost, Cost),
        contest_bar(Contest1, Bar),
        Higher is Bar + Cost,
        require_gain(Higher, Contest1, Contest2),
        offer_negations(Table, Pos, Neg, Contest2, Contest3),
        Contest3 \== Contest2
    ->  Contest = Contest3
    ;   Contest = Contest1
    ).

%   The order of a clause's literals is free, which saves log2(Literals!)
%   bits. A task of under 100 examples could pay for hardly any clause, and
%   is exempt.

fewest_positives(Task, Literals, Spent, MinP) :-
    task_setting(Task, minpos, MinPos),
    task_pos(Task, Pos),
    task_neg(Task, Neg),
    Examples is popcount(Pos) + popcount(Neg),
    (   task_setting(Task, mdl, true),
        Examples >= 100
    ->  Bits is Spent - lgamma(Literals + 1) / log(2),
        affordable_positives(Examples, Bits, Affordable),
        MinP is max(MinPos, Affordable)
    ;   MinP = MinPos
    ).

%!  move(+Search, +Move, +Node0, -Node) is det.

move(Search, Move, Node0, Node) :-
    arg(1, Search, Task),
    (   Move = add(Choice, Spent)
    ->  add(Task, Choice, Node0, Node1)
    ;   Move = determinate(Candidates),
        foldl(add_determinate(Task), Candidates, Node0, Node1),
        arg(5, Node0, spent(Paid, Bits, Weak0)),
        Weak is Weak0 + 1,
        Spent = spent(Paid, Bits, Weak)
    ),
    Node1 = node(Body, Pos, Neg, Bindings, _, Signatures),
    Node = node(Body, Pos, Neg, Bindings, Spent, Signatures).

add_determinate(Task, Candidate, Node0, Node) :-
    Candidate = candidate(Literal, _-New, Form),
    Node0 = node(_, _, _, Bindings, _, Signatures),
    task_guard(Task, Guard),
    literal_call(Guard, Literal, Call),
    arg(2, Bindings, Scope),
    (   still_new(Call, Candidate, Bindings),
        \+ ( Form = recursive(Signature), \+ well_ordered([Signature|Signatures]) ),
        room_for(Task, Scope, New)
    ->  add(Task, Candidate, Node0, Node)
    ;   Node = Node0
    ).

add(Task, Choice, node(Body, Pos0, Neg0, Bindings0, Spent, Signatures0),
    node([Item|Body], Pos, Neg, Bindings, Spent, Signatures)) :-
    (   Choice = candidate(Item, Variables, Form)
    ->  task_guard(Task, Guard),
        literal_call(Guard, Item, Call),
        extend_bindings(Call, Variables, Bindings0, Bindings),
        bindings_examples(Bindings, Pos, Neg),
        (   Form = recursive(Signature)
        ->  Signatures = [Signature|Signatures0]
        ;   Signatures = Signatures0
        )
    ;   Item = Choice,
        task_table(Task, Table),
        Both is Pos0 \/ Neg0,
        conditions_cover(Table, [Item], Both, Cover),
        Pos is Pos0 /\ Cover,
        Neg is Neg0 /\ Cover,
        (   Bindings0 == none
        ->  Bindings = none
        ;   restrict_bindings(Cover, Bindings0, Bindings)
        ),
        Signatures = Signatures0
    ).
