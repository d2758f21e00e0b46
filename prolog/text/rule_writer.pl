:- module(rule_writer,
          [ model_text/2,               % +Parts, -Text
            write_rule/1                % +Rule
          ]).
:- use_module(library(apply), [foldl/4, maplist/2]).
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
%   as read_model/3 gives them.

model_text(Parts, Text) :-
    with_output_to(string(Text), write_model(Parts)).

write_model(Parts) :-
    format(":- encoding(utf8).~n:- style_check(-discontiguous).~n~n"),
    option(notes(Notes), Parts, []),
    maplist(write_comment, Notes),
    format_version(Version),
    nl,
    write_fact(rulechunk_format(Version)),
    option(settings(Settings), Parts),
    forall(member(Name-Value, Settings), write_fact(model_setting(Name, Value))),
    option(rules(Rules), Parts),
    findall(Head-Rule, ( member(Rule, Rules), arg(2, Rule, Head) ), Keyed),
    group_pairs_by_key(Keyed, ByHead),
    forall(member(Head-HeadRules, ByHead),
           ( format(string(Title), "Rules for ~q", [Head]),
             write_section(Title, write_rule, HeadRules)
           )),
    option(helpers(Helpers), Parts, []),
    write_section("Background knowledge", write_helper, Helpers),
    option(tags(Tags), Parts),
    option(groups(Groups), Parts, []),
    findall(tag_group(Head, Members), member(Head-Members, Groups), GroupFacts),
    write_section("The tags, and names for groups of them", write_fact, [tags(Tags)|GroupFacts]),
    option(transitions(Transitions), Parts),
    findall(transition(From, To, Weight), member(t(From, To, Weight), Transitions), Legal),
    write_section("Which tag may follow which, and with what weight", write_fact, Legal),
    option(classes(Classes), Parts, []),
    findall(word_class(Name, Entries), member(Name-Entries, Classes), Lexicon),
    write_section("The lexicon", write_fact, Lexicon),
    format("~nend_of_model.~n").

write_section(Title, Write, Items) :-
    (   Items == []
    ->  true
    ;   format("~n%% ~w~n~n", [Title]),
        maplist(Write, Items)
    ).

write_comment(Text) :-
    split_string(Text, "\n\r", "", Lines),
    forall(member(Line, Lines), format("% ~w~n", [Line])).

write_helper(clause(_, Clause, _)) :-
    portray_clause(Clause).

write_fact(Fact) :-
    (   Fact =.. [Name|Arguments],
        append(Leading, [[Item|Items]], Arguments)
    ->  format("~q(", [Name]),
        forall(member(Argument, Leading), ( write_plain(Argument), write(', ') )),
        write_list([Item|Items]),
        write(')')
    ;   write_plain(Fact)
    ),
    write('.\n').

%!  write_rule(+Rule) is det.
%
%   Print Rule with its comments: on one line if it fits in 100 columns.

write_rule(rule(_, Head, Confidence, Weight, T^Body, Comments)) :-
    forall(member(Comment, Comments), format("~w~n", [Comment])),
    (   Weight == none
    ->  Conclusion = learned(T, Head, Confidence)
    ;   Conclusion = learned(T, Head, Confidence, Weight)
    ),
    \+ \+ ( name_variables(Conclusion-Body),
            write_clause(Conclusion, Body)
          ).

name_variables(Term) :-
    term_singletons(Term, Singletons),
    maplist(=('$VAR'('_')), Singletons),
    term_variables(Term, Variables),
    foldl(name_variable, Variables, 1, _).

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
    with_output_to(string(Text), ( write(Prefix), write_plain(Term) )),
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
    write_term(Term, [quoted(true), numbervars(true), spacing(next_argument), priority(999)]).
