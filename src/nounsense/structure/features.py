"""What the detector sees of a word, apart from its neighbours."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from nounsense.base.arrays import Array
from nounsense.words.lexicon import Lexicon
from nounsense.words.spelling import plain

LEXICON_DIMENSIONS = 192
LEXICON_GAIN = 8  # brings a unit vector's values near 1

_SHAPES = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "x" * 26 + "X" * 26 + "d" * 10
)
_REPEATS = re.compile(r"(.)\1+")
_NO_NOUN = re.compile(r"^\W|_|://|@|\\|^www\.|/.*/|.{60}|[\u0370-\u1dff\u3000-\ud7ff]{2}")


def traits(word: str) -> tuple[str, str, str, str]:
    """The word's form, two endings and shape. Each has an embedding, if it is common."""
    word = plain(word) or word
    form = word.lower()
    if word == form and word.isalpha():
        shape = "x"
    elif word.istitle() and word.isalpha() and len(word) > 1:
        shape = "Xx"
    else:
        shape = _REPEATS.sub(r"\1", word.translate(_SHAPES))[:6]
    return f"w{form}", f"3{form[-3:]}", f"2{form[-2:]}", f"s{shape}{min(len(word), 5)}"


def trait_ids(words: Sequence[str], known: Mapping[str, int]) -> Array:
    return np.array([[known.get(trait, 0) for trait in traits(word)] for word in words])


def lexicon_features(words: Sequence[str], lexicon: Lexicon, classes: Array) -> Array:
    """The start of each word's vector, and how often it is a noun, verb, adjective or name.

    A hyphenated word falls back on its last part, and an unknown one is all zeros.
    """
    found = [lexicon.row(word) or lexicon.row(word.rpartition("-")[2]) or 0 for word in words]
    rows = np.array(found)
    vectors = lexicon.decode(rows, LEXICON_DIMENSIONS) * np.float32(LEXICON_GAIN)
    features: Array = np.hstack([vectors, classes[rows] * np.float32(1 / 64)])
    features[rows == 0] = 0
    return features


def is_no_noun(word: str) -> bool:
    """Punctuation, addresses, paths, identifiers and other scripts are never in a compound."""
    ordinary = word.isascii() and word.isalpha() and len(word) < 60
    return not ordinary and _NO_NOUN.search(word) is not None
