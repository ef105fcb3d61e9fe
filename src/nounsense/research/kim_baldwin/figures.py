"""Figures 3 to 5: precision, recall and F1 for each relation."""

import numpy as np
from matplotlib.figure import Figure

from nounsense.research.kim_baldwin.published import RELATIONS
from nounsense.research.page import Estimate

_COLOURS = ("#0072b2", "#e69f00", "#009e73")  # told apart by colour-blind readers


def relation_bars(series: dict[str, dict[str, Estimate]]) -> Figure:
    """A group of bars for each relation, one bar for each measure, with whiskers."""
    figure = Figure(figsize=(8, 3.4), layout="constrained")
    axes = figure.subplots()
    places = np.arange(len(RELATIONS))
    for offset, (name, scores), colour in zip((-1, 0, 1), series.items(), _COLOURS, strict=True):
        value, low, high = np.array([(e.value, e.low, e.high) for e in scores.values()]).T
        centres = places + 0.27 * offset
        axes.bar(centres, value, 0.26, label=name, color=colour)
        axes.vlines(centres, low, high, color="#1c1c1c", linewidth=1)
    axes.set_xticks(places, [name.replace("-", "-\n") for name in RELATIONS])
    axes.set(ylim=(0, 1), ylabel="Score, with 95% interval", axisbelow=True)
    axes.grid(axis="y", color="#dddddd")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=len(series), frameon=False)
    return figure
