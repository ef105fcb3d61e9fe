"""The report: what was run on what, the sections in the slides' order, and the recap."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from nounsense.errors import DataError
from nounsense.glove.recipe import MEMORY_MB, SWEEP, Recipe
from nounsense.research.fares import experiments, published, relations
from nounsense.research.fares.lab import Lab, Space
from nounsense.research.fares.published import SETS
from nounsense.research.page import Cell, Page, report_paths


def reproduce(
    output: str | Path,
    corpora: Mapping[str, Iterable[str | Path]] | None = None,
    recipe: Recipe = Recipe(dim=300),  # noqa: B008 (it is frozen)
    *,
    sweep: Sequence[int] = SWEEP,
    methods: Sequence[str] = (),
    threads: int | None = None,
    memory_mb: float = MEMORY_MB,
) -> tuple[Path, Path]:
    """Write ``fares.html`` and ``fares.json``. ``corpora`` names lists of files and folders."""
    folder = Path(output)
    report_paths(folder, "fares")
    sweep = [replace(recipe, dim=size).dim for size in sweep]  # refuses a bad size now
    lab = Lab(folder / "fares-cache", corpora or {}, recipe, threads, memory_mb)
    main = lab.main
    if main is None and not lab.datasets:
        raise DataError("there is no corpus and no data set; run: nounsense data fetch tratz")
    if main is None:
        lab.leave_out("experiments 1 to 3, SimLex-999 and the analogies", "they need --corpus")
    elif len(lab.corpora) == 1:
        lab.leave_out("experiment 2", "it needs a second --corpus")

    page = Page("Fares 2017: Making Sense of English Nominal Compounds")
    _setup(page, lab)
    if main:
        _vectors(page, lab, main)
        experiments.word_benchmarks(page, lab, main)
    if main and lab.datasets:
        experiments.preprocessing(page, lab, main)
        if len(lab.corpora) > 1:
            experiments.corpora(page, lab, main)
        experiments.dimensions(page, lab, main, sweep)
    if lab.datasets:
        experiments.arithmetic(page, lab)
        experiments.neighbours(page, lab)
        relations.per_relation(page, lab)
        relations.macro_averages(page, lab)
        relations.memorisation(page, lab)
        _recap(page, lab, methods)
    if lab.left_out:
        page.heading("What was left out")
        for note in lab.left_out:
            page.prose(note)
    return page.write(folder, "fares")


def _setup(page: Page, lab: Lab) -> None:
    main = lab.main
    vectors = (
        f"GloVe vectors of {main.dim} dimensions from the lemmas of {main.corpus}"
        if main
        else "the lexicon that nounsense ships, which is not GloVe and also draws on WordNet"
    )
    page.prose(
        f"Unless a table varies it, ours is PairDirection with one neighbour, on {vectors}. The"
        " slides' is the same on GloVe vectors of 300 dimensions from the lemmas of Wiki+Giga."
    )
    page.heading("Data sets")
    page.prose(
        "Each is cross-validated, in stratified folds of our own. NomBank and the functors are the"
        " compounds of the 2018 split, as the slides' selection is not to hand."
    )
    rows: list[list[Cell]] = []
    for name, data in lab.datasets.items():
        labels, covered = data.everything.labels, lab.coverage(name, main) if main else None
        sizes = len(labels), len(set(labels)), *published.SIZES[name]
        rows.append([SETS[name], data.folds, *sizes, covered])
    counts = "Compounds", "Relations", "Compounds, slides", "Relations, slides"
    header = "Data set", "Folds", *counts, "Both words in our GloVe (%)"
    page.table("datasets", "The data sets", header, rows, digits=1)


def _vectors(page: Page, lab: Lab, main: Space) -> None:
    page.heading("Corpora and vectors")
    share = lab.training(main).tokens / published.TOKENS["Wiki+Giga"]
    if share < 0.1:
        page.prose(
            f"Our text is far smaller than Wikipedia and Gigaword: {share:.2%} of their size. Its"
            " vectors are weaker and lack more words, so compare the trends, not the levels."
        )
    recipe = asdict(lab.recipe)
    settings = (f"{name} = {recipe[name]}" for name in recipe if name not in ("dim", "lemmas"))
    page.prose(f"GloVe's settings: {', '.join(settings)}. The slides don't give theirs.")
    rows: list[list[Cell]] = [["slides", *each, None, None] for each in published.TOKENS.items()]
    for name in lab.corpora:
        run = lab.training(replace(main, corpus=name))
        rows.append(["ours", name, run.tokens, run.words, run.cost])
    header = "Source", "Corpus", "Tokens", "Lemmas kept", "Last epoch's cost"
    page.table("corpus-sizes", "The corpora", header, rows, digits=4)


def _recap(page: Page, lab: Lab, methods: Sequence[str]) -> None:
    page.heading("Recap")
    page.prose(
        "The slides' majority for Ó Séaghdha can't be right: one of six classes has a sixth."
    )
    ours = {"majority": lab.results(None, "majority")}
    if lab.main:
        ours["pairdirection, k = 11, GloVe"] = lab.results(lab.main, "pairdirection", k=11)
    ours["pairdirection, k = 11, shipped lexicon"] = lab.results(None, "pairdirection", k=11)
    for method in methods:
        ours[f"{method}, with its defaults"] = lab.results(None, method)
    experiments.accuracies(page, "recap", "Method", ours, published.RECAP)
