:- module(rule_list,
          [ selected_rules/3,           % +Model, +Options, -Rules
            print_rules/3,              % +Model, +Style, +Rules
            rule_row/2                  % +Selected, -Row
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [map_list_to_pairs/3]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../rule_file',
              [model_file/2, model_heads/2, model_layers/2, model_rules/2, model_tags/2]).
:- use_module('../source', [nearest_name/3]).
:- use_module(english, [rule_english/2]).
:- use_module(rule_parts,
              [inner_goal/2, rule_counts/3, rule_importance/2, rule_text/3, term_text/2]).

/** <module> Choosing and listing a model's rules */

%!  selected_rules(+Model, +Options, -Rules:list) is det.
%
%   Rules has Layer-Rule for the rules of Model, in its order, that meet all
%   of Options:
%
%     - tag(Tag): they speak for Tag. That is a term such as
%       `begin('DATE')`, or text for it, a label, a role or `B-DATE`.
%     - facts(Facts): they test one of Facts, each `[Name, Value]`. Those
%       that test only a class among them come last.
%     - lines(Lines): they start on one of Lines.
%     - top(N): they are the N most important, in that order. Those for
%       `outside` come last, since they say least about the spans.

selected_rules(Model, Options, Rules) :-
    layers(Model, Layers),
    findall(Number-Rule,
            ( nth1(Number, Layers, Layer), model_rules(Layer, Own), member(Rule, Own) ),
            All),
    foldl(narrow(Model), Options, All, Kept),
    map_list_to_pairs(rank(Options), Kept, Pairs),
    keysort(Pairs, Sorted),
    option(top(Count), Options, inf),
    findall(Rule, limit(Count, member(_-Rule, Sorted)), Rules).

layers(Model, [Model|Above]) :-
    model_layers(Model, Above).

narrow(Model, Option, Rules0, Rules) :-
    (   Option = tag(Tag)
    ->  named_heads(Model, Tag, Heads),
        include(argument_among(2, Heads), Rules0, Rules)
    ;   Option = lines(Lines)
    ->  include(argument_among(1, Lines), Rules0, Rules)
    ;   Option = facts(Facts)
    ->  include(tests(Facts), Rules0, Rules)
    ;   Rules = Rules0
    ).

argument_among(N, Values, _-Rule) :-
    arg(N, Rule, Value),
    memberchk(Value, Values).

tests(Facts, _-rule(_, _, _, _, _^Body, _)) :-
    \+ \+ ( inner_goal(Body, Goal),
            Goal =.. [Name, _, Value],
            atom(Value),
            memberchk([Name, Value], Facts)
          ).

rank(Options, Layer-Rule, rank(Indirect, Outside, Rank)) :-
    (   option(facts(Facts), Options),
        exclude(subsumes_term([class, _]), Facts, Spellings),
        \+ tests(Spellings, Layer-Rule)
    ->  Indirect = 1
    ;   Indirect = 0
    ),
    (   option(top(_), Options)
    ->  (   arg(2, Rule, outside)
        ->  Outside = 1
        ;   Outside = 0
        ),
        rule_importance(Rule, Importance),
        Rank is -Importance
    ;   Outside-Rank = 0-0
    ).

%   A tag's own name also selects the groups that it is in. Case matters only
%   where it tells two names apart.

named_heads(Model, Tag, Named) :-
    layers(Model, Layers),
    findall(Name-Head,
            ( member(Layer, Layers), model_heads(Layer, Heads), head_name(Heads, Name, Head) ),
            Names),
    format(atom(Wanted), "~w", [Tag]),
    (   member(Fold, [unquoted, folded]),
        call(Fold, Wanted, Key),
        findall(Head, ( member(Name-Head, Names), call(Fold, Name, Key) ), Named),
        Named \== []
    ->  true
    ;   findall(Name, member(Name-_, Names), Known),
        (   nearest_name(Wanted, Known, Nearest)
        ->  throw(error(unknown(tag, Wanted, Nearest), _))
        ;   model_tags(Model, Tags),
            throw(error(no_such_tag(Wanted, Tags), _))
        )
    ).

head_name(Heads, Name, Head) :-
    member(Head-Members, Heads),
    (   member(Tag, [Head|Members]),
        (   format(atom(Name), "~w", [Tag])
        ;   Tag =.. [Role, Label],
            prefix(Role, Prefix),
            atomic_list_concat([Prefix, Label], -, Name)
        ;   Tag == outside,
            Name = 'O'
        )
    ;   Head =.. [Role, Label],
        member(Name, [Role, Label])
    ).

prefix(begin, 'B').
prefix(inside, 'I').
prefix(last, 'L').
prefix(single, 'U').

unquoted(Name, Key) :-
    split_string(Name, "'", "", Parts),
    atomic_list_concat(Parts, Joined),
    Key = Joined.

folded(Name, Key) :-
    unquoted(Name, Plain),
    downcase_atom(Plain, Key0),
    Key = Key0.

%!  print_rules(+Model, +Style, +Rules:list) is det.
%
%   Print Rules as `prolog` or `english`, each with its file and line.

print_rules(Model, Style, Rules) :-
    model_file(Model, File),
    forall(member(Rule, Rules), print_rule(Style, File, Rule)).

print_rule(prolog, File, Layer-Rule) :-
    arg(1, Rule, Line),
    rule_note(Rule, Note),
    format("% ~w:~d", [File, Line]),
    forall(Note \== "", format(": ~w", [Note])),
    rule_text(Layer, Rule, Text),
    format("~n~w~n", [Text]).
print_rule(english, File, Layer-Rule) :-
    Rule = rule(Line, _, Confidence, Weight, _, _),
    rule_english(Rule, English),
    rule_note(Rule, Note),
    format("~w~n    ~w:~d, confidence ~w", [English, File, Line, Confidence]),
    forall(Layer > 1, format(", layer ~d", [Layer])),
    forall(Weight \== none, format(", weight ~w", [Weight])),
    forall(Note \== "", format("; ~w", [Note])),
    nl.

%   The comments on a rule, but for a section's title.

rule_note(Rule, Note) :-
    arg(6, Rule, Comments),
    findall(Text,
            ( member(Comment, Comments),
              \+ sub_string(Comment, 0, _, _, "%%"),
              split_string(Comment, "", "%/* \r\n", [Text])
            ),
            Texts),
    atomic_list_concat(Texts, ' ', Joined),
    normalize_space(string(Note), Joined).

%!  rule_row(+Selected:pair, -Row:dict) is det.
%
%   Row is one of selected_rules/3, for a table.

rule_row(Layer-Rule,
         _{ line:Line, layer:Layer, tag:Tag, confidence:Confidence, weight:Shown, right:Right,
            covered:Covered, importance:Importance, prolog:Prolog, english:English, comment:Note
          }) :-
    Rule = rule(Line, Head, Confidence, Weight, _, _),
    term_text(Head, Tag),
    (   Weight == none
    ->  Shown = @(null)
    ;   Shown = Weight
    ),
    (   rule_counts(Rule, Right, Covered)
    ->  true
    ;   Right = @(null),
        Covered = @(null)
    ),
    rule_importance(Rule, Importance),
    rule_text(Layer, Rule, Prolog),
    rule_english(Rule, English),
    rule_note(Rule, Note).

:- multifile prolog:error_message//1.

prolog:error_message(no_such_tag(Name, Tags)) -->
    [ 'unknown tag ~q; the tags are ~W'-[Name, Tags, [quoted(true), max_depth(30)]] ].
