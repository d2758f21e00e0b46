:- module(ilp_candidates,
          [ scope_candidates/6,         % +Task, +Recursion, +Clause, +Wanted, +Bindings, -List
            count_choices/3,            % +Task, +Bindings, -Count
            room_for/3,                 % +Task, +Scope, +New
            has_candidates/3            % +Task, +Measures, +Scope
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, nth0/3, sum_list/2]).
:- autoload(library(solution_sequences), [call_nth/2]).
:- use_module('../background', [note/3]).
:- use_module('../language', [language_part/3, tabled_mode/1, task_guard/2]).
:- use_module('../modes', [mode_finder/3, mode_indicator/2, mode_literal/3, places_of/3]).
:- use_module('../proof', [safe_call/4]).
:- use_module('../task', [task_setting/3]).
:- autoload(termination, [call_signature/6, can_descend/4, well_ordered/1]).
:- set_prolog_flag(optimise, true).

/** <module> The literals that FOIL may add to a clause

A candidate is candidate(Literal, Mentioned-New, Form). Mentioned are the
old variables that it binds and New the scope entries of its new ones.
Form is `plain`, recursive(Signature), or threshold(Order, Variable,
Constant) for a comparison whose constant is still to be chosen.
*/

max_patterns(5000).
max_constants(200).

%!  has_candidates(+Task, +Measures, +Scope) is semidet.
%
%   Some literal that the table lacks may follow a head with Scope.

has_candidates(Task, Measures, Scope) :-
    language_part(Task, modes, Modes),
    arg(_, Modes, Mode),
    \+ tabled_mode(Mode),
    (   arg(4, Mode, recursive)
    ->  Measures \== []
    ;   true
    ),
    \+ \+ pattern(Task, Scope, any-true, Mode, _, _, _),
    !.

%!  count_choices(+Task, +Bindings, -Count) is det.
%
%   Count estimates how many literals outside the table could come next.
%   A threshold may be any binding's value, and other constants count as ten.

count_choices(Task, bindings(_, Scope, Pos, Neg), Count) :-
    language_part(Task, modes, Modes),
    length(Pos, P),
    length(Neg, N),
    findall(Choices,
            ( arg(_, Modes, Mode),
              \+ tabled_mode(Mode),
              Mode = mode(_, _, Places, Kind),
              Kind \== recursive,
              ( Kind = test(_, threshold(_)) -> Constants is P + N ; Constants = 10 ),
              foldl(place_choices(Scope, Constants), Places, 1, Choices)
            ),
            Counts),
    sum_list(Counts, Count).

place_choices(Scope, Constants, place(Role, _, Type), Count0, Count) :-
    (   Role == constant
    ->  Count is Count0 * Constants
    ;   findall(Type, member(variable(_, Type, _, _), Scope), Typed),
        length(Typed, Old),
        ( Role == out -> Count is Count0 * (Old + 1) ; Count is Count0 * Old )
    ).

%!  scope_candidates(+Task, +Recursion, +Clause, +Wanted, +Bindings, -Candidates) is det.
%
%   Candidates may follow Clause; negated ones come last. Recursion is
%   Measures-Signatures, with the recursive calls made so far. Wanted is
%   wanted(Tabled, Share). If Tabled is true, the table's literals are left
%   out, and so may be any with less than Share of the greatest possible gain.

scope_candidates(Task, Recursion, Clause, wanted(Tabled, Share), Bindings, Candidates) :-
    Bindings = bindings(Template, _, Pos, Neg),
    trie_new(Seen),
    Order = bindings(Seen, Template, lists:( member(Template, Pos) ; member(Template, Neg) )),
    (   Share =:= 0
    ->  Support = any
    ;   task_guard(Task, Guard),
        witnesses(Pos, Share, PosSide),
        witnesses(Neg, Share, NegSide),
        Support = support(Guard, Template, [plain-PosSide, negated-NegSide])
    ),
    findall(Template-Candidate,
            candidate(Task, Recursion, Order, Clause, Tabled-Support, Bindings, Candidate),
            Pairs),
    trie_destroy(Seen),
    maplist(share_variables(Template), Pairs, Mixed),
    partition(negated, Mixed, Negated, Plain),
    append(Plain, Negated, Candidates).

negated(candidate(_, []-_, _)).

