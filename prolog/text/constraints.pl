:- module(constraints,
          [ obeys/4,                    % +Module, +Words, +Chunk, +Label
            check_constraints/1,        % +Model
            constraint_facts/2,         % +Model, -Facts
            broken_chunks/5             % +Sources, +Columns, +Packed, +Chunks, -Numbers
          ]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(asked, [asked_facts/3]).
:- use_module(rule_file,
              [ model_file/2, model_helpers/2, model_layers/2, model_module/2, model_settings/2,
                model_tags/2
              ]).
:- use_module(safety,
              [ at_helper/3, bounded/2, is_constrained/1, reached_goals/3, release_module/1,
                rule_module/1
              ]).
:- use_module(source, [at_line/3]).
:- use_module(text, [unpack_text/2, use_text/1]).
:- autoload(user_modes, [read_background/4]).

/** <module> Linguistic bias: constraints on chunks

A constraint is a helper clause for forbidden/2, which says of a fragment
and a label that they make no chunk:

    forbidden(Chunk, 'NP') :- fragment_span(Chunk, _, Last), pos(Last, 'DT').
*/

%!  obeys(+Module, +Words, +Chunk:pair, +Label) is semidet.
%
%   No constraint in Module forbids Chunk, which is First-Last, with Label.
%   Words is `own` if the constraints are about the current text, and
%   otherwise `words(Text, Firsts, Lasts)`, as for tag_text/4.

obeys(Module, own, First-Last, Label) :-
    Length is Last - First + 1,
    \+ catch(bounded(Length, Module:forbidden(First-Last, Label)),
             error(Formal, _),
             at_helper(Module, forbidden/2, throw(error(constraint_error(Formal), _)))).
obeys(Module, words(Text, Firsts, Lasts), From-To, Label) :-
    arg(From, Firsts, First),
    arg(To, Lasts, Last),
    \+ \+ ( use_text(Text),
            obeys(Module, own, First-Last, Label)
          ).

%!  constraint_facts(+Model, -Facts:list) is det.
%
%   Facts are those that Model's constraints can see, as asked_facts/3 lists them.

constraint_facts(Model, Facts) :-
    model_module(Model, Module),
    asked_facts(Module, [forbidden(_, _)], Facts).

%!  check_constraints(+Model) is det.
%
%   @error unless each constraint has what it asks about. Without its
%   column, "every NP has a noun" would forbid every NP.

check_constraints(Model) :-
    model_file(Model, File),
    model_module(Model, Module),
    model_helpers(Model, Helpers),
    model_settings(Model, Settings),
    (   memberchk(columns-Columns, Settings)
    ->  true
    ;   Columns = []
    ),
    model_layers(Model, Layers),
    findall(Label,
            ( member(Layer, [Model|Layers]),
              model_tags(Layer, Tags),
              member(Tag, Tags),
              Tag =.. [_, Label]
            ),
            Labels),
    check_clauses(File, Helpers, Module, Columns, Labels).

check_clauses(File, Helpers, Module, Columns, Labels) :-
    forall(constraint(Helpers, Line, Label, Body),
           at_line(File, Line,
                   ( check_columns(Module, Columns, Body),
                     check_label(Label, Labels)
                   ))).

constraint(Clauses, Line, Label, Body) :-
    member(clause(Line, Clause, _), Clauses),
    (   Clause = (forbidden(_, Label) :- Body)
    ;   Clause = forbidden(_, Label),
        Body = true
    ).

check_columns(Module, Columns, Body) :-
    reached_goals(Module, [Body], Goals),
    (   memberchk(tag(_, _), Goals)
    ->  throw(error(constraint_on_tags, _))
    ;   member(Goal, Goals),
        needs_column(Goal, Column),
        \+ memberchk(Column, Columns)
    ->  throw(error(constraint_needs(Column), _))
    ;   true
    ).

needs_column(pos(_, _), pos).
needs_column(pos_group(_, _), pos).
needs_column(chunk(_, _), chunk).

%   One file of constraints may serve models with different labels, so a label
%   that the model lacks is a mistake only if it differs from one in case alone.

check_label(Label, Labels) :-
    (   atom(Label),
        \+ memberchk(Label, Labels),
        member(Known, Labels),
        downcase_atom(Label, Lower),
        downcase_atom(Known, Lower)
    ->  throw(error(unknown(label, Label, Known), _))
    ;   true
    ).

%!  broken_chunks(+Sources, +Columns, +Packed, +Chunks:list, -Numbers:list) is det.
%
%   Numbers, from 0, are of the Chunks in the text Packed that a constraint
%   in the background Sources forbids. A chunk is `[First, Last, Label]`.

broken_chunks(Sources, Columns, Packed, Chunks, Numbers) :-
    unpack_text(Packed, Text),
    use_text(Text),
    findall(Label, member([_, _, Label], Chunks), Repeated),
    sort(Repeated, Labels),
    setup_call_cleanup(
        rule_module(Module),
        ( forall(member(Source, Sources), add_source(Module, Columns, Labels, Source)),
          findall(Number,
                  ( is_constrained(Module),
                    nth0(Number, Chunks, [First, Last, Label]),
                    \+ obeys(Module, own, First-Last, Label)
                  ),
                  Numbers)
        ),
        release_module(Module)).

add_source(Module, Columns, Labels, [File, Text]) :-
    read_background([[File, Text]], Module, Helpers, _),
    check_clauses(File, Helpers, Module, Columns, Labels).

:- multifile prolog:error_message//1.

prolog:error_message(constraint_error(Formal)) -->
    (   { Formal == endless_rule }
    ->  [ 'a constraint does not terminate' ]
    ;   [ 'a constraint raised an error: ' ],
        prolog:translate_message(error(Formal, _))
    ).
prolog:error_message(constraint_on_tags) -->
    [ 'a constraint is about a chunk and its label, and cannot use tag/2' ].
prolog:error_message(constraint_needs(Column)) -->
    [ 'this constraint needs the ~w column, which the model does not use; '-[Column],
      'learn with --columns ~w, or add it to the settings columns and predictable_columns'-
      [Column] ].
