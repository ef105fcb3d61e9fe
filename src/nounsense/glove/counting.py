"""Counting co-occurrences in bounded memory, with no hashing and no sorting by comparison.

Each piece of the corpus is indexed by word. A word's row is then summed in one dense array, which
stays in the cache, and appended to its stripe's file. Last, each file is summed and cut into tiles.
"""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np

from nounsense.base.arrays import Array
from nounsense.base.progress import track
from nounsense.errors import InputError
from nounsense.glove.machine import compiled, prefetch
from nounsense.glove.recipe import Recipe
from nounsense.glove.tiles import PAIR, Tiles, deal, stripe_file
from nounsense.glove.vocabulary import END, NumberedCorpus

_PARTIAL = np.dtype([("row", "<i4"), ("word", "<i4"), ("count", "<f8")])
_BYTES_A_TOKEN = 64  # its number and index, and its share of the stripes in hand
# Weights are multiples of this, so sums are exact, however the corpus was cut into pieces.
_GRAIN = 2.0**-24
_AHEAD = 6  # occurrences

_Two = tuple[Array, Array]


def count_pairs(
    corpus: NumberedCorpus, recipe: Recipe, folder: Path, memory: int, pool: Executor
) -> None:
    """Write the tiles into ``folder``, holding about ``memory`` bytes at a time."""
    blocks = deal(len(corpus.words), recipe.seed)
    stripes = range(len(blocks))
    weights = np.round(1 / np.arange(1, recipe.window + 1) / _GRAIN) * _GRAIN
    size = min(memory // _BYTES_A_TOKEN + 1, corpus.file.stat().st_size // 4, 2**31)

    def spill(stripe: int, text: Array, index: _Two) -> None:
        words, sides, starts = blocks[stripe], 1 + recipe.symmetric, index[1]
        neighbours = (starts[words + 1] - starts[words]) * sides * recipe.window
        out = np.empty(np.minimum(neighbours, blocks.size).sum(), _PARTIAL)
        rows = out[: _count_rows(text, index, words, weights, sides, _blank_row(blocks.size), out)]
        with stripe_file(folder, stripe).open("ab") as file:
            file.write(rows.view(np.uint8).data)

    for text in track(_overlapping(corpus.pieces(size), recipe.window), "Counting"):
        index = _grouped(text[recipe.window : -recipe.window], blocks.size)
        list(pool.map(partial(spill, text=text, index=index), stripes))

    block_of, place_of = np.divmod(blocks.ravel().argsort().astype(np.int32), blocks.shape[1])

    def finish(stripe: int) -> Array:
        file = stripe_file(folder, stripe)
        rows = _merged(file, blocks, 4 * size // len(blocks) + 1)
        order, starts = _grouped(block_of.take(rows["word"]), len(blocks))
        pairs = np.empty(len(rows), PAIR)
        _arrange(rows, order, place_of, pairs)
        file.write_bytes(pairs.view(np.uint8).data)
        return starts

    starts = np.array(list(track(pool.map(finish, stripes), "Shuffling", len(stripes))))
    tiles = Tiles(folder, corpus.words, corpus.tokens, blocks, starts)
    if not tiles.pairs:
        raise InputError("no two words of the vocabulary share a line or sentence")
    tiles.save_index()


def _overlapping(pieces: Iterable[Array], margin: int) -> Iterator[Array]:
    """Each token once, in texts with ``margin`` tokens of context at either end."""
    text = edge = np.full(margin, END, np.int32)
    for piece in chain(pieces, [edge]):
        text = np.concatenate([text[-2 * margin :], piece])
        yield text


def _merged(file: Path, blocks: Array, least: int) -> Array:
    """The sum of a file's partial counts. Reading as much as is in hand keeps the time linear."""
    total = np.empty(0, _PARTIAL)
    with file.open("rb") as stream:
        while len(more := np.fromfile(stream, _PARTIAL, max(least, len(total)))):
            partials = np.concatenate([total, more]) if len(total) else more
            index, out = _grouped(partials["row"], blocks.shape[1]), np.empty_like(partials)
            total = out[: _sum_rows(partials, index, _blank_row(blocks.size), out)]
    return total


def _grouped(keys: Array, groups: int) -> _Two:
    """The places of each key in turn, and where each key's places start. Skips negative keys."""
    places, starts = np.empty(len(keys), np.uint32), np.zeros(groups + 2, np.int64)
    _counting_sort(np.ascontiguousarray(keys), places, starts)
    return places, starts[:-1]


def _blank_row(vocabulary: int) -> _Two:
    """A sum for each word, and room to list the words that were met."""
    return np.zeros(vocabulary), np.empty(vocabulary + 1, np.uint32)


@compiled
def _counting_sort(keys: Array, places: Array, starts: Array) -> None:
    for key in keys:
        if key >= 0:
            starts[key + 2] += 1
    for key in range(1, len(starts)):
        starts[key] += starts[key - 1]
    for place, key in enumerate(keys):
        if key >= 0:
            places[starts[key + 1]] = place
            starts[key + 1] += 1


@compiled
def _count_rows(
    text: Array, index: _Two, words: Array, weights: Array, sides: int, blank: _Two, out: Array
) -> int:
    (places, starts), (sums, met) = index, blank
    window, filled = len(weights), 0
    for row, word in enumerate(words):
        distinct = 0
        for occurrence in range(starts[word], starts[word + 1]):
            if occurrence + _AHEAD < starts[word + 1]:
                prefetch(text, places[occurrence + _AHEAD] + window)
            centre = places[occurrence] + window
            for side in range(sides):
                for distance in range(window):
                    other = text[np.uint64(centre + (1 - 2 * side) * (distance + 1))]
                    if other == END:
                        break
                    distinct = _add(sums, met, distinct, other, weights[distance])
        filled = _flush(sums, met[:distinct], row, out, filled)
    return filled


@compiled
def _sum_rows(partials: Array, index: _Two, blank: _Two, out: Array) -> int:
    (places, starts), (sums, met) = index, blank
    filled = 0
    for row in range(len(starts) - 1):
        distinct = 0
        for place in places[starts[row] : starts[row + 1]]:
            distinct = _add(sums, met, distinct, partials[place]["word"], partials[place]["count"])
        filled = _flush(sums, met[:distinct], row, out, filled)
    return filled


@compiled
def _add(sums: Array, met: Array, distinct: int, word: int, weight: float) -> int:
    """Add to a word's sum, and list the word in ``met`` if it is new, without a branch."""
    before: float = sums[np.uint32(word)]
    sums[np.uint32(word)] = before + weight
    met[np.uint64(distinct)] = word
    return distinct + (before == 0)


@compiled
def _flush(sums: Array, met: Array, row: int, out: Array, filled: int) -> int:
    for word in met:
        entry = out[filled]
        entry["row"], entry["word"], entry["count"] = row, word, sums[word]
        sums[word] = 0
        filled += 1
    return filled


@compiled
def _arrange(rows: Array, order: Array, place_of: Array, pairs: Array) -> None:
    for i, place in enumerate(order):
        pair, entry = pairs[i], rows[place]
        pair["row"], pair["column"] = entry["row"], place_of[entry["word"]]
        pair["count"] = entry["count"]
