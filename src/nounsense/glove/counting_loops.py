"""The compiled loops of counting. Callers make the arrays, which keeps compiling short.

An ``index`` is the result of ``counting_sort``. A ``blank`` row is a zero sum for each word, and
room to list the words that were met. Loops that fill ``out`` return how much of it they filled.
"""

import numpy as np

from nounsense.base.arrays import Array
from nounsense.glove.machine import compiled, prefetch
from nounsense.glove.vocabulary import END

_AHEAD = 6  # occurrences

_Two = tuple[Array, Array]


@compiled
def counting_sort(keys: Array, places: Array, starts: Array) -> None:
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
def count_rows(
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
def sum_rows(partials: Array, index: _Two, blank: _Two, out: Array) -> int:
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
def arrange(rows: Array, order: Array, place_of: Array, pairs: Array) -> None:
    for i, place in enumerate(order):
        pair, entry = pairs[i], rows[place]
        pair["row"], pair["column"] = entry["row"], place_of[entry["word"]]
        pair["count"] = entry["count"]
