:- module(ilp_language,
          [ relational_task/4,          % +Module, +Target, +Options, -Task
            language_part/3,            % +Task, +Name, -Value
            task_guard/2,               % +Task, -Guard
            task_example/3,             % +Task, +Number, -Example
            example_atom/3,             % +Task, ?Example, ?Atom
            matching_examples/3,        % +Task, +Head, -Bits
            tabled_mode/1,              % +Mode
            clause_term/3               % +Task, +Clause, -Term
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, member/2, nth1/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(background, [goal_kind/3]).
:- use_module(bitset, [positions_bitset/2]).
:- use_module(modes, [mode_indicator/2, place_values/2, places_of/3]).
:- use_module(proof, [conjunction/2]).
:- use_module(table, [make_table/3]).
:- use_module(task, [make_task/2, task_language/2, task_setting/3]).
:- set_prolog_flag(optimise, true).

/** <module> Tasks whose examples are atoms and whose literals come from modes

An example is e(V1, ..., Vk), the values in the places of the head mode,
and the head of a clause has the same form. Examples are numbered from 1.

A pure mode with no outputs, applied to places of the head, has a result
that depends on the example alone. All such literals go into the task's
table, under the key test(ModeNumber, PlaceNumbers, Constants).
*/

%!  relational_task(+Module, +Target:dict, +Options, -Task) is det.
%
%   Target has the `head` mode, the body `modes`, lists of `pos`, `neg`
%   and `random` atoms that match the head, `orders`, a list of Type-Order
%   for termination.pl, and `extensional`, which is true for FOIL's format.
%   `known` has the positives of all the predicate's head modes, among which
%   a recursive call is looked up. Module holds the background, and only the
%   task made last in it can be used.

relational_task(Module, Target, Options, Task) :-
    _{ head:Head, modes:Modes0, pos:PosAtoms, neg:NegAtoms, random:RandomAtoms, orders:Orders,
       known:Known, extensional:Extensional } :< Target,
    foldl(atoms_bitset, [PosAtoms, NegAtoms, RandomAtoms], [Pos, Neg, Random], 1, _),
    append([PosAtoms, NegAtoms, RandomAtoms], Atoms),
    store_examples(Module, Head, Atoms, Examples),
    maplist(classify(Module, Head), Modes0, ModeList),
    compound_name_arguments(Modes, modes, ModeList),
    store_positives(Module, Head, ModeList, Known),
    tabulate(Module, Head, Modes, Examples, Table),
    Language = language{ module:Module, head:Head, modes:Modes, examples:Examples,
                         random:Random, orders:Orders, extensional:Extensional },
    make_task([pos(Pos), neg(Neg), table(Table), language(Language), options(Options)], Task).

atoms_bitset(Atoms, Bits, First, Next) :-
    length(Atoms, Count),
    Bits is ((1 << Count) - 1) << First,
    Next is First + Count.

%   The array finds an example by number, and the facts find one by value.

store_examples(Module, mode(_, Atom, Places, _), Atoms, Examples) :-
    place_values(Places, Values),
    compound_name_arguments(Example, e, Values),
    findall(Example, member(Atom, Atoms), List),
    compound_name_arguments(Examples, examples, List),
    example_fact(Example, Number, Fact),
    retractall(Module:Fact),
    forall(arg(Number, Examples, Example), assertz(Module:Fact)).

example_fact(Example, Number, Fact) :-
    compound_name_arguments(Example, _, Values),
    compound_name_arguments(Fact, '$example', [Number|Values]).

store_positives(Module, Head, Modes, Atoms) :-
    (   memberchk(mode(_, _, _, recursive), Modes)
    ->  mode_indicator(Head, Name/Arity),
        functor(Atom, Name, Arity),
        Atom =.. [_|Arguments],
        Fact =.. ['$positive'|Arguments],
        retractall(Module:Fact),
        sort(Atoms, Distinct),
        forall(member(Atom, Distinct), assertz(Module:Fact))
    ;   true
    ).

classify(Module, mode(_, Head, _, _), mode(Recall, Goal, Places, Kind0),
         mode(Recall, Goal, Places, Kind)) :-
    (   nonvar(Kind0)
    ->  Kind = Kind0
    ;   functor(Head, Name, Arity),
        functor(Goal, Name, Arity)
    ->  Kind = recursive
    ;   goal_kind(Module, Goal, Kind)
    ).

%!  tabled_mode(+Mode) is semidet.
%
%   The table has Mode's literals on the inputs of the head.

tabled_mode(mode(_, _, Places, Kind)) :-
    ( Kind == facts ; Kind == pure ),
    !,
    \+ memberchk(place(out, _, _), Places).

tabulate(Module, Head, Modes, Examples, Table) :-
    findall(Key-Numbers, key_examples(Module, Head, Modes, Examples, Key, Numbers), Pairs),
    functor(Examples, _, Size),
    maplist(column(Size), Pairs, Columns),
    findall([], between(1, Size, _), Empty),
    compound_name_arguments(Rows, rows, Empty),
    maplist(add_to_rows(Rows), Pairs),
    make_table([group([0], Columns)], row(Rows), Table).

column(Size, Key-Numbers, column(Key, Count, Extent)) :-
    length(Numbers, Count),
    (   Count * 1000 >= Size
    ->  positions_bitset(Numbers, Bits),
        Extent = dense(Bits)
    ;   Extent = sparse(Numbers)
    ).

add_to_rows(Rows, Key-Numbers) :-
    add_to_rows(Numbers, at(0, Key), Rows).

add_to_rows([], _, _).
add_to_rows([Number|Numbers], Condition, Rows) :-
    arg(Number, Rows, Row),
    setarg(Number, Rows, [Condition|Row]),
    add_to_rows(Numbers, Condition, Rows).

:- public row/3.

row(Rows, Number, Conditions) :-
    arg(Number, Rows, Conditions).

key_examples(Module, mode(_, _, HeadPlaces, _), Modes, Examples,
             test(ModeNumber, PlaceNumbers, Constants), Numbers) :-
    arg(ModeNumber, Modes, Mode),
    tabled_mode(Mode),
    Mode = mode(_, Goal, Places, Kind),
    foldl(head_input(HeadPlaces), Places, PlaceNumbers, []),
    place_values(HeadPlaces, Values),
    compound_name_arguments(Example, e, Values),
    functor(Examples, _, Size),
    (   Kind == facts,
        predicate_property(Module:Goal, number_of_clauses(Facts)),
        Facts > 1,
        Facts =< Size
    ->  example_fact(Example, Number, Fact),
        Join = (Module:Goal, Module:Fact)
    ;   Join = (arg(Number, Examples, Example), Module:Goal)
    ),
    places_of(constant, Places, Constants),
    constants_examples(Constants, Number, Join, Numbers).

head_input(HeadPlaces, place(Role, Value, Type), Numbers, Tail) :-
    (   Role == in
    ->  nth1(Number, HeadPlaces, place(in, Value, Type)),
        Numbers = [Number|Tail]
    ;   Numbers = Tail
    ).

%   Enumerate the constants of Join, each with its ascending examples. An
%   answer that leaves a constant unbound holds for all of its values.

constants_examples([], Number, Join, Numbers) :-
    findall(Number, Join, Found),
    sort(Found, Numbers).
constants_examples([First|Others], Number, Join, Numbers) :-
    (   Others == []
    ->  Key = First
    ;   Key = [First|Others]
    ),
    findall(Key-Number, Join, Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    (   ground(Groups)
    ->  member(Key-Found, Groups)
    ;   member(Key-_, Groups),
        ground(Key),
        findall(Number, Join, Found)
    ),
    sort(Found, Numbers).

%!  language_part(+Task, +Name, -Value) is semidet.
%
%   Name is module, head, modes (an array), examples (an array), random
%   (a bitset), orders or extensional. Fails for a table task.

language_part(Task, Name, Value) :-
    task_language(Task, Language),
    Language \== none,
    get_dict(Name, Language, Value).

%!  task_guard(+Task, -Guard) is semidet.
%
%   Guard bounds calls of the background, as proof.pl describes.

task_guard(Task, guard(Module, Depth, Inferences)) :-
    language_part(Task, module, Module),
    task_setting(Task, depth, Depth),
    task_setting(Task, inferences, Inferences).

%!  task_example(+Task, +Number, -Example) is det.

task_example(Task, Number, Example) :-
    language_part(Task, examples, Examples),
    arg(Number, Examples, Example).

%!  example_atom(+Task, ?Example, ?Atom) is semidet.
%
%   Atom is the target with the values of Example, or of a clause's head.

example_atom(Task, Example, Atom) :-
    language_part(Task, head, Head),
    copy_term(Head, mode(_, Atom, Places, _)),
    place_values(Places, Values),
    compound_name_arguments(Example, e, Values).

%!  matching_examples(+Task, +Head, -Bits) is det.
%
%   Bits holds the examples that unify with Head; -1 stands for all.

matching_examples(Task, Head, Bits) :-
    (   Head == example
    ->  Bits = -1
    ;   compound_name_arguments(Head, _, Values),
        term_variables(Head, Variables),
        Values == Variables
    ->  Bits = -1
    ;   language_part(Task, module, Module),
        example_fact(Head, Number, Fact),
        findall(Number, Module:Fact, Numbers),
        positions_bitset(Numbers, Bits)
    ).

%!  clause_term(+Task, +Clause, -Term) is det.
%
%   Term is Clause as `Head :- Body` in plain Prolog.

clause_term(Task, clause(Head, Body), (Atom :- Conjunction)) :-
    example_atom(Task, Head, Atom),
    maplist(body_goal(Task, Head), Body, Goals),
    conjunction(Goals, Conjunction).

body_goal(Task, Head, Item, Goal) :-
    (   Item = lit(Goal0, _, _)
    ->  Goal = Goal0
    ;   Item = not(Condition)
    ->  Goal = (\+ Positive),
        body_goal(Task, Head, Condition, Positive)
    ;   Item = at(0, test(ModeNumber, PlaceNumbers, Constants)),
        language_part(Task, modes, Modes),
        arg(ModeNumber, Modes, Mode),
        copy_term(Mode, mode(_, Goal, Places, _)),
        places_of(constant, Places, Constants),
        places_of(in, Places, Inputs),
        maplist(head_value(Head), PlaceNumbers, Inputs)
    ).

head_value(Head, Number, Value) :-
    arg(Number, Head, Value).
