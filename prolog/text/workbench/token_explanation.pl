:- module(token_explanation,
          [ token_explanation/3,        % +Scene, +Place, -Explanation
            token_explanation/4         % +Scene, +Place, +Count, -Explanation
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3, nth1/3, select/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../rule_file', [model_tags/2]).
:- use_module('../text', [token_facts/2]).
:- use_module(contest, [best_changes/3, contest/4]).
:- use_module(evidence, [speaks_for/3]).
:- use_module(firing, [index_rule/3, is_weighted/1]).
:- use_module(rule_parts, [term_text/2]).
:- use_module(scene,
              [ at_place/5, chosen/3, fired/4, firing/4, scene_case/2, scene_decisions/2,
                scene_index/2, scene_mended/2, scene_model/2, scene_tags/2
              ]).
:- use_module(what_if, [free_tags_without/3, rule_stake/3, rule_units/2, tags_without/4]).

/** <module> Why a token got its tag

The keys of an explanation are the fields of TokenExplanation in
python/rulechunk/explanation.py.
*/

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

supporter(Scene, Place, Tag, Number, Rule, Units) :-
    scene_model(Scene, Model),
    fired(Scene, Place, Number, Rule),
    speaks_for(Model, Rule, Tag),
    rule_units(Rule, Units).

:- multifile prolog:error_message//1.

prolog:error_message(too_many_to_explain(Length)) -->
    [ 'a sentence of ~D tokens is too long to explain whole; choose some with --word'-[Length] ].
