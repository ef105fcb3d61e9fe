"""``analyze``, ``terms`` and ``lint`` through each interface."""

import html
from collections import deque
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import nounsense
from benchmarks import inputs, peers
from benchmarks.timing import NOUNSENSE, beside, call, command, row


def run(quick: bool) -> Iterator[dict]:
    usual = 200_000 if quick else 2_000_000
    with TemporaryDirectory() as folder:

        def saved(name: str, text: str) -> Path:
            Path(folder, name).write_text(text)
            return Path(folder, name)

        def timed(name: str, path: Path, cores: int, *options: str) -> dict:
            size = f"{path.stat().st_size / 1e6:.1f} MB {path.suffix}"
            line = [*NOUNSENSE, name, path, "--format", "jsonl", *options]
            return row(name, f"CLI, {cores} core{'s' * (cores > 1)}", size, *command(line, cores))

        text = inputs.text(usual)
        plain, large = saved("usual.txt", text), saved("large.txt", inputs.text(10 * usual))
        peer_rate = peers.rate(peers.SPACY, plain, cores=1)

        def spacy(size: int, target: float | None = None) -> dict:
            return beside(peers.SPACY, peer_rate and size / peer_rate, target)

        one = saved("one.txt", "Check the fuel pump housing.")
        yield timed("analyze", one, 2) | {"size": "one sentence"}
        for path, size in ((plain, usual), (large, 10 * usual)):
            alone = timed("analyze", path, 1)
            yield alone | spacy(size, 10)
            yield timed("analyze", path, 2) | spacy(size, 18)
            for name in ("terms", "lint"):
                yield timed(name, path, 1) | beside("analyze", alone["seconds"], 0.8)
        page = "".join(f"<p>{html.escape(each)}</p>\n" for each in text.split("\n\n"))
        for path in (saved("usual.md", text), saved("usual.html", page)):
            yield timed("analyze", path, 1) | spacy(usual)
        yield timed("analyze", plain, 1, "--format=html") | {"feature": "analyze to html"}
        nouns = saved("nouns.txt", "steel water pump valve " * (usual // 230))
        yield timed("analyze", nouns, 1) | {"feature": "analyze, one run of nouns"}
        if find_spec("distributed"):
            import dask
            from distributed import LocalCluster

            dask.config.set({"distributed.nanny.pre-spawn-environ.MALLOC_TRIM_THRESHOLD_": None})
            with LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None) as cluster:
                for name, path in (("analyze", plain), ("analyze", large), ("terms", large)):
                    result = timed(name, path, 2, "--scheduler", cluster.scheduler_address)
                    yield result | {"interface": "Dask, 2 workers"}

    texts = text.split("\n\n")
    seconds = call(lambda: list(map(nounsense.analyze, texts[:2000])))
    yield row("analyze", "single calls", "2,000 paragraphs", seconds) | spacy(
        sum(map(len, texts[:2000]))
    )
    seconds = call(lambda: deque(nounsense.Analyzer().analyze_many(texts), 0))
    yield row("analyze_many", "batch call", f"{usual / 1e6} MB", seconds) | spacy(usual)
    if peer_rate:
        yield from _component(texts[:3000])


def _component(texts: list[str]) -> Iterator[dict]:
    import spacy

    nlp = spacy.load("en_core_web_sm")
    docs = []
    alone = call(lambda: docs.extend(nlp.pipe(texts)))
    component = nlp.add_pipe("nounsense")
    seconds = call(lambda: deque(component.pipe(docs[: len(texts)]), 0))
    yield row("component", "spaCy", f"{len(texts):,} paragraphs", seconds) | beside(
        "en_core_web_sm, whole", alone, 6.7
    )
