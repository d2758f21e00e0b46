:- module(matched,
          [ matched_facts/5,            % +Module, +Spellings, +Rule, +Token, -Text
            rule_attempt/4,             % +Module, +Rule, +Token, -Attempt
            attempt_texts/5,            % +Attempt, +Spellings, -Held, -Failed, -Instead
            spelling/3                  % +Spellings, +Token, -Text
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(prolog_code), [comma_list/2]).
:- use_module('../background', []).
:- use_module('../conditions', [lexeme_predicate/1]).
:- use_module('../text', [token_fact/2]).
:- use_module(rule_parts, [body_steps/2, term_text/2, token_link/3]).

/** <module> What a rule found at a token, and what it did not

Bodies are run by plain resolution, and shown with each token's spelling
in double quotes in place of its number:

    word("last", last), next("last", "week"), class("week", time_unit)

Spellings is `First-Array`, for the tokens of one sentence.
*/

%!  spelling(+Spellings, +Token, -Text:string) is semidet.

spelling(First-Array, T, Text) :-
    integer(T),
    T >= First,
    Place is T - First + 1,
    arg(Place, Array, Atom),
    atom_string(Atom, Text).

%!  matched_facts(+Module, +Spellings, +Rule, +Token, -Text:string) is semidet.
%
%   Text is the first proof of Rule's body at Token.

matched_facts(Module, Spellings, rule(_, _, _, _, Lambda, _), T, Text) :-
    copy_term(Lambda, T^Body),
    body_steps(Body, Steps),
    once(Module:Body),
    maplist(arg(1), Steps, Goals),
    goals_text(Spellings, Goals, Text).

%!  rule_attempt(+Module, +Rule, +Token, -Attempt) is det.
%
%   Attempt is `attempt(Held, Failed)`, two lists of body_steps/2. A step
%   fails if it has no proof together with those that held before it.
%   Steps that need what a failed step would have found are in neither.
%   One that raises an error fails: the step that guards it may be missing.

rule_attempt(Module, rule(_, _, _, _, Lambda, _), T, attempt(Held, Failed)) :-
    copy_term(Lambda, T^Body),
    body_steps(Body, Steps),
    foldl(try_step(Module), Steps, state([], [], []), state(Held, Failed, _)),
    once(prove(Held, Module)).

try_step(Module, Step, state(Held0, Failed0, Lost0), state(Held, Failed, Lost)) :-
    append(Held0, [Step], More),
    (   term_variables(Step, Variables),
        member(Variable, Variables),
        among(Lost0, Variable)
    ->  state(Held, Failed) = state(Held0, Failed0),
        lost(Step, Held, Lost0, Lost)
    ;   \+ \+ catch(prove(More, Module), error(_, _), fail)
    ->  state(Held, Failed, Lost) = state(More, Failed0, Lost0)
    ;   Held = Held0,
        append(Failed0, [Step], Failed),
        lost(Step, Held, Lost0, Lost)
    ).

lost(Step, Held, Lost0, Lost) :-
    term_variables(Held, Bound),
    term_variables(Step-Lost0, Variables),
    exclude(among(Bound), Variables, Lost).

among(Variables, Variable) :-
    member(Other, Variables),
    Other == Variable,
    !.

prove([], _).
prove([Step|Steps], Module) :-
    step_goal(Step, Goal),
    Module:Goal,
    prove(Steps, Module).

step_goal(goal(Goal), Goal).
step_goal(any(Fact, Values), (Fact, memberchk(Value, Values))) :-
    arg(2, Fact, Value).

%!  attempt_texts(+Attempt, +Spellings, -Held, -Failed, -Instead) is det.
%
%   Three strings: the goals that held, those that failed, and the facts
%   that are true in place of the first to fail.

attempt_texts(attempt(HeldSteps, FailedSteps), Spellings, Held, Failed, Instead) :-
    maplist(arg(1), HeldSteps, HeldGoals),
    goals_text(Spellings, HeldGoals, Held),
    maplist(step_goal, FailedSteps, FailedGoals),
    goals_text(Spellings, FailedGoals, Failed),
    findall(Fact, ( FailedSteps = [Step|_], arg(1, Step, Goal), instead(Goal, Fact) ), Facts),
    goals_text(Spellings, Facts, Instead).

instead(Goal, Found) :-
    Goal =.. [Name, T, _],
    integer(T),
    Found =.. [Name, T, Value],
    (   lexeme_predicate(Name)
    ->  Fact =.. [Name, Value],
        token_fact(T, Fact)
    ;   Name == tag,
        background:Found
    ).

goals_text(Spellings, Goals, Text) :-
    (   Goals == []
    ->  Text = ""
    ;   comma_list(Body, Goals),
        spelt(Spellings, Body, Shown),
        term_text(Shown, Text)
    ).

%   A helper's whole-number arguments are taken for tokens only in first place.

spelt(Spellings, Goal, Shown) :-
    (   \+ compound(Goal)
    ->  Shown = Goal
    ;   compound_name_arguments(Goal, Name, Arguments),
        (   memberchk(Name, [',', ;, ->, \+, forall])
        ->  maplist(spelt(Spellings), Arguments, New)
        ;   (   token_link(Goal, _, _)
            ;   memberchk(Name, [follows, precedes, fragment_span, contains_token])
            )
        ->  maplist(token(Spellings), Arguments, New)
        ;   Arguments = [T|Rest],
            \+ predicate_property(system:Goal, system)
        ->  token(Spellings, T, Text),
            New = [Text|Rest]
        ;   New = Arguments
        ),
        compound_name_arguments(Shown, Name, New)
    ).

token(Spellings, T, Shown) :-
    (   spelling(Spellings, T, Text)
    ->  Shown = Text
    ;   ground(T),
        T = First-Last,
        maplist(integer, [First, Last])
    ->  findall(Word, ( between(First, Last, U), spelling(Spellings, U, Word) ), Words),
        atomic_list_concat(Words, ' ', Joined),
        atom_string(Joined, Shown)
    ;   Shown = T
    ).
