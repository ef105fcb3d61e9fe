"""Sense collocation: Equations 1 and 2, backing off as TiMBL's default learner does."""

from collections import defaultdict

import numpy as np

from nounsense.base.arrays import Array
from nounsense.relations.kim_baldwin.instances import Instance, Nouns, Verdict

_DIGITS = 12  # distances that agree this far are one distance


class Collocations:
    """Instances by the meanings of their two nouns: IB1, overlap distance, gain-ratio weights."""

    def __init__(self, instances: list[Instance], classes: int) -> None:
        self._instances, self._classes = instances, classes
        self._targets = np.array([instance.target for instance in instances], int)
        self._totals = self._count(slice(None))
        self._rows = [self._index(slot) for slot in (0, 1)]
        self._weights = [self._gain_ratio(rows) for rows in self._rows]
        seen: dict[int, None] = dict.fromkeys(self._targets.tolist())
        self._preference = sorted(seen, key=lambda target: -self._totals[target])

    def exact(self, nouns: Nouns, step: str) -> Verdict | None:
        """The likeliest relation of this very pair of meanings, if it has been seen."""
        both = self._matches(nouns)[0]
        if not len(both):
            return None
        votes = self._count(both)
        target = self._favourite(votes)
        return Verdict(step, target, votes, self._example(both, target), 1.0)

    def nearest(self, nouns: Nouns) -> Verdict:
        """TiMBL's answer. Every instance at the nearest distance votes, so there always is one."""
        matches = self._matches(nouns)
        counts = list(map(self._count, matches))
        counts.append(self._totals - sum(counts))
        modifier, head = self._weights
        distances = [0.0, head, modifier, head + modifier]
        rings: dict[float, Array] = defaultdict(lambda: np.zeros(self._classes, int))
        for distance, count in zip(distances, counts, strict=True):
            if count.any():
                rings[round(distance, _DIGITS)] += count
        votes, *farther = (rings[distance] for distance in sorted(rings))
        if _tied(votes) and farther and not _tied(votes + farther[0]):
            votes = votes + farther[0]
        target = self._favourite(votes)

        steps = "both senses", "modifier's sense", "head's sense"
        for distance, step, rows in sorted(zip(distances, steps, matches, strict=False)):
            if match := self._example(rows, target):
                shared = 1 - distance / (head + modifier) if distance else 1.0
                return Verdict(step, target, votes, match, shared)
        return Verdict("commonest class", target, votes, None, 0.0)

    def _matches(self, nouns: Nouns) -> tuple[Array, Array, Array]:
        """The rows that share both meanings, only the modifier's, and only the head's."""
        modifier, head = (
            rows.get(noun.meaning, np.zeros(0, int))
            for rows, noun in zip(self._rows, nouns, strict=True)
        )
        shared = np.isin(modifier, head)
        return modifier[shared], modifier[~shared], head[~np.isin(head, modifier)]

    def _count(self, rows: Array | slice) -> Array:
        return np.bincount(self._targets[rows], minlength=self._classes)

    def _favourite(self, votes: Array) -> int:
        """The most voted for; among equals the commonest in training, then the first seen."""
        return max(self._preference, key=votes.__getitem__)

    def _example(self, rows: Array, target: int) -> Instance | None:
        agreeing = rows[self._targets[rows] == target]
        return self._instances[agreeing[0]] if len(agreeing) else None

    def _index(self, slot: int) -> dict[int | str, Array]:
        rows = defaultdict(list)
        for row, instance in enumerate(self._instances):
            rows[instance.nouns[slot].meaning].append(row)
        return {meaning: np.array(found) for meaning, found in rows.items()}

    def _gain_ratio(self, index: dict[int | str, Array]) -> float:
        if len(index) < 2:
            return 0.0
        joint = np.array([self._count(rows) for rows in index.values()])
        split = _entropy(joint.sum(axis=1))
        return round((_entropy(self._totals) + split - _entropy(joint)) / split, _DIGITS + 2)


def _tied(votes: Array) -> bool:
    return bool(np.sum(votes == votes.max()) > 1)


def _entropy(counts: Array) -> float:
    shares = counts[counts > 0] / counts.sum()
    return float(-shares @ np.log2(shares))
