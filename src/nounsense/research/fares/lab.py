"""Trains the vectors and runs the cross-validations that the report asks for, each only once."""

import hashlib
import logging
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import msgspec

from nounsense.base.saving import staged
from nounsense.errors import DataError, InputError
from nounsense.glove.corpus import corpus_files, lemma
from nounsense.glove.recipe import Recipe
from nounsense.glove.training import fingerprint, train_vectors
from nounsense.relations.examples import Examples
from nounsense.relations.methods import classifier
from nounsense.relations.protocol import Pair
from nounsense.research.dataset import Dataset
from nounsense.research.datasets import load_dataset
from nounsense.research.evaluation import evaluate
from nounsense.research.fares.published import SETS
from nounsense.research.page import Estimate
from nounsense.research.word_benchmarks import Analogies, Similarity, analogies, simlex
from nounsense.version import __version__
from nounsense.words.vector_files import read_vectors

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Space:
    """GloVe vectors, by what they are made from."""

    corpus: str
    dim: int
    lemmas: bool = True

    @property
    def form(self) -> str:
        return "lemma" if self.lemmas else "full form"


class Training(msgspec.Struct, frozen=True):
    file: str
    tokens: int
    words: int
    cost: float


class Result(msgspec.Struct, frozen=True):
    accuracy: Estimate  # percent
    relations: dict[str, dict[str, float]]


class Lab:
    """Where a ``Space`` is asked for, None stands for the shipped lexicon."""

    def __init__(
        self,
        cache: Path,
        corpora: Mapping[str, Iterable[str | Path]],
        recipe: Recipe,
        threads: int | None,
        memory_mb: float,
    ) -> None:
        self.cache, self.recipe = cache, recipe
        self._threads, self._memory_mb = threads, memory_mb
        self.corpora = {name: corpus_files(paths) for name, paths in corpora.items()}
        for name, files in self.corpora.items():
            if not files or not all(file.is_file() for file in files):
                raise InputError(f"the corpus {name} must be files, which can be read many times")
        if len(corpora) > 1:
            everything = [file for files in self.corpora.values() for file in files]
            self.corpora["+".join(corpora)] = list(dict.fromkeys(everything))
        self.main = Space(list(self.corpora)[-1], recipe.dim) if corpora else None
        self.left_out: list[str] = []
        self.datasets: dict[str, Dataset] = {}
        for name in SETS:
            try:
                self.datasets[name] = load_dataset(name)
            except DataError as error:
                self.leave_out(SETS[name], error)

    def leave_out(self, what: str, reason: object) -> None:
        self.left_out.append(f"Left out: {what} ({reason}).")
        log.info(self.left_out[-1])

    def training(self, space: Space) -> Training:
        file = self.cache / f"vectors-{self._name(space)}.bin"

        def train() -> Training:
            log.info(f"training on {space.corpus}: {space.form}, {space.dim} dimensions")
            run = train_vectors(
                self.corpora[space.corpus],
                file,
                self._recipe(space),
                threads=self._threads,
                memory_mb=self._memory_mb,
                cache=self.cache,
            )
            return Training(file.name, run.tokens, len(run.vectors.words), run.costs[-1])

        return self._cached(
            Training, train, "training", self._name(space), stale=not file.is_file()
        )

    def word_scores(self, space: Space) -> tuple[Similarity, Analogies]:
        def score() -> tuple[Similarity, Analogies]:
            vectors = read_vectors(self._file(space))
            return simlex(vectors), analogies(vectors)

        return self._cached(tuple[Similarity, Analogies], score, "words", self._name(space))

    def coverage(self, name: str, space: Space) -> float:
        """The percentage of a data set's compounds with a vector for both words."""
        vectors, pairs = read_vectors(self._file(space)), self._rows(name, space).pairs
        return 100 * sum(all(map(vectors.knows, pair)) for pair in pairs) / len(pairs)

    def results(self, space: Space | None, method: str, **options: int) -> dict[str, Result]:
        """A method's cross-validated result on each data set that is here."""
        return {name: self._result(name, space, method, options) for name in self.datasets}

    def _result(
        self, name: str, space: Space | None, method: str, options: dict[str, int]
    ) -> Result:
        data, seed = self.datasets[name], self.recipe.seed

        def score() -> Result:
            vectors = {"vectors": self._file(space)} if space else {}
            log.info(f"scoring {method} on {name}")
            whole = Dataset(name, self._rows(name, space), folds=data.folds)
            found = evaluate(classifier(method, **options, **vectors), whole, seed=seed)
            low, high = found.intervals["accuracy"]
            return Result(Estimate(100 * found.accuracy, 100 * low, 100 * high), found.relations)

        facts = data.checksum, space and self._name(space), method, options, seed
        return self._cached(Result, score, "score", *facts)

    def _rows(self, name: str, space: Space | None) -> Examples:
        rows = self.datasets[name].everything
        if space is None or not space.lemmas:
            return rows
        pairs = [Pair(" ".join(map(lemma, word.split())) for word in pair) for pair in rows.pairs]
        return Examples(pairs, rows.labels)

    def _file(self, space: Space) -> Path:
        return self.cache / self.training(space).file

    def _recipe(self, space: Space) -> Recipe:
        return replace(self.recipe, dim=space.dim, lemmas=space.lemmas)

    def _name(self, space: Space) -> str:
        return fingerprint(self.corpora[space.corpus], self._recipe(space))

    def _cached(
        self,
        kind: type[T],
        compute: Callable[[], T],
        stage: str,
        *facts: object,
        stale: bool = False,
    ) -> T:
        digest = hashlib.sha256(repr((__version__, facts)).encode()).hexdigest()[:16]
        file = self.cache / f"{stage}-{digest}.json"
        if not stale:
            with suppress(FileNotFoundError, msgspec.DecodeError):
                return msgspec.json.decode(file.read_bytes(), type=kind)
        value = compute()
        with staged(file) as draft:
            draft.write_bytes(msgspec.json.encode(value))
        return value
