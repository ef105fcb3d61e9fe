"""Counting co-occurrences in bounded memory, with no hashing and no sorting by comparison.

Each piece of the corpus is indexed by word. A word's row is then summed in one dense array, which
stays in the cache. If there are several pieces, the rows spill to a file for each stripe, and are
summed from there. Last, each stripe is cut into tiles.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np

from nounsense.base.arrays import Array
from nounsense.base.progress import track
from nounsense.errors import InputError
from nounsense.glove import counting_loops as loops
from nounsense.glove.recipe import Recipe
from nounsense.glove.tiles import PAIR, Tiles, deal, stripe_file
from nounsense.glove.vocabulary import END, NumberedCorpus

_PARTIAL = np.dtype([("row", "<i4"), ("word", "<i4"), ("count", "<f8")])
_BYTES_A_TOKEN = 64  # its number and index, and its share of the stripes in hand
# Weights are multiples of this, so sums are exact, however the corpus was cut into pieces.
_GRAIN = 2.0**-24

Rows = Callable[[int], Array]  # gives the counts of a stripe, row by row


def count_pairs(
    corpus: NumberedCorpus, recipe: Recipe, folder: Path, memory: int, pool: Executor
) -> None:
    """Write the tiles into ``folder``, holding about ``memory`` bytes at a time."""
    blocks = deal(len(corpus.words), recipe.seed)
    stripes = range(len(blocks))
    size = min(memory // _BYTES_A_TOKEN + 1, corpus.length, 2**31)

    def spill(rows: Rows, stripe: int) -> None:
        with stripe_file(folder, stripe).open("ab") as file:
            file.write(rows(stripe).view(np.uint8).data)

    def spilled(stripe: int) -> Array:
        return _merged(stripe_file(folder, stripe), blocks, 4 * size // len(blocks) + 1)

    if size == corpus.length:
        whole = np.pad(next(corpus.pieces(size)), recipe.window, constant_values=END)
        summed = _rows_in(whole, blocks, recipe)
    else:
        for text in track(_overlapping(corpus.pieces(size), recipe.window), "Counting"):
            list(pool.map(partial(spill, _rows_in(text, blocks, recipe)), stripes))
        summed = spilled

    block_of, place_of = np.divmod(blocks.ravel().argsort().astype(np.int32), blocks.shape[1])

    def cut(stripe: int) -> Array:
        rows = summed(stripe)
        order, starts = _grouped(block_of.take(rows["word"]), len(blocks))
        pairs = np.empty(len(rows), PAIR)
        loops.arrange(rows, order, place_of, pairs)
        stripe_file(folder, stripe).write_bytes(pairs.view(np.uint8).data)
        return starts

    starts = np.array(list(track(pool.map(cut, stripes), "Tiling", len(stripes))))
    tiles = Tiles(folder, corpus.words, corpus.tokens, blocks, starts)
    if not tiles.pairs:
        raise InputError("no two words of the vocabulary share a line or sentence")
    tiles.save_index()


def _rows_in(text: Array, blocks: Array, recipe: Recipe) -> Rows:
    """Index a text that has a window of context at either end."""
    window, sides = recipe.window, 1 + recipe.symmetric
    weights = np.round(1 / np.arange(1, window + 1) / _GRAIN) * _GRAIN
    index = _grouped(text[window:-window], blocks.size)
    most = np.minimum(np.diff(index[1]) * sides * window, blocks.size)  # entries in each row

    def rows(stripe: int) -> Array:
        words, blank = blocks[stripe], _blank_row(blocks.size)
        out = np.empty(most[words].sum(), _PARTIAL)
        return out[: loops.count_rows(text, index, words, weights, sides, blank, out)]

    return rows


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
            total = out[: loops.sum_rows(partials, index, _blank_row(blocks.size), out)]
    return total


def _grouped(keys: Array, groups: int) -> tuple[Array, Array]:
    """The places of each key in turn, and where each key's places start. Skips negative keys."""
    places, starts = np.empty(len(keys), np.uint32), np.zeros(groups + 2, np.int64)
    loops.counting_sort(np.ascontiguousarray(keys), places, starts)
    return places, starts[:-1]


def _blank_row(vocabulary: int) -> tuple[Array, Array]:
    """A sum for each word, and room to list the words that were met."""
    return np.zeros(vocabulary), np.empty(vocabulary + 1, np.uint32)
