"""The five experiments and the word benchmarks, each as a section of the report."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from nounsense.errors import DataError
from nounsense.research.fares import published
from nounsense.research.fares.figures import lines
from nounsense.research.fares.lab import Lab, Result, Space
from nounsense.research.fares.published import SETS
from nounsense.research.page import Cell, Page
from nounsense.research.sources import locate

Ours = Mapping[str, Mapping[str, Result]]  # by setting, then by data set
Theirs = Mapping[str, Sequence[float | None]]

KS = tuple(map(int, published.NEIGHBOURS))


def accuracies(page: Page, key: str, setting: str, ours: Ours, theirs: Theirs) -> None:
    rows: list[list[Cell]] = [["slides", name, *scores] for name, scores in theirs.items()]
    for name, results in ours.items():
        rows.append(["ours", name, *(results[s].accuracy if s in results else None for s in SETS)])
    caption = "Accuracy in percent; ours with 95% intervals"
    page.table(key, caption, ["Source", setting, *SETS.values()], rows, digits=2)


def _plot(page: Page, key: str, across: str, ours: Ours, theirs: Theirs) -> None:
    panels = {
        title: {
            "ours": {int(step): results[name].accuracy.value for step, results in ours.items()},
            "slides": {int(step): scores[column] or 0 for step, scores in theirs.items()},
        }
        for column, (name, title) in enumerate(SETS.items())
        if all(name in results for results in ours.values())
    }
    page.figure(key, f"Accuracy against {across}", lines(across, "Accuracy (%)", panels), panels)


def preprocessing(page: Page, lab: Lab, main: Space) -> None:
    page.heading("1. Lemma against full form")
    spaces = replace(main, lemmas=False), main
    ours = {space.form: lab.results(space, "pairdirection", k=1) for space in spaces}
    accuracies(page, "preprocessing", "Text", ours, published.PREPROCESSING)


def corpora(page: Page, lab: Lab, main: Space) -> None:
    page.heading("2. Training corpus")
    ours = {
        f"{method}, {name}": lab.results(replace(main, corpus=name), method, k=1)
        for method in published.ARITHMETIC
        for name in lab.corpora
    }
    accuracies(page, "corpora", "Arithmetic and corpus", ours, published.CORPORA)


def dimensions(page: Page, lab: Lab, main: Space, sizes: Sequence[int]) -> None:
    page.heading("3. Vector dimensions")
    page.prose("The slides only plot this experiment, so they give a figure for 300 alone.")
    ours = {str(n): lab.results(replace(main, dim=n), "pairdirection", k=1) for n in sorted(sizes)}
    accuracies(page, "dimensions", "Dimensions", ours, published.SIZE)
    _plot(page, "dimensions-plot", "dimensions", ours, published.SIZE)


def arithmetic(page: Page, lab: Lab) -> None:
    page.heading("4. PairDirection against 3CosAdd")
    ours = {method: lab.results(lab.main, method, k=1) for method in published.ARITHMETIC}
    accuracies(page, "arithmetic", "Arithmetic", ours, published.ARITHMETIC)


def neighbours(page: Page, lab: Lab) -> None:
    page.heading("5. One neighbour against k")
    ours = {str(k): lab.results(lab.main, "pairdirection", k=k) for k in KS}
    accuracies(page, "neighbours", "k", ours, published.NEIGHBOURS)
    _plot(page, "neighbours-plot", "k", ours, published.NEIGHBOURS)


def word_benchmarks(page: Page, lab: Lab, main: Space) -> None:
    try:
        for name in ("simlex", "analogies"):
            locate(name)
    except DataError as error:
        lab.leave_out("SimLex-999 and the analogies", error)
        return
    page.heading("SimLex-999 and the Google analogies")
    page.prose(
        "Scores are on the items whose words all have vectors; coverage is their share. Lemma"
        " vectors lack inflected forms, and so most of the grammatical analogies."
    )
    rows: list[list[Cell]] = [
        ["slides", name, similar, None, analogous, None]
        for name, (similar, analogous) in published.WORD_BENCHMARKS.items()
    ]
    for space in (
        Space(name, main.dim, lemmas) for name in lab.corpora for lemmas in (True, False)
    ):
        similar, analogous = lab.word_scores(space)
        scores = similar.spearman, similar.coverage, analogous.accuracy, analogous.coverage
        rows.append(["ours", f"{space.corpus}, {space.form}", *scores])
    header = "Source", "Vectors", "SimLex", "SimLex coverage", "Analogy", "Analogy coverage"
    page.table("words", "Spearman's correlation, and accuracy", header, rows, digits=2)
