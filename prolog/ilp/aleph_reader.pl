:- module(ilp_aleph_reader,
          [ read_aleph/4                % +File, +Module, +Given, -Problem
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module(aleph_api, [declaration/1]).
:- use_module(aleph_settings, [learner_options/3]).
:- use_module(background, [add_clause/2, defined_here/2, note/3, own_predicate/2]).
:- use_module(input, [foldl_terms/5, located/2, named_examples/4, read_examples/3, refuse/2]).
:- use_module(modes, [declaration_mode/3, mode_indicator/2]).

/** <module> Aleph's files: STEM.b, STEM.f and STEM.n

The `.b` file is a program: its clauses go into the background module and
its directives run. It is read term by term rather than consulted, so that
a syntax error stops the run, clauses may be discontiguous, and several
tasks can load one file.
*/

%!  read_aleph(+File, +Module, +Given:list, -Problem:dict) is det.
%
%   Problem is as induce.pl describes. Given are the caller's settings,
%   which override the file's.

read_aleph(File, Module, Given, Problem) :-
    set_module(Module:base(aleph_api)),
    dynamic([Module:'$declared'/1, Module:'$setting'/2, Module:'$loaded'/1]),
    op(500, fy, Module:[#, *]),
    op(900, xfy, Module:because),
    load(File, Module, [], Reversed),
    foldl(file_setting, Reversed, FileSettings, []),
    append(Given, FileSettings, Settings),
    learner_options(Module, Settings, Options),
    forall(member(setting(Name, Value, _), Given), record_setting(Module, Name, Value)),
    reverse(Reversed, Declarations),
    file_name_extension(Stem, _, File),
    training_examples(train_pos, f, Stem, Module, Settings, Pos),
    training_examples(train_neg, n, Stem, Module, Settings, Neg),
    targets(File, Module, Declarations, Pos, Neg, Targets),
    Problem = problem{ learner:progol, options:Options, settings:Settings, targets:Targets,
                       tests:[] }.

%   Declarations are Declaration-Where, last first.

load(File, Module, Declarations0, Declarations) :-
    absolute_file_name(File, Path),
    (   Module:'$loaded'(Path)
    ->  Declarations = Declarations0
    ;   assertz(Module:'$loaded'(Path)),
        foldl_terms(load_term(Module), File, Module, Declarations0, Declarations)
    ).

load_term(Module, Term, Where, Declarations0, Declarations) :-
    (   var(Term)
    ->  refuse(Where, bad_clause(Term))
    ;   ( Term = (:- Directive) ; Term = (?- Directive) )
    ->  located(Where, directive(Directive, Module, Where, Declarations0, Declarations))
    ;   Declarations = Declarations0,
        located(Where, program_clause(Term, Module))
    ).

program_clause(Term, Module) :-
    (   Term = (Head :- Body),
        Head == false
    ->  assertz(Module:(aleph_false :- Body))
    ;   Term = (_ --> _)
    ->  dcg_translate_rule(Term, Clause),
        add_clause(Module, Clause)
    ;   add_clause(Module, Term)
    ).

directive(Goal, Module, Where, Declarations0, Declarations) :-
    (   \+ callable(Goal)
    ->  refuse(Where, bad_clause((:- Goal)))
    ;   Goal = (First, Rest),
        term_variables(First, [])
    ->  directive(First, Module, Where, Declarations0, Declarations1),
        directive(Rest, Module, Where, Declarations1, Declarations)
    ;   declaration(Goal)
    ->  declare(Module, Where, Goal, Declarations0, Declarations)
    ;   loads(Goal, Files)
    ->  foldl(load_named(Module, Where), Files, Declarations0, Declarations)
    ;   ignored(Goal)
    ->  Declarations = Declarations0
    ;   run(Goal, Module, Where),
        findall(Declared, retract(Module:'$declared'(Declared)), Made),
        foldl(declare(Module, Where), Made, Declarations0, Declarations)
    ).

loads([File|Files], [File|Files]).
loads(Goal, Files) :-
    Goal =.. [Name, Spec],
    memberchk(Name, [consult, reconsult, ensure_loaded, include]),
    (   is_list(Spec)
    ->  Files = Spec
    ;   Files = [Spec]
    ).

load_named(Module, Where, Spec, Declarations0, Declarations) :-
    Where = From:_,
    file_directory_name(From, Folder),
    (   Spec = library(_)
    ->  use_module(Module:Spec),
        Declarations = Declarations0
    ;   absolute_file_name(Spec, File, [ relative_to(Folder), extensions([pl, '']), access(read),
                                         file_errors(fail) ])
    ->  load(File, Module, Declarations0, Declarations)
    ;   refuse(Where, cannot_load(Spec))
    ).

%   These guide a compiler, trim a search, or start one, which is our job.

ignored(Goal) :-
    functor(Goal, Name, Arity),
    memberchk(Name/Arity,
              [ (discontiguous)/1, (multifile)/1, style_check/1, no_style_check/1, source/0,
                encoding/1, module/2, commutative/1, symmetric/1, positive_only/1, abducible/1,
                induce/0, halt/0, halt/1 ]).

run(Goal, Module, Where) :-
    (   Goal = op(Priority, Type, Names)
    ->  op(Priority, Type, Module:Names)
    ;   Goal = use_module(Spec),
        Spec \= library(_)
    ->  Where = From:_,
        absolute_file_name(Spec, File, [relative_to(From), file_type(prolog), access(read)]),
        use_module(Module:File)
    ;   call(Module:Goal)
    ->  true
    ;   note(Module, Where, at(Where, directive_failed(Goal)))
    ).

declare(Module, Where, Declaration, Declarations0, Declarations) :-
    (   Declaration =.. [Name, Recall, Template],
        mode_roles(Name, Roles)
    ->  declaration_mode(Recall, Template, Mode),
        Declarations = [mode(Roles, Mode)-Where|Declarations0]
    ;   Declaration = lazy_evaluate(_)
    ->  refuse(Where, unsupported_directive(lazy_evaluate/1))
    ;   Declaration = noset(Name)
    ->  partition(subsumes_term(set(Name, _)-_), Declarations0, _, Declarations)
    ;   Declaration = set(Name, Value),
        atom(Name)
    ->  record_setting(Module, Name, Value),
        Declarations = [Declaration-Where|Declarations0]
    ;   subsumes_term(determination(_/_, _/_), Declaration)
    ->  Declarations = [Declaration-Where|Declarations0]
    ;   refuse(Where, bad_declaration(Declaration))
    ).

mode_roles(mode, [head, body]).
mode_roles(modeh, [head]).
mode_roles(modeb, [body]).

record_setting(Module, Name, Value) :-
    retractall(Module:'$setting'(Name, _)),
    assertz(Module:'$setting'(Name, Value)).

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
        Targets = [target{head:Head, modes:Modes, pos:PosAtoms, neg:NegAtoms, orders:[]}|Tail]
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
    pairs_keys(Callable, Modes),
    maplist(check_types(Module, Head, Modes), Callable),
    (   Allowed == []
    ->  note(Module, no_body(Target), no_body_modes(Target))
    ;   true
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
