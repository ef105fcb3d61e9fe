"""Kernel teachers for the shipped network. They hold their training rows, so they can't ship."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize_scalar

from nounsense.base.arrays import softmax, unit_rows
from nounsense.relations.kernel import solve
from nounsense.relations.likeness import Described, Shape, blocks
from nounsense.relations.protocol import as_pairs
from nounsense.words.lexicon import shipped_lexicon
from training.distil import half_precision
from training.lexicon.views import encode

SHAPE = Shape(0.8, 0.9, 0.5)


def described(pairs: Sequence[tuple[str, str]]) -> Described:
    return Described(as_pairs(pairs), shipped_lexicon())


def table(weights: Sequence[dict[str, float]], names: Sequence[str]) -> np.ndarray:
    return np.array([[row.get(name, 0) for name in names] for row in weights], np.float32)


def read_whole(pairs: Sequence[tuple[str, str]]) -> np.ndarray:
    """Each phrase as Flan-T5's encoder reads it."""
    with half_precision():
        return encode(
            "google/flan-t5-base", 8, [f"the {modifier} {head}" for modifier, head in pairs]
        )


class Teacher:
    """Kernel ridge regression. ``left_out`` scores the last rows as if each were unseen."""

    def __init__(
        self, pairs: Sequence, targets: np.ndarray, ridge: float | np.ndarray = 0.3
    ) -> None:
        self._known = described(pairs)
        self._weights, self.left_out = solve(self._known.gram(SHAPE), targets, ridge)

    def scores(self, pairs: Sequence) -> np.ndarray:
        asked = described(pairs)
        parts = blocks(len(pairs), len(self._weights))
        return np.vstack([asked.kernel(rows, self._known, SHAPE) @ self._weights for rows in parts])


class PhraseTeacher:
    """Kernel ridge regression on whole phrases."""

    def __init__(self, phrases: np.ndarray, targets: np.ndarray) -> None:
        self._centre = phrases.mean(axis=0)
        self._known = unit_rows(phrases - self._centre)
        self._weights, self.left_out = solve(self._kernel(phrases), targets, 0.3)

    def _kernel(self, phrases: np.ndarray) -> np.ndarray:
        return np.exp(1.5 * (unit_rows(phrases - self._centre) @ self._known.T - 1))

    def scores(self, phrases: np.ndarray) -> np.ndarray:
        return np.vstack(
            [self._kernel(part) @ self._weights for part in np.array_split(phrases, 20)]
        )


def with_a_new_word(pairs: Sequence[tuple[str, str]]) -> np.ndarray:
    """Which pairs have a word that no other pair has in that slot."""
    counts = Counter(filler for pair in pairs for filler in enumerate(pair))
    return np.array([any(counts[filler] == 1 for filler in enumerate(pair)) for pair in pairs])


def sharpness(scores: np.ndarray, targets: np.ndarray) -> float:
    """The factor on ``scores`` whose softmax best predicts ``targets``."""
    shares = targets / np.maximum(targets.sum(axis=1, keepdims=True), 1e-9)

    def loss(factor: float) -> float:
        return -(shares * np.log(softmax(factor * scores) + 1e-9)).sum()

    return float(minimize_scalar(loss, bounds=(1, 40), method="bounded").x)
