:- module(matcher,
          [ compile_matcher/3,          % +Module, +Relations, +Entries
            text_windows/3,             % +Module, +Text, -Windows
            sentence_matches/4          % +Windows, +First, +Last, -Matches
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3, maplist/5, partition/5]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, map_list_to_pairs/3, pairs_values/2]).
:- use_module('../ilp/bitset', [positions_bitset/2]).
:- use_module(generated, [assert_compiled/2]).
:- use_module(goal_facts, [with_goal_facts/3]).
:- use_module(language, [link/2]).
:- use_module(safety, []).
:- set_prolog_flag(optimise, true).

/** <module> Matching all rules at once

A set of rules is an integer. For each slot (an offset or a relation), a
lexeme has the set of rules that it allows there, and a token matches the
intersection of its neighbours' sets. So the work per token does not grow
with the number of conditions, and the rest is done once per lexeme.

A rule that only adds a number, and looks at one offset only, costs nothing
per token: the lexeme has the sum of such numbers.

A _pattern_ is the tests that a rule makes at one slot. Its _effect_, for
all slots side by side in wide integers, is the rules that it allows, the
rules that it forbids, and the number that it adds.
*/

%!  compile_matcher(+Module, +Relations, +Entries:list) is det.
%
%   Assert in Module a matcher for Entries, each `Conditions-Outcome`
%   with Conditions as body_conditions/4 gives them. Outcome is a
%   non-negative integer to be added, or any other term. Relations is the
%   module in which relations between tokens are called.

compile_matcher(Module, Relations, Entries) :-
    findall(Slot, entry_test(Entries, Slot, _), Used),
    sort([0|Used], Slots),
    findall(Goal, entry_test(Entries, _, holds(Goal)), Goals0),
    sort(Goals0, Goals),
    foldl(add_outcome, Entries, 1, Total),
    partition(reach, Entries, Simple, Own, Spread),
    length(Spread, Count),
    Rules is Count + 1,
    Sum is msb(Total) + 1,
    foldl(lane(Rules, Sum), Slots, Layout, 0, Width),
    OwnShift is Width * Rules,
    findall(Slot-lane(OwnShift, _, _), member(Slot, Slots), OwnLayout),
    phrase(( foldl(simple_effect(Layout), Simple),
             spread_effects(Own, 1, OwnLayout),
             spread_effects(Spread, 1, Layout)
           ), Effects),
    keysort(Effects, Sorted),
    group_pairs_by_key(Sorted, Patterns),
    check_size(Patterns, OwnShift + Width * Sum, Own),
    dynamic(Module:pattern/6),
    foldl(assert_pattern(Module), Patterns, 0, Bound),
    length(Own, OwnCount),
    Free is ((1 << (OwnShift + OwnCount + 1)) - 1) xor Bound xor (1 << OwnShift),
    maplist(shifted_outcome(Layout), Own, OwnList),
    pairs_values(Spread, OutcomeList),
    compound_name_arguments(OwnOutcomes, outcomes, OwnList),
    compound_name_arguments(Outcomes, outcomes, OutcomeList),
    assertz(Module:matcher(lexeme(Free, OwnShift, OwnOutcomes), Outcomes, Relations:Goals)),
    RuleMask is (1 << Rules) - 2,
    SumMask is (1 << Sum) - 1,
    assert_window(Module, Relations, Layout, RuleMask-SumMask).

%   Each pattern has integers as wide as all the rules together.

check_size(Patterns, Shared, Own) :-
    length(Patterns, Count),
    length(Own, OwnCount),
    (   Count * (Shared + OwnCount) > 1 << 34
    ->  throw(error(too_many_conditions, _))
    ;   true
    ).

entry_test(Entries, Slot, Test) :-
    member(Conditions-_, Entries),
    member(Condition, Conditions),
    slot_test(Condition, Slot, Test).

slot_test(at(Slot, Test), Slot, Test).
slot_test(not(at(Slot, Test)), Slot, Test).

%   A slot's place in the wide integers, and its arguments in slices/N.

lane(Rules, Sum, Slot, Slot-lane(RuleShift, SumShift, Argument), Number, Next) :-
    RuleShift is Number * Rules,
    SumShift is Number * Sum,
    Argument is 2 * Number + 1,
    Next is Number + 1.

add_outcome(_-Outcome, Total0, Total) :-
    (   integer(Outcome)
    ->  Total is Total0 + Outcome
    ;   Total = Total0
    ).

