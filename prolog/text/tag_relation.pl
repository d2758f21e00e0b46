:- module(tag_relation,
          [ tagging/2,                  % +Words, -Tags
            bracketing/2,               % +Words, -Phrases
            relation_report/1,          % +Stem
            relation_scores/3           % +TheoryFile, +Stem, -Scores
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(modules), [in_temporary_module/3]).
:- use_module(library(readutil), [read_file_to_terms/3]).

/** <module> Using the tag/4 relation of Konstantopoulos's "NP Chunking using ILP"

`rulechunk facts --format aleph` writes the paper's task, and `rulechunk
induce` learns tag(Left, w(Word, Pos), Right, Tag) from it. That is a
relation: a word may get several tags, or none.

    $ swipl prolog/text/tag_relation.pl theory.pl
    ?- bracketing([w(the, dt), w(pound, nn), w(fell, vbd)], Phrases).
    Phrases = [[the, pound], fell] .
*/

%!  tagging(+Words:list, -Tags:list) is nondet.
%
%   The tag/4 of module `user` allows Tags for Words, each w(Word, Pos),
%   and every `i` continues a chunk. Each tagging comes once. A word to
%   which the relation gives no tag takes that of naive/2, if it is defined.

tagging(Words, Tags) :-
    tagging(Words, [], Tags).

tagging([], _, []).
tagging([w(Word, Pos)|Words], Left, [Tag|Tags]) :-
    window(Words, Right),
    tags(user, tag(Left, w(Word, Pos), Right, _), Options),
    (   Options == []
    ->  fallback(Left, Pos, Tag)
    ;   member(Tag, Options),
        may_follow(Left, Tag)
    ),
    window([w(Word, Pos, Tag)|Left], Nearest),
    tagging(Words, Nearest, Tags).

may_follow(Left, Tag) :-
    (   tag_parts(Tag, i, Label)
    ->  Left = [w(_, _, Before)|_],
        tag_parts(Before, _, Label)
    ;   true
    ).

fallback(Left, Pos, Tag) :-
    current_predicate(user:naive/2),
    once(holds(baseline, user, tag(Left, w(_, Pos), _, Usual))),
    (   may_follow(Left, Usual)
    ->  Tag = Usual
    ;   tag_parts(Usual, i, Label),
        atom_concat(b, Label, Tag)
    ).

window(Words, Window) :-
    (   Words = [A, B, C|_]
    ->  Window = [A, B, C]
    ;   Window = Words
    ).

tags(Module, tag(Left, Word, Right, _), Tags) :-
    Goal = tag(Left, Word, Right, Tag),
    findall(Tag, Module:Goal, All),
    sort(All, Tags).

%   A tag within a chunk is `b` or `i`, or with several labels 'b-NP'.

tag_parts(Tag, Role, Label) :-
    sub_atom(Tag, 0, 1, _, Role),
    memberchk(Role, [b, i]),
    sub_atom(Tag, 1, _, 0, Label),
    (   Label == ''
    ->  true
    ;   sub_atom(Label, 0, 1, _, -)
    ).

%!  bracketing(+Words:list, -Phrases:list) is nondet.
%
%   Phrases has a list of words for each chunk of a tagging/2, and the
%   other words as they are.

bracketing(Words, Phrases) :-
    tagging(Words, Tags),
    phrases(Tags, Words, [], Phrases).

phrases([], [], Open, Phrases) :-
    closed(Open, Phrases, []).
phrases([Tag|Tags], [w(Word, _)|Words], Open, Phrases) :-
    (   tag_parts(Tag, i, _)
    ->  append(Open, [Word], Longer),
        phrases(Tags, Words, Longer, Phrases)
    ;   tag_parts(Tag, b, _)
    ->  closed(Open, Phrases, Rest),
        phrases(Tags, Words, [Word], Rest)
    ;   closed(Open, Phrases, [Word|Rest]),
        phrases(Tags, Words, [], Rest)
    ).

closed([], Tail, Tail).
closed([Word|Words], [[Word|Words]|Tail], Tail).

%!  relation_report(+Stem) is det.
%
%   Print the paper's table 1 for the tag/4 and naive/2 of module `user`,
%   on the examples in Stem.f and Stem.n, and how many tags a word gets.

relation_report(Stem) :-
    scores(user, Stem, Scores),
    _{positives:Pos, negatives:Neg, tags:[None, One, Several]} :< Scores,
    forall(( member(Name, [baseline, theory]), get_dict(Name, Scores, [P, N]) ),
           format("~w: ~d of ~d positives predicted (~1f%), ~d of ~d negatives rejected (~1f%)~n",
                  [Name, P, Pos, 100 * P / Pos, N, Neg, 100 * N / max(1, Neg)])),
    format("one tag only: ~1f% of words; several: ~1f%; none: ~1f%~n",
           [100 * One / Pos, 100 * Several / Pos, 100 * None / Pos]).

%!  relation_scores(+TheoryFile, +Stem, -Scores:dict) is det.
%
%   Scores has the numbers of `positives` and `negatives`; for `theory`,
%   and for `baseline` if the file has naive/2, the positives predicted and
%   the negatives rejected; and under `tags` the words that get no tag, one
%   and several. The left contexts hold the right tags, as in the paper.

relation_scores(File, Stem, Scores) :-
    in_temporary_module(Module, load_theory(File, Module), scores(Module, Stem, Scores)).

:- public load_theory/2, scores/3.

load_theory(File, Module) :-
    read_file_to_terms(File, Terms, [encoding(utf8)]),
    forall(( member(Term, Terms), Term \= (:- _) ), assertz(Module:Term)).

scores(Module, Stem, Scores) :-
    examples(Stem, '.f', Pos),
    examples(Stem, '.n', Neg),
    length(Pos, Positives),
    length(Neg, Negatives),
    findall(Name-[Predicted, Rejected],
            ( member(Name-Needed, [theory-tag/4, baseline-naive/2]),
              current_predicate(Module:Needed),
              aggregate_all(count, ( member(E, Pos), \+ \+ holds(Name, Module, E) ), Predicted),
              aggregate_all(count, ( member(E, Neg), \+ holds(Name, Module, E) ), Rejected)
            ),
            Rows),
    findall(Size, ( member(E, Pos), tags(Module, E, Tags), length(Tags, N), Size is min(N, 2) ),
            Sizes),
    findall(Count, ( between(0, 2, Size), aggregate_all(count, member(Size, Sizes), Count) ),
            Counts),
    dict_pairs(Scores, scores, [positives-Positives, negatives-Negatives, tags-Counts|Rows]).

examples(Stem, Extension, Examples) :-
    atom_concat(Stem, Extension, File),
    read_file_to_terms(File, Examples, [encoding(utf8)]).

holds(theory, Module, Example) :-
    call(Module:Example).
holds(baseline, Module, tag(_, w(_, Pos), _, Tag)) :-
    call(Module:naive(Pos, Tag)).
