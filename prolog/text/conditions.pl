:- module(conditions,
          [ conditions_body/3,          % +Conditions, ?Token, -Body
            body_conditions/4,          % +Token, +Body, -Conditions, -Exact
            body_conditions/5,          % +Token, +Body, -Conditions, -Tags, -Exact
            lexeme_predicate/1          % ?Name
          ]).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(prolog_code), [comma_list/2]).
:- use_module(text, [reach/1]).
:- set_prolog_flag(optimise, true).

/** <module> Rule bodies as conditions

Learners and the matcher see a body as a list of conditions, each
`at(Slot, Test)` or `not(at(Slot, Test))`. Slot is an offset from the
token, or the name of a relation between tokens, such as `ahead`. Test is

  - a fact without its token, such as `word(last)` or `tag(outside)`;
  - `any(Name, Values)`, which holds if `Name(Value)` does for one value;
  - `place(empty)`, which holds outside a sentence;
  - `goal(Input, Goal)`, a user's predicate. The argument '$in' of Goal
    stands for the token, or for its Input, such as `word`; '$any' stands
    for a variable.

    ?- conditions_body([at(0, word(last)), at(1, class(time_unit))], T, Body).
    Body = (word(T, last), next(T, U), class(U, time_unit)).
*/

%!  lexeme_predicate(?Name) is nondet.
%
%   Name/2 looks at a token's own facts only.

lexeme_predicate(form).
lexeme_predicate(word).
lexeme_predicate(letterless).
lexeme_predicate(symbols).
lexeme_predicate(column).
lexeme_predicate(class).
lexeme_predicate(prefix).
lexeme_predicate(suffix).
lexeme_predicate(pos).
lexeme_predicate(pos_group).
lexeme_predicate(chunk).
lexeme_predicate(flag).
lexeme_predicate(shape).

%!  conditions_body(+Conditions:list, ?Token, -Body) is det.
%
%   Body holds of Token when all Conditions do. It tests the token
%   itself, then the left context, then the right, then the negations.

conditions_body(Conditions, T, Body) :-
    maplist(keyed, Conditions, Keyed),
    msort(Keyed, Sorted),
    phrase(literals(Sorted, [0-T]), Literals),
    conjunction(Literals, Body).

keyed(not(Condition), key(1, Side, Distance)-not(Condition)) :-
    keyed(Condition, key(_, Side, Distance)-_).
keyed(at(Slot, Test), key(0, Side, Distance)-at(Slot, Test)) :-
    (   integer(Slot)
    ->  Side is (-sign(Slot)) mod 3,
        Distance is abs(Slot)
    ;   Side = 3,
        Distance = Slot
    ).

conjunction(Literals, Body) :-
    (   Literals == []
    ->  Body = true
    ;   comma_list(Body, Literals)
    ).

%   Known pairs each slot that the body has reached with its variable.

literals([], _) -->
    [].
literals([_-Condition|More], Known0) -->
    condition(Condition, Known0, Known),
    literals(More, Known).

condition(at(Slot, Test), Known0, Known) -->
    (   { Test == place(empty) }
    ->  edge(Slot, Known0, Known)
    ;   path(Slot, U, Known0, Known),
        test(Test, U)
    ).
condition(not(Condition), Known, Known) -->
    { phrase(condition(Condition, Known, _), Literals),
      conjunction(Literals, Goal)
    },
    [ \+ Goal ].

edge(Offset, Known, Known) -->
    { memberchk(0-T, Known),
      edge_literal(Literal, T, Offset)
    },
    !,
    [ Literal ].

edge_literal(begins_sentence(T), T, -1).
edge_literal(ends_sentence(T), T, 1).

step_literal(prev(T, U), T, U, -1).
step_literal(next(T, U), T, U, 1).

