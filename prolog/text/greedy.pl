:- module(greedy,
          [ greedy_decoder/4,           % +Consensus, +Tags, +Transitions, -Decoder
            rule_support/4,             % +Decoder, +Vote, +Origin, -Support
            greedy/4,                   % +Decoder, :Supporters, +Sentence, -Decisions
            ranked_tags/5               % +Decoder, :Supporters, +Token, +Previous, -Ranked
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, numlist/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(background, [tag/2]).
:- set_prolog_flag(optimise, true).

/** <module> The left-to-right decoder

Section 4.3 of Poveda and Turmo (2007). At each token, the rules that fire
support their tags with their confidences: the `best` one's, or their
`sum`. The legal tag with most support wins, and is asserted as a tag/2
fact for the rules to use further right.

Tags are numbers from 1, and 0 is the start of a sentence. When nothing
fires, the first legal tag wins. That is `outside` in a model of spans.
`call(Supporters, Token, Pairs)` joins the support of the rules that fire.
*/

:- meta_predicate greedy(+, 2, +, -), ranked_tags(+, 2, +, +, -).

%!  greedy_decoder(+Consensus, +Tags:list, +Transitions:list, -Decoder) is det.
%
%   Tags are names, and each transition is `t(From, To, _)`, by number.

greedy_decoder(Consensus, Tags, Transitions, greedy(Consensus, Names, After)) :-
    Names =.. [tags|Tags],
    length(Tags, Size),
    numlist(0, Size, Froms),
    findall(From-To, ( member(t(From, To, _), Transitions), To > 0 ), Steps),
    sort(Steps, Sorted),
    group_pairs_by_key(Sorted, Grouped),
    maplist(successors(Grouped), Froms, Successors),
    After =.. [after|Successors].

successors(Grouped, From, Tags) :-
    (   memberchk(From-Tags, Grouped)
    ->  true
    ;   Tags = []
    ).

%!  rule_support(+Decoder, +Vote:pair, +Origin, -Support:list) is det.
%
%   Support is that of a rule whose Vote is Tags-Confidence. A tie goes to a
%   rule whose Origin is `written`, over one that is `learned`, so that a
%   person's rule of confidence 1.0 is obeyed. Then it goes to a tag other
%   than `outside`, and then to the lower tag.

rule_support(greedy(_, Names, _), Tags-Confidence, Origin, Support) :-
    findall(Tag-(Confidence-Precedence),
            ( member(Tag, Tags),
              ( Origin == written -> Own = 2 ; Own = 0 ),
              ( arg(Tag, Names, outside) -> Precedence = Own ; Precedence is Own + 1 )
            ),
            Support).

%!  greedy(+Decoder, :Supporters, +Sentence:pair, -Decisions:list) is semidet.
%
%   Decisions has `d(Tag, Margin, Rival)` for each token. Margin is the lead
%   over Rival, which is 0 if no other legal tag has support. Fails if it
%   comes to a token at which no tag is legal.

greedy(Decoder, Supporters, First-Last, Decisions) :-
    setup_call_cleanup(
        retractall(tag(_, _)),
        decide(First, Last, 0, Decoder, Supporters, Decisions),
        retractall(tag(_, _))).

decide(T, Last, Previous, Decoder, Supporters, Decisions) :-
    (   T > Last
    ->  Decisions = []
    ;   supported(Decoder, Supporters, T, Previous, Legal, Ranked),
        winner(Ranked, Legal, Decision),
        Decisions = [Decision|More],
        arg(1, Decision, Tag),
        arg(2, Decoder, Names),
        arg(Tag, Names, Name),
        assertz(tag(T, Name)),
        U is T + 1,
        decide(U, Last, Tag, Decoder, Supporters, More)
    ).

%!  ranked_tags(+Decoder, :Supporters, +Token, +Previous, -Ranked:list(pair)) is det.
%
%   Ranked has Total-Tag for every tag that may follow Previous, with the
%   decoder's choice first.

ranked_tags(Decoder, Supporters, T, Previous, Ranked) :-
    supported(Decoder, Supporters, T, Previous, Legal, Supported),
    findall(Total-Tag, member((Total-_)-Tag, Supported), Leading),
    findall(0-Tag, ( member(Tag, Legal), \+ memberchk(_-Tag, Supported) ), Others),
    append(Leading, Others, Ranked).

supported(greedy(Consensus, _, After), Supporters, T, Previous, Legal, Ranked) :-
    call(Supporters, T, Pairs),
    keysort(Pairs, Sorted),
    Argument is Previous + 1,
    arg(Argument, After, Legal),
    totals(Sorted, Consensus, Legal, Totals),
    sort(1, @>=, Totals, Ranked).

totals([], _, _, []).
totals([Tag-Own|Pairs0], Consensus, Legal, Totals0) :-
    total(Pairs0, Tag, Consensus, Own, Total, Pairs),
    (   memberchk(Tag, Legal)
    ->  Totals0 = [Total-Tag|Totals]
    ;   Totals0 = Totals
    ),
    totals(Pairs, Consensus, Legal, Totals).

total(Pairs0, Tag, Consensus, Total0, Total, Pairs) :-
    (   Pairs0 = [Other-Own|Pairs1],
        Other == Tag
    ->  consensus(Consensus, Total0, Own, Total1),
        total(Pairs1, Tag, Consensus, Total1, Total, Pairs)
    ;   Total = Total0,
        Pairs = Pairs0
    ).

consensus(best, A, B, Best) :-
    (   A @> B
    ->  Best = A
    ;   Best = B
    ).
consensus(sum, A-First, B-Second, Sum-Precedence) :-
    Sum is A + B,
    Precedence is max(First, Second).

winner([], [Tag|_], d(Tag, 0, 0)).
winner([(Total-_)-Tag|Ranked], _, d(Tag, Margin, Rival)) :-
    (   Ranked = [(Second-_)-Rival|_]
    ->  Margin is Total - Second
    ;   Margin = Total,
        Rival = 0
    ).
