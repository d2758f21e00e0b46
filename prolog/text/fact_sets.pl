:- module(fact_sets,
          [ fact_sets/5,                % +Index, +Text, +Cells, +Sets, -Present
            goal_sets/4,                % +Module, +Goals, +Cells, +Sets
            related_cells/6,            % :Name, +Sentences, +Cells, +Size, -Related, -Owners
            bits_set/2                  % +Bits, -Set
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../ilp/bitset', [positions_bitset/2]).
:- use_module(conditions, [conditions_body/3]).
:- use_module(safety, [bounded/2, helper_call/3]).
:- use_module(text, [is_token/1]).
:- set_prolog_flag(optimise, true).

/** <module> Where facts, and a user's predicates, hold

A _cell_ is Token-Bit, and a set has the bits of the cells of which
something is true. Many rules may share one background predicate, so it is
called once for each token, in the current text.
*/

%!  fact_sets(+Index, +Text, +Cells:list(pair), +Sets, -Present:list) is det.
%
%   The trie Index numbers some facts. Present has the numbers of those
%   that hold of a cell, and their arguments in Sets become their sets.

fact_sets(Index, text(Facts, Numbers, _, Places), Cells, Sets, Present) :-
    functor(Numbers, _, Kinds),
    functor(Buckets, buckets, Kinds),
    filed(Cells, Places, Buckets, Lexemes),
    functor(Facts, _, Count),
    functor(Unions, unions, Count),
    lexemes_unions(Lexemes, Buckets, Numbers, Unions),
    present(Count, Unions, Facts, Index, Sets, Present).

filed([], _, _, []).
filed([T-Bit|Cells], Places, Buckets, Lexemes0) :-
    arg(T, Places, Lexeme),
    arg(Lexeme, Buckets, Old),
    (   var(Old)
    ->  Old = [Bit],
        Lexemes0 = [Lexeme|Lexemes]
    ;   setarg(Lexeme, Buckets, [Bit|Old]),
        Lexemes0 = Lexemes
    ),
    filed(Cells, Places, Buckets, Lexemes).

lexemes_unions([], _, _, _).
lexemes_unions([Lexeme|Lexemes], Buckets, Numbers, Unions) :-
    arg(Lexeme, Buckets, Bits),
    bits_set(Bits, Set),
    arg(Lexeme, Numbers, Own),
    join(Own, Set, Unions),
    lexemes_unions(Lexemes, Buckets, Numbers, Unions).

%   A union stays an expression until it is whole, which spares the stacks its steps.

join([], _, _).
join([Fact|Facts], Set, Unions) :-
    arg(Fact, Unions, Old),
    (   var(Old)
    ->  Old = Set
    ;   setarg(Fact, Unions, Old \/ Set)
    ),
    join(Facts, Set, Unions).

present(Fact, Unions, Facts, Index, Sets, Present0) :-
    (   Fact =:= 0
    ->  Present0 = []
    ;   arg(Fact, Unions, Union),
        (   nonvar(Union),
            arg(Fact, Facts, Term),
            trie_lookup(Index, Term, Number)
        ->  arg(Number, Sets, Old),
            (   var(Old)
            ->  Old is Union,
                Present0 = [Number|Present]
            ;   Set is Old \/ Union,
                setarg(Number, Sets, Set),
                Present0 = Present
            )
        ;   Present0 = Present
        ),
        Earlier is Fact - 1,
        present(Earlier, Unions, Facts, Index, Sets, Present)
    ).

%!  bits_set(+Bits:list, -Set:integer) is det.
%
%   As positions_bitset/2, for distinct Bits in any order.

bits_set(Bits, Set) :-
    (   Bits = [Bit|Others],
        few(Others, 40, 1 << Bit, Union)
    ->  Set is Union
    ;   msort(Bits, Sorted),
        positions_bitset(Sorted, Set)
    ).

few([], _, Union, Union).
few([Bit|Bits], Room, Union0, Union) :-
    Room > 0,
    Less is Room - 1,
    few(Bits, Less, Union0 \/ (1 << Bit), Union).

%!  goal_sets(+Module, +Goals:list(pair), +Cells:list(pair), +Sets) is det.
%
%   For each Number-Goal (see conditions.pl) that holds of a cell, that
%   argument of Sets becomes its set.

goal_sets(Module, Goals, Cells, Sets) :-
    maplist(goal_test, Goals, Tests),
    findall(Number-Bit,
            ( member(T-Bit, Cells),
              catch(held(Tests, Module, T, Held), error(_, _), blame(Tests, Module, T)),
              member(Number, Held)
            ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, ByGoal),
    maplist(goal_set(Sets), ByGoal).

goal_test(Number-Goal, test(Number, T, Name/Arity, Body)) :-
    Goal = goal(_, Template),
    functor(Template, Name, Arity),
    conditions_body([at(0, Goal)], T, Body).

held(Tests, Module, T, Held) :-
    bounded(1, findall(N, ( member(test(N, T, _, Body), Tests), once(Module:Body) ), Held)).

%   Only after an error is it worth calling the tests apart, to find its line.

blame(Tests, Module, T) :-
    forall(member(test(_, T, Indicator, Body), Tests),
           ignore(helper_call(Module, Indicator, Module:Body))),
    throw(error(endless_rule, _)).

goal_set(Sets, Number-Bits) :-
    arg(Number, Sets, Set),
    bits_set(Bits, Set).

%!  related_cells(:Name, +Sentences, +Cells, +Size, -Related:list(pair), -Owners) is det.
%
%   Related has a cell for each token that Name/2 relates to one of Cells,
%   which are those of Sentences. The first such token takes that cell's
%   bit. The others take the bits from Size on, and the array Owners has the
%   bit of the cell for each.

related_cells(Module:Name, Sentences, Cells, Size, Related, Owners) :-
    Room is 1_000_000 + 100 * Size,
    foldl(sentence_related(Module, Name), Sentences, Lists, Cells-Room, _),
    append(Lists, Found),
    numbered(Found, Size, Related, OwnerList),
    compound_name_arguments(Owners, owners, OwnerList).

sentence_related(Module, Name, First-Last, Found, Cells0-Room0, Cells-Room) :-
    Length is Last - First + 1,
    length(Own, Length),
    append(Own, Cells, Cells0),
    bounded(Length, foldl(token_related(Module, Name), Own, Found, Room0, Room)).

token_related(Module, Name, T-Bit, Bit-Tokens, Room0, Room) :-
    Goal =.. [Name, T, U],
    helper_call(Module, Name/2, findall(U, ( Module:Goal, integer(U), U > 0, is_token(U) ), Found)),
    sort(Found, Tokens),
    length(Tokens, Count),
    Room is Room0 - Count,
    (   Room < 0
    ->  throw(error(endless_rule, _))
    ;   true
    ).

numbered([], _, [], []).
numbered([Bit-Tokens|Related], Free0, Cells0, Owners0) :-
    (   Tokens = [U|Others]
    ->  Cells0 = [U-Bit|Cells1],
        foldl(further_cell(Bit), Others, Cells1-Owners0-Free0, Cells-Owners-Free)
    ;   Cells-Owners-Free = Cells0-Owners0-Free0
    ),
    numbered(Related, Free, Cells, Owners).

further_cell(Owner, U, [U-Bit|Cells]-[Owner|Owners]-Bit, Cells-Owners-Next) :-
    Next is Bit + 1.
