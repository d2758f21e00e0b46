:- module(newlines,
          [ with_newlines/2             % +Text0, -Text
          ]).

/** <module> Line endings that Prolog's reader does not know
*/

%!  with_newlines(+Text0, -Text) is det.
%
%   Where lines end in a bare carriage return, a comment would never end.

with_newlines(Text0, Text) :-
    (   sub_string(Text0, _, _, _, "\n")
    ->  Text = Text0
    ;   atomic_list_concat(Lines, '\r', Text0),
        atomic_list_concat(Lines, '\n', Text)
    ).
