:- module(lint, [lint/0]).
:- use_module(library(check), [check/0]).
:- use_module(sources, [load_sources/2]).

/** <module> The Prolog linter

    swipl --on-warning=status --on-error=status -g lint -t halt tests/prolog/lint.pl

check/0 only prints what it finds; the two flags turn that into an exit
status.
*/

%!  lint is det.
%
%   Load every module under prolog/, and warn of undefined predicates,
%   goals that cannot succeed and faulty format strings.

lint :-
    load_sources(prolog, '*.pl'),
    check.
