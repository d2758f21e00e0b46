:- module(tagger,
          [ model_tagger/2,             % +Model, -Tagger
            release_tagger/1,           % +Tagger
            tagger_facts/2,             % +Tagger, -Facts
            text_decisions/4,           % +Tagger, +Text, +Sentences, -Decisions
            text_scores/4,              % +Tagger, +Text, +Sentences, -Scores
            units/1                     % -PerOne
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3, numlist/3, subtract/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- autoload(library(thread), [concurrent/3]).
:- use_module(conditions, [body_conditions/4, lexeme_predicate/1]).
:- use_module(greedy, [greedy/5]).
:- use_module(matcher, [compile_matcher/3, sentence_matches/4, text_windows/3]).
:- use_module(rule_file,
              [ model_file/2, model_heads/2, model_module/2, model_rules/2, model_settings/2,
                model_tags/2, model_transitions/2
              ]).
:- use_module(safety, [bounded/2, release_module/1, rule_module/1]).
:- use_module(source, [in_file/2]).
:- use_module(text, [use_text/1]).
:- use_module(viterbi, [compile_viterbi/4, packed_score/4, viterbi/4, viterbi_chain/2]).
:- set_prolog_flag(optimise, true).

/** <module> A model made ready to tag

The matcher finds the rules whose conditions hold. A rule with more in
its body than conditions is then called. What fires goes to the model's
decoder.
*/

%!  units(-PerOne:integer) is det.
%
%   Weights, confidences and margins are counted in whole thousandths.

units(1000).

in_units(Number, Units) :-
    units(PerOne),
    Units is round(Number * PerOne).

%   A greater lead than this adds next to nothing to a confidence.

margin_cap(12_000).

%!  model_tagger(+Model, -Tagger) is det.
%!  release_tagger(+Tagger) is det.

model_tagger(Model, tagger(File, Code, Decoder, Facts)) :-
    model_file(Model, File),
    model_settings(Model, Settings),
    model_tags(Model, Tags),
    model_transitions(Model, Named),
    model_heads(Model, NamedHeads),
    model_rules(Model, Rules),
    model_module(Model, Module),
    rule_module(Code),
    dynamic(Code:fires/2),
    trie_new(Numbers),
    forall(nth0(Number, [edge|Tags], Tag), trie_insert(Numbers, Tag, Number)),
    maplist(numbered_transition(Numbers), Named, Transitions),
    maplist(numbered_head(Numbers), NamedHeads, Heads),
    memberchk(decoder-Name, Settings),
    decoder(Name, Code, Tags, Transitions, Rules, Heads, Decoder, Votes),
    entries(Rules, 1, Votes, File-Module, Code, Entries),
    in_file(File, compile_matcher(Code, Module, Entries)),
    wanted_facts(Rules, Facts).

release_tagger(tagger(_, Code, _, _)) :-
    release_module(Code).

numbered_transition(Numbers, t(From0, To0, Weight), t(From, To, Units)) :-
    trie_lookup(Numbers, From0, From),
    trie_lookup(Numbers, To0, To),
    in_units(Weight, Units).

numbered_head(Numbers, Head-Members, Head-Own) :-
    maplist(trie_lookup(Numbers), Members, Own).

decoder(viterbi, Code, Tags, Transitions, Rules, Heads, viterbi(Chain, Lane, All), weights(Packed)) :-
    !,
    foldl(add_weight, Rules, 1, Total),
    Lane is msb(Total) + 1,
    length(Tags, Size),
    numlist(1, Size, All),
    maplist(packed_head(Lane, All), Heads, Packed),
    compile_viterbi(Code, Size, Transitions, Lane),
    viterbi_chain(Code, Chain).
decoder(Consensus, _, Tags, Transitions, _, Heads, greedy(Consensus, Names, After),
        confidences(Heads)) :-
    Names =.. [tags|Tags],
    length(Tags, Size),
    numlist(1, Size, All),
    append(All, [0], Froms),
    findall(From-To, ( member(t(From, To, _), Transitions), To > 0 ), Steps),
    sort(Steps, Sorted),
    group_pairs_by_key(Sorted, Grouped),
    maplist(successors(Grouped), Froms, Successors),
    After =.. [after|Successors].

add_weight(rule(_, _, _, Weight, _, _), Total0, Total) :-
    in_units(Weight, Units),
    Total is Total0 + abs(Units).

%   A vote against some tags is a vote for all the others.

packed_head(Lane, All, Head-Tags, Head-votes(For, Against)) :-
    packed_score(Lane, Tags, 1, For),
    subtract(All, Tags, Others),
    packed_score(Lane, Others, 1, Against).

successors(Grouped, From, Tags) :-
    (   memberchk(From-Tags, Grouped)
    ->  true
    ;   Tags = []
    ).

entries([], _, _, _, _, []).
entries([Rule|Rules], Number, Votes, File-Module, Code, [Conditions-Outcome|Entries]) :-
    Rule = rule(Line, _, _, _, T^Body, _),
    body_conditions(T, Body, Conditions, Exact),
    vote(Votes, Rule, Vote),
    (   Exact == true
    ->  Outcome = Vote
    ;   (   is_plain(T^Body)
        ->  Call = Module:Body
        ;   Call = source:at_line(File, Line, safety:bounded(0, Module:Body))
        ),
        assertz(Code:(fires(Number, T) :- Call)),
        Outcome = if(Number, Vote)
    ),
    Next is Number + 1,
    entries(Rules, Next, Votes, File-Module, Code, Entries).

%   A body like a learner's is quick and raises no error, so it needs no bound
%   of its own. It only asks about tokens that are reached from its own.

is_plain(T^Body) :-
    \+ \+ ( T = token(_), plain(Body, T) ).

plain((A, B), Token) :-
    plain(A, Token),
    plain(B, Token).
plain(\+ A, Token) :-
    \+ \+ plain(A, Token).
plain(Goal, Token) :-
    Goal =.. [Name, Subject|Others],
    Subject == Token,
    (   memberchk(Name, [next, prev, ahead, behind])
    ->  Others = [Token]
    ;   ( Name == tag ; lexeme_predicate(Name) )
    ->  ground(Others)
    ;   memberchk(Name, [begins_sentence, ends_sentence])
    ).

vote(weights(Heads), rule(_, Head, _, Weight, _, _), Vote) :-
    memberchk(Head-votes(For, Against), Heads),
    in_units(Weight, Units),
    Vote is max(0, Units) * For - min(0, Units) * Against.
vote(confidences(Heads), rule(_, Head, Confidence, _, _, _), support(Pairs)) :-
    memberchk(Head-Tags, Heads),
    in_units(Confidence, Units),
    findall(Tag-Units, member(Tag, Tags), Pairs).

%!  tagger_facts(+Tagger, -Facts) is det.
%
%   Facts lists, as Name-Value, the facts of tokens that can change a
%   decision. It is `all` if that is not known.

tagger_facts(tagger(_, _, _, Facts), Facts).

wanted_facts(Rules, Facts) :-
    (   foldl(rule_facts, Rules, Found, [])
    ->  sort(Found, Facts)
    ;   Facts = all
    ).

rule_facts(rule(_, _, _, _, _^Body, _)) -->
    goal_facts(Body).

goal_facts(Goal) -->
    (   { Goal = (Test, Rest),
          Test =.. [Name, _, Value],
          var(Value),
          lexeme_predicate(Name),
          (   Rest = (Set, After)
          ->  true
          ;   Set = Rest,
              After = true
          ),
          Set = memberchk(Member, Values),
          Member == Value,
          is_list(Values),
          ground(Values)
        }
    ->  foldl(value_fact(Name), Values),
        goal_facts(After)
    ;   { Goal = (A, B) }
    ->  goal_facts(A),
        goal_facts(B)
    ;   { Goal = (\+ A) }
    ->  goal_facts(A)
    ;   { Goal =.. [Name, _, Value], lexeme_predicate(Name) }
    ->  { atom(Value) },
        [ Name-Value ]
    ;   { Goal =.. [Name|_], background:asks_about(Name, Facts) },
        foldl(background_fact, Facts)
    ).

value_fact(Name, Value) -->
    [ Name-Value ].

background_fact(Fact) -->
    { Fact =.. [Name, Value] },
    [ Name-Value ].

%!  text_decisions(+Tagger, +Text, +Sentences:list(pair), -Decisions:list) is det.
%
%   Decisions has a list of `d(Tag, Margin, Rival)` for each of Sentences,
%   with tags as their numbers in the model. Text becomes the current text.

text_decisions(Tagger, Text, Sentences, Decisions) :-
    Tagger = tagger(File, Code, Decoder, _),
    use_text(Text),
    in_file(File,
            ( text_windows(Code, Text, Windows),
              shared_out(part_decisions(Decoder, Code, Text, Windows), Sentences, Decisions)
            )).

%   A second thread is worth the copy of the text that it needs only for many
%   sentences. More would wait for Python.

shared_out(Decide, Sentences, Decisions) :-
    length(Sentences, Count),
    (   Count >= 200,
        current_prolog_flag(cpu_count, Cores),
        Cores > 1
    ->  Half is Count // 2,
        length(Early, Half),
        append(Early, Late, Sentences),
        concurrent(2, [call(Decide, Early, First), call(Decide, Late, Second)], []),
        append(First, Second, Decisions)
    ;   call(Decide, Sentences, Decisions)
    ).

%   Backtracking frees each sentence's scores, which spares the garbage collector.

part_decisions(Decoder, Code, Text, Windows, Sentences, Decisions) :-
    use_text(Text),
    findall(Own,
            ( member(Sentence, Sentences),
              sentence_decisions(Decoder, Code, Windows, Sentence, Own)
            ),
            Decisions).

sentence_decisions(Decoder, Code, Windows, First-Last, Decisions) :-
    Length is Last - First + 1,
    bounded(Length, sentence_matches(Windows, First, Last, Matches)),
    (   decode(Decoder, Code, First, Length, Matches, Decisions)
    ->  true
    ;   throw(error(no_legal_tags(Length), _))
    ).

decode(viterbi(Chain, _, _), Code, First, Length, Matches, Decisions) :-
    bounded(Length, scores(Matches, First, Code, Scores)),
    margin_cap(Cap),
    viterbi(Chain, Scores, Cap, Decisions).
decode(greedy(Consensus, Tags, After), Code, First, Length, Matches, Decisions) :-
    bounded(Length,
            greedy(greedy(Consensus, Tags, After), supporters(Code), First, Matches, Decisions)).

%!  text_scores(+Tagger, +Text, +Sentences:list(pair), -Scores:list) is semidet.
%
%   Scores has, for each token of each sentence, a list of its tags' scores
%   in units. A vote against some tags counts for all the others. Fails
%   unless the model has weights. Text becomes the current text.

text_scores(tagger(_, Code, viterbi(_, Lane, Tags), _), Text, Sentences, Scores) :-
    use_text(Text),
    text_windows(Code, Text, Windows),
    maplist(sentence_scores(Code, Windows, Lane, Tags), Sentences, Scores).

sentence_scores(Code, Windows, Lane, Tags, First-Last, Scores) :-
    Length is Last - First + 1,
    bounded(Length,
            ( sentence_matches(Windows, First, Last, Matches),
              scores(Matches, First, Code, Packed)
            )),
    maplist(unpacked(Lane, Tags), Packed, Scores).

unpacked(Lane, Tags, Packed, Scores) :-
    maplist(tag_score(Lane, Packed), Tags, Scores).

tag_score(Lane, Packed, Tag, Score) :-
    Score is Packed >> (Lane * (Tag - 1)) /\ ((1 << Lane) - 1).

scores([], _, _, []).
scores([Sum-Pending|Matches], T, Code, [Score|Scores]) :-
    add_pending(Pending, T, Code, Sum, Score),
    U is T + 1,
    scores(Matches, U, Code, Scores).

add_pending([], _, _, Score, Score).
add_pending([if(Rule, Vote)|Pending], T, Code, Score0, Score) :-
    (   Code:fires(Rule, T)
    ->  Score1 is Score0 + Vote
    ;   Score1 = Score0
    ),
    add_pending(Pending, T, Code, Score1, Score).

supporters(Code, T, _-Outcomes, Pairs) :-
    supporters_(Outcomes, T, Code, Pairs).

supporters_([], _, _, []).
supporters_([Outcome|Outcomes], T, Code, Pairs) :-
    (   (   Outcome = support(Own)
        ;   Outcome = if(Rule, support(Own)),
            Code:fires(Rule, T)
        )
    ->  append(Own, Rest, Pairs)
    ;   Pairs = Rest
    ),
    supporters_(Outcomes, T, Code, Rest).

:- multifile prolog:error_message//1.

prolog:error_message(no_legal_tags(Length)) -->
    [ 'the transitions allow no tags for a sentence of length ~d'-[Length] ].
