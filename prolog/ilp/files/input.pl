:- module(ilp_input,
          [ file_text/2,                % +File, -Text
            must_be_decoded/2,          % +Text, +Where
            foldl_terms/5,              % :Step, +File, +Module, +State0, -State
            read_examples/3,            % +File, +Module, -Examples
            named_examples/4,           % +Name, +Module, +Settings, -Examples
            located/2,                  % +Where, :Goal
            refuse/2                    % +Where, +Fault
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2]).
:- use_module('../messages', []).
:- use_module(newlines, [with_newlines/2]).

/** <module> Reading task files, with errors that name file and line

Where is File:Line, with line 0 for a file as a whole.
*/

:- meta_predicate
    foldl_terms(4, +, +, +, -),
    located(+, 0).

%!  refuse(+Where, +Fault).
%
%   Throw Fault, a term that messages.pl words.

refuse(File:Line, Fault) :-
    throw(error(ilp(Fault), file(File, Line, -1, 0))).

%!  located(+Where, :Goal) is semidet.
%
%   Run Goal once. An error that names no file points to Where.

located(File:Line, Goal) :-
    catch(Goal, error(Formal, Context), relocate(Formal, Context, File, Line)),
    !.

relocate(Formal, Context, File, Line) :-
    (   subsumes_term(file(_, _, _, _), Context)
    ->  throw(error(Formal, Context))
    ;   Formal = existence_error(procedure, _:Indicator)
    ->  refuse(File:Line, unknown_directive(Indicator))
    ;   throw(error(Formal, file(File, Line, -1, 0)))
    ).

%!  file_text(+File, -Text) is det.
%
%   File is UTF-8, unless a byte-order mark says otherwise. Other bytes
%   read as U+FFFD, which does no harm in a comment; see must_be_decoded/2.

file_text(File, Text) :-
    (   exists_file(File)
    ->  setup_call_cleanup(open_input(File, Stream, Hook),
                           read_string(Stream, _, Saved),
                           ( close(Stream), erase(Hook) ))
    ;   refuse(File:0, no_file)
    ),
    with_newlines(Saved, Text).

open_input(File, Stream, Hook) :-
    located(File:0, open(File, read, Stream, [encoding(utf8), bom(true)])),
    asserta(user:thread_message_hook(io_warning(Stream, _), warning, _), Hook).

%!  must_be_decoded(+Text, +Where) is det.
%
%   Text, which starts at Where, has no byte that could not be decoded.

must_be_decoded(Text, File:First) :-
    (   sub_string(Text, Before, _, _, "\uFFFD")
    ->  sub_string(Text, 0, Before, _, Start),
        split_string(Start, "\n", "", Lines),
        length(Lines, Count),
        Line is First + Count - 1,
        refuse(File:Line, not_utf8)
    ;   true
    ).

%!  foldl_terms(:Step, +File, +Module, +State0, -State) is det.
%
%   Call Step(Term, Where, S0, S) on each term of File, read with Module's
%   operators.

foldl_terms(Step, File, Module, State0, State) :-
    file_text(File, Text),
    (   sub_string(Text, _, _, _, "\uFFFD")
    ->  Input = input(File, Stream, garbled)
    ;   Input = input(File, Stream, clean)
    ),
    setup_call_cleanup(open_string(Text, Stream),
                       catch(once(terms(Input, Step, Module, State0, State)),
                             error(syntax_error(Cause), Context),
                             syntax(Cause, Context, Input)),
                       close(Stream)).

terms(Input, Step, Module, State0, State) :-
    Input = input(File, Stream, Quality),
    read_term(Stream, Term, [module(Module), term_position(Position)]),
    (   Term == end_of_file
    ->  State = State0
    ;   stream_position_data(line_count, Position, Line),
        (   Quality == garbled
        ->  format(string(Text), '~w', [Term]),
            must_be_decoded(Text, File:Line)
        ;   true
        ),
        call(Step, Term, File:Line, State0, State1),
        terms(Input, Step, Module, State1, State)
    ).

syntax(Cause, Context, input(File, Stream, Quality)) :-
    (   subsumes_term(file(_, _, -1, _), Context)
    ->  throw(error(syntax_error(Cause), Context))
    ;   compound(Context),
        arg(2, Context, Line),
        integer(Line),
        Line > 0
    ->  true
    ;   line_count(Stream, Line)
    ),
    (   Quality == garbled
    ->  refuse(File:Line, not_utf8_syntax(Cause))
    ;   throw(error(syntax_error(Cause), file(File, Line, -1, 0)))
    ).

%!  read_examples(+File, +Module, -Examples:list(pair)) is det.
%
%   Examples has Atom-Where for each ground fact of File.

read_examples(File, Module, Examples) :-
    foldl_terms(example, File, Module, Examples, []).

example(Term, Where, Examples, Tail) :-
    (   subsumes_term((:- _), Term),
        Term = (:- Directive),
        memberchk(Directive, [discontiguous(_), dynamic(_), style_check(_), encoding(utf8)])
    ->  Examples = Tail
    ;   callable(Term),
        ground(Term),
        \+ ( compound(Term), compound_name_arity(Term, _, 0) ),
        Term \= (_ :- _),
        Term \= (:- _),
        Term \= _:_
    ->  Examples = [Term-Where|Tail]
    ;   refuse(Where, bad_example(Term))
    ).

%!  named_examples(+Name, +Module, +Settings, -Examples:list(pair)) is semidet.
%
%   Examples are in the file or files that the setting Name gives, if it
%   is set. A task file names them relative to itself.

named_examples(Name, Module, Settings, Examples) :-
    memberchk(setting(Name, Value, Where), Settings),
    (   is_list(Value)
    ->  Files = Value
    ;   Files = [Value]
    ),
    maplist(named_file(Module, Where), Files, Lists),
    append(Lists, Examples).

named_file(Module, Where, Name, Examples) :-
    format(atom(Given), '~w', [Name]),
    (   Where = From:_
    ->  absolute_file_name(Given, File, [relative_to(From)])
    ;   File = Given
    ),
    read_examples(File, Module, Examples).
