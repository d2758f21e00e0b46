:- module(explanation,
          [ model_explainer/3,          % +Model, +Tagger, -Explainer
            release_explainer/1,        % +Explainer
            explainer_index/2,          % +Explainer, -Index
            sentence_scene/5,           % +Explainer, +Text, +Sentence, +Spellings, -Scene
            token_explanation/3,        % +Scene, +Place, -Explanation
            span_explanation/4          % +Scene, +Places, ?Label, -Explanation
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/3, maplist/4]).
:- use_module(library(lists),
              [append/3, member/2, nth0/3, nth1/3, numlist/3, select/3, sum_list/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2]).
:- use_module(library(record), [(record)/1, op(_, _, record)]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../conditions', [conditions_body/3]).
:- use_module('../rule_file',
              [ model_module/2, model_rules/2, model_settings/2, model_tags/2,
                model_transitions/2
              ]).
:- use_module('../safety', [bounded/2]).
:- use_module('../source', [nearest_name/3]).
:- use_module('../tagger', [text_decisions/4, units/1]).
:- use_module('../text', [token_fact/2, token_facts/2]).
:- use_module(firing,
              [ head_tags/3, index_rule/3, index_windows/3, is_weighted/1, model_index/2,
                release_index/1, rule_strength/2, sentence_candidates/3, sentence_firings/5,
                with_tags/4
              ]).
:- use_module(matched, [attempt_texts/5, matched_facts/5, rule_attempt/4]).
:- use_module(rule_parts, [rule_importance/2, rule_text/2, term_text/2]).
:- use_module(what_if,
              [ best_tags_among/3, in_units/2, model_trial/3, release_trial/1, rule_stake/3,
                rule_units/2, sentence_case/6, tags_without/3
              ]).

/** <module> Why a token got its tag, and why a span was not found

The tags come from the tagger itself. A _contest_ sets them against
other tags: its _terms_ are the votes and transitions that the two do not
share, positive for the chosen side, and they add up to its margin.

A _scene_ is a decoded sentence. A _place_ counts its tokens from 0.
Explanations are dicts of numbers and strings, whose keys are the fields
in python/rulechunk/explanation.py.
*/

:- record scene(model, index, case, first, spellings, decisions, tags, firings).

%   Each token's runner-up takes one pass over the sentence.

longest_sentence(2000).

%!  model_explainer(+Model, +Tagger, -Explainer) is det.
%!  release_explainer(+Explainer) is det.
%!  explainer_index(+Explainer, -Index) is det.

model_explainer(Model, Tagger, explainer(Model, Tagger, Index, Trial)) :-
    model_index(Model, Index),
    model_trial(Model, Index, Trial).

release_explainer(explainer(_, _, Index, Trial)) :-
    release_index(Index),
    release_trial(Trial).

explainer_index(explainer(_, _, Index, _), Index).

%!  sentence_scene(+Explainer, +Text, +Sentence:pair, +Spellings:list, -Scene) is det.
%
%   Text becomes the current text, and must be so while Scene is used.

sentence_scene(explainer(Model, Tagger, Index, Trial), Text, First-Last, Words, Scene) :-
    longest_sentence(Longest),
    (   Last - First >= Longest
    ->  throw(error(too_long_to_explain(Longest), _))
    ;   true
    ),
    text_decisions(Tagger, Text, [First-Last], [Decisions]),
    model_tags(Model, Names),
    findall(Tag, ( member(d(Number, _, _), Decisions), nth1(Number, Names, Tag) ), Tags),
    index_windows(Index, Text, Windows),
    sentence_candidates(Windows, First-Last, Candidates),
    sentence_firings(Index, First, Tags, Candidates, Firings),
    sentence_case(Trial, Text, First-Last, Candidates, Firings, Case),
    Array =.. [spellings|Words],
    Scene = scene(Model, Index, Case, First, First-Array, Decisions, Tags, Firings).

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

token_explanation(Scene, Place,
                  _{ place:Place, tag:Tag, facts:Facts, rules:Rules, contest:Contest,
                     decisive:Lines, otherwise:Otherwise
                   }) :-
    chosen(Scene, Place, Chosen),
    term_text(Chosen, Tag),
    scene_tags(Scene, Tags),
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
    (   nonvar(Margin),
        decisive(Scene, Place, Margin, Lines, Instead)
    ->  term_text(Instead, Otherwise)
    ;   Lines = [],
        Otherwise = @(null)
    ).

firing(Scene, T, Rule, _{line:Line, head:HeadText, strength:Strength, matched:Matched}) :-
    Rule = rule(Line, Head, _, _, _, _),
    term_text(Head, HeadText),
    rule_strength(Rule, Strength),
    scene_model(Scene, Model),
    model_module(Model, Module),
    scene_spellings(Scene, Spellings),
    matched_facts(Module, Spellings, Rule, T, Matched).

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

best_changes(Scene, Demands, Changes) :-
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

amount(Units, Amount) :-
    units(PerOne),
    Amount is Units / float(PerOne).

vote(Scene, Place, Other, Units,
     _{place:Place, line:Line, head:Head, matched:Matched, amount:Amount}) :-
    chosen(Scene, Place, Tag),
    findall(Units-Rule, counted(Scene, Place, Tag, Other, Rule, Units), Votes),
    scene_tags(Scene, Tags),
    at_place(Scene, Tags, Place, T,
             findall(Units-Firing, ( member(Units-Rule, Votes), firing(Scene, T, Rule, Firing) ),
                     Firings)),
    member(Units-Firing, Firings),
    _{line:Line, head:Head, matched:Matched} :< Firing,
    amount(Units, Amount).

counted(Scene, Place, Tag, Other, Rule, Units) :-
    scene_model(Scene, Model),
    model_settings(Model, Settings),
    member(Sign-For-Against, [1-Tag-Other, -1-Other-Tag]),
    (   memberchk(decoder-best, Settings)
    ->  findall(Own-Rule, supporter(Scene, Place, For, _, Rule, Own), Support),
        sort(1, @>=, Support, [Own-Rule|_])
    ;   supporter(Scene, Place, For, _, Rule, Own),
        \+ speaks_for(Model, Rule, Against)
    ),
    Units is Sign * Own.

supporter(Scene, Place, Tag, Number, Rule, Units) :-
    scene_model(Scene, Model),
    fired(Scene, Place, Number, Rule),
    speaks_for(Model, Rule, Tag),
    rule_units(Rule, Units).

speaks_for(Model, Rule, Tag) :-
    arg(2, Rule, Head),
    head_tags(Model, Head, Tags),
    memberchk(Tag, Tags).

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
    tags_without(Case, Set, Tags),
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

span_explanation(Scene, First-Last, Label,
                 _{ first:First, last:Last, tags:Texts, contest:Contest, nearest:Nearest,
                    remedy:Remedy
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
        Remedy = []
    ;   contest(Scene, Contested, Contest, _),
        get_dict(margin, Contest, Margin),
        findall(Text, remedy(Scene, First-Last, Tags, Margin, Text), Remedy)
    ),
    findall(Miss, ( member(Place-_, Changes), near_miss(Scene, Tags, Place, Miss) ), Nearest).

%   With a rule for each token of the span, every other sequence gains at
%   least one weight less, so a weight above the margin is enough.

remedy(Scene, First-Last, Tags, Margin, Text) :-
    scene_model(Scene, Model),
    is_weighted(Model),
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
    check_label(Names, Label),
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

check_label(Names, Label) :-
    findall(Known, ( member(Tag, Names), ( Tag =.. [_, Known] -> true ; Known = Tag ) ), All),
    sort(All, Labels),
    (   \+ \+ memberchk(Label, Labels)
    ->  true
    ;   ignore(nearest_name(Label, Labels, Nearest)),
        throw(error(unknown(label, Label, Nearest), _))
    ).

%   The nearest rules have the fewest failing goals. Among those, a rule counts
%   for more the more important it is and the more of its goals hold.

near_miss(Scene, Tags, Place, Miss) :-
    scene_model(Scene, Model),
    model_rules(Model, Rules),
    model_module(Model, Module),
    scene_spellings(Scene, Spellings),
    nth0(Place, Tags, Wanted),
    chosen(Scene, Place, Chosen),
    include(would_help(Model, Wanted, Chosen), Rules, Helpful),
    at_place(Scene, Tags, Place, T,
             ( findall(Rank-(Rule-Attempt),
                       ( member(Rule, Helpful),
                         rule_attempt(Module, Rule, T, Attempt),
                         rank(Rule, Attempt, Rank)
                       ),
                       Ranked),
               keysort(Ranked, Sorted),
               findall(Miss,
                       ( limit(10, member(_-(Rule-Attempt), Sorted)),
                         miss(Place, Spellings, Rule, Attempt, Miss)
                       ),
                       Misses)
             )),
    member(Miss, Misses).

would_help(Model, Wanted, Chosen, Rule) :-
    speaks_for(Model, Rule, Wanted),
    \+ speaks_for(Model, Rule, Chosen),
    rule_strength(Rule, Strength),
    Strength > 0.

rank(Rule, attempt(Held, Failed), Failures-Rank) :-
    length(Failed, Failures),
    Failures > 0,
    length(Held, Successes),
    rule_importance(Rule, Importance),
    Rank is -Importance * (1 + Successes).

miss(Place, Spellings, Rule, Attempt,
     _{ place:Place, line:Line, head:HeadText, strength:Strength,
        held:Held, failed:Failed, instead:Instead
      }) :-
    Rule = rule(Line, Head, _, _, _, _),
    term_text(Head, HeadText),
    rule_strength(Rule, Strength),
    attempt_texts(Attempt, Spellings, Held, Failed, Instead).

:- multifile prolog:error_message//1.

prolog:error_message(too_long_to_explain(Longest)) -->
    [ 'a sentence of over ~D tokens is too long to explain; give a part of it'-[Longest] ].
prolog:error_message(impossible_span) -->
    [ 'the tags and transitions of this model cannot express that span' ].
