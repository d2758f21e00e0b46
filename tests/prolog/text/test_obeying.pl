:- module(test_obeying, []).
:- use_module(library(plunit)).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, numlist/3, sum_list/2]).
:- use_module(library(random), [maybe/1, random_between/3, random_member/2]).
:- use_module('../../../prolog/text/background', [tag/2]).
:- use_module('../../../prolog/text/models', [layer_tagger/2, model_decisions/5]).
:- use_module('../../../prolog/text/rule_file',
              [ model_module/2, model_rules/2, model_tags/2, model_transitions/2, parts_model/2 ]).
:- use_module('../../../prolog/text/tagger', [text_decisions/4]).
:- use_module('../../../prolog/text/text', [text_sentences/2]).
:- use_module(random_rules, [random_body/2, random_text/1]).

tags(viterbi, [outside, begin(x), inside(x), last(x), single(x), single(y)]).
tags(best, [outside, begin(x), inside(x), begin(y)]).
tags(sum, [outside, begin(x), inside(x), begin(y)]).

legal(Tags, From, To) :-
    (   memberchk(To, [inside(x), last(x)])
    ->  memberchk(From, [begin(x), inside(x)])
    ;   \+ ( memberchk(From, [begin(x), inside(x)]), memberchk(last(x), Tags) )
    ).

constraint((forbidden(C, x) :- \+ ( contains_token(C, T), pos(T, x) ))).
constraint((forbidden(C, _) :- fragment_span(C, _, T), word(T, a))).
constraint((forbidden(C, x) :- length_less_than(C, 2))).
constraint((forbidden(C, _) :- \+ length_less_than(C, 3))).
constraint((forbidden(C, _) :- fragment_span(C, T, _), precedes(U, T), class(U, k))).

tag_body(T, (prev(T, U), tag(U, begin(x)))).
tag_body(T, (prev(T, U), prev(U, V), tag(V, outside))).
tag_body(T, (word(T, b), \+ (prev(T, U), tag(U, outside)))).
tag_body(T, (tag(U, begin(y)), U < T)).

random_rule(Decoder, Tags, rule(0, Head, Confidence, Weight, T^Body, [])) :-
    random_member(Head, Tags),
    random_between(1, 8, Eighths),
    Confidence is Eighths / 8,
    (   Decoder == viterbi
    ->  random_between(-2, 9, Weight)
    ;   Weight = none
    ),
    (   Decoder \== viterbi,
        maybe(0.3)
    ->  findall(U-Own, tag_body(U, Own), Bodies),
        random_member(T-Body, Bodies)
    ;   random_body(T, Body)
    ).

random_model(Decoder, Model) :-
    tags(Decoder, Tags),
    findall(t(From, To, Weight),
            ( member(From, [edge|Tags]),
              member(To, [edge|Tags]),
              legal(Tags, From, To),
              random_between(-3, 3, Weight)
            ),
            Transitions),
    findall(Rule, ( between(1, 12, _), random_rule(Decoder, Tags, Rule) ), Rules),
    findall(clause(1, Clause, []), ( constraint(Clause), maybe(0.4) ), Constraints),
    Later = (later(T, U) :- next(T, V), ( U = V ; later(V, U) )),
    Never = (forbidden(_, _) :- fail),
    findall(clause(1, Helper, []), member(Helper, [Later, Never, sound(a, vowel)]), Helpers,
            Constraints),
    parts_model([ settings([decoder-Decoder]), tags(Tags), groups([]), transitions(Transitions),
                  rules(Rules), helpers(Helpers)
                ], Model).

%   Every legal tagging with its cost, by calling the rules.

tagging(_, Model, [], Before, [], Cost, Cost0) :-
    model_transitions(Model, Transitions),
    memberchk(t(Before, edge, Weight), Transitions),
    (   model_rules(Model, [rule(_, _, _, none, _, _)|_])
    ->  Cost = Cost0
    ;   Cost is Cost0 - Weight
    ).
