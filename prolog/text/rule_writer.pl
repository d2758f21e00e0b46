:- module(rule_writer,
          [ model_text/2,               % +Parts, -Text
            layer_text/3,               % +Number, +Parts, -Text
            additions_text/2,           % +Parts, -Text
            write_rule/1,               % +Rule
            write_rule/2                % +Layer, +Rule
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(library(prolog_code), [comma_list/2]).
:- autoload(library(listing), [portray_clause/1]).
:- use_module(rule_file, [format_version/1]).

/** <module> Writing a rule file

The inverse of rule_file.pl. Words from the corpus are only ever written
quoted, in comments too, so none can become code.
*/

%!  model_text(+Parts:list, -Text:string) is det.
%
%   Text is the rule file with these Parts: notes(Lines) for its heading,
%   and settings, classes, tags, groups, transitions, helpers and rules,
%   as read_model/3 gives them, and layers(Texts) from layer_text/3.

model_text(Parts, Text) :-
    with_output_to(string(Text), write_model(Parts)).

write_model(Parts) :-
    format(":- encoding(utf8).~n:- style_check(-discontiguous).~n~n"),
    write_notes(Parts),
    format_version(Version),
    nl,
    write_fact(1, rulechunk_format(Version)),
    write_layer(1, Parts),
    write_helpers(Parts),
    write_structure(1, Parts),
    option(layers(Layers), Parts, []),
    maplist(write, Layers),
    write_lexicon(Parts),
    format("~nend_of_model.~n").

write_notes(Parts) :-
    option(notes(Notes), Parts, []),
    maplist(write_comment, Notes).

write_helpers(Parts) :-
    option(helpers(Helpers), Parts, []),
    write_section("Background knowledge", write_helper, Helpers).

write_lexicon(Parts) :-
    option(classes(Classes), Parts, []),
    findall(word_class(Name, Entries), member(Name-Entries, Classes), Lexicon),
    write_section("The lexicon", write_fact(1), Lexicon).

%!  additions_text(+Parts:list, -Text:string) is det.
%
%   Text states any notes, settings, rules, helpers and classes in Parts,
%   to be added to a rule file.

additions_text(Parts, Text) :-
    with_output_to(string(Text),
                   ( write_notes(Parts),
                     write_layer(1, Parts),
                     write_helpers(Parts),
                     write_lexicon(Parts)
                   )).

%!  layer_text(+Number:integer, +Parts:list, -Text:string) is det.
%
%   Text is the part of a rule file for a layer above the first.

layer_text(Number, Parts, Text) :-
    with_output_to(string(Text),
                   ( format("~n%%% Layer ~d~n~n", [Number]),
                     write_layer(Number, Parts),
                     write_structure(Number, Parts)
                   )).

write_layer(Layer, Parts) :-
    option(settings(Settings), Parts, []),
    forall(member(Name-Value, Settings), write_fact(Layer, model_setting(Name, Value))),
    option(rules(Rules), Parts, []),
    findall(Head-Rule, ( member(Rule, Rules), arg(2, Rule, Head) ), Keyed),
    group_pairs_by_key(Keyed, ByHead),
    forall(member(Head-HeadRules, ByHead),
           ( format(string(Title), "Rules for ~q", [Head]),
             write_section(Title, write_rule(Layer), HeadRules)
           )).

write_structure(Layer, Parts) :-
    option(tags(Tags), Parts),
    option(groups(Groups), Parts, []),
    findall(tag_group(Head, Members), member(Head-Members, Groups), GroupFacts),
    write_section("The tags, and names for groups of them", write_fact(Layer),
                  [tags(Tags)|GroupFacts]),
    option(transitions(Transitions), Parts),
    findall(transition(From, To, Weight), member(t(From, To, Weight), Transitions), Legal),
    write_section("Which tag may follow which, and with what weight", write_fact(Layer), Legal).

write_section(Title, Write, Items) :-
    (   Items == []
    ->  true
    ;   format("~n%% ~w~n~n", [Title]),
        maplist(Write, Items)
    ).

write_comment(Text) :-
    split_string(Text, "\n\r", "", Lines),
    forall(member(Line, Lines), format("% ~w~n", [Line])).

%   A helper that was learned has line 0, and is laid out like a rule.

write_helper(clause(Line, Clause, Comments)) :-
    forall(member(Comment, Comments), format("~w~n", [Comment])),
    (   Line =:= 0,
        Clause = (Head :- Body)
    ->  \+ \+ ( name_variables(none, Head-Body),
                write_clause(Head, Body)
              )
    ;   portray_clause(Clause)
    ).

write_fact(Layer, Fact) :-
    (   Layer > 1
    ->  format("layer(~d, ", [Layer]),
        write_arguments(Fact),
        write(')')
    ;   write_arguments(Fact)
    ),
    write('.\n').

write_arguments(Fact) :-
    (   Fact =.. [Name|Arguments],
        append(Leading, [[Item|Items]], Arguments)
    ->  format("~q(", [Name]),
        forall(member(Argument, Leading), ( write_plain(Argument), write(', ') )),
        write_list([Item|Items]),
        write(')')
    ;   write_plain(Fact)
    ).

%!  write_rule(+Rule) is det.
%!  write_rule(+Layer:integer, +Rule) is det.
%
%   Print Rule with its comments: on one line if it fits in 100 columns.

write_rule(Rule) :-
    write_rule(1, Rule).

write_rule(Layer, rule(_, Head, Confidence, Weight, T^Body, Comments)) :-
    forall(member(Comment, Comments), format("~w~n", [Comment])),
    (   Weight == none
    ->  Conclusion = learned(T, Head, Confidence)
    ;   Conclusion = learned(T, Head, Confidence, Weight)
    ),
    (   Layer > 1
    ->  Written = layer(Layer, Conclusion)
    ;   Written = Conclusion
    ),
    \+ \+ ( name_variables(T, Conclusion-Body),
            write_clause(Written, Body)
          ).

name_variables(Example, Term) :-
    term_singletons(Term, Singletons),
    maplist(=('$VAR'('_')), Singletons),
    name_fragment(Example, Term),
    term_variables(Term, Variables),
    foldl(name_variable, Variables, 1, _).

%   A rule about a fragment begins by naming its ends.

name_fragment(Example, _-Body) :-
    (   comma_list(Body, [fragment_span(Fragment, First, Last)|_]),
        Fragment == Example
    ->  maplist(suggest, [Fragment, First, Last], ['F', 'First', 'Last'])
    ;   true
    ).

suggest(Variable, Name) :-
    ignore(Variable = '$VAR'(Name)).

name_variable('$VAR'(Name), Number, Next) :-
    (   nth1(Number, ['T', 'U', 'V', 'W', 'X', 'Y', 'Z'], Name)
    ->  true
    ;   atom_concat('X', Number, Name)
    ),
    Next is Number + 1.

write_clause(Conclusion, Body) :-
    write_plain(Conclusion),
    (   Body == true
    ->  true
    ;   write(' :-'),
        comma_list(Body, [First|Literals]),
        write_literal(First),
        forall(member(Literal, Literals), ( write(','), write_literal(Literal) ))
    ),
    write('.\n').

write_literal(Literal) :-
    (   Literal = memberchk(Value, Values),
        is_list(Values)
    ->  room(30),
        write('memberchk('),
        write_plain(Value),
        write(', '),
        write_list(Values),
        write(')')
    ;   Literal = (\+ Goal)
    ->  write_wrapped('\\+ ', Goal)
    ;   write_wrapped('', Literal)
    ).

write_list(Items) :-
    write('['),
    (   Items = [First|Rest]
    ->  write_plain(First),
        forall(member(Item, Rest), ( write(','), write_wrapped('', Item) ))
    ;   true
    ),
    write(']').

write_wrapped(Prefix, Term) :-
    plain(Options),
    format(string(Text), "~a~W", [Prefix, Term, Options]),
    string_length(Text, Length),
    room(Length),
    write(Text).

room(Length) :-
    line_position(current_output, Column),
    (   Column + Length > 96
    ->  write('\n    ')
    ;   write(' ')
    ).

write_plain(Term) :-
    plain(Options),
    write_term(Term, Options).

plain([quoted(true), numbervars(true), spacing(next_argument), priority(999)]).
