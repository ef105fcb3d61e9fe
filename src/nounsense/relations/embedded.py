"""The base of the methods that see a compound only as two word vectors."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from nounsense.base.arrays import Array, Arrays, nest, section, unit_rows
from nounsense.errors import InputError
from nounsense.relations.protocol import Classifier, Pair
from nounsense.words.lexicon import Lexicon, shipped_lexicon
from nounsense.words.vector_files import read_vectors
from nounsense.words.vectors import WordVectors


@dataclass(eq=False, kw_only=True)
class Embedded(Classifier):
    """``vectors`` names a GloVe or word2vec file to use in place of the shipped lexicon."""

    vectors: str | Path | None = None

    def _open_vectors(self, pairs: list[Pair]) -> None:
        """Call this first in ``_fit``."""
        self.table_: Lexicon | WordVectors
        if self.vectors is None:
            self.table_ = shipped_lexicon()
            return
        path = Path(self.vectors)
        stamp = (path.resolve(), path.stat().st_mtime_ns) if path.is_file() else None
        self.table_ = _read_once(path, stamp)
        if not any(self.table_.knows(word) for pair in pairs for word in pair):
            raise InputError(f"{path} has none of the words of the training compounds")

    def _embed(self, pairs: list[Pair]) -> tuple[Array, Array]:
        """The modifiers' and the heads' unit vectors; zeros for a word that a file lacks."""
        words = list(dict.fromkeys(word for pair in pairs for word in pair))
        rows = dict(zip(words, range(len(words)), strict=True))
        vectors = unit_rows(self.table_.vectors(words))
        return vectors[[rows[pair[0]] for pair in pairs]], vectors[
            [rows[pair[1]] for pair in pairs]
        ]

    def state(self) -> Arrays:
        return nest(
            "lexicon" if isinstance(self.table_, Lexicon) else "vectors", self.table_.arrays
        )

    def restore(self, state: Arrays) -> None:
        own = section("vectors", state)
        self.table_ = WordVectors.from_arrays(own) if own else Lexicon(section("lexicon", state))


@lru_cache(1)  # for the folds of a cross-validation
def _read_once(path: Path, stamp: object) -> WordVectors:
    return read_vectors(path)