%   For partition/5: < if one pattern can add the outcome, = if the lexeme
%   can, and > if it takes the token's neighbours. A set of values that can
%   hold together would make a pattern add more than once.

reach(Conditions-Outcome, Order) :-
    (   integer(Outcome),
        Conditions = [First|Others],
        slot_test(First, Offset, _),
        integer(Offset),
        \+ ( member(Other, Others), \+ slot_test(Other, Offset, _) )
    ->  (   (   First = not(_)
            ;   member(at(_, any(Name, _)), Conditions),
                several_values(Name)
            )
        ->  Order = (=)
        ;   Order = (<)
        )
    ;   Order = (>)
    ).

several_values(class).
several_values(flag).
several_values(prefix).
several_values(suffix).
several_values(column).

simple_effect(Layout, Conditions-Outcome) -->
    { offset_tests(Conditions, _, Tests, []),
      shifted_outcome(Layout, Conditions-Outcome, Added)
    },
    effect(Tests, add(Added)).

shifted_outcome(Layout, [Condition|_]-Outcome, Shifted) :-
    slot_test(Condition, Offset, _),
    memberchk(Offset-lane(_, Shift, _), Layout),
    Shifted is Outcome << Shift.

spread_effects([], _, _) -->
    [].
spread_effects([Conditions-_|Entries], Rule, Layout) -->
    rule_effects(Conditions, Rule, Layout),
    { Next is Rule + 1 },
    spread_effects(Entries, Next, Layout).

rule_effects([], _, _) -->
    [].
rule_effects([Condition|Conditions0], Rule, Layout) -->
    { (   Condition = not(at(Offset, Test))
      ->  Tests = [Test],
          Conditions = Conditions0,
          Effect = forbid(Bit)
      ;   offset_tests([Condition|Conditions0], Offset, Tests, Conditions),
          Effect = allow(Bit)
      ),
      memberchk(Offset-lane(Shift, _, _), Layout),
      Bit is Shift + Rule
    },
    effect(Tests, Effect),
    rule_effects(Conditions, Rule, Layout).

%   Conditions are sorted: the negations, then those of each slot together.

offset_tests(Conditions0, Offset, Tests, Conditions) :-
    (   Conditions0 = [at(Offset, Test)|Conditions1]
    ->  Tests = [Test|Tests1],
        offset_tests(Conditions1, Offset, Tests1, Conditions)
    ;   Tests = [],
        Conditions = Conditions0
    ).

%   A pattern is filed under its rarest test, and under each value of a set.

effect(Tests, Effect) -->
    { rarest(Tests, Anchor, Rest) },
    (   { Anchor = any(Name, Values0) }
    ->  { sort(Values0, Values) },
        [ p(place, nowhere, [])-Effect ],
        foldl(value_effect(Name, Rest, Effect), Values)
    ;   { Anchor =.. [Name, Value] },
        value_effect(Name, Rest, Effect, Value)
    ).

value_effect(Name, Rest, Effect, Value) -->
    [ p(Name, Value, Rest)-Effect ].

rarest([Test|Tests], Anchor, Rest) :-
    (   Tests == []
    ->  Anchor = Test,
        Rest = []
    ;   map_list_to_pairs(breadth, [Test|Tests], Pairs),
        keysort(Pairs, Sorted),
        pairs_values(Sorted, [Anchor|Rest])
    ).

%   A guess at the percentage of lexemes that pass a test.

breadth(any(Name, Values), Breadth) :-
    !,
    foldl(add_breadth(Name), Values, 0, Breadth).
breadth(Fact, Breadth) :-
    Fact =.. [Name, Value],
    add_breadth(Name, Value, 0, Breadth).

add_breadth(Name, Value, Breadth0, Breadth) :-
    (   memberchk(Name, [prefix, suffix]),
        atom(Value)
    ->  atom_length(Value, Length),
        Own is 10 / 4.0 ** (Length - 1)
    ;   memberchk(Name-Value-Own,
                  [ class-usually_lower_case-70, shape-x-65, pos_group-'NN'-50, shape-'Xx'-25,
                    flag-initial_cap-26, flag-_-5, pos_group-_-10, pos-_-9, chunk-_-20,
                    class-_-4, shape-_-2
                  ])
    ->  true
    ;   Own = 0.01
    ),
    Breadth is Breadth0 + Own.

