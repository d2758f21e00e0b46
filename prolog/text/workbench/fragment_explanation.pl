:- module(fragment_explanation,
          [ fragment_scene/6,           % +Model, +Tagger, +Text, +Sentence, +Spellings, -Scene
            place_fragment/3,           % +Scene, +Place, -Places
            fragment_explanation/4      % +Scene, +Places, ?Label, -Explanation
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, nth0/3, nth1/3, sum_list/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../fragment_tagger', [fired_rules/3, fragment_tags/2]).
:- use_module('../fragments', [sentence_candidates/4]).
:- use_module('../models', [model_decisions/5]).
:- use_module('../rule_file',
              [model_file/2, model_module/2, model_rules/2, model_settings/2, model_tags/2]).
:- use_module('../safety', [bounded/2]).
:- use_module(evidence,
              [ amount/2, check_label/2, counted_vote/5, forbidding_line/4, near_misses/6,
                rule_firing/5
              ]).
:- use_module(rule_parts, [term_text/2]).

/** <module> Why a model of fragments takes a span, or does not

An explanation is as span_explanation/4 gives it. Its contest is between
the fragment's label and `outside`, or the other label that it was given.
*/

%!  fragment_scene(+Model, +Tagger, +Text, +Sentence:pair, +Spellings:list, -Scene) is det.
%
%   Text becomes the current text, and must be so while Scene is used.

fragment_scene(Model, Tagger, Text, First-Last, Words,
               fragments(Model, Tagger, First-Last, First-Array, Tags)) :-
    model_decisions(Model, Tagger, Text, [First-Last], [Decisions]),
    fragment_tags(Model, Names),
    findall(Tag, ( member(d(Number, _, _), Decisions), nth1(Number, Names, Tag) ), Tags),
    Array =.. [spellings|Words].

found(fragments(_, _, _, _, Tags), First-Last, Label) :-
    nth0(First, Tags, begin(Label)),
    last_place(Tags, First, Last).

last_place(Tags, Place, Last) :-
    Next is Place + 1,
    (   nth0(Next, Tags, inside(_))
    ->  last_place(Tags, Next, Last)
    ;   Last = Place
    ).

%!  place_fragment(+Scene, +Place, -Places:pair) is det.
%
%   Places are those of the span that Place is in, or else Place alone.

place_fragment(Scene, Place, Places) :-
    (   found(Scene, First-Last, _),
        between(First, Last, Place)
    ->  Places = First-Last
    ;   Places = Place-Place
    ).

%!  fragment_explanation(+Scene, +Places:pair, ?Label, -Explanation:dict) is det.

fragment_explanation(Scene, First-Last, Label,
                     _{ first:First, last:Last, tags:[WantedText], verdict:Verdict,
                        contest:Contest, nearest:Nearest, remedy:[]
                      }) :-
    Scene = fragments(Model, _, Start-_, Spellings, _),
    check_label(Model, Label),
    From is Start + First,
    To is Start + Last,
    fired(Scene, From-To, Fired),
    (   found(Scene, First-Last, Own)
    ->  Chosen = span(Own)
    ;   Chosen = outside
    ),
    wanted(Model, Fired, Chosen, Label, Wanted),
    term_text(Wanted, WantedText),
    (   Wanted \== Chosen
    ->  Other = Wanted,
        bounded(1000, near_misses(Model, Spellings, From-To, First, Chosen-Wanted, Nearest))
    ;   (   Chosen == outside
        ->  wanted(Model, Fired, Chosen, _, Other)
        ;   Other = outside
        ),
        Nearest = []
    ),
    contest(Scene, From-To, First, Fired, Chosen-Other, Contest),
    verdict(Scene, First-Last, From-To, Chosen-Wanted, Contest.margin, Format-Arguments),
    format(string(Verdict), Format, Arguments).

fired(fragments(Model, Tagger, _, _, _), Fragment, Fired) :-
    model_rules(Model, Rules),
    bounded(1, fired_rules(Tagger, Fragment, Numbers)),
    findall(Rule, ( member(Number, Numbers), nth1(Number, Rules, Rule) ), Fired).

%   With no label given, it is the fragment's own or the one with most support.

wanted(Model, Fired, Chosen, Label, Wanted) :-
    (   Label == outside
    ->  Wanted = outside
    ;   var(Label),
        Chosen = span(_)
    ->  Wanted = Chosen
    ;   model_tags(Model, Tags),
        findall(Lead-span(Label),
                ( member(span(Label), Tags),
                  findall(Units, counted_vote(Model, Fired, span(Label)-outside, _, Units), All),
                  sum_list(All, Lead)
                ),
                Leads),
        sort(1, @>=, Leads, [_-Wanted|_])
    ).

contest(fragments(Model, _, _, Spellings, _), Fragment, Place, Fired, Chosen-Other,
        _{changes:[_{place:Place, chosen:From, other:To}], margin:Margin, terms:Terms}) :-
    maplist(term_text, [Chosen, Other], [From, To]),
    findall(Units-_{place:Place, line:Line, head:Head, matched:Matched, amount:Amount},
            ( counted_vote(Model, Fired, Chosen-Other, Rule, Units),
              rule_firing(Model, Spellings, Fragment, Rule, Firing),
              _{line:Line, head:Head, matched:Matched} :< Firing,
              amount(Units, Amount)
            ),
            Pairs),
    pairs_keys_values(Pairs, All, Terms),
    sum_list(All, Total),
    amount(Total, Margin).

verdict(Scene, First-Last, Fragment, Chosen-Wanted, Margin, Verdict) :-
    Scene = fragments(Model, _, Sentence, _, _),
    model_file(Model, File),
    model_module(Model, Module),
    model_settings(Model, Settings),
    memberchk(lengths-Lengths, Settings),
    sentence_candidates(Module, Lengths, Sentence, Candidates),
    (   \+ memberchk(Fragment, Candidates)
    ->  Verdict = "it is no candidate, so these votes do not count. A candidate has ~d to ~d \c
                   tokens, and satisfies trigger/1, may_open/1, may_join/1 and may_close/1"-Lengths
    ;   Chosen = span(_),
        Chosen == Wanted
    ->  Verdict = "the model finds it, by ~w"-[Margin]
    ;   Wanted = span(Label),
        forbidding_line(Model, Fragment, Label, Line)
    ->  Verdict = "the constraint at ~w:~d forbids it"-[File, Line]
    ;   Margin < 0,
        found(Scene, From-To, Rival),
        From =< Last,
        To >= First
    ->  Verdict = "it has support, but overlaps a stronger span of ~w"-[Rival]
    ;   Chosen == Wanted
    ->  Verdict = "the model finds no span here"-[]
    ;   Verdict = "it loses by ~w"-[Margin]
    ).
