"""``interpret`` through each interface, and ``train``."""

import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import nounsense
from benchmarks import inputs, peers
from benchmarks.timing import NOUNSENSE, beside, call, command, row
from nounsense.research.sources import locate


def run(quick: bool) -> Iterator[dict]:
    usual = 2000 if quick else 20_000
    phrases = inputs.compounds(10 * usual)
    with TemporaryDirectory() as folder:
        path, model = Path(folder, "compounds.txt"), Path(folder, "model")
        path.write_text("\n".join(phrases))
        peer_rate = peers.rate(peers.MINILM, path, cores=2)

        def minilm(count: int, target: float | None = None) -> dict:
            return beside(peers.MINILM, peer_rate and count / peer_rate, target)

        numpy, _ = command([sys.executable, "-c", "import numpy"])
        for phrase in ("olive oil", "flood damage report"):
            timed = command([*NOUNSENSE, "interpret", phrase])
            yield row("interpret", "CLI", repr(phrase), *timed) | beside("import numpy", numpy, 0.2)
        listing = [*NOUNSENSE, "interpret", "--input", path, "--format"]
        for count, form, target in [
            (usual, "jsonl", None),
            (10 * usual, "jsonl", 25),
            (10 * usual, "csv", None),
        ]:
            path.write_text("\n".join(phrases[:count]))
            timed = command([*listing, form])
            yield row(f"interpret to {form}", "CLI", f"{count:,} compounds", *timed) | minilm(
                count, target
            )

        seconds = call(lambda: list(map(nounsense.interpret, phrases[:2000])))
        yield row("interpret", "single calls", "2,000 compounds", seconds) | minilm(2000, 3)
        for count in (usual, 10 * usual):
            seconds = call(
                lambda n=count: deque(nounsense.Analyzer().interpret_many(phrases[:n]), 0)
            )
            yield row("interpret_many", "batch call", f"{count:,} compounds", seconds) | minilm(
                count
            )

        lines = (locate("tratz") / "tratz_fine_grained_random/train.tsv").read_text().splitlines()
        table = Path(folder, "table.tsv")
        for count in (20, 1400) if quick else (20, 1400, len(lines)):
            table.write_text(
                "modifier\thead\tlabel\n" + "\n".join(lines[:: len(lines) // count][:count])
            )
            timed = command([*NOUNSENSE, "train", table, "--output", model, "--overwrite"])
            yield row("train", "CLI", f"{count:,} rows", *timed)
        path.write_text("\n".join(phrases[:usual]))
        timed = command([*listing, "jsonl", "--model", model])
        yield row(f"interpret --model ({count:,} rows)", "CLI", f"{usual:,} compounds", *timed)
