"""Training a method on a data set's training part, and scoring it on the rest."""

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.base import clone

from nounsense.base.progress import track
from nounsense.errors import InputError
from nounsense.relations.examples import Examples
from nounsense.relations.methods import classifier
from nounsense.research.dataset import Dataset
from nounsense.research.datasets import load_dataset
from nounsense.research.metrics import Tally, interval, label_scores, resampled
from nounsense.research.splits import cross_validation
from nounsense.version import __version__


@dataclass(frozen=True)
class Score:
    """Scores run from 0 to 1. ``intervals`` are 95% bootstrap intervals over the scored rows."""

    dataset: str
    method: str
    n: int
    seen_in_training: int  # scored rows whose compound was also learnt from
    accuracy: float
    macro_f1: float
    weighted_f1: float
    majority_accuracy: float
    intervals: dict[str, tuple[float, float]]
    relations: dict[str, dict[str, float]] = field(repr=False)
    signature: str
    scored: Examples = field(repr=False)
    predicted: list[str] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """Everything but the rows themselves."""
        names = (entry.name for entry in fields(self))
        return {name: getattr(self, name) for name in names if name not in ("scored", "predicted")}


@dataclass(frozen=True)
class Comparison:
    """How far the first score is above the second, by a paired bootstrap (two-sided)."""

    measure: str
    difference: float
    interval: tuple[float, float]
    p_value: float


def evaluate(
    method: Any,
    dataset: str | Path | Dataset,
    *,
    folds: int | None = None,
    split: str | None = None,
    seed: int = 0,
) -> Score:
    """Score a method's name, or any estimator with ``fit`` and ``predict``, on a data set.

    The estimator is cloned, and sees a list of ``(modifier, head)`` tuples. A data set's own test
    part is used unless ``folds`` or ``split`` asks for cross-validation over all its rows.
    """
    estimator = classifier(method) if isinstance(method, str) else method
    data = dataset if isinstance(dataset, Dataset) else load_dataset(dataset)
    if data.test is not None and folds is None and split is None:
        parts, division = [(data.train, data.test)], "test"
    else:
        folds, split = folds or min(data.folds, len(data.everything)), split or "random"
        parts = list(cross_validation(data.everything, folds, seed, split))
        division = f"{folds}-fold-{split}"
    scored = sum((test for _, test in parts[1:]), parts[0][1])
    predicted = [label for part in track(parts, "Scoring") for label in _predict(estimator, *part)]
    commonest = [label for part in parts for label in _predict(classifier("majority"), *part)]

    everything = np.arange(len(scored))
    tally = Tally(scored.labels, predicted, scored.tasks)
    samples = resampled(tally, len(scored), seed)
    accuracy, macro_f1, weighted_f1 = tally(everything).tolist()
    name = getattr(estimator, "name", type(estimator).__name__)
    return Score(
        dataset=data.name,
        method=name,
        n=len(scored),
        seen_in_training=sum(sum(map(set(a.pairs).__contains__, b.pairs)) for a, b in parts),
        accuracy=accuracy,
        macro_f1=macro_f1,
        weighted_f1=weighted_f1,
        majority_accuracy=Tally(scored.labels, commonest, scored.tasks)(everything)[0].item(),
        intervals=dict(zip(Tally.MEASURES, map(interval, samples.T), strict=True)),
        relations=label_scores(_by_task(scored.labels, scored), _by_task(predicted, scored)),
        signature=signature(
            data=f"{data.name}@{data.checksum}",
            split=division,
            seed=seed,
            method=name,
            options=_options(estimator),
        ),
        scored=scored,
        predicted=predicted,
    )


def compare(first: Score, second: Score, measure: str = "accuracy", seed: int = 0) -> Comparison:
    """Test whether two methods, scored on the same rows, really differ."""
    if first.scored != second.scored:
        raise InputError("a paired test needs scores on the same data, split and seed")
    if measure not in Tally.MEASURES:
        raise InputError(f"no measure {measure!r}; choose from {', '.join(Tally.MEASURES)}")
    one, other = (Tally(s.scored.labels, s.predicted, s.scored.tasks) for s in (first, second))
    column = Tally.MEASURES.index(measure)
    gaps = resampled(lambda rows: (one(rows) - other(rows))[column], first.n, seed)
    tail = (min(np.sum(gaps <= 0), np.sum(gaps >= 0)) + 1) / (len(gaps) + 1)
    difference = getattr(first, measure) - getattr(second, measure)
    return Comparison(measure, difference, interval(gaps), min(1.0, float(2 * tail)))


def signature(**facts: object) -> str:
    """One line with all that a score depends on."""
    return "|".join(f"{name}:{fact}" for name, fact in (facts | {"version": __version__}).items())


def _options(estimator: Any) -> str:
    options = estimator.get_params(deep=False) if hasattr(estimator, "get_params") else {}
    shown = {k: Path(v).name if k == "vectors" and v else v for k, v in options.items()}
    return " ".join(",".join(f"{k}={v}" for k, v in sorted(shown.items())).split()) or "none"


def _predict(estimator: Any, train: Examples, test: Examples) -> list[str]:
    predicted = np.empty(len(test), object)
    for task in dict.fromkeys(test.tasks or [""]):
        learnt, rows = train.take(_rows_of(task, train)), _rows_of(task, test)
        model = clone(estimator, safe=False)
        model.fit(learnt.pairs, learnt.labels)
        predicted[rows] = model.predict(test.take(rows).pairs)
    return list(map(str, predicted))


def _rows_of(task: str, examples: Examples) -> list[int]:
    return [i for i in range(len(examples)) if not examples.tasks or examples.tasks[i] == task]


def _by_task(labels: list[str], examples: Examples) -> list[str]:
    if examples.tasks is None:
        return labels
    return [f"{task}: {label}" for task, label in zip(examples.tasks, labels, strict=True)]
