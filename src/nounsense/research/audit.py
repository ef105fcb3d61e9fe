"""How much of a data set can be had by memorising single words (Levy et al. 2015)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from nounsense.relations.protocol import Pair
from nounsense.research.dataset import Dataset
from nounsense.research.datasets import load_dataset
from nounsense.research.evaluation import evaluate

MODIFIER, HEAD = 0, 1


@dataclass(frozen=True)
class Variety:
    """How many distinct words, in any letter case, a relation's compounds are made of."""

    label: str
    compounds: int
    modifiers: int
    heads: int
    commonest_modifier: str
    commonest_head: str


@dataclass(frozen=True)
class Audit:
    """Accuracies are on the split that ``evaluate`` uses. The least varied relation is first."""

    dataset: str
    n: int
    majority_accuracy: float
    modifier_only_accuracy: float
    head_only_accuracy: float
    relations: list[Variety]


@dataclass
class OneWord:
    """Gives the label that a slot's word had most often in training, else the commonest label."""

    slot: int

    def fit(self, X: Sequence[Pair], y: Sequence[str]) -> Self:
        self.overall_ = Counter(y)
        self.by_word_: dict[str, Counter[str]] = defaultdict(Counter)
        for pair, label in zip(X, y, strict=True):
            self.by_word_[pair[self.slot].lower()][label] += 1
        return self

    def predict(self, X: Iterable[Pair]) -> list[str]:
        tallies = (self.by_word_.get(pair[self.slot].lower(), self.overall_) for pair in X)
        return [min((-n, -self.overall_[k], k) for k, n in each.items())[2] for each in tallies]


def audit(dataset: str | Path | Dataset, *, folds: int | None = None, seed: int = 0) -> Audit:
    """Audit a public data set by name, or a user's table."""
    data = dataset if isinstance(dataset, Dataset) else load_dataset(dataset)
    modifier, head = (evaluate(OneWord(s), data, folds=folds, seed=seed) for s in (MODIFIER, HEAD))
    everything, by_label = data.everything, defaultdict(list)
    for pair, label in zip(everything.pairs, everything.labels, strict=True):
        by_label[label].append(pair)
    relations = [_variety(label, pairs) for label, pairs in sorted(by_label.items())]
    relations.sort(key=lambda each: min(each.modifiers, each.heads) / each.compounds)
    return Audit(
        data.name, head.n, head.majority_accuracy, modifier.accuracy, head.accuracy, relations
    )


def _variety(label: str, pairs: list[Pair]) -> Variety:
    modifiers, heads = (Counter(pair[slot].lower() for pair in pairs) for slot in (MODIFIER, HEAD))
    commonest = (words.most_common(1)[0][0] for words in (modifiers, heads))
    return Variety(label, len(pairs), len(modifiers), len(heads), *commonest)
