:- module(fragment_tagger,
          [ fragment_tagger/2,          % +Model, -Tagger
            release_fragment_tagger/1,  % +Tagger
            fragment_tags/2,            % +Model, -Tags
            fragment_facts/2,           % +Model, -Facts
            fired_rules/3,              % +Tagger, +Fragment, -Numbers
            fragment_decisions/6        % +Model, +Tagger, +Text, +Words, +Sentences, -Decisions
          ]).
:- use_module(library(apply), [maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, max_list/2, member/2, nth1/3, sum_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(asked, [asked_facts/3]).
:- autoload(constraints, [obeys/4]).
:- use_module(fragment_matcher,
              [ called_rules/3, fragment_matcher/3, fragment_windows/5, matched_rules/3,
                release_fragment_matcher/1
              ]).
:- use_module(fragments, [sentence_candidates/4]).
:- use_module(rule_file,
              [ model_file/2, model_heads/2, model_module/2, model_rules/2, model_settings/2,
                model_tags/2
              ]).
:- use_module(safety, [bounded/2, is_constrained/1, release_module/1, rule_module/1]).
:- use_module(source, [in_file/2]).
:- use_module(tagger, [in_units/2]).
:- use_module(text, [use_text/1]).
:- set_prolog_flag(optimise, true).

/** <module> Tagging with rules about fragments

The rules that fire on a candidate support its labels, or `outside`: with
the `best` confidence, with their `sum`, or with the sum of their
`weights`. A label's _strength_ is its lead over `outside`. Spans are taken
from the strongest down, passing over any that overlaps one already taken
or breaks a constraint.
*/

%!  fragment_tagger(+Model, -Tagger) is det.
%!  release_fragment_tagger(+Tagger) is det.

fragment_tagger(Model, fragments(Code, Matcher)) :-
    model_module(Model, Module),
    model_rules(Model, Rules),
    findall(Rule, member(rule(_, _, _, _, Rule, _), Rules), Bodies),
    fragment_matcher(Module, Bodies, Matcher),
    rule_module(Code),
    dynamic(Code:vote/3),
    forall(nth1(Number, Rules, Rule), add_votes(Model, Code, Number, Rule)).

release_fragment_tagger(fragments(Code, Matcher)) :-
    release_module(Code),
    release_fragment_matcher(Matcher).

add_votes(Model, Code, Number, rule(_, Head, Confidence, Weight, _, _)) :-
    model_heads(Model, Heads),
    memberchk(Head-Tags, Heads),
    (   Weight == none
    ->  in_units(Confidence, Units)
    ;   in_units(Weight, Units)
    ),
    forall(member(Tag, Tags), assertz(Code:vote(Number, Tag, Units))).

%!  fired_rules(+Tagger, +Fragment, -Numbers:list) is det.
%
%   Numbers, from 1, are of the rules that hold of Fragment in the current text.

fired_rules(fragments(_, Matcher), Fragment, Numbers) :-
    called_rules(Matcher, Fragment, Numbers).

%!  fragment_tags(+Model, -Tags:list) is det.
%
%   Tags are those that spell Model's spans on tokens.

fragment_tags(Model, [outside|Tags]) :-
    model_tags(Model, Own),
    findall(Tag, ( member(span(Label), Own), member(Tag, [begin(Label), inside(Label)]) ), Tags).

%!  fragment_facts(+Model, -Facts:list) is det.
%
%   Facts are those that can change a decision, as asked_facts/3 lists them.

fragment_facts(Model, Facts) :-
    model_module(Model, Module),
    model_rules(Model, Rules),
    findall(Body, member(rule(_, _, _, _, _^Body, _), Rules), Bodies),
    asked_facts(Module, [may_open(_), may_close(_), may_join(_), trigger(_)|Bodies], Facts).

%!  fragment_decisions(+Model, +Tagger, +Text, +Words, +Sentences, -Decisions) is det.
%
%   As text_decisions/4, with the tags of fragment_tags/2. A span's margin is
%   its lead over `outside`, over its other labels, and over the spans that it
%   displaced. Words is as for obeys/4.

fragment_decisions(Model, fragments(Code, Matcher), Text, Words, Sentences, Decisions) :-
    use_text(Text),
    fragment_tags(Model, Tags),
    model_file(Model, File),
    model_module(Model, Module),
    model_settings(Model, Settings),
    memberchk(lengths-Lengths, Settings),
    in_file(File,
            ( maplist(sentence_candidates(Module, Lengths), Sentences, Candidates),
              append(Candidates, All),
              fragment_windows(Matcher, Text, Sentences, All, Windows),
              maplist(sentence_decisions(Model, Code-Windows, Words, Tags), Sentences, Candidates,
                      Decisions)
            )).

sentence_decisions(Model, Rules, Words, Tags, First-Last, Candidates, Decisions) :-
    model_module(Model, Module),
    model_settings(Model, Settings),
    memberchk(decoder-Consensus, Settings),
    findall(Offer,
            ( member(Fragment, Candidates),
              offer(Rules, Consensus, Fragment, Offer),
              (   is_constrained(Module)
              ->  Offer = _-span(_, Label),
                  obeys(Module, Words, Fragment, Label)
              ;   true
              )
            ),
            Offers),
    sort(1, @>=, Offers, Ranked),
    Length is Last - First + 1,
    functor(Owners, owners, Length),
    maplist(claim(Owners, First), Ranked),
    findall(Decision,
            ( arg(Place, Owners, Owner),
              T is First + Place - 1,
              decision(Owner, T, Tags, Decision)
            ),
            Decisions).

%   Of spans with equal strength, the longer is first.

offer(Code-Windows, Consensus, First-Last, (Strength-Extent)-span(First-Last, Label)) :-
    bounded(1, matched_rules(Windows, First-Last, Numbers)),
    findall(Tag-Units, ( member(Number, Numbers), Code:vote(Number, Tag, Units) ), Votes),
    keysort(Votes, Sorted),
    group_pairs_by_key(Sorted, ByTag),
    (   memberchk(outside-Against, ByTag)
    ->  support(Consensus, Against, Bar)
    ;   Bar = 0
    ),
    member(span(Label)-For, ByTag),
    support(Consensus, For, Support),
    Strength is Support - Bar,
    Strength > 0,
    Extent is Last - First.

support(Consensus, Votes, Support) :-
    (   Consensus == best
    ->  max_list(Votes, Support)
    ;   sum_list(Votes, Support)
    ).

%   A token's owner is taken(First, Label, Strength, Rival). Rival is bound to
%   the strength of the first, and so the strongest, span that loses to it.

claim(Owners, Start, (Strength-_)-span(First-Last, Label)) :-
    From is First - Start + 1,
    To is Last - Start + 1,
    findall(Place, between(From, To, Place), Places),
    maplist(owner(Owners), Places, Own),
    (   maplist(var, Own)
    ->  maplist(=(taken(First, Label, Strength, _)), Own)
    ;   maplist(loses_to(Strength), Own)
    ).

owner(Owners, Place, Owner) :-
    arg(Place, Owners, Owner).

loses_to(Strength, Owner) :-
    (   nonvar(Owner),
        Owner = taken(_, _, _, Rival),
        var(Rival)
    ->  Rival = Strength
    ;   true
    ).

decision(Owner, T, Tags, d(Tag, Margin, 0)) :-
    (   var(Owner)
    ->  Tag = 1,
        Margin = 0
    ;   Owner = taken(First, Label, Strength, Rival),
        (   T =:= First
        ->  Name = begin(Label)
        ;   Name = inside(Label)
        ),
        once(nth1(Tag, Tags, Name)),
        ignore(Rival = 0),
        Margin is Strength - Rival
    ).
