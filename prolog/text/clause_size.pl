:- module(clause_size,
          [ check_source/2,             % +File, +Text
            check_depth/1               % +Term
          ]).
:- autoload(library(lists), [member/2]).
:- set_prolog_flag(optimise, true).

/** <module> Clauses too large to read

Prolog's reader takes brackets on the C stack, which a million of them
overflow, and needs quadratic time for a long number. So the text of each
clause is looked at before it is parsed.
*/

%!  check_source(+File, +Text) is det.
%
%   @error oversized(What) if it is not safe to give Text to the reader.

check_source(File, Text) :-
    setup_call_cleanup(open_string(Text, In), check_clauses(In, File), close(In)).

%   '$raw_read'/2 is the reader's first half, which finds a clause's text
%   without its comments. Syntax errors are left for the reader to report.

check_clauses(In, File) :-
    (   at_end_of_stream(In)
    ->  true
    ;   catch('$raw_read'(In, Raw), error(syntax_error(_), _), fail),
        atom_length(Raw, Length),
        Length > 10_000,
        oversized(Raw, What)
    ->  line_count(In, Line),
        throw(error(oversized(What), file(File, Line, _, _)))
    ;   check_clauses(In, File)
    ).

oversized(Raw, brackets) :-
    split_string(Raw, "([{", "", Pieces),
    length(Pieces, Count),
    Count > 10_000,
    atom_codes(Raw, Codes),
    \+ few_unquoted(Codes, 10_000).
oversized(Raw, item) :-
    split_string(Raw, ",", "", Pieces),
    member(Piece, Pieces),
    string_length(Piece, Length),
    Length > 20_000.

%   A large word class may have any number of brackets within its quotes. This
%   fails at whatever would make it doubtful where a quote begins or ends.

few_unquoted([], _).
few_unquoted([Code|Codes], Room) :-
    (   memberchk(Code, `([{`)
    ->  Room > 0,
        Less is Room - 1,
        few_unquoted(Codes, Less)
    ;   Code == 0'\'
    ->  past_quote(Codes, Rest),
        few_unquoted(Rest, Room)
    ;   \+ memberchk(Code, `"|\``),
        \+ ( code_type(Code, digit), Codes = [0'\'|_] ),
        few_unquoted(Codes, Room)
    ).

past_quote([Code|Codes], Rest) :-
    (   Code == 0'\'
    ->  Rest = Codes
    ;   Code == 0'\\
    ->  Codes = [Escaped|More],
        \+ memberchk(Escaped, `x01234567`),
        past_quote(More, Rest)
    ;   past_quote(Codes, Rest)
    ).

%!  check_depth(+Term) is det.
%
%   @error oversized(depth) if Term is over 1,000 deep. A list's items are at one depth.

check_depth(Term) :-
    (   (   '$term_size'(Term, 2000, _)
        ;   within_depth(Term, 1000)
        )
    ->  true
    ;   throw(error(oversized(depth), _))
    ).

within_depth(Term, Room) :-
    (   compound(Term)
    ->  Room > 0,
        Less is Room - 1,
        (   Term = [Item|Items]
        ->  within_depth(Item, Less),
            within_depth(Items, Room)
        ;   \+ ( arg(_, Term, Argument), \+ within_depth(Argument, Less) )
        )
    ;   true
    ).

:- multifile prolog:error_message//1.

prolog:error_message(oversized(brackets)) -->
    [ 'the clause is over the limit of 10,000 brackets' ].
prolog:error_message(oversized(item)) -->
    [ 'the clause is over the limit of 20,000 characters without a comma' ].
prolog:error_message(oversized(depth)) -->
    [ 'the clause is over the limit of 1,000 goals or levels of nesting' ].
