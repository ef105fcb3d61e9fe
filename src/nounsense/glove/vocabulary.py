"""The vocabulary, and the corpus as numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np

from nounsense.base.arrays import Array
from nounsense.base.progress import track
from nounsense.errors import InputError
from nounsense.glove.corpus import is_boundary, spelling, token_blocks
from nounsense.glove.recipe import Recipe

END = -1  # of a line or sentence
_DROPPED = -2
_READ_AT_ONCE = 1 << 20


@dataclass(frozen=True)
class NumberedCorpus:
    words: list[str]  # commonest first; a word's number is its place here
    tokens: int  # before the cut-off
    file: Path  # each token as the serial number of its spelling
    numbers: Array  # by serial number

    @property
    def length(self) -> int:
        """Of the file, in tokens and boundaries."""
        return self.file.stat().st_size // 4

    def pieces(self, size: int) -> Iterator[Array]:
        """The words' numbers, and ``END``. Rare words are gone, so distances skip them."""
        for serials in _read(self.file, size):
            numbers = self.numbers[serials]
            yield numbers[numbers != _DROPPED]


def number_corpus(files: list[Path], recipe: Recipe, scratch: Path) -> NumberedCorpus:
    """Read the text once, keeping it in the file ``scratch`` at four bytes a token."""
    serials: dict[bytes, int] = defaultdict(count().__next__)
    blocks = (block for file in files for block in token_blocks(file, recipe.tokenized))
    with scratch.open("wb") as out:
        for block in track(blocks, "Reading"):
            out.write(np.fromiter(map(serials.__getitem__, block), np.int32, len(block)).data)
    counts = np.zeros(len(serials), np.int64)
    for piece in _read(scratch, _READ_AT_ONCE):
        counts += np.bincount(piece, minlength=len(serials))

    tokens = map(bytes.decode, serials)
    spellings = [
        None if is_boundary(token, recipe) else spelling(token, recipe) for token in tokens
    ]
    totals: Counter[str] = Counter()
    for word, times in zip(spellings, counts.tolist(), strict=True):
        if word:
            totals[word] += times
    if not totals:
        raise InputError("the corpus is empty")
    words = sorted(word for word, times in totals.items() if times >= recipe.min_count)
    words = sorted(words, key=totals.__getitem__, reverse=True)[: recipe.max_words]
    if not words:
        raise InputError(f"no word occurs {recipe.min_count} times; lower --min-count")
    ranks = {None: END} | dict(zip(words, count()))
    numbers = np.array([ranks.get(word, _DROPPED) for word in spellings], np.int32)
    return NumberedCorpus(words, totals.total(), scratch, numbers)


def _read(file: Path, size: int) -> Iterator[Array]:
    with file.open("rb") as stream:
        while len(serials := np.fromfile(stream, np.int32, size)):
            yield serials
