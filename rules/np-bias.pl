% Constraints on English noun phrases with Penn Treebank tags.
%
%   rulechunk learn train.txt --only NP --background rules/np-bias.pl -o np.pl

% Every NP of several words contains a head: a noun, or a word that can stand for one.
forbidden(Chunk, 'NP') :-
    \+ length_less_than(Chunk, 2),
    \+ ( contains_token(Chunk, T), can_head(T) ).

% No NP ends in an article, a comma or a conjunction.
forbidden(Chunk, 'NP') :-
    fragment_span(Chunk, _, Last),
    (   form(Last, Form), memberchk(Form, [the, 'The', a, an])
    ;   pos(Last, Tag), memberchk(Tag, [',', 'CC'])
    ).

% No NP begins with a comma.
forbidden(Chunk, 'NP') :-
    fragment_span(Chunk, First, _),
    pos(First, ',').

can_head(T) :-
    pos_group(T, Group),
    memberchk(Group, ['NN', 'PR', 'CD', 'JJ', 'WP']).
