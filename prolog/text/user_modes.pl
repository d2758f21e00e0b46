:- module(user_modes,
          [ read_background/4,          % +Sources, +Module, -Helpers, -Modes
            terminating_modes/3,        % +Declared, +Module, -Modes
            token_goals/4               % +Modes, +Module, +Token, -Tests
          ]).
:- use_module(library(apply), [include/3, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module(conditions, [conditions_body/3, lexeme_predicate/1]).
:- use_module(safety, [add_helpers/3, bounded/2, check_body/2]).
:- use_module(source, [at_line/3, source_clauses/3]).
:- use_module(text, [is_token/1]).

/** <module> A user's background knowledge

A background file has clauses, and mode declarations in Aleph's notation
that say how rules may call them:

    :- modeb(1, in_brackets(+token)).        % a test
    :- modeb(*, vowel_count(+word, #count)). % a test with a constant
    :- modeb(1, main_verb(+token, -token)).  % a way to another token

A mode has one input: `+token`, or the value of one of its facts, such as
`+word`. The model carries the clauses, so they are held to safety.pl.
*/

:- op(500, fy, #).

%!  read_background(+Sources:list, +Module, -Helpers:list, -Modes:list) is det.
%
%   Add the clauses of Sources, each `[File, Text]`, to Module. Helpers
%   are those clauses. A mode is `link(Name)` or `test(Recall, Test)`,
%   where Test is a goal/2 of conditions.pl with its constants unbound.

read_background(Sources, Module, Helpers, Modes) :-
    maplist(read_source(Module), Sources, HelperLists, ModeLists),
    append(HelperLists, Helpers),
    append(ModeLists, Modes).

read_source(Module, [File, Text], Helpers, Modes) :-
    source_clauses(File, Text, Clauses),
    partition(is_directive, Clauses, Directives, Helpers),
    add_helpers(Module, File, Helpers),
    findall(Mode,
            ( member(clause(Line, (:- Directive), _), Directives),
              \+ ignored(Directive),
              at_line(File, Line, mode(Directive, Module, Mode))
            ),
            Modes).

is_directive(clause(_, Term, _)) :-
    subsumes_term((:- _), Term).

ignored(Directive) :-
    member(Pattern, [discontiguous(_), determination(_, _), encoding(utf8),
                     use_module(library(lists))]),
    subsumes_term(Pattern, Directive).

mode(Directive, Module, Mode) :-
    (   ground(Directive),
        (   Directive = modeb(Recall, Template)
        ;   Directive = mode(Recall, Template)
        ),
        compound(Template),
        recall(Recall, Limit)
    ->  check_body(Module, Template),
        Template =.. [Name|Places],
        (   Places == [+token, -token]
        ->  Mode = link(Name)
        ;   findall(Input, member(+Input, Places), [Input]),
            (   Input == token
            ;   lexeme_predicate(Input)
            ),
            maplist(place_argument, Places, Arguments)
        ->  Goal =.. [Name|Arguments],
            Mode = test(Limit, goal(Input, Goal))
        ;   throw(error(unusable_mode(Template), _))
        )
    ;   throw(error(not_a_mode(Directive), _))
    ).

recall(*, 100).
recall(Recall, Recall) :-
    integer(Recall),
    Recall > 0.

place_argument(Place, Argument) :-
    (   Place = +_
    ->  Argument = '$in'
    ;   Place = -_
    ->  Argument = '$any'
    ;   Place = #_
    ->  true
    ;   Argument = Place
    ).

%!  terminating_modes(+Declared:list, +Module, -Modes:list) is det.
%
%   Modes are those that can be called for every token of the current
%   text within bounded/2. Each of the others gets a warning.

terminating_modes(Declared, Module, Modes) :-
    include(terminates(Module), Declared, Modes).

terminates(Module, Mode) :-
    (   Mode = link(Name)
    ->  Goal = forall(call(Module:Name, T, _), true)
    ;   Mode = test(_, goal(_, Template)),
        functor(Template, Name, _),
        Goal = token_goals([Mode], Module, T, _)
    ),
    catch(forall(is_token(T), bounded(1, Goal)), error(Formal, _), true),
    (   var(Formal)
    ->  true
    ;   Formal == endless_rule
    ->  print_message(warning, endless_background(Name)),
        fail
    ;   throw(error(background_error(Name, Formal), _))
    ).

%!  token_goals(+Modes:list, +Module, +Token, -Tests:list) is det.
%
%   Tests are the ground instances of the test modes that hold of Token.

token_goals(Modes, Module, T, Tests) :-
    findall(Test,
            ( member(test(Limit, Test), Modes),
              conditions_body([at(0, Test)], T, Body),
              limit(Limit, Module:Body),
              ground(Test)
            ),
            Found),
    sort(Found, Tests).

:- multifile prolog:message//1, prolog:error_message//1.

prolog:message(endless_background(Name)) -->
    [ 'the background predicate ~q does not terminate, so no rule will use it'-[Name] ].

prolog:error_message(background_error(Name, Formal)) -->
    [ 'the background predicate ~q raised an error: '-[Name] ],
    prolog:translate_message(error(Formal, _)).
prolog:error_message(not_a_mode(Directive)) -->
    [ 'a background file takes clauses and mode declarations, such as ',
      ':- modeb(1, p(+token, #value)), but not ~q'-[Directive] ].
prolog:error_message(unusable_mode(Template)) -->
    [ '~q needs exactly one input: +token, or a fact of it such as +word or +pos'-[Template] ].
