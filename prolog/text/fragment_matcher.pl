:- module(fragment_matcher,
          [ fragment_matcher/3,         % +Module, +Rules, -Matcher
            release_fragment_matcher/1, % +Matcher
            fragment_windows/5,         % +Matcher, +Text, +Sentences, +Fragments, -Windows
            matched_rules/3,            % +Windows, +Fragment, -Numbers
            called_rules/3              % +Matcher, +Fragment, -Numbers
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, numlist/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(library(prolog_code), [comma_list/2]).
:- use_module('../ilp/bitset', [bitset_positions/2, positions_bitset/2]).
:- use_module(conditions, [body_conditions/4]).
:- use_module(fragments, [token_names/2]).
:- use_module(matcher, [compile_matcher/3, matched_at/3, token_matches/5]).
:- use_module(safety, [release_module/1, rule_module/1]).
:- set_prolog_flag(optimise, true).

/** <module> The rules that hold of a fragment

What a rule says around the `first` token, around the `last`, and of `some`
token within is in each case a rule about one token. A matcher for tokens
gives the rules that each part allows.
Only the rules that all three allow are called.
*/

%!  fragment_matcher(+Module, +Rules:list, -Matcher) is det.
%!  release_fragment_matcher(+Matcher) is det.
%
%   Rules are `Fragment^Body`, with bodies that run in Module.

fragment_matcher(Module, Rules, matcher(Code, Parts)) :-
    rule_module(Code),
    dynamic(Code:fires/2),
    forall(nth1(Number, Rules, F^Body), assertz(Code:(fires(Number, F) :- Module:Body, !))),
    maplist(part(Module, Rules), [first, last, some], Parts).

release_fragment_matcher(matcher(Code, _)) :-
    release_module(Code).

%   Free has the rules that say nothing of this part. Owners has the rule of
%   each that the matcher numbers.

part(Module, Rules, Name, part(Name, Matcher, Owners, Free)) :-
    findall(Number-Conditions,
            ( nth1(Number, Rules, Rule),
              once(part_body(Name, Rule, T, Body)),
              body_conditions(T, Body, Conditions, _),
              Conditions \== []
            ),
            Pairs),
    pairs_keys_values(Pairs, Numbers, Entries),
    compile_matcher(Module, Entries, Matcher),
    compound_name_arguments(Owners, owners, Numbers),
    length(Rules, Count),
    positions_bitset(Numbers, Bound),
    Free is ((2 << Count) - 2) xor Bound.

%   Body is what a rule goes on to say once it has named the token T. What
%   was named before then is bound, and is no concern of this part.

part_body(Name, F^Whole, T, Body) :-
    comma_list(Whole, Literals),
    append(Before, [Literal|After], Literals),
    names_token(Name, Literal, Fragment, T),
    Fragment == F,
    var(T),
    T \== F,
    term_variables(F-Before-Literal, Named),
    maplist(hide(T), Named),
    maplist(token_names, After, Renamed),
    comma_list(Body, [true|Renamed]).

names_token(first, fragment_span(F, T, _), F, T).
names_token(last, fragment_span(F, _, T), F, T).
names_token(some, contains_token(F, T), F, T).

hide(T, Variable) :-
    (   Variable == T
    ->  true
    ;   Variable = unknown(value)
    ).

%!  called_rules(+Matcher, +Fragment, -Numbers:list) is det.
%
%   As matched_rules/3, by calling every rule. That is quicker for one fragment.

called_rules(matcher(Code, _), Fragment, Numbers) :-
    findall(Number, ( clause(Code:fires(Number, _), _), Code:fires(Number, Fragment) ), Numbers).

%!  fragment_windows(+Matcher, +Text, +Sentences, +Fragments:list, -Windows) is det.
%!  matched_rules(+Windows, +Fragment, -Numbers:list) is det.
%
%   Numbers, from 1, are of the rules that hold of Fragment, which is one of
%   Fragments in Sentences of the current Text.

fragment_windows(matcher(Code, Parts), Text, Sentences, Fragments, windows(Code, Windows)) :-
    maplist(part_window(Text, Sentences, Fragments), Parts, Windows).

%   A window has, for each token that the part is about, the rules allowed there.

part_window(Text, Sentences, Fragments, part(Name, Matcher, Owners, Free), Window) :-
    findall(T, ( member(Fragment, Fragments), part_token(Name, Fragment, T) ), Repeated),
    sort(Repeated, Tokens),
    token_matches(Matcher, Text, Sentences, Tokens, Matches),
    compound_name_arity(Matches, _, Size),
    compound_name_arity(Window, window, Size),
    maplist(allowed_at(Matches, Owners, Free, Window), Tokens).

part_token(first, T-_, T).
part_token(last, _-T, T).
part_token(some, First-Last, T) :-
    between(First, Last, T).

allowed_at(Matches, Owners, Free, Window, T) :-
    matched_at(Matches, T, Own),
    maplist(owner(Owners), Own, Numbers),
    positions_bitset(Numbers, Bits),
    Allowed is Bits \/ Free,
    arg(T, Window, Allowed).

owner(Owners, Own, Number) :-
    arg(Own, Owners, Number).

matched_rules(windows(Code, [Opening, Closing, Within]), First-Last, Numbers) :-
    arg(First, Opening, A),
    arg(Last, Closing, B),
    numlist(First, Last, Tokens),
    foldl(add_allowed(Within), Tokens, 0, C),
    Possible is A /\ B /\ C,
    bitset_positions(Possible, Positions),
    findall(Number, ( member(Number, Positions), Code:fires(Number, First-Last) ), Numbers).

add_allowed(Window, T, Bits0, Bits) :-
    arg(T, Window, Allowed),
    Bits is Bits0 \/ Allowed.
