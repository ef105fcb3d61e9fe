"""Fares 2017: a compound takes the relation of the training compounds most analogous to it.

All word vectors have length 1, or 0 if the word is unknown.
"""

from abc import abstractmethod
from dataclasses import dataclass
from numbers import Integral

import numpy as np

from nounsense.base.arrays import Array, Arrays, pack_strings, unpack_strings
from nounsense.errors import InputError
from nounsense.relations.embedded import Embedded
from nounsense.relations.protocol import Evidence, Neighbour, Pair, as_pairs

_BLOCK = 1 << 22  # numbers in hand at a time
_ROUGH_ERROR = 1e-4  # more than a float32 cosine can be off by
_DECIMALS = 6  # cosines that agree this far are tied
_TINY = 1e-10  # a squared length that counts as zero
_CASTING_VOTE = 1e-6


@dataclass(eq=False)
class Arithmetic(Embedded):
    """The ``k`` nearest training compounds have a vote each; probabilities are shares of votes.

    Equally near compounds rank alphabetically, and a tied vote goes to the label with the nearest
    voter. A training compound whose two vectors are equal never votes. A compound that the formula
    can't compare gets the labels' shares in training, and so the commonest label.
    """

    k: int = 11

    @abstractmethod
    def _cosines(self, modifiers: Array, heads: Array, offsets: Array) -> Array:
        """Each compound against each training offset (head - modifier), over any leading axes."""

    @abstractmethod
    def _comparable(self, modifiers: Array, heads: Array) -> Array: ...

    def _fit(self, pairs: list[Pair], targets: Array) -> None:
        if not isinstance(self.k, Integral) or self.k < 1:
            raise InputError(f"k must be a whole number from 1 up, not {self.k}")
        self._open_vectors(pairs)
        rows = sorted(zip(pairs, targets.tolist(), strict=True))
        self._remember([pair for pair, _ in rows], np.array([target for _, target in rows]))

    def _remember(self, pairs: list[Pair], targets: Array) -> None:
        self.pairs_, self.targets_ = pairs, targets
        modifiers, heads = self._embed(pairs)
        offsets = heads - modifiers
        self.voters_ = np.flatnonzero(_squares(offsets) > _TINY)
        self.offsets_ = offsets[self.voters_]

    def _predict(self, pairs: list[Pair]) -> Array:
        queries, rows, _ = self._nearest(pairs)
        labels = self.targets_[rows]
        votes = np.zeros((len(pairs), len(self.classes_)))
        np.add.at(votes, (queries, labels), 1)
        leading = np.flatnonzero(votes[queries, labels] == votes.max(axis=1)[queries])
        nearest = leading[np.unique(queries[leading], return_index=True)[1]]
        votes[queries[nearest], labels[nearest]] += _CASTING_VOTE
        votes[~votes.any(axis=1)] = np.bincount(self.targets_)
        shares: Array = votes / votes.sum(axis=1, keepdims=True)
        return shares

    def explain(self, X: object) -> list[Evidence]:
        """The neighbours that voted, nearest first."""
        self.predict_proba([])  # raises if untrained
        pairs = as_pairs(X)
        voters: list[list[Neighbour]] = [[] for _ in pairs]
        for query, row, cosine in zip(*self._nearest(pairs), strict=True):
            label = str(self.classes_[self.targets_[row]])
            voters[query].append(Neighbour(" ".join(self.pairs_[row]), label, float(cosine)))
        return [Evidence(self.name if each else "majority", tuple(each)) for each in voters]

    def _nearest(self, pairs: list[Pair]) -> tuple[Array, Array, Array]:
        """For each vote: the pair, the training row and their cosine. By pair, nearest first."""
        found = [(np.empty(0, int), np.empty(0, int), np.empty(0))]
        k, step = min(self.k, len(self.voters_)), _BLOCK // max(len(self.voters_), 1024) + 1
        for start in range(0, len(pairs) if k else 0, step):
            modifiers, heads = self._embed(pairs[start : start + step])
            asked = np.flatnonzero(self._comparable(modifiers, heads))
            queries, voters, cosines = self._best(modifiers[asked], heads[asked], k)
            found.append((start + asked[queries], self.voters_[voters], cosines))
        queries, rows, cosines = map(np.concatenate, zip(*found, strict=True))
        return queries, rows, cosines

    def _best(self, modifiers: Array, heads: Array, k: int) -> tuple[Array, Array, Array]:
        # A matrix product's last digits depend on its shape, so it only draws up a short list.
        rough = self._cosines(modifiers, heads, self.offsets_)
        bar = np.partition(rough, -k, axis=1)[:, -k, None] - _ROUGH_ERROR
        queries, voters = np.divmod(np.flatnonzero(rough >= bar), rough.shape[1])
        cosines = np.empty(len(queries))
        for part in np.array_split(np.arange(len(queries)), len(queries) // 256 + 1):
            rows = modifiers[queries[part]], heads[queries[part]], self.offsets_[voters[part]]
            exact = self._cosines(*(each[:, None].astype(float) for each in rows))
            cosines[part] = exact.ravel().round(_DECIMALS)
        order = np.lexsort((voters, -cosines, queries))
        kept = order[np.arange(len(queries)) - np.searchsorted(queries, queries) < k]
        return queries[kept], voters[kept], cosines[kept]

    def state(self) -> Arrays:
        words = pack_strings(word for pair in self.pairs_ for word in pair)
        return super().state() | {"compounds": words, "targets": self.targets_}

    def restore(self, state: Arrays) -> None:
        super().restore(state)
        words = unpack_strings(state["compounds"])
        pairs = list(map(Pair, zip(words[::2], words[1::2], strict=True)))
        self._remember(pairs, state["targets"])


@dataclass(eq=False)
class PairDirection(Arithmetic):
    """cos(head - modifier, training head - training modifier)"""

    name = "pairdirection"

    def _cosines(self, modifiers: Array, heads: Array, offsets: Array) -> Array:
        directions = heads - modifiers
        cosines: Array = (directions / np.sqrt(_squares(directions))) @ offsets.mT
        cosines /= np.sqrt(_squares(offsets)).mT
        return cosines

    def _comparable(self, modifiers: Array, heads: Array) -> Array:
        return _squares(heads - modifiers) > _TINY


@dataclass(eq=False)
class ThreeCosAdd(Arithmetic):
    """cos(head, modifier - training modifier + training head)"""

    name = "3cosadd"

    def _cosines(self, modifiers: Array, heads: Array, offsets: Array) -> Array:
        # Multiplied out, the sums need never be formed: two matrix products do.
        cosines: Array = heads @ offsets.mT
        cosines += np.vecdot(heads, modifiers)[..., None]
        squares = (2 * modifiers) @ offsets.mT
        squares += _squares(modifiers)
        squares += _squares(offsets).mT
        # A sum that is next to nothing has no direction, so its cosine fades to zero.
        cosines /= np.sqrt(np.maximum(squares, _ROUGH_ERROR, out=squares), out=squares)
        return cosines

    def _comparable(self, modifiers: Array, heads: Array) -> Array:
        return _squares(heads) > _TINY


def _squares(vectors: Array) -> Array:
    """Squared lengths, as a column."""
    squares: Array = np.vecdot(vectors, vectors)[..., None]
    return squares
