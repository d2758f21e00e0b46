:- module(explanation,
          [ model_explainer/3,          % +Model, +Tagger, -Explainer
            release_explainer/1,        % +Explainer
            explainer_index/2,          % +Explainer, -Index
            sentence_scene/5,           % +Explainer, +Text, +Sentence, +Spellings, -Scene
            place_fragments/3,          % +Scene, +Places, -Fragments
            token_explanation/3,        % +Scene, +Place, -Explanation
            token_explanation/4,        % +Scene, +Place, +Count, -Explanation
            span_explanation/4          % +Scene, +Places, ?Label, -Explanation
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/3, maplist/4]).
:- use_module(library(lists),
              [append/3, member/2, nth0/3, nth1/3, numlist/3, select/3, sum_list/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2]).
:- use_module(library(record), [(record)/1, op(_, _, record)]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../conditions', [conditions_body/3]).
:- use_module('../models', [model_decisions/5]).
:- use_module('../rule_file', [model_file/2, model_settings/2, model_tags/2, model_transitions/2]).
:- use_module('../safety', [bounded/2]).
:- use_module('../tagger', [text_decisions/4]).
:- use_module('../text', [token_fact/2, token_facts/2]).
:- use_module(evidence,
              [ amount/2, check_label/2, counted_vote/5, forbidding_line/4, near_misses/6,
                rule_firing/5, speaks_for/3
              ]).
:- use_module(firing,
              [ index_rule/3, index_windows/3, is_weighted/1, model_index/2, of_fragments/1,
                release_index/1, sentence_candidates/3, sentence_firings/5, with_tags/4
              ]).
:- autoload(fragment_explanation, [fragment_explanation/4, fragment_scene/6, place_fragment/3]).
:- use_module(rule_parts, [rule_text/2, term_text/2]).
:- use_module(what_if,
              [ best_tags_among/3, free_tags_without/3, in_units/2, model_trial/3,
                release_trial/1, rule_stake/3, rule_units/2, sentence_case/6, tags_without/4
              ]).

/** <module> Why a token got its tag, and why a span was not found

The tags come from the tagger itself. A _contest_ sets them against
other tags: its _terms_ are the votes and transitions that the two do not
share, positive for the chosen side, and they add up to its margin.

A _scene_ is a decoded sentence. A _place_ counts its tokens from 0.
Explanations are dicts of numbers and strings, whose keys are the fields
in python/rulechunk/explanation.py.
*/

:- record scene(model, index, case, first, spellings, decisions, tags, firings, mended).

%   `mended` has Place-Tag for each tag that a constraint overruled.

longest_sentence(2000).

%!  model_explainer(+Model, +Tagger, -Explainer) is det.
%!  release_explainer(+Explainer) is det.
%!  explainer_index(+Explainer, -Index) is det.

model_explainer(Model, Tagger, Explainer) :-
    (   of_fragments(Model)
    ->  Explainer = fragments(Model, Tagger)
    ;   model_index(Model, Index),
        model_trial(Model, Index, Trial),
        Explainer = explainer(Model, Tagger, Index, Trial)
    ).

release_explainer(fragments(_, _)).
release_explainer(explainer(_, _, Index, Trial)) :-
    release_index(Index),
    release_trial(Trial).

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
    index_windows(Index, Text, Windows),
    sentence_candidates(Windows, First-Last, Candidates),
    sentence_firings(Index, First, Tags, Candidates, Firings),
    sentence_case(Trial, Text, First-Last, Candidates, Firings, Case),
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

places(Scene, Places) :-
    scene_tags(Scene, Tags),
    length(Tags, Length),
    Last is Length - 1,
    numlist(0, Last, Places).

chosen(Scene, Place, Tag) :-
    scene_tags(Scene, Tags),
    nth0(Place, Tags, Tag).

fired(Scene, Place, Number, Rule) :-
    scene_firings(Scene, Firings),
    nth0(Place, Firings, Numbers),
    scene_index(Scene, Index),
    member(Number, Numbers),
    index_rule(Index, Number, Rule).

%   Run Goal as the decoder saw Place, given Tags. T is its token.

at_place(Scene, Tags, Place, T, Goal) :-
    scene_model(Scene, Model),
    scene_first(Scene, First),
    T is First + Place,
    length(Left, Place),
    append(Left, _, Tags),
    with_tags(Model, First, Left, bounded(1000, Goal)).

%!  token_explanation(+Scene, +Place, -Explanation:dict) is det.
%!  token_explanation(+Scene, +Place, +Count, -Explanation:dict) is det.
%
%   Count tokens of the sentence are being explained. Each takes one pass
%   over the sentence for its runner-up, and dozens for its decisive rules,
%   so those are left out when the tokens are many and the sentence long.

token_explanation(Scene, Place, Explanation) :-
    token_explanation(Scene, Place, 1, Explanation).

token_explanation(Scene, Place, Count,
                  _{ place:Place, tag:Tag, facts:Facts, rules:Rules, contest:Contest,
                     decisive:Lines, otherwise:Otherwise
                   }) :-
    chosen(Scene, Place, Chosen),
    term_text(Chosen, Tag),
    scene_tags(Scene, Tags),
    length(Tags, Length),
    (   Count * Length > 300 * 300
    ->  throw(error(too_many_to_explain(Length), _))
    ;   true
    ),
    at_place(Scene, Tags, Place, T,
             findall(Firing, ( fired(Scene, Place, _, Rule), firing(Scene, T, Rule, Firing) ),
                     Rules)),
    token_facts(T, Terms),
    maplist(term_text, Terms, Facts),
    (   runner_up(Scene, Place, Other)
    ->  contest(Scene, Other, Contest, Margin)
    ;   scene_model(Scene, Model),
        is_weighted(Model)
    ->  Contest = @(null)
    ;   contest(Scene, [Place-none], Contest, Margin)
    ),
    scene_mended(Scene, Mended),
    (   nonvar(Margin),
        Count * Length =< 60 * 60,
        \+ memberchk(Place-_, Mended),
        decisive(Scene, Place, Margin, Lines, Instead)
    ->  term_text(Instead, Otherwise)
    ;   Lines = [],
        Otherwise = @(null)
    ).

firing(Scene, T, Rule, Firing) :-
    scene_model(Scene, Model),
    scene_spellings(Scene, Spellings),
    rule_firing(Model, Spellings, T, Rule, Firing).

%   Other tags are given as _changes_: Place-Tag wherever they differ.

runner_up(Scene, Place, Changes) :-
    scene_model(Scene, Model),
    model_tags(Model, Names),
    (   is_weighted(Model)
    ->  chosen(Scene, Place, Tag),
        once(select(Tag, Names, Others)),
        best_changes(Scene, [Place-Others], Changes)
    ;   scene_decisions(Scene, Decisions),
        nth0(Place, Decisions, d(_, _, Rival)),
        nth1(Rival, Names, Tag),
        Changes = [Place-Tag]
    ).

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

differences([], [], [], []).
differences([Place|Places], [Tag|Tags], [Other|Others], Changes) :-
    (   Tag == Other
    ->  Changes = More
    ;   Changes = [Place-Other|More]
    ),
    differences(Places, Tags, Others, More).

value_at(Pairs, Default, Place, Value) :-
    (   memberchk(Place-Found, Pairs)
    ->  Value = Found
    ;   Value = Default
    ).

changed_tags(Scene, Changes, New) :-
    scene_tags(Scene, Tags),
    places(Scene, Places),
    maplist(value_at(Changes), Tags, Places, New).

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

supporter(Scene, Place, Tag, Number, Rule, Units) :-
    scene_model(Scene, Model),
    fired(Scene, Place, Number, Rule),
    speaks_for(Model, Rule, Tag),
    rule_units(Rule, Units).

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

%   The decisive rules are one whose deletion changes the tag, or failing
%   that, the fewest of the tag's strongest. Fewer than Margin's worth
%   cannot do it, which spares most of the decoding.

decisive(Scene, Place, Margin, Lines, Instead) :-
    chosen(Scene, Place, Tag),
    scene_case(Scene, Case),
    findall(Units-Number, ( supporter(Scene, Place, Tag, Number, _, Units), Units > 0 ), Support),
    sort(1, @>=, Support, Sorted),
    pairs_values(Sorted, Strongest),
    (   member(One, Strongest),
        Deleted = [One]
    ;   Deleted = [_, _|_],
        append(Deleted, _, Strongest)
    ),
    foldl(add_stake(Case), Deleted, 0, Stake),
    Stake >= Margin,
    sort(Deleted, Set),
    free_tags_without(Case, Set, Free),
    \+ nth0(Place, Free, Tag),
    tags_without(Case, Set, Free, Tags),
    nth0(Place, Tags, Instead),
    Instead \== Tag,
    !,
    scene_index(Scene, Index),
    findall(Line, ( member(N, Deleted), index_rule(Index, N, Rule), arg(1, Rule, Line) ), Lines).

add_stake(Case, Number, Stake0, Stake) :-
    rule_stake(Case, Number, Own),
    Stake is Stake0 + Own.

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

prolog:error_message(too_long_to_explain(Longest)) -->
    [ 'a sentence of over ~D tokens is too long to explain; give a part of it'-[Longest] ].
prolog:error_message(too_many_to_explain(Length)) -->
    [ 'a sentence of ~D tokens is too long to explain whole; choose some with --word'-[Length] ].
prolog:error_message(impossible_span) -->
    [ 'the tags and transitions of this model cannot express that span' ].
