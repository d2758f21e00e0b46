:- module(test_progol, []).
:- use_module(library(plunit)).
:- use_module('../../../prolog/ilp/induce').
:- use_module('../../../prolog/ilp/settings').
:- use_module(task_files).

colours(Extra, [b-Background, f-"p(a). p(b). p(c).", n-"p(d). p(e)."]) :-
    string_concat(":- modeh(1, p(+t)). :- modeb(1, red(+t)). :- modeb(1, big(+t)).
                   red(a). red(b). red(c). big(a). big(b). big(c). big(d).\n", Extra, Background).

%   Boxes of parts with random marks, and random labels.
random_task(Facts, Pos, Neg) :-
    findall(Fact,
            ( between(1, 14, Box), between(1, 3, Index), Part is Box * 10 + Index,
              (   Fact = part(Box, Part)
              ;   member(Mark, [x, y, z]), maybe(0.45), Fact = mark(Part, Mark)
              ;   Index = 1, member(Tag, [u, v]), maybe(0.6), Fact = tag(Box, Tag)
              )
            ),
            Facts),
    findall(p(Box), between(1, 7, Box), Pos),
    findall(p(Box), between(8, 14, Box), Neg).

random_files(Facts, Pos, Neg, [b-Background, f-PosText, n-NegText]) :-
    maplist(facts_text, [Facts, Pos, Neg], [Text, PosText, NegText]),
    string_concat(":- modeh(1, p(+box)). :- modeb(*, part(+box, -part)).
                   :- modeb(*, mark(+part, #mark)). :- modeb(*, tag(+box, #tag)).\n",
                  Text, Background).

facts_text(Facts, Text) :-
    with_output_to(string(Text), forall(member(Fact, Facts), format("~q.~n", [Fact]))).

holds(Facts, Body) :-
    comma_list(Body, Goals),
    \+ \+ maplist([Goal]>>( Goal == true ; member(Goal, Facts) ), Goals).

count(Facts, Clause, Examples, Count) :-
    aggregate_all(count,
                  ( member(Example, Examples), copy_term(Clause, (Example :- Body)),
                    holds(Facts, Body) ),
                  Count).

%   Every body of up to three literals that these modes allow.
any_clause((p(B) :- Body)) :-
    foldl([Literal, In, Out]>>( In = [Literal|Out] ; In = Out ),
          [ tag(B, u), tag(B, v), part(B, P), mark(P, x), mark(P, y), mark(P, z) ], Goals, []),
    length(Goals, Length),
    between(1, 3, Length),
    ( memberchk(mark(_, _), Goals) -> memberchk(part(_, _), Goals) ; true ),
    comma_list(Body, Goals).

:- begin_tests(progol).

test(first_clause_is_the_best_of_all_and_counts_match_plain_resolution,
     forall(( between(1, 12, Seed), member(Search, [bf, df, heuristic]) ))) :-
    set_random(seed(Seed)),
    random_task(Facts, Pos, Neg),
    random_files(Facts, Pos, Neg, Files),
    induce_files(Files, [noise(inf), search(Search)], Theory),
    get_dict(rules, Theory, Rules),
    forall(member(rule(Clause, P, N), Rules),
           assertion(( count(Facts, Clause, Pos, P), count(Facts, Clause, Neg, N) ))),
    aggregate_all(max(Score),
                  (   Score = 1
                  ;   any_clause(Other),
                      count(Facts, Other, [p(1)], 1),
                      count(Facts, Other, Pos, OtherP),
                      count(Facts, Other, Neg, OtherN),
                      Score is OtherP - OtherN
                  ),
                  Best),
    Rules = [rule(_, FirstP, FirstN)|_],
    assertion(FirstP - FirstN =:= Best).

test(every_search_and_score_finds_the_trains,
     [ forall(( member(Name, [search, evalfn]), learner_setting(Name, oneof(Values), _, _),
                member(Value, Values), Value \== user, Option =.. [Name, Value]
              ; member(Option, [samplesize(2), language(1), newvars(1), minposfrac(0.5)]) )),
       Train == confusion(4, 0, 0, 16)
     ]) :-
    example(trains, Task),
    induce(Task, [Option], Theory),
    _{rules:Rules, train:Train} :< Theory,
    assertion(( Option == evalfn(compression) ; Rules = [_] )).

test(recursion_with_structured_modes, Last == z) :-
    example(last, Task),
    induce(Task, [], Theory),
    with_program(Theory, Module, Module:last([q, r, s, t, u, v, w, x, y, 1, 2, z], Last)).

test(recursion_reaches_the_examples_of_another_head_mode,
     Texts == ["ends([]).", "ends([_|A]) :- ends(A)."]) :-
    induce_files([ b-":- modeh(1, ends([])). :- modeh(1, ends([+item|+list])).
                      :- modeb(1, ends(+list)).",
                   f-"ends([]). ends([a]). ends([b]). ends([a, b]).", n-"ends([a|b])." ],
                 [], Theory),
    theory_texts(Theory, Texts).

test(a_negative_that_fits_no_head_is_still_counted, Train == confusion(2, 0, 0, 2)) :-
    induce_files([ b-":- modeh(1, first(+item, [+item|+list])).",
                   f-"first(a, [a]). first(b, [b, a]).", n-"first(a, [b]). first(a, [])." ],
                 [], Theory),
    get_dict(train, Theory, Train).

test(a_growing_recursive_clause_is_not_blamed_on_the_background, Count-Warnings == 2-[]) :-
    induce_files([ b-":- modeh(1, f(+n, -n)). :- modeb(1, less(+n, -n)). :- modeb(1, f(+n, -n)).
                      :- modeb(1, times(+n, +n, -n)). :- set(i, 3).
                      less(X, Y) :- X > 0, Y is X - 1. times(X, Y, Z) :- Z is X * Y.",
                   f-"f(0, 1). f(4, 24). f(3, 6). f(2, 2). f(1, 1).",
                   n-"f(3, 3). f(4, 12). f(2, 1). f(0, 0). f(3, 9)." ], [], Theory),
    _{rules:Rules, warnings:Warnings} :< Theory,
    length(Rules, Count).

test(positives_alone, Texts == [ "class(A, mammal) :- has(A, milk).",
                                 "class(A, bird) :- has(A, feathers).",
                                 "class(A, fish) :- has(A, gills)." ]) :-
    example(animals, Task),
    induce(Task, [], Theory),
    theory_texts(Theory, Texts).

test(hooks,
     [ forall(member(Extra-Options-Expected,
                     [ ""-[]-["p(A) :- red(A)."],
                       "prune((_ :- red(_))). prune((_ :- red(_), _)). prune((_ :- _, red(_)))."
                           -[noise(1)]-["p(A) :- big(A)."],
                       "false :- hypothesis(_, _, [_, _, Length]), Length < 3."
                           -[]-["p(A) :- red(A), big(A)."],
                       "false :- p(d)."-[noise(2), evalfn(accuracy)]-["p(A) :- red(A)."],
                       "cost(_, [_, N, _], Cost) :- Cost is abs(N - 1)."
                           -[noise(2), evalfn(user)]-["p(A) :- big(A)."] ])),
       Texts == Expected
     ]) :-
    colours(Extra, Files),
    induce_files(Files, Options, Theory),
    theory_texts(Theory, Texts).

test(an_uncovered_example_stays_as_a_fact,
     [ forall(member(MinPos-Expected, [1-["p(A) :- red(A).", "p(c)."], 2-["p(A) :- red(A)."]])),
       Texts == Expected
     ]) :-
    induce_files([ b-":- modeh(1, p(+t)). :- modeb(1, red(+t)). red(a). red(b).",
                   f-"p(a). p(b). p(c).", n-"p(d)." ], [minpos(MinPos)], Theory),
    theory_texts(Theory, Texts).

test(lazy_constants_come_from_all_examples, Texts == ["p(A) :- above(A, 4)."]) :-
    induce_files([ b-":- modeh(1, p(+n)). :- modeb(1, above(+n, #n)). :- lazy_evaluate(above/2).
                      above([_, Neg], Max) :- !, max_list(Neg, Max).
                      above(X, Y) :- X > Y.",
                   f-"p(9). p(7).", n-"p(1). p(4)." ], [], Theory),
    theory_texts(Theory, Texts).

test(a_comparison_is_not_mistaken_for_a_table, Rules = [rule(_, 3, 0)]) :-
    induce_files([ b-":- modeh(1, p(+n)). :- modeb(1, least(+n, #n)).
                      least(X, Y) :- ( var(Y) -> Y = X ; X >= Y ).",
                   f-"p(5). p(6). p(7).", n-"p(1). p(4)." ], [], Theory),
    get_dict(rules, Theory, Rules).

:- end_tests(progol).
