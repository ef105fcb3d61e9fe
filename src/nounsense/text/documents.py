"""Files that hold many texts: a PDF's pages, a Word file's paragraphs, a corpus's rows."""

import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from nounsense.base.extras import require
from nounsense.errors import InputError
from nounsense.text.decoding import read_bytes, read_lines
from nounsense.text.passages import Place
from nounsense.text.tables import fold, read_table

LONGEST_ROW = 1 << 24  # characters

Texts = Iterator[tuple[str, Place]]


@contextmanager
def _opened(path: str, kind: str) -> Iterator[io.BytesIO]:
    content = io.BytesIO(b"".join(read_bytes(path)))
    try:
        yield content
    except Exception as error:  # these parsers raise every kind of error on a damaged file
        raise InputError(f"{path}: not a readable {kind} file ({error})") from error


def pdf_pages(path: str) -> Texts:
    pypdf = require("pypdf", "documents")
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    with _opened(path, "PDF") as content:
        pages = [page.extract_text() for page in pypdf.PdfReader(content).pages]
    if not "".join(pages).strip():
        raise InputError(f"{path}: has no text; if it is a scan, run OCR on it first")
    return ((text, Place(page=number)) for number, text in enumerate(pages, 1))


def docx_paragraphs(path: str) -> Texts:
    """The body's paragraphs in reading order, those in table cells included."""
    docx = require("docx", "documents")
    with _opened(path, "Word") as content:
        paragraphs = [each.text for each in docx.Document(content).element.body.xpath(".//w:p")]
    return ((text, Place(paragraph=number)) for number, text in enumerate(paragraphs, 1))


def table_rows(path: str, column: str, id_column: str | None) -> Texts:
    table = read_table(path, [[column]], LONGEST_ROW)
    names = list(map(fold, table.header))
    for wanted in filter(None, (column, id_column)):
        if fold(wanted) not in names:
            raise InputError(f"{path}: no column {wanted!r}; name the text's with --column")
    ids = names.index(fold(id_column or "id")) if fold(id_column or "id") in names else None
    for number, cells in table.rows:
        yield cells[table.found[column]], Place(row=number, id=None if ids is None else cells[ids])


def json_rows(path: str, column: str, id_column: str | None) -> Texts:
    """A row without the text is empty, as long as some row has it."""
    missing: set[str] | None = None
    wanted = {fold(name) for name in (column, id_column) if name}
    for number, line in enumerate(read_lines(path, LONGEST_ROW), 1):
        if line.isspace():
            continue
        try:
            row = {fold(k): v for k, v in msgspec.json.decode(line, type=dict[str, Any]).items()}
        except msgspec.DecodeError as error:
            raise InputError(f"{path}: line {number} is no JSON object ({error})") from error
        missing = (wanted if missing is None else missing) - row.keys()
        text, name = row.get(fold(column)), row.get(fold(id_column or "id"))
        if not isinstance(text, str | None):
            raise InputError(f"{path}: line {number}: {column!r} is not text")
        yield text or "", Place(row=number, id=name if isinstance(name, int | None) else str(name))
    if missing:
        raise InputError(f"{path}: no field {min(missing)!r}; name the text's with --column")
