:- module(obeying,
          [ obeying_decisions/7 % +Model, +Tagger, +Text, +Words, +Sentences, +Free, -Decisions
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(heaps), [add_to_heap/4, empty_heap/1, get_from_heap/4]).
:- use_module(library(lists), [reverse/2]).
:- use_module(constraints, [obeys/4]).
:- use_module(regrets, [regret_reach/2, sentence_regrets/4, tag_regrets/4]).
:- use_module(source, [in_file/2]).
:- use_module(rule_file, [model_file/2, model_module/2, model_tags/2]).
:- set_prolog_flag(optimise, true).

/** <module> The best tagging that obeys the constraints

A sentence whose tagging breaks no constraint is left alone. For the
others, Dijkstra's search finds the tagging of least regret (regrets.pl).

A state is `state(Token, Start, Tags)`: the next token, the first token of
the chunk that is open, and the tags so far, latest first. Two states have
the same future if they agree on Start, and on the tags that the rules can
still see. Telling every Start apart would take quadratic time. So the
search checks, and tells apart, only the chunks that it _watches_: those
that start where a broken one did and are not much longer. If its result
breaks a constraint, more are watched and it runs again. If not, no tagging
that obeys can be better, because the search was free to choose them all.
*/

%!  obeying_decisions(+Model, +Tagger, +Text, +Words, +Sentences, +Free, -Decisions) is det.
%
%   Decisions are Free, as text_decisions/4 gave them for the current Text,
%   mended where needed. A token whose tag changes gets a margin of 0, with
%   its former tag as the rival. Words is as for obeys/4.

obeying_decisions(Model, Tagger, Text, Words, Sentences, Free, Decisions) :-
    model_module(Model, Module),
    model_tags(Model, Names),
    Tags =.. [tags|Names],
    Judge = judge(Module, Words, Tags),
    model_file(Model, File),
    in_file(File,
            ( broken(Sentences, Free, Judge, Decisions, Broken, Jobs),
              (   Broken == []
              ->  true
              ;   sentence_regrets(Model-Tagger, Text, Broken, Regrets),
                  maplist(mend(Judge), Broken, Regrets, Jobs)
              )
            )).

%   A job is Free-Mended, with Mended still unbound in the decisions.

broken([], [], _, [], [], []).
broken([Sentence|Sentences], [Own|Free], Judge, [Final|Decisions], Broken0, Jobs0) :-
    Sentence = First-_,
    maplist(arg(1), Own, Tags),
    broken_chunks(Tags, First, Judge, Chunks),
    (   Chunks == []
    ->  Final = Own,
        Broken0 = Broken,
        Jobs0 = Jobs
    ;   Broken0 = [Sentence|Broken],
        Jobs0 = [Own-Final|Jobs]
    ),
    broken(Sentences, Free, Judge, Decisions, Broken, Jobs).

%   Broken has Start-Last for each forbidden chunk in Tags, which begin at token T.

broken_chunks([], _, _, []).
broken_chunks([Tag|Tags0], T, Judge, Broken) :-
    chunk_end(Tags0, Judge, Tag, T, Last, Tags),
    (   allowed(Judge, Tag, T-Last)
    ->  Broken = More
    ;   Broken = [T-Last|More]
    ),
    Next is Last + 1,
    broken_chunks(Tags, Next, Judge, More).

chunk_end(Tags0, Judge, Previous, T, Last, Tags) :-
    (   Tags0 = [Tag|Tags1],
        continues(Judge, Previous, Tag)
    ->  U is T + 1,
        chunk_end(Tags1, Judge, Tag, U, Last, Tags)
    ;   Last = T,
        Tags = Tags0
    ).

continues(judge(_, _, Names), Previous, Tag) :-
    arg(Tag, Names, Name),
    (   Name = inside(_)
    ;   Name = last(_)
    ),
    \+ arg(Previous, Names, outside),
    !.

allowed(judge(Module, Words, Names), Tag, Chunk) :-
    arg(Tag, Names, Name),
    (   Name == outside
    ->  true
    ;   arg(1, Name, Label),
        obeys(Module, Words, Chunk, Label)
    ).

mend(Judge, Sentence, Regrets, Free-Mended) :-
    maplist(arg(1), Free, Tags0),
    empty_assoc(Watched),
    mend(Tags0, Watched, Judge, Sentence, Regrets, Tags),
    maplist(decision, Free, Tags, Mended).

mend(Tags0, Watched0, Judge, First-Last, Regrets, Tags) :-
    broken_chunks(Tags0, First, Judge, Broken),
    (   Broken == []
    ->  Tags = Tags0
    ;   foldl(watch, Broken, Watched0, Watched),
        empty_heap(Agenda),
        trie_new(Seen),
        visit(state(First, First, []), 0, Agenda, search(Judge-Watched, Regrets, Last, Seen), Found)
    ->  reverse(Found, Tags1),
        mend(Tags1, Watched, Judge, First-Last, Regrets, Tags)
    ;   Length is Last - First + 1,
        throw(error(no_obeying_tags(Length), _))
    ).

%   Watched gives, for a Start, the last token at which a watched chunk may end.

watch(Start-Last, Watched0, Watched) :-
    Until is Last + (Last - Start) + 4,
    put_assoc(Start, Watched0, Until, Watched).

is_watched(Watched, state(T, Start, _)) :-
    get_assoc(Start, Watched, Until),
    T - 1 =< Until.

%   Fails if Tag would end a watched chunk that is forbidden.

step(Judge-Watched, State, Tag, state(Next, Start, [Tag|Tags])) :-
    State = state(T, Open, Tags),
    Next is T + 1,
    (   Tags = [Previous|_],
        continues(Judge, Previous, Tag)
    ->  Start = Open
    ;   may_close(Judge-Watched, State),
        Start = T
    ).

may_close(Judge-Watched, State) :-
    (   State = state(T, Start, [Tag|_]),
        is_watched(Watched, State)
    ->  Last is T - 1,
        allowed(Judge, Tag, Start-Last)
    ;   true
    ).

decision(Free, Tag, Decision) :-
    arg(1, Free, Former),
    (   Former == Tag
    ->  Decision = Free
    ;   Decision = d(Tag, 0, Former)
    ).

%   The agenda holds State-Tag, so a constraint is called only for a step
%   that is worth taking. Of equal regrets, the longest tagging goes first.

search(Agenda0, Search, Tags) :-
    get_from_heap(Agenda0, Regret-_, State0-Tag, Agenda),
    Search = search(Judge, _, _, _),
    (   step(Judge, State0, Tag, State),
        is_new(Search, State)
    ->  visit(State, Regret, Agenda, Search, Tags)
    ;   search(Agenda, Search, Tags)
    ).

visit(State, Regret, Agenda0, Search, Tags) :-
    Search = search(Judge, Regrets, Last, _),
    State = state(T, _, Before),
    (   T =< Last
    ->  tag_regrets(Regrets, T, Before, Choices),
        foldl(offer(State, Regret), Choices, Agenda0, Agenda),
        search(Agenda, Search, Tags)
    ;   may_close(Judge, State)
    ->  Tags = Before
    ;   search(Agenda0, Search, Tags)
    ).

offer(State, Regret0, More-Tag, Agenda0, Agenda) :-
    Regret is Regret0 + More,
    arg(1, State, T),
    Behind is -T,
    add_to_heap(Agenda0, Regret-Behind, State-Tag, Agenda).

%   Rules that may look at every tag to the left leave no states to merge.

most_unmerged_states(100_000).

is_new(search(_-Watched, Regrets, _, Seen), State) :-
    State = state(T, Open, Tags),
    (   is_watched(Watched, State)
    ->  Start = Open
    ;   Start = unwatched
    ),
    regret_reach(Regrets, Reach),
    (   Reach =:= inf,
        trie_property(Seen, value_count(Count)),
        most_unmerged_states(Count)
    ->  throw(error(too_many_taggings(Count), _))
    ;   latest(Tags, Reach, Visible),
        trie_insert(Seen, key(T, Start, Visible))
    ).

latest(Tags, Count, Latest) :-
    (   Count =:= inf
    ->  Latest = Tags
    ;   Count > 0,
        Tags = [Tag|Earlier]
    ->  Latest = [Tag|More],
        Fewer is Count - 1,
        latest(Earlier, Fewer, More)
    ;   Latest = []
    ).

:- multifile prolog:error_message//1.

prolog:error_message(no_obeying_tags(Length)) -->
    [ 'the constraints forbid every tagging of a sentence of length ~d'-[Length] ].
prolog:error_message(too_many_taggings(Count)) -->
    [ 'none of ~D taggings of a sentence obeys the constraints; '-[Count],
      'the search is quick only if rules reach tag/2 by prev/2 alone' ].
