:- module(mistakes,
          [ model_mistakes/3            % +File, +Text, -Report
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, nth1/3]).
:- use_module('../conditions', [lexeme_predicate/1]).
:- use_module('../constraints', [check_constraints/1]).
:- use_module('../rule_file',
              [ model_classes/2, model_layers/2, model_module/2, model_rules/2, model_settings/2,
                model_tags/2, read_model/3
              ]).
:- use_module('../safety', [check_body/2, release_module/1]).
:- use_module('../source', [nearest_name/3]).
:- use_module(firing, [is_weighted/1, of_fragments/1]).
:- use_module('../clause_size', [check_source/2]).
:- use_module('../../ilp/files/newlines', [with_newlines/2]).
:- use_module('../source', [read_data/3]).
:- use_module(rule_parts, [inner_goal/2, term_text/2]).

/** <module> The mistakes in a rule file

read_model/3 says what stops a file from loading, but only the first
thing. So the clause that it blames is blanked out and the file is read
again. What then loads is searched for rules that can never do what their
author meant.

A _piece_ is `piece(Line, Start-End, Content)`: a clause's line, its
characters, and `clause(Term, Singletons)` or `error(Formal)`.
*/

most_rereadings(25).

%!  model_mistakes(+File, +Text, -Report:dict) is det.
%
%   Report has `mistakes`, each `[Line, Kind, Message]`. If the rest of the
%   file loads, it also has what Python needs to check the values that
%   rules ask for: `tests`, each `[Line, Layer, Predicate, Value]`; `classes`,
%   each `[Line, Name, Entries]`; each layer's `settings`; and `size`.

model_mistakes(File, Saved, Report) :-
    with_newlines(Saved, Text0),
    check_source(File, Text0),
    setup_call_cleanup(open_string(Text0, In), pieces(In, Pieces), close(In)),
    findall(Mistake,
            ( member(piece(Line, _, error(Formal)), Pieces), refusal(Line, Formal, Mistake) ),
            Syntax),
    findall(Range, member(piece(_, Range, error(_)), Pieces), Unreadable),
    foldl(blank, Unreadable, Text0, Text),
    most_rereadings(Most),
    read_around(Most, File, Pieces, Text, Refusals, Model),
    (   var(Model)
    ->  append(Syntax, Refusals, Mistakes),
        Report = _{mistakes:Mistakes}
    ;   findall(Mistake,
                (   member(Mistake, Syntax)
                ;   member(Mistake, Refusals)
                ;   catch(( check_constraints(Model), fail ), error(Formal, file(_, Line, _, _)), true),
                    refusal(Line, Formal, Mistake)
                ;   member(piece(Line, _, clause(Term, Singletons)), Pieces),
                    clause_mistake(Model, Line, Term, Singletons, Mistake)
                ),
                Mistakes),
        model_report(Model, Pieces, Mistakes, Report),
        model_module(Model, Module),
        release_module(Module)
    ).

model_report(Model, Pieces, Mistakes,
             _{mistakes:Mistakes, tests:Tests, classes:Classes, settings:Settings, size:Size}) :-
    findall([Line, Number, Name, Value],
            ( member(piece(Line, _, clause(Term, _)), Pieces),
              subsumes_term((_ :- _), Term),
              Term = (Head :- Body),
              head_layer(Model, Head, Number, _),
              value_test(Body, Name, Value),
              atom(Value)
            ),
            Tests),
    model_classes(Model, Valid),
    findall([Line, Name, Entries],
            ( member(piece(Line, _, clause(word_class(Name, Entries), _)), Pieces),
              ground(Name-Entries),
              memberchk(Name-Entries, Valid)
            ),
            Classes),
    model_layers(Model, Above),
    maplist(model_settings, [Model|Above], Settings),
    maplist(model_rules, [Model|Above], ByLayer),
    append(ByLayer, Rules),
    length(Rules, Size).

head_layer(Model, Head, Number, Layer) :-
    model_layers(Model, Above),
    (   subsumes_term(layer(_, _), Head),
        arg(1, Head, Number),
        integer(Number),
        Number > 0,
        nth1(Number, [Model|Above], Layer)
    ->  true
    ;   Number-Layer = 1-Model
    ).

%   After a syntax error, reading goes on from the next full stop.

pieces(In, Pieces) :-
    character_count(In, Start),
    catch(( read_data(In, Term, [term_position(Position), singletons(Singletons), module(source)]),
            stream_position_data(line_count, Position, Line),
            Content = clause(Term, Singletons)
          ),
          error(Formal, Context),
          ( error_line(Context, In, Line),
            Content = error(Formal)
          )),
    character_count(In, End),
    (   (   Term == end_of_file
        ;   End =:= Start
        )
    ->  Pieces = []
    ;   Pieces = [piece(Line, Start-End, Content)|More],
        pieces(In, More)
    ).

