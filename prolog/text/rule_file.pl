:- module(rule_file,
          [ read_model/3,               % +File, +Text, -Model
            parts_model/2,              % +Parts, -Model
            model_file/2,               % +Model, -File
            model_module/2,             % +Model, -Module
            model_settings/2,           % +Model, -Settings
            model_classes/2,            % +Model, -Classes
            model_tags/2,               % +Model, -Tags
            model_heads/2,              % +Model, -Heads
            model_transitions/2,        % +Model, -Transitions
            model_rules/2,              % +Model, -Rules
            model_helpers/2,            % +Model, -Helpers
            model_layers/2,             % +Model, -Layers
            format_version/1            % -Version
          ]).
:- use_module(library(apply), [foldl/5, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2, subset/2]).
:- autoload(library(occurs), [sub_term/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(conditions, [lexeme_predicate/1]).
:- use_module(safety, [add_helpers/3, check_body/2, reserved/1, rule_module/1]).
:- use_module(source, [at_line/3, nearest_name/3, source_clauses/3]).

/** <module> Reading a rule file

docs/rule-file.md describes the format. Every mistake is reported with
its file and line, and nothing in the file is run.
*/

%!  format_version(-Version:integer) is det.
%
%   The newest format, which is the one written.

format_version(1).

%!  model_file(+Model, -File) is det.
%!  model_module(+Model, -Module) is det.
%!  model_settings(+Model, -Settings:list(pair)) is det.
%!  model_classes(+Model, -Classes:list(pair)) is det.
%!  model_tags(+Model, -Tags:list) is det.
%!  model_heads(+Model, -Heads:list(pair)) is det.
%!  model_transitions(+Model, -Transitions:list) is det.
%!  model_rules(+Model, -Rules:list) is det.
%!  model_helpers(+Model, -Helpers:list) is det.
%!  model_layers(+Model, -Layers:list) is det.
%
%   The parts of a model. Rule bodies run in Module, which holds the
%   clauses Helpers. Heads pairs each thing that a rule can conclude with
%   the tags that it stands for. A transition is `t(From, To, Weight)`,
%   with `edge` for the ends of the sentence. A rule is
%   `rule(Line, Head, Confidence, Weight, Token^Body, Comments)`; its
%   Weight is `none` unless the model is weighted. A model of nested spans
%   is its own first layer, and Layers has a model for each one above.

model_file(Model, File)               :- arg(1, Model, File).
model_module(Model, Module)           :- arg(2, Model, Module).
model_settings(Model, Settings)       :- arg(3, Model, Settings).
model_classes(Model, Classes)         :- arg(4, Model, Classes).
model_tags(Model, Tags)               :- arg(5, Model, Tags).
model_heads(Model, Heads)             :- arg(6, Model, Heads).
model_transitions(Model, Transitions) :- arg(7, Model, Transitions).
model_rules(Model, Rules)             :- arg(8, Model, Rules).
model_helpers(Model, Helpers)         :- arg(9, Model, Helpers).
model_layers(Model, Layers)           :- arg(10, Model, Layers).

%!  read_model(+File, +Text, -Model) is det.
%
%   Model is what Text, the contents of File, says.

read_model(File, Text, Model) :-
    Model = model(File, Module, _, Classes, _, _, _, _, Helpers, Layers),
    catch(source_clauses(File, Text, Clauses), error(Formal, Place),
          ( check_first_version(File, Text), throw(error(Formal, Place)) )),
    check_whole(File, Clauses),
    source(File, 1, Clauses, Source),
    section(Source, word_class, class, Classes),
    section(Source, helper, helper, Helpers),
    rule_module(Module),
    add_helpers(Module, File, Helpers),
    read_layer(Source, Model),
    section(Source, layer, layer, Numbered),
    keysort(Numbered, Sorted),
    group_pairs_by_key(Sorted, ByLayer),
    foldl(upper_layer(Model), ByLayer, Layers, 2, _).

%   Line is where to report a part that is missing.

source(File, Line, Clauses, source(File, Line, Sections)) :-
    maplist(keyed, Clauses, Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Sections).

read_layer(Source, model(_, Module, Settings, _, Tags, Heads, Transitions, Rules, _, _)) :-
    section(Source, model_setting, setting, Settings),
    forall(setting_type(Name, _, required),
           required(Source, Name-_, Settings, model_setting(Name))),
    memberchk(decoder-Decoder, Settings),
    check_decoder(Source, Settings, Decoder),
    section(Source, tags, tags, TagLists),
    required(Source, Tags, TagLists, tags/1),
    trie_new(Known),
    forall(member(Tag, Tags), trie_insert(Known, Tag, true)),
    section(Source, tag_group, group(Known-Tags), Groups),
    heads(Tags, Groups, Heads),
    section(Source, transition, transition(Known-Tags), Transitions),
    section(Source, learned, rule(Module, Heads, Decoder), Rules),
    (   memberchk(examples-fragments, Settings)
    ->  Source = source(File, _, _),
        maplist(check_subject(File), Rules)
    ;   true
    ).

%   A person who knows token rules is likely to ask a fragment for its word.

check_subject(File, rule(Line, _, _, _, F^Body, _)) :-
    (   sub_term(Goal, Body),
        compound(Goal),
        compound_name_arguments(Goal, Name, [Subject, _]),
        Subject == F,
        ( lexeme_predicate(Name) ; memberchk(Name, [next, prev, ahead, behind]) )
    ->  throw(error(fragment_as_token(Name), file(File, Line, _, _)))
    ;   true
    ).

upper_layer(First, Number-Clauses, Model, Expected, Next) :-
    First = model(File, Module, _, _, _, _, _, _, Helpers, _),
    Model = model(File, Module, _, [], _, _, _, _, Helpers, []),
    Clauses = [clause(Line, _, _)|_],
    (   Expected > 100
    ->  throw(error(too_many(layer, 100), file(File, Line, _, _)))
    ;   Number =:= Expected
    ->  source(File, Line, Clauses, Source),
        read_layer(Source, Model)
    ;   throw(error(missing_layer(Number, Expected), file(File, Line, _, _)))
    ),
    Next is Expected + 1.

check_decoder(Source, Settings, Decoder) :-
    (   memberchk(examples-fragments, Settings)
    ->  required(Source, lengths-_, Settings, model_setting(lengths)),
        Allowed = fragments-[weights, best, sum]
    ;   Allowed = tokens-[viterbi, best, sum]
    ),
    Allowed = Examples-Decoders,
    (   memberchk(Decoder, Decoders)
    ->  true
    ;   Source = source(File, Line, _),
        throw(error(wrong_decoder(Examples, Decoders), file(File, Line, _, _)))
    ).

heads(Tags, Groups, Heads) :-
    findall(Tag-[Tag], member(Tag, Tags), Own),
    append(Own, Groups, Heads).

%!  parts_model(+Parts:list, -Model) is det.
%
%   Model is what the rule file with Parts (see model_text/2) would say,
%   but for its lexicon.

parts_model(Parts, Model) :-
    Model = model(File, Module, Settings, [], Tags, Heads, Transitions, Rules, Helpers, []),
    File = '<model>',
    subset([ settings(Settings), tags(Tags), groups(Groups), transitions(Transitions),
             rules(Rules), helpers(Helpers)
           ], Parts),
    heads(Tags, Groups, Heads),
    rule_module(Module),
    add_helpers(Module, File, Helpers).

%   A newer format may have syntax that this version cannot read.

check_first_version(File, Text) :-
    (   once(sub_string(Text, Before, _, _, "\nrulechunk_format(")),
        sub_string(Text, Before, _, 0, Rest),
        sub_string(Rest, Length, _, _, ")."),
        Length < 30
    ->  End is Before + Length + 2,
        sub_string(Text, 0, End, _, Opening),
        source_clauses(File, Opening, Clauses),
        check_version(File, Clauses)
    ;   true
    ).

check_version(File, Clauses) :-
    format_version(Newest),
    (   member(clause(Line, Term, _), Clauses),
        subsumes_term(rulechunk_format(_), Term)
    ->  arg(1, Term, Version),
        (   integer(Version),
            between(1, Newest, Version)
        ->  true
        ;   throw(error(newer_format(Version, Newest), file(File, Line, _, _)))
        )
    ;   throw(error(not_a_model, file(File, 1, _, _)))
    ).

check_whole(File, Clauses) :-
    check_version(File, Clauses),
    (   member(clause(_, End, _), Clauses),
        End == end_of_model
    ->  true
    ;   last(Clauses, clause(Last, _, _)),
        throw(error(cut_off_model, file(File, Last, _, _)))
    ).

keyed(Clause, Section-Clause) :-
    Clause = clause(_, Term, _),
    (   nonvar(Term),
        (   Term = (Head :- _)
        ->  true
        ;   Head = Term
        ),
        callable(Head),
        functor(Head, Name, _),
        reserved(Name)
    ->  Section = Name
    ;   harmless_directive(Directive),
        Term == (:- Directive)
    ->  Section = directive
    ;   Section = helper
    ).

%   These are for a bare `swipl` that consults the file.

harmless_directive(encoding(utf8)).
harmless_directive(style_check(-discontiguous)).

section(source(File, _, Sections), Name, Kind, Items) :-
    (   memberchk(Name-Clauses, Sections)
    ->  check_count(File, Name, Clauses),
        maplist(checked(File, Name, Kind), Clauses, Items)
    ;   Items = []
    ).

check_count(File, Name, Clauses) :-
    (   most(Name, Most),
        length(Clauses, Count),
        Count > Most
    ->  last(Clauses, clause(Line, _, _)),
        throw(error(too_many(Name, Most), file(File, Line, _, _)))
    ;   true
    ).

most(learned, 100_000).
most(helper, 100_000).
most(tag_group, 2000).

checked(File, Name, Kind, Clause, Item) :-
    Clause = clause(Line, Term, _),
    (   at_line(File, Line, item(Kind, Term, Clause, Item))
    ->  true
    ;   throw(error(malformed(Name), file(File, Line, _, _)))
    ).

required(source(File, Line, _), Item, Items, What) :-
    (   memberchk(Item, Items)
    ->  true
    ;   throw(error(missing(What), file(File, Line, _, _)))
    ).

item(setting, model_setting(Name, Value), _, Name-Value) :-
    findall(Known, setting_type(Known, _, _), Names),
    known(setting, Name, Names),
    setting_type(Name, Type, _),
    (   has_type(Type, Value)
    ->  true
    ;   throw(error(bad_setting(Name, Type), _))
    ).
item(class, word_class(Name, Entries), _, Name-Entries) :-
    atom(Name),
    has_type(list(entry), Entries).
item(tags, tags(Tags), _, Tags) :-
    has_type(list(tag), Tags),
    sort(Tags, [_|Distinct]),
    length([_|Distinct], Count),
    length(Tags, Count),
    (   Count > 1001
    ->  throw(error(too_many(tags, 1001), _))
    ;   true
    ).
item(group(Tags), tag_group(Head, Members), _, Head-Sorted) :-
    ground(Head),
    is_list(Members),
    forall(member(Tag, Members), known_tag(Tag, Tags)),
    sort(Members, Sorted).
item(transition(Tags), transition(From, To, Weight), _, t(From, To, Weight)) :-
    ( From == edge -> true ; known_tag(From, Tags) ),
    ( To == edge -> true ; known_tag(To, Tags) ),
    has_type(weight, Weight).
item(helper, Term, Clause, Clause) :-
    (   subsumes_term((_ :- _), Term),
        Term = (Head :- _),
        compound(Head),
        compound_name_arguments(Head, Name, [_, _, Confidence|_]),
        number(Confidence),
        nearest_name(Name, [learned], _)
    ->  throw(error(unknown(head, Name, learned), _))
    ;   true
    ).
item(layer, Term, clause(Line, _, Comments), Number-clause(Line, Inner, Comments)) :-
    (   Term = (layer(Number, Head) :- Body)
    ->  Inner = (Head :- Body)
    ;   Term = layer(Number, Head),
        Inner = Head
    ),
    integer(Number),
    callable(Head),
    functor(Head, Name, _),
    memberchk(Name, [model_setting, tags, tag_group, transition, learned]).
item(rule(Module, Heads, Decoder), Term, clause(Line, _, Comments),
     rule(Line, Head, Confidence, Weight, T^Body, Comments)) :-
    (   Term = (Conclusion :- Body)
    ->  true
    ;   Conclusion = Term,
        Body = true
    ),
    (   conclusion(Decoder, Conclusion, T, Head, Confidence, Weight),
        var(T),
        has_type(probability, Confidence)
    ->  true
    ;   throw(error(malformed_rule(Decoder), _))
    ),
    (   ground(Head),
        memberchk(Head-_, Heads)
    ->  true
    ;   findall(Known, member(Known-_, Heads), Names),
        known(tag, Head, Names)
    ),
    check_body(Module, Body).

conclusion(Decoder, Conclusion, T, Head, Confidence, Weight) :-
    (   has_weights(Decoder)
    ->  Conclusion = learned(T, Head, Confidence, Weight),
        has_type(weight, Weight)
    ;   Conclusion = learned(T, Head, Confidence),
        Weight = none
    ).

has_weights(viterbi).
has_weights(weights).

known_tag(Tag, Known-Tags) :-
    (   ground(Tag),
        trie_lookup(Known, Tag, _)
    ->  true
    ;   known(tag, Tag, [edge|Tags]),
        Tag \== edge
    ).

known(What, Name, Names) :-
    (   ground(Name),
        memberchk(Name, Names)
    ->  true
    ;   ignore(nearest_name(Name, Names, Nearest)),
        throw(error(unknown(What, Name, Nearest), _))
    ).

setting_type(learner, atom, required).
setting_type(decoder, one_of([viterbi, weights, best, sum]), required).
setting_type(tokenisation, one_of([fine, treebank]), required).
setting_type(examples, one_of([tokens, fragments]), optional).
setting_type(lengths, lengths, optional).
setting_type(columns, list(atom), optional).
setting_type(predictable_columns, list(atom), optional).
setting_type(label_column, integer, optional).
setting_type(only, list(atom), optional).
setting_type(label_as, atom, optional).
setting_type(calibration, two_numbers, optional).

has_type(atom, X)           :- atom(X).
has_type(entry, X)          :- atomic(X), ( number(X) -> abs(X) < 1.0e100 ; true ).
has_type(integer, X)        :- integer(X).
has_type(weight, X)         :- number(X), abs(X) =< 1000.
has_type(two_numbers, X)    :- has_type(list(weight), X), length(X, 2).
has_type(lengths, X)        :- has_type(list(integer), X), X = [A, B], between(1, B, A).
has_type(probability, X)    :- number(X), X >= 0, X =< 1.
has_type(one_of(Values), X) :- atom(X), memberchk(X, Values).
has_type(list(Type), X)     :- is_list(X), forall(member(Item, X), has_type(Type, Item)).
has_type(tag, X) :-
    (   X == outside
    ->  true
    ;   compound(X),
        compound_name_arguments(X, Role, [Label]),
        memberchk(Role, [begin, inside, last, single, label, span]),
        atom(Label)
    ).

:- multifile prolog:error_message//1.

prolog:error_message(not_a_model) -->
    [ 'not a rule file: it has no rulechunk_format/1 line' ].
prolog:error_message(cut_off_model) -->
    [ 'the rule file is cut off: it has no end_of_model line' ].
prolog:error_message(newer_format(Version, Newest)) -->
    [ 'the rule file has format ~q, and this rulechunk reads up to ~d; upgrade it'-
      [Version, Newest] ].
prolog:error_message(too_many(Name, Most)) -->
    { memberchk(Name-What, [ learned-rules, helper-'helper clauses', tag_group-'tag groups',
                             tags-tags, layer-layers
                           ])
    },
    [ 'the rule file is over the limit of ~D ~w'-[Most, What] ].
prolog:error_message(missing(What)) -->
    [ 'the rule file has no ~q'-[What] ].
prolog:error_message(missing_layer(Found, Expected)) -->
    [ 'layers count from 2 without a gap, so layer ~d should be layer ~d'-[Found, Expected] ].
prolog:error_message(wrong_decoder(Examples, Decoders)) -->
    [ 'the decoder of a model of ~w must be one of ~q'-[Examples, Decoders] ].
prolog:error_message(fragment_as_token(Name)) -->
    [ '~q/2 is about a token, and this rule is about a fragment; '-[Name],
      'name a token first, with fragment_span/3 or contains_token/2' ].
prolog:error_message(malformed(Name)) -->
    [ 'this is not a valid ~q fact'-[Name] ].
prolog:error_message(bad_setting(Name, Type)) -->
    [ 'the setting ~q must be ~q'-[Name, Type] ].
prolog:error_message(malformed_rule(Decoder)) -->
    (   { has_weights(Decoder) }
    ->  [ 'a rule of this model starts learned(T, Tag, Confidence, Weight), with a ',
          'confidence from 0 to 1 and a weight from -1000 to 1000' ]
    ;   [ 'a rule of this model starts learned(T, Tag, Confidence), with a ',
          'confidence from 0 to 1' ]
    ).
prolog:error_message(unknown(What, Name, Nearest)) -->
    { copy_term(Name, Shown),
      numbervars(Shown, 0, _, [singletons(true)])
    },
    [ 'unknown ~w ~q'-[What, Shown] ],
    (   { var(Nearest) }
    ->  []
    ;   [ '; did you mean ~q?'-[Nearest] ]
    ).
