import random
from dataclasses import replace

import numpy as np
import pytest
from rulechunk.corpora import as_documents, read_corpus
from rulechunk.documents import Document, in_order, make_spans
from rulechunk.errors import InputError, RulechunkError
from rulechunk.scoring import compare, score, split_folds
from seqeval import metrics
from seqeval.scheme import IOB2, IOBES


def marked(text, *spans, id="d"):
    starts, ends, labels = zip(*spans, strict=True) if spans else ((), (), ())
    return Document(id, text, in_order(make_spans(text, starts, ends, labels)))


def tagged(tags):
    return as_documents([([f"w{n}" for n in range(len(tags.split()))], tags.split())])


@pytest.mark.parametrize(("prefixes", "scheme"), [("BI", IOB2), ("BIES", IOBES)])
@pytest.mark.parametrize("strict", [False, True])
def test_scores_agree_with_seqeval(tmp_path, prefixes, scheme, strict):
    rng = random.Random(1)
    tags = ["O", *(f"{prefix}-{label}" for prefix in prefixes for label in "XY")]
    gold = [rng.choices(tags, k=rng.randint(1, 9)) for _ in range(300)]
    found = [[rng.choice([tag, tag, rng.choice(tags)]) for tag in row] for row in gold]
    sides = []
    for rows in (gold, found):
        (tmp_path / "a").write_text("\n".join("".join(f"w {t}\n" for t in row) for row in rows))
        sides.append(read_corpus(tmp_path / "a", strict=strict))
    scores, options = score(*sides), {"mode": "strict", "scheme": scheme} if strict else {}
    for name in ("precision", "recall", "f1"):
        theirs = getattr(metrics, f"{name}_score")
        assert getattr(scores, name) == pytest.approx(100 * theirs(gold, found, **options))
        by_label = theirs(gold, found, average=None, **options)
        assert list(scores.by_label[name]) == pytest.approx(100 * by_label)


def test_touching_chunks_are_not_one():
    scores = score(tagged("B E B E"), tagged("B I I E"))
    assert (scores.exact, scores.overlap, scores.token_accuracy) == ((0, 2, 1), (1, 2, 1), 75)


def test_error_kinds():
    scores = score(tagged("B I O O O"), tagged("O B O B O"))
    assert list(scores.errors["kind"]) == ["wrong boundary", "spurious"]
    assert (scores.f1, scores.overlap.precision, scores.overlap.recall) == (0, 50, 100)
    scores = score(tagged("B-X O B-X"), tagged("B-Y O O"))
    assert list(scores.errors["kind"]) == ["wrong label", "missed"]
    assert scores.overlap.f1 == 0


def test_nothing_scores_zero():
    scores = score([], [])
    assert (scores.f1, scores.token_accuracy, scores.intervals["f1"]) == (0, 0, (0, 0))
    assert scores.errors.empty
    assert scores.by_label.empty


def test_gold_span_inside_a_token_still_counts():
    assert score([marked("mid1990s", (3, 8, "X"))], [marked("mid1990s")]).exact == (0, 1, 0)


def test_nested_spans_count_unless_the_corpus_says_otherwise():
    gold, found = (
        marked("a b c", (0, 5, "X"), (0, 1, "X"), (4, 5, "X")),
        marked("a b c", (0, 5, "X")),
    )
    assert score([gold], [found]).exact_by_depth == {1: (0, 2, 0), 2: (1, 1, 1)}
    flat = replace(gold, outermost_only=True)
    assert score([flat], [found]).f1 == score([gold], [found], outermost=True).f1 == 100
    assert score([flat], [found], outermost=False).exact == (1, 3, 1)


def test_spacing_breaks_and_order_do_not_matter():
    gold = [marked("\nOn May 3, go.", (4, 9, "X")), marked(""), marked("Now!", (0, 3, "X"))]
    joined = marked("On May 3 , go .\nNow !", (3, 8, "X"), (16, 19, "X"))
    assert score(gold, [joined]).f1 == score([joined], gold).f1 == score(gold, gold[::-1]).f1 == 100


def test_span_that_runs_into_the_next_document_is_wrong():
    assert score([marked("a", (0, 1, "X")), marked("b")], [marked("a b", (0, 3, "X"))]).f1 == 0


@pytest.mark.parametrize(("text", "found"), [("on Monday", "'on Monday'"), ("on", "no more text")])
def test_other_text_is_refused(text, found):
    with pytest.raises(InputError, match=f"gold has 'on Friday' .* here is {found}"):
        score([marked("on Friday")], [marked(text)])


def system(hits):
    """One long document of a span a sentence, in which some are found and the rest mislabelled."""
    return [marked("Go.\n" * len(hits), *((4 * n, 4 * n + 2, "YX"[h]) for n, h in enumerate(hits)))]


def test_interval_of_one_long_document_is_that_of_a_plain_bootstrap():
    hits = [1] * 140 + [0] * 60
    scores = score(system([1] * 200), system(hits))
    means = 100 * np.random.default_rng(5).choice(hits, (4000, 200)).mean(axis=1)
    assert scores.unit == "sentence"
    assert scores.intervals["f1"] == pytest.approx(np.percentile(means, [2.5, 97.5]), abs=1)
    assert scores.intervals == score(system([1] * 200), system(hits)).intervals


def test_paired_test_is_the_sign_test_when_units_hold_one_span():
    gold = system([1] * 40)
    better, worse = score(gold, system([1] * 35 + [0] * 5)), score(gold, system([1] * 31 + [0] * 9))
    comparison = compare(better, worse)
    assert comparison.difference == 10
    assert comparison.p_value == pytest.approx(2 / 2**4, abs=0.03)
    assert 0 < comparison.interval[0] < 10 < comparison.interval[1]
    assert compare(better, better).p_value == 1
    with pytest.raises(RulechunkError, match="same gold"):
        compare(better, score(system([0] * 40), gold))


@pytest.mark.parametrize("seed", range(5))
def test_folds_keep_copies_together(seed):
    documents = [marked(f"Text {n}") for n in range(9)] + [marked("text  3.")]
    folds = split_folds(documents, 3, seed)
    assert sorted(d.text for _, test in folds for d in test) == sorted(d.text for d in documents)
    for train, test in folds:
        assert len(train) + len(test) == 10
        assert (documents[3] in test) == (documents[9] in test)


def test_one_long_document_is_cut_between_sentences(tmp_path):
    (tmp_path / "a").write_text("".join(f"on IN O\nd{n} CD B-X\n\n" for n in range(50)))
    parts = [part for _, test in split_folds(read_corpus(tmp_path / "a"), 5) for part in test]
    found = [part.text[span.start : span.end] for part in parts for span in part.spans]
    assert sorted(found) == sorted(f"d{n}" for n in range(50))
    assert all(part.text.split() == list(part.tokens.forms) for part in parts)
    with pytest.raises(RulechunkError, match="too few"):
        split_folds([marked("One sentence")], 5)


def test_either_side_may_be_a_path_or_lists(tmp_path):
    (tmp_path / "gold.conll").write_text("due O\nFriday B-DATE\n")
    assert score(tmp_path / "gold.conll", [(["due", "Friday"], ["O", "B-DATE"])]).f1 == 100