tagging(Decoder, Model, [T|Tokens], Before, [Tag|Tags], Cost, Cost0) :-
    model_transitions(Model, Transitions),
    findall(Score-Next,
            ( member(t(Before, Next, Weight), Transitions),
              Next \== edge,
              score(Decoder, Model, T, Next, Weight, Score)
            ),
            Scores),
    member(Own-Tag, Scores),
    (   Decoder == viterbi
    ->  Cost1 is Cost0 - Own
    ;   sort(1, @>=, Scores, Ranked),
        (   Ranked = [Best-outside, Best-Winner|_],
            Best > 0
        ->  true
        ;   Ranked = [Best-Winner|_]
        ),
        (   Tag == Winner
        ->  Cost1 = Cost0
        ;   Cost1 is Cost0 + Best - Own + 1
        )
    ),
    setup_call_cleanup(assertz(tag(T, Tag)),
                       findall(Rest-Total,
                               tagging(Decoder, Model, Tokens, Tag, Rest, Total, Cost1),
                               All),
                       retract(tag(T, Tag))),
    member(Tags-Cost, All).

score(Decoder, Model, T, Tag, Transition, Score) :-
    model_module(Model, Module),
    model_rules(Model, Rules),
    Fires = ( member(rule(_, Tag, Confidence, Weight, Rule, _), Rules),
              \+ \+ ( Rule = T^Body, Module:Body )
            ),
    (   Decoder == viterbi
    ->  aggregate_all(sum(Weight), Fires, Sum),
        Score is Sum + Transition
    ;   Decoder == sum
    ->  aggregate_all(sum(round(Confidence * 1000)), Fires, Score)
    ;   aggregate_all(max(Units), ( Units = 0 ; Fires, Units is round(Confidence * 1000) ), Score)
    ).

breaks(Model, First, Tags) :-
    append(Passed, [Tag|After], Tags),
    memberchk(Tag, [begin(Label), single(Label)]),
    length(Passed, Offset),
    aggregate_all(count,
                  ( append([Next|Run], _, After),
                    forall(member(Later, [Next|Run]), memberchk(Later, [inside(x), last(x)]))
                  ),
                  More),
    Start is First + Offset,
    End is Start + More,
    model_module(Model, Module),
    Module:forbidden(Start-End, Label).

check_sentence(Decoder, Model, First-Last, Decisions) :-
    model_tags(Model, Names),
    findall(Tag, ( member(d(Number, _, _), Decisions), nth1(Number, Names, Tag) ), Found),
    numlist(First, Last, Tokens),
    findall(Cost-Tags,
            ( tagging(Decoder, Model, Tokens, edge, Tags, Cost, 0), \+ breaks(Model, First, Tags) ),
            Obeying),
    keysort(Obeying, [Least-_|_]),
    assertion(memberchk(Least-Found, Obeying)).

%   Mended is 1 for each sentence whose free tagging had to change.

trial(Decoder, Seed, Mended) :-
    set_random(seed(Seed)),
    random_model(Decoder, Model),
    random_text(Text),
    text_sentences(Text, All),
    findall(First-Last, ( member(First-Last, All), Last - First < 5 ), Sentences),
    layer_tagger(Model, Tagger),
    text_decisions(Tagger, Text, Sentences, Free),
    model_decisions(Model, Tagger, Text, Sentences, Decisions),
    maplist(check_sentence(Decoder, Model), Sentences, Decisions),
    aggregate_all(count, ( nth1(N, Free, Own), \+ nth1(N, Decisions, Own) ), Mended).

:- begin_tests(obeying).

test(finds_the_best_tagging_that_obeys,
     [forall(member(Decoder, [viterbi, best, sum])), true(Total > 20)]) :-
    numlist(1, 40, Seeds),
    maplist(trial(Decoder), Seeds, Counts),
    sum_list(Counts, Total).

:- end_tests(obeying).
