"""The input formats, and the way from each to passages."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from nounsense.errors import InputError
from nounsense.text import documents
from nounsense.text.decoding import read_blocks, suffix_of
from nounsense.text.passages import Lines, Masked, Passage, Place, cut

MARKUPS = ("plain", "markdown", "html")
ROWS = ("jsonl", "table")
FORMATS = {
    "plain": (".txt", ".text"),
    "markdown": (".md", ".markdown", ".mdx"),
    "html": (".html", ".htm", ".xhtml"),
    "pdf": (".pdf",),
    "docx": (".docx",),
    "jsonl": (".jsonl", ".ndjson"),
    "table": (".csv", ".tsv", ".xlsx"),
}
_BY_SUFFIX = {suffix: name for name, suffixes in FORMATS.items() for suffix in suffixes}


@dataclass(frozen=True)
class Reading:
    """How to read files. ``markup`` is one of ``FORMATS``, and overrides their extensions."""

    markup: str | None = None
    by_line: bool = False
    column: str | None = None  # the text's, in a corpus of rows
    id_column: str | None = None

    def format_of(self, path: str) -> str:
        return self.markup or _BY_SUFFIX.get(suffix_of(path), "plain")

    def takes(self, path: str) -> bool:
        """Whether a file that was met in a folder is one to read."""
        known = _BY_SUFFIX.get(suffix_of(path))
        return known is not None and (known not in ROWS or self.column is not None)

    def passages(self, path: str, source: str) -> Iterator[Passage]:
        """The passages of the file at ``path``, which records will call ``source``."""
        match self.format_of(path):
            case "pdf":
                texts = documents.pdf_pages(path)
            case "docx":
                texts = documents.docx_paragraphs(path)
            case "jsonl":
                texts = documents.json_rows(path, self.column or "text", self.id_column)
            case "table":
                texts = documents.table_rows(path, self.column or "text", self.id_column)
            case markup:
                yield from passages(read_blocks(path), markup, Place(source), self.by_line)
                return
        for text, place in texts:
            yield from passages([text], "plain", replace(place, source=source), self.by_line)


def passages(
    blocks: Iterable[str], markup: str, place: Place, by_line: bool = False
) -> Iterator[Passage]:
    lines: Lines = "wrapped"
    masked: Iterable[Masked]
    if markup == "plain":
        masked = ((block, block) for block in blocks)
    elif markup == "markdown":
        from nounsense.text.markdown import mask_markdown

        masked = mask_markdown(blocks)
    elif markup == "html":
        from nounsense.text.html import mask_html

        masked, lines = mask_html(blocks), "flowing"
    else:
        raise InputError(f"no markup {markup!r}; choose from {', '.join(MARKUPS)}")
    return cut(masked, place, "separate" if by_line else lines)
