:- module(test_learner, []).
:- use_module(library(plunit)).
:- use_module('../../../prolog/ilp/bitset').
:- use_module('../../../prolog/ilp/learner').
:- use_module(tables).

learner(foil).
learner(progol).

%   Positives are word 1 after class 2, and word 3.
planted(Options, Task) :-
    set_random(seed(1)),
    random_rows(400, 6, Rows),
    rows_table(Rows, [-1, 0, 1], Table),
    rows_bits(Rows, [at(0, word(1)), at(-1, class(2))], First),
    rows_bits(Rows, [at(0, word(3))], Second),
    Pos is First \/ Second,
    Neg is ((1 << 400) - 1) xor Pos,
    table_task(Table, Pos, Neg, Options, Task).

bodies(Rules, Bodies) :-
    findall(Sorted, ( member(rule(Body, _, _), Rules), msort(Body, Sorted) ), Bodies0),
    msort(Bodies0, Bodies).

:- dynamic on_second_clause/1.
:- multifile user:message_hook/3.

user:message_hook(progress(_, Done, _), silent, _) :-
    Done > 0,
    retract(on_second_clause(Goal)),
    call(Goal).

:- begin_tests(learner).

test(finds_planted_rules,
     [ forall(learner(Learner)),
       Stop-Bodies == complete-[[at(-1, class(2)), at(0, word(1))], [at(0, word(3))]]
     ]) :-
    planted([], Task),
    learn_theory(Learner, Task, Rules, Stop),
    bodies(Rules, Bodies).

test(daughter_from_a_table, Bodies == [[at(0, female(x)), at(0, parent(y, x))]]) :-
    rows_table([ [female(x), female(y), parent(y, x)], [female(x), parent(y, x)],
                 [female(y), parent(y, x)], [female(x), female(y)] ], [0], Table),
    table_task(Table, 0b0011, 0b1100, [], Task),
    learn_theory(foil, Task, Rules),
    bodies(Rules, Bodies).

test(a_noisy_rule_is_kept_with_its_counts,
     [forall(learner(Learner)), Rules == [rule([at(0, friday)], 9, 1)]]) :-
    findall([Word], ( member(Word, [friday, red]), between(1, 10, _) ), Rows),
    rows_table(Rows, [0], Table),
    Neg is 0xfffff xor 0x1ff,
    table_task(Table, 0x1ff, Neg, [noise(1)], Task),
    learn_theory(Learner, Task, Rules).

test(negation, Rules == [rule([not(at(0, a))], 3, 0)]) :-
    rows_table([[b], [c], [d], [a, b], [a, c], [a, d]], [0], Table),
    table_task(Table, 0b000111, 0b111000, [], Task),
    learn_theory(foil, Task, Rules).

test(stopping_keeps_the_clauses_so_far,
     [ forall(( learner(Learner),
                member(Options-Goal-Why, [ [max_clauses(1)]-true-max_clauses,
                                           []-throw(interrupted)-interrupted,
                                           [time_limit(0.3)]-(repeat, fail)-time_limit ]) )),
       Stop-Count == Why-1
     ]) :-
    planted(Options, Task),
    retractall(test_learner:on_second_clause(_)),
    assertz(test_learner:on_second_clause(Goal)),
    learn_theory(Learner, Task, Rules, Stop),
    length(Rules, Count).

test(unknown_option, error(unknown_setting(colour))) :-
    planted([colour(red)], _).

test(zero_time_limit, error(bad_setting(time_limit, 0, _))) :-
    planted([time_limit(0)], _).

:- end_tests(learner).
