"""The scikit-learn style protocol that every relation method stands behind.

A method is a dataclass whose fields are its options. It writes ``_fit``, ``_predict``, ``state``
and ``restore``, and inherits the rest. scikit-learn itself is not needed to predict.
"""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Self

import msgspec
import numpy as np

from nounsense.base.arrays import Array, Arrays
from nounsense.errors import InputError, ModelError


class Context(msgspec.Struct, frozen=True):
    """What a data set knows of a pair besides its words. Most know nothing."""

    modifier_sense: str | None = None  # WordNet 3.0 sense keys
    head_sense: str | None = None
    sentence: str | None = None  # with the two nouns marked <e1>...</e1> and <e2>...</e2>
    swapped: bool = False  # whether the relation's first argument is the sentence's second noun


class Pair(tuple[str, str]):
    """A plain ``(modifier, head)`` tuple that may also carry a ``context``."""

    context = Context()

    def given(self, context: Context) -> Self:
        self.context = context
        return self


class Evidence(msgspec.Struct, frozen=True):
    """Why a method that looks up training compounds answered as it did."""

    step: str
    neighbours: tuple["Neighbour", ...] = ()


class Neighbour(msgspec.Struct, frozen=True):
    compound: str
    label: str
    similarity: float


def as_pairs(rows: Any) -> list[Pair]:
    """Pairs from two-word strings, tuples, a two-column array or a DataFrame."""
    if {"modifier", "head"} <= set(getattr(rows, "columns", ())):
        rows = rows[["modifier", "head"]]
    pairs = []
    for row in rows.to_numpy() if hasattr(rows, "to_numpy") else rows:
        words = row.rsplit(None, 1) if isinstance(row, str) else row
        if not isinstance(words, Pair):
            words = tuple(words) if isinstance(words, Iterable) else ()
            if len(words) != 2 or not all(isinstance(w, str) and w.strip() for w in words):
                raise InputError(f"expected a modifier and a head, not {row!r}")
            words = Pair(" ".join(word.split()) for word in words)
        pairs.append(words)
    return pairs


@dataclasses.dataclass(eq=False)
class Classifier(ABC):
    """Labels ``(modifier, head)`` pairs with the relations that it was trained on."""

    name: ClassVar[str]
    #: True if an answer depends on the other pairs in the call, which must then come all at once.
    transductive: ClassVar[bool] = False

    def fit(self, X: Any, y: Iterable[Any]) -> Self:
        pairs, labels = as_pairs(X), list(y)
        if not pairs or len(pairs) != len(labels):
            raise InputError(f"got {len(pairs)} compounds and {len(labels)} labels to train on")
        self.classes_, targets = np.unique(labels, return_inverse=True)
        self._fit(pairs, targets)
        return self

    def predict_proba(self, X: Any) -> Array:
        """One row for each pair, one column for each of ``classes_``; rows sum to 1."""
        if not hasattr(self, "classes_"):
            raise ModelError(f"this {self.name} classifier is not trained; call fit first")
        pairs = as_pairs(X)
        return self._predict(pairs) if pairs else np.zeros((0, len(self.classes_)))

    def predict(self, X: Any) -> Array:
        best = self.predict_proba(X).argmax(axis=1)
        labels: Array = self.classes_[best]
        return labels

    def explain(self, X: Any) -> list[Evidence] | None:
        """The evidence for each answer, from the methods that have any to show."""
        return None

    def score(self, X: Any, y: Iterable[Any]) -> float:
        return float(np.mean(self.predict(X) == np.array(list(y))))

    @abstractmethod
    def _fit(self, pairs: list[Pair], targets: Array) -> None:
        """Learn from ``targets``, which are indices into ``classes_``."""

    @abstractmethod
    def _predict(self, pairs: list[Pair]) -> Array: ...

    @abstractmethod
    def state(self) -> Arrays:
        """All that was learnt, besides the options and ``classes_``. This is a stored format."""

    @abstractmethod
    def restore(self, state: Arrays) -> None:
        """Undo ``state``, reading no file that the options name: it may be gone."""

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}

    def set_params(self, **options: Any) -> Self:
        for option, value in options.items():
            if option not in self.get_params():
                raise InputError(f"the method {self.name} has no option {option}")
            setattr(self, option, value)
        return self

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, InputTags, Tags, TargetTags

        return Tags(
            estimator_type="classifier",
            target_tags=TargetTags(required=True),
            classifier_tags=ClassifierTags(),
            input_tags=InputTags(string=True),
        )
