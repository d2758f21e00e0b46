:- module(safety,
          [ rule_module/1,              % -Module
            release_module/1,           % +Module
            add_helpers/3,              % +Module, +File, +Clauses
            check_body/2,               % +Module, +Body
            control/2,                  % +Goal, -Parts
            reached_goals/3,            % +Module, +Bodies, -Goals
            is_constrained/1,           % +Module
            reserved/1,                 % ?Name
            at_helper/3,                % +Module, +Indicator, :Goal
            helper_call/3               % +Module, +Indicator, :Goal
          ]).
:- autoload(library(lists), [append/3, member/2]).
:- autoload(guards, [guard/2]).
:- use_module(background, []).
:- reexport(bounds, [bounded/2]).
:- use_module(source, [at_line/3, nearest_name/3]).

/** <module> What a rule may call

A model is data, whoever wrote it. Its rules, and the helper predicates
that it carries, can call the background predicates, one another, and the
built-ins listed here. None of those touches a file, the database or the
process, calls a goal that is not in plain sight, or catches an exception.
guards.pl limits what one step can do, and bounds.pl the whole.
*/

:- meta_predicate at_helper(+, +, 0), helper_call(+, +, 0).

:- dynamic
    helper_place/4,                     % Module, Indicator, File, Line
    has_guard/2.                        % Module, Indicator

%!  rule_module(-Module) is det.
%!  release_module(+Module) is det.
%
%   Module is new, and sees the background predicates but not `user`.

rule_module(Module) :-
    flag(rule_module, Number, Number + 1),
    atom_concat(rules_, Number, Module),
    set_module(Module:base(system)),
    module_property(background, exports(Exports)),
    forall(member(Export, Exports), Module:import(background:Export)).

release_module(Module) :-
    retractall(helper_place(Module, _, _, _)),
    retractall(has_guard(Module, _)),
    forall(own_predicate(Module, Head, _), retractall(Module:Head)).

own_predicate(Module, Head, Name/Arity) :-
    current_predicate(Module:Name/Arity),
    functor(Head, Name, Arity),
    \+ predicate_property(Module:Head, imported_from(_)),
    predicate_property(Module:Head, dynamic).

%!  add_helpers(+Module, +File, +Clauses:list) is det.
%
%   Check Clauses, as source_clauses/3 gives them, and add them to Module.

add_helpers(Module, File, Clauses) :-
    forall(member(clause(Line, Clause, _), Clauses),
           at_line(File, Line, declare(Module, File, Line, Clause))),
    forall(member(clause(Line, Clause, _), Clauses),
           at_line(File, Line,
                   ( clause_parts(Clause, Head, Body),
                     check_body(Module, Body),
                     check_untagged(Head, Body),
                     assertz(Module:Clause)
                   ))).

%   constraints.pl has its own words for a constraint that asks about tags.

check_untagged(Head, Body) :-
    (   Head \= forbidden(_, _),
        asks_for_tag(Body)
    ->  throw(error(helper_on_tags, _))
    ;   true
    ).

asks_for_tag(Goal) :-
    (   control(Goal, Parts)
    ->  member(Part, Parts),
        asks_for_tag(Part)
    ;   Goal = tag(_, _)
    ).

clause_parts(Clause, Head, Body) :-
    (   nonvar(Clause),
        Clause = (Head :- Body)
    ->  true
    ;   Head = Clause,
        Body = true
    ).

%   A name of symbols, such as `:`, `|` or `=>`, may mean something to the compiler.

