"""Scores of predicted labels against gold ones, with their uncertainty."""

from collections.abc import Callable, Sequence

import numpy as np
from sklearn.metrics import precision_recall_fscore_support

from nounsense.base.arrays import Array

RESAMPLES = 1000


def label_scores(gold: Sequence[str], predicted: Sequence[str]) -> dict[str, dict[str, float]]:
    """Precision, recall, F1 and support of each label that is gold or predicted somewhere."""
    labels = sorted({*gold, *predicted})
    columns = precision_recall_fscore_support(gold, predicted, labels=labels, zero_division=0)
    names = ("precision", "recall", "f1", "support")
    return {
        label: {name: column[i].item() for name, column in zip(names, columns, strict=True)}
        for i, label in enumerate(labels)
    }


class Tally:
    """Scores any resample of one set of predictions quickly; with tasks, as means over them."""

    MEASURES = ("accuracy", "macro_f1", "weighted_f1")

    def __init__(
        self, gold: Sequence[str], predicted: Sequence[str], tasks: Sequence[str] | None = None
    ) -> None:
        labels, codes = np.unique([*gold, *predicted], return_inverse=True)
        names, task = np.unique(tasks or [""] * len(gold), return_inverse=True)
        self._shape = len(names), len(labels)
        self._gold, self._predicted = codes.reshape(2, -1) + task * len(labels)

    def __call__(self, rows: Array) -> Array:
        gold, predicted = self._gold[rows], self._predicted[rows]
        support, said, right = (
            np.bincount(codes, minlength=np.prod(self._shape)).reshape(self._shape)
            for codes in (gold, predicted, gold[gold == predicted])
        )
        f1 = 2 * right / np.maximum(support + said, 1)
        scored = support.any(axis=1)
        totals = np.stack([right.sum(1), f1.sum(1), (f1 * support).sum(1)])
        counts = np.stack([support.sum(1), (support + said > 0).sum(1), support.sum(1)])
        means: Array = (totals[:, scored] / counts[:, scored]).mean(axis=1)
        return means


def resampled(statistic: Callable[[Array], Array | float], size: int, seed: int) -> Array:
    """``statistic`` of the row numbers in each bootstrap sample."""
    random = np.random.default_rng(seed)
    return np.array([statistic(random.integers(size, size=size)) for _ in range(RESAMPLES)])


def interval(samples: Array) -> tuple[float, float]:
    """The central 95% of bootstrap samples."""
    low, high = np.percentile(samples, [2.5, 97.5])
    return float(low), float(high)
