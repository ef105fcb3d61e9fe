"""The plots of the slides."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7")  # told apart by colour-blind readers

Lines = Mapping[str, Mapping[int, float]]


def lines(across: str, up: str, panels: Mapping[str, Lines]) -> Figure:
    """A panel for each data set, with a line for each series."""
    figure = Figure(figsize=(1 + 2.2 * len(panels), 2.9), layout="constrained")
    row = figure.subplots(1, len(panels), squeeze=False)[0]
    for axes, (title, series) in zip(row, panels.items(), strict=True):
        steps = sorted({step for points in series.values() for step in points})
        for colour, (name, points) in zip(_COLOURS, series.items(), strict=False):
            places = [steps.index(step) for step in points]
            axes.plot(places, list(points.values()), "o-", label=name, color=colour, markersize=4)
        axes.set_xticks(range(len(steps)), map(str, steps))
        axes.set(title=title, xlabel=across)
        axes.spines[["top", "right"]].set_visible(False)
    row[0].set_ylabel(up)
    figure.legend(
        *row[0].get_legend_handles_labels(), loc="outside upper center", ncols=4, frameon=False
    )
    return figure


def relation_bars(labels: Sequence[str], panels: Mapping[str, Sequence[float]]) -> Figure:
    """A row for each relation, and a panel of percentages for each measure."""
    figure = Figure(figsize=(9, 0.9 + 0.19 * len(labels)), layout="constrained")
    row = figure.subplots(1, len(panels), sharey=True)
    for axes, colour, (name, values) in zip(row, _COLOURS, panels.items(), strict=False):
        axes.barh(np.arange(len(labels)), values, color=colour)
        axes.set(title=name, axisbelow=True, ylim=(len(labels) - 0.5, -0.5))
        axes.grid(axis="x", color="#dddddd")
        axes.spines[["top", "right"]].set_visible(False)
    for axes in row[1:]:
        axes.set_xlim(0, 100)
    row[0].set_yticks(np.arange(len(labels)), labels, fontsize=8)
    return figure
