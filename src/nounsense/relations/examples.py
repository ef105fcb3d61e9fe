"""Labelled compounds, and reading them from a user's table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from nounsense.errors import InputError
from nounsense.relations.protocol import Pair
from nounsense.text.tables import Row, fold, read_table

MOST_LABELS = 500
LONGEST_CELL = 300  # characters
_COLUMNS = ("modifier", "head", "label")
_LAYOUTS = [
    (*words, label)
    for label in ("label", "relation")
    for words in (("modifier", "head"), ("compound",))
]


@dataclass(frozen=True)
class Examples:
    """``pairs`` and ``labels`` are scikit-learn's X and y.

    ``tasks``, where given, names each row's task: one model is trained for each, and scores are
    means over them.
    """

    pairs: list[Pair]
    labels: list[str]
    tasks: list[str] | None = None

    def __len__(self) -> int:
        return len(self.pairs)

    def __add__(self, other: Self) -> Self:
        tasks = self.tasks + other.tasks if self.tasks and other.tasks else None
        return type(self)(self.pairs + other.pairs, self.labels + other.labels, tasks)

    def take(self, rows: Iterable[int]) -> Self:
        rows = list(rows)
        tasks = [self.tasks[row] for row in rows] if self.tasks else None
        return type(self)([self.pairs[i] for i in rows], [self.labels[i] for i in rows], tasks)


def read_examples(path: str | Path, spellings: Iterable[str] = ()) -> Examples:
    """Read ``modifier``, ``head`` and ``label`` columns, or three columns with no header.

    Labels that differ only in case or spacing are one label, spelt as in ``spellings`` or else as
    most of its rows spell it.
    """
    table = read_table(path, _LAYOUTS)
    rows = list(table.rows)
    if not rows:
        raise InputError(f"{path}: no rows to learn from")
    columns = list(table.found.values()) or _bare_columns(path, rows)
    pairs, labels = [], []
    for number, cells in rows:
        *words, label = (" ".join(cells[i].split()) if i < len(cells) else "" for i in columns)
        if len(words) == 1:
            words = list(words[0].rpartition(" ")[::2])
        for column, cell in zip(_COLUMNS, (*words, label), strict=True):
            if not cell or len(cell) > LONGEST_CELL:
                fault = (
                    f"has a {column} over {LONGEST_CELL} characters" if cell else f"has no {column}"
                )
                raise InputError(f"{path}: row {number} {fault}")
        pairs.append(Pair(words))
        labels.append(label)
    by_frequency = [label for label, _ in Counter(labels).most_common()]
    spelt = {fold(label): label for label in reversed([*spellings, *by_frequency])}
    if len(spelt) > MOST_LABELS:
        raise InputError(f"{path}: {len(spelt):,} different labels; the limit is {MOST_LABELS}")
    return Examples(pairs, [spelt[fold(label)] for label in labels])


def _bare_columns(path: str | Path, rows: list[Row]) -> list[int]:
    """Check that a table without our header is three columns of data and nothing else."""
    advice = f"add the header {', '.join(_COLUMNS)}"
    first = [fold(cell) for cell in rows[0][1]]
    missing = [column for column in _COLUMNS if column not in first]
    if len(missing) == 1:
        raise InputError(f"{path}: no column {missing[0]!r} among: {', '.join(rows[0][1])}")
    for number, cells in rows:
        if len(cells) < len(_COLUMNS) or "".join(cells[len(_COLUMNS) :]).strip():
            raise InputError(f"{path}: row {number} does not have three columns; {advice}")
    if all(cells[0].strip().isdigit() for _, cells in rows[1:]) and len(rows) > 1:
        raise InputError(f"{path}: the first column has numbers, not modifiers; {advice}")
    counts = Counter(fold(cells[2]) for _, cells in rows)
    if [label for label, count in counts.items() if count == 1] == [first[2]] and len(rows) > 5:
        raise InputError(f"{path}: the first row may be a header with other names; {advice}")
    return [0, 1, 2]
