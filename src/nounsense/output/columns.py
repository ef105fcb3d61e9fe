"""Aligned columns of plain text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

_SIZED_ON = 200  # rows; later ones stream past at the same widths
_WIDEST = 60
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]+")


def printable(text: str) -> str:
    """Text that can't move a terminal's cursor."""
    return _CONTROLS.sub(" ", text)


def columns(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """The lines of a table, each with its line end; none if there are no rows."""
    cells = ([printable("" if c is None else str(c)) for c in row] for row in rows)
    opening = list(islice(cells, _SIZED_ON))
    if not opening:
        return
    widths = [min(max(map(len, column)), _WIDEST) for column in zip(header, *opening, strict=True)]
    for row in chain([header, ["-" * width for width in widths]], opening, cells):
        yield "  ".join(map(str.ljust, row, widths)).rstrip() + "\n"
