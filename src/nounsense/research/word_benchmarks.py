"""SimLex-999 and the Google analogies, scored as gensim scores them.

Case is ignored, only the first 300,000 words count, and an item with any other word is left out.
"""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np
from scipy.stats import pearsonr, spearmanr

from nounsense.base.arrays import Array, unit_rows
from nounsense.base.progress import track
from nounsense.errors import DataError
from nounsense.research.sources import locate
from nounsense.text.decoding import read_lines
from nounsense.words.vectors import WordVectors

MOST_WORDS = 300_000
_BLOCK = 1 << 25  # cosines in hand at a time


@dataclass(frozen=True)
class Similarity:
    """Correlations with people's ratings; None if too few pairs are covered to have one."""

    spearman: float | None
    pearson: float | None
    n: int
    coverage: float


@dataclass(frozen=True)
class Analogies:
    accuracy: float | None  # on the ``n`` covered questions
    n: int
    coverage: float
    sections: dict[str, float]


def simlex(vectors: WordVectors, path: Path | None = None) -> Similarity:
    """``path`` may name other rows of two words and a rating."""
    rows = _rows(path or locate("simlex") / "simlex999.txt", 3)
    units, first = _searchable(vectors)
    known = [(first[a], first[b], float(r)) for _, (a, b, r) in rows if {a, b} <= first.keys()]
    cosines = [float(units[a] @ units[b]) for a, b, _ in known]
    ratings = [rating for _, _, rating in known]
    if min(len(set(cosines)), len(set(ratings))) < 2:
        return Similarity(None, None, len(known), len(known) / len(rows))
    spearman, pearson = (float(test(ratings, cosines)[0]) for test in (spearmanr, pearsonr))
    return Similarity(spearman, pearson, len(known), len(known) / len(rows))


def analogies(vectors: WordVectors, path: Path | None = None) -> Analogies:
    """Answer "a is to b as c is to ?" by 3CosAdd, with any word but those three."""
    rows = _rows(path or locate("analogies") / "questions-words.txt", 4)
    units, first = _searchable(vectors)
    known = [(section, words) for section, words in rows if first.keys() >= set(words)]
    if not known:
        return Analogies(None, 0, 0.0, {})
    questions = np.array([[first[word] for word in words] for _, words in known])
    same_word = np.array([first[word.upper()] for word in vectors.words[:MOST_WORDS]])
    blocks = np.array_split(questions, len(questions) * len(units) // _BLOCK + 1)
    answers = [_answer(block[:, :3], units, same_word) for block in track(blocks, "Analogies")]
    right = np.concatenate(answers) == questions[:, 3]
    sections = {
        section: float(right[list(places)].mean())
        for section, places in groupby(range(len(known)), lambda place: known[place][0])
    }
    return Analogies(float(right.mean()), len(known), len(known) / len(rows), sections)


def _answer(given: Array, units: Array, same_word: Array) -> Array:
    cosines = (units[given[:, 1]] - units[given[:, 0]] + units[given[:, 2]]) @ units.T
    np.put_along_axis(cosines, given, -np.inf, axis=1)
    best = cosines.argmax(axis=1)
    for row in np.flatnonzero((same_word[best, None] == given).any(axis=1)):  # in another case
        best[row] = np.where(np.isin(same_word, given[row]), -np.inf, cosines[row]).argmax()
    answers: Array = same_word[best]
    return answers


def _searchable(vectors: WordVectors) -> tuple[Array, dict[str, int]]:
    """Unit vectors, and the first row of each word in upper case."""
    words = list(enumerate(vectors.words[:MOST_WORDS]))
    return unit_rows(vectors.matrix[:MOST_WORDS]), {word.upper(): i for i, word in reversed(words)}


def _rows(path: Path, width: int) -> list[tuple[str, list[str]]]:
    """Each row's section, and its cells in upper case."""
    section, rows = "", []
    for line in read_lines(path):
        if line.startswith(":"):
            section = line[1:].strip()
        elif line.strip() and not line.startswith("#"):
            rows.append((section, line.upper().split()))
    if {len(cells) for _, cells in rows} != {width}:
        raise DataError(f"{path} is not rows of {width} cells")
    return rows
