:- module(ilp_bottom,
          [ bottom_clause/4             % +Task, +Negatable, +Seed, -Bottom
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, reverse/2]).
:- use_module('../background', [note/3]).
:- use_module('../language',
              [ example_atom/3, language_part/3, tabled_mode/1, task_example/3, task_guard/2 ]).
:- use_module('../coverage', [literal_call/3]).
:- use_module('../modes', [mode_finder/3, mode_literal/3, place_values/2, places_of/3]).
:- use_module('../table', [table_row/3]).
:- use_module('../task', [task_setting/3, task_table/2]).
:- set_prolog_flag(optimise, true).

/** <module> The bottom clause: all that the modes can say of one example

After Muggleton (1995). Each layer calls every mode on the terms found so
far. Equal terms of one type become one variable.

A bottom clause is bottom(Head, Bound, Outputs, Conditions, Steps). Sets
of variables are bitsets: Bound has the head's inputs, and Outputs those
that the body must bind. Conditions are the literals that the table
knows. Each other literal is step(Literal, Call, Needs, Binds, Local):
Needs must be bound before it, Binds are bound after it, and Local are
its variables that are not in the head.

While it is built, variables are numbers, and the head's come first: a
head variable's number is that of its first input place.
*/

max_literals(20000).

%!  bottom_clause(+Task, +Negatable:list, +Seed:nonneg, -Bottom) is det.
%
%   For a task with only a table, Bottom also denies each of the conditions
%   Negatable that Seed lacks.

bottom_clause(Task, Negatable, Seed, Bottom) :-
    (   language_part(Task, head, HeadMode)
    ->  saturate(Task, HeadMode, Seed, Bottom)
    ;   task_table(Task, Table),
        table_row(Table, Seed, Row),
        findall(not(Condition), ( member(Condition, Negatable), \+ memberchk(Condition, Row) ),
                Negations),
        append(Row, Negations, Conditions),
        Bottom = bottom(example, 0, 0, Conditions, [])
    ).

saturate(Task, HeadMode, Seed, bottom(Head, Bound, Outputs, Conditions, Steps)) :-
    task_example(Task, Seed, Example),
    example_atom(Task, Example, Atom),
    copy_term(HeadMode, mode(_, Atom, Places, _)),
    trie_new(Names),
    forall(( member(Role, [in, out]), nth1(Number, Places, place(Role, Value, Type)) ),
           name_once(Names, Type-Value, Number)),
    foldl(head_place(Names), Places, Named, 1, First),
    role_mask(Named, [in], Bound),
    role_mask(Named, [out], AllOutputs),
    Outputs is AllOutputs /\ \ Bound,
    foldl(usable(in), Places, Named, 0-Terms, _-[]),
    foldl(usable(out), Places, Named, Bound-Awaited, _-[]),
    task_guard(Task, Guard),
    Context = context(Task, Guard, Atom, Names, Awaited),
    layers(1, Context, [], Terms, found(First, Bound, [], []), found(Next, _, _, Reversed)),
    trie_destroy(Names),
    functor(Variables, variables, Next),
    maplist(place_term(Variables), Named, Values),
    compound_name_arguments(Head, e, Values),
    reverse(Reversed, Literals),
    language_part(Task, modes, Modes),
    HeadMask is Bound \/ Outputs,
    split(Literals, shape(Modes, Guard, Variables, Bound, HeadMask), Conditions, Steps).

name_once(Names, Term, Number) :-
    (   trie_lookup(Names, Term, _)
    ->  true
    ;   trie_insert(Names, Term, Number)
    ).

head_place(Names, place(Role, Value, Type), Role-Name, Number, Next) :-
    Next is Number + 1,
    (   Role == constant
    ->  Name = Value
    ;   trie_lookup(Names, Type-Value, Name)
    ).

%   Collect Type-Value for each variable in Role that is not yet in the mask.

usable(Role, place(_, Value, Type), Own-Name, Mask0-Terms0, Mask-Terms) :-
    (   Own == Role,
        getbit(Mask0, Name) =:= 0
    ->  Mask is Mask0 \/ 1 << Name,
        Terms0 = [Type-Value|Terms]
    ;   Mask = Mask0,
        Terms0 = Terms
    ).

role_mask(Named, Roles, Mask) :-
    foldl(add_role(Roles), Named, 0, Mask).

add_role(Roles, Role-Name, Mask0, Mask) :-
    (   memberchk(Role, Roles)
    ->  Mask is Mask0 \/ 1 << Name
    ;   Mask = Mask0
    ).

%   found(Next, Usable, Fresh, Literals): the next variable number,
%   the variables that a literal has bound, the terms new in this layer,
%   and the literals, last first, as ModeNumber-Named.

layers(Layer, Context, Older, Fresh, Found0, Found) :-
    arg(1, Context, Task),
    task_setting(Task, i, Max),
    (   Layer =< Max,
        ( Fresh \== [] ; Layer =:= 1 )
    ->  max_literals(Most),
        Tally = tally(Most),
        findall(Answer, answer(Context, Layer, Older, Fresh, Tally, Answer), Answers),
        foldl(add_answer(Context), Answers, Found0, found(Next, Usable, New, Literals)),
        reverse(New, Fresh1),
        append(Older, Fresh, Older1),
        Layer1 is Layer + 1,
        layers(Layer1, Context, Older1, Fresh1, found(Next, Usable, [], Literals), Found)
    ;   Found = Found0
    ).

