"""The bracketer: a learned score for each attachment of one word to a later one."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations

import numpy as np

from nounsense.base.arrays import SHIPPED, Array, Arrays, map_arrays
from nounsense.base.layers import STEPS, Dense, whole
from nounsense.structure.search import best_tree
from nounsense.structure.trees import Node, Tree
from nounsense.words.forms import in_mid_sentence, singular
from nounsense.words.lexicon import Lexicon, shipped_lexicon

DIMENSIONS = 128
GAIN = 8  # brings a unit vector's values near 1
#: The kinds of evidence that a pair is an established term. Each is a count.
EVIDENCE = ("listed", "in WordNet", "labelled", "mined", "side by side")
KINDS = 4  # a node's modifier is one word or several, and starts the compound or doesn't
SHAPES = 27  # each has a score of its own, whatever the words

Spans = Sequence[tuple[int, int]]


class Terms:
    """How often each pair of words is attested, and each word as a modifier and as a head."""

    def __init__(self, arrays: Arrays, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._keys, self._counts, self._roles = (arrays[n] for n in ("keys", "counts", "roles"))
        self.row = lru_cache(1 << 16)(self._row)

    def _row(self, word: str) -> int:
        return self._lexicon.row(singular(word)) or 0

    def counts(self, modifiers: Array, heads: Array) -> Array:
        keys = modifiers.astype(np.int64) << 32 | heads
        places = np.minimum(self._keys.searchsorted(keys), len(self._keys) - 1)
        counts: Array = self._counts[places] * (self._keys[places] == keys)[:, None]
        return counts

    def is_in_wordnet(self, modifier: str, head: str) -> bool:
        rows = np.array([[self.row(modifier)], [self.row(head)]])
        return bool(self.counts(*rows)[0, EVIDENCE.index("in WordNet")])

    def features(self, words: Sequence[str], pairs: Array, withheld: Array | int = 0) -> Array:
        """The network's inputs for ``pairs``, which are places in ``words``."""
        rows = np.array(list(map(self.row, words)))[pairs]
        counts = self.counts(rows[:, 0], rows[:, 1]) - withheld
        vectors = self._lexicon.vectors(words, DIMENSIONS) * np.float32(GAIN)
        looks = np.array(list(map(_looks, words)))
        # The vector of "end-of-line" is much like that of "line", and would bind as it does.
        vectors[looks[:, 0] > 0] *= np.float32(0.25)
        columns = [
            vectors[pairs].reshape(len(pairs), -1),
            np.log2(1 + counts, dtype=np.float32),
            counts > 0,
            self._roles[rows].reshape(len(pairs), -1) / 32,
            looks[pairs].reshape(len(pairs), -1),
            2 * (pairs[:, 1:] - pairs[:, :1] == 1),
        ]
        return np.concatenate(columns, axis=1, dtype=np.float32)


def _looks(word: str) -> tuple[int, ...]:
    """Hyphenated words and numbers tend to describe the whole, and names to stick together."""
    return 2 * ("-" in word), 2 * word[0].isdigit(), 2 * word.istitle(), 2 * word.isupper()


@cache
def attachments(size: int) -> tuple[Array, dict[Node, int]]:
    """Every pair of places in a compound, and for each node which of their scores is its own.

    A pair has a score for each of the ``KINDS`` of node.
    """
    pairs = {pair: number for number, pair in enumerate(combinations(range(size), 2))}
    nodes = {
        (start, split, end): KINDS * pairs[split - 1, end - 1]
        + (split - start > 1)
        + 2 * (start > 0)
        for start, split, end in combinations(range(size + 1), 3)
    }
    return np.array(list(pairs)), nodes


@cache
def shape(node: Node) -> int:
    """Which of the ``SHAPES`` a node has: its start and the size of each side, up to three."""
    start, split, end = node
    return 9 * min(start, 2) + 3 * min(split - start - 1, 2) + min(end - split - 1, 2)


def all_pairs(compounds: Sequence[Sequence[str]]) -> tuple[list[str], Array]:
    """The compounds' words end to end, and the places of the pairs within each."""
    words: list[str] = []
    pairs = []
    for compound in compounds:
        pairs.append(attachments(len(compound))[0] + len(words))
        words += in_mid_sentence(compound)
    return words, np.concatenate(pairs)


class Bracketer:
    def __init__(self, arrays: Arrays, lexicon: Lexicon) -> None:
        self.terms = Terms(arrays, lexicon)
        self._shapes = arrays["shapes"].tolist()
        self._hidden, self._outlet = Dense("hidden", arrays), Dense("outlet", arrays)

    def trees(
        self, compounds: Sequence[Sequence[str]], kept: Sequence[Spans]
    ) -> list[tuple[Tree, float]]:
        """The likeliest tree of each compound that has its ``kept`` spans, and its probability."""
        if not compounds:
            return []
        inputs = whole(self.terms.features(*all_pairs(compounds)) * np.float32(STEPS))
        scores = self._outlet.scores(self._hidden.rectified(inputs)).ravel().tolist()
        found, offset = [], 0
        for words, spans in zip(compounds, kept, strict=True):
            pairs, nodes = attachments(len(words))
            own = {
                node: scores[offset + place] + self._shapes[shape(node)]
                for node, place in nodes.items()
            }
            found.append(best_tree(len(words), own, spans))
            offset += KINDS * len(pairs)
        return found


@cache
def shipped_bracketer() -> Bracketer:
    return Bracketer(map_arrays(SHIPPED / "bracketer.safetensors"), shipped_lexicon())
