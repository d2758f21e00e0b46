:- module(ilp_bindings,
          [ head_scope/3,               % +Task, +Head, -Scope
            offer_outputs/2,            % +Bindings0, -Bindings
            list_bindings/6,            % +Task, +Head, +Scope, +Pos, +Neg, -Bindings
            extend_bindings/4,          % +Call, +Candidate, +Bindings0, -Bindings
            restrict_bindings/3,        % +Bits, +Bindings0, -Bindings
            bindings_examples/3,        % +Bindings, -Pos, -Neg
            count_bindings/5            % +Template, +Tuples, :Goal, +Most, -Count
          ]).
:- use_module(library(apply), [foldl/5, include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../bitset', [bitset_positions/2, positions_bitset/2]).
:- use_module('../language', [language_part/3]).
:- set_prolog_flag(optimise, true).

/** <module> The bindings of a partial clause

FOIL's gain counts bindings, not examples. They are kept as
bindings(Template, Scope, PosTuples, NegTuples). Template is
t(Example, V1, ..., Vn) over the clause's own variables, and a tuple is
an instance of it. Tuples are in order of example number.

Scope has variable(Variable, Type, Depth, State) for each variable. State
is `bound`, or `awaited` for an output of the head that no literal has
bound yet, or `offered` for such an output that facts may take as input.
*/

:- meta_predicate count_bindings(+, +, 0, +, -).

%!  head_scope(+Task, +Head, -Scope:list) is det.

head_scope(Task, Head, Scope) :-
    language_part(Task, head, mode(_, _, Places, _)),
    compound_name_arguments(Head, _, Values),
    foldl(head_variable, Places, Values, Scope, []).

head_variable(place(Role, _, Type), Value, Scope, Tail) :-
    (   Role == in
    ->  Scope = [variable(Value, Type, 0, bound)|Tail]
    ;   Role == out
    ->  Scope = [variable(Value, Type, 0, awaited)|Tail]
    ;   Scope = Tail
    ).

%!  offer_outputs(+Bindings0, -Bindings) is semidet.
%
%   In Bindings the awaited variables are offered. Fails if there are none.

offer_outputs(bindings(Template, Scope0, Pos, Neg), bindings(Template, Scope, Pos, Neg)) :-
    maplist(offer, Scope0, Scope),
    Scope \== Scope0.

offer(variable(Variable, Type, Depth, State0), variable(Variable, Type, Depth, State)) :-
    (   State0 == awaited
    ->  State = offered
    ;   State = State0
    ).

%!  list_bindings(+Task, +Head, +Scope, +Pos, +Neg, -Bindings) is det.
%
%   Bindings are those of Head alone, for the examples in Pos and Neg.

list_bindings(Task, Head, Scope, Pos, Neg, bindings(Template, Scope, PosTuples, NegTuples)) :-
    language_part(Task, examples, Examples),
    maplist(arg(1), Scope, Variables),
    Template =.. [t, _|Variables],
    maplist(head_tuples(Examples, Head, Template), [Pos, Neg], [PosTuples, NegTuples]).

head_tuples(Examples, Head, Template, Bits, Tuples) :-
    arg(1, Template, Number),
    bitset_positions(Bits, Numbers),
    findall(Template, ( member(Number, Numbers), arg(Number, Examples, Head) ), Tuples).

%!  extend_bindings(+Call, +Variables, +Bindings0, -Bindings) is det.
%
%   Bindings are those after a literal that Call proves. Variables is
%   Mentioned-New: the old variables that it binds, and the scope entries
%   of its new ones.

extend_bindings(Call, Mentioned-New, bindings(Template0, Scope0, Pos0, Neg0),
                bindings(Template, Scope, Pos, Neg)) :-
    maplist(mark_bound(Mentioned), Scope0, Scope1),
    append(Scope1, New, Scope),
    Template0 =.. Old,
    maplist(arg(1), New, Variables),
    append(Old, Variables, All),
    Template =.. All,
    (   New == []
    ->  Goal = (\+ \+ Call)
    ;   Goal = Call
    ),
    findall(Template, ( member(Template0, Pos0), Goal ), Pos),
    findall(Template, ( member(Template0, Neg0), Goal ), Neg).

mark_bound(Mentioned, variable(Variable, Type, Depth, State0),
           variable(Variable, Type, Depth, State)) :-
    (   member(Other, Mentioned),
        Other == Variable
    ->  State = bound
    ;   State = State0
    ).

%!  restrict_bindings(+Bits, +Bindings0, -Bindings) is det.
%
%   Keep the bindings of the examples in Bits.

restrict_bindings(Bits, bindings(Template, Scope, Pos0, Neg0),
                  bindings(Template, Scope, Pos, Neg)) :-
    include(of_example(Bits), Pos0, Pos),
    include(of_example(Bits), Neg0, Neg).

of_example(Bits, Tuple) :-
    arg(1, Tuple, Number),
    getbit(Bits, Number) =:= 1.

%!  bindings_examples(+Bindings, -Pos, -Neg) is det.
%
%   Pos and Neg hold the examples that have a binding.

bindings_examples(bindings(_, _, PosTuples, NegTuples), Pos, Neg) :-
    maplist(tuples_examples, [PosTuples, NegTuples], [Pos, Neg]).

tuples_examples(Tuples, Bits) :-
    maplist(arg(1), Tuples, Numbers),
    sort(Numbers, Distinct),
    positions_bitset(Distinct, Bits).

%!  count_bindings(+Template, +Tuples, :Goal, +Most, -Count) is semidet.
%
%   Goal has Count answers over Tuples. Fails as soon as that passes Most.

count_bindings(Template, Tuples, Goal, Most, Count) :-
    Tally = tally(0),
    \+ call(( member(Template, Tuples), Goal, passes(Tally, Most) )),
    arg(1, Tally, Count).

passes(Tally, Most) :-
    arg(1, Tally, Count0),
    Count is Count0 + 1,
    nb_setarg(1, Tally, Count),
    Count > Most.
