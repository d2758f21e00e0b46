:- module(ilp_theory,
          [ tidy_clause/3,              % +Fold, +Clause0, -Clause
            clause_text/2,              % +Clause, -Text
            report_text/2,              % +Theory, -Text
            program_text/4              % +Module, +Targets, +Rules, -Text
          ]).
:- use_module(library(apply), [exclude/3, foldl/5, maplist/2]).
:- use_module(library(lists), [list_to_set/2, member/2, nth1/3]).
:- use_module('../background', [needed_predicates/3]).
:- use_module('../proof', [conjunction/2]).

/** <module> A learned theory as text
*/

%!  tidy_clause(+Fold, +Clause0, -Clause) is det.
%
%   Clause is Clause0 without repeated goals. If Fold is true, equalities
%   are applied rather than written: `p(A) :- A = 0` becomes `p(0)`.

tidy_clause(Fold, Clause0, (Head :- Body)) :-
    copy_term(Clause0, (Head :- Body0)),
    goals(Body0, Goals0, []),
    (   Fold == true
    ->  exclude(applied, Goals0, Goals1)
    ;   Goals1 = Goals0
    ),
    exclude(settled, Goals1, Goals2),
    list_to_set(Goals2, Goals),
    conjunction(Goals, Body).

goals(Body, Goals, Tail) :-
    (   Body == true
    ->  Goals = Tail
    ;   nonvar(Body),
        Body = (First, Rest)
    ->  goals(First, Goals, Middle),
        goals(Rest, Middle, Tail)
    ;   Goals = [Body|Tail]
    ).

applied(Left = Right) :-
    unify_with_occurs_check(Left, Right).

settled(Left \== Right) :-
    Left \= Right.

%!  clause_text(+Clause, -Text:string) is det.
%
%   Text is `Head :- Body` on one line, in standard syntax.

clause_text(Clause, Text) :-
    with_output_to(string(Line), write_clause(Clause)),
    split_string(Line, "", "\n", [Text]).

write_clause((Head :- Body)) :-
    term_variables(Head-Body, Variables),
    term_singletons(Head-Body, Singletons),
    foldl(variable_name(Singletons), Variables, Names, 0, _),
    Options = [ quoted(true), spacing(next_argument), variable_names(Names), module(system),
                priority(999) ],
    goals(Body, Goals, []),
    write_goals([Head|Goals], ' :- ', Options).

write_goals([Goal|Goals], Separator, Options) :-
    (   Goals == []
    ->  write_term(Goal, [fullstop(true), nl(true)|Options])
    ;   write_term(Goal, Options),
        write(Separator),
        write_goals(Goals, ', ', Options)
    ).

variable_name(Singletons, Variable, Name = Variable, Number0, Number) :-
    (   member(Single, Singletons),
        Single == Variable
    ->  Name = '_',
        Number = Number0
    ;   format(atom(Name), '~W', ['$VAR'(Number0), [numbervars(true)]]),
        Number is Number0 + 1
    ).

%!  report_text(+Theory:dict, -Text:string) is det.
%
%   Text has the clauses with their counts, and the confusion matrices.

report_text(Theory, Text) :-
    _{rules:Rules, train:Train, test:Test} :< Theory,
    with_output_to(string(Text),
                   ( maplist(write_rule, Rules),
                     write_matrix('Training', Train),
                     write_matrix('Test', Test) )).

write_rule(rule(Clause, P, N)) :-
    format('% covers ~d positive, ~d negative~n', [P, N]),
    write_clause(Clause).

write_matrix(_, none).
write_matrix(Title, confusion(TP, FP, FN, TN)) :-
    Total is TP + FP + FN + TN,
    Right is TP + TN,
    Accuracy is 100 * Right / Total,
    Row = '% ~w~t~14|~t~w~24|~t~w~34|~n',
    nl,
    format(Row, [Title, 'actual +', 'actual -']),
    format(Row, ['predicted +', TP, FP]),
    format(Row, ['predicted -', FN, TN]),
    format('% accuracy ~1f% (~d of ~d)~n', [Accuracy, Right, Total]).

%!  program_text(+Module, +Targets:list, +Rules:list, -Text:string) is det.
%
%   Text is a program that defines the predicates Targets as Module does,
%   followed by the background that they call. The background is multifile,
%   so that facts about new cases add to it.

program_text(Module, Targets, Rules, Text) :-
    findall(Head, ( member(Name/Arity, Targets), functor(Head, Name, Arity) ), Heads),
    needed_predicates(Module, Heads, Needed),
    exclude(among(Targets), Needed, Background),
    with_output_to(string(Text),
                   ( format('% Learned by rulechunk induce.~n:- encoding(utf8).~n'),
                     forall(member(Indicator, Needed), write_redefinition(Indicator)),
                     forall(member(Target, Targets), write_target(Module, Rules, Target)),
                     ( Background == [] -> true ; format('~n% Background knowledge~n') ),
                     forall(member(Indicator, Background), write_background(Module, Indicator)) )).

among(Indicators, Indicator) :-
    memberchk(Indicator, Indicators).

write_redefinition(Name/Arity) :-
    functor(Head, Name, Arity),
    (   current_predicate(system:Name/Arity),
        predicate_property(system:Head, built_in)
    ->  write_directive(redefine_system_predicate(Head))
    ;   true
    ).

write_directive(Goal) :-
    Goal =.. [Name, Argument],
    write(':- '),
    format('~w(', [Name]),
    \+ \+ ( numbervars(Argument, 0, _, [singletons(true)]),
            write_term(Argument, [quoted(true), numbervars(true), module(system), priority(999)]) ),
    format(').~n').

%   Clauses that the task gave for a target come before the learned ones.

write_target(Module, Rules, Name/Arity) :-
    nl,
    functor(Head, Name, Arity),
    findall(rule((Head :- Body), P, N), member(rule((Head :- Body), P, N), Rules), Own),
    findall((Head :- Body), clause(Module:Head, Body), Clauses),
    length(Own, Learned),
    length(Clauses, Count),
    (   Count =:= 0
    ->  write_directive(dynamic(Name/Arity))
    ;   forall(( nth1(Number, Clauses, Clause), Number =< Count - Learned ), write_clause(Clause)),
        maplist(write_rule, Own)
    ).

write_background(Module, Name/Arity) :-
    nl,
    write_directive(multifile(Name/Arity)),
    functor(Head, Name, Arity),
    forall(clause(Module:Head, Body), write_clause((Head :- Body))).
