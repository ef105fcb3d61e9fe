"""The stages from text to vectors. Each is kept in a work folder, so that a run can resume."""

import hashlib
import logging
import shutil
import time
import uuid
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from safetensors import SafetensorError
from safetensors.numpy import save_file

from nounsense.base.arrays import map_arrays
from nounsense.base.parallel import cores
from nounsense.base.progress import track
from nounsense.base.saving import refuse_overwriting, staged
from nounsense.errors import InputError, NounsenseError
from nounsense.glove.corpus import corpus_files
from nounsense.glove.counting import count_pairs
from nounsense.glove.model import Model
from nounsense.glove.recipe import MEMORY_MB, Recipe
from nounsense.glove.tiles import Tiles
from nounsense.glove.vocabulary import number_corpus
from nounsense.text.decoding import STDIN
from nounsense.words.vector_files import write_vectors
from nounsense.words.vectors import WordVectors

FORMAT_VERSION = 1  # of all that a work folder holds
_WORK_BETWEEN_SAVES = 30  # times as long as the last checkpoint took to write

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Trained:
    vectors: WordVectors
    costs: list[float]  # of each epoch: half the weighted squared error, averaged over pairs
    tokens: int
    pairs: int


def train_vectors(
    corpus: str | Path | Iterable[str | Path],
    output: str | Path,
    recipe: Recipe = Recipe(),  # noqa: B008 (it is frozen)
    *,
    threads: int | None = None,
    memory_mb: float = MEMORY_MB,
    cache: str | Path | None = None,
) -> Trained:
    """Train on files and folders of text, and write the vectors to ``output``.

    Neither ``threads`` nor ``memory_mb`` changes the result. Counts are kept in ``cache`` for other
    runs; without one, a hidden folder beside ``output`` lasts until the run is complete.
    """
    files = corpus_files([corpus] if isinstance(corpus, str | Path) else corpus)
    output = Path(output)
    refuse_overwriting(output, files)
    if output.is_dir() or str(output) == STDIN:
        raise InputError(f"name a file for the vectors, not {output}")
    if not memory_mb > 0 or (threads is not None and threads < 1):
        raise InputError("threads and memory must be above 0")
    with _work_folder(output, cache) as work:
        counts = work / f"counts-{fingerprint(files, recipe.counting)}"
        tiles = _counted(files, recipe, counts, int(memory_mb * 2**20), threads)
        log.info(f"{tiles.tokens:,} tokens, {len(tiles.words):,} words, {tiles.pairs:,} pairs")
        model = Model(tiles, recipe)
        checkpoint = work / f"model-{fingerprint(files, recipe)}.safetensors"
        with _threads(threads) as pool:
            _train(model, checkpoint, pool)
        vectors = WordVectors(tiles.words, model.word_vectors())
        write_vectors(vectors, output)
        checkpoint.unlink(missing_ok=True)
    return Trained(vectors, model.costs, tiles.tokens, tiles.pairs)


def fingerprint(files: list[Path], recipe: Recipe) -> str:
    """A name that changes with the recipe, and whenever a file does. A pipe's is always new."""

    def state(file: Path) -> object:
        if str(file) == STDIN or not file.is_file():
            return uuid.uuid4()
        return file.resolve(), file.stat().st_size, file.stat().st_mtime_ns

    facts = FORMAT_VERSION, recipe, *map(state, files)
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def _counted(
    files: list[Path], recipe: Recipe, folder: Path, memory: int, threads: int | None
) -> Tiles:
    if not folder.is_dir():
        with staged(folder) as draft, _threads(threads) as pool:
            draft.mkdir()
            corpus = number_corpus(files, recipe, draft.with_name("tokens"))
            count_pairs(corpus, recipe, draft, memory, pool)
    return Tiles.open(folder)


def _train(model: Model, checkpoint: Path, pool: Executor) -> None:
    if checkpoint.is_file():
        try:
            model.restore(map_arrays(checkpoint))
        except (ValueError, LookupError, TypeError) as error:
            raise InputError(f"{checkpoint} is damaged; delete it and run again") from error
        log.info(f"resuming after epoch {len(model.costs)}")
    epochs, due = model.recipe.epochs, 0.0
    for epoch in track(range(len(model.costs) + 1, epochs + 1), "Training"):
        model.train_epoch(pool)
        if epoch < epochs and (start := time.monotonic()) >= due:
            _save(model, checkpoint)
            due = start + (time.monotonic() - start) * _WORK_BETWEEN_SAVES
        log.info(f"epoch {epoch} of {epochs}: cost {model.costs[-1]:.6f}")


def _save(model: Model, checkpoint: Path) -> None:
    with staged(checkpoint) as draft:
        try:
            save_file(
                model.state(), draft
            )  # unlike write_arrays, it makes no second copy in memory
        except SafetensorError as error:
            raise OSError(f"can't write {checkpoint} ({error})") from error


@contextmanager
def _threads(count: int | None) -> Iterator[Executor]:
    pool = ThreadPoolExecutor(count or cores())
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _work_folder(output: Path, cache: str | Path | None) -> Iterator[Path]:
    """Our own folder outlives an interruption or a full disk, but not success or bad input."""
    if cache is not None:
        yield Path(cache)
    elif output.exists() and not output.is_file():  # a device or a pipe
        with TemporaryDirectory() as folder:
            yield Path(folder)
    else:
        work = output.with_name(f".{output.name}.work")
        try:
            yield work
        except NounsenseError:
            shutil.rmtree(work, ignore_errors=True)
            raise
        except BaseException:
            with suppress(OSError):
                work.rmdir()  # if there is nothing in it to resume from
            raise
        shutil.rmtree(work)
