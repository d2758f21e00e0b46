import random

import pytest
from rulechunk.documents import Document, Span, join_tokens, make_spans, outermost, relabel
from rulechunk.schemes import align, chunks_to_tags, read_labels, tags_to_chunks
from seqeval.metrics.sequence_labeling import get_entities

CHUNKS = [(0, 2, "A"), (2, 3, "A"), (3, 6, "B")]
TAGS = {
    "IOB1": "I-A I-A B-A I-B I-B I-B O",
    "IOB2": "B-A I-A B-A B-B I-B I-B O",
    "IOE1": "I-A E-A I-A I-B I-B I-B O",
    "IOE2": "I-A E-A E-A I-B I-B E-B O",
    "BIOES": "B-A E-A S-A B-B I-B E-B O",
    "BILOU": "B-A L-A U-A B-B I-B L-B O",
}


@pytest.mark.parametrize("scheme", TAGS)
def test_schemes_write_and_read(scheme):
    tags = TAGS[scheme].split()
    assert chunks_to_tags(7, CHUNKS, scheme) == tags
    assert tags_to_chunks(tags, [7]) == tags_to_chunks(TAGS[scheme].lower().split(), [7]) == CHUNKS
    assert read_labels(tags, [7], strict=False).ill_formed == []


def test_any_tags_read_as_seqeval_reads_them():
    rng = random.Random(0)
    for _ in range(500):
        tags = [rng.choice(["O", f"{rng.choice('BIES')}-{rng.choice('XY')}"]) for _ in range(12)]
        expected = [(first, last + 1, label) for label, first, last in get_entities(tags)]
        assert tags_to_chunks(tags, [12]) == expected


def test_chunk_ends_with_its_sentence():
    assert tags_to_chunks(["B-X", "I-X"], [1, 2]) == [(0, 1, "X"), (1, 2, "X")]


def test_align_reports_what_tags_cannot_express():
    text, tokens = join_tokens(["aa", "bb", "cc", "dd", "ee"], [3, 5])
    inner, outer, across, partial, padded = make_spans(
        text, [0, 0, 6, 9, 11], [2, 5, 11, 10, 14], "ABCDE"
    )
    assert align(tokens, [inner, outer, across, partial, padded]) == (
        [(0, 2, "B"), (4, 5, "E")],
        [(inner, "overlap"), (across, "sentence"), (partial, "token edges")],
    )


def test_spans_made_in_bulk_are_ordinary_spans():
    spans = make_spans("ab c", [0, 0, 3], [1, 2, 4], "XYX", [0.5, None, None])
    assert spans == (Span(0, 1, "X", "a", 0.5), Span(0, 2, "Y", "ab"), Span(3, 4, "X", "c"))
    assert outermost(spans) == spans[1:]
    assert relabel(Document("d", "ab c", spans), ["Y"], "Z").spans == (Span(0, 2, "Z", "ab"),)
