:- module(ilp_coverage,
          [ body_cover/4,               % +Task, +Clause, +Within, -Bits
            covers_any/3,               % +Task, +Clause, +Within
            clause_query/6,             % +Task, +Clause, +Within, -Number, -Query, -Bits
            literal_call/3,             % +Guard, +Literal, -Call
            new_cache/2,                % +Task, -Cache
            head_cover/4,               % +Cache, +Task, +Head, -Bits
            group_cover/6               % +Cache, +Head, +Goals, +Calls, +Within, -Bits
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, partition/4]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(bitset, [bitset_positions/2, positions_bitset/2]).
:- use_module(language, [language_part/3, matching_examples/3, tabled_mode/1, task_guard/2]).
:- use_module(proof, [conjunction/2, safe_call/4]).
:- use_module(table, [conditions_cover/4]).
:- use_module(task, [task_table/2]).
:- set_prolog_flag(optimise, true).

/** <module> The examples that a clause covers

Table conditions are intersected, and the other literals are proved for
the examples that remain. Callers pass only examples that match the head.

A search meets the same literals again and again. A group is a run of
literals that shares only head variables with the rest of its clause, so
the clause's cover is the intersection of its groups' covers. The cache
keeps, for each group up to renaming, the examples on which it has been
tried and those on which it holds.
*/

%!  body_cover(+Task, +Clause, +Within, -Bits) is det.
%
%   Bits holds the examples of Within that Clause covers.

body_cover(Task, Clause, Within, Bits) :-
    clause_query(Task, Clause, Within, Number, Query, Candidates),
    (   Query = (Example, Body)
    ->  findall(Number, ( Example, \+ \+ Body ), Numbers),
        positions_bitset(Numbers, Bits)
    ;   Bits = Candidates
    ).

%!  covers_any(+Task, +Clause, +Within) is semidet.

covers_any(Task, Clause, Within) :-
    clause_query(Task, Clause, Within, _, Query, Candidates),
    Candidates =\= 0,
    \+ \+ Query.

%!  clause_query(+Task, +Clause, +Within, -Number, -Query, -Bits) is det.
%
%   Bits holds the examples of Within that meet Clause's table
%   conditions. Query is `true` if that is all. Otherwise it is (Example,
%   Body), and enumerates the bindings of Clause for each example Number.

clause_query(Task, clause(Head, Body), Within, Number, Query, Bits) :-
    partition(is_literal, Body, Literals, Conditions),
    task_table(Task, Table),
    conditions_cover(Table, Conditions, Within, Bits),
    (   Literals == []
    ->  Query = true
    ;   language_part(Task, examples, Examples),
        task_guard(Task, Guard),
        maplist(literal_call(Guard), Literals, Calls),
        conjunction(Calls, Conjunction),
        bitset_positions(Bits, Numbers),
        Query = (ilp_coverage:example(Numbers, Examples, Number, Head), Conjunction)
    ).

is_literal(lit(_, _, _)).

example(Numbers, Examples, Number, Example) :-
    member(Number, Numbers),
    arg(Number, Examples, Example).

%!  literal_call(+Guard, +Literal, -Call) is det.

literal_call(Guard, lit(Goal, Kind, _), Call) :-
    (   Kind = not(Inner)
    ->  Goal = (\+ Positive),
        Call = (\+ PositiveCall),
        safe_call(Guard, Inner, Positive, PositiveCall)
    ;   safe_call(Guard, Kind, Goal, Call)
    ).

%!  new_cache(+Task, -Cache) is det.

new_cache(Task, cache(Trie, Examples, Classes)) :-
    trie_new(Trie),
    (   language_part(Task, modes, Modes),
        arg(_, Modes, Mode),
        \+ tabled_mode(Mode)
    ->  language_part(Task, examples, Examples),
        arg(1, Examples, First),
        findall(Place-Values, ( arg(Place, First, _), value_classes(Examples, Place, Values) ),
                Classes)
    ;   Examples = examples,
        Classes = []
    ).

%   Where a place has few values, a group that reads only that place is
%   proved once for each value. Classes are Value-Bits.

value_classes(Examples, Place, Classes) :-
    findall(Value-Number, ( arg(Number, Examples, Example), arg(Place, Example, Value) ), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    functor(Examples, _, Size),
    length(Groups, Count),
    Count =< min(1000, Size / 3),
    maplist(value_class, Groups, Classes).

value_class(Value-Numbers, Value-Bits) :-
    positions_bitset(Numbers, Bits).

%!  head_cover(+Cache, +Task, +Head, -Bits) is det.
%
%   As matching_examples/3.

head_cover(cache(Trie, _, _), Task, Head, Bits) :-
    (   trie_lookup(Trie, Head, Bits0)
    ->  Bits = Bits0
    ;   matching_examples(Task, Head, Bits),
        (   ground(Head)
        ->  true
        ;   trie_insert(Trie, Head, Bits)
        )
    ).

%!  group_cover(+Cache, +Head, +Goals, +Calls, +Within, -Bits) is det.
%
%   Bits holds the examples of Within, which all match Head, for which a
%   group holds. Goals names the group and Calls proves it, both last first.

group_cover(Cache, Head, Goals, Calls, Within, Bits) :-
    arg(1, Cache, Trie),
    (   trie_lookup(Trie, Head-Goals, Tried0-True0)
    ->  true
    ;   Tried0 = 0,
        True0 = 0
    ),
    (   Within /\ Tried0 =:= Within
    ->  Bits is Within /\ True0
    ;   Missing is Within /\ \ Tried0,
        reverse(Calls, InOrder),
        conjunction(InOrder, Body),
        prove(Cache, Head, Goals, Body, Missing, NewTried, NewTrue),
        Tried is Tried0 \/ NewTried,
        True is True0 \/ NewTrue,
        trie_update(Trie, Head-Goals, Tried-True),
        Bits is Within /\ True
    ).

prove(cache(_, Examples, Classes), Head, Goals, Body, Missing, Tried, True) :-
    (   Classes \== [],
        term_variables(Goals, Variables),
        findall(Place, ( arg(Place, Head, Own), member(Other, Variables), Own == Other ), [Place]),
        memberchk(Place-Values, Classes)
    ->  arg(Place, Head, Value),
        findall(Bits, ( member(Value-Bits, Values), \+ \+ Body ), Sets),
        foldl(union, Sets, 0, True),
        Tried = -1
    ;   bitset_positions(Missing, Numbers),
        findall(Number, ( example(Numbers, Examples, Number, Head), \+ \+ Body ), Found),
        positions_bitset(Found, True),
        Tried = Missing
    ).

union(Bits, Union0, Union) :-
    Union is Union0 \/ Bits.
