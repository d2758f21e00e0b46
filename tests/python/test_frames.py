import pytest
import rulechunk
from pandas import DataFrame

WORDS = [["due", day] for day in ("Monday", "Tuesday", "Friday", "Sunday")] * 2
TAGS = [["O", "B-DAY"]] * len(WORDS)


def test_a_row_for_each_span():
    tagged = list(rulechunk.load("timex").pipe(["Nothing.", "We left on Friday."]))
    (row,) = rulechunk.spans_frame(tagged).itertuples(index=False, name=None)
    assert row == ("1", 11, 17, "Friday", "DATE", tagged[1].spans[0].confidence)
    assert rulechunk.spans_frame(tagged[0]).shape == (0, 6)


def test_gold_spans_have_no_confidence(sample):
    assert rulechunk.spans_frame(sample[1]).confidence.isna().unique().tolist() == [True]


@pytest.mark.parametrize(
    "corpus",
    [
        (WORDS, TAGS),
        DataFrame({"tokens": WORDS, "tags": TAGS}),
        DataFrame({"sentence": range(8), "word": WORDS, "tag": TAGS}).explode(["word", "tag"]),
    ],
)
def test_learn_takes_frames_and_lists(corpus):
    (span,) = rulechunk.learn(corpus).tag(["due", "Thursday"]).spans
    assert (span.text, span.label) == ("Thursday", "DAY")
