"""Turning margins into confidences, by logistic regression on held-out spans (Platt 1999)."""

from collections.abc import Sequence

import numpy as np

from rulechunk.chunker import MARGIN_UNITS

# The slope and intercept that are typical of each decoder. A small corpus stays near them.
TYPICAL = {"viterbi": (0.4, -0.4), "best": (2.0, 0.0), "sum": (0.7, 0.3)}
_PULL = 4.0


def calibrate(decoder: str, margins: Sequence[int], right: Sequence[bool]) -> tuple[float, float]:
    """The slope and intercept that give the log odds of a span being right."""
    inputs = np.column_stack([np.array(margins) / MARGIN_UNITS, np.ones(len(margins))])
    typical = np.array(TYPICAL[decoder])
    fitted = np.zeros(2)
    # Newton's method. Starting from zero keeps its steps short of the answer.
    for _ in range(25):
        chances = 0.5 + np.tanh(inputs @ fitted / 2) / 2
        gradient = inputs.T @ (chances - np.array(right)) + _PULL * (fitted - typical)
        curvature = (inputs.T * chances * (1 - chances)) @ inputs + _PULL * np.eye(2)
        fitted -= np.linalg.solve(curvature, gradient)
    return round(float(fitted[0]), 3), round(float(fitted[1]), 3)
