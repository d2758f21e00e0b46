:- module(grammar,
          [ run_grammar/4               % +Source, +Sentences, +Spans, -Reply
          ]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(modules), [in_temporary_module/3]).

/** <module> Running the grammar that restates a model

The figures of agreement come from the very text that is printed. Python
writes that text, with every word quoted; it is never a user's file.
*/

%!  run_grammar(+Source:text, +Sentences:list, +Spans:list, -Reply:dict) is det.
%
%   Reply has `found`, the span(Label, First, End) terms of each sentence
%   by the grammar's spans/2, and `accepted`, the number of Spans, each
%   Label-Tokens, that its span//1 derives.

run_grammar(Source, Sentences, Spans, _{found:Found, accepted:Count}) :-
    in_temporary_module(Module, load(Source, Module), run(Module, Sentences, Spans, Found, Count)).

:- public load/2, run/5.

load(Source, Module) :-
    set_module(Module:base(system)),
    setup_call_cleanup(open_string(Source, In), load_terms(In, Module), close(In)).

load_terms(In, Module) :-
    read_term(In, Term, []),
    (   Term == end_of_file
    ->  true
    ;   load_term(Term, Module),
        load_terms(In, Module)
    ).

load_term(Term, Module) :-
    (   Term = (:- _)
    ->  true
    ;   Term = (_ --> _)
    ->  dcg_translate_rule(Term, Clause),
        assertz(Module:Clause)
    ;   assertz(Module:Term)
    ).

run(Module, Sentences, Spans, Found, Count) :-
    maplist(Module:spans, Sentences, Found),
    include(derives(Module), Spans, Accepted),
    length(Accepted, Count).

derives(Module, Label-Tokens) :-
    phrase(Module:span(Label), Tokens).
