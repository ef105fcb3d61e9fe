"""How often a word is a noun, a verb, an adjective or an adverb."""

from functools import cache, lru_cache

from nounsense.base.arrays import SHIPPED, Array, map_arrays
from nounsense.words.lexicon import shipped_lexicon

FUNCTION_WORDS = frozenset(
    """
    a an the this that these those my your our their his her its and or but nor of for with without
    from to at by into onto than is are was were be been has have had does did not very too we you
    they he she who which what how
    """.split()
)
_CLEARLY = 44  # a gap in weight; each 22 is twice as frequent


@cache
def _table() -> Array:
    return map_arrays(SHIPPED / "detector.safetensors")["classes"]


@lru_cache(1 << 16)
def _weights(word: str) -> list[int]:
    """As noun, verb, adjective and adverb."""
    row = shipped_lexicon().row(word)
    return _table()[row, :4].tolist() if row else [0] * 4


@lru_cache(1 << 16)
def leaning(word: str) -> str:
    """``function``, ``verb``, ``adjective`` or ``adverb`` if it is mostly that; else ``noun``."""
    if word.lower() in FUNCTION_WORDS and (word.islower() or len(word) > 1):
        return "function"
    noun, *others = _weights(word)
    if max(others) < noun + (_CLEARLY if noun else 1):
        return "noun"
    return ("verb", "adjective", "adverb")[others.index(max(others))]


def is_only_adjective(word: str) -> bool:
    """Like *nuclear*, which is never a noun."""
    return word.isalpha() and leaning(word) == "adjective" and not _weights(word)[0]


def is_likely_adjective(word: str) -> bool:
    """Of a word that stands before a compound, and so is known not to be a noun there."""
    _, verb, adjective, adverb = _weights(word)
    return adjective > max(verb, adverb) and leaning(word) != "function"
