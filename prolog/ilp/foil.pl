:- module(ilp_foil, []).
:- use_module(library(apply), [foldl/4, maplist/4, partition/4]).
:- use_module(library(lists), [append/3, reverse/2]).
:- autoload('foil/bindings', [head_scope/3, list_bindings/6, offer_outputs/2]).
:- autoload('foil/candidates', [has_candidates/3]).
:- use_module(language, [language_part/3, matching_examples/3, task_example/3]).
:- use_module('foil/moves', [move/4, moves/3]).
:- use_module('foil/pruning', [prune_clauses/3, prune_literals/5]).
:- use_module('foil/table_search', [rank_conditions/4, refresh_ranking/3]).
:- use_module(task, [task_neg/2, task_pos/2, task_setting/3, task_table/2]).
:- autoload('foil/termination', [clause_signatures/4, task_measures/2, well_ordered/1]).
:- set_prolog_flag(optimise, true).

/** <module> FOIL: grow a clause by information gain

After Quinlan (1990) and Quinlan and Cameron-Jones (1993). A clause grows
until it covers no negatives, or until it would take more bits than the
positives that it explains. foil/moves.pl chooses each step, and describes
the nodes of the search.

If the clause still covers negatives, the search backs up to runner-up
literals, unless the table has them all. If no clause is accurate enough,
the positives that led to the dead end are set aside, and learning goes on.
*/

:- public start/2, next_clause/5, finish/3.

start(Task, state(Ranking, Measures, [])) :-
    task_table(Task, Table),
    task_pos(Task, Pos),
    task_setting(Task, minpos, MinPos),
    rank_conditions(Table, Pos, MinPos, Ranking),
    (   language_part(Task, modes, Modes),
        arg(_, Modes, mode(_, _, _, recursive))
    ->  task_measures(Task, Measures)
    ;   Measures = []
    ).

next_clause(Task, Open, state(Ranking0, Measures, Signatures0), Step,
            state(Ranking, Measures, Signatures)) :-
    refresh_ranking(Open, Ranking0, Ranking),
    root(Task, Measures, Open, Signatures0, Head, Root),
    Search = search(Task, Ranking, Measures, Head),
    task_setting(Task, backups, Backups),
    grow_both_ways(Search, Root, First, Checkpoints),
    back_up(Search, Backups, Checkpoints, First, First, Best),
    Ends = terminates(Task, Measures, Signatures0),
    (   acceptable(Task, Best),
        arg(1, Best, Reversed),
        reverse(Reversed, Body),
        prune_literals(Task, ends(Ends), clause(Head, Body), Clause, Cover),
        call(Ends, Clause, Signatures1)
    ->  Step = found(Clause, Cover),
        Signatures = Signatures1
    ;   arg(2, First, Pos),
        Step = skip(Pos),
        Signatures = Signatures0
    ).

%   Base cases go first, so that Prolog tries them first.

finish(Task, Found0, Found) :-
    prune_clauses(Task, Found0, Needed),
    partition(recursive, Needed, Recursive, Base),
    append(Base, Recursive, Found).

recursive(found(clause(_, Body), _)) :-
    memberchk(lit(_, recursive, _), Body).

ends(Terminates, Clause) :-
    call(Terminates, Clause, _).

terminates(Task, Measures, Signatures0, Clause, Signatures) :-
    (   recursive(found(Clause, _))
    ->  clause_signatures(Task, Measures, Clause, Own),
        append(Own, Signatures0, Signatures),
        well_ordered(Signatures)
    ;   Signatures = Signatures0
    ).

%   A clause that computes its outputs from its inputs runs best, so it wins
%   a tie. But FOIL's relations are tables, which can be read in any
%   direction, and some clauses are only found by starting from the outputs.

grow_both_ways(Search, Root, Node, Checkpoints) :-
    arg(1, Search, Task),
    grow(Search, Root, Forward, [], Checkpoints0),
    Root = node(Body, Pos, Neg, Bindings0, Spent, Signatures),
    (   language_part(Task, extensional, true),
        Bindings0 \== none,
        offer_outputs(Bindings0, Bindings),
        \+ ( finished(Task, Forward), arg(2, Forward, Pos) )
    ->  grow(Search, node(Body, Pos, Neg, Bindings, Spent, Signatures), Backward,
             Checkpoints0, Checkpoints),
        better_node(Task, Forward, Backward, Node)
    ;   Node = Forward,
        Checkpoints = Checkpoints0
    ).

better_node(Task, Old, New, Better) :-
    (   acceptable(Task, New),
        \+ ( acceptable(Task, Old), margin(Old, Kept), margin(New, Offered), Kept >= Offered )
    ->  Better = New
    ;   Better = Old
    ).

%   Where the head mode has constants, the first open positive gives them.

root(Task, Measures, Open, Signatures, Head,
     node([], Pos, Neg, Bindings, spent(0, 0, 0), Signatures)) :-
    (   language_part(Task, head, mode(_, _, Places, _))
    ->  Seed is lsb(Open),
        task_example(Task, Seed, Example),
        compound_name_arguments(Example, e, Values),
        maplist(head_argument, Places, Values, Arguments),
        compound_name_arguments(Head, e, Arguments)
    ;   Head = example
    ),
    matching_examples(Task, Head, Matching),
    task_neg(Task, AllNeg),
    Pos is Open /\ Matching,
    Neg is AllNeg /\ Matching,
    (   Head \== example,
        head_scope(Task, Head, Scope),
        has_candidates(Task, Measures, Scope)
    ->  list_bindings(Task, Head, Scope, Pos, Neg, Bindings)
    ;   Bindings = none
    ).

head_argument(place(Role, _, _), Value, Argument) :-
    (   Role == constant
    ->  Argument = Value
    ;   true
    ).

back_up(Search, Left, Checkpoints0, Last, Best0, Best) :-
    arg(1, Search, Task),
    (   Left > 0,
        \+ finished(Task, Last),
        sort(1, @>=, Checkpoints0, [_-(Parent-Move)|Checkpoints1])
    ->  move(Search, Move, Parent, Child),
        grow(Search, Child, Node, Checkpoints1, Checkpoints),
        better_node(Task, Best0, Node, Best1),
        Left1 is Left - 1,
        back_up(Search, Left1, Checkpoints, Node, Best1, Best)
    ;   Best = Best0
    ).

margin(node(_, Pos, Neg, _, _, _), Margin) :-
    Margin is popcount(Pos) - popcount(Neg).

acceptable(Task, node(_, Pos, Neg, _, _, _)) :-
    task_setting(Task, minpos, MinPos),
    task_setting(Task, minacc, MinAcc),
    P is popcount(Pos),
    P >= MinPos,
    P / (P + popcount(Neg)) >= MinAcc.

finished(Task, Node) :-
    arg(3, Node, Neg),
    task_setting(Task, noise, Noise),
    (   Neg =:= 0
    ->  true
    ;   popcount(Neg) =< Noise,
        acceptable(Task, Node)
    ).

%   Checkpoints are Gain-(Node-Move).

grow(Search, Node0, Node, Checkpoints0, Checkpoints) :-
    arg(1, Search, Task),
    (   \+ finished(Task, Node0),
        moves(Search, Node0, [_-Move|Others])
    ->  foldl(checkpoint(Node0), Others, Checkpoints0, Checkpoints1),
        move(Search, Move, Node0, Node1),
        grow(Search, Node1, Node, Checkpoints1, Checkpoints)
    ;   Node = Node0,
        Checkpoints = Checkpoints0
    ).

checkpoint(Node, Gain-Move, Checkpoints, [Gain-(Node-Move)|Checkpoints]).
