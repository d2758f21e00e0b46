% The last item of a list: recursion, structured modes and an output in the head.

:- set(i, 3).
:- modeh(1, last(+list, -item)).
:- modeb(1, +list = [-item|-list]).
:- modeb(1, empty(+list)).
:- modeb(1, last(+list, -item)).
:- determination(last/2, (=)/2).
:- determination(last/2, empty/1).
:- determination(last/2, last/2).

empty([]).
