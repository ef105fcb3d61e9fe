"""What the systems remember, how substitution multiplies it, and what they conclude from it."""

from functools import cache

from msgspec import Struct

from nounsense.base.arrays import Array
from nounsense.words import spelling
from nounsense.words.wordnet import wordnet


class Noun(Struct, frozen=True, gc=False):
    word: str
    sense: int | None  # None if WordNet lacks the word
    meaning: int | str  # the synset; a word without one means only itself


Nouns = tuple[Noun, Noun]


class Instance(Struct, frozen=True, gc=False):
    nouns: Nouns
    target: int
    origin: Nouns  # the training compound that its label comes from

    @property
    def generated(self) -> bool:
        return self.nouns != self.origin


class Verdict(Struct, frozen=True):
    """One answer. ``votes`` counts the deciding instances by class; ``match`` is one of them."""

    step: str
    target: int
    votes: Array
    match: Instance | None
    similarity: float


def text_of(nouns: Nouns) -> str:
    return " ".join(noun.word for noun in nouns)


def noun_of(word: str, key: str | None = None) -> Noun:
    """A word in the sense that ``key`` names. With no key, or a bad one, in its first sense."""
    graph = wordnet()
    sense = graph.sense(key) if key else None
    if sense is None:
        sense = next(iter(graph.senses(word)), None)
    meaning = spelling.key(word) if sense is None else graph.synset(sense)
    return Noun(" ".join(word.split()), sense, meaning)


@cache
def _noun_in(sense: int) -> Noun:
    return Noun(wordnet().word(sense), sense, wordnet().synset(sense))


def substitutes(noun: Noun) -> list[Noun]:
    """Its synonyms, and the usual word of each of its hypernyms and sisters."""
    if noun.sense is None:
        return []
    graph = wordnet()
    synset = graph.synset(noun.sense)
    relatives = dict.fromkeys(graph.hypernyms(synset) + graph.sisters(synset))
    senses = graph.synonyms(noun.sense) + [graph.members(other)[0] for other in relatives]
    return list(map(_noun_in, senses))


def expand(seeds: list[Instance]) -> list[Instance]:
    """Section 2.4: the instances made by replacing one noun of a seed at a time."""
    others = cache(substitutes)
    generated = []
    for seed in seeds:
        modifier, head = seed.nouns
        variants = [(other, head) for other in others(modifier)]
        variants += [(modifier, other) for other in others(head)]
        generated += [Instance(nouns, seed.target, seed.nouns) for nouns in variants]
    return generated
