"""Tag probabilities in a linear-chain model, for a batch of sentences at once.

A batch's columns are its tokens, first tokens first: column `offsets[t] + s` is token t of
sentence s. Sentences are ordered from the longest, so those that reach t are a prefix.
Transition matrices have one more row and column than there are tags, for the sentence's edge.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from rulechunk.learning.coverage import Places
from rulechunk.tagset import EDGE, TagSet

Floats = NDArray[np.float32]

# Scores further below the best than this would underflow single precision.
_FLOOR = -32.0
_LONGEST = 120


class Batch:
    def __init__(self, sentences: Sequence[range], gold: Places, tag_count: int) -> None:
        """`gold` has the number of the right tag at each place."""
        ordered = sorted(sentences, key=len, reverse=True)
        lengths = np.array([len(sentence) for sentence in ordered])
        steps, members = np.nonzero(np.arange(lengths[0])[:, None] < lengths)
        offsets = np.concatenate([[0], np.cumsum(np.bincount(steps))])
        self.places: Places = (np.array([s.start for s in ordered])[members] + steps).astype(
            np.int32
        )
        self.size = len(self.places)
        self.gold = gold[self.places]
        self.gold_cells = self.gold * self.size + np.arange(self.size)
        self._width = len(ordered)
        self._lasts = offsets[lengths - 1] + np.arange(self._width)
        self._previous = (offsets[steps - 1] + members)[self._width :]
        self._steps = [
            (slice(before, before + end - start), slice(start, end))
            for (before, start), (_, end) in pairwise(pairwise(offsets.tolist()))
        ]
        self._observed = np.zeros((tag_count + 1, tag_count + 1), np.float32)
        np.add.at(self._observed, (self.gold[self._previous], self.gold[self._width :]), 1)
        np.add.at(self._observed, (-1, self.gold[: self._width]), 1)
        np.add.at(self._observed, (self.gold[self._lasts], -1), 1)

    def marginals(self, scores: Floats, transitions: Floats) -> tuple[Floats, Floats]:
        """Each tag's probability at each token, and the loss's gradient for the transitions.

        `scores` is tags by tokens and is overwritten. An illegal transition weighs -inf.
        """
        # What all of a tag's transitions share is really part of its score, and must be there
        # before the floor is applied.
        legal = np.isfinite(transitions)
        entering = transitions.mean(axis=0, where=legal)
        leaving = (transitions - entering).mean(axis=1, where=legal)
        odds = np.exp(transitions - entering - leaving[:, None])
        scores += (leaving + entering)[:-1, None]
        inner = np.ascontiguousarray(odds[:-1, :-1])
        scores -= scores.max(axis=0)
        emitted = np.exp(np.maximum(scores, _FLOOR, out=scores), out=scores)
        emitted[:, : self._width] *= odds[-1, :-1, None]
        emitted[:, self._lasts] *= odds[:-1, -1, None]

        forward = np.empty_like(emitted)
        totals = np.empty(self.size, np.float32)
        ones = np.ones(len(inner), np.float32)
        first = slice(0, self._width)
        totals[first] = ones @ emitted[:, first]
        forward[:, first] = emitted[:, first] / totals[first]
        for before, here in self._steps:
            step = inner.T @ forward[:, before]
            step *= emitted[:, here]
            np.divide(step, np.dot(ones, step, out=totals[here]), out=forward[:, here])

        emitted /= totals
        backward = np.ones_like(emitted)
        for before, here in reversed(self._steps):
            step = emitted[:, here]
            step *= backward[:, here]
            backward[:, before] = inner @ step
        probabilities = np.multiply(forward, backward, out=backward)

        gradient = -self._observed
        gradient[:-1, :-1] += inner * (
            forward.take(self._previous, axis=1) @ emitted[:, self._width :].T
        )
        gradient[-1, :-1] += probabilities[:, first].sum(axis=1)
        gradient[:-1, -1] += probabilities[:, self._lasts].sum(axis=1)
        return probabilities, gradient


def make_batches(
    sentences: Sequence[range], size: int, gold: Places, tagset: TagSet, random: np.random.Generator
) -> list[Batch]:
    """Batches of about `size` tokens. Sentences of like length go together, to save steps."""
    may_end = [tagset.follows(tag, EDGE) for tag in tagset.tags]
    pieces = [piece for sentence in sentences for piece in _cut(sentence, gold, may_end)]
    lengths = np.array([len(piece) for piece in pieces], int)
    order = np.argsort(lengths + 3 * random.random(len(pieces)))
    count = max(1, round(lengths.sum() / max(1, size)))
    bounds = np.searchsorted(np.cumsum(lengths[order]), lengths.sum() * np.arange(1, count) / count)
    return [
        Batch([pieces[number] for number in part.tolist()], gold, len(tagset.tags))
        for part in np.split(order, bounds)
        if len(part)
    ]


def _cut(sentence: range, gold: Places, may_end: list[bool]) -> Iterator[range]:
    """A batch takes a step for each token of its longest sentence, so long ones are cut."""
    start = sentence.start
    for place in sentence[_LONGEST:]:
        if place - start >= _LONGEST and may_end[gold[place - 1]]:
            yield range(start, place)
            start = place
    yield range(start, sentence.stop)
