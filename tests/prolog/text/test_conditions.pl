:- module(test_conditions, []).
:- use_module(library(plunit)).
:- use_module('../../../prolog/text/conditions', [body_conditions/4, conditions_body/3]).

:- begin_tests(conditions).

test(neighbours_are_reached_once, Body =@= Wanted) :-
    conditions_body([at(2, pos(x)), not(at(1, word(a))), at(0, word(b)), at(-1, place(empty))],
                    _, Body),
    Wanted = (word(T, b), begins_sentence(T), next(T, U), next(U, V), pos(V, x), \+ word(U, a)).

test(a_learned_body_needs_no_call, Read-Exact == Conditions-true) :-
    msort([ at(0, any(word, [a, b])), at(-2, pos(x)), at(ahead, class(k)), not(at(1, word(a))) ],
          Conditions),
    conditions_body(Conditions, T, Body),
    body_conditions(T, Body, Read, Exact).

test(anything_else_is_left_to_resolution, Read-Exact == [at(0, pos(x))]-false) :-
    body_conditions(T, (pos(T, x), word(T, W), atom_length(W, 3)), Read, Exact).

:- end_tests(conditions).
