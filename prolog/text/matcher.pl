:- module(matcher,
          [ compile_matcher/3,          % +Module, +Rules, -Matcher
            matcher_facts/2,            % +Matcher, -Facts
            calls_helpers/1,            % +Conditions
            grid_covers/4,              % +Matcher, +Text, +Grid, -Covers
            covers_matches/3,           % +Grid, +Covers, +Matches
            token_matches/5,            % +Matcher, +Text, +Sentences, +Wanted, -Matches
            no_matches/2,               % +Text, -Matches
            matched_at/3                % +Matches, +Token, -Numbers
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../ilp/bitset', [bitset_positions/2]).
:- use_module(background, []).
:- use_module(blocks, [sentence_blocks/2]).
:- use_module(fact_sets, [bits_set/2, fact_sets/5, goal_sets/4, related_cells/6]).
:- use_module(grid,
              [ grid_cells/2, grid_sentences/2, grid_shape/4, grid_tokens/2, sentences_line/2,
                shifted/4
              ]).
:- set_prolog_flag(optimise, true).

/** <module> Matching a rule at all tokens at once

A rule's _cover_ is the set of a grid's tokens (see grid.pl) at which its
conditions hold: the intersection of a set for each. Those sets are
numbered _nodes_, which rules share and which are evaluated on first use:

  - a fact, such as `word(last)`, or `holds(Goal)`;
  - `any(Nodes)`, `all(Nodes)` and `not(Node)`;
  - `at(Offset, Node)`, `past(Over, Step, Most, Node)` for ahead/2 and
    behind/2, and `through(Relation, Node)` for any other relation.

A rule is filed under its rarest fact, so a short text tries few rules.
*/

%!  compile_matcher(+Module, +Rules:list, -Matcher) is det.
%
%   Each of Rules is a list of conditions, as body_conditions/4 gives
%   them. They are numbered from 1, and call their helpers in Module.

compile_matcher(Module, Rules, matcher(Index, Nodes, Filed, Always-Size, Module:Goals)) :-
    length(Rules, Size),
    trie_new(Index),
    Table = table(Index, 0),
    filed_rules(Rules, 1, Table, Pairs),
    arg(2, Table, Count),
    compound_name_arity(Nodes, nodes, Count),
    findall(Number-Node, trie_gen(Index, Node, Number), Numbered),
    maplist(put(Nodes), Numbered),
    findall(Number-Goal, member(Number-holds(Goal), Numbered), Goals),
    keysort(Pairs, Sorted),
    group_pairs_by_key([0-rule(0, none)|Sorted], [_-[_|Always]|ByFact]),
    compound_name_arity(Filed, filed, Count),
    maplist(put(Filed), ByFact).

put(Array, Number-Item) :-
    arg(Number, Array, Item).

filed_rules([], _, _, []).
filed_rules([Conditions|Rules], Number, Table, Pairs0) :-
    conditions_nodes(Conditions, Table, Nodes, 9-[0], _-Anchors),
    filed(Anchors, rule(Number, Nodes), Pairs0, Pairs),
    Next is Number + 1,
    filed_rules(Rules, Next, Table, Pairs).

filed([], _, Pairs, Pairs).
filed([Anchor|Anchors], Rule, [Anchor-Rule|Pairs0], Pairs) :-
    filed(Anchors, Rule, Pairs0, Pairs).

%   Rarest is Rank-Facts: one of Facts holds wherever the rule does.

conditions_nodes([], _, [], Rarest, Rarest).
conditions_nodes([Condition|Conditions0], Table, [Node|Nodes], Rarest0, Rarest) :-
    (   Condition = not(at(Offset, Test))
    ->  test_node(Test, Table, Inner, _),
        offset_node(Offset, Test, Inner, Table, Holding),
        node(not(Holding), Table, Node),
        Conditions = Conditions0,
        Rarest1 = Rarest0
    ;   Condition = at(Offset, Test),
        integer(Offset)
    ->  test_node(Test, Table, Inner, Own),
        offset_node(Offset, Test, Inner, Table, Node),
        Conditions = Conditions0,
        (   Own @< Rarest0
        ->  Rarest1 = Own
        ;   Rarest1 = Rarest0
        )
    ;   Condition = at(Relation, _),
        related_nodes([Condition|Conditions0], Relation, Table, Inners, Conditions),
        node(all(Inners), Table, Inner),
        relation_node(Relation, Inner, Table, Node),
        Rarest1 = Rarest0
    ),
    conditions_nodes(Conditions, Table, Nodes, Rarest1, Rarest).

%   Conditions are sorted, so those through one relation are together.

related_nodes(Conditions0, Relation, Table, Nodes, Conditions) :-
    (   Conditions0 = [at(Relation, Test)|Conditions1]
    ->  test_node(Test, Table, Node, _),
        Nodes = [Node|More],
        related_nodes(Conditions1, Relation, Table, More, Conditions)
    ;   Nodes = [],
        Conditions = Conditions0
    ).

relation_node(Relation, Inner, Table, Node) :-
    (   background:passes_over(Relation, Step, Fact, Most)
    ->  node(Fact, Table, Passed),
        node(past(Passed, Step, Most, Inner), Table, Node)
    ;   node(through(Relation, Inner), Table, Node)
    ).

%   Sets hold tokens only, so an empty place is where no token is.

offset_node(Offset, Test, Inner, Table, Node) :-
    (   Offset =:= 0
    ->  Shifted = Inner
    ;   node(at(Offset, Inner), Table, Shifted)
    ),
    (   Test == place(empty)
    ->  node(not(Shifted), Table, Node)
    ;   Node = Shifted
    ).

test_node(Test, Table, Node, Rarity) :-
    (   Test == place(empty)
    ->  node(all([]), Table, Node),
        Rarity = 9-[0]
    ;   Test = any(Name, Values)
    ->  maplist(value_node(Name, Table), Values, Nodes),
        node(any(Nodes), Table, Node),
        rank(Name, Rank),
        Lower is Rank + 2,
        Rarity = Lower-Nodes
    ;   node(Test, Table, Node),
        (   Test = holds(_)
        ->  Rarity = 9-[0]
        ;   functor(Test, Name, _),
            rank(Name, Rank),
            Rarity = Rank-[Node]
        )
    ).

value_node(Name, Table, Value, Node) :-
    Fact =.. [Name, Value],
    node(Fact, Table, Node).

rank(Name, Rank) :-
    (   memberchk(Name-Own, [word-0, form-0, prefix-1, suffix-1, class-3, pos-3])
    ->  Rank = Own
    ;   Rank = 4
    ).

node(Node, Table, Number) :-
    Table = table(Index, Count),
    (   trie_lookup(Index, Node, Known)
    ->  Number = Known
    ;   Number is Count + 1,
        nb_setarg(2, Table, Number),
        trie_insert(Index, Node, Number)
    ).

%!  matcher_facts(+Matcher, -Facts:list(pair)) is det.
%!  calls_helpers(+Conditions:list) is semidet.
%
%   Facts has Name-Value for each fact that Matcher tests. The helpers that
%   some Conditions call may look at others.

matcher_facts(matcher(_, Nodes, _, _, _), Facts) :-
    findall(Name-Value,
            ( arg(_, Nodes, Node), Node =.. [Name, Value], atom(Value) ),
            Facts).

calls_helpers(Conditions) :-
    member(Condition, Conditions),
    (   Condition = not(at(Slot, Test))
    ->  true
    ;   Condition = at(Slot, Test)
    ),
    (   Test = holds(_)
    ;   atom(Slot),
        \+ background:passes_over(Slot, _, _, _)
    ),
    !.

%!  grid_covers(+Matcher, +Text, +Grid, -Covers:list(pair)) is det.
%
%   Covers has Number-Cover for each rule that may hold somewhere
%   in Grid. Cover is an expression. Text must be the current text.

grid_covers(Matcher, Text, Grid, Covers) :-
    Matcher = matcher(_, _, Filed, Always-Count, _),
    grid_cells(Grid, Cells),
    grid_tokens(Grid, Tokens),
    scope(Matcher, Text, Grid, Cells, Tokens, Scope, Present),
    compound_name_arity(Tried, tried, Count),
    covers(Always, Scope, Tried, Covers, Rest),
    filed_covers(Present, Filed, Scope, Tried, Rest).

%   A scope has the sets of the nodes over some cells, and a list with an
%   open end of the scopes that relations lead to.

scope(Matcher, Text, Grid, Cells, All, Scope, Present) :-
    Scope = scope(Sets, Nodes, All, Grid, source(Matcher, Text, Cells, _Related)),
    Matcher = matcher(Index, Nodes, _, _, Module:Goals),
    compound_name_arity(Nodes, _, Count),
    compound_name_arity(Sets, sets, Count),
    fact_sets(Index, Text, Cells, Sets, Present),
    (   Goals == []
    ->  true
    ;   goal_sets(Module, Goals, Cells, Sets)
    ).

filed_covers([], _, _, _, []).
filed_covers([Fact|Facts], Filed, Scope, Tried, Covers0) :-
    arg(Fact, Filed, Rules),
    (   var(Rules)
    ->  Covers0 = Covers
    ;   covers(Rules, Scope, Tried, Covers0, Covers)
    ),
    filed_covers(Facts, Filed, Scope, Tried, Covers).

%   A rule about a set of words is filed under each, and tried once.

covers([], _, _, Covers, Covers).
covers([rule(Number, Nodes)|Rules], Scope, Tried, Covers0, Covers) :-
    arg(Number, Tried, Mark),
    (   var(Mark)
    ->  Mark = tried,
        intersection(Nodes, Scope, Cover),
        (   Cover == 0
        ->  Covers0 = Covers1
        ;   Covers0 = [Number-Cover|Covers1]
        )
    ;   Covers0 = Covers1
    ),
    covers(Rules, Scope, Tried, Covers1, Covers).

intersection([], Scope, All) :-
    arg(3, Scope, All).
intersection([Node|Nodes], Scope, Expression) :-
    set(Node, Scope, Set),
    intersection(Nodes, Scope, Set, Expression).

intersection(Nodes0, Scope, Expression0, Expression) :-
    (   Expression0 \== 0,
        Nodes0 = [Node|Nodes]
    ->  set(Node, Scope, Set),
        (   Set == 0
        ->  Expression = 0
        ;   intersection(Nodes, Scope, Expression0 /\ Set, Expression)
        )
    ;   Expression = Expression0
    ).

set(Number, Scope, Set) :-
    Scope = scope(Sets, Nodes, _, _, _),
    arg(Number, Sets, Set),
    (   var(Set)
    ->  arg(Number, Nodes, Node),
        node_set(Node, Scope, Set)
    ;   true
    ).

node_set(at(Offset, Node), Scope, Set) =>
    set(Node, Scope, Inner),
    (   Inner == 0
    ->  Set = 0
    ;   arg(4, Scope, Grid),
        shifted(Grid, Offset, Inner, Set)
    ).
node_set(any(Nodes), Scope, Set) =>
    union(Nodes, Scope, 0, Union),
    Set is Union.
node_set(all(Nodes), Scope, Set) =>
    intersection(Nodes, Scope, Intersection),
    Set is Intersection.
node_set(not(Node), Scope, Set) =>
    set(Node, Scope, Inner),
    arg(3, Scope, All),
    Set is All xor Inner.
node_set(past(Over, Step, Most, Node), Scope, Set) =>
    set(Node, Scope, Ends),
    set(Over, Scope, Passed),
    arg(4, Scope, Grid),
    Start is Ends xor (Ends /\ Passed),
    reaching(Most, Grid, Step, Passed, Start, Reaching),
    Set is Reaching.
node_set(through(Relation, Node), Scope, Set) =>
    related_scope(Relation, Scope, Size, Owners, Far),
    set(Node, Far, Ends),
    Further is Ends >> Size,
    bitset_positions(Further, Positions),
    maplist(owner(Owners), Positions, Found),
    sort(Found, Bits),
    bits_set(Bits, Others),
    Set is (Ends /\ ((1 << Size) - 1)) \/ Others.
node_set(_, _, Set) =>
    Set = 0.

union([], _, Union, Union).
union([Node|Nodes], Scope, Union0, Union) :-
    set(Node, Scope, Set),
    (   Set == 0
    ->  union(Nodes, Scope, Union0, Union)
    ;   union(Nodes, Scope, Union0 \/ Set, Union)
    ).

reaching(Room, Grid, Step, Passed, Ends, Reaching) :-
    (   ( Ends == 0 ; Room < 0 )
    ->  Reaching = 0
    ;   shifted(Grid, Step, Ends, Next),
        Reaching = Next \/ Further,
        Onward is Next /\ Passed,
        Less is Room - 1,
        reaching(Less, Grid, Step, Passed, Onward, Further)
    ).

related_scope(Relation, Scope, Size, Owners, Far) :-
    Scope = scope(_, _, _, Grid, source(Matcher, Text, Cells, Related)),
    grid_shape(Grid, _, _, Size),
    memberchk(related(Relation, Owners, Far), Related),
    (   var(Far)
    ->  arg(5, Matcher, Module:_),
        grid_sentences(Grid, Sentences),
        related_cells(Module:Relation, Sentences, Cells, Size, FarCells, Owners),
        scope(Matcher, Text, none, FarCells, none, Far, _)
    ;   true
    ).

owner(Owners, Position, Bit) :-
    Number is Position + 1,
    arg(Number, Owners, Bit).

%!  token_matches(+Matcher, +Text, +Sentences, +Wanted, -Matches) is det.
%!  matched_at(+Matches, +Token, -Numbers:list) is det.
%
%   Numbers are, in order, the rules whose conditions hold of Token, if it is
%   in Sentences of the current Text. Wanted is `all`, or lists the only
%   tokens that will be asked about.

token_matches(Matcher, Text, Sentences, Wanted, Matches) :-
    no_matches(Text, Matches),
    (   Wanted == all
    ->  Marks = all
    ;   no_matches(Text, Marks),
        maplist(mark(Marks), Wanted)
    ),
    sentence_blocks(Sentences, Blocks),
    maplist(block_matches(Matcher, Text, Marks, Matches), Blocks).

matched_at(Matches, T, Numbers) :-
    arg(T, Matches, Own),
    (   var(Own)
    ->  Numbers = []
    ;   Numbers = Own
    ).

mark(Marks, T) :-
    arg(T, Marks, wanted).

block_matches(Matcher, Text, Marks, Matches, Sentences) :-
    sentences_line(Sentences, Grid),
    grid_covers(Matcher, Text, Grid, Covers0),
    (   Marks == all
    ->  Covers = Covers0
    ;   grid_cells(Grid, Cells),
        findall(Bit, ( member(T-Bit, Cells), arg(T, Marks, Mark), nonvar(Mark) ), Bits),
        bits_set(Bits, Set),
        maplist(within(Set), Covers0, Covers)
    ),
    covers_matches(Grid, Covers, Matches).

within(Set, Number-Cover, Number-(Cover /\ Set)).

%!  no_matches(+Text, -Matches) is det.
%!  covers_matches(+Grid, +Covers:list(pair), +Matches) is det.
%
%   Start with no rule at any token, and note those of Covers at Grid's.

no_matches(text(_, _, _, Places), Matches) :-
    compound_name_arity(Places, _, Size),
    compound_name_arity(Matches, matches, Size).

covers_matches(Grid, Covers, Matches) :-
    grid_shape(Grid, _, _, Size),
    functor(ByBit, matches, Size),
    sort(1, @>=, Covers, Backward),
    maplist(note_cover(ByBit), Backward),
    grid_cells(Grid, Cells),
    maplist(cell_matches(ByBit, Matches), Cells).

note_cover(ByBit, Number-Cover) :-
    Shifted is Cover << 1,
    bitset_positions(Shifted, Arguments),
    note(Arguments, Number, ByBit).

note([], _, _).
note([Argument|Arguments], Number, ByBit) :-
    arg(Argument, ByBit, Old),
    (   var(Old)
    ->  Old = [Number]
    ;   setarg(Argument, ByBit, [Number|Old])
    ),
    note(Arguments, Number, ByBit).

cell_matches(ByBit, Matches, T-Bit) :-
    Argument is Bit + 1,
    arg(Argument, ByBit, Numbers),
    arg(T, Matches, Numbers).
