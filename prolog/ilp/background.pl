:- module(ilp_background,
          [ with_background/2,          % -Module, :Goal
            own_predicate/2,            % +Module, +Head
            add_clause/2,               % +Module, +Clause
            defined_here/2,             % +Module, ?Head
            goal_kind/3,                % +Module, +Goal, -Kind
            needed_predicates/3,        % +Module, +Goals, -Indicators
            note/3,                     % +Module, +Topic, +Message
            notes/2                     % +Module, -Messages
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(library(modules), [in_temporary_module/3]).

/** <module> A task's background knowledge

The background lives in a temporary module that does not inherit from
`user`, so tasks cannot see each other. Its predicates are dynamic. The
module also keeps notes: problems met on the way, one for each topic.
*/

:- meta_predicate with_background(-, 0).

%!  with_background(-Module, :Goal) is semidet.
%
%   Run Goal once with a fresh Module. What the background prints goes to
%   standard error, because standard output is for results.

with_background(Module, Goal) :-
    current_output(Output),
    setup_call_cleanup(set_output(user_error),
                       in_temporary_module(Module, ilp_background:prepare(Module),
                                           ilp_background:once(Goal)),
                       set_output(Output)).

prepare(Module) :-
    set_module(Module:base(system)),
    dynamic([Module:'$note'/2, Module:'$runaway'/2, Module:'$adopted'/1,
             Module:'$hypothesis'/3, Module:'$target'/1]).

%!  own_predicate(+Module, +Head) is det.
%
%   Make Head a dynamic predicate of Module, even if Prolog has one of the
%   same name. Tasks often define their own succ/2, sort/2 or member/2.

own_predicate(Module, Head) :-
    functor(Head, Name, Arity),
    functor(General, Name, Arity),
    (   defined_here(Module, General)
    ->  true
    ;   current_predicate(Name, Module:General)
    ->  redefine_system_predicate(Module:General)
    ;   current_predicate(Name, system:General)
    ->  redefine_system_predicate(Module:General)
    ;   true
    ),
    dynamic(Module:Name/Arity).

%!  add_clause(+Module, +Clause) is det.

add_clause(Module, Clause) :-
    catch(assertz(Module:Clause),
          error(permission_error(_, _, _), _),
          redefine(Module, Clause)).

redefine(Module, Clause) :-
    (   Clause = (Head :- _)
    ->  true
    ;   Head = Clause
    ),
    own_predicate(Module, Head),
    assertz(Module:Clause).

%!  defined_here(+Module, ?Head) is nondet.
%
%   The task itself defines Head.

defined_here(Module, Head) :-
    current_predicate(_, Module:Head),
    predicate_property(Module:Head, dynamic),
    predicate_property(Module:Head, implementation_module(Module)).

%!  goal_kind(+Module, +Goal, -Kind) is det.
%
%   Kind says how much care a call of Goal needs:
%
%     - `facts`: it has only facts.
%     - `pure`: it ends, cannot raise an error, and binding an argument
%       only selects among its answers.
%     - `finite`: it ends.
%     - `open`: nothing is known.

goal_kind(Module, Goal, Kind) :-
    (   defined_here(Module, Goal),
        predicate_property(Module:Goal, number_of_rules(0))
    ->  Kind = facts
    ;   trie_new(Seen),
        risk(Module, Seen, Goal, 1, Risk),
        arg(Risk, kinds(pure, finite, open), Kind)
    ).

%   A predicate is marked open while its bodies are read, so a cycle is open.

risk(Module, Seen, Goal, Risk0, Risk) :-
    (   \+ callable(Goal)
    ->  Risk = 3
    ;   control(Goal, Parts, Least)
    ->  Risk1 is max(Risk0, Least),
        foldl(risk(Module, Seen), Parts, Risk1, Risk)
    ;   Goal \= _:_,
        defined_here(Module, Goal)
    ->  functor(Goal, Name, Arity),
        (   trie_lookup(Seen, Name/Arity, Own)
        ->  true
        ;   trie_insert(Seen, Name/Arity, 3),
            rule_bodies(Module, Name/Arity, Bodies),
            foldl(risk(Module, Seen), Bodies, 1, Own),
            trie_update(Seen, Name/Arity, Own)
        ),
        Risk is max(Risk0, Own)
    ;   functor(Goal, Name, Arity),
        finite_builtin(Name, Arity)
    ->  Risk is max(Risk0, 2)
    ;   Risk = 3
    ).

control(true, [], 1).
control(_ = _, [], 1).
control((A, B), [A, B], 1).
control((A ; B), [A, B], 1).
control((A -> B), [A, B], 2).
control(\+ A, [A], 2).
control(not(A), [A], 2).
control(once(A), [A], 2).

finite_builtin(Name, 0) :- memberchk(Name, [!, fail, false]).
finite_builtin(Name, 1) :-
    memberchk(Name, [var, nonvar, atom, atomic, number, integer, float, compound, ground]).
finite_builtin(Name, 2) :-
    memberchk(Name, [<, >, =<, >=, =:=, =\=, is, ==, \==, \=, @<, @>, @=<, @>=, succ]).

rule_bodies(Module, Name/Arity, Bodies) :-
    functor(Head, Name, Arity),
    (   predicate_property(Module:Head, number_of_rules(0))
    ->  Bodies = []
    ;   findall(Body, ( clause(Module:Head, Body), Body \== true ), Bodies)
    ).

%!  needed_predicates(+Module, +Goals:list, -Indicators:list) is det.
%
%   Indicators are the task's predicates that Goals may reach. Within a
%   rule any name counts, since it may be called as a closure.

needed_predicates(Module, Goals, Indicators) :-
    findall(Indicator, ( member(Goal, Goals), called(Module, Goal, Indicator) ), Called),
    sort(Called, Distinct),
    foldl(visit(Module), Distinct, [], Reversed),
    reverse(Reversed, Indicators).

called(Module, Goal, Indicator) :-
    (   control(Goal, Parts, _)
    ->  member(Part, Parts),
        called(Module, Part, Indicator)
    ;   defined_here(Module, Goal)
    ->  functor(Goal, Name, Arity),
        Indicator = Name/Arity
    ;   mentioned(Module, Goal, Indicator)
    ).

visit(Module, Indicator, Seen0, Seen) :-
    (   memberchk(Indicator, Seen0)
    ->  Seen = Seen0
    ;   rule_bodies(Module, Indicator, Bodies),
        findall(Next, ( member(Body, Bodies), mentioned(Module, Body, Next) ), Mentioned),
        sort(Mentioned, Distinct),
        foldl(visit(Module), Distinct, [Indicator|Seen0], Seen)
    ).

mentioned(Module, Term, Indicator) :-
    callable(Term),
    (   functor(Term, Name, Given, _),
        current_predicate(Name, Module:Head),
        functor(Head, Name, Arity),
        Arity >= Given,
        defined_here(Module, Head),
        Indicator = Name/Arity
    ;   compound(Term),
        arg(_, Term, Argument),
        mentioned(Module, Argument, Indicator)
    ).

%!  note(+Module, +Topic, +Message) is det.
%
%   Keep Message for the user, unless Topic already has one.

note(Module, Topic, Message) :-
    (   Module:'$note'(Topic, _)
    ->  true
    ;   assertz(Module:'$note'(Topic, Message))
    ).

%!  notes(+Module, -Messages:list) is det.

notes(Module, Messages) :-
    findall(Message, Module:'$note'(_, Message), Messages).
