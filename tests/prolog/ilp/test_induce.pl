:- encoding(utf8).
:- module(test_induce, []).
:- use_module(library(plunit)).
:- use_module('../../../prolog/ilp/induce').
:- use_module(task_files).

learn(Background, Options, Theory) :-
    induce_files([b-Background, f-"p(a).\np(b).", n-"p(c)."], Options, Theory).

red(Extra, Background) :-
    string_concat(":- modeh(1, p(+t)).\n:- modeb(1, red(+t)).\nred(a). red(b).\n", Extra,
                  Background).

learner(Learner) :-
    member(Learner, [foil, progol]).

:- begin_tests(induce).

test(bad_background_is_bounded_and_reported,
     [ forall(( learner(Learner),
                member(Definition-Warning,
                       [ "bad(X) :- bad(X)."-"it may loop",
                         "bad(_) :- repeat, fail."-"did not end",
                         "bad(X) :- X > 1."-"raised an error",
                         "bad(_) :- throw(oops)."-"oops",
                         "bad(X) :- missing(X)."-"missing/1, which is not defined" ]) )),
       Texts == ["p(A) :- red(A)."]
     ]) :-
    string_concat(":- modeb(1, bad(+t)).\n", Definition, Extra),
    red(Extra, Background),
    learn(Background, [learner(Learner), inferences(20000)], Theory),
    theory_texts(Theory, Texts),
    assertion(warns(Theory, Warning)).

test(time_limit_ends_a_loop_that_no_bound_stops, Stop == time_limit) :-
    red(":- modeb(1, spin(+t)). spin(_) :- repeat, fail.", Background),
    learn(Background, [time_limit(0.3), inferences(1_000_000_000_000)], Theory),
    get_dict(stop, Theory, Stop).

test(nothing_learned_says_why,
     forall(member(Background-Reason,
                   [ ":- modeh(1, p(+t)). :- modeb(1, rde(+t)). red(a)."-"did you mean red/1?",
                     ":- modeh(1, p(+t)). :- modeb(1, red(+t)). red(c)."-"bottom clause of p(a)",
                     ":- modeh(1, p(+t)). :- modeb(1, red(+u)). red(a)."-"input of type u",
                     ":- modeh(1, p(+t))."-"no body mode" ]))) :-
    catch(learn(Background, [], _), error(ilp(nothing_learned(Reasons)), _), true),
    atomic_list_concat(Reasons, Text),
    assertion(sub_string(Text, _, _, _, Reason)).

test(bad_lines,
     [ forall(member(Extra-Formal,
                     [ "red(c"-syntax_error(_),
                       ":- set(refine, user)."-ilp(unsupported_setting(refine, user)),
                       ":- set(search, rls)."-bad_setting(search, rls, _),
                       ":- modeb(0, red(+t))."-ilp(bad_recall(0)),
                       ":- modeb(1, red(_))."-ilp(bad_mode(_)),
                       ":- [absent]."-ilp(cannot_load(absent)),
                       ":- mdoeb(1, red(+t))."-ilp(unknown_directive(mdoeb/2)) ])),
       error(Formal, file(_, 4, _, _))
     ]) :-
    red(Extra, Background),
    learn(Background, [], _).

test(no_modes, error(ilp(no_modes))) :-
    learn("red(a).", [], _).

test(bad_examples,
     [ forall(member(Pos-Fault, ["p(a).\np(_)."-bad_example(_),
                                 "p(a).\nq(a)."-no_head_mode(q(a))])),
       error(ilp(Fault), file(_, 2, _, _))
     ]) :-
    red("", Background),
    induce_files([b-Background, f-Pos], [], _).

test(accepted_directives,
     [ forall(member(Extra,
                     [ ":- set(verbosity, 0), set(record, true).",
                       ":- style_check(-discontiguous). :- use_module(library(lists)).",
                       ":- if(fail). :- set(refine, user). :- else. :- set(i, 1). :- endif.",
                       ":- op(700, xfx, likes). a likes b.",
                       ":- forall(member(N, [2]), set(minpos, N)). :- setting(minpos, 2).",
                       "length(_, long). succ(a, b). member(x, y). set(of, things).",
                       ":- halt." ])),
       Texts-Warnings == ["p(A) :- red(A)."]-[]
     ]) :-
    red(Extra, Background),
    learn(Background, [], Theory),
    theory_texts(Theory, Texts),
    get_dict(warnings, Theory, Warnings).

test(the_caller_overrides_the_file, Texts == ["p(A) :- red(A)."]) :-
    red(":- set(minpos, 5). :- set(refine, user).", Background),
    learn(Background, [minpos(2), refine(false)], Theory),
    theory_texts(Theory, Texts).

test(tasks_leave_nothing_behind, Second == ["p(A) :- blue(A)."]) :-
    Modes = ":- modeh(1, p(+t)). :- modeb(1, red(+t)). :- modeb(1, blue(+t)).",
    string_concat(Modes, " red(a). red(b). blue(c).", One),
    string_concat(Modes, " blue(a). blue(b). red(c).", Two),
    learn(One, [], _),
    learn(Two, [], Theory),
    theory_texts(Theory, Second).

test(two_head_modes, Texts == ["p(f(A)) :- red(A).", "p(g(A)) :- red(A)."]) :-
    induce_files([ b-":- modeh(1, p(f(+t))). :- modeh(1, p(g(+t))). :- modeb(1, red(+t)).
                      red(a). red(b).",
                   f-"p(f(a)). p(g(a)). p(f(b)). p(g(b)).", n-"p(f(c)). p(g(c))." ], [], Theory),
    theory_texts(Theory, Texts).

test(awkward_constants_survive_the_program, Found == Words) :-
    Words = ['mañana', 'o\'clock', '1\\/2', 'X', '%', '007', [], true, '$VAR'(1), "text"],
    with_output_to(string(Facts),
                   forall(member(Word, Words), format("~k.~n", [word(a, Word)]))),
    string_concat(":- modeh(1, p(+t)). :- modeb(1, word(+t, -w)). word(b, b).\n", Facts,
                  Background),
    learn(Background, [], Theory),
    with_program(Theory, Module, findall(Word, Module:word(a, Word), Found)).

test(prints_the_theory) :-
    example(daughter, Task),
    with_output_to(string(Report), induce(Task)),
    assertion(sub_string(Report, _, _, _, "% covers 2 positive, 0 negative\ndaughter(A, B) :-")).

:- end_tests(induce).
