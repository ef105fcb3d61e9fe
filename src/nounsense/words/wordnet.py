"""WordNet 3.0's nouns.

A *synset* is a meaning, and a *sense* is one word with one meaning. Both are plain numbers here.
Only a sense's key, such as ``dog%1:05:00::``, means anything outside this module.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple, Self

import numpy as np

from nounsense.base.arrays import SHIPPED, Array, Arrays, map_arrays, section, unpack_strings
from nounsense.errors import ModelError
from nounsense.words import spelling

FORMAT_VERSION = 1


class Groups(NamedTuple):
    """Lists of numbers laid end to end. List ``n`` is ``items[starts[n]:starts[n + 1]]``."""

    starts: Array
    items: Array

    @classmethod
    def of(cls, lists: Sequence[Sequence[int]]) -> Self:
        starts = np.cumsum([0, *map(len, lists)], dtype=np.int32)
        return cls(starts, np.fromiter(chain.from_iterable(lists), np.int32))

    def at(self, number: int) -> list[int]:
        items: list[int] = self.items[self.starts[number] : self.starts[number + 1]].tolist()
        return items


class WordNet:
    """The noun graph. Instance links count as hypernym links.

    >>> nouns = wordnet()
    >>> [nouns.word(sense) for sense in nouns.synonyms(nouns.senses("cars")[0])]
    ['auto', 'automobile', 'machine', 'motorcar']
    """

    def __init__(self, arrays: Arrays) -> None:
        self._keys = unpack_strings(arrays["keys"])  # sorted, so a word's senses lie together
        self._synsets, self._ranks = arrays["synsets"], arrays["ranks"]
        self._members, self._hypernyms, self._hyponyms = (
            Groups(**section(name, arrays)) for name in ("members", "hypernyms", "hyponyms")
        )
        self._irregulars: dict[str, list[str]] = {}
        for plural, *singulars in map(str.split, unpack_strings(arrays["irregulars"])):
            self._irregulars.setdefault(plural, []).extend(singulars)

    def senses(self, word: str) -> list[int]:
        """A noun's senses, commonest first; none if WordNet lacks it.

        They are its own entry's, or else its base form's. A phrase or hyphenated word with
        neither takes those of its last part.
        """
        written = spelling.key(word).replace(" ", "_")
        spaced = written.replace("-", "_")
        forms = written, spaced, written.replace("_", "-"), spaced.rpartition("_")[2]
        for form in dict.fromkeys(forms):
            for lemma in (form, *self._irregulars.get(form, ()), *spelling.regular_singulars(form)):
                # "&" follows "%", which ends the word in a key.
                start, end = (bisect_left(self._keys, lemma + mark) for mark in "%&")
                if start < end:
                    return sorted(range(start, end), key=self._ranks.__getitem__)
        return []

    def sense(self, key: str) -> int | None:
        """The noun sense with this key, if there is one."""
        place = bisect_left(self._keys, key.lower())
        return place if self._keys[place : place + 1] == [key.lower()] else None

    def key(self, sense: int) -> str:
        return self._keys[sense]

    def word(self, sense: int) -> str:
        return self._keys[sense].partition("%")[0].replace("_", " ")

    def synset(self, sense: int) -> int:
        return int(self._synsets[sense])

    def members(self, synset: int) -> list[int]:
        """The senses that share a meaning, its usual word first."""
        return self._members.at(synset)

    def synonyms(self, sense: int) -> list[int]:
        return [other for other in self.members(self.synset(sense)) if other != sense]

    def hypernyms(self, synset: int) -> list[int]:
        return self._hypernyms.at(synset)

    def sisters(self, synset: int) -> list[int]:
        """The other synsets directly under this one's hypernyms."""
        children = chain.from_iterable(map(self._hyponyms.at, self.hypernyms(synset)))
        return [child for child in dict.fromkeys(children) if child != synset]


@cache
def wordnet() -> WordNet:
    """The shipped graph."""
    path = SHIPPED / "wordnet.safetensors"
    try:
        arrays = map_arrays(path)
        if arrays["version"][0] != FORMAT_VERSION:
            raise ValueError("it is from another release")
        return WordNet(arrays)
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise ModelError(f"{path} is missing or damaged ({error}); reinstall nounsense") from error
