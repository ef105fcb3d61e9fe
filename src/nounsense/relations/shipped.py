"""The shipped network, which reads a pair once for its relation and for the wording of it."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

import msgspec
import numpy as np

from nounsense.base.arrays import SHIPPED, Array, Arrays, map_arrays, softmax
from nounsense.base.layers import STEPS, Dense, rectify, whole
from nounsense.base.row_cache import RowCache
from nounsense.words.forms import singular
from nounsense.words.lexicon import Lexicon, shipped_lexicon

DIMENSIONS = 256
GAIN = 8  # brings a unit vector's values near 1
FIXED = "LEXICALIZED"
#: How the modifier is said: *of steel*, *of a chimney*, *of the heart*, *of bagels*.
FORMS = ("bare", "indefinite", "definite", "plural")
_KEPT_WORDS = 12_000
_LIKELY = np.array([[0.2], [0.3]])  # the least probability of a first and a second link
_IDIOM_ODDS = 3  # the log odds of a listed idiom against its best literal reading


class Vocabulary(msgspec.Struct):
    """What the network's outputs stand for."""

    labels: list[str]
    prepositions: list[str]  # the first, "", is "none fits"
    links: list[tuple[str, str]]  # verbal links, after a singular head and after a plural one
    idioms: frozenset[str]

    @property
    def sizes(self) -> list[int]:
        """Outputs for: label, preposition, link, the form after each of those, "that" or "who"."""
        return [
            len(self.labels),
            len(self.prepositions),
            len(self.links),
            len(FORMS),
            len(FORMS),
            2,
        ]


class Wording(NamedTuple):
    """The network's choices for one pair."""

    label: str
    probability: float  # of the label
    preposition: str  # "" if none fits
    links: list[tuple[str, str]]  # the likely ones, best first
    preposition_form: str
    link_form: str
    personal: bool


class Network:
    def __init__(self, arrays: Arrays, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.vocabulary = msgspec.json.decode(arrays["vocabulary"].tobytes(), type=Vocabulary)
        self._hidden, self._outlet = Dense("hidden", arrays), Dense("outlet", arrays)
        # The hidden layer sums a part for each word, so each part is computed once.
        halves = np.split(self._hidden.weights, 2)
        self._slots = [RowCache(partial(self._project, half), _KEPT_WORDS) for half in halves]
        # For each label, how well each later output agrees with it.
        self._agreement = arrays["agreement"]
        edges = np.cumsum([0, *self.vocabulary.sizes]).tolist()
        self._columns = list(map(slice, edges, edges[1:]))
        self._fixed = self.vocabulary.labels.index(FIXED)
        self._idiom_starts = {idiom.split()[0] for idiom in self.vocabulary.idioms}

    def _project(self, weights: Array, words: list[str]) -> list[Array]:
        return [
            whole(self._lexicon.vectors(words, DIMENSIONS) * np.float32(GAIN * STEPS)) @ weights
        ]

    def scores(self, pairs: Sequence[tuple[str, str]]) -> Array:
        (modifiers, (left,)), (heads, (right,)) = (
            slot.look_up([pair[side] for pair in pairs]) for side, slot in enumerate(self._slots)
        )
        sums = left.take(modifiers, axis=0)
        sums += right.take(heads, axis=0)
        scores = self._outlet.scores(rectify(self._hidden.scaled(sums)))
        for row, (modifier, head) in enumerate(pairs):
            first = modifier.lower()
            if first in self._idiom_starts:
                idioms = self.vocabulary.idioms
                if (
                    f"{first} {head.lower()}" in idioms
                    or f"{first} {singular(head).lower()}" in idioms
                ):
                    scores[row, self._fixed] = scores[row, self._columns[0]].max() + _IDIOM_ODDS
        return scores

    def probabilities(self, scores: Array) -> Array:
        return softmax(scores[:, self._columns[0]])

    def wordings(self, scores: Array, labels: Array, chances: Array) -> list[Wording]:
        """The best wording for each pair that agrees with its label, whose probability is given."""
        agreeing = scores + self._agreement[labels]
        _, prepositions, links, *others = (agreeing[:, columns] for columns in self._columns)
        best, shares = _take_best(softmax(links), len(_LIKELY))
        likely = (shares >= _LIKELY).sum(axis=0)
        names = self.vocabulary
        return [
            Wording(
                names.labels[label],
                chance,
                names.prepositions[preposition],
                [names.links[first], names.links[second]][:count],
                FORMS[form],
                FORMS[link_form],
                who == 1,
            )
            for label, chance, count, first, second, preposition, form, link_form, who in zip(
                *(each.tolist() for each in (labels, chances, likely, *best)),
                *(each.argmax(axis=1).tolist() for each in (prepositions, *others)),
                strict=True,
            )
        ]


def _take_best(shares: Array, count: int) -> tuple[Array, Array]:
    """The columns of each row's largest shares, and those shares, by rank. ``shares`` is spoilt."""
    rows = np.arange(len(shares))
    columns, values = np.empty((count, len(rows)), np.intp), np.empty((count, len(rows)))
    for rank in range(count):
        columns[rank] = best = shares.argmax(axis=1)
        values[rank] = shares[rows, best]
        shares[rows, best] = -1
    return columns, values


@cache
def shipped_network() -> Network:
    return Network(map_arrays(SHIPPED / "relations.safetensors"), shipped_lexicon())
