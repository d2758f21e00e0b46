:- module(ilp_modes,
          [ declaration_mode/3,         % +Recall, +Declaration, -Mode
            mode_indicator/2,           % +Mode, -Indicator
            place_values/2,             % +Places, -Values
            places_of/3,                % +Role, +Places, -Values
            mode_finder/3,              % +Guard, +Mode, -Call
            mode_literal/3              % +Mode, +Inputs, -Literal
          ]).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(proof, [safe_call/4]).

/** <module> Mode declarations: the literals that a clause may have

A mode is mode(Recall, Goal, Places, Kind). Goal has a variable for each
of Places, which are place(Role, Variable, Type). Role is

  - `in`: a variable that is already bound;
  - `out`: any variable, old or new;
  - `old`: a variable that is already in the clause, which this binds;
  - `constant`: a ground term.

Recall bounds the answers that a bottom clause takes. Kind is as for
safe_call/4, or test(Finder, Negation) for a built-in comparison: Finder
proposes the constants, and Negation is the opposite goal, `none`, or
`threshold` if the constant is a number to be chosen.

A literal is lit(Goal, Kind, Inputs), where Inputs must be bound first.
*/

%!  declaration_mode(+Recall, +Declaration, -Mode) is det.
%
%   Mode is that of a Progol declaration such as `p(+a, [-b|#c])`. Its
%   kind is left unbound.

declaration_mode(Recall0, Declaration, mode(Recall, Goal, Places, _)) :-
    (   Recall0 == (*)
    ->  Recall = inf
    ;   integer(Recall0),
        Recall0 > 0
    ->  Recall = Recall0
    ;   throw(error(ilp(bad_recall(Recall0)), _))
    ),
    (   callable(Declaration),
        ground(Declaration)
    ->  arguments(Declaration, Goal, Places, [])
    ;   throw(error(ilp(bad_mode(Declaration)), _))
    ).

arguments(Term, Template, Places, Tail) :-
    Term =.. [Name|Arguments],
    foldl(argument, Arguments, Templates, Places, Tail),
    Template =.. [Name|Templates].

argument(Term, Template, Places, Tail) :-
    (   marked(Term, Role, Type)
    ->  Places = [place(Role, Template, Type)|Tail]
    ;   arguments(Term, Template, Places, Tail)
    ).

marked(+(Type), in, Type).
marked(-(Type), out, Type).
marked(#(Type), constant, Type).

%!  mode_indicator(+Mode, -Indicator) is det.

mode_indicator(mode(_, Goal, _, _), Name/Arity) :-
    functor(Goal, Name, Arity).

%!  place_values(+Places, -Values) is det.

place_values(Places, Values) :-
    maplist(arg(2), Places, Values).

%!  places_of(+Role, +Places, -Values) is det.
%
%   Values are what stands in those Places that have Role.

places_of(Role, Places, Values) :-
    role_values(Places, Role, Values).

role_values([], _, []).
role_values([place(Own, Value, _)|Places], Role, Values) :-
    (   Own == Role
    ->  Values = [Value|Rest]
    ;   Values = Rest
    ),
    role_values(Places, Role, Rest).

%!  mode_finder(+Guard, +Mode, -Call) is det.
%
%   Once Mode's inputs are bound, Call enumerates its outputs and constants.

mode_finder(Guard, mode(_, Goal, _, Kind), Call) :-
    (   Kind = test(Finder, _)
    ->  Call = system:Finder
    ;   safe_call(Guard, Kind, Goal, Call)
    ).

%!  mode_literal(+Mode, +Inputs, -Literal) is det.
%
%   Literal is Mode's goal as it stands.

mode_literal(mode(_, Goal, _, Kind0), Inputs, lit(Goal, Kind, Inputs)) :-
    (   Kind0 = test(_, _)
    ->  Kind = builtin
    ;   Kind = Kind0
    ).
