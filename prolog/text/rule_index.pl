:- module(rule_index,
          [ rule_index/3,               % +Model, +Tagger, -Index
            release_index/1,            % +Tagger
            index_windows/3,            % +Index, +Text, -Windows
            token_support/4,            % +Index, +Windows, +Token, -Pairs
            index_reach/2               % +Index, -Reach
          ]).
:- use_module(library(apply), [foldl/4, foldl/5]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(conditions, [body_conditions/4]).
:- use_module(matcher, [compile_matcher/3, sentence_matches/4, text_windows/3]).
:- use_module(rule_file, [model_heads/2, model_module/2, model_rules/2, model_tags/2]).
:- use_module(safety, [bounded/2, reached_goals/3, release_module/1, rule_module/1]).
:- use_module(tagger, [units/1]).

/** <module> The rules that fire at one token

A search that tries several taggings must ask again at a token whenever
the tags to its left differ. The index is built when the first sentence
needs that, and is kept for as long as the model's tagger.
*/

:- dynamic known/2.                     % Hash of the tagger, Index

%!  rule_index(+Model, +Tagger, -Index) is det.
%!  release_index(+Tagger) is det.

rule_index(Model, Tagger, Index) :-
    variant_sha1(Tagger, Key),
    (   known(Key, Known)
    ->  Index = Known
    ;   model_module(Model, Module),
        model_rules(Model, Rules),
        rule_module(Code),
        dynamic(Code:supports/3),
        foldl(add_rule(Model, Code), Rules, Entries, 1, _),
        compile_matcher(Code, Module, Entries),
        foldl(rule_reach(Module), Rules, 1, Reach),
        Index = index(Code, Reach),
        assertz(known(Key, Index))
    ).

release_index(Tagger) :-
    variant_sha1(Tagger, Key),
    forall(retract(known(Key, index(Code, _))), release_module(Code)).

add_rule(Model, Code, rule(_, Head, Confidence, _, T^Body, _), Conditions-rule(Number),
         Number, Next) :-
    model_module(Model, Module),
    model_heads(Model, Heads),
    model_tags(Model, Tags),
    memberchk(Head-Members, Heads),
    units(PerOne),
    Units is round(Confidence * PerOne),
    findall(Tag-Units, ( member(Member, Members), nth1(Tag, Tags, Member) ), Pairs),
    assertz(Code:(supports(Number, T, Pairs) :- Module:Body, !)),
    body_conditions(T, Body, Conditions, _),
    Next is Number + 1.

%!  index_windows(+Index, +Text, -Windows) is det.
%!  token_support(+Index, +Windows, +Token, -Pairs:list(pair)) is det.
%
%   Pairs has Tag-Confidence, as numbers, for each rule that fires at Token
%   of the current Text, given the tag/2 facts.

index_windows(index(Code, _), Text, Windows) :-
    text_windows(Code, Text, Windows).

token_support(index(Code, _), Windows, T, Pairs) :-
    bounded(1,
            findall(Pair,
                    ( sentence_matches(Windows, T, T, [_-Rules]),
                      member(rule(Number), Rules),
                      Code:supports(Number, T, Own),
                      member(Pair, Own)
                    ),
                    Pairs)).

%!  index_reach(+Index, -Reach) is det.
%
%   No rule asks for a tag more than Reach tokens to the left. It is at
%   least 1, and `inf` if a rule's body does not show how far it looks.

index_reach(index(_, Reach), Reach).

rule_reach(Module, rule(_, _, _, _, Rule, _), Reach0, Reach) :-
    copy_term(Rule, T^Body),
    T = back(0),
    body_reach(Module, Body, Reach0, Reach).

body_reach(Module, Goal, Reach0, Reach) :-
    (   Goal = (A, B)
    ->  body_reach(Module, A, Reach0, Reach1),
        body_reach(Module, B, Reach1, Reach)
    ;   Goal = (\+ Negated)
    ->  copy_term(Negated, Own),
        body_reach(Module, Own, Reach0, Reach)
    ;   Goal = prev(T, U),
        subsumes_term(back(_), T),
        var(U)
    ->  T = back(Steps),
        Further is Steps + 1,
        U = back(Further),
        Reach = Reach0
    ;   Goal = tag(T, _),
        subsumes_term(back(_), T)
    ->  T = back(Steps),
        Reach is max(Reach0, Steps)
    ;   reached_goals(Module, [Goal], Goals),
        memberchk(tag(_, _), Goals)
    ->  Reach is inf
    ;   Reach = Reach0
    ).
