:- module(language,
          [ link/2,                     % ?Name, ?Needed
            slots/3,                    % +Learner, +Stream, -Slots
            offered/3,                  % +Learner, +Slot, +Kind
            learner_options/2           % +Learner, -Options
          ]).

/** <module> The language of learned rules

Which facts a learner may test, and how far from the token.
*/

%!  link(?Name, ?Needed) is nondet.
%
%   Rules may follow Name/2, which leads to one token at most, if the
%   corpus has a fact Needed.

link(ahead, class(modifier)).
link(behind, class(modifier)).

%!  slots(+Learner, +Stream, -Slots:list) is det.
%
%   The offsets, or the relation, at which a stream of corpus.pl is read.

slots(_, Stream, Slots) :-
    stream_slots(Stream, Slots).

stream_slots(own, [0, -1, 1, -2, 2]).
stream_slots(link(Name), [Name]).
stream_slots(goals, [0, -1, 1]).
stream_slots(tags, [-1, -2]).

%!  offered(+Learner, +Slot, +Kind) is semidet.
%
%   Kind is Name/Length: a fact's predicate, and the length of its value.

offered(_, Slot, Name/Length) :-
    (   Name == place
    ->  memberchk(Slot, [-1, 1])
    ;   integer(Slot)
    ->  furthest(Name, Length, Distance),
        abs(Slot) =< Distance
    ;   memberchk(Name, [word, class, pos, pos_group])
    ).

furthest(Name, Length, Distance) :-
    (   Name == suffix,
        between(2, 3, Length)
    ->  Distance = 1
    ;   Name == flag
    ->  Distance = 1
    ;   memberchk(Name, [form, letterless, symbols, prefix, suffix])
    ->  Distance = 0
    ;   Distance = 2
    ).

%!  learner_options(+Learner, -Options:list) is det.
%
%   The settings with which a covering learner runs on tokens.

learner_options(_, []).
