:- module(weighted_task,
          [ propose_rules/5             % +Key, +Sample, +Heads, +Options, -Rules
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, nth0/3]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../ilp/bitset', [full_bitset/2, positions_bitset/2]).
:- use_module('../ilp/residual_search', [residual_clauses/4]).
:- use_module(corpus,
              [ corpus_class/1, corpus_facts/2, corpus_lexemes/2, corpus_offers/2, corpus_streams/2,
                corpus_views/2, key_corpus/2
              ]).
:- set_prolog_flag(optimise, true).

/** <module> New rules for the tokens that a weighted model gets wrong

An example is a token, its gold tag and a _rival_ tag to which the model
gives some probability. It is positive for a head that stands for the gold
tag and not the rival, and negative if the reverse. Bitsets range over the
sampled examples only, so a round costs the same for any size of corpus.
*/

%!  propose_rules(+Key, +Sample, +Heads:list, +Options, -Rules:list) is det.
%
%   Sample is `sample(Places, Golds, Rivals)`, in random order. Heads
%   lists the tags that each head stands for. Options are seeds(Count),
%   search(Search) for residual_clauses/4, and the two parts of a literal's
%   cost: fact_costs(Pairs) by name, and view_costs(List). With
%   least_gain(Least-Noise), a clause that covers N examples must gain
%   Least + Noise * sqrt(N), since a broad clause gains a little by chance.
%   A rule is `[Head, View, Negated, Fact, View, ...]`.

propose_rules(Key, Sample, HeadTags, Options, Rules) :-
    % By default a stack grows to thrice its data, and these tables are large.
    once(prolog_stack_property(global, factor(Usual))),
    setup_call_cleanup(
        set_prolog_stack(global, factor(1)),
        once(propose_rules_(Key, Sample, HeadTags, Options, Rules)),
        set_prolog_stack(global, factor(Usual))).

propose_rules_(Key, sample(PlaceList, Golds, Rivals), HeadTags, Options, Rules) :-
    key_corpus(Key, Corpus),
    compound_name_arguments(Places, places, PlaceList),
    corpus_views(Corpus, Views),
    foldl(view_table(Corpus, PlaceList), Views, Tables, 0, _),
    heads(HeadTags, Golds, Rivals, Heads),
    option(seeds(Wanted), Options),
    option(search(Search), Options),
    option(least_gain(Least), Options),
    option(fact_costs(FactCosts), Options),
    option(view_costs(ViewCosts), Options),
    Costs = costs(FactCosts, ViewCosts),
    length(PlaceList, Size),
    Last is min(Wanted, Size) - 1,
    findall(Seed, between(0, Last, Seed), Seeds),
    Sample = sample(Corpus, Places, Tables, Costs),
    absences(Sample, Absences),
    maplist(seed_bottom(Sample-Absences, Heads), Seeds, Bottoms),
    keysort(Bottoms, Sorted),
    group_pairs_by_key(Sorted, ByHead),
    findall(Rule, head_rule(ByHead, Heads, Search, Least, Rule), Found),
    sort(Found, Rules).

%   A view's table has, for each fact, an expression for the examples that
%   have it there. It becomes a literal when a bottom clause first needs it.

view_table(Corpus, Places, view(_, StreamNumber, Shift), table(View, Stream, Shift, Table),
           View, Next) :-
    Next is View + 1,
    corpus_streams(Corpus, Streams),
    corpus_lexemes(Corpus, Lexemes),
    corpus_offers(Corpus, Offers),
    arg(StreamNumber, Streams, Stream),
    seen(Places, 0, Stream, Shift, Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, ByLexeme),
    functor(Offers, _, Facts),
    functor(Table, table, Facts),
    Bit is 1 << View,
    file_lexemes(ByLexeme, Lexemes, Offers, Bit, Table).

seen([], _, _, _, []).
seen([Place|Places], Example, Stream, Shift, [Lexeme-Example|Pairs]) :-
    There is Place + Shift,
    arg(There, Stream, Lexeme),
    Next is Example + 1,
    seen(Places, Next, Stream, Shift, Pairs).

file_lexemes([], _, _, _, _).
file_lexemes([Lexeme-Examples|More], Lexemes, Offers, Bit, Table) :-
    (   Examples = [Example]
    ->  Bits = 1 << Example
    ;   positions_bitset(Examples, Bits)
    ),
    arg(Lexeme, Lexemes, Facts),
    file_facts(Facts, Offers, Bit, Bits, Table),
    file_lexemes(More, Lexemes, Offers, Bit, Table).

file_facts([], _, _, _, _).
file_facts([Fact|Facts], Offers, Bit, Bits, Table) :-
    arg(Fact, Offers, Views),
    (   Views /\ Bit =:= 0
    ->  true
    ;   arg(Fact, Table, Old),
        (   var(Old)
        ->  Old = Bits
        ;   setarg(Fact, Table, Old \/ Bits)
        )
    ),
    file_facts(Facts, Offers, Bit, Bits, Table).

%   head(Number, Pos, Neg)

heads(HeadTags, Golds, Rivals, Heads) :-
    tag_sets(Golds, Gold),
    tag_sets(Rivals, Rival),
    findall(head(Number, Pos, Neg),
            ( nth0(Number, HeadTags, Tags),
              foldl(add_tag(Gold), Tags, 0, Wanted),
              foldl(add_tag(Rival), Tags, 0, Given),
              Pos is Wanted /\ \Given,
              Neg is Given /\ \Wanted,
              Pos =\= 0
            ),
            Heads).

tag_sets(Tags, Sets) :-
    findall(Tag-Example, nth0(Example, Tags, Tag), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Tag-Bits, ( member(Tag-Examples, Groups), positions_bitset(Examples, Bits) ), Sets).

add_tag(Sets, Tag, Bits0, Bits) :-
    (   memberchk(Tag-Own, Sets)
    ->  Bits is Bits0 \/ Own
    ;   Bits = Bits0
    ).

%   Seeds take turns among the heads that they are positive for.

seed_bottom(Sample-Absences, Heads, Seed, Head-Bottom) :-
    positive_for(Heads, Seed, Own),
    length(Own, Count),
    Turn is Seed mod Count,
    nth0(Turn, Own, head(Head, _, _)),
    bottom(Sample, Seed, Present),
    include(holds_of(Seed), Absences, Absent),
    append(Present, Absent, Bottom).

%   A head's seeds are searched without backtracking, to share the literals' counts.

head_rule(ByHead, Heads, Search, Least-Noise, [Head|Flat]) :-
    member(Head-Bottoms, ByHead),
    memberchk(head(Head, Pos, Neg), Heads),
    maplist(seed_clauses(Pos-Neg, Search), Bottoms, Lists),
    member(Found, Lists),
    member(found(Gain, Keys, Covered), Found),
    Gain >= Least + Noise * sqrt(Covered),
    msort(Keys, Sorted),
    append(Sorted, Flat).

seed_clauses(Examples, Search, Bottom, Found) :-
    residual_clauses(Bottom, Examples, Search, Found).

positive_for([], _, []).
positive_for([Head|Heads], Seed, Own) :-
    arg(2, Head, Pos),
    (   getbit(Pos, Seed) =:= 1
    ->  Own = [Head|Own1]
    ;   Own = Own1
    ),
    positive_for(Heads, Seed, Own1).

bottom(sample(Corpus, Places, Tables, Costs), Example, Literals) :-
    Argument is Example + 1,
    arg(Argument, Places, Place),
    corpus_lexemes(Corpus, Lexemes),
    corpus_facts(Corpus, Facts),
    tables_literals(Tables, Place, Lexemes, Facts-Costs, Literals).

tables_literals([], _, _, _, []).
tables_literals([table(View, Stream, Shift, Table)|Tables], Place, Lexemes, Pricing, Literals) :-
    There is Place + Shift,
    arg(There, Stream, Lexeme),
    arg(Lexeme, Lexemes, Facts),
    literals(Facts, View, Table, Pricing, Literals, Rest),
    tables_literals(Tables, Place, Lexemes, Pricing, Rest).

literals([], _, _, _, Literals, Literals).
literals([Fact|Facts], View, Table, Pricing, Literals0, Literals) :-
    arg(Fact, Table, Entry),
    (   var(Entry)
    ->  Literals0 = Literals1
    ;   Entry = literal(_, _, _, _)
    ->  Literals0 = [Entry|Literals1]
    ;   evaluate(Entry, Bits),
        cost(Pricing, View, Fact, Cost),
        Literal = literal([View, 0, Fact], Cost, Bits, _),
        setarg(Fact, Table, Literal),
        Literals0 = [Literal|Literals1]
    ),
    literals(Facts, View, Table, Pricing, Literals1, Literals).

evaluate(Expression, Value) :-
    Value is Expression.

cost(Facts-costs(FactCosts, ViewCosts), View, Number, Cost) :-
    arg(Number, Facts, Fact),
    functor(Fact, Name, _),
    (   memberchk([Name, Own], FactCosts)
    ->  true
    ;   memberchk([other, Own], FactCosts)
    ),
    nth0(View, ViewCosts, Distance),
    Cost is Own + Distance.

%   A lexicon's class that a quarter of the examples are in is as telling by
%   its absence, from the token or from a neighbour.

absences(sample(Corpus, Places, Tables, Costs), Literals) :-
    corpus_facts(Corpus, Facts),
    corpus_views(Corpus, Views),
    compound_name_arity(Places, _, Size),
    Tables = [table(_, _, _, Own)|_],
    findall(Fact,
            ( arg(Fact, Facts, class(Class)),
              \+ corpus_class(Class),
              arg(Fact, Own, Entry),
              nonvar(Entry),
              evaluate(popcount(Entry), Count),
              Count > Size / 4
            ),
            Broad),
    full_bitset(Size, All),
    findall(literal([View, 1, Fact], Cost, Others, _),
            ( member(Offset, [0, -1, 1]),
              once(nth0(View, Views, view(Offset, _, _))),
              memberchk(table(View, _, _, Table), Tables),
              literals(Broad, View, Table, Facts-Costs, Present, []),
              member(literal([_, _, Fact], Cost, Bits, _), Present),
              Others is All xor Bits
            ),
            Literals).

holds_of(Example, literal(_, _, Bits, _)) :-
    getbit(Bits, Example) =:= 1.
