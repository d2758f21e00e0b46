:- module(ilp_gain,
          [ new_contest/5,              % +P, +N, +MinP, +Slack, -Contest
            contest_gain/4,             % +Contest, +P, +N, -Gain
            offer/5,                    % +Choice, +P, +N, +Contest0, -Contest
            raise_bar/3,                % +Gain, +Contest0, -Contest
            require_gain/3,             % +Gain, +Contest0, -Contest
            contest_bar/2,              % +Contest, -Gain
            positives_needed/2,         % +Contest, -P
            negatives_allowed/3,        % +Contest, +P, -N
            contest_winners/2,          % +Contest, -Winners
            affordable_positives/3      % +Examples, +Bits, -P
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [reverse/2]).
:- set_prolog_flag(optimise, true).

/** <module> Information gain, and the contest for a clause's next literal

A clause with P positive and N negative bindings needs log2((P+N)/P) bits
to signal a positive. A literal's gain is the fall in that figure times
the positive bindings that it keeps (Quinlan 1990).

contest(Info, MinP, Slack, Bar, Entries) holds the literals offered so
far. Bar is the gain that another must beat, Slack times the best. It
bounds the counts that a literal needs, so most are never counted in full.
*/

%!  new_contest(+P, +N, +MinP, +Slack, -Contest) is det.
%
%   Contest is for a literal that keeps at least MinP of P positives.
%   Runners-up with more than Slack of the best gain are kept too.

new_contest(P, N, MinP, Slack, contest(Info, MinP, Slack, 1.0e-9, [])) :-
    Info is log((P + N) / P) / log(2).

%!  contest_gain(+Contest, +P, +N, -Gain:float) is det.
%
%   Gain is that of a literal which keeps P positives and N negatives.

contest_gain(contest(Info, _, _, _, _), P, N, Gain) :-
    Gain is P * (Info - log((P + N) / P) / log(2)).

%!  offer(+Choice, +Counts, +N, +Contest0, -Contest) is det.
%
%   Enter Choice, which leaves N negative bindings. Counts is the number
%   of positive bindings kept, or Kept/Extended if it multiplies them.

offer(Choice, Counts, N, Contest0, Contest) :-
    Contest0 = contest(Info, MinP, Slack, Bar0, Entries),
    (   Counts = Kept/P
    ->  true
    ;   Kept = Counts,
        P = Counts
    ),
    (   Kept >= MinP,
        Gain is Kept * (Info - log((P + N) / P) / log(2)),
        Gain > Bar0
    ->  Bar is max(Bar0, Gain * Slack),
        Contest = contest(Info, MinP, Slack, Bar, [Gain-Choice|Entries])
    ;   Contest = Contest0
    ).

%!  raise_bar(+Share, +Contest0, -Contest) is det.
%
%   Only a literal as good as a pure one that keeps Share positives can win.

raise_bar(Share, Contest0, Contest) :-
    arg(1, Contest0, Info),
    Gain is Share * Info,
    require_gain(Gain, Contest0, Contest).

%!  require_gain(+Gain, +Contest0, -Contest) is det.
%
%   Only a literal that gains more than Gain can win.

require_gain(Gain, contest(Info, MinP, Slack, Bar0, Entries),
             contest(Info, MinP, Slack, Bar, Entries)) :-
    Bar is max(Bar0, Gain).

%!  contest_bar(+Contest, -Gain) is det.

contest_bar(contest(_, _, _, Bar, _), Bar).

%!  positives_needed(+Contest, -P:positive_integer) is det.
%
%   A literal that keeps fewer than P positives cannot enter.

positives_needed(contest(Info, MinP, _, Bar, _), P) :-
    P is max(MinP, truncate(Bar / Info + 1.0e-9) + 1).

%!  negatives_allowed(+Contest, +Counts, -N:integer) is det.
%
%   A literal with these positive Counts, as for offer/5, cannot enter if
%   it leaves more than N negatives.

negatives_allowed(contest(Info, _, _, Bar, _), Counts, N) :-
    (   Counts = Kept/P
    ->  true
    ;   Kept = Counts,
        P = Counts
    ),
    N is floor(P * (2.0 ** max(-1, Info - Bar / Kept) - 1) + 1.0e-6).

%!  contest_winners(+Contest, -Winners:list(pair)) is det.
%
%   Winners are Gain-Choice, best first. The earlier offer wins a tie.

contest_winners(contest(_, _, _, Bar, Entries), Winners) :-
    include(reaches(Bar), Entries, Kept),
    reverse(Kept, InOrder),
    sort(1, @>=, InOrder, Winners).

reaches(Bar, Gain-_) :-
    Gain >= Bar.

%!  affordable_positives(+Examples, +Bits, -P) is semidet.
%
%   P is the fewest positives that take Bits to list among Examples, at
%   log2(Examples) + log2(Examples choose P). A clause of that many bits
%   that covers fewer compresses nothing. Fails if no number is enough.

affordable_positives(Examples, Bits, P) :-
    Half is max(1, Examples // 2),
    between(1, Half, P),
    Listing is ( log(Examples) + lgamma(Examples + 1) - lgamma(P + 1)
               - lgamma(Examples - P + 1) ) / log(2),
    Listing >= Bits,
    !.