declare(Module, File, Line, Clause) :-
    clause_parts(Clause, Head, _),
    (   callable(Head),
        \+ is_dict(Head),
        functor(Head, Name, Arity),
        sub_atom(Name, 0, 1, _, Initial),
        char_type(Initial, csym)
    ->  true
    ;   throw(error(not_a_clause(Clause), _))
    ),
    (   (   background_predicate(Name/Arity)
        ;   current_predicate(system:Name/Arity),
            (   predicate_property(system:Head, iso)
            ;   predicate_property(system:Head, transparent)
            )
        ;   memberchk(Name, [call, goal_expansion, term_expansion])
        ;   has_guard(Module, Name/Arity)
        ;   reserved(Name)
        )
    ->  throw(error(built_in(Name/Arity), _))
    ;   \+ current_predicate(Module:Name/Arity),
        misspelt_constraint(Name/Arity)
    ->  throw(error(misspelt_constraint(Name/Arity), _))
    ;   helper_place(Module, Name/Arity, _, _)
    ->  true
    ;   dynamic(Module:Name/Arity),
        assertz(helper_place(Module, Name/Arity, File, Line))
    ).

%!  reserved(?Name) is nondet.
%
%   Clauses of this name are a rule file's own, so no helper may have it.

reserved(rulechunk_format).
reserved(model_setting).
reserved(word_class).
reserved(tags).
reserved(tag_group).
reserved(transition).
reserved(learned).
reserved(layer).
reserved(end_of_model).

%   Nothing would call it, so the constraint would be ignored in silence.

misspelt_constraint(Name/Arity) :-
    Name/Arity \== forbidden/2,
    \+ sub_atom(Name, 0, _, _, forbidden_),
    nearest_name(Name, [forbidden], _).

%!  is_constrained(+Module) is semidet.
%
%   Module's helpers include constraints on chunks: see constraints.pl.

is_constrained(Module) :-
    current_predicate(Module:forbidden/2).

background_predicate(Indicator) :-
    module_property(background, exports(Exports)),
    member(Indicator, Exports).

%!  check_body(+Module, +Body) is det.
%
%   Module gets the guarded version of each built-in that Body needs one of.
%
%   @error unknown_goal(Indicator, Nearest) unless Body is safe in Module.

check_body(Module, Goal) :-
    (   \+ callable(Goal)
    ->  throw(error(not_a_goal(Goal), _))
    ;   control(Goal, Goals)
    ->  (   Goal = aggregate_all(_, _, _)
        ->  ensure_guard(Module, aggregate_all, 3)
        ;   true
        ),
        check_all(Goals, Module)
    ;   functor(Goal, Name, Arity),
        allowed(Module, Name, Arity)
    ->  ensure_guard(Module, Name, Arity)
    ;   functor(Goal, Name, Arity),
        findall(Known/Count, allowed(Module, Known, Count), Indicators),
        ignore(nearest_name(Name/Arity, Indicators, Nearest)),
        throw(error(unknown_goal(Name/Arity, Nearest), _))
    ).

%   Learned rules need no guard, so most runs never load them.

ensure_guard(Module, Name, Arity) :-
    (   (   built_in(Name, Arity)
        ;   Name == aggregate_all
        ),
        Name \== memberchk,
        Name \== true,
        \+ helper_place(Module, Name/Arity, _, _),
        \+ has_guard(Module, Name/Arity),
        guard(Module, Name/Arity)
    ->  assertz(has_guard(Module, Name/Arity))
    ;   true
    ).

check_all([], _).
check_all([Goal|Goals], Module) :-
    check_body(Module, Goal),
    check_all(Goals, Module).

%!  control(+Goal, -Parts:list) is semidet.
%
%   Goal is a control construct that a rule may use, and it calls Parts.

control((A, B), [A, B]).
control((A ; B), [A, B]).
control((A -> B), [A, B]).
control((A *-> B), [A, B]).
control(\+ A, [A]).
control(not(A), [A]).
control(once(A), [A]).
control(ignore(A), [A]).
control(forall(A, B), [A, B]).
control(findall(_, A, _), [A]).
control(aggregate_all(_, A, _), [A]).

%!  reached_goals(+Module, +Bodies:list, -Goals:list) is det.
%
%   Goals are the simple goals in Bodies, and in the clauses of every helper
%   that they can lead to.

reached_goals(Module, Bodies, Goals) :-
    reach(Bodies, Module, [], Goals).

