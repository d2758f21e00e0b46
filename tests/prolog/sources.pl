:- module(sources, [load_sources/2]).
:- use_module(library(error), [existence_error/2]).
:- use_module(library(filesex), [directory_file_path/3, directory_member/3]).
:- use_module(library(lists), [member/2]).

/** <module> Loading the project's Prolog files, for the test runner and the linter */

%!  load_sources(+Folder, +Pattern) is det.
%
%   Load every file that matches the wildcard Pattern at any depth under
%   Folder, which is relative to the project's root. Nothing is imported,
%   so no module can lean on another's exports by accident.
%
%   @error existence_error if no file matches, which would check nothing.

load_sources(Folder, Pattern) :-
    module_property(sources, file(Here)),
    directory_file_path('../..', Folder, Relative),
    absolute_file_name(Relative, Root, [relative_to(Here), file_type(directory)]),
    (   setof(File, directory_member(Root, File, [recursive(true), matches(Pattern)]), Files)
    ->  forall(member(Source, Files),
               load_files(user:Source, [if(not_loaded), imports([])]))
    ;   existence_error(source_sink, Root/Pattern)
    ).
