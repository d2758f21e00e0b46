:- module(task_files, [example/2, induce_files/3, theory_texts/2, warns/2, with_program/3]).
:- use_module('../../../prolog/ilp/induce').
:- use_module('../../../prolog/ilp/files/theory').

/** <module> Tasks for tests: the shipped examples, and ones written on the spot */

:- meta_predicate with_program(+, -, 0).

example(Name, Path) :-
    module_property(task_files, file(Here)),
    atom_concat('../../../facts/tasks/', Name, Relative),
    absolute_file_name(Relative, Path, [relative_to(Here)]).

%   Files has Extension-Text. They share the stem `task`.
induce_files(Files, Options, Theory) :-
    tmp_file(task, Folder),
    directory_file_path(Folder, task, Stem),
    setup_call_cleanup(make_directory(Folder),
                       ( maplist(write_file(Stem), Files), induce(Stem, Options, Theory) ),
                       delete_directory_and_contents(Folder)).

write_file(Stem, Extension-Text) :-
    file_name_extension(Stem, Extension, File),
    setup_call_cleanup(open(File, write, Out, [encoding(utf8)]), write(Out, Text), close(Out)).

theory_texts(Theory, Texts) :-
    get_dict(rules, Theory, Rules),
    findall(Text, ( member(rule(Clause, _, _), Rules), clause_text(Clause, Text) ), Texts).

warns(Theory, Part) :-
    get_dict(warnings, Theory, Warnings),
    once(( member(Warning, Warnings), sub_string(Warning, _, _, _, Part) )).

%   Consult the theory's program into Module, as a user would.
with_program(Theory, Module, Goal) :-
    get_dict(program, Theory, Program),
    gensym(program_, Module),
    tmp_file(program, Stem),
    write_file(Stem, pl-Program),
    file_name_extension(Stem, pl, File),
    call_cleanup(load_files(Module:File, []), delete_file(File)),
    once(Goal).
