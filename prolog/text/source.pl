:- module(source,
          [ source_clauses/3,           % +File, +Text, -Clauses
            at_line/3,                  % +File, +Line, :Goal
            nearest_name/3              % +Name, +Names, -Nearest
          ]).
:- autoload(library(apply), [foldl/4]).
:- autoload(library(lists), [last/2, member/2, numlist/3]).

/** <module> Prolog text as data

Rule files and background files are read, never consulted, so that nothing
in them runs while they load.
*/

% For mode declarations.
:- op(500, fy, #).

:- meta_predicate at_line(+, +, 0).

%!  source_clauses(+File, +Text, -Clauses:list) is det.
%
%   Clauses has `clause(Line, Term, Comments)` for each term of Text.
%   Comments are the strings of the comments before and within it.
%
%   @error syntax_error(Cause), with File and the line.

source_clauses(File, Text, Clauses) :-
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

%   Asking for the quasi-quotations keeps their parsers from being run.

read_clauses(In, Clauses) :-
    read_term(In, Term,
              [ term_position(Position), comments(Located), quasi_quotations(_), module(source) ]),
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
