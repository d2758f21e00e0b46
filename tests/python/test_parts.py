"""A document that is tagged in parts comes out as it does whole."""

import random

import pytest
import rulechunk
from rulechunk import parts


def contents(document):
    tokens = document.tokens
    own = (tokens.forms, tokens.starts, tokens.sentence_ends, *tokens.columns.values())
    return document.id, document.text, document.spans, list(tokens.columns), list(map(list, own))


@pytest.mark.parametrize("name", ["timex", "np"])
def test_parts_change_nothing(name, sample, monkeypatch):
    chance = random.Random(0)
    breaks = ["\n\n", " Inc.\n\n", "\r\n \r\n", " Mar.\n\n3 ", "\n", "\n\n\n\n", '."\n\nand ']
    lines = [line for document in sample[1] for line in document.text.splitlines() if line]
    text = "".join(line + chance.choice(breaks) for line in lines[:60])
    model = rulechunk.load(name)
    inputs = [text, rulechunk.load("timex").tag(text), "", "\n" * 500]
    whole = list(map(contents, model.pipe(inputs)))
    monkeypatch.setattr(parts, "PART_CHARACTERS", 100)
    assert list(map(contents, model.pipe(inputs))) == whole
    assert len(whole[0][2]) > 20
