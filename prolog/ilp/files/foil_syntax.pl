:- module(ilp_foil_syntax,
          [ parse_foil/4                % +File, -Types, -Relations, -Tests
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(input, [file_text/2, must_be_decoded/2, refuse/2]).
:- set_prolog_flag(optimise, true).

/** <module> The syntax of FOIL's input

A file has types, then relations, then test cases, as FOIL 6's manual
describes. Each part is known by its first line, so blank lines between
them are optional.

A constant becomes an integer if it is written as one, and otherwise an
atom. The missing value `?` and the out-of-world value `^` both become `?`.
*/

%!  parse_foil(+File, -Types, -Relations, -Tests) is det.
%
%   Types has type(Name, Order, Constants, TheoryConstants), where Order
%   is `ordered`, `unordered`, `possible` or `continuous`. Relations has
%   relation(Name, Role, TypeNames, Keys, Pos, Neg, Where), where Role is
%   `target` or `background`, a key is a list of `#` and `-`, Pos is a
%   list of atoms and Neg is one too, or `closed`. Tests has Sign-Atom.

parse_foil(File, Types, Relations, Tests) :-
    file_text(File, Text),
    must_be_decoded(Text, File:1),
    split_string(Text, "\n", " \t\r", Lines),
    trie_new(Tables),
    parts(Lines, 1, File-Tables, Types, Relations, Tests).

%   Tables has type(Name), a trie from text to constant or `continuous`,
%   and relation(Name), the tables of its arguments.

parts([], _, _, [], [], []).
parts([Line|Lines0], Number0, Context, Types, Relations, Tests) :-
    Context = File-Tables,
    Number1 is Number0 + 1,
    Where = File:Number0,
    (   Line == ""
    ->  parts(Lines0, Number1, Context, Types, Relations, Tests)
    ;   once(sub_string(Line, Before, 1, After, ":")),
        sub_string(Line, 0, Before, _, Title),
        \+ sub_string(Title, _, _, _, "(")
    ->  sub_string(Line, _, After, 0, First),
        type_text([First|Lines0], Where, Pieces, Lines),
        length(Pieces, Count),
        Number is Number0 + Count,
        type(Title, Pieces, Tables, Where, Type),
        Types = [Type|Types1],
        parts(Lines, Number, Context, Types1, Relations, Tests)
    ;   split_string(Line, "()", " \t", [Title, Arguments, Keys])
    ->  header(Title, Arguments, Keys, Tables, Where, Relation, Readers),
        Relation = relation(Name, _, _, _, Pos, Neg, _),
        tuples(Lines0, Number1, Name-Readers, Where, Pos, End, Lines1, Number2),
        (   End == ";"
        ->  tuples(Lines1, Number2, Name-Readers, Where, Neg, _, Lines, Number)
        ;   Neg = closed,
            Lines = Lines1,
            Number = Number2
        ),
        Relations = [Relation|Relations1],
        parts(Lines, Number, Context, Types, Relations1, Tests)
    ;   atom_string(Name, Line),
        trie_lookup(Tables, relation(Name), Readers)
    ->  cases(Lines0, Number1, Name-Readers, File, Tests, Tests1, Lines, Number),
        parts(Lines, Number, Context, Types, Relations, Tests1)
    ;   refuse(Where, bad_line(Line))
    ).

%   A type's constants run to an unescaped full stop at the end of a line.

type_text([], Where, _, _) :-
    refuse(Where, unended(type)).
type_text([Line|Lines0], Where, Pieces, Lines) :-
    (   string_concat(Last, ".", Line),
        \+ escapes_next(Last)
    ->  Pieces = [Last],
        Lines = Lines0
    ;   Pieces = [Line|Rest],
        type_text(Lines0, Where, Rest, Lines)
    ).

escapes_next(Text) :-
    string_concat(Before, "\\", Text),
    \+ escapes_next(Before).

type(Title, Pieces, Tables, Where, type(Name, Order, Constants, Theory)) :-
    (   member(Mark-Marked, ["*"-ordered, "#"-unordered, ""-possible]),
        string_concat(Mark, Rest, Title)
    ->  normalize_space(atom(Name), Rest)
    ),
    atomic_list_concat(Pieces, ' ', Text),
    fields(Text, Fields),
    (   Fields == ["continuous"]
    ->  Order = continuous,
        Constants = [],
        Theory = [],
        Reader = continuous
    ;   Order = Marked,
        trie_new(Reader),
        foldl(type_constant(Reader, Where), Fields, Constants-Theory, []-[])
    ),
    define(Tables, type(Name), Reader, Where).

define(Tables, Key, Value, Where) :-
    (   trie_lookup(Tables, Key, _)
    ->  refuse(Where, defined_twice(Key))
    ;   trie_insert(Tables, Key, Value)
    ).

type_constant(Reader, Where, Field, Constants-Theory, Constants1-Theory1) :-
    (   string_concat("*", Text, Field),
        Text \== ""
    ->  Theory = [Constant|Theory1]
    ;   Text = Field,
        Theory = Theory1
    ),
    (   string_code(1, Text, Code),
        Code =< 0'9,
        number_string(Integer, Text),
        integer(Integer),
        number_string(Integer, Written),
        Written == Text
    ->  Constant = Integer
    ;   atom_string(Constant, Text)
    ),
    (   Text == ""
    ->  refuse(Where, empty_constant)
    ;   ( Text == "?" ; Text == "^" ; trie_lookup(Reader, Text, _) )
    ->  Constants = Constants1
    ;   trie_insert(Reader, Text, Constant),
        Constants = [Constant|Constants1]
    ).

%   Split at commas. A backslash makes the next character ordinary.

fields(Text, Fields) :-
    (   sub_string(Text, _, _, _, "\\")
    ->  string_codes(Text, Codes),
        escaped_fields(Codes, [], Fields)
    ;   split_string(Text, ",", " \t", Fields)
    ).

escaped_fields(Codes, Reversed, Fields) :-
    (   Codes = [0'\\, Code|Rest]
    ->  escaped_fields(Rest, [Code|Reversed], Fields)
    ;   Codes = [Code|Rest],
        Code =\= 0',
    ->  escaped_fields(Rest, [Code|Reversed], Fields)
    ;   reverse(Reversed, Own),
        split_string(Own, "", " \t", [Field]),
        (   Codes = [_|Rest]
        ->  Fields = [Field|Others],
            escaped_fields(Rest, [], Others)
        ;   Fields = [Field]
        )
    ).

header(Title, Arguments, KeyText, Tables, Where,
       relation(Name, Role, Types, Keys, _, _, Where), Readers) :-
    (   string_concat("*", Text, Title)
    ->  Role = background
    ;   Role = target,
        Text = Title
    ),
    fields(Text, Parts),
    atomic_list_concat(Parts, ',', Name),
    (   memberchk(Name, [',', ;, '|', ->, *->, :-, :, \+, call, =, ==, \==, <, >=, =<])
    ->  refuse(Where, reserved_relation(Name))
    ;   true
    ),
    split_string(Arguments, ",", " \t", TypeTexts),
    maplist(atom_string, Types, TypeTexts),
    maplist(type_reader(Tables, Where), Types, Readers),
    (   KeyText == ""
    ->  Keys = []
    ;   split_string(KeyText, "/", " \t", KeyTexts),
        maplist(key(Types, Where), KeyTexts, Keys)
    ),
    define(Tables, relation(Name), Readers, Where).

type_reader(Tables, Where, Type, Type-Reader) :-
    (   trie_lookup(Tables, type(Type), Reader0)
    ->  Reader = Reader0
    ;   refuse(Where, unknown_type(Type))
    ).

key(Types, Where, Text, Key) :-
    string_chars(Text, Key),
    (   maplist(key_mark, Types, Key)
    ->  true
    ;   refuse(Where, bad_key(Text))
    ).

key_mark(_, Mark) :-
    memberchk(Mark, [#, -]).

tuples([], _, _, Where, _, _, _, _) :-
    refuse(Where, unended(relation)).
tuples([Line|Lines0], Number0, Relation, Where, Atoms, End, Lines, Number) :-
    Number1 is Number0 + 1,
    (   Relation = Name-[_-Reader],
        Reader \== continuous,
        trie_lookup(Reader, Line, Constant),
        Line \== ".",
        Line \== ";"
    ->  compound_name_arguments(Atom, Name, [Constant]),
        Atoms = [Atom|Rest],
        tuples(Lines0, Number1, Relation, Where, Rest, End, Lines, Number)
    ;   ( Line == "." ; Line == ";" )
    ->  Atoms = [],
        End = Line,
        Lines = Lines0,
        Number = Number1
    ;   Line == ""
    ->  tuples(Lines0, Number1, Relation, Where, Atoms, End, Lines, Number)
    ;   Where = File:_,
        tuple(Line, Relation, File:Number0, Atom),
        Atoms = [Atom|Rest],
        tuples(Lines0, Number1, Relation, Where, Rest, End, Lines, Number)
    ).

tuple(Text, Name-Readers, Where, Atom) :-
    fields(Text, Fields),
    length(Readers, Arity),
    length(Fields, Count),
    (   Count =:= Arity
    ->  maplist(value(Where), Readers, Fields, Values),
        compound_name_arguments(Atom, Name, Values)
    ;   refuse(Where, tuple_length(Name, Arity, Count))
    ).

value(Where, Type-Reader, Text, Value) :-
    (   (   Reader == continuous
        ->  decimal(Text, Value0)
        ;   trie_lookup(Reader, Text, Value0)
        )
    ->  Value = Value0
    ;   ( Text == "?" ; Text == "^" )
    ->  Value = (?)
    ;   refuse(Where, not_of_type(Text, Type))
    ).

%   C reads ".5" and "5.", which Prolog does not. 2.0 and 2 must unify.

decimal(Text, Number) :-
    split_string(Text, "", "0123456789+-.eE", [""]),
    split_string(Text, ".", "", Parts),
    (   Parts = [Whole, Fraction]
    ->  Text \== ".",
        ( memberchk(Whole, ["", "-", "+"]) -> Lead = 0 ; Lead = '' ),
        ( string_code(1, Fraction, Code), code_type(Code, digit) -> Trail = '' ; Trail = 0 ),
        atomic_list_concat([Whole, Lead, '.', Trail, Fraction], Full)
    ;   atom_string(Full, Text)
    ),
    catch(atom_number(Full, Read), error(_, _), fail),
    (   float(Read),
        abs(Read) < 1.0e15,
        Read =:= truncate(Read)
    ->  Number is truncate(Read)
    ;   Number = Read
    ).

cases([], Number, _, _, Tail, Tail, [], Number).
cases([Line|Lines0], Number0, Relation, File, Tests, Tail, Lines, Number) :-
    Number1 is Number0 + 1,
    (   Line == "."
    ->  Tests = Tail,
        Lines = Lines0,
        Number = Number1
    ;   Line == ""
    ->  cases(Lines0, Number1, Relation, File, Tests, Tail, Lines, Number)
    ;   split_string(Line, ":", " \t", Parts),
        append(Front, [Mark], Parts),
        memberchk(Mark-Sign, ["+"-pos, "-"-neg])
    ->  atomic_list_concat(Front, :, Text),
        tuple(Text, Relation, File:Number0, Atom),
        Tests = [Sign-Atom|Rest],
        cases(Lines0, Number1, Relation, File, Rest, Tail, Lines, Number)
    ;   refuse(File:Number0, bad_case(Line))
    ).
