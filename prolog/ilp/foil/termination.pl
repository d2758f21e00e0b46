:- module(ilp_termination,
          [ task_measures/2,            % +Task, -Measures
            can_descend/4,              % +Measures, +Head, +Variables, +Bindings
            call_signature/6,           % +Task, +Measures, +Head, +Goal, +Bindings, -Signature
            clause_signatures/4,        % +Task, +Measures, +Clause, -Signatures
            well_ordered/1              % +Signatures
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, max_list/2, member/2, nth1/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, transpose_pairs/2]).
:- use_module('../coverage', [clause_query/6]).
:- use_module('../language', [example_atom/3, language_part/3, matching_examples/3]).
:- use_module('../task', [task_neg/2, task_pos/2]).
:- set_prolog_flag(optimise, true).

/** <module> Keeping FOIL's recursion well-founded

FOIL looks recursive calls up among the positives, so it must rule out
circular definitions (Cameron-Jones and Quinlan 1993). A measure gives a
size to one input of the target. The signature of a call has `less`,
`at_most` or `unknown` for each measure: how the call's input compares
with the head's over all the training bindings. A definition ends if
some order of the measures makes every call lexicographically smaller.

A measure is Place-Size. Size is `natural`, for counting numbers and term
sizes, or ranks(Sign, Trie) for a finite order. One found in the
relations is read in both directions.
Bindings is bindings(Memo, Key, Generator): Generator enumerates values
for the variables in Key, and the trie Memo keeps the comparisons made.
*/

%!  task_measures(+Task, -Measures:list) is det.
%
%   A type's order is listed(Constants), `unordered`, or `possible`, to be
%   found in the relations. A type without an entry may also be natural.

task_measures(Task, Measures) :-
    language_part(Task, head, mode(_, _, Places, _)),
    language_part(Task, orders, Orders),
    findall(Place-Size,
            ( nth1(Place, Places, place(in, _, Type)), type_size(Task, Orders, Type, Size) ),
            Measures).

type_size(Task, Orders, Type, Size) :-
    (   memberchk(Type-_, Orders)
    ->  member(Type-Order, Orders),
        order_size(Order, Task, Type, Size)
    ;   ( Size = natural ; order_size(possible, Task, Type, Size) )
    ).

order_size(listed(Constants), _, _, ranks(1, Ranks)) :-
    trie_new(Ranks),
    forall(nth1(Rank, Constants, Constant), trie_insert(Ranks, Constant, Rank)).
order_size(possible, Task, Type, ranks(Sign, Ranks)) :-
    findall(Edges, acyclic_edges(Task, Type, Edges), Found),
    sort(Found, Graphs),
    foldl(merge_edges, Graphs, [], Merged),
    sort([Merged|Graphs], Candidates),
    member(Edges, Candidates),
    Edges \== [],
    edges_ranks(Edges, Ranks),
    member(Sign, [1, -1]).

acyclic_edges(Task, Type, Edges) :-
    language_part(Task, module, Module),
    language_part(Task, modes, Modes),
    arg(_, Modes, mode(_, Goal, Places, Kind)),
    memberchk(Kind, [facts, pure]),
    append(_, [place(_, From, Type)|Later], Places),
    member(place(_, To, Type), Later),
    findall(From-To, Module:Goal, Pairs),
    ground(Pairs),
    sort(Pairs, Edges),
    edges_ranks(Edges, _).

merge_edges(Edges, Merged0, Merged) :-
    (   ( Oriented = Edges ; transpose_pairs(Edges, Oriented) ),
        append(Oriented, Merged0, All),
        sort(All, Merged1),
        edges_ranks(Merged1, _)
    ->  Merged = Merged1
    ;   Merged = Merged0
    ).

%   A constant's rank is the longest path from it. Fails on a cycle.

edges_ranks(Edges, Ranks) :-
    group_pairs_by_key(Edges, Groups),
    trie_new(Graph),
    forall(member(From-Tos, Groups), trie_insert(Graph, From, Tos)),
    trie_new(Ranks),
    forall(member(From-_, Groups), rank(Graph, Ranks, From, _)).

rank(Graph, Ranks, Node, Rank) :-
    (   trie_lookup(Ranks, Node, Known)
    ->  Known >= 0,
        Rank = Known
    ;   trie_lookup(Graph, Node, Nexts)
    ->  trie_insert(Ranks, Node, -1),
        maplist(rank(Graph, Ranks), Nexts, Below),
        max_list(Below, Highest),
        Rank is Highest + 1,
        trie_update(Ranks, Node, Rank)
    ;   Rank = 0
    ).

