:- module(test_foil, []).
:- use_module(library(plunit)).
:- use_module('../../../prolog/ilp/induce').
:- use_module('../../../prolog/ilp/foil/termination').
:- use_module(task_files).

relation(Header, Tuple, Goal) :-
    format("~w~n", [Header]),
    forall(Goal, ( atomic_list_concat(Tuple, ',', Line), format("~w~n", [Line]) )),
    format(".~n").

addition(Text) :-
    with_output_to(string(Text),
                   ( format("*N: *0,1,2,3,4,5,6,7.~n~n"),
                     relation('plus(N,N,N) ##-', [A, B, C],
                              ( between(0, 7, A), between(0, 7, B), C is A + B, C =< 7 )),
                     relation('*succ(N,N)', [A, B], ( between(0, 6, A), B is A + 1 )) )).

:- begin_tests(foil).

test(daughter_by_either_learner,
     [ forall(member(Learner, [foil, progol])),
       Texts == ["daughter(A, B) :- female(A), parent(B, A)."]
     ]) :-
    example(daughter, Task),
    induce(Task, [learner(Learner)], Theory),
    theory_texts(Theory, Texts).

test(recursive_addition_runs_forwards) :-
    addition(Text),
    induce_files([d-Text], [], Theory),
    get_dict(rules, Theory, Rules),
    assertion(( length(Rules, Count), Count =< 3 )),
    with_program(Theory, Module,
                 forall(( between(0, 3, A), between(0, 4, B) ),
                        assertion(( setof(C, Module:plus(A, B, C), [Sum]), Sum =:= A + B )))).

test(several_targets_and_test_cases,
     [ forall(member(Options, [[], [learner(progol), clauselength(3)]])),
       Count-FP-FN-Test == 3-0-0-confusion(2, 0, 0, 2)
     ]) :-
    example('family.d', Task),
    induce(Task, Options, Theory),
    _{rules:Rules, train:confusion(_, FP, FN, _), test:Test} :< Theory,
    length(Rules, Count).

test(targets_never_define_each_other, Texts == ["p(A) :- q(A).", "q(A) :- r(A)."]) :-
    induce_files([d-"T: a,b,c,d.\n\np(T)\na\nb\n.\nq(T)\na\nb\n.\n*r(T)\na\nb\n.\n"], [], Theory),
    theory_texts(Theory, Texts).

test(an_aleph_task_with_new_variables, Test == confusion(P, 0, 0, N)) :-
    example(trains, Task),
    example('trains-test', Stem),
    induce(Task, [learner(foil), test(Stem)], Theory),
    get_dict(test, Theory, Test),
    Test = confusion(P, _, _, N),
    assertion(P + N =:= 10).

test(literals,
     [ forall(member(Text-Expected,
                     [ "V: continuous.\n\np(V)\n2.5\n07\n;\n.5\n-1\n?\n.\n"
                           -"p(A) :- A\\== ?, A>=2.5.",
                       "#C: *red, green, blue.\n\np(C)\nred\n.\n"-"p(red).",
                       "#C: *red, green, blue.\n\np(C)\ngreen\nblue\n.\n"-"p(A) :- A\\==red.",
                       "#C: a, b, c.\n\np(C,C)\na,a\nb,b\nc,c\n.\n"-"p(A, A).",
                       "*N: 1, 2, 3.\n\np(N,N)\n1,2\n1,3\n2,3\n.\n"-"p(A, B) :- A<B.",
                       "*S: s, m, l.\n\np(S,S)\ns,m\ns,l\nm,l\n.\n"-"p(A, B) :- 'S_less'(A, B).",
                       "#C: a, b, c.\n\np(C)\na\nb\n.\n*q(C)\nc\n.\n"-"p(A) :- \\+q(A).",
                       "#C: a, b, c.\n#D: b, c, e.\n\np(C)\nb\n.\n*q(D)\nb\ne\n.\n"-"p(A) :- q(A).",
                       "#C: *a\\,b\\., 007, X.\r\n\r\np(C)\r\na\\,b\\.\r\n."-"p('a,b.')." ])),
       Texts == [Expected]
     ]) :-
    induce_files([d-Text], [], Theory),
    theory_texts(Theory, Texts).

test(a_large_closed_world_is_sampled) :-
    example('family.d', Task),
    induce(Task, [max_tuples(100)], Theory),
    warns(Theory, "121 possible tuples").

test(orders_of_recursive_calls) :-
    assertion(well_ordered([[less, unknown], [at_most, less]])),
    assertion(\+ well_ordered([[less, unknown], [unknown, less]])),
    assertion(\+ well_ordered([[at_most, at_most]])).

test(malformed_files,
     [ forall(member(Text-Line-Fault,
                     [ "T: a, b.\n\np(T)\nc\n.\n"-4-not_of_type("c", 'T'),
                       "T: a, b.\n\np(T)\na,b\n.\n"-4-tuple_length(p, 1, 2),
                       "T: a,\n b.\n\np(U)\na\n.\n"-4-unknown_type('U'),
                       "T: a, b.\n\np(T)\na\n"-3-unended(relation),
                       "T: a, b.\n\np(T) ##\na\n.\n"-3-bad_key("##"),
                       "T: a, b.\n\np(T)\na\n.\n\np\na\n.\n"-8-bad_case("a"),
                       "V: continuous.\n\np(V)\n1\n.\n"-3-continuous_world('V'),
                       "T: a, b.\n\n*p(T)\na\n.\n"-0-no_target,
                       ""-0-no_target ])),
       error(ilp(Fault), file(_, Line, _, _))
     ]) :-
    induce_files([d-Text], [], _).

:- end_tests(foil).
