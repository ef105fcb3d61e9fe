"""Wu-Palmer matrices against NLTK, the whole reproduction, and csim on all of Tratz."""

import random
import statistics
import tempfile
from collections.abc import Iterator

from benchmarks.timing import NOUNSENSE, beside, call, command, row
from nounsense.research import load_dataset
from nounsense.words.wordnet import wordnet
from nounsense.words.wu_palmer import wu_palmer

WORDS = 500


def _nltk_seconds(first: list[str], second: list[str], sample: int) -> float | None:
    """NLTK's time for the whole matrix, extrapolated from a sample of its cells."""
    try:
        from nltk.corpus import wordnet as nltk

        nltk.ensure_loaded()
    except (ImportError, LookupError):
        return None

    def mean(one: str, other: str) -> float:
        ones, others = (nltk.synsets(word.replace(" ", "_"), "n") for word in (one, other))
        return statistics.fmean([a.wup_similarity(b) for a in ones for b in others] or [0])

    cells = list(zip(first, second, strict=True))[:sample]
    return call(lambda: [mean(*cell) for cell in cells]) * len(first) * len(second) / len(cells)


def run(quick: bool) -> Iterator[dict]:
    # Words as they occur in compounds: common ones, which have many senses, are drawn most.
    pairs = load_dataset("tratz").train.pairs
    pairs = random.Random(0).sample(pairs, len(pairs))
    first, second = (
        [word for word in dict.fromkeys(side) if wordnet().senses(word)][:WORDS]
        for side in zip(*pairs, strict=True)
    )
    seconds = call(lambda: wu_palmer(first, second))
    peer = beside("NLTK", _nltk_seconds(first, second, 100 if quick else WORDS), 2000)
    yield row("wu_palmer", "batch call", f"{WORDS} x {WORDS} words", seconds) | peer
    if quick:
        return

    with tempfile.TemporaryDirectory() as folder:
        commands = {
            ("reproduce kim-baldwin", "both tasks"): [
                "reproduce",
                "kim-baldwin",
                "--output",
                folder,
            ],
            ("evaluate csim", "Tratz, 10-fold"): ["evaluate", "tratz", "--method", "csim"],
        }
        for (feature, size), arguments in commands.items():
            yield row(feature, "command", size, *command([*NOUNSENSE, *arguments]))
