"""Constituent similarity: the nearest instance by Equation 3."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from nounsense.base.arrays import Array
from nounsense.base.batches import batched
from nounsense.relations.kim_baldwin.instances import Instance, Nouns, Verdict, text_of
from nounsense.words import spelling
from nounsense.words.wu_palmer import Taxonomy

# What a word that WordNet lacks scores with any other: less than any real score, but more than
# zero, so that the compound's other noun still decides.
UNKNOWN = 0.05
_CELLS = 1 << 23  # word similarities held at once


def _scale(alpha: float) -> float:
    """Equation 3, (aS1 + S1) x ((1 - a)S2 + S2) / 2, is this constant times S1 x S2."""
    return (1 + alpha) * (2 - alpha) / 2


class _Slot:
    """The words of one side of some compounds. ``columns`` has each compound's place in them."""

    def __init__(self, compounds: Sequence[Nouns], slot: int, senses: str = "mean") -> None:
        self._slot = slot
        self.places: dict[str, int] = {}
        words = [nouns[slot].word for nouns in compounds]
        place_of = {
            word: self.places.setdefault(spelling.key(word), len(self.places))
            for word in dict.fromkeys(words)
        }
        self.columns = np.array([place_of[word] for word in words], np.intp)
        self._taxonomy = Taxonomy(list(self.places), senses)

    def similarities(self, queries: Sequence[Nouns]) -> Iterator[Array]:
        """For each query, how like its word is to each of these words."""
        words = [spelling.key(nouns[self._slot].word) for nouns in queries]
        distinct = list(dict.fromkeys(words))
        matrix = self._taxonomy.similarity(distinct).astype(np.float32)
        rows = dict(zip(distinct, matrix, strict=True))
        for word in rows.keys() & self.places.keys():
            rows[word][self.places[word]] = rows[word][self.places[word]] or 1
        np.maximum(matrix, UNKNOWN, out=matrix)
        return map(rows.__getitem__, words)


class Neighbourhood:
    """Instances by their words, whatever their senses. Generated ones count ``weight`` times."""

    def __init__(
        self, instances: list[Instance], classes: int, alpha: float, weight: float = 1.0
    ) -> None:
        self._instances, self._classes, self._alpha = instances, classes, alpha
        self._targets = np.array([instance.target for instance in instances], int)
        self._totals = np.bincount(self._targets, minlength=classes)
        self._weights = np.array([weight if i.generated else 1 for i in instances], np.float32)
        self._slots = [_Slot([i.nouns for i in instances], slot) for slot in (0, 1)]

    def nearest(self, queries: list[Nouns], step: str) -> list[Verdict]:
        modifier, head = self._slots
        verdicts = []
        for block in batched(queries, max(1, _CELLS // len(modifier.places | head.places))):
            for one, other in zip(
                modifier.similarities(block), head.similarities(block), strict=True
            ):
                scores = one[modifier.columns] * other[head.columns] * self._weights
                best = scores.max()
                similarity = _scale(self._alpha) * float(best)
                verdicts.append(self._vote(np.flatnonzero(scores == best), similarity, step))
        return verdicts

    def _vote(self, rows: Array, similarity: float, step: str) -> Verdict:
        """Equally near instances vote; then the commoner class wins, then the first by name."""
        votes = np.bincount(self._targets[rows], minlength=self._classes)
        target = int(np.where(votes == votes.max(), self._totals, -1).argmax())
        agreeing = (self._instances[row] for row in rows[self._targets[rows] == target])
        match = min(agreeing, key=lambda i: (i.generated, text_of(i.nouns), text_of(i.origin)))
        return Verdict(step, target, votes, match, similarity)


def rescored(
    queries: list[Nouns], verdicts: list[Verdict], alpha: float, senses: str
) -> list[Verdict]:
    """The verdicts, each with the unweighted similarity of its match over ``senses``."""
    similarities: list[float] = []
    for block in batched(zip(queries, verdicts, strict=True), 256):
        asked = [nouns for nouns, _ in block]
        matched = [verdict.match.nouns for _, verdict in block if verdict.match]
        modifiers, heads = (
            np.array(list(slot.similarities(asked)), float)[range(len(block)), slot.columns]
            for slot in (_Slot(matched, 0, senses), _Slot(matched, 1, senses))
        )
        # Rounded, so that a score that equals a threshold reaches it.
        similarities += (_scale(alpha) * modifiers * heads).round(6).tolist()
    return [replace(v, similarity=s) for v, s in zip(verdicts, similarities, strict=True)]