assert_pattern(Module, p(Name, Value, Rest)-Effects, Bound0, Bound) :-
    effects_parts(Effects, Allowed, Forbidden, 0, Added),
    unordered_bitset(Allowed, Allow),
    unordered_bitset(Forbidden, Forbid),
    assertz(Module:pattern(Value, Name, Rest, Allow, Forbid, Added)),
    evaluate(Bound0 \/ Allow, Bound).

effects_parts([], [], [], Added, Added).
effects_parts([Effect|Effects], Allowed0, Forbidden0, Added0, Added) :-
    effect_part(Effect, Allowed0, Allowed, Forbidden0, Forbidden, Added0, Added1),
    effects_parts(Effects, Allowed, Forbidden, Added1, Added).

effect_part(allow(Bit), [Bit|As], As, Fs, Fs, Added, Added).
effect_part(forbid(Bit), As, As, [Bit|Fs], Fs, Added, Added).
effect_part(add(N), As, As, Fs, Fs, Added0, Added) :-
    Added is Added0 + N.

%   Most patterns have a bit or two, and a wide integer for each would fill
%   the memory, so those stay as expressions.

unordered_bitset(Positions, Bits) :-
    (   Positions = [A]
    ->  Bits = 1 << A
    ;   Positions = [A, B]
    ->  Bits = 1 << A \/ 1 << B
    ;   sort(Positions, Sorted),
        positions_bitset(Sorted, Bits)
    ).

%   slices/3 cuts a lexeme's wide integers into a set of rules and a number
%   for each slot, and window/5 combines those of a token's neighbours.

assert_window(Module, Relations, Layout, Masks) :-
    length(Layout, Width),
    Arity is 2 * Width,
    functor(Slices, slices, Arity),
    foldl(slice(Wide-Added, Slices, Masks), Layout, true, Slicing),
    assert_compiled(Module, (slices(Wide, Added, Out) :- Slicing, Out = Slices)),
    maplist(neighbour(Relations, T, Places, Lexemes), Layout, Fetches, [Set|Sets], Numbers),
    foldl(operation(','), Fetches, true, Fetching),
    foldl(operation(/\), Sets, Set, Intersection),
    foldl(operation(+), Numbers, 0, Addition),
    assert_compiled(Module, (window(T, Places, Lexemes, Matched, Number) :-
                                 Fetching, Matched is Intersection, Number is Addition)).

operation(Operator, Right, Left, Term) :-
    Term =.. [Operator, Left, Right].

slice(Wide-Added, Slices, RuleMask-SumMask, _-lane(RuleShift, SumShift, Argument), Goals,
      (Goals, Set is Wide >> RuleShift /\ RuleMask, Number is Added >> SumShift /\ SumMask)) :-
    arg(Argument, Slices, Set),
    Next is Argument + 1,
    arg(Next, Slices, Number).

neighbour(Relations, T, Places, Lexemes, Slot-lane(_, _, Argument), Goal, Set, Number) :-
    Next is Argument + 1,
    Fetch = (arg(U, Places, Lexeme), arg(Lexeme, Lexemes, Slices), arg(Argument, Slices, Set)),
    (   integer(Slot)
    ->  Goal = (U is T + Slot, Fetch, arg(Next, Slices, Number))
    ;   Number = 0,
        Related =.. [Slot, T, U],
        None = (arg(1, Lexemes, Empty), arg(Argument, Empty, Default)),
        (   link(Slot, _)
        ->  Goal = (Relations:Related -> Fetch ; None, Set = Default)
        ;   copy_term(T-Places-Lexemes-U-Set-Fetch, T-Places-Lexemes-U-Each-FetchEach),
            Goal = ( None,
                     safety:helper_call(
                         Relations, Slot/2,
                         Relations:findall(Each, ( Related, integer(U), FetchEach ), All)),
                     matcher:union(All, Default, Set)
                   )
        )
    ).

:- public union/3.

union([], Set, Set).
union([Set|Sets], Union0, Union) :-
    Union1 is Union0 \/ Set,
    union(Sets, Union1, Union).

%!  text_windows(+Module, +Text, -Windows) is det.
%
%   Windows holds the work per lexeme that sentence_matches/4 needs. Text
%   must be the current text.

text_windows(Module, Text, windows(Module, Places, Slices, Outcomes)) :-
    Module:matcher(Start, Outcomes, Goals),
    with_goal_facts(Goals, Text, text(Facts, Numbers, Lexemes, Places)),
    Facts =.. [_|FactList],
    maplist(fact_patterns(Module), FactList, PatternLists),
    Patterns =.. [patterns|PatternLists],
    Numbers =.. [_|NumberLists],
    Lexemes =.. [_|LexemeList],
    lexemes_slices(NumberLists, LexemeList, Patterns, Start, Module, SliceList),
    Slices =.. [lexemes|SliceList].

