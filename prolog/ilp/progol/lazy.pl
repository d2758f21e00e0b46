:- module(ilp_lazy,
          [ lazy_steps/6                % +Task, +Clause, +Pos, +Neg, +Step, -Steps
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3]).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module('../coverage', [clause_query/6, literal_call/3]).
:- use_module('../language', [task_guard/2]).
:- use_module('../proof', [bounded/2]).

/** <module> Constants chosen from all the examples: Aleph's lazy_evaluate/1

No single example can suggest a threshold or a line of best fit. A lazy
literal stands in the bottom clause with '$lazy' for each constant. When
the search adds it, its predicate is called with [Positives, Negatives],
two lists of values, for each input, and the answers give the constants.
*/

%!  lazy_steps(+Task, +Clause, +Pos, +Neg, +Step, -Steps:list) is det.
%
%   Steps are the instances of the lazy Step after Clause, which covers
%   the examples Pos and Neg.

lazy_steps(Task, Clause, Pos, Neg, step(lit(Goal, lazy, Inputs), _, Needs, Binds, Local), Steps) :-
    maplist(input_values(Task, Clause, Pos, Neg), Inputs, Values),
    mapsubterms(open_constant, Goal, Open),
    task_guard(Task, guard(Module, Depth0, Inferences)),
    Depth is max(Depth0, 100000),
    findall(Inputs-Open, instance(guard(Module, Depth, Inferences), Inputs, Values, Open), Found),
    task_guard(Task, Guard),
    maplist(step(Guard, Inputs, Needs-Binds-Local), Found, Steps).

input_values(Task, Clause, Pos, Neg, Input, Values) :-
    maplist(side_values(Task, Clause, Input), [Pos, Neg], Values).

side_values(Task, clause(Head, Body), Input, Within, Values) :-
    clause_query(Task, clause(Head, [lit(true, builtin, [])|Body]), Within, _, Query, _),
    findall(Input, Query, Values).

open_constant(Term, _) :-
    Term == '$lazy'.

%   Bind the constants of Open, and leave its inputs as they are.

instance(Guard, Inputs, Values, Open) :-
    term_variables(Inputs, Distinct),
    term_variables(Distinct-Open, Variables),
    append(Distinct, Constants, Variables),
    copy_term(Inputs-Constants-Open, Values-Constants-Call),
    bounded(Guard, Call),
    ground(Constants).

step(Guard, Inputs, Needs-Binds-Local, Inputs-Goal, step(Literal, Call, Needs, Binds, Local)) :-
    Literal = lit(Goal, open, Inputs),
    literal_call(Guard, Literal, Call).
