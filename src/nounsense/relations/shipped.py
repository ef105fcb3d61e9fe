"""The shipped network, which reads a pair once for its relation and for the wording of it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import msgspec
import numpy as np

from nounsense.base.arrays import SHIPPED, Array, Arrays, map_arrays, softmax
from nounsense.base.layers import STEPS, Dense, whole
from nounsense.words.forms import singular
from nounsense.words.lexicon import Lexicon, shipped_lexicon

DIMENSIONS = 256
GAIN = 8  # brings a unit vector's values near 1
FIXED = "LEXICALIZED"
#: How the modifier is said: *of steel*, *of a chimney*, *of the heart*, *of bagels*.
FORMS = ("bare", "indefinite", "definite", "plural")
_SURE = 0.75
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
    sure: bool  # of the label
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
        # For each label, how well each later output agrees with it.
        self._agreement = arrays["agreement"]
        edges = np.cumsum([0, *self.vocabulary.sizes]).tolist()
        self._columns = list(map(slice, edges, edges[1:]))
        self._fixed = self.vocabulary.labels.index(FIXED)
        self._idiom_starts = {idiom.split()[0] for idiom in self.vocabulary.idioms}

    def scores(self, pairs: Sequence[tuple[str, str]]) -> Array:
        words = [word for pair in pairs for word in pair]
        vectors = self._lexicon.vectors(words, DIMENSIONS).reshape(len(pairs), 2 * DIMENSIONS)
        vectors *= np.float32(GAIN * STEPS)
        scores = self._outlet.scores(self._hidden.rectified(whole(vectors)))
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

    def wordings(self, scores: Array, labels: Array) -> list[Wording]:
        """The best wording for each pair that agrees with its label."""
        rows = np.arange(len(scores))
        sure = self.probabilities(scores)[rows, labels] >= _SURE
        agreeing = scores + self._agreement[labels]
        _, prepositions, links, *others = (agreeing[:, columns] for columns in self._columns)
        best, shares = take_best(softmax(links), len(_LIKELY))
        likely = (shares >= _LIKELY).sum(axis=0)
        names = self.vocabulary
        return [
            Wording(
                names.labels[label],
                is_sure,
                names.prepositions[preposition],
                [names.links[first], names.links[second]][:count],
                FORMS[form],
                FORMS[link_form],
                who == 1,
            )
            for label, is_sure, count, first, second, preposition, form, link_form, who in zip(
                *(each.tolist() for each in (labels, sure, likely, *best)),
                *(each.argmax(axis=1).tolist() for each in (prepositions, *others)),
                strict=True,
            )
        ]


def take_best(shares: Array, count: int) -> tuple[Array, Array]:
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
