"""The report: Tables 3 to 9 and Figures 3 to 5."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from nounsense.base.progress import track
from nounsense.relations.examples import Examples
from nounsense.relations.kim_baldwin.cascades import CSIM_CT_STEPS, HYBRID_STEPS
from nounsense.relations.kim_baldwin.system import SCALES
from nounsense.research import semeval2007
from nounsense.research.dataset import Dataset
from nounsense.research.evaluation import evaluate
from nounsense.research.kim_baldwin import experiments, notes, published, scoring
from nounsense.research.kim_baldwin.experiments import Answer
from nounsense.research.kim_baldwin.figures import relation_bars
from nounsense.research.kim_baldwin.published import GROUPS, RELATIONS, Results
from nounsense.research.page import Cell, Page, report_paths

NAME = "kim-baldwin"
_STEPS = {"hybrid": HYBRID_STEPS, "csim-ct": CSIM_CT_STEPS}
_PLOTTED = "csim-scoll-ct"


def reproduce(folder: str | Path) -> tuple[Path, Path]:
    """Run both experiments, and write ``kim-baldwin.html`` and ``.json`` in ``folder``."""
    report_paths(Path(folder), NAME)
    seven_way, binary = semeval2007.seven_way(), semeval2007.binary()
    page = Page("Kim & Baldwin 2008, reproduced")
    page.prose(notes.INTRODUCTION)

    page.heading("Data")
    _data(page, {"binary": (binary, published.BINARY), "7-way": (seven_way, published.SEVEN_WAY)})

    page.heading("Experiment 1: which of seven relations?")
    page.prose(notes.SEVEN_WAY)
    majority: list[Cell] = [None, None, None, evaluate("majority", seven_way).accuracy]
    plotted = _experiment(page, seven_way, published.SEVEN_WAY, {"majority": majority})
    _figure(page, 3, "each relation in the 7-way task", _test(seven_way), plotted)

    page.heading("Experiment 2: does the relation hold?")
    page.prose(notes.BINARY)
    baselines = scoring.binary_baselines(_test(binary))
    plotted = _experiment(page, binary, published.BINARY, dict(baselines))
    _figure(page, 4, "the positive instances", _test(binary), plotted, "true", "Recall (TPR)")
    _figure(page, 5, "the negative instances", _test(binary), plotted, "false", "Recall (TNR)")

    page.heading("The scale of the thresholds")
    page.prose(notes.SCALE)
    _scales(page, seven_way.train)
    return page.write(Path(folder), NAME)


def _test(dataset: Dataset) -> Examples:
    assert dataset.test
    return dataset.test


def _beside(paper: Sequence[Cell], ours: Sequence[Cell]) -> Iterator[Cell]:
    return chain.from_iterable(zip(paper, ours, strict=True))


def _columns(*names: str) -> list[str]:
    return [f"{name}, {whose}" for name in names for whose in ("paper", "ours")]


def _data(page: Page, tasks: dict[str, tuple[Dataset, Results]]) -> None:
    rows: list[list[Cell]] = []
    counts = {}
    for task, (data, paper) in tasks.items():
        sizes = zip(paper.sizes, experiments.sizes(data.train, _test(data)), strict=True)
        names = [*RELATIONS, "Total"]
        rows += [[task, name, *_beside(*both)] for name, both in zip(names, sizes, strict=True)]
        counts[task, "train"] = experiments.coverage(data.train)
        counts[task, "test"] = experiments.coverage(_test(data))
    page.prose(notes.DATA)
    header = ["Task", "Relation", *_columns("Test", "Train", "Expanded")]
    page.table("table3", "Table 3. Instances of each relation", header, rows)
    page.prose(notes.COVERAGE)
    header = ["Task", "Part", *counts["binary", "test"]]
    rows = [[*part, *count.values()] for part, count in counts.items()]
    page.table("coverage", "Nouns that take a fall-back", header, rows)


def _experiment(
    page: Page, data: Dataset, paper: Results, baselines: dict[str, Sequence[Cell]]
) -> list[str]:
    """Add an experiment's three tables, and return the predictions that its figures plot."""
    test = _test(data)
    methods = list(chain.from_iterable(GROUPS.values()))
    runs = {m: experiments.answers(m, data.train, test) for m in track(methods, data.name)}
    predicted = {method: [answer.predicted for answer in run] for method, run in runs.items()}
    predicted["default"] = evaluate("default", data).predicted
    ours = baselines | {
        method: scoring.estimates(scoring.official(test, labels), len(test))
        for method, labels in predicted.items()
    }
    groups = {m: g for g, members in GROUPS.items() for m in (*members, f"best in {g}")}
    groups["default"] = "B4"
    blank = [None] * len(scoring.MEASURES)
    rows = [
        [groups.get(name), name, *_beside(paper.scores.get(name, blank), ours.get(name, blank))]
        for name in (*paper.scores, "default")
    ]
    number, header = paper.tables["scores"], ["Group", "Method", *_columns(*scoring.MEASURES)]
    page.table(f"table{number}", f"Table {number}. Results", header, rows)

    for method, steps in _STEPS.items():
        compared = zip(steps, paper.steps[method], _by_step(runs[method], steps), strict=True)
        rows = [[step, *_beside(theirs, mine)] for step, theirs, mine in compared]
        number, header = paper.tables[method], ["Step", *_columns("Tagged", "Accuracy", "Untagged")]
        page.table(f"table{number}", f"Table {number}. Each step of {method}", header, rows)
    return predicted[_PLOTTED]


def _by_step(answers: list[Answer], steps: Sequence[str]) -> Iterator[tuple[Cell, ...]]:
    """For each step: how many it tagged, their accuracy, and how many were left."""
    left = len(answers)
    for step in steps:
        hits = [answer.predicted == answer.gold for answer in answers if answer.step == step]
        left -= len(hits)
        yield len(hits), scoring.proportion(sum(hits), len(hits)), left


def _figure(
    page: Page,
    number: int,
    subject: str,
    test: Examples,
    predicted: list[str],
    label: str = "true",
    recall: str = "Recall",
) -> None:
    scores = iter(scoring.estimates(scoring.by_relation(test, predicted, label), len(test)))
    series = {name: {r: next(scores) for r in RELATIONS} for name in ("Precision", recall, "F1")}
    caption = f"Figure {number}. Our {_PLOTTED} on {subject}"
    page.figure(f"figure{number}", caption, relation_bars(series), series)


def _scales(page: Page, train: Examples) -> None:
    mine, literal = (
        _by_step(experiments.cross_validated("csim-ct", train, scale=scale), CSIM_CT_STEPS)
        for scale in SCALES
    )
    both = zip(CSIM_CT_STEPS, mine, literal, strict=True)
    rows = [[step, *one[:2], *other[:2]] for step, one, other in both]
    header = ["Step", *(f"{name}, {s}" for s in SCALES for name in ("Tagged", "Accuracy"))]
    caption = f"csim-ct on the 7-way training part alone, {experiments.FOLDS}-fold"
    page.table("scales", caption, header, rows)
