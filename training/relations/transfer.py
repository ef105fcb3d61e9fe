"""The unlabelled pairs on which the network copies its teachers."""

import numpy as np

from nounsense.words.forms import plural
from nounsense.words.lexicon import shipped_lexicon
from training import model_labelled
from training.lexicon.__main__ import common_nouns
from training.mined import mined_pairs

Pairs = list[tuple[str, str]]


def real_pairs() -> Pairs:
    """Established terms, the attachments inside long compounds, and compounds mined from text."""
    inner = [
        (words[split - 1], words[end - 1])
        for words, tree in model_labelled.bracketings()
        for _, split, end in tree
    ]
    return sorted({*model_labelled.terms(), *inner, *mined_pairs()})


def variations(pairs: Pairs, count: int, random: np.random.Generator) -> Pairs:
    """Pairs with words swapped for similar ones, or for any noun, and sometimes made plural."""
    lexicon = shipped_lexicon()
    words = sorted({word for pair in pairs for word in pair})
    rare = random.choice([word for word in lexicon.words if word.isalpha()], 12_000).tolist()
    nouns = sorted({*words, *rare, *(lexicon.words[row] for row in common_nouns(lexicon.words))})
    vectors = lexicon.vectors(nouns, 256)
    similar = {}
    for start in range(0, len(words), 1000):
        block = words[start : start + 1000]
        nearest = np.argpartition(-lexicon.vectors(block, 256) @ vectors.T, 30, axis=1)[:, :30]
        similar.update(zip(block, nearest, strict=True))

    def varied(word: str, chance: float, pick: int) -> str:
        if chance < 0.3:
            return plural(word) if chance < 0.03 else word
        return nouns[similar[word][pick % 30] if chance < 0.85 else pick % len(nouns)]

    chosen = random.integers(len(pairs), size=count)
    chances, picks = random.random((count, 2)), random.integers(1 << 30, size=(count, 2))
    return [
        tuple(map(varied, pairs[i], *draws))
        for i, *draws in zip(chosen, chances, picks, strict=True)
    ]
