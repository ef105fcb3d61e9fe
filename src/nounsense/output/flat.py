"""Plain dictionaries as JSON Lines or CSV."""

from collections.abc import Iterable, Mapping

import msgspec

from nounsense.output.sheets import csv_lines


def flat(
    records: Iterable[Mapping[str, object]], form: str, header: list[str]
) -> Iterable[str | bytes]:
    """CSV has only the fields in ``header``, with lists joined by bars."""
    if form == "jsonl":
        return (msgspec.json.encode(record) + b"\n" for record in records)
    rows = ([record.get(name) for name in header] for record in records)
    cells = ([" | ".join(cell) if isinstance(cell, list) else cell for cell in row] for row in rows)
    return [csv_lines([header]) + csv_lines(cells)]
