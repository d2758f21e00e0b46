:- module(span_explanation,
          [ span_explanation/4          % +Scene, +Places, ?Label, -Explanation
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../conditions', [conditions_body/3]).
:- use_module('../rule_file', [model_file/2, model_settings/2, model_tags/2]).
:- use_module('../text', [token_fact/2]).
:- use_module(contest, [best_changes/3, changed_tags/3, contest/4]).
:- use_module(evidence, [check_label/2, forbidding_line/4, near_misses/6]).
:- use_module(firing, [is_weighted/1]).
:- autoload(fragment_explanation, [fragment_explanation/4]).
:- use_module(rule_parts, [rule_text/2, term_text/2]).
:- use_module(scene,
              [ at_place/5, chosen/3, fired/4, is_scene/1, places/2, scene_first/2, scene_model/2,
                scene_spellings/2
              ]).

/** <module> Why a span was not found

The keys of an explanation are the fields of SpanExplanation in
python/rulechunk/explanation.py.
*/

%!  span_explanation(+Scene, +Places:pair, ?Label, -Explanation:dict) is det.
%
%   Explanation says what keeps the places First-Last from being a span
%   with Label, or with the best label if that is unbound. The label
%   `outside` asks instead that they be in no span.
%
%   A left-to-right decoder's contest is at the first token that goes
%   wrong, since all later decisions rest on that one.

span_explanation(Scene, Places, Label, Explanation) :-
    (   is_scene(Scene)
    ->  tokens_explanation(Scene, Places, Label, Explanation)
    ;   fragment_explanation(Scene, Places, Label, Explanation)
    ).

tokens_explanation(Scene, First-Last, Label,
                   _{ first:First, last:Last, tags:Texts, verdict:Verdict, contest:Contest,
                      nearest:Nearest, remedy:Remedy
                    }) :-
    scene_model(Scene, Model),
    (   is_weighted(Model)
    ->  demands(Scene, First-Last, Label, Demands),
        (   best_changes(Scene, Demands, Changes)
        ->  Contested = Changes
        ;   throw(error(impossible_span, _))
        )
    ;   likeliest_label(Scene, First-Last, Label),
        demands(Scene, First-Last, Label, Demands),
        findall(Place-Tag,
                ( member(Place-[Tag|Others], Demands),
                  chosen(Scene, Place, Chosen),
                  \+ memberchk(Chosen, [Tag|Others])
                ),
                Changes),
        findall(Change, limit(1, member(Change, Changes)), Contested)
    ),
    changed_tags(Scene, Changes, Tags),
    findall(Text, ( between(First, Last, Place), nth0(Place, Tags, Tag), term_text(Tag, Text) ),
            Texts),
    (   Changes == []
    ->  Contest = @(null),
        Verdict = "that is what the model finds",
        Remedy = []
    ;   contest(Scene, Contested, Contest, _),
        verdict(Scene, First-Last, Tags, Contest, Verdict, Remedy)
    ),
    findall(Miss, ( member(Place-_, Changes), near_miss(Scene, Tags, Place, Miss) ), Nearest).

verdict(Scene, First-Last, Tags, Contest, Verdict, Remedy) :-
    _{margin:Margin, terms:Terms} :< Contest,
    scene_model(Scene, Model),
    scene_first(Scene, Start),
    From is Start + First,
    To is Start + Last,
    (   nth0(First, Tags, Tag),
        Tag =.. [_, Label],
        forbidding_line(Model, From-To, Label, Line)
    ->  model_file(Model, File),
        format(string(Verdict), "the constraint at ~w:~d forbids it", [File, Line]),
        Remedy = []
    ;   (   Terms == []
        ->  Verdict = "no rule fires for it"
        ;   Margin < 0
        ->  Verdict = "a constraint forbids a span beside it"
        ;   format(string(Verdict), "it loses by ~w", [Margin])
        ),
        findall(Text, remedy(Scene, First-Last, Tags, Margin, Text), Remedy)
    ).

%   With a rule for each token of the span, every other sequence gains at
%   least one weight less, so a weight above the margin is enough.

remedy(Scene, First-Last, Tags, Margin, Text) :-
    scene_model(Scene, Model),
    is_weighted(Model),
    \+ is_upper_layer(Model),
    Last - First < 5,
    Margin >= 0,
    Weight is floor(Margin) + 2.0,
    scene_first(Scene, Start),
    between(First, Last, Place),
    findall(at(Offset, word(Word)),
            ( between(First, Last, Other),
              Offset is Other - Place,
              U is Start + Other,
              once(token_fact(U, word(Word)))
            ),
            Conditions),
    conditions_body(Conditions, T, Body),
    nth0(Place, Tags, Tag),
    rule_text(rule(0, Tag, 1.0, Weight, T^Body, []), Text).

is_upper_layer(Model) :-
    model_settings(Model, Settings),
    memberchk(columns-Columns, Settings),
    memberchk(layer, Columns).

likeliest_label(Scene, First-Last, Label) :-
    scene_model(Scene, Model),
    model_tags(Model, Names),
    ignore(( var(Label),
             (   between(First, Last, Place),
                 chosen(Scene, Place, Tag)
             ;   fired(Scene, First, _, Rule),
                 arg(2, Rule, Tag)
             ;   member(Tag, Names)
             ),
             Tag =.. [_, Label]
           )).

%   Demands pairs each place that matters with the tags that it may have.

demands(Scene, First-Last, Label, Demands) :-
    scene_model(Scene, Model),
    model_tags(Model, Names),
    check_label(Model, Label),
    places(Scene, Places),
    findall(Place-Tags,
            ( member(Place, Places),
              Place >= First,
              Place =< Last + 1,
              include(fits(Place, First-Last, Label), Names, Tags)
            ),
            Demands),
    (   memberchk(_-[], Demands)
    ->  throw(error(impossible_span, _))
    ;   true
    ).

fits(Place, First-Last, Label, Tag) :-
    Tag =.. [Role|Own],
    (   Place > Last
    ->  \+ continues(Role)
    ;   Label == outside
    ->  Tag == outside
    ;   \+ Own \= [Label],
        (   Place =:= First
        ->  \+ continues(Role)
        ;   continues(Role)
        )
    ).

continues(inside).
continues(last).

near_miss(Scene, Tags, Place, Miss) :-
    scene_model(Scene, Model),
    scene_spellings(Scene, Spellings),
    nth0(Place, Tags, Wanted),
    chosen(Scene, Place, Chosen),
    at_place(Scene, Tags, Place, T, near_misses(Model, Spellings, T, Place, Chosen-Wanted, Misses)),
    member(Miss, Misses).

:- multifile prolog:error_message//1.

prolog:error_message(impossible_span) -->
    [ 'the tags and transitions of this model cannot express that span' ].
