:- module(fragment_corpus,
          [ open_fragments/4            % +Key, +Filter, +Options, -Layout
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, nth0/3, nth1/3]).
:- use_module(library(option), [option/2]).
:- use_module(library(ordsets), [ord_intersection/2, ord_union/2]).
:- use_module('../ilp/bitset', [positions_bitset/2]).
:- use_module(corpus,
              [ corpus_class/1, corpus_facts/2, corpus_helpers/2, corpus_lexemes/2,
                corpus_offers/2, corpus_streams/2, corpus_text/2, corpus_views/2, key_corpus/2,
                set_corpus_fields/3
              ]).
:- use_module(fragments, [filter_clauses/2, sentence_candidates/4]).
:- use_module(safety, [add_helpers/3, release_module/1, rule_module/1]).
:- use_module(text, [text_sentences/2, use_text/1]).
:- set_prolog_flag(optimise, true).

/** <module> Candidate fragments as a corpus

The learners know a corpus only as streams and views (corpus.pl), so
fragments need no learner of their own. Candidate I gets the place 2I,
with an empty place on each side, and each slot of fragment_body/3 gets a
stream that is read at offset 0.
*/

%!  open_fragments(+Key, +Filter:list, +Options, -Layout:dict) is det.
%
%   Turn the corpus Key into one of its candidates. Filter pairs each role of
%   fragments.pl with the numbers of its facts. Options are lengths(Lengths),
%   most(Candidates), and spans(Spans) with `[First, Last, Tag]` for each
%   gold span. With tags(Tags), the last stream is of the gold tags, which
%   count from 0, `outside`. Layout is as for open_corpus/4 but has all the
%   streams, and the `firsts`, `lasts` and `gold` tags of the candidates.

open_fragments(Key, Numbered, Options, Layout) :-
    key_corpus(Key, Tokens),
    corpus_text(Tokens, Text),
    use_text(Text),
    corpus_facts(Tokens, OwnFacts),
    maplist(role_facts(OwnFacts), Numbered, Filter),
    filter_clauses(Filter, Clauses),
    corpus_helpers(Tokens, Background),
    append(Clauses, Background, Helpers),
    setup_call_cleanup(
        rule_module(Module),
        ( add_helpers(Module, '<background>', Helpers),
          candidates(Module, Text, Options, Fragments),
          maplist(whole_facts(Tokens, Module, Options), Fragments, Wholes)
        ),
        release_module(Module)),
    gold_tags(Options, Fragments, Gold),
    findall(Slot-View, end_view(Tokens, Slot, View), Ends),
    maplist(end_stream(Tokens, Fragments), Ends, EndStreams),
    maplist(some_facts(Tokens), Fragments, Somes),
    own_streams(Tokens, Options, Somes, Wholes, Gold, NewFacts, NewLexemes, OwnStreams),
    append(EndStreams, OwnStreams, Dense),
    maplist(spaced, Dense, Streams),
    views(Ends, Options, Views),
    offers(Tokens, Ends, NewFacts, Offers),
    corpus_lexemes(Tokens, OwnLexemes),
    extended(OwnFacts, NewFacts, Facts),
    extended(OwnLexemes, NewLexemes, Lexemes),
    maplist(array, Streams, Arrays),
    array(Arrays, StreamArray),
    set_corpus_fields([ facts(Facts), lexemes(Lexemes), streams(StreamArray), views(Views),
                        offers(Offers), helpers(Helpers)
                      ], Tokens, Corpus),
    nb_setval(Key, Corpus),
    functor(Facts, _, Total),
    findall([Stream, Shift], member(view(_, Stream, Shift), Views), Reads),
    maplist(arg(1), Fragments, Firsts),
    maplist(arg(2), Fragments, Lasts),
    Layout = _{facts:Total, lexemes:NewLexemes, streams:Streams, views:Reads,
               firsts:Firsts, lasts:Lasts, gold:Gold}.

role_facts(Array, Role-Numbers, Role-Facts) :-
    maplist(item(Array), Numbers, Facts).

item(Array, Number, Item) :-
    arg(Number, Array, Item).

