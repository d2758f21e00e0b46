:- module(regrets,
          [ sentence_regrets/4,         % +ModelAndTagger, +Text, +Sentences, -Regrets
            tag_regrets/4,              % +Regrets, +Token, +Before, -Choices
            regret_reach/2              % +Regrets, -Reach
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(background, [tag/2]).
:- use_module(greedy, [ranked_tags/5]).
:- use_module(rule_file, [model_tags/2]).
:- use_module(safety, [bounded/2]).
:- use_module(tag_reach, [tag_reach/2]).
:- use_module(tagger,
              [ numbered_transitions/2, tagger_decoder/2, text_scores/4, text_supporters/4 ]).
:- set_prolog_flag(optimise, true).

/** <module> What it costs to overrule a decoder

The _regret_ of a tag at a token, given the tags to its left, is 0 for the
decoder's own choice and never negative. A tagging's regret is their sum.

  - With weights, it is the fall in the best score that is still within
    reach. So a tagging's regret is how far it scores below the best.
  - Left to right, it is the support that is given up, and one unit more,
    so that a choice is not overruled for nothing.
*/

%!  sentence_regrets(+ModelAndTagger:pair, +Text, +Sentences, -Regrets:list) is det.
%
%   Regrets has a term for each of Sentences in the current Text.

sentence_regrets(Model-Tagger, Text, Sentences, Regrets) :-
    model_tags(Model, Names),
    (   tagger_decoder(Tagger, Decoder)
    ->  text_supporters(Tagger, Text, Sentences, Supporters),
        tag_reach(Model, Reach),
        Tags =.. [tags|Names],
        maplist(same(greedy(Decoder, Supporters, Tags, Reach)), Sentences, Regrets)
    ;   text_scores(Tagger, Text, Sentences, Scores),
        successors(Model, Names, After),
        maplist(chain(After), Sentences, Scores, Regrets)
    ).

same(Term, _, Term).

%   Argument Tag + 1 of After has To-Weight for each legal step. Tag 0 is the edge.

successors(Model, Names, After) :-
    numbered_transitions(Model, Transitions),
    length(Names, Size),
    findall(Steps,
            ( between(0, Size, From),
              findall(To-Units, member(t(From, To, Units), Transitions), Steps)
            ),
            Lists),
    After =.. [after|Lists].

steps(After, Before, Steps) :-
    (   Before = [Tag|_]
    ->  Place is Tag + 1
    ;   Place = 1
    ),
    arg(Place, After, Steps).

%   A token's column has, for the edge and then each tag, the best score from
%   there to the end, or `none`. Only the edge is open after the last token.

chain(After, First-_, Scores, chain(After, First, Columns)) :-
    functor(After, _, Size),
    findall(none, between(2, Size, _), Closed),
    End =.. [column, 0|Closed],
    After =.. [_, _|StepLists],
    reverse(Scores, Backward),
    foldl(column(StepLists), Backward, [End], List),
    Columns =.. [columns|List].

column(StepLists, Scores, [Next|Later], [Column, Next|Later]) :-
    maplist(onward_score(Next), StepLists, Scores, Totals),
    Column =.. [column, none|Totals].

onward_score(Next, Steps, Score, Total) :-
    totals(Steps, Next, Pairs),
    (   sort(1, @>=, Pairs, [Best-_|_])
    ->  Total is Score + Best
    ;   Total = none
    ).

totals([], _, []).
totals([To-Weight|Steps], Column, Pairs) :-
    Place is To + 1,
    arg(Place, Column, Rest),
    (   Rest == none
    ->  Pairs = More
    ;   Total is Weight + Rest,
        Pairs = [Total-To|More]
    ),
    totals(Steps, Column, More).

%!  regret_reach(+Regrets, -Reach) is det.
%
%   Regrets depend on this many tags to the left, which may be infinite.

regret_reach(chain(_, _, _), 1).
regret_reach(greedy(_, _, _, Reach), Reach).

%!  tag_regrets(+Regrets, +Token, +Before:list, -Choices:list(pair)) is det.
%
%   Choices has Regret-Tag for each tag that Token may have after the tags
%   Before, latest first.

tag_regrets(chain(After, First, Columns), T, Before, Choices) :-
    steps(After, Before, Steps),
    Number is T - First + 1,
    arg(Number, Columns, Column),
    totals(Steps, Column, Totals),
    sort(2, @=<, Totals, ByTag),
    sort(1, @>=, ByTag, Ranked),
    regrets(Ranked, 0, Choices).
tag_regrets(greedy(Decoder, Supporters, Tags, Reach), T, Before, Choices) :-
    (   Before = [Previous|_]
    ->  true
    ;   Previous = 0
    ),
    setup_call_cleanup(
        assert_tags(Before, T, T, Reach, Tags),
        bounded(1, ranked_tags(Decoder, Supporters, T, Previous, Ranked)),
        retractall(tag(_, _))),
    regrets(Ranked, 1, Choices).

assert_tags(Before, Here, T, Reach, Tags) :-
    (   Before = [Tag|Earlier],
        T - Here < Reach
    ->  U is Here - 1,
        arg(Tag, Tags, Name),
        assertz(tag(U, Name)),
        assert_tags(Earlier, U, T, Reach, Tags)
    ;   true
    ).

%   Ties are broken as in the decoders.

regrets(Ranked, Extra, Choices) :-
    (   Ranked = [Best-Tag|Others]
    ->  Bar is Best + Extra,
        maplist(shortfall(Bar), Others, Worse),
        Choices = [0-Tag|Worse]
    ;   Choices = []
    ).

shortfall(Bar, Total-Tag, Regret-Tag) :-
    Regret is Bar - Total.
