:- module(tagger,
          [ model_tagger/2,             % +Model, -Tagger
            release_tagger/1,           % +Tagger
            tagger_facts/2,             % +Tagger, -Facts
            tagger_decoder/2,           % +Tagger, -Decoder
            tags_only/2,                % +Tagger0, -Tagger
            text_decisions/4,           % +Tagger, +Text, +Sentences, -Decisions
            text_scores/4,              % +Tagger, +Text, +Sentences, -Scores
            text_supporters/4,          % +Tagger, +Text, +Sentences, -Supporters
            numbered_transitions/2,     % +Model, -Transitions
            units/1,                    % -PerOne
            in_units/2                  % +Number, -Units
          ]).
:- use_module(library(apply), [foldl/4, foldl/6, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, nth0/3, numlist/3, subtract/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(background, [tag/2]).
:- use_module(blocks, [by_blocks/3, in_halves/3]).
:- use_module(conditions, [body_conditions/5, lexeme_predicate/1]).
:- use_module(fact_sets, [bits_set/2]).
:- autoload(greedy, [greedy/4, greedy_decoder/4, rule_support/4]).
:- use_module(grid, [grid_cells/2, grid_sentences/2]).
:- use_module(matcher,
              [ compile_matcher/3, covers_matches/3, grid_covers/4, matched_at/3, no_matches/2,
                token_matches/5
              ]).
:- use_module(rule_file,
              [ model_file/2, model_heads/2, model_module/2, model_rules/2, model_settings/2,
                model_tags/2, model_transitions/2
              ]).
:- use_module(safety, [bounded/2, release_module/1, rule_module/1]).
:- use_module(source, [in_file/2]).
:- use_module(text, [reach/1, use_text/1]).
:- use_module(voting, [ballot/5, voted_decisions/4, voted_scores/4, without_margins/2]).
:- set_prolog_flag(optimise, true).

/** <module> A model made ready to tag

The matcher finds where the rules' conditions hold. A rule with more in
its body than conditions is then called there. What fires goes to the
model's decoder.
*/

%!  units(-PerOne:integer) is det.
%!  in_units(+Number, -Units:integer) is det.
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

model_tagger(Model, tagger(File, rules(Matcher, Kinds, Code), Decoder, Facts)) :-
    model_file(Model, File),
    model_rules(Model, Rules),
    model_module(Model, Module),
    rule_module(Code),
    dynamic(Code:fires/2),
    foldl(entry(File, Module, Code), Rules, Entries, KindList, 1, _),
    compound_name_arguments(Kinds, kinds, KindList),
    compile_matcher(Module, Entries, Matcher),
    decoder(Model, Decoder),
    wanted_facts(Rules, Facts).

release_tagger(tagger(_, rules(_, _, Code), _, _)) :-
    release_module(Code).

%!  tagger_decoder(+Tagger, -Decoder) is semidet.
%
%   Tagger decodes left to right, with Decoder (see greedy.pl).

tagger_decoder(tagger(_, _, greedy(Decoder, _), _), Decoder).

%!  tags_only(+Tagger0, -Tagger) is det.
%
%   Tagger gives the same tags, and may save time by finding no margins.

tags_only(Tagger0, Tagger) :-
    (   Tagger0 = tagger(File, Rules, viterbi(Ballot0), Facts)
    ->  without_margins(Ballot0, Ballot),
        Tagger = tagger(File, Rules, viterbi(Ballot), Facts)
    ;   Tagger = Tagger0
    ).

%!  numbered_transitions(+Model, -Transitions:list) is det.
%
%   Transitions are Model's, with tags by number, the edge as 0, and weights in units.

numbered_transitions(Model, Transitions) :-
    tag_numbers(Model, Numbers),
    model_transitions(Model, Named),
    maplist(numbered_transition(Numbers), Named, Transitions).

tag_numbers(Model, Numbers) :-
    model_tags(Model, Tags),
    trie_new(Numbers),
    forall(nth0(Number, [edge|Tags], Tag), trie_insert(Numbers, Tag, Number)).

numbered_transition(Numbers, t(From0, To0, Weight), t(From, To, Units)) :-
    trie_lookup(Numbers, From0, From),
    trie_lookup(Numbers, To0, To),
    in_units(Weight, Units).

numbered_head(Numbers, Head-Members, Head-Own) :-
    maplist(trie_lookup(Numbers), Members, Own).

decoder(Model, Decoder) :-
    model_settings(Model, Settings),
    model_tags(Model, Tags),
    model_rules(Model, Rules),
    numbered_transitions(Model, Transitions),
    tag_numbers(Model, Numbers),
    model_heads(Model, Named),
    maplist(numbered_head(Numbers), Named, Heads),
    memberchk(decoder-Name, Settings),
    (   Name == viterbi
    ->  length(Tags, Size),
        maplist(vote(Heads, Size), Rules, Votes),
        margin_cap(Cap),
        ballot(Size, Transitions, Votes, Cap, Ballot),
        Decoder = viterbi(Ballot)
    ;   greedy_decoder(Name, Tags, Transitions, Greedy),
        maplist(support(Heads, Greedy), Rules, SupportList),
        compound_name_arguments(Supports, supports, SupportList),
        Decoder = greedy(Greedy, Supports)
    ).

%   A vote against some tags is a vote for all the others.

vote(Heads, Size, rule(_, Head, _, Weight, _, _), Tags-Units) :-
    memberchk(Head-Own, Heads),
    in_units(Weight, Signed),
    Units is abs(Signed),
    (   Signed >= 0
    ->  Tags = Own
    ;   numlist(1, Size, All),
        subtract(All, Own, Tags)
    ).

support(Heads, Greedy, rule(_, Head, Confidence, _, _, Comments), Support) :-
    memberchk(Head-Tags, Heads),
    in_units(Confidence, Units),
    (   member(Comment, Comments),
        sub_string(Comment, _, _, _, " in training")
    ->  Origin = learned
    ;   Origin = written
    ),
    rule_support(Greedy, Tags-Units, Origin, Support).

%   A rule's kind is `tags(Tags)` if it says no more than its conditions and
%   those on Tags, or else `called`.

entry(File, Module, Code, rule(Line, _, _, Weight, T^Body, _), Conditions, Kind, Number, Next) :-
    body_conditions(T, Body, Conditions, Tags, Exact),
    (   Exact == true,
        (   Tags == []
        ;   Weight == none
        )
    ->  Kind = tags(Tags)
    ;   (   is_plain(T^Body)
        ->  Call = Module:Body
        ;   Call = source:at_line(File, Line, safety:bounded(0, Module:Body))
        ),
        assertz(Code:(fires(Number, T) :- Call)),
        Kind = called
    ),
    Next is Number + 1.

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
    arg(1, Tagger, File),
    use_text(Text),
    in_file(File, in_halves(part_decisions(Tagger, Text), Sentences, Decisions)).

part_decisions(Tagger, Text, Sentences, Decisions) :-
    Tagger = tagger(_, Rules, Decoder, _),
    use_text(Text),
    (   Decoder = viterbi(Ballot)
    ->  voted_decisions(Ballot, firing_covers(Rules, Text), Sentences, Decisions),
        maplist(check_legal, Decisions)
    ;   Decoder = greedy(Greedy, _),
        by_blocks(block_decisions(Tagger, Text, Greedy), Sentences, Decisions)
    ).

block_decisions(Tagger, Text, Greedy, Sentences, Decisions) :-
    text_supporters(Tagger, Text, Sentences, Supporters),
    findall(Own,
            ( member(Sentence, Sentences), greedy_decisions(Greedy, Supporters, Sentence, Own) ),
            Decisions).

greedy_decisions(Greedy, Supporters, First-Last, Decisions) :-
    Length is Last - First + 1,
    (   bounded(Length, greedy(Greedy, Supporters, First-Last, Decisions))
    ->  true
    ;   throw(error(no_legal_tags(Length), _))
    ).

check_legal(Decisions) :-
    (   memberchk(d(0, _, _), Decisions)
    ->  length(Decisions, Length),
        throw(error(no_legal_tags(Length), _))
    ;   true
    ).

%!  text_scores(+Tagger, +Text, +Sentences:list(pair), -Scores:list) is semidet.
%
%   Scores has, for each token of each sentence, a list of its tags' scores
%   in units. A vote against some tags counts for all the others. Fails
%   unless the model has weights. Text becomes the current text.

text_scores(tagger(_, Rules, viterbi(Ballot), _), Text, Sentences, Scores) :-
    use_text(Text),
    voted_scores(Ballot, firing_covers(Rules, Text), Sentences, Scores).

firing_covers(rules(Matcher, Kinds, Code), Text, Grid, Covers) :-
    grid_covers(Matcher, Text, Grid, Possible),
    (   clause(Code:fires(_, _), _)
    ->  partition(is_exact(Kinds), Possible, Exact, Doubtful)
    ;   Exact-Doubtful = Possible-[]
    ),
    (   Doubtful == []
    ->  Covers = Exact
    ;   no_matches(Text, Matches),
        covers_matches(Grid, Doubtful, Matches),
        grid_sentences(Grid, Sentences),
        foldl(sentence_firings(Matches, Code), Sentences, Firings, []),
        grid_cells(Grid, Cells),
        no_matches(Text, Bits),
        maplist(cell_bit(Bits), Cells),
        keysort(Firings, Sorted),
        group_pairs_by_key(Sorted, ByRule),
        maplist(rule_cover(Bits), ByRule, Called),
        append(Called, Exact, Covers)
    ).

is_exact(Kinds, Number-_) :-
    arg(Number, Kinds, tags([])).

sentence_firings(Matches, Code, First-Last, Firings0, Firings) :-
    Length is Last - First + 1,
    bounded(Length,
            findall(Number-T,
                    ( between(First, Last, T),
                      matched_at(Matches, T, Numbers),
                      member(Number, Numbers),
                      once(Code:fires(Number, T))
                    ),
                    Firings0, Firings)).

cell_bit(Bits, T-Bit) :-
    arg(T, Bits, Bit).

rule_cover(Bits, Number-Tokens, Number-Cover) :-
    findall(Bit, ( member(T, Tokens), arg(T, Bits, Bit) ), Own),
    bits_set(Own, Cover).

%!  text_supporters(+Tagger, +Text, +Sentences:list(pair), -Supporters) is semidet.
%
%   Supporters is the closure that greedy/4 needs for Sentences of the
%   current Text. Fails if the model has weights.

text_supporters(tagger(_, rules(Matcher, Kinds, Code), greedy(_, Supports), _), Text, Sentences,
                tagger:supporters(Matches, rules(Kinds, Supports, Code))) :-
    token_matches(Matcher, Text, Sentences, all, Matches).

:- public supporters/4.

supporters(Matches, Rules, T, Pairs) :-
    matched_at(Matches, T, Numbers),
    reach(Reach),
    left_tags(T, Reach, Tags),
    Left =.. [left|Tags],
    supporters_(Numbers, Rules, T, Left, Pairs).

supporters_([], _, _, _, []).
supporters_([Number|Numbers], Rules, T, Left, Pairs) :-
    Rules = rules(Kinds, Supports, Code),
    arg(Number, Kinds, Kind),
    (   (   Kind = tags(Conditions)
        ->  tags_hold(Conditions, Left)
        ;   Code:fires(Number, T)
        )
    ->  arg(Number, Supports, Own),
        append(Own, Rest, Pairs)
    ;   Pairs = Rest
    ),
    supporters_(Numbers, Rules, T, Left, Rest).

tags_hold([], _).
tags_hold([Condition|Conditions], Left) :-
    tag_holds(Condition, Left),
    tags_hold(Conditions, Left).

tag_holds(at(Offset, tag(Tag)), Left) :-
    Distance is -Offset,
    arg(Distance, Left, Tag).
tag_holds(not(Condition), Left) :-
    \+ tag_holds(Condition, Left).

left_tags(T, Room, Tags) :-
    U is T - 1,
    (   Room =:= 0
    ->  Tags = []
    ;   (   tag(U, Known)
        ->  Tags = [Known|More]
        ;   Tags = [none|More]
        ),
        Less is Room - 1,
        left_tags(U, Less, More)
    ).

:- multifile prolog:error_message//1.

prolog:error_message(no_legal_tags(Length)) -->
    [ 'the transitions allow no tags for a sentence of length ~d'-[Length] ].