array(List, Array) :-
    compound_name_arguments(Array, array, List).

extended(Array0, Items, Array) :-
    compound_name_arguments(Array0, _, Old),
    append(Old, Items, All),
    array(All, Array).

spaced(Lexemes, [1|Places]) :-
    foldl(space, Lexemes, Places, []).

space(Lexeme, [Lexeme, 1|Places], Places).

candidates(Module, Text, Options, Fragments) :-
    option(lengths(Lengths), Options),
    option(most(Most), Options),
    text_sentences(Text, Sentences),
    foldl(counted_candidates(Module, Lengths, Most), Sentences, Lists, 0, _),
    append(Lists, Fragments).

counted_candidates(Module, Lengths, Most, Sentence, Fragments, Count0, Count) :-
    sentence_candidates(Module, Lengths, Sentence, Fragments),
    length(Fragments, More),
    Count is Count0 + More,
    (   Count > Most
    ->  throw(error(too_many_candidates(Most), _))
    ;   true
    ).

%   A candidate that is no span has the tag 0.

gold_tags(Options, Fragments, Gold) :-
    option(spans(Spans), Options),
    trie_new(Known),
    forall(member([First, Last, Tag], Spans), trie_insert(Known, First-Last, Tag)),
    maplist(gold_tag(Known), Fragments, Gold).

gold_tag(Known, Fragment, Tag) :-
    (   trie_lookup(Known, Fragment, Found)
    ->  Tag = Found
    ;   Tag = 0
    ).

%   From each end, a rule sees what a rule about that token would, but for the
%   furthest token in the direction of the other end. The nearest come first.

end_view(Tokens, Slot, Number-view(Stream, Shift)) :-
    corpus_views(Tokens, Views),
    nth0(Number, Views, view(Own, Stream, Shift)),
    (   Slot = first(Own),
        Shift =< 1
    ;   Slot = last(Own),
        Shift >= -1
    ).

end_stream(Tokens, Fragments, Slot-(_-view(Number, Shift)), Lexemes) :-
    corpus_streams(Tokens, Streams),
    arg(Number, Streams, Stream),
    (   Slot = first(_)
    ->  End = 1
    ;   End = 2
    ),
    edge_lexeme(Tokens, Edge),
    maplist(end_lexeme(End, Stream, Shift, Edge), Fragments, Lexemes).

end_lexeme(End, Stream, Shift, Edge, Fragment, Lexeme) :-
    arg(End, Fragment, T),
    U is T + Shift,
    (   arg(U, Stream, 1)
    ->  Lexeme = Edge
    ;   arg(U, Stream, Lexeme)
    ).

%   Lexeme 1 now lies between candidates, so a copy marks the edge of a sentence.

edge_lexeme(Tokens, Edge) :-
    corpus_lexemes(Tokens, Lexemes),
    functor(Lexemes, _, Count),
    Edge is Count + 1.

%   Sets has, for each token of a fragment, the numbers of its facts with Names.

token_sets(Tokens, Names, First-Last, Sets) :-
    corpus_streams(Tokens, Streams),
    corpus_lexemes(Tokens, Lexemes),
    corpus_facts(Tokens, Facts),
    arg(1, Streams, Own),
    findall(Set,
            ( between(First, Last, T),
              arg(T, Own, Lexeme),
              arg(Lexeme, Lexemes, Numbers),
              named(Numbers, Facts, Names, Unsorted),
              sort(Unsorted, Set)
            ),
            Sets).

named([], _, _, []).
named([Number|Numbers], Facts, Names, Named) :-
    arg(Number, Facts, Fact),
    functor(Fact, Name, _),
    (   memberchk(Name, Names)
    ->  Named = [Number|More]
    ;   Named = More
    ),
    named(Numbers, Facts, Names, More).

some_facts(Tokens, Fragment, Numbers) :-
    token_sets(Tokens, [word, class, pos, pos_group, chunk], Fragment, Sets),
    ord_union(Sets, Numbers).

