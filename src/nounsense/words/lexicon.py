"""The lexicon: a vector for any word, from four-bit codes in a memory-mapped file."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from os.path import commonprefix
from typing import Any, NamedTuple

import numpy as np

from nounsense.base.arrays import SHIPPED, Array, Arrays, map_arrays, unpack_strings
from nounsense.words.spelling import key, regular_singulars

_PARTS = re.compile(r"[a-z]+|\d+")
_MODIFIER_WEIGHT = 0.5  # of all the earlier parts together, beside the last
_SPELLING_NEIGHBOURS = 12


class Entry(NamedTuple):
    """A word's vector is the weighted sum of these rows."""

    rows: tuple[int, ...]
    weights: tuple[float, ...]
    known: bool


class Lexicon:
    """Vectors of about unit length, whose leading dimensions matter most.

    Saved models hold a copy of the arrays, so the way that words resolve is part of their format.
    """

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        self.words = unpack_strings(arrays["words"])  # sorted
        self.rows = dict(zip(self.words, range(len(self.words)), strict=True))
        aliases = unpack_strings(arrays["aliases"])  # irregular plurals
        self.rows.update(zip(aliases, arrays["alias_rows"].tolist(), strict=True))
        self._codes, self._scales = arrays["codes"], arrays["scales"]
        self.dimensions = len(self._scales)
        # One look-up decodes a byte into its two values.
        nibbles = np.stack(np.divmod(np.arange(256), 16), axis=1)
        self._byte_values = arrays["levels"][nibbles].view(np.uint64).ravel()
        self.entry = lru_cache(1 << 16)(self._resolve)
        self.knows = lru_cache(1 << 14)(self._knows)

    def __reduce__(self) -> tuple[Any, ...]:
        return (
            (shipped_lexicon, ()) if self.arrays is _shipped_arrays() else (Lexicon, (self.arrays,))
        )

    def _knows(self, word: str) -> bool:
        """False if some of the word's vector is guessed from its spelling."""
        return word in self.rows or self.entry(word).known

    def row(self, word: str) -> int | None:
        """The row of a word or of its singular, if there is one."""
        form = key(word)
        if form in self.rows:
            return self.rows[form]
        for candidate in regular_singulars(form):
            if candidate in self.rows:
                return self.rows[candidate]
        return None

    def vectors(self, words: Sequence[str], dimensions: int | None = None) -> Array:
        """One row for each word; a word may be a term of several."""
        size = dimensions or self.dimensions
        rows = list(map(self.rows.get, words))
        blends = []
        if None in rows:
            for place in [i for i, row in enumerate(rows) if row is None]:
                entry = self.entry(words[place])
                rows[place] = entry.rows[0]
                if len(entry.rows) > 1:
                    blends.append((place, entry))
        vectors = self.decode(rows, size)
        for place, entry in blends:
            weights = np.array(entry.weights, np.float32)[:, None]
            blend = (self.decode(entry.rows, self.dimensions) * weights).sum(axis=0)
            vectors[place] = blend[:size] / np.sqrt((blend * blend).sum())
        return vectors

    def decode(self, rows: Any, size: int) -> Array:
        """The first ``size`` dimensions, an even number, of the entries at ``rows``."""
        codes = self._codes.take(rows, axis=0)[:, : size // 2]
        vectors: Array = self._byte_values.take(codes).view(np.float32)
        vectors *= self._scales[:size]
        return vectors

    def _resolve(self, word: str) -> Entry:
        form = key(word).strip("\"'.,;:!?()[]{}*").removesuffix("'s")
        parts = _PARTS.findall(form)
        for spelling in (key(word), form, " ".join(parts), "-".join(parts), "".join(parts)):
            if (row := self.row(spelling)) is not None:
                return Entry((row,), (1.0,), True)
        if len(parts) <= 1:
            return self._guess(parts[0] if parts else form)
        *modifiers, head = map(self.entry, form.split() if " " in form else parts)
        share = _MODIFIER_WEIGHT / len(modifiers)
        rows = head.rows + tuple(row for part in modifiers for row in part.rows)
        weights = head.weights + tuple(share * w for part in modifiers for w in part.weights)
        return Entry(rows, weights, head.known and all(part.known for part in modifiers))

    def _guess(self, word: str) -> Entry:
        """Blend the words that start most like this one and, twice as much, that end like it."""
        if word.isdigit():
            numbers = [self.rows[n] for n in ("10", "12", "24", "50") if n in self.rows] or [0]
            return Entry(tuple(numbers), (1 / len(numbers),) * len(numbers), True)
        stem = word.removesuffix("s") if not word.endswith(("ss", "is", "us")) else word
        starts = _neighbours(self.words, stem)
        ends = [self.rows[other[::-1]] for other in _neighbours(self._backwards, stem[::-1])]
        weights = (0.5 / len(starts),) * len(starts) + (1 / len(ends),) * len(ends)
        return Entry((*map(self.rows.__getitem__, starts), *ends), weights, False)

    @cached_property
    def _backwards(self) -> list[str]:
        return sorted([word[::-1] for word in self.words])


def _neighbours(words: list[str], word: str) -> list[str]:
    """The sorted words that share the longest start with ``word``, or a whole word inside it."""
    for size in range(min(len(word), 30) - 1, 3, -1):
        place = bisect_left(words, word[:size])
        if place < len(words) and words[place] == word[:size] and size >= len(word) // 2:
            return [word[:size]]
    place = bisect_left(words, word)
    near = words[max(place - _SPELLING_NEIGHBOURS, 0) : place + _SPELLING_NEIGHBOURS]
    shared = [len(commonprefix([word, other])) for other in near]
    return [other for other, size in zip(near, shared, strict=True) if size >= max(shared) - 1]


@cache
def _shipped_arrays() -> Arrays:
    return map_arrays(SHIPPED / "lexicon.safetensors")


@cache
def shipped_lexicon() -> Lexicon:
    return Lexicon(_shipped_arrays())
