:- module(ilp_agenda,
          [ empty_agenda/3,             % +Strategy, +Width, -Agenda
            add_nodes/4,                % +Length, +Scored, +Agenda0, -Agenda
            next_node/3                 % +Agenda0, -Node, -Agenda
          ]).
:- use_module(library(lists), [append/3]).
:- autoload(library(apply), [foldl/4]).
:- autoload(library(heaps), [add_to_heap/4, empty_heap/1, get_from_heap/4, heap_to_list/2,
                             list_to_heap/2]).

/** <module> The order in which a search refines clauses

Within a level, and among siblings, higher scores come first, and then
the earlier clause. Width limits how many clauses wait: in each level for
`bf`, which makes it a beam search, and in all for the others.
*/

%!  empty_agenda(+Strategy, +Width, -Agenda) is det.
%
%   Strategy is `bf`, `df` or `heuristic`. Width may be `inf`.

empty_agenda(bf, Width, levels(Width, [], Next, Next)).
empty_agenda(df, Width, stack(Width, [])).
empty_agenda(heuristic, Width, heap(Width, 0, Heap)) :-
    empty_heap(Heap).

%!  add_nodes(+Length, +Scored:list(pair), +Agenda0, -Agenda) is det.
%
%   Add siblings of this Length, each as Score-Node.

add_nodes(Length, Scored, Agenda0, Agenda) :-
    add(Agenda0, Length, Scored, Agenda).

add(levels(Width, Current, Next, Tail0), _, Scored, levels(Width, Current, Next, Tail)) :-
    append(Scored, Tail, Tail0).
add(stack(Width, Stack0), _, Scored, stack(Width, Stack)) :-
    sort(1, @>=, Scored, Sorted),
    append(Sorted, Stack0, All),
    first(Width, All, Stack).
add(heap(Width, Serial0, Heap0), Length, Scored, heap(Width, Serial, Heap)) :-
    foldl(push(Length), Scored, Serial0-Heap0, Serial-Heap1),
    (   Width == inf
    ->  Heap = Heap1
    ;   heap_to_list(Heap1, All),
        first(Width, All, Kept),
        list_to_heap(Kept, Heap)
    ).

push(Length, Score-Node, Serial0-Heap0, Serial-Heap) :-
    Cost is -float(Score),
    Serial is Serial0 + 1,
    add_to_heap(Heap0, Cost-Length-Serial, Node, Heap).

first(Width, List, First) :-
    (   Width \== inf,
        length(Prefix, Width),
        append(Prefix, _, List)
    ->  First = Prefix
    ;   First = List
    ).

%!  next_node(+Agenda0, -Node, -Agenda) is semidet.

next_node(levels(Width, Current, Next, Tail), Node, Agenda) :-
    (   Current = [_-Node0|Rest]
    ->  Node = Node0,
        Agenda = levels(Width, Rest, Next, Tail)
    ;   Tail = [],
        sort(1, @>=, Next, Sorted),
        first(Width, Sorted, [_-Node|Rest]),
        Agenda = levels(Width, Rest, Later, Later)
    ).
next_node(stack(Width, [_-Node|Stack]), Node, stack(Width, Stack)).
next_node(heap(Width, Serial, Heap0), Node, heap(Width, Serial, Heap)) :-
    get_from_heap(Heap0, _, Node, Heap).
