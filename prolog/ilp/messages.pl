:- module(ilp_messages,
          [ message_text/2,             % +Message, -Text
            fault/1                     % +Message
          ]).

/** <module> The wording of what can go wrong with a task
*/

:- multifile prolog:error_message//1.

prolog:error_message(ilp(Message)) -->
    { message_text(Message, Text) },
    [ '~w'-[Text] ].

%!  message_text(+Message, -Text:string) is det.

message_text(Message0, Text) :-
    copy_term(Message0, Message),
    (   Message = raised(Goal, Exception)
    ->  phrase(prolog:translate_message(Exception), Lines),
        with_output_to(string(Full), print_message_lines(current_output, '', Lines)),
        split_string(Full, "\n", "", [First|_]),
        message_text(raised_text(Goal, First), Text)
    ;   numbervars(Message, 0, _),
        once(wording(Message, Format, Arguments)),
        format(string(Text), Format, Arguments)
    ).

%!  fault(+Message) is semidet.
%
%   Message can explain why a task gave no general clause.

fault(at(_, Message)) :-
    !,
    fault(Message).
fault(Message) :-
    functor(Message, Name, _),
    memberchk(Name, [ calls_undefined, empty_bottom, no_body_modes, no_mode, no_source, raised,
                      too_deep, too_long, undefined ]).

brief([quoted(true), numbervars(true), max_depth(12), spacing(next_argument)]).

wording(at(File:Line, Message), '~w:~d: ~w', [File, Line, Text]) :-
    message_text(Message, Text).

% Files
wording(no_file, 'no such file', []).
wording(no_task, 'not a task; expected an Aleph stem or .b file, or a FOIL .d file', []).
wording(slow_reading(Seconds), 'the time limit of ~w s passed while reading the task', [Seconds]).
wording(not_utf8, 'not valid UTF-8; save the file as UTF-8', []).
wording(not_utf8_syntax(Cause), 'syntax error (~w) in a file that is not valid UTF-8', [Cause]).
wording(no_positives, 'no positive examples', []).

% Aleph's format
wording(bad_example(Term), 'an example must be a ground fact, found ~W', [Term, Brief]) :-
    brief(Brief).
wording(bad_clause(Term), 'not a clause or directive: ~p', [Term]).
wording(bad_declaration(Term), 'malformed declaration ~p', [Term]).
wording(bad_recall(Recall), 'a mode\'s recall is a positive integer or *, found ~p', [Recall]).
wording(bad_mode(Mode), 'a mode has +type, -type or #type in place of variables, found ~p', [Mode]).
wording(cannot_load(Spec), 'cannot find the file ~w', [Spec]).
wording(unknown_directive(Indicator), 'the directive calls ~q, which is not defined', [Indicator]).
wording(lazy_output(Indicator), 'lazy_evaluate is not supported for ~q, whose mode has outputs',
        [Indicator]).
wording(unsupported_setting(Name, Value), 'the setting ~w=~q is not supported', [Name, Value]).
wording(directive_failed(Goal), 'the directive ~p failed', [Goal]).
wording(own_setting(Name), '~q is not a setting, and does not affect learning', [Name]).
wording(unread_setting(Name, Learner), 'the setting ~w does not affect ~w', [Name, Learner]).
wording(unread_hook(Hook), 'foil does not obey ~w; progol does', [Hook]).
wording(no_modes, 'no modes: declare the target with modeh/2 and its background with modeb/2', []).
wording(no_head_mode(Atom), '~W matches the head mode of no target', [Atom, Brief]) :-
    brief(Brief).
wording(no_body_modes(Target), 'no body mode has a determination for ~q', [Target]).
wording(no_mode(Indicator), '~q has a determination but no mode', [Indicator]).
wording(undefined(Indicator, []), '~q has a mode but is not defined', [Indicator]).
wording(undefined(Indicator, [Similar|_]),
        '~q has a mode but is not defined; did you mean ~q?', [Indicator, Similar]).