whole_facts(Tokens, Module, Options, Fragment, Tests) :-
    Fragment = First-Last,
    option(lengths([_, Most]), Options),
    Beyond is Last - First + 2,
    corpus_facts(Tokens, Facts),
    token_sets(Tokens, [class, pos_group, flag], Fragment, Sets),
    ord_intersection(Sets, Shared),
    findall(Test,
            (   between(Beyond, Most, Limit),
                Test = length_less_than(Limit)
            ;   Module:contains_trigger(Fragment, Word),
                Test = contains_trigger(Word)
            ;   member(Number, Shared),
                arg(Number, Facts, Fact),
                offered(whole, Fact),
                Test = every(Fact)
            ),
            Found),
    sort(Found, Tests).

%   The streams `some`, `whole` and the gold tags, with the facts and lexemes
%   that they add. The first new lexeme is edge_lexeme/2's.

own_streams(Tokens, Options, Somes, Wholes, Gold, NewFacts, NewLexemes, Streams) :-
    corpus_facts(Tokens, OwnFacts),
    corpus_lexemes(Tokens, OwnLexemes),
    functor(OwnFacts, _, FactCount),
    functor(OwnLexemes, _, LexemeCount),
    (   option(tags(Tags), Options)
    ->  maplist(gold_facts(Tags), Gold, Golds),
        findall(tag(Tag), member(Tag, Tags), TagFacts),
        Named = [Wholes, Golds]
    ;   TagFacts = [],
        Named = [Wholes]
    ),
    append(Wholes, Repeated),
    sort(Repeated, WholeFacts),
    append(WholeFacts, TagFacts, NewFacts),
    numbering(NewFacts, FactCount, FactNumbers),
    maplist(maplist(maplist(trie_lookup(FactNumbers))), Named, Numbered),
    append([Somes|Numbered], All),
    sort(All, Distinct),
    NewLexemes = [[1]|Distinct],
    numbering(NewLexemes, LexemeCount, LexemeNumbers),
    maplist(maplist(trie_lookup(LexemeNumbers)), [Somes|Numbered], Streams).

gold_facts(Tags, Number, Facts) :-
    (   Number > 0,
        nth0(Number, Tags, Tag)
    ->  Facts = [tag(Tag)]
    ;   Facts = []
    ).

numbering(Items, Before, Trie) :-
    trie_new(Trie),
    forall(nth1(Place, Items, Item),
           ( Number is Before + Place,
             trie_insert(Trie, Item, Number)
           )).

%   The view of the gold tags looks at an empty place, so no rule can use it.

views(Ends, Options, Views) :-
    findall(Slot-0, member(Slot-_, Ends), Slots, [some-0, whole-0|Rest]),
    (   option(tags(_), Options)
    ->  Rest = [gold-(-1)]
    ;   Rest = []
    ),
    findall(view(Slot, Stream, Shift), nth1(Stream, Slots, Slot-Shift), Views).

offers(Tokens, Ends, NewFacts, Offers) :-
    corpus_offers(Tokens, Own),
    corpus_facts(Tokens, Facts),
    length(Ends, Some),
    findall(Bits,
            (   arg(Place, Own, TokenViews),
                arg(Place, Facts, Fact),
                findall(View,
                        (   nth0(View, Ends, Slot-(Number-_)),
                            getbit(TokenViews, Number) =:= 1,
                            offered(Slot, Fact)
                        ;   View = Some,
                            offered(some, Fact)
                        ),
                        Views),
                positions_bitset(Views, Bits)
            ;   member(Fact, NewFacts),
                (   Fact = tag(_)
                ->  Bits is 1 << (Some + 2)
                ;   Bits is 1 << (Some + 1)
                )
            ),
            List),
    array(List, Offers).

%   Classes that only count words, and tokens two beyond the ends, gave longer
%   rules and no better scores in cross-validation.

offered(Slot, Fact) :-
    \+ memberchk(Slot, [first(-2), last(2)]),
    \+ ( Fact = class(Class), corpus_class(Class) ).

:- multifile prolog:error_message//1.

prolog:error_message(too_many_candidates(Most)) -->
    [ 'the corpus has more than ~D candidate fragments; '-[Most],
      'learn from less of it, or with --examples tokens' ].
