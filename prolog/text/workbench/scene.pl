:- module(scene,
          [ model_explainer/3,          % +Model, +Tagger, -Explainer
            explainer_index/2,          % +Explainer, -Index
            sentence_scene/5,           % +Explainer, +Text, +Sentence, +Spellings, -Scene
            place_fragments/3,          % +Scene, +Places, -Fragments
            places/2,                   % +Scene, -Places
            chosen/3,                   % +Scene, +Place, -Tag
            fired/4,                    % +Scene, +Place, -Number, -Rule
            at_place/5,                 % +Scene, +Tags, +Place, -T, :Goal
            firing/4,                   % +Scene, +T, +Rule, -Firing
            differences/4,              % +Places, +Tags, +Others, -Changes
            is_scene/1,                 % @Term
            scene_model/2,              % +Scene, -Model
            scene_index/2,              % +Scene, -Index
            scene_case/2,               % +Scene, -Case
            scene_first/2,              % +Scene, -First
            scene_spellings/2,          % +Scene, -Spellings
            scene_decisions/2,          % +Scene, -Decisions
            scene_tags/2,               % +Scene, -Tags
            scene_mended/2              % +Scene, -Mended
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3, nth1/3, numlist/3]).
:- use_module(library(record), [(record)/1, op(_, _, record)]).
:- use_module('../models', [model_decisions/5]).
:- use_module('../rule_file', [model_tags/2]).
:- use_module('../safety', [bounded/2]).
:- use_module('../tagger', [text_decisions/4]).
:- use_module(evidence, [rule_firing/5]).
:- use_module(firing,
              [ index_matches/4, index_rule/3, model_index/3, of_fragments/1, sentence_firings/5,
                with_tags/4
              ]).
:- autoload(fragment_explanation, [fragment_scene/6, place_fragment/3]).
:- use_module(what_if, [model_trial/3, sentence_case/6]).

/** <module> A decoded sentence, with the rules that fired in it

The tags of a _scene_ come from the tagger itself. A _place_ counts its
tokens from 0.
*/

:- record scene(model, index, case, first, spellings, decisions, tags, firings, mended).

%   `mended` has Place-Tag for each tag that a constraint overruled.

:- meta_predicate at_place(+, +, +, -, 0).

longest_sentence(2000).

%!  model_explainer(+Model, +Tagger, -Explainer) is det.
%!  explainer_index(+Explainer, -Index) is det.

model_explainer(Model, Tagger, Explainer) :-
    (   of_fragments(Model)
    ->  Explainer = fragments(Model, Tagger)
    ;   model_index(Model, Tagger, Index),
        model_trial(Model, Index, Trial),
        Explainer = explainer(Model, Tagger, Index, Trial)
    ).

explainer_index(explainer(_, _, Index, _), Index).

%!  sentence_scene(+Explainer, +Text, +Sentence:pair, +Spellings:list, -Scene) is det.
%
%   Text becomes the current text, and must be so while Scene is used.

sentence_scene(fragments(Model, Tagger), Text, Sentence, Words, Scene) :-
    fragment_scene(Model, Tagger, Text, Sentence, Words, Scene).
sentence_scene(explainer(Model, Tagger, Index, Trial), Text, First-Last, Words, Scene) :-
    longest_sentence(Longest),
    (   Last - First >= Longest
    ->  throw(error(too_long_to_explain(Longest), _))
    ;   true
    ),
    text_decisions(Tagger, Text, [First-Last], [Free]),
    model_decisions(Model, Tagger, Text, [First-Last], [Decisions]),
    maplist(decided_tags(Model), [Free, Decisions], [FreeTags, Tags]),
    index_matches(Index, Text, [First-Last], Matches),
    sentence_firings(Index, Matches, First, Tags, Firings),
    sentence_case(Trial, Text, First-Last, Matches, Firings, Case),
    Array =.. [spellings|Words],
    Scene = scene(Model, Index, Case, First, First-Array, Decisions, Tags, Firings, Mended),
    places(Scene, Places),
    differences(Places, Tags, FreeTags, Mended).

decided_tags(Model, Decisions, Tags) :-
    model_tags(Model, Names),
    findall(Tag, ( member(d(Number, _, _), Decisions), nth1(Number, Names, Tag) ), Tags).

%!  place_fragments(+Scene, +Places:list, -Fragments:list(pair)) is semidet.
%
%   Scene's model has rules about fragments and none about tokens, so
%   span_explanation/4 is to be asked about the Fragments at Places.

place_fragments(Scene, Places, Fragments) :-
    \+ is_scene(Scene),
    maplist(place_fragment(Scene), Places, Repeated),
    sort(Repeated, Fragments).

%!  places(+Scene, -Places:list) is det.
%!  chosen(+Scene, +Place, -Tag) is det.

places(Scene, Places) :-
    scene_tags(Scene, Tags),
    length(Tags, Length),
    Last is Length - 1,
    numlist(0, Last, Places).

chosen(Scene, Place, Tag) :-
    scene_tags(Scene, Tags),
    nth0(Place, Tags, Tag).

%!  fired(+Scene, +Place, -Number, -Rule) is nondet.

fired(Scene, Place, Number, Rule) :-
    scene_firings(Scene, Firings),
    nth0(Place, Firings, Numbers),
    scene_index(Scene, Index),
    member(Number, Numbers),
    index_rule(Index, Number, Rule).

%!  at_place(+Scene, +Tags:list, +Place, -T, :Goal) is semidet.
%
%   Run Goal as the decoder saw Place, given Tags. T is its token.

at_place(Scene, Tags, Place, T, Goal) :-
    scene_model(Scene, Model),
    scene_first(Scene, First),
    T is First + Place,
    length(Left, Place),
    append(Left, _, Tags),
    with_tags(Model, First, Left, bounded(1000, Goal)).

%!  firing(+Scene, +T, +Rule, -Firing:dict) is det.
%
%   Firing has the facts that Rule matched at T. Call it within at_place/5.

firing(Scene, T, Rule, Firing) :-
    scene_model(Scene, Model),
    scene_spellings(Scene, Spellings),
    rule_firing(Model, Spellings, T, Rule, Firing).

%!  differences(+Places:list, +Tags:list, +Others:list, -Changes:list(pair)) is det.
%
%   Changes has Place-Other wherever the two tags differ.

differences([], [], [], []).
differences([Place|Places], [Tag|Tags], [Other|Others], Changes) :-
    (   Tag == Other
    ->  Changes = More
    ;   Changes = [Place-Other|More]
    ),
    differences(Places, Tags, Others, More).

:- multifile prolog:error_message//1.

prolog:error_message(too_long_to_explain(Longest)) -->
    [ 'a sentence of over ~D tokens is too long to explain; give a part of it'-[Longest] ].
