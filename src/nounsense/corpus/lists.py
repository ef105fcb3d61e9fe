"""Lists of phrases to interpret: one a line, or a table."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from nounsense.analyzer import Analyzer
from nounsense.compound import Compound
from nounsense.errors import InputError
from nounsense.text.tables import read_table

_LAYOUTS = [("compound",), ("modifier", "head")]

#: A phrase, and in a table its row's number and other cells.
Item = tuple[str | tuple[str, ...], int | None, dict[str, str] | None]


class PhraseList(NamedTuple):
    items: Iterator[Item]
    carried: list[str] | None  # the names of a table's other columns


def read_phrases(path: str | Path, column: str | None = None) -> PhraseList:
    table = read_table(path, [(column,)] if column else _LAYOUTS)
    if not table.header:
        return PhraseList(_lines(path, table.rows, column), None)
    first, *second = table.found.values()
    items: Iterator[Item] = (
        ((cells[first], cells[second[0]]) if second else cells[first], number, table.others(cells))
        for number, cells in table.rows
    )
    return PhraseList(items, list(table.others(table.header)))


def _lines(
    path: str | Path, rows: Iterator[tuple[int, list[str]]], column: str | None
) -> Iterator[Item]:
    for count, (_, cells) in enumerate(rows):
        if column or (count == 0 and "".join(cells[1:]).strip()):
            wanted = repr(column) if column else "'compound', nor 'modifier' and 'head',"
            found = ", ".join(cells)[:200]
            raise InputError(f"{path}: no column {wanted} among: {found}; name one with --column")
        yield cells[0] if len(cells) == 1 else ", ".join(filter(None, cells)), None, None


def interpret_items(analyzer: Analyzer, items: Sequence[Item]) -> list[Compound]:
    records = analyzer.interpret_many([phrase for phrase, _, _ in items])
    return [
        record if row is None else replace(record, row=row, fields=fields)
        for record, (_, row, fields) in zip(records, items, strict=True)
    ]
