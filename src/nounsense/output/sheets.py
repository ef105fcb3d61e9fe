"""CSV in which users' text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable, Mapping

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


def flat_csv(records: Iterable[Mapping[str, object]], header: list[str]) -> str:
    """The named fields of each record, with lists joined by bars."""
    rows = ([record.get(name) for name in header] for record in records)
    cells = ([" | ".join(cell) if isinstance(cell, list) else cell for cell in row] for row in rows)
    return csv_lines([header]) + csv_lines(cells)
