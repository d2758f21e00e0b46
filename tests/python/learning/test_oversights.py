import pytest
import rulechunk
from rulechunk.learning.examples import prepare_examples
from rulechunk.learning.fitting import Objective
from rulechunk.learning.oversights import oversight_rate
from rulechunk.learning.training_set import TrainingSet

DOSES = {"amount": ["two", "ten"], "dose": ["about? @amount mg", "@amount"]}
WORDS = ["take", "about", "two", "mg", "daily"]
WHOLE = (WORDS, ["O", "B-D", "I-D", "I-D", "O"])
PART = (WORDS, ["O", "O", "B-D", "I-D", "O"])
UNMARKED = (WORDS, ["O"] * 5)
LONGER = (WORDS, ["O", "B-D", "I-D", "I-D", "I-D"])
VERB = (WORDS, ["B-D", "O", "O", "O", "O"])


def rate(corpus, classes=DOSES):
    documents = rulechunk.corpora.as_documents(corpus)
    with TrainingSet(
        *prepare_examples(documents, "weighted", [], None, None), classes, {}, []
    ) as d:
        return oversight_rate(d)


def test_a_phrase_left_wholly_or_partly_unmarked_is_a_slip():
    assert rate([WHOLE] * 97 + [PART] * 3 + [UNMARKED] * 5) == pytest.approx(8 / 400)


def test_a_span_that_goes_beyond_its_phrase_is_no_slip():
    assert rate([WHOLE] * 10 + [LONGER] * 5) == 0


def test_phrases_that_are_not_the_spans_say_nothing():
    assert rate([WHOLE] * 4 + [VERB] * 5) == 0


def test_word_lists_that_are_named_like_a_pattern_s_ends_are_harmless():
    classes = {"dose": ["mg"], "dose_first": ["about", "two"], "dose_last": ["mg"]}
    assert rate([WHOLE] * 9 + [UNMARKED], classes) == 0


def test_slips_raise_the_penalty_unless_the_user_sets_it():
    clean, sloppy, worst = (Objective.of(3.0, slips, {}) for slips in (0.0, 0.1, 5.0))
    assert Objective().l1 == clean.l1 < sloppy.l1 < worst.l1 == 3
    assert Objective.of(3.0, 0.1, {"l1": 0.2}) == clean


def test_an_exception_needs_more_evidence_among_slips():
    marked, unmarked = ["O", "O", "O", "B-T", "I-T"], ["O"] * 5
    corpus = [
        (["we", f"v{100 + verb}", "for", "two", "weeks"], marked if verb % 7 else unmarked)
        for verb in [*range(350), *[7] * 10]
    ]
    overlooked, _ = corpus[-1]
    assert [span.text for span in rulechunk.learn(corpus).tag(overlooked).spans] == ["two weeks"]
    assert not rulechunk.learn(corpus, settings={"l1": 0.2}).tag(overlooked).spans