fact_patterns(Module, Fact, Patterns) :-
    Fact =.. [Name, Value],
    findall(p(Rest, Allow, Forbid, Added),
            Module:pattern(Value, Name, Rest, Allow, Forbid, Added),
            Patterns).

lexemes_slices([], [], _, _, _, []).
lexemes_slices([Numbers|More], [Facts|Lexemes], Patterns, Start, Module, [Slices|Rest]) :-
    Start = lexeme(Free, OwnShift, OwnOutcomes),
    facts_effect(Numbers, Patterns, Facts, e(Free, 0, 0), e(Allow, Forbid, Sum)),
    evaluate(Allow /\ \Forbid, Wide),
    Own is Wide >> OwnShift,
    outcomes(Own, OwnOutcomes, Sum, Added, []),
    Module:slices(Wide, Added, Slices),
    lexemes_slices(More, Lexemes, Patterns, Start, Module, Rest).

%   An effect is gathered as expressions, which spares the stacks their steps.

evaluate(Expression, Value) :-
    Value is Expression.

facts_effect([], _, _, Effect, Effect).
facts_effect([Number|Numbers], Patterns, Facts, Effect0, Effect) :-
    arg(Number, Patterns, Filed),
    patterns_effect(Filed, Facts, Effect0, Effect1),
    facts_effect(Numbers, Patterns, Facts, Effect1, Effect).

patterns_effect([], _, Effect, Effect).
patterns_effect([p(Rest, Allow, Forbid, Added)|Patterns], Facts, Effect0, Effect) :-
    (   passes(Rest, Facts)
    ->  Effect0 = e(Allow0, Forbid0, Added0),
        (   Allow == 0 -> Allow1 = Allow0 ; Allow1 = Allow0 \/ Allow ),
        (   Forbid == 0 -> Forbid1 = Forbid0 ; Forbid1 = Forbid0 \/ Forbid ),
        (   Added == 0 -> Added1 = Added0 ; Added1 = Added0 + Added ),
        patterns_effect(Patterns, Facts, e(Allow1, Forbid1, Added1), Effect)
    ;   patterns_effect(Patterns, Facts, Effect0, Effect)
    ).

passes([], _).
passes([Test|Tests], Facts) :-
    (   Test = any(Name, Values)
    ->  functor(Fact, Name, 1),
        arg(1, Fact, Value),
        \+ \+ ( member(Fact, Facts), memberchk(Value, Values) )
    ;   memberchk(Test, Facts)
    ),
    passes(Tests, Facts).

%!  sentence_matches(+Windows, +First, +Last, -Matches:list(pair)) is det.
%
%   Matches has Sum-Others for each token from First to Last: the sum of
%   the integer outcomes of the entries that hold there, and the other
%   outcomes.

sentence_matches(Windows, T, Last, Matches) :-
    (   T > Last
    ->  Matches = []
    ;   Windows = windows(Module, Places, Slices, Outcomes),
        Module:window(T, Places, Slices, Matched, Sum0),
        outcomes(Matched, Outcomes, Sum0, Sum, Others),
        Matches = [Sum-Others|More],
        U is T + 1,
        sentence_matches(Windows, U, Last, More)
    ).

outcomes(Matched, Outcomes, Sum0, Sum, Others) :-
    Top is msb(Matched \/ 1),
    outcomes(0, Top, Matched, Outcomes, Sum0, Sum, Others).

%   Shifting leaves no copy of Matched on the stacks, as clearing its bits would.

outcomes(Done, Top, Matched, Outcomes, Sum0, Sum, Others) :-
    (   Done == Top
    ->  evaluate(Sum0, Sum),
        Others = []
    ;   Rule is lsb(Matched >> (Done + 1)) + Done + 1,
        arg(Rule, Outcomes, Outcome),
        (   integer(Outcome)
        ->  outcomes(Rule, Top, Matched, Outcomes, Sum0 + Outcome, Sum, Others)
        ;   Others = [Outcome|Others1],
            outcomes(Rule, Top, Matched, Outcomes, Sum0, Sum, Others1)
        )
    ).

:- multifile prolog:error_message//1.

prolog:error_message(too_many_conditions) -->
    [ 'the rules are too many and varied to match in 2 GB of memory' ].
