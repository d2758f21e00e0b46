import subprocess
import sys

import pytest
import rulechunk

spacy = pytest.importorskip("spacy")

TEXTS = ["We left on March 3, 2011, for two weeks.", "", "Nothing here.", "Open 1914/1918."]


def found(doc, key="rulechunk"):
    return [(span.text, span.label_) for span in doc.spans[key]]


def test_spans_are_the_models():
    nlp = spacy.blank("en")
    nlp.add_pipe("rulechunk")
    for doc, own in zip(nlp.pipe(TEXTS), rulechunk.load("timex").pipe(TEXTS), strict=True):
        group = doc.spans["rulechunk"]
        assert group.attrs["offsets"] == [[span.start, span.end] for span in own.spans]
        assert group.attrs["scores"] == [span.confidence for span in own.spans]
        assert all(mine.text in span.text for mine, span in zip(own.spans, group, strict=True))
    assert found(nlp(TEXTS[0])) == [("March 3, 2011", "DATE"), ("two weeks", "DURATION")]


def test_a_saved_pipeline_carries_its_model(tmp_path):
    rulechunk.load("timex").save(tmp_path / "mine.pl")
    nlp = spacy.blank("en")
    nlp.add_pipe("rulechunk", config={"model": str(tmp_path / "mine.pl"), "spans_key": "times"})
    nlp.to_disk(tmp_path / "pipeline")
    data = nlp.to_bytes()
    (tmp_path / "mine.pl").unlink()
    copy = type(nlp).from_config(nlp.config).from_bytes(data)
    assert found(copy("Due Friday."), "times") == [("Friday", "DATE")]
    # A new process finds the component by its entry point.
    code = "import spacy; d = spacy.load('pipeline')('Due Friday.'); print(*d.spans['times'])"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path) == b"Friday\n"
