:- module(toplevel_workbench,
          [ start/0,
            examples/0,
            tag/1,                      % +NumberOrText
            rules/1,                    % +Tag
            rules/2,                    % +Tag, +Count
            rule_at/1,                  % +Line
            covers/1,                   % +Line
            covers/2,                   % ?Line, ?Token
            why/1,                      % +Token
            why/2,                      % +NumberOrText, +Spelling
            why_not/2                   % +Tokens, ?Label
          ]).
:- reexport(background).
:- reexport(workbench/loaded_facts, [spelling/2]).
:- reexport(workbench/session, [reload/0, sentence/2, tagged/2, use_facts/1, use_model/1]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module(rule_file,
              [model_file/2, model_layers/2, model_module/2, model_rules/2, model_settings/2]).
:- use_module(safety, [bounded/2]).
:- use_module(text, [loaded_sentences/1, text_sentences/2]).
:- use_module(workbench/explanation_text, [print_span/2, print_token/2]).
:- use_module(workbench/firing, [of_fragments/1]).
:- use_module(workbench/loaded_facts, [loaded_text/3, token_sentence/2]).
:- use_module(workbench/rule_list, [print_rules/3, selected_rules/3]).
:- use_module(workbench/session,
              [example/1, explainer/1, has_python/0, model/2, read_session/1, restore_tags/0]).
:- use_module(workbench/scene, [place_fragments/3, sentence_scene/5]).
:- use_module(workbench/span_explanation, [span_explanation/4]).
:- use_module(workbench/token_explanation, [token_explanation/3]).

/** <module> A model and its facts at the Prolog prompt

    $ swipl -g start prolog/text/toplevel.pl -- MODEL.pl FACTS.pl

docs/prolog.md lists the queries.
*/

%!  start is det.
%
%   Load the model and the facts files that the command line names.

start :-
    current_prolog_flag(os_argv, Arguments),
    (   append(_, [--, Model|Facts], Arguments)
    ->  use_model(Model),
        forall(member(File, Facts), use_facts(File)),
        examples
    ;   throw(error(toplevel_usage, _))
    ).

%   `rulechunk consult` starts here.

:- public resume/1.

resume(Descriptor) :-
    read_session(Descriptor),
    examples.

%!  tag(+Which) is det.
%
%   Print each token of sentence/2 with its number and its tag, and its
%   gold tag where that differs.

tag(Which) :-
    forall(( sentence(Which, First-Last), between(First, Last, T) ), print_tag(T)).

print_tag(T) :-
    spelling(T, Spelling),
    tagged(T, Tag),
    format("~t~d~7|  ~w ~t~26|~q", [T, Spelling, Tag]),
    forall(( user:gold(T, Gold), Gold \== Tag ), format(" ~t~46|gold: ~q", [Gold])),
    nl.

%!  rules(+Tag) is det.
%!  rules(+Tag, +Count) is det.
%!  rule_at(+Line) is det.
%
%   Print the rules for a tag or a label, the Count most important of
%   them, or the rule that starts on Line.

rules(Tag) :-
    list([tag(Tag)]).

rules(Tag, Count) :-
    list([tag(Tag), top(Count)]).

rule_at(Line) :-
    line_rule(Line, _, _),
    list([lines([Line])]).

list(Options) :-
    model(Model, _),
    selected_rules(Model, Options, Rules),
    print_rules(Model, prolog, Rules).

line_rule(Line, Module, Lambda) :-
    model(Model, _),
    model_module(Model, Module),
    model_rules(Model, Rules),
    Rule = rule(Line, _, _, _, Shared, _),
    (   var(Line)
    ->  member(Rule, Rules)
    ;   memberchk(Rule, Rules)
    ->  true
    ;   throw(error(no_rule_at(Line), _))
    ),
    copy_term(Shared, Lambda).

%!  covers(?Line, ?Token) is nondet.
%!  covers(+Line) is det.
%
%   The rule that starts on Line fires at Token. covers/1 prints the
%   first twenty such tokens in context, and counts them all.

covers(Line, T) :-
    line_rule(Line, Module, T^Body),
    example(T),
    bounded(1, Module:Body).

covers(Line) :-
    rule_at(Line),
    findall(T, covers(Line, T), Tokens),
    forall(limit(20, member(T, Tokens)), print_context(T)),
    length(Tokens, Count),
    format("Covered: ~D~n", [Count]).

print_context(Example) :-
    ends(Example, T-End),
    token_sentence(T, First-Last),
    From is max(First, T - 3),
    To is min(Last, End + 3),
    format("~t~d~7| ", [T]),
    forall(( between(From, To, U), spelling(U, Spelling) ),
           ( write(' '),
             forall(U =:= T, write('[')),
             write(Spelling),
             forall(U =:= End, write(']'))
           )),
    forall(user:gold(T, Gold), format(" ~t~60|gold: ~q", [Gold])),
    nl.

ends(Tokens, Ends) :-
    (   Tokens = _-_
    ->  Ends = Tokens
    ;   Ends = Tokens-Tokens
    ).

%!  why(+Token) is det.
%!  why(+Which, +Spelling) is det.
%
%   Print why Token got its tag, or each token of sentence/2 that has
%   this Spelling.

why(T) :-
    explaining(T, Scene, Start, View,
               ( Place is T - Start,
                 (   place_fragments(Scene, [Place], [Places])
                 ->  span_explanation(Scene, Places, _, Explanation),
                     print_span(View, Explanation)
                 ;   token_explanation(Scene, Place, Explanation),
                     print_token(View, Explanation)
                 )
               )).

why(Which, Word) :-
    atom_string(Spelling, Word),
    findall(T, ( sentence(Which, First-Last), between(First, Last, T), spelling(T, Spelling) ),
            Tokens),
    (   Tokens == []
    ->  throw(error(existence_error(token, Word), _))
    ;   forall(member(T, Tokens), why(T))
    ).

%!  why_not(+Tokens, ?Label) is det.
%
%   Print why Tokens, which is First-Last or one token, is not a span with
%   Label. The label `outside` asks why they are in a span at all.

why_not(Tokens, Label) :-
    ends(Tokens, First-Last),
    token_sentence(First, _-End),
    must_be(between(First, End), Last),
    explaining(First, Scene, Start, View,
               ( From is First - Start,
                 To is Last - Start,
                 span_explanation(Scene, From-To, Label, Explanation),
                 print_span(View, Explanation)
               )).

explaining(T, Scene, First, view(File, Spellings, 5), Goal) :-
    model(Model, _),
    model_file(Model, File),
    explainer(Explainer),
    token_sentence(T, First-Last),
    findall(Spelling, ( between(First, Last, U), spelling(U, Spelling) ), Spellings),
    loaded_text(First-Last, Text, _),
    text_sentences(Text, [Sentence]),
    call_cleanup(
        \+ \+ ( sentence_scene(Explainer, Text, Sentence, Spellings, Scene), Goal ),
        restore_tags).

%!  examples is det.
%
%   Print queries that work on what is loaded.

examples :-
    model(Model, _),
    model_file(Model, File),
    model_rules(Model, Rules),
    length(Rules, Size),
    loaded_sentences(Sentences),
    length(Sentences, Count),
    format("~w: ~D rules, with the facts of ~D sentence(s). Try:~n~n", [File, Size, Count]),
    forall(model_layers(Model, [_|_]),
           format("% Only the first layer is run here; `rulechunk explain` shows the others.~n")),
    forall(sample_query(Model, Sentences, Format-Arguments, Purpose),
           format("?- ~@. ~t~58|% ~w~n", [format(Format, Arguments), Purpose])),
    nl.

sample_query(Model, Sentences, Query, Purpose) :-
    (   has_python,
        model_settings(Model, Settings),
        forall(( memberchk(columns-Columns, Settings), member(Column, Columns) ),
               ( memberchk(predictable_columns-Supplied, Settings), memberchk(Column, Supplied) )),
        member(Query-Purpose,
               [ "tag(\"We may leave next Friday.\")"-[]-'tag your own text',
                 "why(\"We may leave next Friday.\", \"Friday\")"-[]-'ask about a word of it'
               ])
    ;   once(showpiece(Sentences, Number, T, Tag)),
        fact_query(Model, Number, T, Tag, Query, Purpose)
    ;   Sentences == [],
        selected_rules(Model, [top(1)], [_-Rule]),
        arg(2, Rule, Head),
        Query-Purpose = "rules(~q, 5)"-[Head]-'the best rules for a tag'
    ;   member(Query-Purpose,
               [ "reload"-[]-'read the rule file again after an edit',
                 "halt"-[]-'leave; examples/0 prints this again'
               ])
    ).

%   A token in a span makes the best example.

showpiece(Sentences, Number, T, Tag) :-
    member(Wanted, [span, any]),
    limit(50, nth1(Number, Sentences, First-Last)),
    between(First, Last, T),
    tagged(T, Tag),
    \+ ( Wanted == span, Tag == outside ).

fact_query(Model, Number, T, Own, Query, Purpose) :-
    (   model_rules(Model, [rule(_, _, _, none, _, _)|_])
    ->  Rest = ''
    ;   Rest = ', Weight'
    ),
    (   of_fragments(Model)
    ->  Example = T-_,
        (   Own =.. [_, Label]
        ->  Tag = span(Label)
        ;   Tag = Own
        )
    ;   Example-Tag = T-Own
    ),
    selected_rules(Model, [tag(Tag), top(inf)], Rules),
    (   member(1-rule(Line, _, _, _, _, _), Rules),
        covers(Line, Example)
    ->  Covers = ["covers(~d)"-[Line]-'the tokens that the rule on this line covers']
    ;   Covers = []
    ),
    (   member(Query-Purpose,
               [ "tag(~d)"-[Number]-'tag a sentence of the facts',
                 "rules(~q, 5)"-[Tag]-'the best rules for a tag',
                 "why(~d)"-[T]-'why a token got its tag'
               | Covers
               ])
    ;   Covers \== [],
        Query = "once(learned(~w, Tag, Confidence~w))"-[Example, Rest],
        Purpose = 'the rules are ordinary clauses'
    ;   Query = "findall(Class, class(~d, Class), Classes)"-[T],
        Purpose = 'and so is the background knowledge'
    ).

:- multifile prolog:error_message//1.

prolog:error_message(no_rule_at(Line)) -->
    [ 'no rule of the first layer starts on line ~q'-[Line] ].
