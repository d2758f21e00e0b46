:- module(ilp_aleph_settings,
          [ learner_options/3           % +Module, +Settings, -Options
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module('../background', [note/3]).
:- use_module(input, [located/2]).
:- use_module('../settings', [check_options/1, learner_setting/4]).

/** <module> Which of Aleph's settings are obeyed, ignored or refused
*/

%!  learner_options(+Module, +Settings:list, -Options:list) is det.
%
%   Settings are setting(Name, Value, Where), and the first of a name wins.
%   Where is `caller` or File:Line. Aleph lets a file set names of its own,
%   so those are only noted.
%
%   @error unless the learners can do what each setting asks.

learner_options(Module, Settings, Options) :-
    sort(1, @<, Settings, Winners),
    foldl(option(Module), Winners, Options, []).

option(Module, setting(Name, Value, Where), Options, Tail) :-
    Option =.. [Name, Value],
    (   harmless(Name)
    ->  Options = Tail
    ;   fixed(Name, Default)
    ->  Options = Tail,
        at(Where, must_be_default(Name, Value, Default))
    ;   Where \== caller,
        \+ learner_setting(Name, _, _, _)
    ->  Options = Tail,
        note(Module, setting(Name), at(Where, own_setting(Name)))
    ;   Options = [Option|Tail],
        at(Where, check_options([Option]))
    ).

at(Where, Goal) :-
    (   Where == caller
    ->  call(Goal)
    ;   located(Where, Goal)
    ).

must_be_default(Name, Value, Default) :-
    (   Value == Default
    ->  true
    ;   throw(error(ilp(unsupported_setting(Name, Value)), _))
    ).

harmless(Name) :-
    harmless(_, Names),
    memberchk(Name, Names),
    !.

harmless(printing,
         [ good, goodfile, portray_examples, portray_hypothesis, portray_literals, portray_search,
           print, record, recordfile, rulefile, stage, verbose, verbosity, version ]).
harmless(speed,
         [ cache_clauselength, caching, lazy_negs, lazy_on_contradiction, lazy_on_cost,
           optimise_clauses, skolemvars, store_bottom, threads ]).
harmless(read_only_by_other_commands_or_by_settings_that_are_refused,
         [ classes, clauselength_distribution, clauses, confidence, dependent, lookahead,
           max_abducibles, max_features, mingain, moves, pos_fraction, prune_tree, rls_type,
           scs_percentile, scs_prob, scs_sample, scs_type, subsamplesize, temperature, tree_type,
           tries, typeoverlap, uniform_sample, walk ]).
harmless(read_with_the_examples, [test_neg, test_pos, train_neg, train_pos]).

%   Any other value of these would change the result.

fixed(abduce, false).
fixed(best, none).
fixed(check_redundant, false).
fixed(check_useless, false).
fixed(condition, false).
fixed(construct_bottom, saturation).
fixed(explore, false).
fixed(interactive, false).
fixed(lazy_bottom, false).
fixed(nreduce_bottom, false).
fixed(permute_bottom, false).
fixed(proof_strategy, restricted_sld).
fixed(prooftime, inf).
fixed(refine, false).
fixed(resample, 1).
fixed(searchtime, inf).
fixed(splitvars, false).
fixed(subsample, false).
fixed(updateback, true).
