:- module(run, [run/0]).
:- use_module(library(plunit), [run_tests/0]).
:- use_module(sources, [load_sources/2]).

/** <module> The Prolog test runner

    swipl --on-warning=status --on-error=status -g run -t halt tests/prolog/run.pl

Without the two flags, plunit exits with 0 after a syntax error or a
leftover choice point.
*/

%!  run is semidet.
%
%   True when the tests of every test_*.pl under tests/prolog pass.

run :-
    load_sources('tests/prolog', 'test_*.pl'),
    run_tests.