%   To reach Share of the greatest gain, a goal must hold of that share of the
%   positive bindings, or, if it is negated, of the negative ones. So must
%   the goal with only its first places filled, which prunes the patterns.
%   Many bindings are stood for by an even sample, with half the share.

witnesses(Tuples, Share, side(Sample, Misses)) :-
    length(Tuples, Count),
    (   Count =< 64
    ->  Sample = Tuples,
        Misses is floor(Count * (1 - Share) + 1.0e-9)
    ;   findall(Tuple, ( nth0(Index, Tuples, Tuple), Index * 48 mod Count < 48 ), Sample),
        Misses is floor(48 * (1 - Share / 2))
    ).

share_variables(Template, Template-Candidate, Candidate).

candidate(Task, Measures-Signatures, Order, clause(Head, Body), Tabled-Support, Bindings,
          Candidate) :-
    Bindings = bindings(Template, Scope, _, _),
    language_part(Task, modes, Modes),
    arg(_, Modes, Mode0),
    copy_term(Mode0, Mode),
    Mode = mode(_, Goal, Places, Kind),
    (   Kind == recursive
    ->  maplist(arg(1), Scope, Variables),
        can_descend(Measures, Head, Variables, Order),
        Admit = ( call_signature(Task, Measures, Head, Goal, Order, Signature),
                  well_ordered([Signature|Signatures]) )
    ;   Admit = true
    ),
    limited_pattern(Task, Scope, Support-Admit, Mode, Old, New, Signs),
    \+ ( Tabled == true, tabled_mode(Mode), maplist(head_input(Task, Head), Old) ),
    arg(1, Order, Seen),
    trie_insert(Seen, literal(Template, Goal), seen),
    (   Kind == recursive
    ->  Form = recursive(Signature)
    ;   Kind = test(_, threshold(Direction))
    ->  Places = [place(in, Variable, _), place(constant, Constant, _)],
        Form = threshold(Direction, Variable, Constant)
    ;   Form = plain
    ),
    (   Form = threshold(_, _, _)
    ->  true
    ;   choose_constants(Task, Mode, Bindings),
        \+ ( member(lit(Earlier, _, _), Body), subsumes_term(Template-Goal, Template-Earlier) )
    ),
    places_of(in, Places, Keyed),
    exclude(offered(Scope), Keyed, Inputs),
    mode_literal(Mode, Inputs, Literal),
    maplist(arg(1), Old, Mentioned),
    (   memberchk(plain-_, Signs),
        Candidate = candidate(Literal, Mentioned-New, Form)
    ;   memberchk(negated-_, Signs),
        Form == plain,
        task_setting(Task, negation, true),
        forall(member(variable(_, _, _, State), Old), State == bound),
        negation(Kind, Goal, Mentioned, Negation),
        Candidate = candidate(Negation, []-[], plain)
    ).

offered(Scope, Variable) :-
    member(variable(Own, _, _, offered), Scope),
    Own == Variable,
    !.

head_input(Task, Head, variable(Variable, _, _, _)) :-
    language_part(Task, head, mode(_, _, Places, _)),
    arg(Number, Head, Own),
    Own == Variable,
    !,
    Index is Number - 1,
    nth0(Index, Places, place(in, _, _)).

negation(Kind, Goal, Inputs, Literal) :-
    (   Kind = test(_, Opposite)
    ->  Opposite \== none,
        Literal = lit(Opposite, builtin, Inputs)
    ;   Goal \= (\+ _),
        Goal \= not(_),
        Literal = lit(\+ Goal, not(Kind), Inputs)
    ).

limited_pattern(Task, Scope, Support, Mode, Old, New, Signs) :-
    max_patterns(Most),
    call_nth(pattern(Task, Scope, Support, Mode, Old, New, Signs), Count),
    (   Count < Most
    ->  true
    ;   !,
        language_part(Task, module, Module),
        mode_indicator(Mode, Indicator),
        note(Module, patterns(Indicator), many_patterns(Indicator, Most))
    ).

%   Fill the variable places of a mode. Old and New are scope entries, and
%   Signs has a pair for `plain` and for `negated` if that form has support.
%   Admit must hold once the inputs are filled.

