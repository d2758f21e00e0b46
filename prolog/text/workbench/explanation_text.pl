:- module(explanation_text,
          [ print_token/2,              % +View, +Explanation
            print_span/2                % +View, +Explanation
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [include/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, nth0/3]).
:- use_module(library(pairs), [map_list_to_pairs/3, pairs_values/2]).
:- use_module(library(solution_sequences), [limit/2]).

/** <module> Explanations in words

The command line, Python and the toplevel all print with this. View is
`view(File, Spellings, Top)`: the rule file's name, the sentence's tokens,
and how many rules to show for each side, or `all`. Whatever is not shown
is summed, so that each column of figures adds up to its margin.
*/

%!  print_token(+View, +Explanation:dict) is det.
%
%   Print what token_explanation/3 gives.

print_token(View, Token) :-
    _{place:Place, tag:Tag, contest:Contest, decisive:Lines, otherwise:Otherwise} :< Token,
    word(View, Place, Word),
    format("~w  ~w", [Word, Tag]),
    (   is_dict(Contest)
    ->  print_verdict(Contest, Place, Token.rules),
        print_contest(View, Contest, [Place])
    ;   format(", the only legal tag~n")
    ),
    print_decisive(View, Lines, Otherwise),
    (   arg(3, View, all)
    ->  print_uncounted(View, Token),
        print_facts(Word, Token)
    ;   true
    ).

word(view(_, Spellings, _), Place, Word) :-
    nth0(Place, Spellings, Spelling),
    format(string(Word), "\"~w\"", [Spelling]).

print_verdict(Contest, Place, Rules) :-
    _{changes:Changes, margin:Margin, terms:Terms} :< Contest,
    (   member(Change, Changes),
        _{place:Place, other:Other} :< Change
    ->  (   Margin < 0
        ->  format(", because a constraint rules out ~w~n", [Other])
        ;   Margin =:= 0
        ->  format(", level with ~w; the decoder's order of tags breaks the tie~n", [Other])
        ;   figure(Margin, Figure),
            format(", ahead of ~w by ~w~n", [Other, Figure])
        )
    ;   Terms \== []
    ->  format(", with no rule for another legal tag~n")
    ;   Rules == []
    ->  format(", because no rule fires~n")
    ;   format(", because no rule fires for a tag that may come here~n")
    ).

%   Votes are shown one by one at the places in Detailed, and summed at the others.

print_contest(View, Contest, Detailed) :-
    _{changes:Changes, terms:Terms} :< Contest,
    partition(is_transition, Terms, Transitions, Votes),
    forall(member(Place, Detailed),
           ( include(at(Place), Votes, Own),
             (   member(Change, Changes),
                 _{place:Place, chosen:Chosen, other:Other} :< Change
             ->  print_votes(View, Chosen-Other, Own)
             ;   print_votes(View, it-none, Own)
             )
           )),
    forall(( member(Change, Changes),
             _{place:Place, chosen:Chosen, other:Other} :< Change,
             \+ memberchk(Place, Detailed)
           ),
           ( include(at(Place), Votes, Own),
             word(View, Place, Word),
             print_sum(Own, "rules at ~w, for ~w against ~w", [Word, Chosen, Other])
           )),
    (   Transitions == []
    ->  true
    ;   arg(3, View, all)
    ->  forall(member(Term, Transitions), ( get_dict(head, Term, Head),
                                            print_sum([Term], "~w", [Head])
                                          ))
    ;   print_sum(Transitions, "transitions", [])
    ).

is_transition(Term) :-
    get_dict(line, Term, @(null)).

at(Place, Dict) :-
    get_dict(place, Dict, Place).

print_votes(View, Chosen-Other, Votes) :-
    partition(is_for, Votes, For, Against),
    print_side(View, For, Chosen),
    print_side(View, Against, Other).

is_for(Vote) :-
    Vote.amount >= 0.

print_side(View, Votes, Side) :-
    map_list_to_pairs(size, Votes, Pairs),
    sort(1, @>=, Pairs, Sorted),
    pairs_values(Sorted, Strongest),
    arg(3, View, Top),
    (   integer(Top),
        length(Shown, Top),
        Rest = [_, _|_],
        append(Shown, Rest, Strongest)
    ->  maplist(print_vote(View), Shown),
        length(Rest, Count),
        print_sum(Rest, "~d more rules for ~w", [Count, Side])
    ;   maplist(print_vote(View), Strongest)
    ).

size(Vote, Size) :-
    Size is abs(Vote.amount).

print_vote(view(File, _, _), Vote) :-
    _{line:Line, head:Head, matched:Matched} :< Vote,
    print_sum([Vote], "~w:~d  ~w :- ~w", [File, Line, Head, Matched]).

print_sum(Terms, Format, Arguments) :-
    aggregate_all(sum(Amount), ( member(Term, Terms), get_dict(amount, Term, Amount) ), Sum),
    figure(Sum, Figure),
    (   Sum > -0.0005
    ->  Sign = +
    ;   Sign = ''
    ),
    format("~t~w~w~10|  ~@~n", [Sign, Figure, format(Format, Arguments)]).

%   Thousandths are shown only where there are some.

figure(Number, Figure) :-
    Units is round(Number * 1000),
    (   Units mod 10 =:= 0
    ->  Digits = 2
    ;   Digits = 3
    ),
    format(string(Figure), "~*f", [Digits, Units / 1000]).

print_decisive(view(File, _, Top), Lines, Otherwise) :-
    length(Lines, Count),
    (   Lines = [Line]
    ->  format("    Decisive: ~w:~d. Without it the tag is ~w.~n", [File, Line, Otherwise])
    ;   Count > 1,
        ( Top == all ; Count =< 2 * Top )
    ->  atomic_list_concat(Lines, ', ', Text),
        format("    Decisive together: ~w:~w. Without them the tag is ~w.~n",
               [File, Text, Otherwise])
    ;   Count > 1
    ->  format("    No rule is decisive: the tag changes only without its ~d strongest.~n", [Count])
    ;   true
    ).

print_uncounted(view(File, _, _), Token) :-
    _{place:Place, rules:Rules, contest:Contest} :< Token,
    forall(( member(Rule, Rules),
             _{line:Line, head:Head, strength:Strength, matched:Matched} :< Rule,
             \+ ( is_dict(Contest),
                  get_dict(terms, Contest, Terms),
                  member(Term, Terms),
                  _{place:Place, line:Line} :< Term
                )
           ),
           format("    Also fired: ~w:~d  ~w (~w) :- ~w~n", [File, Line, Head, Strength, Matched])).

print_facts(Word, Token) :-
    atomic_list_concat(Token.facts, ', ', Facts),
    format("    Facts of ~w: ~w~n", [Word, Facts]).

%!  print_span(+View, +Explanation:dict) is det.
%
%   Print what span_explanation/4 gives.

print_span(View, Span) :-
    _{first:First, last:Last, tags:Tags, verdict:Verdict, contest:Contest, nearest:Nearest} :< Span,
    arg(2, View, Spellings),
    findall(Word, ( between(First, Last, Place), nth0(Place, Spellings, Word) ), Words),
    atomic_list_concat(Words, ' ', Text),
    atomic_list_concat(Tags, ' ', TagText),
    format("\"~w\" as ~w: ~w.~n", [Text, TagText, Verdict]),
    (   \+ is_dict(Contest)
    ->  true
    ;   forall(member(Change, Contest.changes), print_change(View, Contest, Change)),
        include(is_transition, Contest.terms, Transitions),
        print_contest(View, _{changes:[], terms:Transitions}, []),
        maplist(get_dict(place), Nearest, All),
        sort(All, Places),
        forall(member(At, Places), print_nearest(View, Nearest, At)),
        print_remedy(Span.remedy)
    ).

print_remedy(Rules) :-
    (   Rules == []
    ->  true
    ;   format("~nTo get that for these very words, add anywhere in the rule file:~n"),
        forall(member(Rule, Rules), format("~w~n", [Rule]))
    ).

print_change(View, Contest, Change) :-
    _{place:Place, chosen:Chosen, other:Other} :< Change,
    (   is_about_fragment(Contest)
    ->  true
    ;   word(View, Place, Word),
        format("~w  ~w, not ~w~n", [Word, Chosen, Other])
    ),
    include(at(Place), Contest.terms, Own),
    partition(is_transition, Own, _, Votes),
    print_votes(View, Chosen-Other, Votes).

is_about_fragment(Contest) :-
    Contest.changes = [Change],
    member(Side, [chosen, other]),
    get_dict(Side, Change, Tag),
    sub_string(Tag, 0, _, _, "span("),
    !.

print_nearest(View, Nearest, Place) :-
    View = view(File, _, Top),
    word(View, Place, Word),
    format("~nNearest rules that did not fire at ~w:~n", [Word]),
    include(at(Place), Nearest, Own),
    (   Top == all
    ->  Count = inf
    ;   Count = Top
    ),
    forall(limit(Count, member(Miss, Own)), print_miss(File, Miss)).

print_miss(File, Miss) :-
    _{line:Line, head:Head, strength:Strength} :< Miss,
    format("    ~w:~d  ~w (~w)~n", [File, Line, Head, Strength]),
    forall(( member(Key-Name, [held-holds, failed-fails, instead-found]),
             get_dict(Key, Miss, Text),
             Text \== ""
           ),
           format("        ~w: ~w~n", [Name, Text])).
