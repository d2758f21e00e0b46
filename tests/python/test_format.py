"""Rule files as they were written, as people edit them, and as people save them."""

import json
import re
from pathlib import Path

import pytest
import rulechunk

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format1"
EXPECTED = json.loads((FORMAT_1 / "spans.json").read_text())

SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("windows-1252"),
    "spaces": lambda text: text.replace("\n", " \t\n\n").rstrip().encode(),
    "non-breaking": lambda text: text.replace(":- ", ":-\xa0").replace(".\n", ".\xa0\n").encode(),
}


def spans(model, text):
    return [[span.start, span.end, span.label, span.text] for span in model.tag(text).spans]


@pytest.mark.parametrize("kind", EXPECTED)
def test_a_version_1_file_always_loads(kind):
    """Never learn these files again: they stand for the models that users hold."""
    model = rulechunk.load(FORMAT_1 / f"{kind}.pl")
    assert spans(model, EXPECTED[kind]["text"]) == EXPECTED[kind]["spans"]


@pytest.mark.parametrize("way", SAVED)
def test_a_rule_file_reads_however_it_is_saved(way, tmp_path):
    source = re.sub(r"[^\0-\x7f]", "x", (FORMAT_1 / "foil.pl").read_text("utf-8"))
    path = tmp_path / "it's a model.pl"
    path.write_bytes(SAVED[way](f"{source}learned(T, begin('DATE'), 1.0) :- word(T, mañana).\n"))
    assert spans(rulechunk.load(path), "Due mañana.") == [[4, 10, "DATE", "mañana"]]


@pytest.mark.parametrize("way", SAVED)
def test_knowledge_reads_however_it_is_saved(way, tmp_path):
    lexicon, background = tmp_path / "a.lexicon", tmp_path / "b.pl"
    lexicon.write_bytes(SAVED[way]("# Feasts.\n[feast]\nNoël | Día de Reyes\n"))
    background.write_bytes(SAVED[way]("% Not this.\nforbidden(F-_, _) :- word(F, 'día').\n"))
    data = [(["on", "noël"], ["O", "B-X"]), (["on", "foot"], ["O", "O"])] * 3
    model = rulechunk.learn(data, "foil", lexicons=[lexicon], background=[background])
    assert model.classes["feast"] == ["Noël", "Día de Reyes"]
    edited = rulechunk.Model(f"{model.source}learned(T, begin('X'), 1.0) :- class(T, feast).")
    assert [span[3] for span in spans(edited, "DÍA DE REYES")] == ["DE", "REYES"]


@pytest.mark.parametrize("decoder", ["best", "sum"])
def test_an_added_rule_wins_a_tie_with_outside(decoder):
    model = rulechunk.Model(
        f"rulechunk_format(1). model_setting(learner, foil). model_setting(decoder, {decoder})."
        " model_setting(tokenisation, fine). tags([outside, begin(x)]). end_of_model."
        " transition(edge, outside, 0). transition(edge, begin(x), 0)."
        " learned(_, outside, 1.0). learned(T, begin(x), 1.0) :- word(T, payday)."
    )
    assert (len(spans(model, "payday")), len(spans(model, "rent"))) == (1, 0)


def test_every_learners_model_obeys_an_added_rule(sample_model):
    weighted = sample_model.settings.learner == "weighted"
    head = "single('DATE'), 1.0, 30" if weighted else "begin('DATE'), 1.0"
    source = f"{sample_model.source}learned(T, {head}) :- word(T, payday).\n"
    # Under `sum`, two learned rules outvote any one rule.
    source = source.replace("(decoder, sum)", "(decoder, best)")
    assert not spans(sample_model, "Due payday.")
    assert spans(rulechunk.Model(source), "Due payday.") == [[4, 10, "DATE", "payday"]]
    line = source.count("\n")
    with pytest.raises(rulechunk.InputError, match=rf"m\.pl:{line}: wrod/2"):
        rulechunk.Model(source.replace("word(T, payday)", "wrod(T, payday)"), "m.pl")
