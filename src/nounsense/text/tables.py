"""Tables as people save them: CSV with any common separator, or a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from nounsense.errors import InputError
from nounsense.text.decoding import read_bytes, read_lines, suffix_of

SPREADSHEETS = {".xlsx", ".xlsm", ".xls", ".ods"}
TABLES = {".csv", ".tsv", *SPREADSHEETS}
_SEPARATORS = "\t;,|"
_HEADER_WITHIN = 50  # rows

Row = tuple[int, list[str]]  # the number that a spreadsheet would show, and the cells


@dataclass(frozen=True)
class Table:
    """The non-empty rows under the header. Without a header, ``header`` and ``found`` are empty."""

    header: list[str]
    found: dict[str, int]  # the wanted columns' positions
    rows: Iterator[Row]

    def others(self, cells: list[str]) -> dict[str, str]:
        """A row's cells outside the wanted columns, by column name."""
        names = self.header + [f"column {i + 1}" for i in range(len(self.header), len(cells))]
        wanted = self.found.values()
        return {name: cells[i] for i, name in enumerate(names) if i not in wanted}


def fold(name: str) -> str:
    """A header or label without the differences that people don't mean."""
    return " ".join(unicodedata.normalize("NFKC", name).split()).casefold()


def read_table(path: str | Path, wanted: Sequence[Sequence[str]], longest: int = 1 << 20) -> Table:
    """Open a table at the first row that has every column of one of the ``wanted`` sets."""
    if suffix_of(path) in SPREADSHEETS:
        sheets = _sheets(path)
        fitting = [rows for rows in sheets if _find_header(rows, wanted)]
        if len(fitting) > 1:
            raise InputError(f"{path}: {len(fitting)} sheets have such a table; save one by itself")
        return _table(path, iter((fitting or sheets)[0]), wanted)
    if suffix_of(path) in (".json", ".jsonl", ".pdf", ".docx"):
        raise InputError(f"{path}: expected a list, a CSV file or a spreadsheet")
    lines = read_lines(path, longest)
    opening = list(islice(lines, 4 * _HEADER_WITHIN))
    separator = _separator(opening, wanted, tabular=suffix_of(path) in TABLES)
    if separator is None:
        rows = (
            (number, [line.rstrip("\r\n")]) for number, line in enumerate(chain(opening, lines), 1)
        )
        return _table(path, rows, wanted)
    csv.field_size_limit(max(longest, csv.field_size_limit()))
    return _table(path, _parse(path, chain(opening, lines), separator), wanted)


def _sheets(path: str | Path) -> list[list[Row]]:
    from python_calamine import CalamineError, load_workbook

    def text(cell: object) -> str:
        return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)

    try:
        book = load_workbook(io.BytesIO(b"".join(read_bytes(path))))
        grids = [book.get_sheet_by_name(name).to_python(False) for name in book.sheet_names]
    except CalamineError as error:
        raise InputError(f"{path}: not a readable spreadsheet ({error})") from error
    return [[(n, list(map(text, row))) for n, row in enumerate(grid, 1)] for grid in grids]


def _parse(path: str | Path, lines: Iterable[str], separator: str) -> Iterator[Row]:
    number = 0
    start = 1
    last = ""

    def watched() -> Iterator[str]:
        nonlocal last
        for last in lines:  # noqa: UP028
            yield last

    reader = csv.reader(watched(), delimiter=separator, skipinitialspace=True)
    spanned: list[str] = []
    try:
        for number, cells in enumerate(reader, 1):
            # The csv module lets a stray quote swallow the following rows without a word.
            if reader.line_num > start:
                spanned = [cell for cell in cells if "\n" in cell or "\r" in cell]
                if not any(f'"{end}' in f"{last.rstrip()}\n" for end in (separator, "\n")):
                    raise csv.Error(f"the quote before {spanned[0][:20]!r} is never closed")
            start = reader.line_num + 1
            yield number, cells
    except csv.Error as error:
        raise InputError(f"{path}: line {start}: {error}") from error


def _separator(opening: list[str], wanted: Sequence[Sequence[str]], tabular: bool) -> str | None:
    """The separator that reveals a header, else the one in most lines; None for a plain list."""
    lines = [line for line in opening if line.strip()]

    def merit(separator: str) -> tuple[bool, float]:
        rows = [next(csv.reader([line[:10_000]], delimiter=separator)) for line in lines]
        header = _find_header(list(enumerate(rows)), wanted)
        if header:
            return True, len(rows[header[0]])
        return False, sum(len(cells) > 1 for cells in rows) / max(len(rows), 1)

    merits = {separator: merit(separator) for separator in _SEPARATORS}
    best = max(merits, key=merits.__getitem__)
    has_header, share = merits[best]
    if has_header and share == 1:  # one column: only a CSV file can have quoted its cells
        return "\t" if tabular else None
    if has_header or tabular:
        return best
    # In a list of terms commas are text, but a table of pairs has separators in every row.
    columns = min(len(names) for names in wanted)
    return best if share > 0.5 and (best == "\t" or columns > 1) else None


def _find_header(
    rows: Sequence[Row], wanted: Sequence[Sequence[str]]
) -> tuple[int, Sequence[str]] | None:
    for place, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        names = {fold(cell).strip('" ') for cell in cells}
        for columns in wanted:
            if names.issuperset(map(fold, columns)):
                return place, columns
    return None


def _table(path: str | Path, rows: Iterator[Row], wanted: Sequence[Sequence[str]]) -> Table:
    rows = (row for row in rows if "".join(row[1]).strip())
    opening = list(islice(rows, _HEADER_WITHIN))
    match = _find_header(opening, wanted)
    if match is None:
        return Table([], {}, chain(opening, rows))
    place, columns = match
    cells = opening[place][1]
    names = [fold(cell).strip('" ') for cell in cells]
    for column in columns:
        if names.count(fold(column)) > 1:
            raise InputError(f"{path}: two columns are called {column!r}; rename one")
    found = {column: names.index(fold(column)) for column in columns}
    while not cells[-1].strip():
        cells = cells[:-1]
    header = unique_names([cell.strip() or f"column {i}" for i, cell in enumerate(cells, 1)])
    body = chain(opening[place + 1 :], rows)
    return Table(header, found, ((n, _fitted(row, len(header))) for n, row in body if row != cells))


def _fitted(cells: list[str], width: int) -> list[str]:
    """A row as wide as the header, or wider if it has something to say there."""
    while len(cells) > width and not cells[-1].strip():
        cells = cells[:-1]
    return cells + [""] * (width - len(cells))


def unique_names(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """The names, with ``_2``, ``_3`` and so on after any that is already in use."""
    seen = set(map(fold, taken))
    unique = []
    for name in names:
        candidate, count = name, 1
        while fold(candidate) in seen:
            count += 1
            candidate = f"{name}_{count}"
        seen.add(fold(candidate))
        unique.append(candidate)
    return unique
