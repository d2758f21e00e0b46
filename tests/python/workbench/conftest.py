import pytest
import rulechunk

WEIGHTED = """\
:- encoding(utf8).
:- style_check(-discontiguous).
rulechunk_format(1).
model_setting(learner, weighted).
model_setting(decoder, viterbi).
model_setting(tokenisation, fine).
learned(T, outside, 0.9, 1.0) :- \\+ class(T, weekday).
% 9 of 10 in training: "[Friday]"
learned(T, single('DATE'), 0.9, 3.0) :- class(T, weekday).
learned(T, begin('DATE'), 1.0, 4.0) :- word(T, next), next(T, U), class(U, weekday).
learned(T, last('DATE'), 1.0, 2.5) :- prev(T, U), word(U, V), memberchk(V, [last, next]).
learned(T, single('DATE'), 0.5, -0.5) :- begins_sentence(T).
tags([outside, begin('DATE'), inside('DATE'), last('DATE'), single('DATE')]).
transition(From, To, Weight).
word_class(weekday, [friday, monday]).
end_of_model.
"""
OPEN = ["begin('DATE')", "inside('DATE')"]
TRANSITIONS = [
    *(f"transition({a}, {b}, 0)." for a in OPEN for b in ("inside('DATE')", "last('DATE')")),
    *(
        f"transition({a}, {b}, {0.25 if a == b == 'outside' else 0})."
        for a in ("edge", "outside", "last('DATE')", "single('DATE')")
        for b in ("edge", "outside", "begin('DATE')", "single('DATE')")
    ),
]


@pytest.fixture
def source():
    """A small weighted rule file. Its rules are on lines 7 and 9 to 12."""
    return WEIGHTED.replace("transition(From, To, Weight).", "\n".join(TRANSITIONS))


@pytest.fixture
def small(source, tmp_path):
    """That model, which is also small.pl in the test's folder."""
    (tmp_path / "small.pl").write_text(source)
    return rulechunk.Model(source, "small.pl")
