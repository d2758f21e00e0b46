:- module(ilp_settings,
          [ learner_setting/4,          % ?Name, ?Type, ?Defaults, ?Help
            check_options/1,            % +Options
            table_default/2,            % ?Learner, ?Options
            resolve_settings/3          % +Learner, +Options, -Settings
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).

/** <module> The settings of the learners

Each setting is declared once. Callers give options, a list of
Name(Value) in which the first of a name wins. Learners read a dict that
has a value for each of their settings. Names and defaults are Aleph's
where Aleph has the setting, and otherwise FOIL's.
*/

%!  learner_setting(?Name, ?Type, ?Defaults, ?Help) is nondet.
%
%   Defaults has Learner-Value for each learner that reads the setting.

learner_setting(time_limit, or_inf(positive), [foil-inf, progol-inf],
                "Seconds after which learning stops and keeps the clauses so far").
learner_setting(max_clauses, or_inf(from(1)), [foil-inf, progol-inf],
                "Most clauses to learn for a target").
learner_setting(clauselength, from(1), [foil-12, progol-4],
                "Most literals in a clause, head included; FOIL's determinate literals are free").
learner_setting(minpos, from(1), [foil-1, progol-1],
                "Fewest new positives that a clause must cover").
learner_setting(minacc, fraction, [foil-0.8, progol-0.0],
                "Lowest P/(P+N) of a clause").
learner_setting(noise, or_inf(from(0)), [foil-0, progol-0],
                "Progol: most negatives a clause may cover. FOIL: stop specialising at this many").
learner_setting(i, from(0), [foil-4, progol-2],
                "Most layers of new variables").
learner_setting(depth, from(1), [foil-1000, progol-10],
                "Deepest proof").
learner_setting(inferences, from(1), [foil-1000000, progol-1000000],
                "Most inferences in one call of the background").
learner_setting(seed, from(0), [foil-0, progol-0],
                "Seed for sampling examples").
learner_setting(negation, oneof([true, false]), [foil-true, progol-true],
                "Try negated literals; Progol does so only on tokens").
learner_setting(mingain, at_least_zero, [foil-0],
                "Fewest bits that a literal must gain").
learner_setting(negcost, at_least_zero, [foil-0],
                "Bits that a negated table condition must gain beyond the best other").
learner_setting(proposers, or_inf(from(1)), [foil-inf],
                "Positives whose rows propose a clause's later table conditions; inf tries all").
learner_setting(mdl, oneof([true, false]), [foil-true],
                "Stop a clause that takes more bits than the examples it covers").
learner_setting(backups, from(0), [foil-20],
                "Most returns to a runner-up literal when a clause fails").
learner_setting(weak, from(0), [foil-4],
                "Most literals without gain in a row; a batch of determinate ones counts once").
learner_setting(determinate, fraction, [foil-0.8],
                "Share of the greatest possible gain that wins over determinate literals").
learner_setting(max_tuples, from(1), [foil-100000, progol-100000],
                "Most closed-world negatives, and most bindings that a FOIL literal may grow to").
learner_setting(newvars, or_inf(from(0)), [foil-52, progol-inf],
                "Most variables in a clause beyond those of its head").
learner_setting(nodes, from(1), [progol-5000],
                "Most clauses tried for one seed").
learner_setting(search, oneof([bf, df, heuristic, beam, ibs]), [progol-bf],
                "Breadth-first, depth-first, best-first, beam or iterative beam").
learner_setting(openlist, or_inf(from(1)), [progol-inf],
                "Most clauses kept for refining; a beam is 5 wide if this is inf").
learner_setting(evalfn,
                oneof([coverage, laplace, compression, mestimate, accuracy, wracc, posonly, user]),
                [progol-coverage],
                "How a clause is scored").
learner_setting(m, or(auto, at_least_zero), [progol-auto],
                "Weight of the prior in mestimate; auto is the square root of P+N").
learner_setting(overlap, oneof([true, false]), [progol-false],
                "Score a clause on all positives, covered or not, as Aleph's induce_cover does").
learner_setting(minscore, or(none, number), [progol-none],
                "Lowest score of a clause").
learner_setting(minposfrac, fraction, [progol-0.0],
                "Least share of the positives under its head that a clause must cover").
learner_setting(language, or_inf(from(1)), [progol-inf],
                "Most occurrences of one predicate in a body").
learner_setting(samplesize, from(0), [progol-0],
                "Random seeds tried for each clause; 0 takes the first uncovered example").
learner_setting(gsamplesize, from(1), [progol-100],
                "Random examples that posonly compares a clause with").

%!  table_default(?Learner, ?Options) is nondet.
%
%   Table tasks are large, wide and noisy, so their defaults differ.

table_default(foil, []).
table_default(progol,
              [ search(beam), openlist(2), clauselength(6), evalfn(mestimate), m(20),
                noise(inf), minacc(0.8), minpos(2) ]).

%!  check_options(+Options:list) is det.
%
%   @error unknown_setting(Name) or bad_setting(Name, Value, Type).

check_options(Options) :-
    maplist(check_option, Options).

check_option(Option) :-
    (   compound(Option),
        compound_name_arguments(Option, Name, [Value])
    ->  (   learner_setting(Name, Type, _, _)
        ->  (   nonvar(Value),
                has_type(Type, Value)
            ->  true
            ;   throw(error(bad_setting(Name, Value, Type), _))
            )
        ;   throw(error(unknown_setting(Name), _))
        )
    ;   throw(error(unknown_setting(Option), _))
    ).

has_type(from(Low), Value) :- integer(Value), Value >= Low.
has_type(positive, Value) :- number(Value), Value > 0.
has_type(at_least_zero, Value) :- number(Value), Value >= 0.
has_type(number, Value) :- number(Value).
has_type(fraction, Value) :- number(Value), Value >= 0, Value =< 1.
has_type(oneof(Values), Value) :- memberchk(Value, Values).
has_type(or_inf(Type), Value) :- ( Value == inf -> true ; has_type(Type, Value) ).
has_type(or(Atom, Type), Value) :- ( Value == Atom -> true ; has_type(Type, Value) ).

%!  resolve_settings(+Learner, +Options:list, -Settings:dict) is det.
%
%   Settings has Learner's defaults, overridden by Options. Arithmetic
%   evaluates the atom `inf`, so limits can be compared as they stand.

resolve_settings(Learner, Options, Settings) :-
    findall(Name-Value, setting_value(Learner, Options, Name, Value), Pairs),
    dict_pairs(Settings, settings, Pairs).

setting_value(Learner, Options, Name, Value) :-
    learner_setting(Name, _, Defaults, _),
    member(Learner-Default, Defaults),
    Option =.. [Name, Given],
    (   memberchk(Option, Options)
    ->  Value = Given
    ;   Value = Default
    ).

:- multifile prolog:error_message//1.

prolog:error_message(unknown_setting(Name)) -->
    { findall(Valid, learner_setting(Valid, _, _, _), Names0),
      sort(Names0, Names),
      atomic_list_concat(Names, ', ', List)
    },
    [ 'unknown setting ~q; the settings are ~w'-[Name, List] ].
prolog:error_message(bad_setting(Name, Value, Type)) -->
    [ 'setting ~w cannot be ~q; it must be '-[Name, Value] ],
    type(Type).

type(from(Low)) --> [ 'an integer of at least ~d'-[Low] ].
type(positive) --> [ 'a number above 0' ].
type(at_least_zero) --> [ 'a number of at least 0' ].
type(number) --> [ 'a number' ].
type(fraction) --> [ 'a number from 0 to 1' ].
type(oneof(Values)) --> { atomic_list_concat(Values, ', ', List) }, [ 'one of ~w'-[List] ].
type(or_inf(Type)) --> type(or(inf, Type)).
type(or(Atom, Type)) --> type(Type), [ ', or ~w'-[Atom] ].
