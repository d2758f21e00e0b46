"""The corpora under facts/ are well formed, and their held-out parts are really held out."""

import re
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
from rulechunk.corpora import read_corpus
from rulechunk.schemes import align
from rulechunk.tokenise import tokenise

FACTS = Path(__file__).parents[2] / "facts"
FOLDERS = ["sample/train", "sample/test", "timex", "timex-heldout"]
PREPOSITION = re.compile(r"(?:in|on|for|by|since|until|from|during|within|at(?! least)) ", re.I)


@pytest.mark.parametrize("folder", FOLDERS)
def test_reader_finds_the_spans_that_an_xml_parser_finds(folder):
    marked = [
        (element.text, element.get("type"))
        for file in sorted((FACTS / folder).glob("*.tml"))
        for element in ElementTree.parse(file).iter("TIMEX3")
    ]
    read = [(s.text, s.label) for document in read_corpus(FACTS / folder) for s in document.spans]
    assert read == marked
    assert {label for _, label in marked} == {"DATE", "TIME", "DURATION", "SET"}


@pytest.mark.parametrize("folder", FOLDERS)
def test_spans_are_trimmed_and_leave_prepositions_outside(folder):
    texts = [span.text for document in read_corpus(FACTS / folder) for span in document.spans]
    assert [text for text in texts if text != text.strip(" ,;\n") or PREPOSITION.match(text)] == []


@pytest.mark.parametrize("folder", FOLDERS)
def test_tokens_can_express_every_span(folder):
    misfits = [
        misfit
        for document in read_corpus(FACTS / folder)
        for misfit in align(tokenise(document.text, "fine"), document.spans)[1]
    ]
    assert misfits == []


def test_no_sentence_is_used_twice():
    documents = read_corpus(*(FACTS / folder for folder in FOLDERS))
    lines = sorted(line.lower() for d in documents for line in d.text.splitlines() if line)
    assert [a for a, b in pairwise(lines) if a == b] == []