error_line(Context, In, Line) :-
    (   subsumes_term(stream(_, _, _, _), Context),
        arg(2, Context, Line),
        Line > 0
    ->  true
    ;   line_count(In, Line)
    ).

%   Line breaks stay, and so does the length.

blank(Start-End, Text0, Text) :-
    Length is End - Start,
    sub_string(Text0, 0, Start, _, Before),
    sub_string(Text0, Start, Length, _, Clause),
    sub_string(Text0, End, _, 0, After),
    string_chars(Clause, Chars),
    maplist(blank_char, Chars, Blanks),
    format(string(Text), "~s~s~s", [Before, Blanks, After]).

blank_char(Char, Blank) :-
    (   Char == '\n'
    ->  Blank = Char
    ;   Blank = ' '
    ).

read_around(Room, File, Pieces, Text, Refusals, Model) :-
    catch(read_model(File, Text, Read), error(Formal, file(_, Line, _, _)), true),
    (   var(Formal)
    ->  Refusals = [],
        Model = Read
    ;   refusal(Line, Formal, Refusal),
        Refusals = [Refusal|More],
        findall(Range, member(piece(Line, Range, clause(_, _)), Pieces), Ranges),
        foldl(blank, Ranges, Text, Rest),
        (   ( about_the_whole(Formal) ; Rest == Text )
        ->  More = []
        ;   Room =:= 0
        ->  More = [[Line, error, "too many mistakes to go on; fix these and check again"]]
        ;   Less is Room - 1,
            read_around(Less, File, Pieces, Rest, More, Model)
        )
    ).

about_the_whole(not_a_model).
about_the_whole(cut_off_model).
about_the_whole(newer_format(_, _)).
about_the_whole(missing(_)).

refusal(Line, Formal, [Line, error, Text]) :-
    phrase(prolog:translate_message(error(Formal, _)), Lines),
    with_output_to(string(Printed), print_message_lines(current_output, '', Lines)),
    normalize_space(string(Text), Printed).

clause_mistake(Model, Line, Term, Singletons, Mistake) :-
    subsumes_term((_ :- _), Term),
    Term = (Head :- Body),
    (   model_module(Model, Module),
        inner_goal(Body, Goal),
        catch(( check_body(Module, Goal), fail ), error(Formal, _), true),
        refusal(Line, Formal, Mistake)
    ;   head_layer(Model, Head, _, Layer),
        doubt(Layer, Body, Singletons, Format-Arguments),
        format(string(Text), Format, Arguments),
        Mistake = [Line, warning, Text]
    ).

doubt(_, Body, Singletons, Message) :-
    member(Name=Variable, Singletons),
    \+ sub_atom(Name, 0, _, _, '_'),
    (   value_test(Body, Predicate, Value),
        Value == Variable
    ->  (   memberchk(Predicate, [word, class, flag, prefix, suffix])
        ->  downcase_atom(Name, Meant)
        ;   Meant = Name
        ),
        Message = "~w is a variable, so it matches anything; did you mean ~q?"-[Name, Meant]
    ;   Message = "the variable ~w is used only once; if that is meant, write _"-[Name]
    ).
doubt(_, Body, _, "~w never matches, because values are atoms; write ~q"-[Text, Meant]) :-
    value_test(Body, Name, Value),
    nonvar(Value),
    \+ atom(Value),
    term_text(Value, Written),
    format(string(Text), "the ~w ~w", [Name, Written]),
    format(atom(Meant), "~w", [Value]).
doubt(Model, Body, _, Message) :-
    inner_goal(Body, Goal),
    Goal = tag(_, Tag),
    model_tags(Model, Tags),
    (   ( is_weighted(Model) ; of_fragments(Model) )
    ->  Message = "tag/2 never holds in a weighted model, or in one of fragments"-[]
    ;   \+ memberchk(Tag, Tags),
        term_text(Tag, Text),
        (   nearest_name(Tag, Tags, Nearest)
        ->  Message = "unknown tag ~w; did you mean ~q?"-[Text, Nearest]
        ;   Message = "unknown tag ~w"-[Text]
        )
    ).
doubt(_, Body, _, "~w/2 takes the token first, and its value second"-[Name]) :-
    inner_goal(Body, Goal),
    compound(Goal),
    Goal =.. [Name, Token, _],
    lexeme_predicate(Name),
    nonvar(Token),
    \+ integer(Token).

value_test(Body, Name, Value) :-
    inner_goal(Body, Goal),
    compound(Goal),
    compound_name_arguments(Goal, Name, [_, Value]),
    lexeme_predicate(Name).
