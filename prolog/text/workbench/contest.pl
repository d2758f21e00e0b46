:- module(contest,
          [ best_changes/3,             % +Scene, +Demands, -Changes
            changed_tags/3,             % +Scene, +Changes, -Tags
            contest/4                   % +Scene, +Changes, -Contest, -Units
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2, nth0/3, sum_list/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2]).
:- use_module('../rule_file', [model_transitions/2]).
:- use_module(evidence, [amount/2, counted_vote/5]).
:- use_module(firing, [is_weighted/1]).
:- use_module(rule_parts, [term_text/2]).
:- use_module(scene,
              [ at_place/5, chosen/3, differences/4, fired/4, firing/4, places/2, scene_case/2,
                scene_mended/2, scene_model/2, scene_tags/2
              ]).
:- use_module('../tagger', [in_units/2]).
:- use_module(what_if, [best_tags_among/3]).

/** <module> The chosen tags against others

The others are given as _changes_: Place-Tag wherever they differ. The
_terms_ of a contest are the votes and transitions that the two do not
share, positive for the chosen side, and they add up to its margin.
*/

%!  best_changes(+Scene, +Demands:list(pair), -Changes:list(pair)) is semidet.
%
%   Changes lead to the best tags that meet Demands, each Place-Tags.
%   What constraints have decided elsewhere in the sentence stays, if it can.

best_changes(Scene, Demands, Changes) :-
    scene_mended(Scene, Mended),
    findall(Place-[Tag], ( member(Place-_, Mended), chosen(Scene, Place, Tag) ), Kept),
    append(Demands, Kept, All),
    (   \+ ( member(Place-_, Demands), memberchk(Place-_, Mended) ),
        demanded_changes(Scene, All, Found)
    ->  Changes = Found
    ;   demanded_changes(Scene, Demands, Changes)
    ).

demanded_changes(Scene, Demands, Changes) :-
    places(Scene, Places),
    maplist(value_at(Demands, any), Places, Allowed),
    scene_case(Scene, Case),
    best_tags_among(Case, Allowed, Best),
    scene_tags(Scene, Tags),
    differences(Places, Tags, Best, Changes).

value_at(Pairs, Default, Place, Value) :-
    (   memberchk(Place-Found, Pairs)
    ->  Value = Found
    ;   Value = Default
    ).

%!  changed_tags(+Scene, +Changes:list(pair), -Tags:list) is det.

changed_tags(Scene, Changes, New) :-
    scene_tags(Scene, Tags),
    places(Scene, Places),
    maplist(value_at(Changes), Tags, Places, New).

%!  contest(+Scene, +Changes:list(pair), -Contest:dict, -Units:integer) is det.
%
%   Units is Contest's margin, in the decoder's whole numbers.

contest(Scene, Changes, _{changes:Shown, margin:Margin, terms:Terms}, Total) :-
    findall(Units-Term,
            (   member(Place-Other, Changes),
                vote(Scene, Place, Other, Units, Term)
            ;   transition(Scene, Changes, Units, Term)
            ),
            Pairs),
    pairs_keys(Pairs, Amounts),
    sum_list(Amounts, Total),
    pairs_values(Pairs, Terms),
    amount(Total, Margin),
    findall(_{place:Place, chosen:From, other:To},
            ( member(Place-Other, Changes),
              Other \== none,
              chosen(Scene, Place, Tag),
              maplist(term_text, [Tag, Other], [From, To])
            ),
            Shown).

vote(Scene, Place, Other, Units,
     _{place:Place, line:Line, head:Head, matched:Matched, amount:Amount}) :-
    chosen(Scene, Place, Tag),
    scene_model(Scene, Model),
    findall(Rule, fired(Scene, Place, _, Rule), Fired),
    findall(Units-Rule, counted_vote(Model, Fired, Tag-Other, Rule, Units), Votes),
    scene_tags(Scene, Tags),
    at_place(Scene, Tags, Place, T,
             findall(Units-Firing, ( member(Units-Rule, Votes), firing(Scene, T, Rule, Firing) ),
                     Firings)),
    member(Units-Firing, Firings),
    _{line:Line, head:Head, matched:Matched} :< Firing,
    amount(Units, Amount).

%   A transition's place is that of the token it leads to.

transition(Scene, Changes, Units,
           _{place:Place, line: @(null), head:Text, matched:"", amount:Amount}) :-
    scene_model(Scene, Model),
    is_weighted(Model),
    model_transitions(Model, Transitions),
    findall(Place, ( member(At-_, Changes), ( Place = At ; Place is At + 1 ) ), Touched),
    sort(Touched, Places),
    member(Sign-Own, [1-[], -1-Changes]),
    changed_tags(Scene, Own, Tags),
    append([edge|Tags], [edge], Path),
    member(Place, Places),
    nth0(Place, Path, From),
    After is Place + 1,
    nth0(After, Path, To),
    findall(Weight, member(t(From, To, Weight), Transitions), Weights),
    sort(0, @>=, Weights, [Weight|_]),
    in_units(Sign * Weight, Units),
    amount(Units, Amount),
    term_text(transition(From, To), Text).
