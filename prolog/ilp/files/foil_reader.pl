:- module(ilp_foil_reader,
          [ read_foil/4                 % +File, +Module, +Given, -Problem
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2, nth1/3, nth1/4, same_length/2]).
:- use_module(aleph_settings, [learner_options/3]).
:- use_module('../background', [note/3, own_predicate/2]).
:- use_module(foil_syntax, [parse_foil/4]).
:- use_module(input, [refuse/2]).
:- autoload('../sample', [draw/4]).
:- use_module('../settings', [resolve_settings/3]).
:- set_prolog_flag(optimise, true).

/** <module> FOIL's `.d` files as facts and modes

Relations become facts, and their keys become modes. Types bring the
built-in literals: equality, theory constants, thresholds and order.
Types that share a constant are one family, whose variables may stand in
each other's places; the types in modes are families.
*/

%!  read_foil(+File, +Module, +Given:list, -Problem:dict) is det.
%
%   Problem is as induce.pl describes. Given are the caller's settings.

read_foil(File, Module, Given, Problem) :-
    learner_options(Module, Given, Options),
    resolve_settings(foil, Options, Settings),
    parse_foil(File, Types, Relations, Tests),
    maplist(store(Module), Relations),
    families(Types, Families),
    findall(Mode, ( member(Relation, Relations), relation_mode(Families, Relation, Mode) ), Modes0),
    findall(Mode, ( member(Type, Types), type_mode(Module, Families, Type, Mode) ), Guarded),
    findall(Family, missing(Relations, Tests, Families, Family), Incomplete),
    maplist(trim_guards(Incomplete), Guarded, TypeModes),
    append(TypeModes, Modes0, Modes),
    findall(Family-Order,
            ( member(Type, Types), type_order(Type, Name, Order),
              memberchk(Name-Family, Families) ),
            Orders),
    foldl(target(schema(Module, Settings, Types, Families, Modes, Orders)), Relations, Targets, []),
    (   Targets == []
    ->  refuse(File:0, no_target)
    ;   Problem = problem{ learner:foil, options:Options, settings:Given, targets:Targets,
                           tests:Tests, strays:[] }
    ).

%   A repeated tuple would count as two bindings; a unary one binds nothing.

store(Module, relation(Name, _, Types, _, Pos, _, _)) :-
    same_length(Types, Arguments),
    compound_name_arguments(Head, Name, Arguments),
    own_predicate(Module, Head),
    (   Types = [_]
    ->  Facts = Pos
    ;   sort(Pos, Facts)
    ),
    assert_all(Facts, Module).

assert_all([], _).
assert_all([Fact|Facts], Module) :-
    assertz(Module:Fact),
    assert_all(Facts, Module).

%   Families has Type-Family.

families(Types, Families) :-
    findall(Name-_, member(type(Name, _, _, _), Types), Families),
    findall(Constant-Name,
            ( Types = [_, _|_], member(type(Name, _, Constants, _), Types),
              member(Constant, Constants) ),
            Pairs),
    keysort(Pairs, Sorted),
    join_families(Sorted, Families),
    maplist(name_family, Families).

join_families([], _).
join_families([Constant-Name|Pairs], Families) :-
    (   Pairs = [Constant-Other|_]
    ->  memberchk(Name-Family, Families),
        memberchk(Other-Family, Families)
    ;   true
    ),
    join_families(Pairs, Families).

name_family(Name-Family) :-
    ignore(Family = Name).

type_order(type(Name, ordered, Constants, _), Name, listed(Constants)).
type_order(type(Name, possible, _, _), Name, possible).
type_order(type(Name, unordered, _, _), Name, unordered).
type_order(type(Name, continuous, _, _), Name, unordered).

%   Without a key that binds something, any one argument may be the input.

