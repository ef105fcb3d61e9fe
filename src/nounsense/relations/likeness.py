"""How alike two compounds are: the default method's kernel."""

import re
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from nounsense.base.arrays import Array, unit_rows
from nounsense.base.progress import track
from nounsense.relations.protocol import Context, Pair
from nounsense.words.lexicon import Lexicon

T = TypeVar("T", bound=Hashable)

_KERNEL_CELLS = 1 << 21  # computed at a time
_EMPHASIS = 0.45  # on the lexicon's leading dimensions
BOTH = 4  # the weight of being alike in both slots, beside the head alone
_SURROUNDINGS = 0.4  # the weight of the words round two nouns, beside those between them
_MARKED = re.compile(r"(.*)<e[12]>.*</e[12]>(.*)<e[12]>.*</e[12]>(.*)", re.S)
_ARTICLES = {"a", "an", "the"}


class Shape(NamedTuple):
    """How fast likeness falls in each slot, and the weight of each way of being alike."""

    modifier_sharpness: float
    head_sharpness: float
    modifier_alone: float
    mirrored: float = 0  # for tables where the two nouns come in either order


SHAPES = (Shape(0.6, 0.8, 0.3), Shape(1.4, 1.4, 1), Shape(1.8, 1.8, 1, mirrored=0.75))


class Slot(NamedTuple):
    """Unit vectors for the distinct fillers of a slot, and which one each compound has."""

    vectors: Array
    fillers: Array

    def likeness(self, rows: slice, other: "Slot", sharpness: float) -> Array:
        cosines = self.vectors[self.fillers[rows]] @ other.vectors.T
        alike: Array = np.exp(sharpness * (cosines - 1)).take(other.fillers, axis=1)
        return alike

    def stretched(self, matrix: Array) -> "Slot":
        return Slot(unit_rows(self.vectors @ matrix), self.fillers)


class Described:
    """Compounds as the kernel sees them. Senses and sentences count where a data set has them."""

    def __init__(
        self, pairs: Sequence[Pair], lexicon: Lexicon, metric: Array | None = None
    ) -> None:
        self._lexicon = lexicon
        self._emphasis = lexicon.arrays["scales"] ** np.float32(_EMPHASIS)
        nouns = [_arguments(pair) for pair in pairs]
        self.modifiers = _slot([first for first, _ in nouns], self._nouns)
        self.heads = _slot([second for _, second in nouns], self._nouns)
        if metric is not None:
            self.modifiers, self.heads = map(Slot.stretched, (self.modifiers, self.heads), metric)
        self.sentences = None
        if all(pair.context.sentence for pair in pairs):
            self.sentences = _slot([pair.context for pair in pairs], self._sentences)

    def kernel(self, rows: slice, other: "Described", shape: Shape) -> Array:
        def likeness(first: Slot, second: Slot) -> Array:
            modifiers = self.modifiers.likeness(rows, first, shape.modifier_sharpness)
            heads = self.heads.likeness(rows, second, shape.head_sharpness)
            both: Array = heads + modifiers * (shape.modifier_alone + BOTH * heads)
            return both

        alike = likeness(other.modifiers, other.heads)
        if shape.mirrored:
            alike += shape.mirrored * likeness(other.heads, other.modifiers)
        if self.sentences and other.sentences:
            alike += self.sentences.likeness(rows, other.sentences, 2) * (2 + alike)
        return alike

    def gram(self, shape: Shape) -> Array:
        """The kernel of these compounds with themselves."""
        size = len(self.heads.fillers)
        matrix = np.empty((size, size), np.float32)
        for rows in track(blocks(size, size), "Training"):
            matrix[rows] = self.kernel(rows, self, shape)
        return matrix

    def _words(self, words: Sequence[str]) -> Array:
        return unit_rows(self._lexicon.vectors(words) * self._emphasis)

    def _mean(self, words: Sequence[str]) -> Array:
        return unit_rows(self._words(words or ["-"]).mean(axis=0, keepdims=True))[0]  # type: ignore[no-any-return]

    def _nouns(self, nouns: Sequence[tuple[str, str | None]]) -> Array:
        vectors = self._words([word for word, _ in nouns])
        for row, (_, sense) in enumerate(nouns):
            if sense and (kinds := _kinds(sense)):
                vectors[row] += self._mean(kinds)
        return vectors

    def _sentences(self, contexts: Sequence[Context]) -> Array:
        vectors = []
        for context in contexts:
            marked = _MARKED.match(context.sentence or "")
            before, between, after = (
                [word for word in re.findall(r"\w+|\S", part.lower()) if word not in _ARTICLES]
                for part in (marked.groups() if marked else ("",) * 3)
            )
            parts = [
                self._mean(between),
                _SURROUNDINGS * self._mean(before[-2:]),
                _SURROUNDINGS * self._mean(after[:1]),
            ]
            vectors.append(
                np.concatenate([*parts, np.array([(context.swapped - 0.5) / 2], np.float32)])
            )
        return np.stack(vectors)


def blocks(rows: int, columns: int) -> list[slice]:
    step = max(_KERNEL_CELLS // columns, 64)
    return [slice(start, start + step) for start in range(0, rows, step)]


def _slot(fillers: Sequence[T], embed: Callable[[list[T]], Array]) -> Slot:
    rows = {filler: row for row, filler in enumerate(dict.fromkeys(fillers))}
    return Slot(unit_rows(embed(list(rows))), np.array([rows[filler] for filler in fillers]))


def _arguments(pair: Pair) -> list[tuple[str, str | None]]:
    nouns = [(pair[0], pair.context.modifier_sense), (pair[1], pair.context.head_sense)]
    return nouns[::-1] if pair.context.swapped else nouns


def _kinds(key: str) -> list[str]:
    """The names of a sense and of what it is a kind of, all the way up."""
    from nounsense.words.wordnet import wordnet

    graph, names = wordnet(), []
    sense = graph.sense(key)
    synsets = [] if sense is None else [graph.synset(sense)]
    while synsets:
        names += [graph.word(member) for member in graph.members(synsets[0])[:2]]
        synsets = graph.hypernyms(synsets[0])
    return [name.replace("_", " ") for name in names]
