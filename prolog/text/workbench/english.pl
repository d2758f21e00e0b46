:- module(english,
          [ rule_english/2              % +Rule, -Text
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(rule_parts, [body_steps/2, inner_goal/2, term_text/2, token_link/3]).

/** <module> A rule in plain English

    A token begins a DATE if it is "last" and the next token is in the class time_unit.

A goal that has no wording here, such as a user's own, is quoted as Prolog.
*/

%!  rule_english(+Rule, -Text:string) is det.

rule_english(rule(_, Head, _, _, Lambda, _), Text) :-
    copy_term(Lambda, T^Body),
    (   inner_goal(Body, fragment_span(Fragment, _, _)),
        Fragment == T
    ->  Noun = fragment
    ;   Noun = token
    ),
    T = '$token'(0),
    (   Noun-Head == fragment-outside
    ->  Conclusion = "is not a span"
    ;   head_phrase(Head, Conclusion)
    ),
    body_phrases(Body, Phrases),
    (   Phrases == []
    ->  format(string(Text), "Any ~w ~w.", [Noun, Conclusion])
    ;   listed(Phrases, and, Condition),
        format(string(Text), "A ~w ~w if ~w.", [Noun, Conclusion, Condition])
    ).

head_phrase(Head, Text) :-
    (   Head == outside
    ->  Text = "is outside any span"
    ;   Head = label(Label)
    ->  format(string(Text), "is tagged ~w", [Label])
    ;   Head =.. [Role|Labels],
        role(Role, Verb),
        (   Labels = [Label]
        ->  format(string(Text), "~w a span of ~w", [Verb, Label])
        ;   Labels == [],
            format(string(Text), "~w a span", [Verb])
        )
    ->  true
    ;   format(string(Text), "is ~q", [Head])
    ).

role(span, is).
role(begin, begins).
role(inside, continues).
role(last, 'ends (but does not begin)').
role(single, 'is by itself').
role(opens, 'is first in').
role(closes, 'is last in').
role(within, 'is part of').

%   Following a link binds its variable to '$token'(Where). A link needs words
%   of its own only if nothing is said of that token or of one beyond it.

body_phrases(Body, Phrases) :-
    body_steps(Body, Steps),
    phrase(foldl(step, Steps), Items),
    include(needed(Items), Items, Needed),
    numbervars(Needed, 20, _, [singletons(true)]),
    maplist(item_phrase, Needed, Phrases).

step(goal(Goal)) -->
    (   { Goal == true }
    ->  []
    ;   { Goal = fragment_span(Fragment, First, Last),
          where(Fragment, 0),
          maplist(var, [First, Last])
        }
    ->  (   { First == Last }
        ->  { First = '$token'(first) },
            [ test(0, length_less_than, [2]) ]
        ;   { First-Last = '$token'(first)-'$token'(last) }
        )
    ;   { Goal = contains_token(Fragment, U), where(Fragment, 0), var(U) }
    ->  { U = '$token'(some(_)) }
    ;   { Goal = forall(contains_token(Fragment, U), Test), where(Fragment, 0), var(U) }
    ->  { U = '$token'(every) },
        step(goal(Test))
    ;   { (   Goal = follows(To, From)
          ->  Link = next
          ;   Goal = precedes(To, From)
          ->  Link = prev
          ;   token_link(Goal, From, To),
              functor(Goal, Link, _)
          ),
          var(To),
          where(From, Here),
          further(Link, Here, There)
        }
    ->  { To = '$token'(There) },
        [ exists(There) ]
    ;   { Goal = (\+ Inner) }
    ->  { body_steps(Inner, Steps),
          phrase(foldl(step, Steps), Items),
          include(needed(Items), Items, Needed)
        },
        [ not(Needed) ]
    ;   { Goal =.. [Name, T|Values],
          where(T, Where),
          ground(Values),
          wording(Name, Values, _, _, _)
        }
    ->  [ test(Where, Name, Values) ]
    ;   [ prolog(Goal) ]
    ).
step(any(Fact, Values)) -->
    (   { Fact =.. [Name, T, _],
          where(T, Where),
          ground(Values),
          Values \== []
        }
    ->  [ test(Where, Name, Values) ]
    ;   { arg(2, Fact, Value) },
        [ prolog((Fact, memberchk(Value, Values))) ]
    ).

where(T, Where) :-
    nonvar(T),
    T = '$token'(Where).

further(Link, Here, There) :-
    (   integer(Here),
        memberchk(Link-Step, [next-1, prev-(-1)]),
        Here * Step >= 0
    ->  There is Here + Step
    ;   There = from(Link, Here)
    ).

needed(Items, Item) :-
    \+ ( Item = exists(Where),
         member(Other, Items),
         (   Other = test(Beyond, _, _)
         ;   Other = exists(Beyond),
             Beyond \== Where
         ),
         on_the_way(Where, Beyond)
       ).

on_the_way(Where, Beyond) :-
    (   Where == Beyond
    ->  true
    ;   Beyond = from(_, Nearer)
    ->  on_the_way(Where, Nearer)
    ;   integer(Where),
        integer(Beyond),
        Beyond * sign(Where) > abs(Where)
    ).

item_phrase(exists(Where), Text) :-
    token_name(Where, Name),
    format(string(Text), "~w exists", [Name]).
item_phrase(test(Where, Name, Values), Text) :-
    test_phrase(yes, Where, Name, Values, Text).
item_phrase(not(Items), Text) :-
    (   Items = [test(Where, Name, Values)]
    ->  test_phrase(no, Where, Name, Values, Text)
    ;   maplist(item_phrase, Items, Phrases),
        listed(Phrases, and, Inner),
        format(string(Text), "it is false that (~w)", [Inner])
    ).
item_phrase(prolog(Goal), Text) :-
    named_tokens(Goal, Named),
    term_text(Named, Written),
    format(string(Text), "`~w` holds", [Written]).

named_tokens(Term, Named) :-
    (   where(Term, Where)
    ->  (   Where == 0
        ->  Named = "the token"
        ;   token_name(Where, Named)
        )
    ;   compound(Term)
    ->  compound_name_arguments(Term, Name, Arguments),
        maplist(named_tokens, Arguments, New),
        compound_name_arguments(Named, Name, New)
    ;   Named = Term
    ).

test_phrase(Polarity, Where, Name, Values, Text) :-
    token_name(Where, Subject),
    once(wording(Name, Values, Yes, No, Format)),
    memberchk(Polarity-Verb, [yes-Yes, no-No]),
    maplist(value_phrase(Name, Format), Values, Phrases),
    (   Phrases == []
    ->  format(string(Text), "~w ~w", [Subject, Verb])
    ;   listed(Phrases, or, Object),
        format(string(Text), "~w ~w ~w", [Subject, Verb, Object])
    ).

value_phrase(Name, Format, Value, Text) :-
    (   Name == flag,
        flag(Value, Words)
    ->  Text = Words
    ;   format(string(Text), Format, [Value])
    ).

token_name(Where, Name) :-
    (   memberchk(Where-Known, [ 0-"it", 1-"the next token", -1-"the previous token",
                                first-"its first token", last-"its last token",
                                every-"each of its tokens"
                              ])
    ->  Name = Known
    ;   Where = some(Variable)
    ->  (   Variable == '$VAR'('_')
        ->  Name = "one of its tokens"
        ;   format(string(Name), "one of its tokens (~p)", [Variable])
        )
    ;   integer(Where)
    ->  Distance is abs(Where),
        (   Where > 0
        ->  format(string(Name), "the token ~d to the right", [Distance])
        ;   format(string(Name), "the token ~d to the left", [Distance])
        )
    ;   Where = from(Link, Nearer),
        token_name(Nearer, From),
        memberchk(Link-Words, [ next-"the token after", prev-"the token before",
                                ahead-"the first non-modifier after",
                                behind-"the last non-modifier before"
                              ]),
        format(string(Name), "~w ~w", [Words, From])
    ).

wording(word, [_|_], is, 'is not', "\"~w\"").
wording(form, [_|_], 'is spelt', 'is not spelt', "\"~w\"").
wording(shape, [_|_], 'has the shape', 'does not have the shape', "\"~w\"").
wording(letterless, [_|_], 'without its letters is', 'without its letters is not', "\"~w\"").
wording(symbols, [_|_], 'has just the symbols', 'does not have just the symbols', "\"~w\"").
wording(flag, [_|_], is, 'is not', "flagged ~w").
wording(prefix, [_|_], 'starts with', 'does not start with', "\"~w\"").
wording(suffix, [_|_], 'ends in', 'does not end in', "\"~w\"").
wording(class, [_|_], 'is in the class', 'is not in the class', "~w").
wording(pos, [_|_], 'has the POS tag', 'does not have the POS tag', "~w").
wording(pos_group, [_|_], 'has a POS tag that starts', 'has no POS tag that starts', "~w").
wording(chunk, [_|_], 'has the chunk tag', 'does not have the chunk tag', "~w").
wording(column, [_|_], has, 'does not have', "~w").
wording(tag, [_|_], 'was tagged', 'was not tagged', "~w").
wording(length_less_than, [_], 'has fewer than', 'has at least', "~w tokens").
wording(contains_trigger, [_], 'has the trigger', 'lacks the trigger', "\"~w\"").
wording(begins_sentence, [], 'begins the sentence', 'does not begin the sentence', "").
wording(ends_sentence, [], 'ends the sentence', 'does not end the sentence', "").

flag(initial_cap, capitalised).
flag(all_caps, 'all capitals').
flag(all_caps_or_dots, 'all capitals and dots').
flag(all_digits, 'all digits').
flag(all_digits_or_dots, 'all digits and dots').
flag(has_digit, 'written with a digit').
flag(hyphenated, hyphenated).
flag(punctuation, punctuation).

listed(Phrases, Conjunction, Text) :-
    (   append([First|Others], [Last], Phrases)
    ->  atomic_list_concat([First|Others], ', ', Leading),
        format(string(Text), "~w ~w ~w", [Leading, Conjunction, Last])
    ;   atomic_list_concat(Phrases, Text)
    ).
