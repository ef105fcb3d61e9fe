"""The relation at each node of a tree, and the wording that goes with it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from nounsense.base.arrays import Array
from nounsense.compound import Alternative
from nounsense.relations.inventories import plain_names
from nounsense.relations.protocol import Classifier, Evidence
from nounsense.relations.shipped import Wording, shipped_network
from nounsense.text.tables import fold

ALTERNATIVES = 3

Pairs = Sequence[tuple[str, str]]


class Related(NamedTuple):
    """For each pair: its readings, best first; its wording; and the method's evidence, if any."""

    readings: list[tuple[Alternative, ...]]
    wordings: list[Wording]
    evidence: Sequence[Evidence | None]


class Relater:
    """Labels come from ``model`` if there is one. The shipped network always does the wording."""

    def __init__(self, model: Classifier | None) -> None:
        self.model, self._network = model, shipped_network()
        shipped = self._network.vocabulary.labels
        self.labels: list[str] = list(map(str, model.classes_)) if model else shipped
        self._names = plain_names(self.labels)
        self._shipped_rows = {label: row for row, label in enumerate(shipped)}
        self._spelt = {
            fold(spelling): Alternative(label, name, 1.0)
            for label, name in zip(self.labels, self._names, strict=True)
            for spelling in (name, label)
        }

    def probabilities(self, pairs: Pairs, scores: Array | None = None) -> Array:
        if self.model:
            return self.model.predict_proba(pairs)
        return self._network.probabilities(
            self._network.scores(pairs) if scores is None else scores
        )

    def certain(self, label: str) -> Alternative:
        """A label that a user wrote: one of the model's, its plain name, or one of her own."""
        return self._spelt.get(fold(label)) or Alternative(label, label, 1.0)

    def relate(self, pairs: Pairs, settled: Mapping[int, str]) -> Related:
        """``settled`` has the labels, by row, that are not the model's to choose."""
        scores = self._network.scores(pairs)
        probabilities = self.probabilities(pairs, scores)
        ranks = (-probabilities).argsort(kind="stable")[:, : 1 + ALTERNATIVES].T
        # Rounded once, so that a wording follows the same probability in any batch.
        chances = probabilities[np.arange(len(pairs)), ranks].astype(float).round(4)
        label, name = self.labels.__getitem__, self._names.__getitem__
        columns = (
            map(Alternative, map(label, rank), map(name, rank), chance)
            for rank, chance in zip(ranks.tolist(), chances.tolist(), strict=True)
        )
        readings = list(zip(*columns, strict=True))
        for row, written in settled.items():
            readings[row] = (self.certain(written),)
        worded, sureness = ranks[0], chances[0]
        if self.model or settled:
            # A label outside Tratz's inventory is worded as the shipped network would label it.
            own = self._network.probabilities(scores)
            worded, sureness = own.argmax(axis=1), own.max(axis=1)
            for row, (best, *_) in enumerate(readings):
                if best.label in self._shipped_rows:
                    worded[row], sureness[row] = self._shipped_rows[best.label], best.probability
        evidence: Sequence[Evidence | None] = [None] * len(pairs)
        if self.model:
            evidence = self.model.explain(pairs) or evidence
        return Related(readings, self._network.wordings(scores, worded, sureness), evidence)