pattern(Task, Scope, Support-Admit, mode(_, Goal, Places, Kind), Old, New, Signs) :-
    (   Support = support(Guard, Template, Signs0),
        memberchk(Kind, [facts, pure, recursive])
    ->  safe_call(Guard, Kind, Goal, Call),
        Check = Template-Call
    ;   Signs0 = [plain-any, negated-any],
        Check = none
    ),
    ( Kind == facts -> Inputs = [bound, offered] ; Inputs = [bound] ),
    fill(Places, Scope, tests(Inputs, Admit, Check), Depth, Old, New, Signs0, Signs),
    Old \== [],
    (   Kind = test(_, _),
        Old = [variable(First, _, FirstDepth, _), variable(Second, _, SecondDepth, _)]
    ->  First \== Second,
        \+ ( max(FirstDepth, SecondDepth) > 1, compares_ranks(Task, Places) )
    ;   true
    ),
    (   New == []
    ->  true
    ;   once(( member(variable(_, _, _, State), Old), memberchk(State, Inputs) )),
        foldl(deeper, Old, 1, Depth),
        task_setting(Task, i, MaxDepth),
        Depth =< MaxDepth,
        room_for(Task, Scope, New)
    ).

%   Among the many values derived from an ordered type, some pair is nearly
%   always in order by chance, so only those near the head are compared.

compares_ranks(Task, [_, place(in, _, Type)]) :-
    language_part(Task, orders, Orders),
    memberchk(Type-listed(_), Orders).

fill([], _, _, _, [], [], Signs, Signs).
fill([place(Role, Variable, Type)|Places], Scope, Tests, Depth, Old, New, Signs0, Signs) :-
    Tests = tests(Inputs, Admit, Check),
    (   Role == constant
    ->  Old = Old1,
        New = New1,
        Signs1 = Signs0
    ;   Entry = variable(Variable, Type, _, State),
        member(Entry, Scope),
        (   Role == in
        ->  memberchk(State, Inputs),
            ( memberchk(place(in, _, _), Places) -> true ; call(Admit) )
        ;   true
        ),
        include(supported(Check), Signs0, Signs1),
        Signs1 \== [],
        Old = [Entry|Old1],
        New = New1
    ;   Role == out,
        Old = Old1,
        New = [variable(Variable, Type, Depth, bound)|New1],
        Signs1 = Signs0
    ),
    fill(Places, Scope, Tests, Depth, Old1, New1, Signs1, Signs).

supported(none, _).
supported(Template-Call, _-side(Sample, Misses)) :-
    misses_at_most(Sample, Template, Call, Misses).

misses_at_most([], _, _, _).
misses_at_most([Tuple|Tuples], Template, Call, Misses) :-
    (   \+ ( Template = Tuple, call(Call) )
    ->  Misses > 0,
        Left is Misses - 1
    ;   Left = Misses
    ),
    misses_at_most(Tuples, Template, Call, Left).

deeper(variable(_, _, Own, _), Depth0, Depth) :-
    Depth is max(Depth0, Own + 1).

%!  room_for(+Task, +Scope, +New) is semidet.
%
%   The `newvars` setting lets the variables New join Scope.

room_for(Task, Scope, New) :-
    task_setting(Task, newvars, Most),
    foldl(count_new, Scope, 0, Used),
    length(New, Count),
    Used + Count =< Most.

count_new(variable(_, _, Depth, _), Count0, Count) :-
    Count is Count0 + sign(Depth).

%   Constants come from the positive bindings. Where there are very many,
%   as for a numeric comparison, an even spread of them stands for all.

choose_constants(Task, Mode, bindings(Template, _, Pos, Neg)) :-
    arg(3, Mode, Places),
    places_of(constant, Places, Constants),
    (   Constants == []
    ->  true
    ;   task_guard(Task, Guard),
        mode_finder(Guard, Mode, Finder),
        findall(Constants,
                ( ( member(Template, Pos) ; few(Neg, Template) ), Finder, ground(Constants) ),
                Found),
        sort(Found, Distinct),
        length(Distinct, Count),
        max_constants(Most),
        (   ( Count =< Most ; tabled_mode(Mode) )
        ->  member(Constants, Distinct)
        ;   nth0(Index, Distinct, Constants),
            Index * Most mod Count < Most
        )
    ).

%   A constant that no positive has can still serve in a negation.

few(Tuples, Tuple) :-
    call_nth(member(Tuple, Tuples), Count),
    (   Count < 50
    ->  true
    ;   !
    ).
