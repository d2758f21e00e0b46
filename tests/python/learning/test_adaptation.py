import pytest
import rulechunk
from rulechunk import Model, RulechunkError

MINE = "% Ours, and only ours.\nlearned(T, single('DATE'), 1.0, 30) :- word(T, payday).\n"


def sprints(label):
    tags = ["O", "O", f"B-{label}", f"I-{label}", "O"]
    return [
        ([verb, "in", "sprint", str(n), "."], tags) for verb in ("Ship", "Fix") for n in (3, 7, 12)
    ]


def found(model, text):
    return [(span.text, span.label) for span in model.tag(text).spans]


@pytest.fixture(scope="module")
def base(sample):
    return Model(rulechunk.learn(sample[0]).source.replace("end_of_model", MINE + "end_of_model"))


def test_it_learns_the_new_and_keeps_the_old(base, sample):
    model = rulechunk.learn(sprints("DATE"), base=base)
    assert found(base, "Done in sprint 9.") == []
    assert found(model, "Done in sprint 9.") == [("sprint 9", "DATE")]
    assert found(model, "Due payday.") == [("payday", "DATE")]
    assert model.source.startswith(base.source.removesuffix("end_of_model.\n"))
    assert rulechunk.evaluate(model, sample[1]).f1 > rulechunk.evaluate(base, sample[1]).f1 - 5


def test_one_new_label_merges_the_old_ones(base):
    model = rulechunk.learn(sprints("WHEN"), base=base)
    assert model.labels == ["WHEN"]
    assert found(model, "In sprint 9, for two weeks.") == [
        ("sprint 9", "WHEN"),
        ("two weeks", "WHEN"),
    ]


def test_a_lexicon_extends_the_old_classes(base, tmp_path):
    (tmp_path / "more.lexicon").write_text("[weekday]\nFrigday")
    model = rulechunk.learn(sprints("DATE"), base=base, lexicons=tmp_path / "more.lexicon")
    assert found(model, "We left on Frigday.") == [("Frigday", "DATE")]


def test_what_cannot_be_adapted_is_refused(base, sample):
    with pytest.raises(RulechunkError, match="has no label 'WHEN'"):
        rulechunk.learn(sprints("WHEN") + sprints("DATE"), base=base)
    with pytest.raises(RulechunkError, match="takes a weighted model"):
        rulechunk.learn(sprints("DATE"), base=rulechunk.learn(sample[0], "foil"))
