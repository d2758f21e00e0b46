:- module(ilp_aleph_reader,
          [ read_aleph/4                % +File, +Module, +Given, -Problem
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module(aleph_program, [load_program/3, record_setting/3]).
:- use_module(aleph_settings, [learner_options/3]).
:- use_module('../background', [defined_here/2, note/3, own_predicate/2]).
:- use_module(input, [named_examples/4, read_examples/3, refuse/2]).
:- use_module('../modes', [mode_indicator/2]).

/** <module> Aleph's files: STEM.b, STEM.f and STEM.n

The declarations of the `.b` file and the examples of the other two become
one target for each head mode.
*/

%!  read_aleph(+File, +Module, +Given:list, -Problem:dict) is det.
%
%   Problem is as induce.pl describes. Given are the caller's settings,
%   which override the file's.

read_aleph(File, Module, Given, Problem) :-
    load_program(File, Module, Reversed),
    foldl(file_setting, Reversed, FileSettings, []),
    append(Given, FileSettings, Settings),
    learner_options(Module, Settings, Options),
    forall(member(setting(Name, Value, _), Given), record_setting(Module, Name, Value)),
    reverse(Reversed, Declarations),
    file_name_extension(Stem, _, File),
    training_examples(train_pos, f, Stem, Module, Settings, Pos),
    training_examples(train_neg, n, Stem, Module, Settings, Neg),
    targets(File, Module, Declarations, Pos, Neg, Targets),
    findall(neg-Atom, ( member(Atom-_, Neg), \+ of_a_target(Targets, Atom) ), Strays),
    Problem = problem{ learner:progol, options:Options, settings:Settings, targets:Targets,
                       tests:[], strays:Strays }.

of_a_target(Targets, Atom) :-
    member(Target, Targets),
    get_dict(head, Target, mode(_, Template, _, _)),
    matches(Template, Atom-_).

file_setting(Declaration-Where, Settings, Tail) :-
    (   Declaration = set(Name, Value)
    ->  Settings = [setting(Name, Value, Where)|Tail]
    ;   Settings = Tail
    ).

%   Negatives are optional.

training_examples(Name, Extension, Stem, Module, Settings, Examples) :-
    atomic_list_concat([Stem, '.', Extension], File),
    (   named_examples(Name, Module, Settings, Named)
    ->  Examples = Named
    ;   Extension == n,
        \+ exists_file(File)
    ->  Examples = []
    ;   read_examples(File, Module, Examples)
    ),
    (   Extension == f,
        Examples == []
    ->  refuse(File:0, no_positives)
    ;   true
    ).

%   Each head mode is a target, with the examples that no earlier one takes.

targets(File, Module, Declarations, Pos, Neg, Targets) :-
    findall(Mode, member(mode([head|_], Mode)-_, Declarations), Heads),
    (   Heads == []
    ->  refuse(File:0, no_modes)
    ;   true
    ),
    foldl(target(Module, Declarations, Neg), Heads, Pos-Targets, Unmatched-[]),
    (   Unmatched = [Atom-Where|_]
    ->  refuse(Where, no_head_mode(Atom))
    ;   member(Atom-Where, Neg),
        \+ ( member(Target, Targets), get_dict(head, Target, mode(_, Head, _, _)),
             functor(Head, Name, Arity), functor(Atom, Name, Arity) )
    ->  refuse(Where, no_head_mode(Atom))
    ;   true
    ).

target(Module, Declarations, Neg, Head, Pos0-Targets, Pos-Tail) :-
    arg(2, Head, Template),
    partition(matches(Template), Pos0, Own, Pos),
    (   Own == []
    ->  Targets = Tail
    ;   own_predicate(Module, Template),
        include(matches(Template), Neg, Against),
        maplist(pairs_keys, [Own, Against], [PosAtoms, NegAtoms]),
        body_modes(Module, Declarations, Head, Modes),
        Targets = [ target{ head:Head, modes:Modes, pos:PosAtoms, neg:NegAtoms, orders:[],
                            extensional:false }
                  | Tail ]
    ).

matches(Template, Atom-_) :-
    \+ Template \= Atom.

%   A file with no determinations at all may use every body mode, as in Progol.

body_modes(Module, Declarations, Head, Modes) :-
    mode_indicator(Head, Target),
    findall(Mode-Where,
            ( member(mode(Roles, Mode)-Where, Declarations),
              memberchk(body, Roles),
              mode_indicator(Mode, Indicator),
              (   memberchk(determination(_, _)-_, Declarations)
              ->  memberchk(determination(Target, Indicator)-_, Declarations)
              ;   ( Indicator \== Target ; Roles == [body] )
              ->  true
              )
            ),
            Allowed),
    forall(( member(determination(Target, Indicator)-Where, Declarations),
             \+ ( member(mode(_, Mode)-_, Declarations), mode_indicator(Mode, Indicator) )
           ),
           note(Module, no_mode(Indicator), at(Where, no_mode(Indicator)))),
    include(callable_mode(Module), Allowed, Callable),
    maplist(mark_lazy(Declarations), Callable),
    pairs_keys(Callable, Modes),
    maplist(check_types(Module, Head, Modes), Callable),
    (   Allowed == []
    ->  note(Module, no_body(Target), no_body_modes(Target))
    ;   true
    ).

mark_lazy(Declarations, Mode-Where) :-
    mode_indicator(Mode, Indicator),
    Mode = mode(_, _, Places, Kind),
    (   \+ memberchk(lazy_evaluate(Indicator)-_, Declarations)
    ->  true
    ;   memberchk(place(out, _, _), Places)
    ->  refuse(Where, lazy_output(Indicator))
    ;   Kind = lazy
    ).

callable_mode(Module, mode(_, Literal, _, _)-Where) :-
    (   ( Literal = not(Goal) ; Literal = (\+ Goal) ),
        callable(Goal)
    ->  true
    ;   Goal = Literal
    ),
    (   predicate_property(Module:Goal, defined)
    ->  true
    ;   functor(Goal, Name, Arity),
        findall(Other/OtherArity,
                ( defined_here(Module, Known),
                  functor(Known, Other, OtherArity),
                  ( Other == Name -> true ; dwim_match(Name, Other) )
                ),
                Similar),
        note(Module, undefined(Name/Arity), at(Where, undefined(Name/Arity, Similar))),
        fail
    ).

check_types(Module, mode(_, _, HeadPlaces, _), Modes, Mode-Where) :-
    mode_indicator(Mode, Indicator),
    arg(3, Mode, Places),
    forall(( member(place(in, _, Type), Places),
             \+ memberchk(place(in, _, Type), HeadPlaces),
             \+ ( member(mode(_, _, Others, _), Modes), memberchk(place(out, _, Type), Others) )
           ),
           note(Module, type(Type), at(Where, no_source(Indicator, Type)))).