relation_mode(Families, relation(Name, _, Types, Keys, _, _, _), Mode) :-
    (   Keys \== [],
        forall(member(Key, Keys), memberchk(#, Key))
    ->  member(Key, Keys)
    ;   same_length(Types, Key),
        nth1(_, Key, #, Others),
        maplist(=(-), Others)
    ),
    key_mode(Families, Name, Types, Key, Mode).

key_mode(Families, Name, Types, Key, mode(inf, Goal, Places, _)) :-
    maplist(key_place(Families), Types, Key, Places),
    maplist(arg(2), Places, Arguments),
    compound_name_arguments(Goal, Name, Arguments).

key_place(Families, Type, Mark, place(Role, _, Family)) :-
    memberchk(Type-Family, Families),
    (   Mark == (#)
    ->  Role = in
    ;   Role = out
    ).

%   A missing value passes no comparison, so each goal of type_mode/4 first
%   tests for one. The tests go if the type never has one.

trim_guards(Incomplete, mode(Recall, Goal0, Places, test(Finder, Opposite0)),
            mode(Recall, Goal, Places, test(Finder, Opposite))) :-
    Places = [place(_, _, Family)|_],
    (   memberchk(Family, Incomplete)
    ->  Goal = Goal0,
        Opposite = Opposite0
    ;   maplist(last_goal, [Goal0, Opposite0], [Goal, Opposite])
    ).

last_goal(Goals, Last) :-
    (   Goals = (_, Rest)
    ->  last_goal(Rest, Last)
    ;   Last = Goals
    ).

missing(Relations, Tests, Families, Family) :-
    member(relation(Name, Role, Types, _, Pos, Neg, _), Relations),
    ( Role == target -> true ; Types = [_, _|_] ),
    (   member(Atom, Pos)
    ;   Neg \== closed,
        member(Atom, Neg)
    ;   member(_-Atom, Tests),
        functor(Atom, Name, _)
    ),
    arg(Place, Atom, ?),
    nth1(Place, Types, Type),
    memberchk(Type-Family, Families).

type_mode(_, Families, type(Name, _, _, Theory), mode(1, A = C, Places, Kind)) :-
    Theory \== [],
    memberchk(Name-Family, Families),
    Places = [place(old, A, Family), place(constant, C, Family)],
    Kind = test(( memberchk(A, Theory), C = A ), ( A \== (?), A \== C )).
type_mode(_, Families, type(Name, _, _, _), mode(1, ( A \== (?), A = B ), Places, Kind)) :-
    memberchk(Name-Name, Families),
    Places = [place(in, A, Name), place(old, B, Name)],
    Kind = test(fail, ( A \== (?), B \== (?), A \== B )).
type_mode(_, _, type(Name, continuous, _, _), mode(1, ( A \== (?), Test ), Places, Kind)) :-
    member(Test-Order, [(A >= C)-(@>=), (A =< C)-(@=<)]),
    Places = [place(in, A, Name), place(constant, C, Name)],
    Kind = test(( number(A), C = A ), threshold(Order)).
type_mode(Module, Families, Type, mode(1, Goal, Places, test(Module:Goal, Opposite))) :-
    Type = type(Name, Order, Constants, _),
    memberchk(Name-Family, Families),
    Places = [place(in, A, Family), place(in, B, Family)],
    (   (   Order == continuous
        ;   Order == ordered,
            \+ ( member(Other-Family, Families), Other \== Name ),
            maplist(integer, Constants),
            sort(Constants, Constants)
        )
    ->  Goal = ( A \== (?), B \== (?), A < B ),
        Opposite = ( A \== (?), B \== (?), A >= B )
    ;   Order == ordered,
        define_order(Module, Name, Constants, A, B, Goal),
        Opposite = none
    ).

define_order(Module, Type, Constants, A, B, Goal) :-
    atom_concat(Type, '_rank', Rank),
    atom_concat(Type, '_less', Less),
    forall(( nth1(Number, Constants, Constant), Fact =.. [Rank, Constant, Number] ),
           assertz(Module:Fact)),
    Goal =.. [Less, A, B],
    Low =.. [Rank, A, I],
    High =.. [Rank, B, J],
    assertz(Module:(Goal :- Low, High, I < J)).

target(Schema, relation(Name, Role, Types, Keys, Pos, Given, Where), Targets, Tail) :-
    Schema = schema(Module, Settings, AllTypes, Families, AllModes, Orders),
    (   Role == background
    ->  Targets = Tail
    ;   Pos == []
    ->  refuse(Where, no_positives)
    ;   (   Keys = [Key|_],
            memberchk(#, Key)
        ->  true
        ;   same_length(Types, Key),
            maplist(=(#), Key)
        ),
        key_mode(Families, Name, Types, Key, Head),
        (   Given == closed
        ->  maplist(domain(AllTypes, Where), Types, Domains),
            closed_world(Module, Settings, Name, Domains, Neg)
        ;   Neg = Given
        ),
        foldl(target_mode(Head, Orders), AllModes, Modes, []),
        Targets = [ target{ head:Head, modes:Modes, pos:Pos, neg:Neg, orders:Orders,
                            extensional:true }
                  | Tail ]
    ).

%   Recursion needs an input that can get smaller.

target_mode(mode(_, Head, Places, _), Orders, Mode, Modes, Tail) :-
    (   arg(2, Mode, Goal),
        Goal =@= Head,
        \+ ( member(place(in, _, Family), Places), member(Family-Order, Orders),
             Order \== unordered )
    ->  Modes = Tail
    ;   Modes = [Mode|Tail]
    ).

domain(Types, Where, Name, Domain) :-
    memberchk(type(Name, Order, Constants, _), Types),
    (   Order == continuous
    ->  refuse(Where, continuous_world(Name))
    ;   compound_name_arguments(Domain, domain, Constants)
    ).

closed_world(Module, Settings, Name, Domains, Neg) :-
    _{max_tuples:Most, seed:Seed} :< Settings,
    foldl(times_size, Domains, 1, Size),
    (   Size =< Most
    ->  Choose = maplist(arg, _, Domains, Values)
    ;   note(Module, sampled(Name), sampled(Name, Size, Most)),
        Choose = ( between(1, Most, Draw),
                   draw(Seed, Draw, Size, Index),
                   foldl(digit, Domains, Values, Index, _) )
    ),
    findall(Atom, ( Choose, compound_name_arguments(Atom, Name, Values), \+ Module:Atom ), Found),
    sort(Found, Neg).

times_size(Domain, Size0, Size) :-
    compound_name_arity(Domain, _, Count),
    Size is Size0 * Count.

digit(Domain, Value, Index0, Index) :-
    compound_name_arity(Domain, _, Count),
    Place is Index0 mod Count + 1,
    Index is Index0 // Count,
    arg(Place, Domain, Value).
