"""An unofficial version of the SemEval-2013 Task 4 score."""

import csv
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from os.path import commonprefix
from pathlib import Path

from nounsense.text.decoding import read_lines

NAIVE_LINKS = ("of", "in", "for", "with", "on", "about", "has", "to", "used for", "used in")
_ARTICLES = {"a", "an", "the"}
_RANK_DAMPING = 8

Words = tuple[str, ...]


def read_paraphrases(path: Path) -> dict[tuple[str, str], Counter[str]]:
    """For each modifier and head, how many people gave each paraphrase."""
    found: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in csv.reader(read_lines(path), delimiter="\t"):
        if len(row) >= 4:
            found[row[0], row[1]][" ".join(row[2].split())] += int(row[3])
    return dict(found)


def _words(paraphrase: str) -> Words:
    return tuple(word for word in paraphrase.lower().split() if word not in _ARTICLES)


@lru_cache(1 << 16)
def _word_match(first: str, second: str) -> float:
    if first == second:
        return 1
    shared = len(commonprefix([first, second]))
    return (2 * shared / (len(first) + len(second))) ** 2 if shared >= 3 else 0


def _overlap(ours: Words, theirs: Words) -> float:
    """The sum, over our n-grams, of each one's best match among theirs."""
    best: dict[tuple[int, int], float] = {}
    for i in range(len(ours)):
        for j in range(len(theirs)):
            total = 0.0
            for size, pair in enumerate(zip(ours[i:], theirs[j:], strict=False)):
                if not (match := _word_match(*pair)):
                    break
                total += match
                best[i, size] = max(best.get((i, size), 0), total)
    return sum(best.values())


def _similarity(ours: Words, theirs: Words) -> float:
    def with_itself(size: int) -> int:
        return size * (size + 1) * (size + 2) // 6

    return _overlap(ours, theirs) / with_itself(max(len(ours), len(theirs), 1))


def score_paraphrases(ours: Sequence[str], gold: Mapping[str, int]) -> tuple[float, float]:
    """The isomorphic and the non-isomorphic score of one compound's ranked paraphrases."""
    if not ours:
        return 0, 0
    ranks = {count: rank for rank, count in enumerate(sorted(set(gold.values()), reverse=True), 1)}
    references = [
        (_words(text), _RANK_DAMPING / (_RANK_DAMPING + ranks[count]))
        for text, count in gold.items()
    ]
    values = [
        [_similarity(_words(text), words) * worth for words, worth in references] for text in ours
    ]
    unmatched, matched = list(range(len(gold))), 0.0
    for row in values[: len(gold)]:
        best = max(unmatched, key=row.__getitem__)
        matched += row[best]
        unmatched.remove(best)
    return 2 * matched / (len(ours) + len(gold)), sum(map(max, values)) / len(ours)
