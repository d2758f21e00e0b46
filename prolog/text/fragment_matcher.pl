:- module(fragment_matcher,
          [ fragment_matcher/3,         % +Module, +Rules, -Matcher
            release_fragment_matcher/1, % +Matcher
            fragment_windows/3,         % +Matcher, +Text, -Windows
            matched_rules/3,            % +Windows, +Fragment, -Numbers
            called_rules/3              % +Matcher, +Fragment, -Numbers
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(library(prolog_code), [comma_list/2]).
:- use_module('../ilp/bitset', [bitset_positions/2]).
:- use_module(conditions, [body_conditions/4]).
:- use_module(fragments, [token_names/2]).
:- use_module(matcher, [compile_matcher/3, sentence_matches/4, text_windows/3]).
:- use_module(safety, [release_module/1, rule_module/1]).
:- set_prolog_flag(optimise, true).

/** <module> The rules that hold of a fragment

What a rule says around the `first` token, around the `last`, and of `some`
token within is in each case a rule about one token. A matcher for tokens
gives the set of rules that each part allows, as the sum of their bits.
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

release_fragment_matcher(matcher(Code, Parts)) :-
    release_module(Code),
    forall(member(part(Own, _), Parts), release_module(Own)).

%   Free has the rules that say nothing of this part.

part(Module, Rules, Name, part(Code, Free)) :-
    findall(Conditions-Bit,
            ( nth1(Number, Rules, Rule),
              once(part_body(Name, Rule, T, Body)),
              body_conditions(T, Body, Conditions, _),
              Conditions \== [],
              Bit is 1 << Number
            ),
            Entries),
    rule_module(Code),
    compile_matcher(Code, Module, Entries),
    length(Rules, Count),
    All is (2 << Count) - 2,
    foldl(without, Entries, All, Free).

without(_-Bit, Bits0, Bits) :-
    Bits is Bits0 xor Bit.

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

%!  fragment_windows(+Matcher, +Text, -Windows) is det.
%!  matched_rules(+Windows, +Fragment, -Numbers:list) is det.
%
%   Numbers, from 1, are of the rules that hold of Fragment in Text, which
%   must be the current text.

fragment_windows(matcher(Code, Parts), Text, windows(Code, Windows)) :-
    maplist(part_windows(Text), Parts, Windows).

part_windows(Text, part(Code, Free), Windows-Free) :-
    text_windows(Code, Text, Windows).

matched_rules(windows(Code, [Opening, Closing, Within]), First-Last, Numbers) :-
    allowed(Opening, First, First, A),
    allowed(Closing, Last, Last, B),
    allowed(Within, First, Last, C),
    Possible is A /\ B /\ C,
    bitset_positions(Possible, Positions),
    findall(Number, ( member(Number, Positions), Code:fires(Number, First-Last) ), Numbers).

allowed(Windows-Free, First, Last, Bits) :-
    sentence_matches(Windows, First, Last, Matches),
    foldl(add_match, Matches, Free, Bits).

add_match(Sum-_, Bits0, Bits) :-
    Bits is Bits0 \/ Sum.
