:- module(ilp_sample,
          [ draw/4                      % +Seed, +Draw, +Count, -Index
          ]).

/** <module> Repeatable random choices

Choices are hashed from a seed and a name, so they need no state and leave
Prolog's own generator alone.
*/

%!  draw(+Seed, +Draw:ground, +Count:positive_integer, -Index:nonneg) is det.
%
%   Index is below Count, and the same whenever Seed and Draw are.

draw(Seed, Draw, Count, Index) :-
    variant_sha1(Seed-Draw, Hash),
    atom_concat('0x', Hash, Hexadecimal),
    atom_number(Hexadecimal, Number),
    Index is Number mod Count.
