:- module(generated,
          [ assert_compiled/2           % +Module, +Clause
          ]).

/** <module> Clauses generated for one model

The decoders' innermost steps depend on a model's tags and offsets.
Written out as clauses, with their arithmetic compiled, they run several
times faster than loops over lists.
*/

%!  assert_compiled(+Module, +Clause) is det.
%
%   Add Clause to Module, with its arithmetic compiled.

assert_compiled(Module, Clause) :-
    current_prolog_flag(optimise, Old),
    setup_call_cleanup(
        set_prolog_flag(optimise, true),
        assertz(Module:Clause),
        set_prolog_flag(optimise, Old)).
