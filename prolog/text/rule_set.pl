:- module(rule_set,
          [ model_rule_set/2,           % +Model, -Set
            release_rule_set/1,         % +Set
            rule_set_facts/2,           % +Set, -Facts
            firing_covers/4,            % +Set, +Text, +Grid, -Covers
            text_matches/4,             % +Set, +Text, +Sentences, -Matches
            firing_rules/4              % +Set, +Matches, +Token, -Numbers
          ]).
:- use_module(library(apply), [foldl/4, foldl/6, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(asked, [asked_facts/3]).
:- use_module(background, [tag/2]).
:- use_module(conditions, [body_conditions/5, lexeme_predicate/1]).
:- use_module(fact_sets, [bits_set/2]).
:- use_module(grid, [grid_cells/2, grid_sentences/2]).
:- use_module(matcher,
              [ calls_helpers/1, compile_matcher/3, covers_matches/3, grid_covers/4, matched_at/3,
                matcher_facts/2, no_matches/2, token_matches/5
              ]).
:- use_module(rule_file, [model_file/2, model_module/2, model_rules/2]).
:- use_module(safety, [bounded/2, release_module/1, rule_module/1]).
:- use_module(text, [reach/1]).
:- set_prolog_flag(optimise, true).

/** <module> Where a model's rules fire

The matcher finds where the rules' conditions hold. A rule with more in its
body than conditions is then called there. Rules are numbered from 1.
*/

%!  model_rule_set(+Model, -Set) is det.
%!  release_rule_set(+Set) is det.

model_rule_set(Model, rules(Matcher, Kinds, Code, Facts)) :-
    model_file(Model, File),
    model_rules(Model, Rules),
    model_module(Model, Module),
    rule_module(Code),
    dynamic(Code:fires/2),
    foldl(entry(File, Module, Code), Rules, Entries, KindList, 1, _),
    compound_name_arguments(Kinds, kinds, KindList),
    compile_matcher(Module, Entries, Matcher),
    matcher_facts(Matcher, Tested),
    called_bodies(Rules, Entries, KindList, Bodies),
    asked_facts(Module, Bodies, Asked),
    append(Tested, Asked, Facts).

release_rule_set(rules(_, _, Code, _)) :-
    release_module(Code).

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

called_bodies([], [], [], []).
called_bodies([rule(_, _, _, _, _^Body, _)|Rules], [Conditions|Entries], [Kind|Kinds], Bodies0) :-
    (   ( Kind == called ; calls_helpers(Conditions) )
    ->  Bodies0 = [Body|Bodies]
    ;   Bodies0 = Bodies
    ),
    called_bodies(Rules, Entries, Kinds, Bodies).

%!  rule_set_facts(+Set, -Facts:list) is det.
%
%   Facts are those that can change what fires, as asked_facts/3 lists them.

rule_set_facts(rules(_, _, _, Facts), Facts).

%!  firing_covers(+Set, +Text, +Grid, -Covers:list(pair)) is det.
%
%   As grid_covers/4, but for the rules' whole bodies.

firing_covers(rules(Matcher, Kinds, Code, _), Text, Grid, Covers) :-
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

%!  text_matches(+Set, +Text, +Sentences:list(pair), -Matches) is det.
%!  firing_rules(+Set, +Matches, +Token, -Numbers:list) is det.
%
%   Numbers are, in order, the rules that fire at Token, given the tag/2
%   facts. Token is in Sentences of the current Text.

text_matches(rules(Matcher, _, _, _), Text, Sentences, Matches) :-
    token_matches(Matcher, Text, Sentences, all, Matches).

firing_rules(rules(_, Kinds, Code, _), Matches, T, Numbers) :-
    matched_at(Matches, T, Matched),
    reach(Reach),
    left_tags(T, Reach, Tags),
    Left =.. [left|Tags],
    firing(Matched, Kinds, Code, T, Left, Numbers).

firing([], _, _, _, _, []).
firing([Number|Matched], Kinds, Code, T, Left, Numbers0) :-
    arg(Number, Kinds, Kind),
    (   (   Kind = tags(Conditions)
        ->  tags_hold(Conditions, Left)
        ;   Code:fires(Number, T)
        )
    ->  Numbers0 = [Number|Numbers]
    ;   Numbers0 = Numbers
    ),
    firing(Matched, Kinds, Code, T, Left, Numbers).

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