path(Slot, U, Known0, Known) -->
    (   { memberchk(Slot-U, Known0) }
    ->  { Known = Known0 }
    ;   { (   integer(Slot)
          ->  Step is sign(Slot),
              Nearer is Slot - Step,
              once(step_literal(Literal, T, U, Step))
          ;   Nearer = 0,
              Literal =.. [Slot, T, U]
          )
        },
        path(Nearer, T, Known0, Known1),
        [ Literal ],
        { Known = [Slot-U|Known1] }
    ).

test(any(Name, Values), T) -->
    !,
    { Literal =.. [Name, T, Value] },
    [ Literal, memberchk(Value, Values) ].
test(goal(Input, Template), T) -->
    !,
    (   { Input == token }
    ->  { In = T }
    ;   { Source =.. [Input, T, In] },
        [ Source ]
    ),
    { Template =.. [Name|Arguments0],
      maplist(argument(In), Arguments0, Arguments),
      Goal =.. [Name|Arguments]
    },
    [ Goal ].
test(Fact, T) -->
    { Fact =.. [Name, Value],
      Literal =.. [Name, T, Value]
    },
    [ Literal ].

argument(In, Template, Argument) :-
    (   Template == '$in'
    ->  Argument = In
    ;   Template == '$any'
    ->  true
    ;   Argument = Template
    ).

%!  body_conditions(+Token, +Body, -Conditions:list, -Exact:boolean) is det.
%!  body_conditions(+Token, +Body, -Conditions:list, -Tags:list, -Exact:boolean) is det.
%
%   Conditions hold wherever Body does. They test the facts of lexemes, with
%   `holds(Goal)` for a goal/2, at offsets within reach/1 or through a
%   relation; all those through one relation are about one token. Tags are
%   the conditions on tags to the left, which are not known until decoding.
%   If Exact is `true`, Body also holds wherever they all do; otherwise Body
%   has more to say.

body_conditions(T, Body, Conditions, Exact) :-
    body_conditions(T, Body, Conditions, Tags, Whole),
    (   Tags == []
    ->  Exact = Whole
    ;   Exact = false
    ).

body_conditions(T0, Body0, Conditions, Tags, Exact) :-
    copy_term(T0-Body0, T-Body),
    conjuncts(Body, Literals, []),
    (   var(T)
    ->  Mark = mark(_, []),
        T = '$at'(Mark, 0),
        recognise(Literals, Mark, Found, Exact),
        drop_implied(Found, All),
        partition(is_about_a_tag, All, Tags, Conditions)
    ;   Conditions = [],
        Tags = [],
        Exact = false
    ).

is_about_a_tag(at(_, tag(_))).
is_about_a_tag(not(at(_, tag(_)))).

conjuncts(Goal) -->
    (   { nonvar(Goal), Goal = (A, B) }
    ->  conjuncts(A),
        conjuncts(B)
    ;   { Goal == true }
    ->  []
    ;   [ Goal ]
    ).

%   A variable for a token is bound to '$at'(Mark, Slot). Mark holds a
%   variable, so no term that a user wrote contains it, and the relations
%   followed so far. The variables of any other literal may be bound by it,
%   so they become unknown(value), which matches no pattern below.

recognise([], _, [], true).
recognise([Literal|Literals0], Mark, Conditions, Exact) :-
    (   nonvar(Literal),
        literal(Literal, Literals0, Literals, Mark, Condition)
    ->  Conditions = [Condition|Conditions1],
        recognise(Literals, Mark, Conditions1, Exact)
    ;   term_variables(Mark-Literal, [_|Variables]),
        maplist(=(unknown(value)), Variables),
        Exact = false,
        recognise(Literals0, Mark, Conditions, _)
    ).

literal(\+ Goal, Literals, Literals, Mark, not(Condition)) :-
    !,
    copy_term(Mark-Goal, Mark-Copy),
    conjuncts(Copy, Inner, []),
    recognise(Inner, Mark, Conditions, Exact),
    Exact == true,
    drop_implied(Conditions, [Condition]),
    Condition = at(Offset, _),
    integer(Offset).
