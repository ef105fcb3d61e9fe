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
_CLEARLY = 24  # a gap in weight; twice as frequent is 22


@cache
def _weights() -> Array:
    return map_arrays(SHIPPED / "detector.safetensors")["classes"]


@lru_cache(1 << 16)
def leaning(word: str) -> str:
    """``function``, ``verb``, ``adjective`` or ``adverb`` if it is mostly that; else ``noun``."""
    if word.lower() in FUNCTION_WORDS and (word.islower() or len(word) > 1):
        return "function"
    row = shipped_lexicon().row(word)
    noun, *others = _weights()[row, :4].tolist() if row else (0, 0, 0, 0)
    if max(others) < noun + (_CLEARLY if noun else 1):
        return "noun"
    return ("verb", "adjective", "adverb")[others.index(max(others))]
