:- module(ilp_aleph_program,
          [ load_program/3,             % +File, +Module, -Declarations
            record_setting/3            % +Module, +Name, +Value
          ]).
:- use_module(library(apply), [foldl/4, partition/4]).
:- use_module(library(lists), [member/2]).
:- use_module(aleph_api, [declaration/1]).
:- use_module('../background', [add_clause/2, note/3]).
:- use_module(input, [foldl_terms/5, located/2, refuse/2]).
:- use_module('../modes', [declaration_mode/3]).

/** <module> Loading an Aleph background file

The file is a program: its clauses go into the background module and its
directives run. It is read term by term rather than consulted, so that a
syntax error stops the run, clauses may be discontiguous, and several
tasks can load one file.
*/

%!  load_program(+File, +Module, -Declarations:list(pair)) is det.
%
%   Declarations has Declaration-Where, last first, for each mode(Roles,
%   Mode), determination/2, lazy_evaluate/1 and set/2.

load_program(File, Module, Declarations) :-
    set_module(Module:base(aleph_api)),
    dynamic([Module:'$declared'/1, Module:'$setting'/2, Module:'$loaded'/1]),
    op(500, fy, Module:[#, *]),
    op(900, xfy, Module:because),
    load(File, Module, [], Declarations).

load(File, Module, Declarations0, Declarations) :-
    absolute_file_name(File, Path),
    (   Module:'$loaded'(Path)
    ->  Declarations = Declarations0
    ;   assertz(Module:'$loaded'(Path)),
        foldl_terms(conditional(Module), File, Module, []-Declarations0, _-Declarations)
    ).

%   Branches has a state for each open `:- if`: `taking`, `waiting` or `done`.

conditional(Module, Term, Where, Branches0-Declarations0, Branches-Declarations) :-
    (   subsumes_term((:- _), Term),
        Term = (:- Directive),
        nonvar(Directive),
        located(Where, branch(Directive, Module, Branches0, Branches1))
    ->  Branches = Branches1,
        Declarations = Declarations0
    ;   Branches = Branches0,
        (   taking(Branches0)
        ->  load_term(Module, Term, Where, Declarations0, Declarations)
        ;   Declarations = Declarations0
        )
    ).

taking([]).
taking([taking|_]).

branch(if(Goal), Module, Branches, [State|Branches]) :-
    (   taking(Branches)
    ->  branch(elif(Goal), Module, [waiting], [State])
    ;   State = done
    ).
branch(elif(Goal), Module, [State0|Branches], [State|Branches]) :-
    (   State0 \== waiting
    ->  State = done
    ;   call(Module:Goal)
    ->  State = taking
    ;   State = waiting
    ).
branch(else, Module, Branches0, Branches) :-
    branch(elif(true), Module, Branches0, Branches).
branch(endif, _, [_|Branches], Branches).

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
    ;   Declaration = noset(Name)
    ->  partition(subsumes_term(set(Name, _)-_), Declarations0, _, Declarations)
    ;   Declaration = set(Name, Value),
        atom(Name)
    ->  record_setting(Module, Name, Value),
        Declarations = [Declaration-Where|Declarations0]
    ;   member(Shape, [determination(_/_, _/_), lazy_evaluate(_/_)]),
        subsumes_term(Shape, Declaration)
    ->  Declarations = [Declaration-Where|Declarations0]
    ;   refuse(Where, bad_declaration(Declaration))
    ).

mode_roles(mode, [head, body]).
mode_roles(modeh, [head]).
mode_roles(modeb, [body]).

%!  record_setting(+Module, +Name, +Value) is det.
%
%   The background's setting/2 gives Value for Name.

record_setting(Module, Name, Value) :-
    retractall(Module:'$setting'(Name, _)),
    assertz(Module:'$setting'(Name, Value)).