wording(no_source(Indicator, Type),
        '~q needs an input of type ~q, which neither the head nor any output has',
        [Indicator, Type]).
wording(no_cost, 'evalfn is user, but cost/3 is not defined', []).

% FOIL's format
wording(bad_line(Line),
        'expected a type, a relation header or the name of a relation to test, found ~W',
        [Line, Brief]) :-
    brief(Brief).
wording(unended(What), 'this ~w has no closing full stop', [What]).
wording(defined_twice(Key), 'the ~w ~w is defined twice', [What, Name]) :-
    Key =.. [What, Name].
wording(reserved_relation(Name), '~w has a meaning of its own in a clause; rename the relation',
        [Name]).
wording(empty_constant, 'this type has an empty constant', []).
wording(unknown_type(Type), 'the type ~w is not defined', [Type]).
wording(bad_key(Key), 'the key ~w must have one # or - for each argument', [Key]).
wording(tuple_length(Name, Arity, Count), '~w takes ~d values, found ~d', [Name, Arity, Count]).
wording(not_of_type(Text, Type), '~q is not a value of type ~w', [Text, Type]).
wording(bad_case(Line), 'a test case ends in ": +" or ": -", found ~q', [Line]).
wording(no_target, 'no target: at least one relation must have a header without *', []).
wording(continuous_world(Type),
        'the type ~w is continuous, so list the negative tuples after a line with ;', [Type]).
wording(sampled(Name, Size, Most),
        '~w has ~D possible tuples, so its negatives come from a sample of ~D (max_tuples)',
        [Name, Size, Most]).

% Learning
wording(too_deep(Goal, Depth),
        '~W needs a proof deeper than ~d, so it counts as false; it may loop, or raise depth',
        [Goal, Brief, Depth]) :-
    brief(Brief).
wording(too_long(Goal, Most), '~W did not end within ~D inferences, so it counts as false',
        [Goal, Brief, Most]) :-
    brief(Brief).
wording(given_up(Indicator), '~q ran on too often, so later calls count as false', [Indicator]).
wording(raised_text(Goal, Text), '~W raised an error, so it counts as false: ~w',
        [Goal, Brief, Text]) :-
    brief(Brief).
wording(calls_undefined(Caller, Missing), '~q calls ~q, which is not defined', [Caller, Missing]).
wording(endless(Goal), 'the theory may not end on ~W; it was scored with a depth bound',
        [Goal, Brief]) :-
    brief(Brief).
wording(empty_bottom(Atom), 'the bottom clause of ~W is empty: no body mode succeeds for it',
        [Atom, Brief]) :-
    brief(Brief).
wording(large_bottom(Atom, Most),
        'the bottom clause of ~W was cut at ~D literals in a layer; lower i or the recalls',
        [Atom, Brief, Most]) :-
    brief(Brief).
wording(many_patterns(Indicator, Most), 'only ~D ways to call ~q were tried', [Most, Indicator]).
wording(many_tuples(Indicator, Most),
        'literals of ~q with more than ~D bindings were left out (max_tuples)', [Indicator, Most]).
wording(no_negatives(Target),
        '~q has no negative examples, so nothing limits a clause; Progol has evalfn=posonly',
        [Target]).
wording(only_facts, 'no clause generalises an example; try more noise, clauselength, i or nodes',
        []).
wording(stopped(time_limit), 'stopped at the time limit, keeping the clauses so far', []).
wording(stopped(interrupted), 'interrupted, keeping the clauses so far', []).
wording(stopped(max_clauses), 'stopped at max_clauses', []).
wording(nothing_learned([]),
        'nothing was learned: no clause meets minpos, minacc and noise within clauselength', []).
wording(nothing_learned([Reason|Reasons]), 'nothing was learned: ~w', [Text]) :-
    atomic_list_concat([Reason|Reasons], '\n', Text).
