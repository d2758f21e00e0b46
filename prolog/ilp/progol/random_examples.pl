:- module(ilp_random_examples,
          [ random_atoms/4              % +Module, +Settings, +Target, -Atoms
          ]).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../background', [defined_here/2]).
:- use_module('../proof', [bounded/2]).
:- use_module('../sample', [draw/4]).

/** <module> Random atoms, to measure how general a clause is

Learning from positives alone compares a clause's cover with its cover of
atoms drawn at random (Muggleton 1996).
*/

%!  random_atoms(+Module, +Settings:dict, +Target:dict, -Atoms:list) is det.
%
%   Atoms has `gsamplesize` instances of Target's head. Each place takes a
%   value of its type's predicate, such as animal/1 for `+animal`, or, if
%   the background has none, a value that it has in the positives.

random_atoms(Module, Settings, Target, Atoms) :-
    _{gsamplesize:Size, seed:Seed, depth:Depth, inferences:Inferences} :< Settings,
    _{head:mode(_, Head, Places, _), pos:Pos} :< Target,
    maplist(domain(guard(Module, Depth, Inferences), Head, Pos), Places, Domains),
    findall(Head,
            ( between(1, Size, Draw), foldl(choose(Seed-Draw), Domains, Places, 0, _) ),
            Atoms).

domain(Guard, Head, Pos, place(_, Value, Type), Domain) :-
    arg(1, Guard, Module),
    (   atom(Type),
        Goal =.. [Type, Value],
        defined_here(Module, Goal),
        findall(Value, ( limit(10000, bounded(Guard, Goal)), ground(Value) ), Values),
        Values \== []
    ->  true
    ;   findall(Value, member(Head, Pos), Values)
    ),
    sort(Values, Distinct),
    compound_name_arguments(Domain, domain, Distinct).

choose(Seed, Domain, place(_, Value, _), Place, Next) :-
    compound_name_arity(Domain, _, Count),
    draw(Seed, Place, Count, Index),
    Number is Index + 1,
    arg(Number, Domain, Value),
    Next is Place + 1.
