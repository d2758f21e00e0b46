:- module(language,
          [ link/2,                     % ?Name, ?Needed
            follows_links/1,            % ?Learner
            slots/3,                    % +Learner, +Stream, -Slots
            offered/3,                  % +Learner, +Slot, +Kind
            preference/2                % +Fact, -Rank
          ]).
:- autoload(library(lists), [nth1/3]).

/** <module> The language of learned rules

Which facts a learner may test, and how far from the token.
*/

%!  link(?Name, ?Needed) is nondet.
%
%   Rules may follow Name/2, which leads to one token at most, if the
%   corpus has a fact Needed.

link(ahead, class(modifier)).
link(behind, class(modifier)).

%!  follows_links(?Learner) is nondet.
%
%   Learner is offered link/2. Weighted rules are as accurate without it,
%   since transitions carry a word's evidence along its span.

follows_links(foil).
follows_links(progol).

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

offered(Learner, Slot, Name/Length) :-
    (   Name == place
    ->  memberchk(Slot, [-1, 1])
    ;   integer(Slot)
    ->  furthest(Learner, Name, Length, Distance),
        abs(Slot) =< Distance
    ;   memberchk(Name, [word, class, pos, pos_group])
    ).

%   FOIL and Progol have every feature of Poveda and Turmo (2007) over the
%   whole window. Without weights to temper them, most affixes only mislead.

furthest(Learner, Name, Length, Distance) :-
    memberchk(Learner, [foil, progol]),
    !,
    (   Name == suffix
    ->  between(2, 3, Length),
        Distance = 0
    ;   Name \== prefix,
        Distance = 2
    ).
furthest(_, Name, Length, Distance) :-
    (   Name == suffix,
        between(2, 3, Length)
    ->  Distance = 1
    ;   Name == flag
    ->  Distance = 1
    ;   memberchk(Name, [form, letterless, symbols, prefix, suffix])
    ->  Distance = 0
    ;   Distance = 2
    ).

%!  preference(+Fact, -Rank:integer) is det.
%
%   Of facts that hold of the same training tokens, FOIL and Progol get the
%   one of least Rank. A lexicon's class is first, for its unseen words.

preference(Fact, Rank) :-
    functor(Fact, Name, _),
    (   Fact \= class(usually_lower_case),
        nth1(Rank0, [class, word, pos, shape], Name)
    ->  Rank = Rank0
    ;   Rank = 5
    ).
