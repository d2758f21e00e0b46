:- module(guards,
          [ guard/2                     % +Module, +Indicator
          ]).
:- use_module(library(aggregate), []).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).

/** <module> Built-ins that could do too much in one step

Limits on steps, time and memory are noticed between steps, which is too
late for `X is 9**9**9`. So a model's module has its own version of each
built-in that can make a huge number, list or text at once. Within the
limits of docs/limits.md it gives what the built-in does.
*/

%!  guard(+Module, +Indicator) is semidet.
%
%   Define in Module the guarded version of this built-in. Fails if it needs none.

guard(Module, Name/Arity) :-
    functor(Head, Name, Arity),
    (   Head = aggregate_all(Spec, Goal, Result)
    ->  Body = aggregated(Spec, Module:Goal, Result)
    ;   once(guarded(Head, Body))
    ),
    (   current_predicate(system:Name/Arity)
    ->  redefine_system_predicate(Module:Head)
    ;   true
    ),
    assertz(Module:(Head :- guards:Body)),
    compile_predicates([Module:Name/Arity]).

guarded(X is E, ( value(E, V), X = V )).
guarded(Head, ( value(A, X), value(B, Y), Test )) :-
    member(Name, [<, >, =<, >=, =:=, =\=]),
    Head =.. [Name, A, B],
    Test =.. [Name, X, Y].
guarded(Head, ( maplist(value, List, Numbers), lists:Goal )) :-
    member(Name, [sum_list, max_list, min_list]),
    Head =.. [Name, List, Result],
    Goal =.. [Name, Numbers, Result].
guarded(length(List, Size), ( small_size(Size), length(List, Size) )).
guarded(functor(Term, Name, Size), ( small_size(Size), functor(Term, Name, Size) )).
guarded(atomic_list_concat(Parts, Atom),
        ( short_together(Parts, ''), atomic_list_concat(Parts, Atom) )).
guarded(atomic_list_concat(Parts, Separator, Atom),
        ( short_together(Parts, Separator), atomic_list_concat(Parts, Separator, Atom) )).
guarded(Head, ( Head, maplist(short, Arguments) )) :-
    member(Name/Arity,
           [ atom_chars/2, atom_codes/2, atom_number/2, atom_string/2, atom_concat/3, sub_atom/5,
             upcase_atom/2, downcase_atom/2, number_codes/2, number_chars/2, string_concat/3,
             string_chars/2, string_codes/2, string_lower/2, string_upper/2, sub_string/5,
             split_string/4
           ]),
    functor(Head, Name, Arity),
    Head =.. [_|Arguments].

:- public value/2, aggregated/3, small_size/1, short/1, short_together/2.

%   An expression is worked out one function at a time, each a step.

value(Expression, Value) :-
    (   number(Expression)
    ->  Value = Expression
    ;   var(Expression)
    ->  throw(error(instantiation_error, _))
    ;   Expression =.. [Name|Arguments],
        (   function(Name)
        ->  maplist(value, Arguments, Values)
        ;   length(Arguments, Arity),
            throw(error(type_error(evaluable, Name/Arity), _))
        ),
        Step =.. [Name|Values],
        (   memberchk(Name, [**, ^, <<, >>]),
            Values = [_, Power],
            abs(Power) > 1000
        ->  throw(error(too_large(number), _))
        ;   Value is Step
        )
    ),
    (   rational(Value, Top, Bottom),
        msb(abs(Top) \/ Bottom) >= 1024
    ->  throw(error(too_large(number), _))
    ;   true
    ).

function(Name) :-
    memberchk(Name,
              [ +, -, *, /, //, mod, rem, div, min, max, abs, sign, gcd, **, ^, <<, >>, /\, \/, xor,
                \, msb, sqrt, exp, log, log2, sin, cos, tan, atan, float, integer, round, truncate,
                floor, ceiling, pi, e, inf
              ]).

aggregated(Spec, Goal, Result) :-
    (   nonvar(Spec),
        aggregation(Spec, Safe, Values)
    ->  aggregate:aggregate_all(Safe, ( Goal, guards:Values ), Result)
    ;   throw(error(domain_error(aggregation, Spec), _))
    ).

aggregation(count, count, true).
aggregation(bag(X), bag(X), true).
aggregation(set(X), set(X), true).
aggregation(sum(E), sum(V), value(E, V)).
aggregation(max(E), max(V), value(E, V)).
aggregation(min(E), min(V), value(E, V)).
aggregation(max(E, Witness), max(V, Witness), value(E, V)).
aggregation(min(E, Witness), min(V, Witness), value(E, V)).

small_size(Size) :-
    (   integer(Size),
        Size > 1_000_000
    ->  throw(error(too_large(list), _))
    ;   true
    ).

short(Text) :-
    short_together([Text], '').

short_together(Parts, Separator) :-
    (   is_list(Parts),
        add_length(0, Separator, 0, Gap),
        foldl(add_length(Gap), Parts, 0, Length),
        Length - Gap > 1000
    ->  throw(error(too_large(text), _))
    ;   true
    ).

add_length(Gap, Part, Length0, Length) :-
    (   atomic(Part),
        Part \== []
    ->  atom_length(Part, Own),
        Length is Length0 + Own + Gap
    ;   Length = Length0
    ).

:- multifile prolog:error_message//1.

prolog:error_message(too_large(What)) -->
    { memberchk(What-Limit,
                [ number-'1024 bits, or a power of 1000', list-'1,000,000 items',
                  text-'1,000 characters'
                ])
    },
    [ 'a ~w in a rule is over the limit of ~w'-[What, Limit] ].
