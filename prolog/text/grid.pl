:- module(grid,
          [ sentences_grid/3,           % +Sentences, +Lane, -Grid
            sentences_line/2,           % +Sentences, -Grid
            grid_sentences/2,           % +Grid, -Sentences
            grid_cells/2,               % +Grid, -Cells
            grid_tokens/2,              % +Grid, -Tokens
            grid_shape/4,               % +Grid, -Lane, -Tracks, -Size
            is_loose/1,                 % +Grid
            shifted/4,                  % +Grid, +Offset, +Set0, -Set
            planes_vectors/3,           % +Grid, +Planes, -Vectors
            loose_vectors/3,            % +Grid, +Sum, -Vectors
            vectors_numbers/3           % +Grid, +Vectors, -Numbers
          ]).
:- use_module(library(lists), [append/3]).
:- use_module(text, [reach/1]).
:- set_prolog_flag(optimise, true).

/** <module> Sentences laid out in the bits of an integer

Arithmetic on a wide integer costs a few picoseconds a bit, so the tagger
works on all the tokens of many sentences at once. They lie one after
another on parallel _tracks_ of equal length, with empty places after each.

  - A _set_ has a bit for each place. The matcher works with these.
  - _Planes_ are a number for each place: a list of sets, for its bits
    from the lowest up.
  - A _vector_ has a number for each track, Lane bits wide, at one step
    along the tracks. Viterbi works with these.

A track is Rows * Lane places long. Step Time of track Track is the bit

    ((Time mod Rows) * Tracks + Track) * Lane + Time // Rows

In that order a token's neighbour is a rotation away, and transposing each
square of Lane by Lane bits turns planes into vectors.

A few sentences get a _loose_ grid, with a row for each step. Each place
then has a whole lane, and a set is its own vectors, end to end.
*/

%   Tracks much shorter than this would be half empty.

usual_length(96).

%   Up to this size, wider sets cost less than planes do.

most_loose_places(1500).

places(First-Last, Places) :-
    reach(Gap),
    Places is Last - First + 1 + Gap.

%!  sentences_grid(+Sentences:list(pair), +Lane:integer, -Grid) is det.
%
%   Lane is a power of two, and there is at least one sentence.

sentences_grid(Sentences, Lane, Grid) :-
    Grid = grid(Lane, Tracks, Rows, Steps, Placed, Tokens),
    extent(Sentences, 0, Longest, 0, Total),
    usual_length(Usual),
    Least is max(Longest, min(Total, Usual)),
    most_loose_places(Most),
    (   Total =< Most
    ->  Length = Least,
        Rows = Least
    ;   Rows is (Least + Lane - 1) // Lane,
        Length is Rows * Lane
    ),
    place(Sentences, Length, 0, 0, Placed, Tracks),
    Steps is min(Length, Total),
    rows_tokens(Rows, Grid, 0, Tokens).

%!  sentences_line(+Sentences:list(pair), -Grid) is det.
%
%   Grid has one track in one row, which is best if sets are all that is needed.

sentences_line(Sentences, Grid) :-
    Grid = grid(Total, 1, 1, Total, Placed, Tokens),
    extent(Sentences, 0, _, 0, Total),
    place(Sentences, Total, 0, 0, Placed, _),
    rows_tokens(1, Grid, 0, Tokens).

extent([], Longest, Longest, Total, Total).
extent([Sentence|Sentences], Longest0, Longest, Total0, Total) :-
    places(Sentence, Places),
    Longest1 is max(Longest0, Places),
    Total1 is Total0 + Places,
    extent(Sentences, Longest1, Longest, Total1, Total).

place([], _, Track, _, [], Tracks) :-
    Tracks is Track + 1.
place([Sentence|Sentences], Length, Track0, Time0, [at(Track, Time, Sentence)|Placed], Tracks) :-
    places(Sentence, Places),
    (   Time0 + Places =< Length
    ->  Track = Track0,
        Time = Time0
    ;   Track is Track0 + 1,
        Time = 0
    ),
    Next is Time + Places,
    place(Sentences, Length, Track, Next, Placed, Tracks).

