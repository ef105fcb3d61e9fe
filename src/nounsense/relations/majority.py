"""The baseline that every method must beat."""

from dataclasses import dataclass

import numpy as np

from nounsense.base.arrays import Array, Arrays
from nounsense.relations.protocol import Classifier, Pair


@dataclass(eq=False)
class Majority(Classifier):
    """Always the commonest training label; the probabilities are the labels' shares."""

    name = "majority"

    def _fit(self, pairs: list[Pair], targets: Array) -> None:
        self.shares_: Array = np.bincount(targets) / len(targets)

    def _predict(self, pairs: list[Pair]) -> Array:
        return np.tile(self.shares_, (len(pairs), 1))

    def state(self) -> Arrays:
        return {"shares": self.shares_}

    def restore(self, state: Arrays) -> None:
        self.shares_ = state["shares"]
