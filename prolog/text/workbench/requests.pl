:- module(requests,
          [ rule_rows/3,                % +Key, +Options, -Rows
            rules_text/4,               % +Key, +Options, +Style, -Text
            explain_sentence/7,         % +Key, +Packed, +Spellings, +Places, +Spans, +Top, -Reply
            text_firings/3              % +Key, +Packed, -Reply
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, member/2, nth0/3, nth1/3]).
:- use_module('../models', [key_model/3, model_decisions/5]).
:- use_module('../rule_file', [model_file/2, model_tags/2]).
:- use_module('../text', [text_sentences/2, unpack_text/2]).
:- use_module(explanation_text, [print_span/2, print_token/2]).
:- use_module(firing, [head_tags/3, index_matches/4, sentence_firings/5]).
:- use_module(rule_list, [print_rules/3, rule_row/2, selected_rules/3]).
:- use_module(scene,
              [ explainer_index/2, model_explainer/3, place_fragments/3,
                sentence_scene/5
              ]).
:- use_module(span_explanation, [span_explanation/4]).
:- use_module(token_explanation, [token_explanation/4]).

/** <module> What Python asks about an open model */

%!  rule_rows(+Key, +Options, -Rows:list(dict)) is det.
%!  rules_text(+Key, +Options, +Style, -Text:string) is det.
%
%   The rules that selected_rules/3 gives. A row's `tags` are the numbers,
%   from 0, of the first layer's tags that its rule speaks for.

rule_rows(Key, Options, Rows) :-
    key_model(Key, Model, _),
    selected_rules(Model, Options, Rules),
    maplist(row(Model), Rules, Rows).

row(Model, Layer-Rule, Row) :-
    rule_row(Layer-Rule, Row0),
    arg(2, Rule, Head),
    model_tags(Model, Tags),
    findall(Number,
            ( Layer =:= 1, head_tags(Model, Head, Own), nth0(Number, Tags, Tag), memberchk(Tag, Own) ),
            Numbers),
    put_dict(tags, Row0, Numbers, Row).

rules_text(Key, Options, Style, Text) :-
    key_model(Key, Model, _),
    selected_rules(Model, Options, Rules),
    with_output_to(string(Text), print_rules(Model, Style, Rules)).

%   Only the last model to be explained keeps its explainer, so none is left
%   behind for long by a model that is closed.

key_explainer(Key, Explainer) :-
    (   nb_current(rulechunk_explainer, Key-Explainer)
    ->  true
    ;   key_model(Key, Model, Tagger),
        model_explainer(Model, Tagger, Explainer),
        nb_setval(rulechunk_explainer, Key-Explainer)
    ).

%!  explain_sentence(+Key, +Packed, +Spellings, +Places, +Spans, +Top, -Reply:dict) is det.
%
%   Explain tokens of the one sentence in Packed, each `[Place, Top]`, and
%   the expected Spans, each `[First, Last]` or `[First, Last, Label]`. Each
%   explanation gains its `report` in words, with Top rules on each side.

explain_sentence(Key, Packed, Spellings, Places, Spans, Top, _{tokens:Tokens, spans:Expected}) :-
    key_explainer(Key, Explainer),
    key_model(Key, Model, _),
    model_file(Model, File),
    unpack_text(Packed, Text),
    text_sentences(Text, [Sentence]),
    sentence_scene(Explainer, Text, Sentence, Spellings, Scene),
    (   maplist(nth0(0), Places, Indexes),
        place_fragments(Scene, Indexes, Fragments)
    ->  Own = [],
        findall([First, Last], member(First-Last, Fragments), All, Spans)
    ;   Own-All = Places-Spans
    ),
    length(Own, Count),
    findall(Token,
            ( member([Place, Shown], Own),
              token_explanation(Scene, Place, Count, Explanation),
              reported(print_token(view(File, Spellings, Shown)), Explanation, Token)
            ),
            Tokens),
    findall(Span,
            ( member([First, Last|Labels], All),
              ignore(Labels = [Label]),
              span_explanation(Scene, First-Last, Label, Explanation),
              reported(print_span(view(File, Spellings, Top)), Explanation, Span)
            ),
            Expected).

reported(Print, Explanation, Reported) :-
    with_output_to(string(Report), call(Print, Explanation)),
    put_dict(report, Explanation, Report, Reported).

%!  text_firings(+Key, +Packed, -Reply:dict) is det.
%
%   For each token of Packed, Reply has an item in `tags`, the tag's
%   number from 1, and in `rules`, the numbers of the rules that fire.

text_firings(Key, Packed, _{tags:Numbers, rules:Firings}) :-
    key_explainer(Key, Explainer),
    explainer_index(Explainer, Index),
    key_model(Key, Model, Tagger),
    model_tags(Model, Names),
    unpack_text(Packed, Text),
    text_sentences(Text, Sentences),
    model_decisions(Model, Tagger, Text, Sentences, BySentence),
    index_matches(Index, Text, Sentences, Matches),
    maplist(firings(Index, Matches, Names), Sentences, BySentence, Lists),
    append(Lists, Firings),
    append(BySentence, Decisions),
    maplist(arg(1), Decisions, Numbers).

firings(Index, Matches, Names, First-_, Decisions, Firings) :-
    findall(Tag, ( member(d(Number, _, _), Decisions), nth1(Number, Names, Tag) ), Tags),
    sentence_firings(Index, Matches, First, Tags, Firings).
