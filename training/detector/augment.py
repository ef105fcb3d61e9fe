"""Making the kinds of text that treebanks lack out of labelled sentences."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from spacy.lang.en.stop_words import STOP_WORDS

from nounsense.words.forms import grammar, is_plural, plural
from training import model_labelled
from training.detector.sentences import (
    BEGIN,
    END,
    INSIDE,
    OUTSIDE,
    TAGS,
    UNKNOWN,
    Labelled,
)

_SMALL_WORDS = {"a", "an", "the", "of", "for", "in", "on", "to", "and", "or", "with", "at", "by"}


def as_compound(words: Sequence[str]) -> Labelled:
    return Labelled(list(words), [BEGIN, *[INSIDE] * (len(words) - 2), END])


def known_compounds() -> tuple[list[Sequence[str]], list[Sequence[str]]]:
    """Model-labelled compounds of two words, and longer ones."""
    readings = [
        (each.modifier, each.head)
        for each in model_labelled.readings()
        if "ADJ-LIKE_NOUN" not in each.labels
    ]
    longer = [words for words, _ in model_labelled.bracketings() if not words[0][0].isdigit()]
    return sorted({*model_labelled.terms(), *readings}), longer


@cache
def materials() -> list[str]:
    """What things are often made of. Each stands once for each compound that it was seen in."""
    made = [
        each.modifier
        for each in model_labelled.readings()
        if each.labels[0].startswith("SUBSTANCE")
    ]
    counts = Counter(made)
    return [word for word in made if counts[word] >= 3]


@cache
def names() -> list[str]:
    return sorted(name.title() for name in grammar().long_names if " of " not in name)


def without_material_adjectives(sentences: Iterable[Labelled]) -> list[Labelled]:
    """The teacher often takes *plastic* and its like for adjectives; to us they are nouns."""
    adjective, known = TAGS.index("JJ"), set(materials())
    return [
        each
        for each in sentences
        if not any(
            tag == adjective and word.lower() in known
            for word, tag in zip(each.words, each.tags, strict=True)
        )
    ]


class Swapper:
    """Swaps open-class words for others that were seen in the same role."""

    def __init__(self, sentences: Iterable[Labelled]) -> None:
        self._open = {TAGS.index(tag) for tag in TAGS if tag.startswith(("NN", "JJ", "VB"))}
        counts: dict[tuple, Counter] = defaultdict(Counter)
        for sentence in sentences:
            for place, role in self._roles(sentence):
                counts[role][sentence.words[place]] += 1
        # Rare words come up more often than in text, since they have more to learn.
        self._words = {
            role: [w for w, n in seen.items() for _ in range(int(n**0.6))]
            for role, seen in counts.items()
        }

    def _roles(self, sentence: Labelled) -> Iterator[tuple[int, tuple]]:
        for place, (word, tag) in enumerate(zip(sentence.words, sentence.tags, strict=True)):
            if tag in self._open and word.isalpha() and word.lower() not in STOP_WORDS:
                yield (
                    place,
                    (
                        tag,
                        sentence.links[place],
                        sentence.marks[place],
                        word.islower(),
                        word.isupper(),
                    ),
                )

    def swapped(self, sentence: Labelled, chance: float) -> Labelled:
        if random.random() > chance:
            return sentence
        words = list(sentence.words)
        for place, role in self._roles(sentence):
            if random.random() < 0.3:
                words[place] = random.choice(self._words[role])
        return replace(sentence, words=words)


def with_other_compounds(sentence: Labelled, pairs: Sequence, longer: Sequence) -> Labelled:
    """The sentence with each compound swapped for another of the same number."""
    words, marks = list(sentence.words), list(sentence.marks)
    tags, links = (
        list(known or [UNKNOWN] * len(words)) for known in (sentence.tags, sentence.links)
    )
    for start, end in sorted(sentence.spans, reverse=True):
        new = list(random.choice(longer if random.random() < 0.25 else pairs))
        if random.random() < 0.05:
            new[: random.choice([0, 1])] = random.choice(names()).split()
        elif len(new) < 4 and random.random() < 0.06:
            new.insert(0, random.choice(materials()))
        if is_plural(words[end - 1]):
            new[-1] = plural(new[-1])
        elif is_plural(new[-1]):
            continue
        if words[end - 1].isupper():
            new = [word.upper() for word in new]
        elif words[end - 1].istitle():
            new = [_capitalised(word) for word in new]
        elif start == 0:
            new[0] = _capitalised(new[0])
        words[start:end], marks[start:end] = new, as_compound(new).marks
        for known in (tags, links):
            known[start : end - 1] = [UNKNOWN] * (len(new) - 1)
    return Labelled(words, marks, tags, links)


def _capitalised(word: str) -> str:
    return word[0].upper() + word[1:]


def restyled(sentence: Labelled) -> Labelled:
    """Now and then the sentence in Title Case or capitals, or without its full stop."""
    chance, words = random.random(), sentence.words
    # Once a name loses its capitals, nobody could tell it from a compound.
    if len(words) > 14 or any(word[0].isupper() for word in words[1:]):
        return sentence
    if chance < 0.07:
        words = [word.upper() for word in words]
    elif chance < 0.14 and (len(words) < 9 or words[-1] != "."):
        words = [w if i and w in _SMALL_WORDS else _capitalised(w) for i, w in enumerate(words)]
    if (
        words[-1] == "."
        and len(words) > 2
        and random.random() < (0.6 if 0.07 <= chance < 0.14 else 0.12)
    ):
        cut = {name: value[:-1] for name, value in vars(sentence).items()}
        return Labelled(**cut | {"words": words[:-1]})
    return replace(sentence, words=words)


def bare_term(words: Sequence[str]) -> Labelled:
    words = [*words[:-1], plural(words[-1]) if random.random() < 0.15 else words[-1]]
    return _heading(as_compound(words))


def bare_look_alikes(sentences: Iterable[Labelled]) -> Iterator[Labelled]:
    """Adjectives with their nouns, and names, to stand alone as the bare terms do."""
    adjective, noun, name = (TAGS.index(tag) for tag in ("JJ", "NN", "NNP"))
    seen = set()
    for sentence in sentences:
        for i, tags in enumerate(pairwise(sentence.tags)):
            words = tuple(sentence.words[i : i + 2])
            described = tags == (adjective, noun) and "".join(words).islower()
            named = tags == (name, name) and all(word.istitle() for word in words)
            if (described or named) and not any(sentence.marks[i : i + 2]) and words not in seen:
                seen.add(words)
                yield _heading(Labelled(list(words), [OUTSIDE] * 2, list(tags)))


def _heading(term: Labelled) -> Labelled:
    chance = random.random()
    words = [
        _capitalised(w) if chance < (0.2 if i else 0.45) else w for i, w in enumerate(term.words)
    ]
    return replace(term, words=words)
