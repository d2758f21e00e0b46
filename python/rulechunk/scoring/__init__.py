"""Scoring predicted spans against gold ones."""

from rulechunk.scoring.folds import split_folds
from rulechunk.scoring.matching import ERROR_KINDS, Error
from rulechunk.scoring.scores import Comparison, Counts, Scores, compare, score

__all__ = [
    "ERROR_KINDS",
    "Comparison",
    "Counts",
    "Error",
    "Scores",
    "compare",
    "score",
    "split_folds",
]