reach([], _, _, []).
reach([Goal|Agenda0], Module, Seen, Goals) :-
    (   control(Goal, Parts)
    ->  append(Parts, Agenda0, Agenda),
        reach(Agenda, Module, Seen, Goals)
    ;   Goals = [Goal|More],
        functor(Goal, Name, Arity),
        functor(Head, Name, Arity),
        (   \+ memberchk(Name/Arity, Seen),
            own_predicate(Module, Head, Name/Arity)
        ->  findall(Body, clause(Module:Head, Body), Agenda, Agenda0),
            reach(Agenda, Module, [Name/Arity|Seen], More)
        ;   reach(Agenda0, Module, Seen, More)
        )
    ).

allowed(Module, Name, Arity) :-
    (   built_in(Name, Arity)
    ;   current_predicate(Module:Name/Arity),
        functor(Head, Name, Arity),
        (   predicate_property(Module:Head, imported_from(From))
        ->  From == background
        ;   predicate_property(Module:Head, dynamic)
        )
    ).

term_expansion(built_ins(Indicators), Clauses) :-
    findall(built_in(Name, Arity), lists:member(Name/Arity, Indicators), Clauses).

built_ins([ true/0, fail/0, false/0, !/0, (=)/2, (\=)/2, (==)/2, (\==)/2,
            (@<)/2, (@>)/2, (@=<)/2, (@>=)/2, compare/3,
            (is)/2, (<)/2, (>)/2, (=<)/2, (>=)/2, (=:=)/2, (=\=)/2, succ/2, plus/3, between/3,
            var/1, nonvar/1, atom/1, number/1, integer/1, float/1, atomic/1, compound/1,
            is_list/1, ground/1, string/1, functor/3, arg/3, (=..)/2,
            atom_length/2, atom_chars/2, atom_codes/2, atom_number/2, atom_string/2, char_code/2,
            atom_concat/3, sub_atom/5, atomic_list_concat/2, atomic_list_concat/3,
            upcase_atom/2, downcase_atom/2, char_type/2, code_type/2,
            number_codes/2, number_chars/2, string_concat/3, string_length/2, string_chars/2,
            string_codes/2, string_lower/2, string_upper/2, sub_string/5, split_string/4,
            length/2, member/2, memberchk/2, append/3, last/2, nth0/3, nth1/3, reverse/2,
            select/3, sort/2, msort/2, sum_list/2, max_list/2, min_list/2
          ]).

%!  helper_call(+Module, +Indicator, :Goal) is semidet.
%
%   Run Goal, which calls this helper for one token, within bounded/2. An
%   error points to the helper's first line.

helper_call(Module, Indicator, Goal) :-
    at_helper(Module, Indicator, bounded(0, Goal)).

%!  at_helper(+Module, +Indicator, :Goal) is semidet.
%
%   As at_line/3, for the first line of this helper.

at_helper(Module, Indicator, Goal) :-
    (   helper_place(Module, Indicator, File, Line)
    ->  at_line(File, Line, Goal)
    ;   once(Goal)
    ).

:- multifile prolog:error_message//1.

prolog:error_message(not_a_clause(Term)) -->
    [ 'only facts and rules are allowed here, not ~W'-[Term, [quoted(true), max_depth(6)]] ].
prolog:error_message(not_a_goal(Term)) -->
    (   { var(Term) }
    ->  [ 'a variable cannot be a goal in a rule' ]
    ;   [ '~q is not a goal'-[Term] ]
    ).
prolog:error_message(built_in(Indicator)) -->
    [ '~q is built in; choose another name'-[Indicator] ].
prolog:error_message(misspelt_constraint(Indicator)) -->
    [ 'a constraint starts forbidden(Chunk, Label); if ~q is not one, rename it'-[Indicator] ].
prolog:error_message(unknown_goal(Indicator, Nearest)) -->
    [ '~q is not a predicate that rules can use'-[Indicator] ],
    (   { var(Nearest) }
    ->  []
    ;   [ '; did you mean ~q?'-[Nearest] ]
    ).
prolog:error_message(helper_on_tags) -->
    [ 'a helper is called before any token is tagged, so it cannot use tag/2; ',
      'ask about tags in the rule itself' ].
