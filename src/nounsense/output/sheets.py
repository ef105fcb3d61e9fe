"""CSV in which users' text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable

# A signed number is no formula.
_FORMULA = re.compile(r"(?![-+]?\d+(?:[.,]\d+)*$)\s*[=+\-@＝＋－＠]|[\t\r]")


def csv_lines(rows: Iterable[Iterable[object]], separator: str = ",") -> str:
    """A cell that could start a formula gets an apostrophe before it."""
    lines = io.StringIO()
    csv.writer(lines, delimiter=separator).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return lines.getvalue()