%   In each row, a sentence is a run of bits.

rows_tokens(Count, Grid, Tokens0, Tokens) :-
    (   Count =:= 0
    ->  Tokens = Tokens0
    ;   Grid = grid(Lane, Tracks, Rows, _, Placed, _),
        Row is Count - 1,
        row_tokens(Placed, Row, Rows, Lane, Own),
        Tokens1 is Tokens0 << (Tracks * Lane) \/ Own,
        rows_tokens(Row, Grid, Tokens1, Tokens)
    ).

row_tokens([], _, _, _, 0).
row_tokens([at(Track, Time, First-Last)|Placed], Row, Rows, Lane, Rest + Run << Shift) :-
    Run is (1 << ((Time + Last - First + Rows - Row) // Rows)) -
           (1 << ((Time - 1 + Rows - Row) // Rows)),
    Shift is Track * Lane,
    row_tokens(Placed, Row, Rows, Lane, Rest).

%!  grid_sentences(+Grid, -Sentences:list(pair)) is det.
%!  grid_tokens(+Grid, -Tokens:integer) is det.
%!  grid_shape(+Grid, -Lane, -Tracks, -Size) is det.
%
%   Tokens is the set of the places that are not empty, out of Size.

grid_sentences(grid(_, _, _, _, Placed, _), Sentences) :-
    placed_sentences(Placed, Sentences).

placed_sentences([], []).
placed_sentences([at(_, _, Sentence)|Placed], [Sentence|Sentences]) :-
    placed_sentences(Placed, Sentences).

grid_tokens(grid(_, _, _, _, _, Tokens), Tokens).

grid_shape(grid(Lane, Tracks, Rows, _, _, _), Lane, Tracks, Size) :-
    Size is Lane * Tracks * Rows.

%!  is_loose(+Grid) is semidet.

is_loose(grid(_, _, Rows, Rows, _, _)).

%!  grid_cells(+Grid, -Cells:list(pair)) is det.
%
%   Cells has Token-Bit for each token, in the order of the sentences.

grid_cells(grid(Lane, Tracks, Rows, _, Placed, _), Cells) :-
    Width is Tracks * Lane,
    sentences_cells(Placed, Lane, Rows, Width, Cells).

sentences_cells([], _, _, _, []).
sentences_cells([at(Track, Time, First-Last)|Placed], Lane, Rows, Width, Cells) :-
    Bit is Time mod Rows * Width + Track * Lane + Time // Rows,
    LastRow is (Rows - 1) * Width,
    cells(First, Last, Bit, Width, LastRow, Cells, Rest),
    sentences_cells(Placed, Lane, Rows, Width, Rest).

cells(T, Last, Bit, Width, LastRow, [T-Bit|Cells], Rest) :-
    (   T == Last
    ->  Cells = Rest
    ;   (   Bit < LastRow
        ->  Next is Bit + Width
        ;   Next is Bit - LastRow + 1
        ),
        U is T + 1,
        cells(U, Last, Next, Width, LastRow, Cells, Rest)
    ).

%!  shifted(+Grid, +Offset:integer, +Set0, -Set) is det.
%
%   Set has the tokens whose neighbour at Offset is among the tokens Set0.
%   Offset is within reach/1.

shifted(grid(Lane, Tracks, Rows, _, _, Tokens), Offset, Set0, Set) :-
    Low is Offset mod Rows * Tracks * Lane,
    High is Rows * Tracks * Lane - Low,
    Turns is Offset div Rows,
    (   Low =:= 0
    ->  Set is Set0 >> Turns /\ Tokens
    ;   Turns < 0
    ->  Set is ((Set0 >> Low) << -Turns \/ Set0 << (High - Turns - 1)) /\ Tokens
    ;   Set is (Set0 >> (Low + Turns) \/ ((Set0 /\ ((1 << Low) - 1)) >> (Turns + 1)) << High)
               /\ Tokens
    ).

%!  planes_vectors(+Grid, +Planes:list, -Vectors:list) is det.
%
%   Vectors has one for each step. There are at most Lane Planes.

planes_vectors(grid(Lane, Tracks, Rows, Steps, _, _), Planes, Vectors) :-
    length(Square, Lane),
    padded(Square, Planes),
    Width is Tracks * Lane,
    Half is Lane // 2,
    Mask is ((1 << (Rows * Width)) - 1) // ((1 << Half) + 1),
    transposed(Half, Mask, Square, Turned, []),
    rows_vectors(Turned, Steps, Rows, Width, Vectors).

padded([], []).
padded([Plane|Square], Planes0) :-
    (   Planes0 = [Plane|Planes]
    ->  true
    ;   Plane = 0,
        Planes = []
    ),
    padded(Square, Planes).

%   Swap two quarters of each square, then transpose the quarters. Mask has
%   runs of Half ones and Half zeros.

transposed(Half, Mask, Square, Turned, Tail) :-
    (   Half =:= 0
    ->  Square = [Row],
        Turned = [Row|Tail]
    ;   length(Upper0, Half),
        append(Upper0, Lower0, Square),
        swapped(Upper0, Lower0, Half, Mask, Upper, Lower),
        Quarter is Half // 2,
        Finer is Mask xor (Mask << Quarter),
        transposed(Quarter, Finer, Upper, Turned, Middle),
        transposed(Quarter, Finer, Lower, Middle, Tail)
    ).

swapped([], [], _, _, [], []).
swapped([A0|As0], [B0|Bs0], Half, Mask, [A|As], [B|Bs]) :-
    Change is ((A0 >> Half) xor B0) /\ Mask,
    A is A0 xor (Change << Half),
    B is B0 xor Change,
    swapped(As0, Bs0, Half, Mask, As, Bs).

rows_vectors(Turned, Steps, Rows, Width, Vectors) :-
    (   Steps > 0
    ->  Turned = [Bits|More],
        Count is min(Steps, Rows),
        pieces(Count, Width, Bits, Vectors, Rest),
        Fewer is Steps - Count,
        rows_vectors(More, Fewer, Rows, Width, Rest)
    ;   Vectors = []
    ).

pieces(Count, Width, Bits, Pieces, Tail) :-
    (   Count =:= 1
    ->  Pieces = [Bits|Tail]
    ;   Half is Count // 2,
        Others is Count - Half,
        Low is Bits /\ ((1 << (Half * Width)) - 1),
        High is Bits >> (Half * Width),
        pieces(Half, Width, Low, Pieces, Middle),
        pieces(Others, Width, High, Middle, Tail)
    ).

%!  loose_vectors(+Grid, +Sum:integer, -Vectors:list) is det.
%
%   Sum adds up multiples of the sets of a loose Grid.

loose_vectors(grid(Lane, Tracks, Rows, _, _, _), Sum, Vectors) :-
    Width is Tracks * Lane,
    pieces(Rows, Width, Sum, Vectors, []).

%!  vectors_numbers(+Grid, +Vectors:list, -Numbers:list(list)) is det.
%
%   Numbers has, for each sentence, the number of each token.

vectors_numbers(grid(Lane, _, _, _, Placed, _), Vectors, Numbers) :-
    compound_name_arguments(Array, vectors, Vectors),
    Mask is (1 << Lane) - 1,
    sentences_numbers(Placed, Array, Lane, Mask, Numbers).

sentences_numbers([], _, _, _, []).
sentences_numbers([at(Track, Time, First-Last)|Placed], Array, Lane, Mask, [Own|Numbers]) :-
    Shift is Track * Lane,
    End is Time + Last - First + 1,
    numbers(Time, End, Array, Shift, Mask, Own),
    sentences_numbers(Placed, Array, Lane, Mask, Numbers).

numbers(Time, End, Array, Shift, Mask, Numbers) :-
    (   Time == End
    ->  Numbers = []
    ;   Next is Time + 1,
        arg(Next, Array, Vector),
        Number is Vector >> Shift /\ Mask,
        Numbers = [Number|More],
        numbers(Next, End, Array, Shift, Mask, More)
    ).
