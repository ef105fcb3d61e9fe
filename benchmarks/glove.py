"""GloVe, vector files and vector arithmetic.

NOUNSENSE_CORPUS may name a tokenized text to train on; without it, one is drawn from Zipf's law.
The peer, bicleaner-ai-glove, is timed on a sample of the pairs, if it is installed.
"""

import os
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.timing import NOUNSENSE, beside, call, command, row
from nounsense.glove.counting import count_pairs
from nounsense.glove.model import Model
from nounsense.glove.recipe import MEMORY_MB, Recipe
from nounsense.glove.tiles import Tiles
from nounsense.glove.training import train_vectors
from nounsense.glove.vocabulary import number_corpus
from nounsense.research import evaluate
from nounsense.research.sources import source_of
from nounsense.words.vector_files import read_vectors

THREADS = 2
RECIPE = Recipe(tokenized=True, dim=300, epochs=10)
PEER = "bicleaner-ai-glove"
TIGHT_MB = 128


def run(quick: bool) -> Iterator[dict]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        corpus, output = _corpus(folder / "corpus.txt", quick), folder / "vectors.txt"
        (folder / "tiny.txt").write_text("a b " * 9)
        train_vectors(folder / "tiny.txt", output)  # so that nothing below waits for the compiler

        counting = call(lambda: _count(corpus, folder / "counts"))
        tiles = Tiles.open(folder / "counts")
        size = f"{tiles.tokens:,} tokens, {tiles.pairs:,} pairs, {RECIPE.dim} dimensions"
        model = Model(tiles, RECIPE)
        with ThreadPoolExecutor(THREADS) as pool:
            epoch = call(lambda: model.train_epoch(pool))
        peer_epoch = _peer_epoch(tiles, quick) if find_spec("glove") else None

        def against_peer(epochs: int) -> dict:
            return beside(f"{PEER}, epochs only", peer_epoch and epochs * peer_epoch, 12)

        yield row("GloVe epoch", "batch call", size, epoch) | against_peer(1)
        two_epochs = beside("two of our epochs", 2 * epoch, 1)
        yield row("GloVe counting and shuffling", "batch call", size, counting) | two_epochs

        train = [*NOUNSENSE, "vectors", "train", "--tokenized", f"--threads={THREADS}", "--output"]
        whole = command(
            [*train, output, f"--dim={RECIPE.dim}", f"--epochs={RECIPE.epochs}", corpus]
        )
        timing = row("vectors train", "CLI", f"{size}, {RECIPE.epochs} epochs", *whole)
        yield timing | against_peer(RECIPE.epochs)

        for times in (1, 10):  # the cut-off grows too, so that the model stays the same size
            small = "--dim=8", "--epochs=1", f"--memory={TIGHT_MB}", f"--min-count={5 * times}"
            timed = command([*train, folder / "small.bin", *small, *[corpus] * times])
            size = f"{times * tiles.tokens:,} tokens, 8 dimensions, 1 epoch"
            yield row(f"vectors train --memory {TIGHT_MB}", "CLI", size, *timed)

        yield _reading(output, len(tiles.words))
    if not quick and source_of("tratz").present:
        for method in ("pairdirection", "3cosadd"):
            seconds = call(lambda method=method: evaluate(method, "tratz"))
            yield row(f"evaluate {method}", "batch call", "Tratz, 10 folds", seconds)


def _corpus(path: Path, quick: bool) -> Path:
    if not quick and (own := os.environ.get("NOUNSENSE_CORPUS")):
        return Path(own)
    random = np.random.default_rng(0)
    words = np.array([f"w{rank}" for rank in range(80_000)], object)
    shares = np.arange(2, len(words) + 2) ** -1.15
    lines = random.choice(words, (10_000 if quick else 750_000, 15), p=shares / shares.sum())
    path.write_text("".join(f"{' '.join(line)}\n" for line in lines.tolist()))
    return path


def _count(corpus: Path, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    numbered = number_corpus([corpus], RECIPE, folder / "tokens")
    with ThreadPoolExecutor(THREADS) as pool:
        count_pairs(numbered, RECIPE, folder, MEMORY_MB << 20, pool)


def _peer_epoch(tiles: Tiles, quick: bool) -> float:
    from glove import Glove
    from scipy.sparse import coo_matrix

    rows, columns, counts = tiles.entries()
    size = min(len(rows), 100_000 if quick else 3_000_000)
    sample = np.random.default_rng(0).choice(len(rows), size, replace=False)
    entries = counts[sample].astype(float), (rows[sample], columns[sample])
    matrix = coo_matrix(entries, shape=(len(tiles.words),) * 2)

    def fit(epochs: int) -> float:
        return call(lambda: Glove(RECIPE.dim, random_state=0).fit(matrix, epochs, THREADS))

    return (fit(1) - fit(0)) * len(rows) / size  # less its setting up


def _reading(path: Path, words: int) -> dict:
    timing = row(
        "read GloVe text", "batch call", f"{words:,} words", call(lambda: read_vectors(path))
    )
    if not find_spec("gensim"):
        return timing
    from gensim.models import KeyedVectors

    seconds = call(lambda: KeyedVectors.load_word2vec_format(path, no_header=True))
    return timing | beside("gensim", seconds)