literal(Literal, Literals, Literals, Mark, at(Offset, place(empty))) :-
    edge_literal(Literal, T, Step),
    !,
    offset(T, Mark, 0),
    Offset = Step.
literal(Literal, Literals, Literals, Mark, not(at(Offset, place(empty)))) :-
    step_literal(Literal, T, U, Step),
    !,
    var(U),
    offset(T, Mark, From),
    integer(From),
    Offset is From + Step,
    reach(Reach),
    abs(Offset) =< Reach,
    U = '$at'(Mark, Offset).
literal(tag(T, Tag), Literals, Literals, Mark, at(Offset, tag(Tag))) :-
    !,
    offset(T, Mark, Offset),
    integer(Offset),
    Offset < 0,
    (   Tag == outside
    ->  true
    ;   compound(Tag),
        compound_name_arguments(Tag, _, [Label]),
        atom(Label),
        Tag \== unknown(value)
    ).
literal(Literal, Literals0, Literals, Mark, at(Offset, Test)) :-
    compound(Literal),
    compound_name_arguments(Literal, Name, [T, Value]),
    lexeme_predicate(Name),
    !,
    offset(T, Mark, Offset),
    (   atom(Value)
    ->  Test =.. [Name, Value],
        Literals = Literals0
    ;   var(Value),
        Literals0 = [Next|Literals],
        (   subsumes_term(memberchk(_, _), Next)
        ->  Next = memberchk(Member, Values),
            Member == Value,
            is_list(Values),
            maplist(atom, Values),
            Test = any(Name, Values)
        ;   helper_template(Next, Value, Template),
            Test = holds(goal(Name, Template))
        ),
        Value = unknown(value)
    ).
literal(Literal, [Test|Literals0], Literals, Mark, at(Name, Fact)) :-
    compound(Literal),
    compound_name_arguments(Literal, Name, [T, U]),
    is_helper(Name/2),
    var(U),
    offset(T, Mark, 0),
    arg(2, Mark, Followed),
    \+ memberchk(Name, Followed),
    U = '$at'(Mark, Name),
    nonvar(Test),
    literal(Test, Literals0, Literals, Mark, at(Name, Fact)),
    setarg(2, Mark, [Name|Followed]).
literal(Literal, Literals, Literals, Mark, at(Offset, holds(goal(token, Template)))) :-
    compound(Literal),
    arg(_, Literal, T),
    offset(T, Mark, Offset),
    helper_template(Literal, T, Template).

is_helper(Indicator) :-
    Indicator \== tag/2,
    \+ current_predicate(system:Indicator).

%   Besides Input, Goal has only constants and variables that are new.

helper_template(Goal, Input, Template) :-
    compound(Goal),
    compound_name_arguments(Goal, Name, Arguments),
    length(Arguments, Arity),
    is_helper(Name/Arity),
    maplist(template_argument(Input), Arguments, Places),
    memberchk('$in', Places),
    compound_name_arguments(Template, Name, Places).

template_argument(Input, Argument, Place) :-
    (   Argument == Input
    ->  Place = '$in'
    ;   var(Argument)
    ->  Argument = unknown(value),
        Place = '$any'
    ;   atomic(Argument),
        \+ memberchk(Argument, ['$in', '$any']),
        Place = Argument
    ).

offset(T, Mark, Offset) :-
    nonvar(T),
    T = '$at'(Other, Offset),
    Other == Mark.

%   A place is not empty if it, or one further out, has a token.

drop_implied(Conditions0, Conditions) :-
    sort(Conditions0, Conditions1),
    exclude(implied(Conditions1), Conditions1, Conditions).

implied(Conditions, not(at(Offset, place(empty)))) :-
    (   Offset =:= 0
    ;   member(at(Other, Test), Conditions),
        integer(Other),
        Test \== place(empty),
        Other * sign(Offset) >= abs(Offset)
    ),
    !.
