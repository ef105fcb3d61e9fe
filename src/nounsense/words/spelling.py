"""The spellings of one word: case, accents, typography and regular plurals."""

import re
import unicodedata

_TYPOGRAPHY = str.maketrans(
    {"‐": "-", "‑": "-", "–": "-", "’": "'", "‘": "'", "\xad": None, "\u200b": None}
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_PLURAL_ENDINGS = (
    *((f"{hiss}es", hiss) for hiss in ("ss", "x", "sh", "tch", "zz")),
    ("s", ""),
    ("ies", "y"),
    ("es", ""),
    ("ses", "sis"),
    ("ves", "f"),
    ("men", "man"),
)


def plain(word: str) -> str:
    """A word without accents or typographic hyphens, quotes and spaces; its case is kept."""
    if word.isascii():
        return word
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", word.translate(_TYPOGRAPHY)))


def key(word: str) -> str:
    """The form under which a word or term is looked up."""
    if word.isascii() and word.isalnum():
        return word.lower()
    return " ".join(plain(word).lower().split())


def regular_singulars(word: str) -> list[str]:
    """What a lower-case word could be the regular plural of, likeliest first."""
    if not word.endswith(("s", "men")) or word.endswith("ss") or len(word) < 3:
        return []
    return [
        word.removesuffix(ending) + stem
        for ending, stem in _PLURAL_ENDINGS
        if word.endswith(ending)
    ]
