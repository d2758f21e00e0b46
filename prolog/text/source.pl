:- module(source,
          [ source_clauses/3,           % +File, +Text, -Clauses
            read_data/3,                % +Stream, -Term, +Options
            in_file/2,                  % +File, :Goal
            at_line/3,                  % +File, +Line, :Goal
            nearest_name/3              % +Name, +Names, -Nearest
          ]).
:- autoload(library(apply), [foldl/4]).
:- autoload(library(lists), [last/2, member/2, numlist/3]).
:- use_module('../ilp/files/newlines', [with_newlines/2]).
:- use_module(clause_size, [check_depth/1, check_source/2]).

/** <module> Prolog text as data

Rule files and background files are read, never consulted, so that nothing
in them runs while they load.
*/

% For mode declarations.
:- op(500, fy, #).

:- meta_predicate in_file(+, 0), at_line(+, +, 0).

%!  source_clauses(+File, +Text, -Clauses:list) is det.
%
%   Clauses has `clause(Line, Term, Comments)` for each term of Text.
%   Comments are the strings of the comments before and within it.
%
%   @error syntax_error(Cause), with File and the line.

source_clauses(File, Text0, Clauses) :-
    with_newlines(Text0, Text),
    check_source(File, Text),
    setup_call_cleanup(
        open_string(Text, In),
        catch(read_clauses(In, Clauses), error(Formal, Context), located(Formal, Context, In, File)),
        close(In)).

located(Formal, Context, In, File) :-
    (   subsumes_term(stream(_, _, _, _), Context),
        arg(2, Context, Line),
        Line > 0
    ->  true
    ;   line_count(In, Line)
    ),
    throw(error(Formal, file(File, Line, _, _))).

%!  read_data(+Stream, -Term, +Options) is det.
%
%   As read_term/3, but a quasi-quotation is refused and its parser is not run.

read_data(In, Term, Options) :-
    unparsed(Quotations, Option),
    read_term(In, Term, [Option|Options]),
    (   Quotations == []
    ->  check_depth(Term)
    ;   throw(error(syntax_error('a quasi-quotation is not data'), _))
    ).

%   check/0 on 9.2.9 does not know this documented option, so it is out of its sight.

unparsed(Quotations, quasi_quotations(Quotations)).

read_clauses(In, Clauses) :-
    read_data(In, Term, [term_position(Position), comments(Located), module(source)]),
    (   Term == end_of_file
    ->  Clauses = []
    ;   stream_position_data(line_count, Position, Line),
        comment_strings(Located, Comments),
        Clauses = [clause(Line, Term, Comments)|More],
        read_clauses(In, More)
    ).

comment_strings([], []).
comment_strings([_-Comment|Located], [Comment|Comments]) :-
    comment_strings(Located, Comments).

%!  in_file(+File, :Goal) is nondet.
%
%   Run Goal. An error that it raises points to File, unless it has a place already.

in_file(File, Goal) :-
    catch(Goal, error(Formal, Context),
          (   subsumes_term(file(_, _, _, _), Context)
          ->  throw(error(Formal, Context))
          ;   throw(error(Formal, file(File, _, _, _)))
          )).

%!  at_line(+File, +Line, :Goal) is semidet.
%
%   Run Goal once. Any error that it raises points to File and Line.

at_line(File, Line, Goal) :-
    catch(Goal, error(Formal, _), throw(error(Formal, file(File, Line, _, _)))),
    !.

%!  nearest_name(+Name, +Names:list, -Nearest) is semidet.
%
%   Nearest is the term in Names that is written most like Name. Fails if
%   none is within two edits, or a third of Name's length.

nearest_name(Name, Names, Nearest) :-
    written(Name, Codes),
    length(Codes, Length),
    Length =< 200,
    findall(Distance-Other,
            ( member(Other, Names),
              written(Other, OtherCodes),
              length(OtherCodes, OtherLength),
              abs(OtherLength - Length) =< max(2, Length // 3),
              edit_distance(Codes, OtherCodes, Distance),
              Distance =< max(2, Length // 3)
            ),
            Near),
    keysort(Near, [_-Nearest|_]).

written(Term, Codes) :-
    format(string(Text), "~w", [Term]),
    string_lower(Text, Lower),
    string_codes(Lower, Codes).

edit_distance(From, To, Distance) :-
    length(To, Length),
    numlist(0, Length, Row0),
    foldl(next_row(To), From, Row0, Row),
    last(Row, Distance).

next_row(To, Code, [Corner|Above], [First|Row]) :-
    First is Corner + 1,
    cells(To, Above, Code, Corner, First, Row).

cells([], [], _, _, _, []).
cells([Other|To], [Up|Above], Code, Corner, Left, [Cell|Row]) :-
    Cell is min(min(Up, Left) + 1, Corner + abs(sign(Code - Other))),
    cells(To, Above, Code, Up, Cell, Row).
