from itertools import pairwise, product

import numpy as np
import pytest
from rulechunk.learning.chain import Batch, make_batches
from rulechunk.tagset import EDGE, TagSet

TAGSET = TagSet.of(["x"], "BILOU")
ENDS = [*TAGSET.tags, EDGE]
LEGAL = np.array([[TAGSET.follows(a, b) for b in ENDS] for a in ENDS])


def enumerated(scores, transitions):
    """The marginals and the expected transition counts, path by path."""
    paths = list(product(range(len(scores)), repeat=scores.shape[1]))
    totals = np.array(
        [
            scores[path, range(len(path))].sum()
            + sum(transitions[step] for step in pairwise([-1, *path, -1]))
            for path in paths
        ],
        float,
    )
    chances = np.exp(totals - totals.max())
    marginals, counts = np.zeros(scores.shape), np.zeros(transitions.shape)
    for path, chance in zip(paths, chances / chances.sum(), strict=True):
        marginals[path, range(len(path))] += chance
        for step in pairwise([-1, *path, -1]):
            counts[step] += chance
    return marginals, counts


@pytest.mark.parametrize("seed", range(8))
def test_marginals_and_gradient_equal_enumeration(seed):
    random = np.random.default_rng(seed)
    sentences = [range(start, start + random.integers(1, 5)) for start in (0, 10, 20)]
    scores = random.normal(0, 3, (5, 25)).astype(np.float32)
    transitions = np.where(LEGAL, random.normal(0, 3, LEGAL.shape), -np.inf).astype(np.float32)
    # A large score that the transitions take back must not be lost to the floor.
    scores[1] -= 60
    transitions[:, 1] += 60
    batch = Batch(sentences, np.zeros(25, np.int32), 5)
    marginals, gradient = batch.marginals(scores[:, batch.places].copy(), transitions)

    wanted, expected = np.zeros(scores.shape), np.zeros(LEGAL.shape)
    for sentence in sentences:
        wanted[:, sentence], counts = enumerated(scores[:, sentence], transitions)
        expected += counts
        for step in pairwise([-1, *[0] * len(sentence), -1]):
            expected[step] -= 1
    assert marginals == pytest.approx(wanted[:, batch.places], abs=1e-3)
    assert gradient == pytest.approx(expected, abs=1e-3)


def test_batches_hold_each_token_once_and_cut_no_span():
    gold = np.array(TAGSET.encode(700, [(n, n + 6, "x") for n in range(0, 700, 7)]), np.int32)
    batches = make_batches(
        [range(0, 693), range(693, 700)], 200, gold, TAGSET, np.random.default_rng(0)
    )
    assert len(batches) > 1
    assert sorted(np.concatenate([batch.places for batch in batches])) == list(range(700))
    assert all(np.sum(batch.gold == 1) == np.sum(batch.gold == 3) for batch in batches)
