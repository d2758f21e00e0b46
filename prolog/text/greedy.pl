:- module(greedy,
          [ greedy/5,                   % +Decoder, :Supporters, +First, +Matches, -Decisions
            ranked/3                    % +Support, +Tags, -Ranked
          ]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(library(lists), [append/3, max_list/2, sum_list/2]).
:- use_module(background, [tag/2]).
:- set_prolog_flag(optimise, true).

/** <module> The left-to-right decoder

Section 4.3 of Poveda and Turmo (2007). At each token, the rules that fire
support their tags with their confidences: the `best` one's, or their
`sum`. The legal tag with most support wins, and is asserted as a tag/2
fact for the rules to use further right.

Tags are numbers from 1. Decoder is `greedy(Consensus, Tags, After)`: the
arrays Tags and After hold each tag's name and the tags that may follow
it, and After has one more item, for the start of a sentence. When nothing
fires, the first legal tag wins. That is `outside` in a model of spans.
*/

:- meta_predicate greedy(+, 3, +, +, -).

%!  greedy(+Decoder, :Supporters, +First, +Matches:list, -Decisions:list) is det.
%
%   Decisions has `d(Tag, Margin, Rival)` for each of Matches, which are
%   of the tokens from First on. `call(Supporters, Token, Match, Pairs)`
%   gives Tag-Confidence for each rule that fires. Margin is the lead
%   over Rival, which is 0 if no other legal tag has support.

greedy(Decoder, Supporters, First, Matches, Decisions) :-
    Decoder = greedy(_, _, After),
    functor(After, _, Start),
    setup_call_cleanup(
        retractall(tag(_, _)),
        decide(Matches, First, Start, Decoder, Supporters, Decisions),
        retractall(tag(_, _))).

decide([], _, _, _, _, []).
decide([Match|Matches], T, Previous, Decoder, Supporters, [Decision|Decisions]) :-
    Decoder = greedy(Consensus, Tags, After),
    call(Supporters, T, Match, Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, ByTag),
    arg(Previous, After, Legal),
    support(ByTag, Consensus, Legal, Support),
    ranked(Support, Tags, Ranked),
    winner(Ranked, Legal, Decision),
    arg(1, Decision, Tag),
    arg(Tag, Tags, Name),
    assertz(tag(T, Name)),
    U is T + 1,
    decide(Matches, U, Tag, Decoder, Supporters, Decisions).

support([], _, _, []).
support([Tag-Confidences|ByTag], Consensus, Legal, Support) :-
    (   memberchk(Tag, Legal)
    ->  consensus(Consensus, Confidences, Total),
        Support = [Total-Tag|Support1]
    ;   Support = Support1
    ),
    support(ByTag, Consensus, Legal, Support1).

%!  ranked(+Support:list(pair), +Tags, -Ranked:list(pair)) is det.
%
%   Ranked has the pairs Total-Tag of Support, which is in order of tag, from
%   the greatest down. A tie goes to the lower tag, but never to `outside`
%   if a rule supports the other: so a rule that a person adds at
%   confidence 1.0 is obeyed.

ranked(Support, Tags, Ranked) :-
    (   Support = [Total-1, Next|Others],
        Total > 0,
        arg(1, Tags, outside)
    ->  append([Next|Others], [Total-1], Ordered)
    ;   Ordered = Support
    ),
    sort(1, @>=, Ordered, Ranked).

consensus(best, Confidences, Total) :-
    max_list(Confidences, Total).
consensus(sum, Confidences, Total) :-
    sum_list(Confidences, Total).

winner([], [Tag|_], d(Tag, 0, 0)).
winner([Total-Tag|Ranked], _, d(Tag, Margin, Rival)) :-
    (   Ranked = [Second-Rival|_]
    ->  Margin is Total - Second
    ;   Margin = Total,
        Rival = 0
    ).
