"""What FOIL and Progol do beyond the contract of every learner."""

import numpy as np
import pytest
import rulechunk
from rulechunk import RulechunkError, engine, progress
from rulechunk.learning.features import informative_negatives
from rulechunk.learning.limits import Limits
from rulechunk.learning.training_set import TrainingSet
from scipy.sparse import csc_array

FRIDAYS = [(["on", "Friday"], ["O", "B-X"]), (["on", "time"], ["O", "O"])] * 4
OFFERED = {
    "foil": {
        "clauselength": 3,
        "max_clauses": 2,
        "mdl": "false",
        "minacc": 0.9,
        "mingain": 1,
        "minpos": 2,
        "negation": "false",
        "negcost": 0,
        "noise": 1,
        "proposers": "inf",
    },
    "progol": {
        "clauselength": 3,
        "evalfn": "laplace",
        "m": 2,
        "max_clauses": 2,
        "minacc": 0.9,
        "minpos": 2,
        "minposfrac": 0.1,
        "minscore": 0.1,
        "negation": "false",
        "nodes": 500,
        "noise": 1,
        "openlist": 3,
        "samplesize": 2,
        "search": "heuristic",
    },
}


@pytest.fixture(params=["foil", "progol"])
def learner(request):
    return request.param


def test_every_offered_setting_works(learner):
    assert list(OFFERED[learner]) == engine.call("text/token_task", "token_settings", learner)
    own = {"theories": 2, "consensus": "sum", "filter_x": 2, "filter_m": 2}
    for name, value in (OFFERED[learner] | own).items():
        model = rulechunk.learn(FRIDAYS, learner, settings={name: value})
        assert [span.text for span in model.tag("on Friday").spans] == ["Friday"], name


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"theories": 0}, "above 0"),
        ({"consensus": "vote"}, "best or sum"),
        ({"minacc": 2}, "from 0 to 1"),
        ({"filter_n": 5}, "needs filter_m"),
        ({"filter_x": 1000}, "no fact"),
    ],
)
def test_bad_settings_are_named(learner, settings, cause):
    with pytest.raises(RulechunkError, match=cause):
        rulechunk.learn(FRIDAYS, learner, settings=settings)


def test_one_example_is_enough(learner):
    model = rulechunk.learn([(["Friday", "red"], ["B-X", "O"])], learner)
    assert [span.text for span in model.tag("Friday red").spans] == ["Friday"]


def test_threads_change_nothing_and_progress_only_rises(sample, learner):
    steps = []
    with progress.listening(lambda *step: steps.append(step)):
        one = rulechunk.learn(sample[1], learner, settings={"threads": 1})
    assert rulechunk.learn(sample[1], learner, settings={"threads": 3}).source == one.source
    done = [done for label, done, _ in steps if label == "Learning"]
    assert len(done) > 9 and done == sorted(done)


def test_the_table_goes_with_the_corpus(monkeypatch):
    keys = []
    monkeypatch.setattr(TrainingSet, "__exit__", lambda data, *_: keys.append(data.key))
    rulechunk.learn(FRIDAYS, "foil")
    assert engine.call("text/token_task", "view_slots", keys[0])
    with pytest.raises(RulechunkError, match="does not exist"):
        engine.call("text/token_task", "table_conditions", keys[0])
    engine.call("text/corpus", "close_corpus", keys[0])


def test_ctrl_c_between_the_searches_keeps_the_rules(sample, learner, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(TrainingSet, "try_out", interrupt)
    with pytest.raises(rulechunk.Interrupted) as stop:
        rulechunk.learn(sample[0], learner, label_as="T")
    assert rulechunk.evaluate(stop.value.model, sample[1]).f1 > 70


@pytest.mark.parametrize("seed", range(4))
def test_the_negative_filter_is_the_papers_definition(seed):
    random = np.random.default_rng(seed)
    gold = random.choice([-1, 0, 0, 0, 1, 2], 300).astype(np.int32)
    rows = (random.random((300, 40)) < np.geomspace(0.7, 0.004, 40)) & (gold >= 0)[:, None]
    kept = informative_negatives(csc_array(rows), gold, 3, 4, 3, Limits.start(None, None, 0, {}))
    similar = rows.astype(int) @ rows.T >= 4
    for tag in range(3):
        negatives = np.flatnonzero((gold >= 0) & (gold != tag))
        expected = [place for place in negatives if similar[place, gold == tag].sum() >= 3]
        assert 0 < len(expected) < len(negatives)
        assert kept[tag].tolist() == expected
