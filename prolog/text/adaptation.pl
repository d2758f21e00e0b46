:- module(adaptation,
          [ base_votes/3,               % +Key, +Packed, -Votes
            corpus_additions/4          % +Key, +Parts, +Rules, -Text
          ]).
:- use_module(library(lists), [append/2, member/2, nth0/3]).
:- use_module(corpus, [key_corpus/2]).
:- use_module(corpus_model, [all_parts/4]).
:- use_module(models, [key_model/3]).
:- use_module(rule_file, [model_tags/2, model_transitions/2]).
:- use_module(rule_writer, [additions_text/2]).
:- use_module(tagger, [text_scores/4]).
:- use_module(text, [text_sentences/2, unpack_text/2]).

/** <module> Adding to a weighted model

What an open model says of a corpus, and the text to add to its rule file.
*/

%!  base_votes(+Key, +Packed, -Votes:dict) is det.
%
%   Votes has the `scores` of each tag at each token, one after the other,
%   and the `transitions` as `[From, To, Weight]`, with 0 for the edge.

base_votes(Key, Packed, _{scores:Scores, transitions:Numbered}) :-
    key_model(Key, Model, Tagger),
    unpack_text(Packed, Text),
    text_sentences(Text, Sentences),
    text_scores(Tagger, Text, Sentences, BySentence),
    append(BySentence, ByToken),
    append(ByToken, Scores),
    model_tags(Model, Tags),
    model_transitions(Model, Transitions),
    findall([Before, After, Weight],
            ( member(t(From, To, Weight), Transitions),
              nth0(Before, [edge|Tags], From),
              nth0(After, [edge|Tags], To)
            ),
            Numbered).

%!  corpus_additions(+Key, +Parts:list, +Rules:list, -Text:string) is det.
%
%   Text states Parts, and the numbered Rules and background knowledge of
%   the corpus Key.

corpus_additions(Key, Parts0, Rules, Text) :-
    key_corpus(Key, Corpus),
    all_parts(Corpus, Parts0, Rules, Parts),
    additions_text(Parts, Text).
