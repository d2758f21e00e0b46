% Constraints on English time expressions, whatever their label. The classes are in time.lexicon.
%
%   rulechunk learn train/ --background rules/time-bias.pl -o times.pl

% No expression ends in an article, a conjunction, "of" or a comma.
forbidden(Chunk, _) :-
    fragment_span(Chunk, _, Last),
    word(Last, Word),
    memberchk(Word, [the, a, an, and, or, of, ',', -]).

% None begins with one of those but an article.
forbidden(Chunk, _) :-
    fragment_span(Chunk, First, _),
    word(First, Word),
    memberchk(Word, [and, or, of, ',', -]).

% Brackets come in pairs.
forbidden(Chunk, _) :-
    (   has_word(Chunk, '(')
    ->  \+ has_word(Chunk, ')')
    ;   has_word(Chunk, ')')
    ).

has_word(Chunk, Word) :-
    contains_token(Chunk, T),
    word(T, Word).