answer(context(Task, Guard, Seed, _, Awaited), Layer, Older, Fresh, Tally, Number-Places) :-
    language_part(Task, modes, Modes),
    arg(Number, Modes, Mode),
    Mode = mode(Recall, Goal, Places, Kind),
    (   Layer =:= 1
    ->  append(Fresh, Awaited, Known),
        inputs(Places, Fresh, Known)
    ;   fresh_inputs(Places, Older, Fresh)
    ),
    (   Kind == lazy
    ->  places_of(constant, Places, Constants),
        Call = apply:maplist(=('$lazy'), Constants)
    ;   mode_finder(Guard, Mode, Call)
    ),
    recall(Recall, ( Call, ground(Goal), Goal \== Seed )),
    (   count_down(Tally)
    ->  true
    ;   !,
        arg(1, Guard, Module),
        max_literals(Most),
        note(Module, bottom, large_bottom(Seed, Most)),
        fail
    ).

inputs([], _, _).
inputs([place(Role, Value, Type)|Places], Terms, Known) :-
    (   Role == in
    ->  member(Type-Value, Terms)
    ;   Role == old
    ->  member(Type-Value, Known)
    ;   true
    ),
    inputs(Places, Terms, Known).

%   Earlier layers tried every choice of older terms, so one must be fresh.

fresh_inputs([place(Role, Value, Type)|Places], Older, Fresh) :-
    (   ( Role == in ; Role == old )
    ->  (   member(Type-Value, Older),
            fresh_inputs(Places, Older, Fresh)
        ;   append(Older, Fresh, Terms),
            member(Type-Value, Fresh),
            inputs(Places, Terms, Terms)
        )
    ;   fresh_inputs(Places, Older, Fresh)
    ).

recall(Recall, Goal) :-
    (   Recall == inf
    ->  call(Goal)
    ;   Tally = tally(Recall),
        call(Goal),
        count_down(Tally),
        (   arg(1, Tally, 0)
        ->  !
        ;   true
        )
    ).

count_down(Tally) :-
    arg(1, Tally, Left0),
    Left0 > 0,
    Left is Left0 - 1,
    nb_setarg(1, Tally, Left).

%   A literal that two modes give is kept again only if it needs other inputs.

add_answer(context(Task, _, _, Names, _), Number-Places,
           found(Next0, Usable0, Fresh0, Literals0),
           found(Next, Usable, Fresh, Literals)) :-
    foldl(body_place(Names), Places, Named, Next0-Usable0-Fresh0, Next-Usable-Fresh),
    language_part(Task, modes, Modes),
    arg(Number, Modes, Mode),
    copy_term(Mode, mode(_, Key, Marks, _)),
    maplist(place_mark, Named, Marks),
    role_mask(Named, [in], Needs),
    (   trie_lookup(Names, literal(Key), Earlier),
        Earlier /\ Needs =:= Earlier
    ->  Literals = Literals0
    ;   trie_update(Names, literal(Key), Needs),
        Literals = [Number-Named|Literals0]
    ).

place_mark(Role-Name, place(_, Mark, _)) :-
    (   Role == constant
    ->  Mark = Name
    ;   Mark = '$variable'(Name)
    ).

body_place(Names, place(Role, Value, Type), Role-Name, Next0-Usable0-Fresh0, Next-Usable-Fresh) :-
    (   Role == constant
    ->  Name = Value,
        Next = Next0
    ;   trie_lookup(Names, Type-Value, Old)
    ->  Name = Old,
        Next = Next0
    ;   Name = Next0,
        Next is Next0 + 1,
        trie_insert(Names, Type-Value, Name)
    ),
    (   Role \== constant,
        getbit(Usable0, Name) =:= 0
    ->  Usable is Usable0 \/ 1 << Name,
        Fresh = [Type-Value|Fresh0]
    ;   Usable = Usable0,
        Fresh = Fresh0
    ).

place_term(Variables, Role-Name, Term) :-
    (   Role == constant
    ->  Term = Name
    ;   arg(Name, Variables, Term)
    ).

split([], _, [], []).
split([Number-Named|Literals], Shape, Conditions, Steps) :-
    Shape = shape(Modes, Guard, Variables, Bound, HeadMask),
    arg(Number, Modes, Mode0),
    role_mask(Named, [in], In),
    (   In /\ Bound =:= In,
        tabled_mode(Mode0)
    ->  findall(Place, member(in-Place, Named), Inputs),
        findall(Constant, member(constant-Constant, Named), Constants),
        Conditions = [at(0, test(Number, Inputs, Constants))|Conditions1],
        Steps = Steps1
    ;   copy_term(Mode0, Mode),
        Mode = mode(_, _, Places, _),
        place_values(Places, Values),
        maplist(place_term(Variables), Named, Values),
        places_of(in, Places, Inputs),
        mode_literal(Mode, Inputs, Literal),
        literal_call(Guard, Literal, Call),
        role_mask(Named, [old], Old),
        role_mask(Named, [out, old], Binds),
        Needs is In \/ (Old /\ \ HeadMask),
        Local is (In \/ Binds) /\ \ HeadMask,
        Conditions = Conditions1,
        Steps = [step(Literal, Call, Needs, Binds, Local)|Steps1]
    ),
    split(Literals, Shape, Conditions1, Steps1).