size(natural, Term, Size) :-
    (   integer(Term)
    ->  Size is abs(Term)
    ;   ground(Term),
        nodes(Term, 0, Size)
    ).
size(ranks(Sign, Ranks), Term, Size) :-
    nonvar(Term),
    (   trie_lookup(Ranks, Term, Rank)
    ->  Size is Sign * Rank
    ;   Size = 0
    ).

nodes(Term, Count0, Count) :-
    (   compound(Term)
    ->  compound_name_arguments(Term, _, Arguments),
        Count1 is Count0 + 1,
        foldl(nodes, Arguments, Count1, Count)
    ;   Count = Count0
    ).

%!  can_descend(+Measures, +Head, +Variables:list, +Bindings) is semidet.
%
%   One of Variables is smaller than an input of Head by some measure.

can_descend(Measures, Head, Variables, Bindings) :-
    member(Place-Size, Measures),
    arg(Place, Head, Own),
    member(Variable, Variables),
    comparison(Bindings, Size, Variable, Own, less),
    !.

%!  call_signature(+Task, +Measures, +Head, +Goal, +Bindings, -Signature) is semidet.
%
%   Signature is that of the recursive call Goal in a clause with Head.

call_signature(Task, Measures, Head, Goal, Bindings, Signature) :-
    example_atom(Task, Called, General),
    subsumes_term(General, Goal),
    General = Goal,
    maplist(place_comparison(Bindings, Called, Head), Measures, Signature).

place_comparison(Bindings, Called, Head, Place-Size, Comparison) :-
    arg(Place, Called, Inner),
    arg(Place, Head, Outer),
    comparison(Bindings, Size, Inner, Outer, Comparison).

comparison(bindings(Memo, Key, Generator), Size, Inner, Outer, Comparison) :-
    Question = compare(Key, Size, Inner, Outer),
    (   Inner == Outer
    ->  Answer = at_most
    ;   trie_lookup(Memo, Question, Answer)
    ->  true
    ;   (   \+ ( Generator, \+ smaller(Size, Inner, Outer, 1) )
        ->  Answer = less
        ;   \+ ( Generator, \+ smaller(Size, Inner, Outer, 0) )
        ->  Answer = at_most
        ;   Answer = unknown
        ),
        trie_insert(Memo, Question, Answer)
    ),
    Comparison = Answer.

smaller(Size, Inner, Outer, Margin) :-
    size(Size, Inner, Low),
    size(Size, Outer, High),
    Low + Margin =< High.

%!  clause_signatures(+Task, +Measures, +Clause, -Signatures:list) is det.
%
%   Signatures are those of Clause's recursive calls, on all the examples.

clause_signatures(Task, Measures, clause(Head, Body), Signatures) :-
    findall(Signature,
            ( append(Before, [lit(Goal, recursive, _)|_], Body),
              prefix_signature(Task, Measures, clause(Head, Before), Goal, Signature)
            ),
            Signatures).

prefix_signature(Task, Measures, clause(Head, Before), Goal, Signature) :-
    task_pos(Task, Pos),
    task_neg(Task, Neg),
    matching_examples(Task, Head, Matching),
    Within is (Pos \/ Neg) /\ Matching,
    clause_query(Task, clause(Head, [lit(true, builtin, [])|Before]), Within, _, Generator, _),
    trie_new(Memo),
    term_variables(Head-Before, Key),
    (   call_signature(Task, Measures, Head, Goal, bindings(Memo, Key, Generator), Signature0)
    ->  Signature = Signature0
    ;   Signature = []
    ).

%!  well_ordered(+Signatures:list) is semidet.
%
%   Some order of the measures makes each of these calls smaller. A measure
%   that no call raises can safely come first, so the choice is greedy.

well_ordered(Signatures) :-
    (   Signatures == []
    ->  true
    ;   member(Signature, Signatures),
        nth1(Measure, Signature, less),
        \+ ( member(Other, Signatures), nth1(Measure, Other, unknown) )
    ->  exclude(less_by(Measure), Signatures, Others),
        well_ordered(Others)
    ).

less_by(Measure, Signature) :-
    nth1(Measure, Signature, less).
