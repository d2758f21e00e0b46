:- module(ilp_candidates,
          [ scope_candidates/6,         % +Task, +Recursion, +Clause, +Tabled, +Bindings, -Candidates
            room_for/3,                 % +Task, +Scope, +New
            has_candidates/3            % +Task, +Measures, +Scope
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [member/2, nth0/3]).
:- autoload(library(solution_sequences), [call_nth/2]).
:- use_module(background, [note/3]).
:- use_module(language, [language_part/3, tabled_mode/1, task_guard/2]).
:- use_module(modes, [mode_finder/3, mode_indicator/2, mode_literal/3, places_of/3]).
:- use_module(task, [task_setting/3]).
:- autoload(termination, [call_signature/6, can_descend/4, well_ordered/1]).
:- set_prolog_flag(optimise, true).

/** <module> The literals that FOIL may add to a clause

A candidate is candidate(Literal, Mentioned-New, Form). Mentioned are the
old variables that it binds and New the scope entries of its new ones.
Form is `plain`, recursive(Signature), or threshold(Order, Variable,
Constant) for a comparison whose constant is still to be chosen.
*/

max_patterns(20000).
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
    \+ \+ pattern(Task, Scope, Mode, _, _),
    !.

%!  scope_candidates(+Task, +Recursion, +Clause, +Tabled, +Bindings, -Candidates) is det.
%
%   Candidates may follow Clause. Recursion is Measures-Signatures, with
%   the recursive calls made so far. If Tabled is true, literals that the
%   table knows are left out.

scope_candidates(Task, Recursion, Clause, Tabled, Bindings, Candidates) :-
    Bindings = bindings(Template, _, Pos, Neg),
    trie_new(Seen),
    Order = bindings(Seen, Template, lists:( member(Template, Pos) ; member(Template, Neg) )),
    findall(Template-Candidate,
            candidate(Task, Recursion, Order, Clause, Tabled, Bindings, Candidate),
            Pairs),
    trie_destroy(Seen),
    maplist(share_variables(Template), Pairs, Candidates).

share_variables(Template, Template-Candidate, Candidate).

candidate(Task, Measures-Signatures, Order, clause(Head, Body), Tabled, Bindings, Candidate) :-
    Bindings = bindings(Template, Scope, _, _),
    language_part(Task, modes, Modes),
    arg(_, Modes, Mode0),
    (   arg(4, Mode0, recursive)
    ->  maplist(arg(1), Scope, Variables),
        can_descend(Measures, Head, Variables, Order)
    ;   true
    ),
    copy_term(Mode0, Mode),
    limited_pattern(Task, Scope, Mode, Old, New),
    \+ ( Tabled == true, tabled_mode(Mode), maplist(head_input(Task, Head), Old) ),
    Mode = mode(_, Goal, Places, Kind),
    arg(1, Order, Seen),
    trie_insert(Seen, literal(Template, Goal), seen),
    (   Kind == recursive
    ->  call_signature(Task, Measures, Head, Goal, Order, Signature),
        well_ordered([Signature|Signatures]),
        Form = recursive(Signature)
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
    places_of(in, Places, Inputs),
    mode_literal(Mode, Inputs, Literal),
    maplist(arg(1), Old, Mentioned),
    (   Candidate = candidate(Literal, Mentioned-New, Form)
    ;   Form == plain,
        task_setting(Task, negation, true),
        \+ memberchk(variable(_, _, _, awaited), Old),
        negation(Kind, Goal, Mentioned, Negation),
        Candidate = candidate(Negation, []-[], plain)
    ).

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

limited_pattern(Task, Scope, Mode, Old, New) :-
    max_patterns(Most),
    call_nth(pattern(Task, Scope, Mode, Old, New), Count),
    (   Count < Most
    ->  true
    ;   !,
        language_part(Task, module, Module),
        mode_indicator(Mode, Indicator),
        note(Module, patterns(Indicator), many_patterns(Indicator, Most))
    ).

%   Fill the variable places of a mode. Old and New are scope entries.

pattern(Task, Scope, mode(_, _, Places, Kind), Old, New) :-
    fill(Places, Scope, Depth, Old, New),
    Old \== [],
    (   Kind = test(_, _),
        Old = [variable(First, _, _, _), variable(Second, _, _, _)]
    ->  First \== Second
    ;   true
    ),
    (   New == []
    ->  true
    ;   memberchk(variable(_, _, _, bound), Old),
        foldl(deeper, Old, 1, Depth),
        task_setting(Task, i, MaxDepth),
        Depth =< MaxDepth,
        room_for(Task, Scope, New)
    ).

fill([], _, _, [], []).
fill([place(Role, Variable, Type)|Places], Scope, Depth, Old, New) :-
    (   Role == constant
    ->  Old = Old1,
        New = New1
    ;   ( Role == in -> State = bound ; true ),
        Entry = variable(Variable, Type, _, State),
        member(Entry, Scope),
        Old = [Entry|Old1],
        New = New1
    ;   Role == out,
        Old = Old1,
        New = [variable(Variable, Type, Depth, bound)|New1]
    ),
    fill(Places, Scope, Depth, Old1, New1).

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
