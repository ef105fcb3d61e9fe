"""A table of word vectors, such as a GloVe or word2vec file holds."""

import re
from collections.abc import Sequence
from typing import Self

from nounsense.base.arrays import Array, Arrays, pack_strings, unpack_strings
from nounsense.words.spelling import key, regular_singulars

_PARTS = re.compile(r"[\s_/-]+")


class WordVectors:
    """Saved models hold a copy of the arrays, so the way that words resolve is a stored format."""

    def __init__(self, words: list[str], matrix: Array) -> None:
        self.words, self.matrix = words, matrix
        self.dimensions: int = matrix.shape[1]
        self._rows = dict(zip(reversed(words), reversed(range(len(words))), strict=True))

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(unpack_strings(arrays["words"]), arrays["matrix"])

    @property
    def arrays(self) -> Arrays:
        return {"words": pack_strings(self.words), "matrix": self.matrix}

    def knows(self, word: str) -> bool:
        return bool(self._rows_of(word))

    def vectors(self, words: Sequence[str]) -> Array:
        """One row for each word: its own, else the mean of its known parts', else zeros."""
        found = [self._rows_of(word) for word in words]
        vectors: Array = self.matrix[[rows[0] if rows else 0 for rows in found]]
        for place, rows in enumerate(found):
            if len(rows) != 1:
                vectors[place] = self.matrix[rows].mean(axis=0) if rows else 0
        return vectors

    def _rows_of(self, word: str) -> list[int]:
        if (row := self._row(word)) is not None:
            return [row]
        return [row for row in map(self._row, _PARTS.split(word)) if row is not None]

    def _row(self, word: str) -> int | None:
        if word in self._rows:
            return self._rows[word]
        form = key(word)
        joined = word.replace(" ", "_"), form.replace(" ", "_"), form.replace(" ", "-")
        spellings = word.lower(), *joined, *regular_singulars(form), form.title(), form.upper()
        return next((self._rows[each] for each in spellings if each in self._rows), None)
