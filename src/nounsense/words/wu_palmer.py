"""Wu-Palmer similarity of nouns, a matrix at a time, as Perl's WordNet::Similarity defines it.

Two synsets score 2D / (2D + i + j). D is the depth of their subsumer, and i and j are their
distances to it. Each pair of their root paths offers its first meeting point as the subsumer,
and the deepest wins.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain

import numpy as np

from nounsense.base.arrays import Array
from nounsense.base.batches import batched
from nounsense.errors import InputError
from nounsense.words.wordnet import wordnet

SENSES = ("mean", "max", "first")
_BLOCK = 1 << 20  # words times root paths that are compared at once

# A subsumer's merit is one 16-bit number, so that a plain maximum picks the best. From the top:
# its depth; how many of the two synsets' root paths cross it; how near to them it is. Perl leaves
# equal depths to its hash order, and this rule agrees with it wherever we have its answer.
_DEPTH, _CROSSINGS, _FARTHEST = 1 << 11, 1 << 6, 31


def wu_palmer(first: Iterable[str], second: Iterable[str], senses: str = "mean") -> Array:
    """The similarity of each noun in ``first`` (rows) to each in ``second`` (columns).

    ``senses`` takes the ``"mean"`` or the ``"max"`` over all pairs of the two words' senses, or
    just their ``"first"`` ones. Scores are above 0 and at most 1, except that a word that WordNet
    lacks scores 0 with every word.

    >>> wu_palmer(["dog"], ["cat", "qwzx"], senses="first").round(3)
    array([[0.867, 0.   ]])
    """
    return Taxonomy(_words(second), senses).similarity(_words(first))


def _words(given: Iterable[str]) -> list[str]:
    words = [given] if isinstance(given, str) or not isinstance(given, Iterable) else list(given)
    for word in words:
        if not isinstance(word, str):
            raise InputError(f"expected words, not {word!r}")
    return words


class Taxonomy:
    """Words with their root paths laid out, ready to be compared with any number of others."""

    def __init__(self, words: Sequence[str], senses: str = "mean") -> None:
        if senses not in SENSES:
            raise InputError(f"senses must be one of {', '.join(SENSES)}, not {senses!r}")
        self._senses = senses
        graph = wordnet()
        sense_counts: list[int] = []
        path_counts: list[int] = []
        crossings: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self._paths = 0
        for word in words:
            found = graph.senses(word)[: 1 if senses == "first" else None]
            # An unknown word gets one sense with one empty path, which meets nothing.
            lineages = [_lineage(graph.synset(sense)) for sense in found] or [[[]]]
            sense_counts.append(len(lineages))
            path_counts += map(len, lineages)
            for path in chain.from_iterable(lineages):
                for synset, merit in path:
                    crossings[synset].append((self._paths, merit))
                self._paths += 1
        self._sense_counts, self._path_counts = np.array(sense_counts), np.array(path_counts)
        self._crossings = {synset: np.array(rows).T for synset, rows in crossings.items()}

    def similarity(self, words: Sequence[str]) -> Array:
        """A row for each of ``words``, and a column for each of these."""
        scores = np.zeros((len(words), len(self._sense_counts)))
        if scores.size:
            size = max(1, _BLOCK // self._paths)
            for n, block in enumerate(batched(words, size)):
                scores[n * size : (n + 1) * size] = Taxonomy(block, self._senses)._against(self)
        return scores

    def _against(self, other: "Taxonomy") -> Array:
        merits = np.zeros((self._paths, other._paths), np.uint16)
        # Ancestors go first, so each pair of paths is left with its first meeting point.
        for synset in sorted(self._crossings.keys() & other._crossings.keys(), key=_generation):
            (rows, mine), (columns, theirs) = self._crossings[synset], other._crossings[synset]
            mine = mine + _DEPTH * _depth(synset)
            merits[rows[:, None], columns] = mine.astype("u2")[:, None] + theirs.astype("u2")
        merits = _fold(np.maximum, merits, self._path_counts)
        scores = _scores()[_fold(np.maximum, merits.T, other._path_counts)]
        join = np.add if self._senses == "mean" else np.maximum
        scores = _fold(join, _fold(join, scores, other._sense_counts).T, self._sense_counts)
        if self._senses == "mean":
            scores /= np.outer(self._sense_counts, other._sense_counts)
        return scores


def _fold(join: np.ufunc, matrix: Array, counts: Array) -> Array:
    """Join consecutive rows in groups of the given sizes. (``reduceat`` is slow on short ones.)"""
    matrix = np.ascontiguousarray(matrix)
    starts = np.cumsum(counts) - counts
    joined: Array = matrix[starts]
    for rank in range(1, counts.max()):
        groups = np.flatnonzero(counts > rank)
        joined[groups] = join(joined[groups], matrix[starts[groups] + rank])
    return joined


@cache
def _scores() -> Array:
    """The score that goes with each merit."""
    merits = np.arange(1 << 16)
    depth, distance = merits // _DEPTH, 2 * _FARTHEST - merits % _CROSSINGS
    scores: Array = 2 * depth / np.maximum(2 * depth + distance, 1)
    return scores


@cache
def _root_paths(synset: int) -> list[tuple[int, ...]]:
    parents = wordnet().hypernyms(synset)
    return [(synset, *path) for parent in parents for path in _root_paths(parent)] or [(synset,)]


@cache
def _generation(synset: int) -> int:
    return max(map(len, _root_paths(synset)))


@cache
def _depth(synset: int) -> int:
    """Perl takes the first of several depths sorted as text, and counts a root above *entity*."""
    return min(map(len, _root_paths(synset)), key=str) + 1


@cache
def _steps_up(synset: int) -> dict[int, int]:
    steps = (step for path in _root_paths(synset) for step in enumerate(path))
    return {ancestor: count for count, ancestor in sorted(steps, reverse=True)}


@cache
def _lineage(synset: int) -> list[list[tuple[int, int]]]:
    """Each root path, as its synsets with this one's share of their merit as subsumers."""
    paths, up = _root_paths(synset), _steps_up(synset)
    shares = {}
    for ancestor, crossings in Counter(chain.from_iterable(paths)).items():
        # The shortest way to an ancestor may climb past it by another path, and come down.
        distance = min(up[turn] + down for turn, down in _steps_up(ancestor).items())
        shares[ancestor] = (ancestor, _CROSSINGS * crossings + _FARTHEST - distance)
    return [[shares[ancestor] for ancestor in path] for path in paths]
