:- module(bridge,
          [ connect/2,                  % +Pipes, -Reply
            serve/2                     % +Request, -Reply
          ]).

/** <module> Prolog's half of the engine

Python sends the text of a list, `[Module, Predicate, Arguments]`, which
is read as data, and gets JSON back. Every call is deterministic and
catches its own errors, so nothing reaches the tracer. The module uses
no library, because it is loaded at every start.
*/

:- dynamic
    notices/1,                          % Stream to Python
    loaded/2,                           % Path, Module
    warning/1,                          % Text
    serving/0.

%!  connect(+Pipes:text, -Reply:string) is det.
%
%   Pipes is the text of `[Interrupts, Notices]`, two file descriptors.
%   A byte on the first throws `interrupted` in the running goal.
%   Progress goes to the second, as lines of JSON.

connect(Pipes, "") :-
    set_prolog_flag(encoding, utf8),
    set_prolog_flag(stack_limit, 17_179_869_184),
    set_prolog_flag(debug_on_error, false),
    set_prolog_gc_thread(false),
    % SWI-Prolog 9.2.9 starts each new thread with a limit of 0 bytes.
    thread_initialization(set_prolog_flag(max_integer_size, infinite)),
    term_string([Interrupts, Notices], Pipes),
    open_descriptor(Interrupts, read, In),
    open_descriptor(Notices, append, Out),
    retractall(notices(_)),
    assertz(notices(Out)),
    thread_self(Server),
    thread_create(watch(In, Server), _, [detached(true)]).

open_descriptor(Descriptor, Mode, Stream) :-
    atom_concat('/dev/fd/', Descriptor, Path),
    open(Path, Mode, Stream, [encoding(utf8), bom(false)]).

watch(In, Server) :-
    (   get_code(In, -1)
    ->  true
    ;   thread_signal(Server, interrupt),
        watch(In, Server)
    ).

%   A goal is interrupted once at most, so that it can finish tidying up.
%   The autoloader would lose the exception and print a complaint, so an
%   interrupt that lands in it is left for Python to repeat.

interrupt :-
    (   \+ autoloading,
        retract(serving)
    ->  throw(interrupted)
    ;   true
    ).

autoloading :-
    prolog_current_frame(Frame),
    prolog_frame_attribute(Frame, parent_goal, system:'$undefined_procedure'(_, _, _, _)).

%!  serve(+Request:text, -Reply:string) is det.
%
%   Run Request. Reply is a JSON object with its `value` or its `error`,
%   or neither if it was interrupted, and the `warnings` that it printed.

serve(Request, Reply) :-
    catch(run(Request, Outcome), Error, error_outcome(Error, Outcome)),
    findall(Text, retract(warning(Text)), Warnings),
    put_dict(warnings, Outcome, Warnings, Whole),
    with_output_to(string(Reply), write_json(Whole)).

run(Request, _{value:Value}) :-
    term_string([Path, Name, Arguments], Request),
    path_module(Path, Module),
    Goal =.. [Name|Arguments],
    setup_call_cleanup(
        assertz(serving),
        (   call(Module:Goal, Value)
        ->  true
        ;   throw(error(goal_failed(Module:Name), _))
        ),
        retractall(serving)).

path_module(Path, Module) :-
    (   loaded(Path, Module)
    ->  true
    ;   module_property(bridge, file(Here)),
        absolute_file_name(Path, File, [relative_to(Here), extensions([pl]), access(read)]),
        use_module(File, []),
        module_property(Module, file(File))
    ->  assertz(loaded(Path, Module))
    ).

error_outcome(Error, Outcome) :-
    (   Error == interrupted
    ->  Outcome = _{}
    ;   subsumes_term(error(_, file(_, _, _, _)), Error)
    ->  Error = error(Formal, file(File, Line0, _, _)),
        (   integer(Line0)
        ->  Line = Line0
        ;   Line = 0
        ),
        message_text(error(Formal, _), Text),
        Outcome = _{file:File, line:Line, error:Text}
    ;   message_text(Error, Text),
        Outcome = _{error:Text}
    ).

message_text(Message, Text) :-
    phrase(prolog:translate_message(Message), Lines),
    with_output_to(string(Text0), print_message_lines(current_output, '', Lines)),
    split_string(Text0, "", "\n", [Text]).

:- multifile user:message_hook/3.

user:message_hook(progress(Label, Done, Total), silent, _) :-
    format(string(Text), "~w", [Label]),
    notices(Out),
    with_output_to(string(Line), write_json([Text, Done, Total])),
    format(Out, "~s~n", [Line]),
    flush_output(Out).
user:message_hook(Message, warning, _) :-
    notices(_),
    message_text(Message, Text),
    assertz(warning(Text)).

%   library(http/json) takes longer to load than a sentence takes to tag,
%   and would turn the words "true" and "null" into constants.

write_json(Term) :-
    (   integer(Term)
    ->  write(Term)
    ;   number(Term)
    ->  Float is float(Term),
        write(Float)
    ;   is_list(Term)
    ->  (   all_integers(Term)
        ->  write(Term)
        ;   write_sequence(Term, write_json, '[', ']')
        )
    ;   \+ compound(Term)
    ->  write_text(Term)
    ;   is_dict(Term)
    ->  dict_pairs(Term, _, Pairs),
        write_sequence(Pairs, write_member, '{', '}')
    ;   Term = @(Constant)
    ->  write(Constant)
    ;   Term = Key-Value
    ->  write_json([Key, Value])
    ;   compound_name_arguments(Term, Name, Arguments),
        write_json([Name|Arguments])
    ).

all_integers([]).
all_integers([X|Xs]) :-
    integer(X),
    all_integers(Xs).

write_sequence(Items, Write, Open, Close) :-
    put_char(Open),
    write_items(Items, Write, ''),
    put_char(Close).

write_items([], _, _).
write_items([Item|Items], Write, Separator) :-
    write(Separator),
    call(Write, Item),
    write_items(Items, Write, ',').

write_member(Key-Value) :-
    write_text(Key),
    put_char(:),
    write_json(Value).

write_text(Term) :-
    (   atom(Term),
        split_string(Term, "\\\"\n\r", "", [_]),
        \+ sub_atom(Term, _, _, _, '\0\')
    ->  put_char('"'),
        write(Term),
        put_char('"')
    ;   write_escaped(Term)
    ).

write_escaped(Term) :-
    format(string(Text0), "~w", [Term]),
    replace('\\', '\\\\', Text0, Text1),
    replace('"', '\\"', Text1, Text2),
    replace('\n', '\\n', Text2, Text3),
    replace('\r', '\\r', Text3, Text4),
    replace('\0\', '\\u0000', Text4, Text),
    format("\"~w\"", [Text]).

replace(Old, New, Text0, Text) :-
    (   sub_string(Text0, _, _, _, Old)
    ->  atomic_list_concat(Parts, Old, Text0),
        atomic_list_concat(Parts, New, Text)
    ;   Text = Text0
    ).

:- multifile prolog:error_message//1.

prolog:error_message(goal_failed(Goal)) -->
    [ 'internal error: ~q failed'-[Goal] ].
