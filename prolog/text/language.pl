:- module(language,
          [ learner_options/2,
 link/2,                     % ?Name, ?Needed
            slots/3,                    % +Learner, +Stream, -Slots
            offered/3                   % +Learner, +Slot, +Kind
          ]).

/** <module> The language of learned rules

Which facts a learner may test, and how far from the token.
*/

knob(Name, Default, Value) :-
    ( getenv(Name, Atom) -> term_to_atom(Value, Atom) ; Value = Default ).

%!  link(?Name, ?Needed) is nondet.
%
%   Rules may follow Name/2 to another token if the corpus has a fact Needed.

link(Name, Needed) :-
    knob('LINKS', [ahead,behind], Links), member(Name, Links), link_(Name, Needed).
link_(ahead, class(modifier)).
link_(N, pos_group('NN')) :- member(N,[next_verb,prev_verb,prev_mark,run_end,run_start]).
link_(behind, class(modifier)).
link_(after_run, pos_group('NN')).
link_(before_run, pos_group('NN')).

%!  slots(+Learner, +Stream, -Slots:list) is det.

slots(_, own, Slots) :- knob('SLOTS', [0, -1, 1, -2, 2], Slots).
slots(_, link(Name), [Name]).
slots(_, goals, [0, -1, 1]).
slots(_, tags, [-1, -2]).

%!  offered(+Learner, +Slot, +Kind) is semidet.
%
%   Kind is Name/Length: a fact's predicate, and the length of its value.

offered(_, Slot, Kind) :-
    (   Kind = place/_
    ->  memberchk(Slot, [-1, 1])
    ;   integer(Slot)
    ->  distance(Kind, Furthest),
        abs(Slot) =< Furthest
    ;   Kind = Name/_,
        memberchk(Name, [word, class, pos, pos_group])
    ),
    !.

distance(Kind, D) :- knob('DIST', [], L), member(Kind-D0, L), !, D = D0.
distance(form/_, 0).
distance(word/_, 2).
distance(shape/_, 2).
distance(letterless/_, 0).
distance(symbols/_, 0).
distance(flag/_, 1).
distance(prefix/_, 0).
distance(suffix/L, D) :- ( memberchk(L, [2,3]) -> D = 1 ; D = 0).
distance(class/_, 3).
distance(pos/_, 3).
distance(pos_group/_, 3).
distance(chunk/_, 2).
distance(column/_, 2).
distance(goal/_, 2).
distance(tag/_, 2).

learner_options(_, []).
