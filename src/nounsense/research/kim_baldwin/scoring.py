"""SemEval-2007's official measures, and its three baselines for the binary task."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.stats import binomtest

from nounsense.base.arrays import Array
from nounsense.relations.examples import Examples
from nounsense.research.kim_baldwin.published import RELATIONS
from nounsense.research.metrics import Tally, interval, resampled
from nounsense.research.page import Estimate

MEASURES = ("Precision", "Recall", "F1", "Accuracy")


def by_relation(
    test: Examples, predicted: Sequence[str], label: str = "true"
) -> Callable[[Array], Array]:
    """A function of row numbers, giving precision, recall and F1 (rows) for each relation.

    In the binary task they are those of ``label``. Precision is 1 where nothing is predicted.
    """
    names = np.array(list(RELATIONS))

    def marks(labels: Sequence[str]) -> Array:
        column = np.array(labels)[:, None]
        found: Array = column == names
        if test.tasks:
            found = (np.array(test.tasks)[:, None] == names) & (column == label)
        return found

    gold, said = marks(test.labels), marks(predicted)
    counted = np.hstack([gold, said, gold & said]).astype(float)

    def measure(rows: Array) -> Array:
        support, guesses, right = (np.bincount(rows, minlength=len(test)) @ counted).reshape(3, -1)
        precision = np.where(guesses > 0, right / np.maximum(guesses, 1), 1)
        recall, f1 = right / np.maximum(support, 1), 2 * right / np.maximum(support + guesses, 1)
        return np.stack([precision, recall, f1])

    return measure


def official(test: Examples, predicted: Sequence[str]) -> Callable[[Array], Array]:
    """A function of row numbers, giving the four ``MEASURES``, averaged over the relations."""
    relations, tally = by_relation(test, predicted), Tally(test.labels, predicted, test.tasks)
    return lambda rows: np.append(relations(rows).mean(axis=1), tally(rows)[0])


def estimates(measure: Callable[[Array], Array], size: int) -> list[Estimate]:
    """Each number that ``measure`` gives on all rows, with its 95% bootstrap interval."""
    samples = resampled(lambda rows: measure(rows).ravel(), size, seed=0)
    values = measure(np.arange(size)).ravel().tolist()
    return [Estimate(v, *interval(column)) for v, column in zip(values, samples.T, strict=True)]


def proportion(hits: int, count: int) -> Estimate | None:
    """With Wilson's interval, which unlike the bootstrap's holds for a handful of rows."""
    if not count:
        return None
    low, high = binomtest(hits, count).proportion_ci(method="wilson")
    return Estimate(hits / count, float(low), float(high))


def binary_baselines(test: Examples) -> dict[str, list[float]]:
    """The organisers' baselines. They know each relation's share of true test items."""
    assert test.tasks
    tasks, true = np.array(test.tasks), np.array(test.labels) == "true"
    share = {name: true[tasks == name].mean() for name in RELATIONS}
    majority = ["true" if share[task] > 0.5 else "false" for task in test.tasks]
    everything = np.arange(len(test))
    # What guessing "true" at random, that often, scores in expectation.
    guessing = np.mean([[p, p, p, p**2 + (1 - p) ** 2] for p in share.values()], axis=0)
    return {
        "all true": official(test, ["true"] * len(test))(everything).tolist(),
        "probability": guessing.tolist(),
        "majority": official(test, majority)(everything).tolist(),
    }
