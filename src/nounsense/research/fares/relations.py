"""The sections of the report that look behind the accuracies."""

from statistics import fmean

from nounsense.research.audit import audit
from nounsense.research.fares.experiments import KS
from nounsense.research.fares.figures import lines, relation_bars
from nounsense.research.fares.lab import Lab, Result
from nounsense.research.fares.published import SETS
from nounsense.research.page import Cell, Page

_MEASURES = ("precision", "recall")
_LEAST_VARIED = 5


def per_relation(page: Page, lab: Lab) -> None:
    page.heading("Relations: distribution, precision and recall")
    for name, result in lab.results(lab.main, "pairdirection", k=KS[-1]).items():
        scores = result.relations
        labels = sorted(scores, key=lambda label: -scores[label]["support"])
        total = len(lab.datasets[name].everything)
        panels = {"Share (%)": [100 * scores[label]["support"] / total for label in labels]}
        for measure in _MEASURES:
            panels[f"{measure.title()} (%)"] = [100 * scores[label][measure] for label in labels]
        caption = f"{SETS[name]}: each relation's share, and its scores at k = {KS[-1]}"
        page.figure(f"relations-{name}", caption, relation_bars(labels, panels), scores)


def macro_averages(page: Page, lab: Lab) -> None:
    def macro(result: Result, measure: str) -> float:
        return 100 * fmean(scores[measure] for scores in result.relations.values())

    page.heading("Macro-averaged precision and recall")
    page.prose("Every relation counts the same here. One that is never predicted has precision 0.")
    by_k = {k: lab.results(lab.main, "pairdirection", k=k) for k in KS}
    panels = {
        SETS[name]: {
            measure: {k: macro(by_k[k][name], measure) for k in KS} for measure in _MEASURES
        }
        for name in lab.datasets
    }
    rows: list[list[Cell]] = [
        [title, measure, *points.values()]
        for title, series in panels.items()
        for measure, points in series.items()
    ]
    header = "Data set", "Measure", *(f"k = {k}" for k in KS)
    page.table("macro", "Macro averages in percent", header, rows, digits=1)
    page.figure("macro-plot", "Macro averages against k", lines("k", "Percent", panels), panels)


def memorisation(page: Page, lab: Lab) -> None:
    page.heading("Lexical memorisation")
    page.prose(
        "A classifier may learn only that one word in one slot tells the label. The slides'"
        " examples from Tratz are ADJ-LIKE_NOUN, with 7 modifiers for 254 compounds, and"
        " AMOUNT-OF, with 15 heads for 168. The baselines look one word up in the training folds."
    )
    baselines: list[list[Cell]] = []
    narrow: list[list[Cell]] = []
    for name, data in lab.datasets.items():
        found = audit(data, folds=data.folds, seed=lab.recipe.seed)
        scores = found.majority_accuracy, found.modifier_only_accuracy, found.head_only_accuracy
        baselines.append([SETS[name], *(100 * score for score in scores)])
        for each in found.relations[:_LEAST_VARIED]:
            narrow.append([SETS[name], each.label, each.compounds, each.modifiers, each.heads])
    header = "Data set", "Majority", "Modifier only", "Head only"
    page.table("baselines", "Accuracy in percent", header, baselines, digits=2)
    columns = "Data set", "Relation", "Compounds", "Modifiers", "Heads"
    page.table(
        "variety", "The relations with the fewest distinct words for their size", columns, narrow
    )
