"""A report as one self-contained HTML page, and the same content as JSON.

>>> page = Page("A study")
>>> page.table("scores", "Accuracy", ["Method", "Ours"], [["majority", Estimate(0.5, 0.4, 0.6)]])
>>> page.to_dict()["tables"]["scores"]["rows"]
[{'Method': 'majority', 'Ours': {'value': 0.5, 'low': 0.4, 'high': 0.6}}]
"""

import base64
import io
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from nounsense.base.saving import staged
from nounsense.errors import InputError
from nounsense.version import __version__

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FORMAT = "nounsense-report"
FORMAT_VERSION = 1

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1c1c1c; background: #fff;
       max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #ccc }
p { max-width: 46rem }
figure { margin: 1.5rem 0; overflow-x: auto }
figcaption { font-weight: 600; margin-bottom: .4rem }
img { max-width: 100% }
table { border-collapse: collapse; font-size: .9rem }
th, td { padding: .25rem .6rem; text-align: left; vertical-align: top }
th { border-bottom: 2px solid #1c1c1c; vertical-align: bottom }
tbody tr:nth-child(even) { background: #f3f3f3 }
.number { text-align: right; font-variant-numeric: tabular-nums }
small { display: block; white-space: nowrap }
small, footer { color: #595959 }
"""


class Estimate(msgspec.Struct, frozen=True):
    """A measured value with its interval."""

    value: float
    low: float
    high: float


Cell = str | int | float | Estimate | None


class Page:
    """Collects headings, prose, tables and figures in order. All text is plain text."""

    def __init__(self, title: str) -> None:
        self.title = title
        self._body: list[str] = []
        self._prose: list[str] = []
        self._tables: dict[str, Any] = {}
        self._figures: dict[str, Any] = {}

    def heading(self, text: str) -> None:
        self._body.append(f"<h2>{escape(text)}</h2>")

    def prose(self, text: str) -> None:
        self._prose.append(text)
        self._body.append(f"<p>{escape(text)}</p>")

    def table(
        self,
        key: str,
        caption: str,
        header: Sequence[str],
        rows: Iterable[Sequence[Cell]],
        digits: int = 3,
    ) -> None:
        """In JSON each row is an object, so the names in ``header`` must differ."""
        if len(set(header)) != len(header):
            raise ValueError(f"table {key} repeats a column's name")
        grid = [[_builtin(cell) for cell in row] for row in rows]
        records = [dict(zip(header, row, strict=True)) for row in grid]
        self._tables[key] = {"caption": caption, "rows": records}
        numeric = [not any(isinstance(row[name], str) for row in records) for name in header]

        def line(tag: str, cells: Sequence[Cell]) -> str:
            opening = [f'<{tag} class="number">' if number else f"<{tag}>" for number in numeric]
            shown = zip(opening, (_html(cell, digits) for cell in cells), strict=True)
            return f"<tr>{''.join(f'{start}{text}</{tag}>' for start, text in shown)}</tr>\n"

        head, body = line("th", header), "".join(line("td", row) for row in grid)
        self._captioned(key, caption, f"<table><thead>{head}</thead><tbody>{body}</tbody></table>")

    def figure(self, key: str, caption: str, figure: "Figure", data: Any = None) -> None:
        """``data`` is what the figure plots; it goes into the JSON."""
        picture = io.BytesIO()
        figure.savefig(picture, format="png", dpi=192, metadata={"Software": None})
        source = f"data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()}"
        width = round(figure.get_figwidth() * 96)
        self._figures[key] = {"caption": caption, "data": data}
        self._captioned(
            key, caption, f'<img alt="{escape(caption)}" width="{width}" src="{source}">'
        )

    def _captioned(self, key: str, caption: str, content: str) -> None:
        self._body.append(
            f'<figure id="{escape(key)}"><figcaption>{escape(caption)}</figcaption>\n'
            f"{content}</figure>"
        )

    def to_html(self) -> str:
        title, body = escape(self.title), "\n".join(self._body)
        return (
            '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f'<meta name="generator" content="{FORMAT}">\n'
            f"<title>{title}</title><style>{_STYLE}</style></head>\n"
            f"<body><h1>{title}</h1>\n{body}\n"
            f"<footer>Written by nounsense {__version__}.</footer></body></html>\n"
        )

    def to_dict(self) -> dict[str, Any]:
        content = {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            "written_by": __version__,
            "title": self.title,
            "prose": self._prose,
            "tables": self._tables,
            "figures": self._figures,
        }
        plain: dict[str, Any] = msgspec.to_builtins(content, enc_hook=_builtin)
        return plain

    def write(self, folder: Path, name: str) -> tuple[Path, Path]:
        """Write ``name.html`` and ``name.json`` in ``folder``, and touch nothing else there."""
        html, json = report_paths(folder, name)
        with staged(html) as html_draft, staged(json) as json_draft:
            html_draft.write_text(self.to_html(), encoding="utf-8")
            json_draft.write_bytes(msgspec.json.format(msgspec.json.encode(self.to_dict())) + b"\n")
        return html, json


def report_paths(folder: Path, name: str) -> tuple[Path, Path]:
    """Where a report goes. Raises if that would replace anything but an earlier report.

    Call it before slow work, too.
    """
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is not a folder")
    paths = folder / f"{name}.html", folder / f"{name}.json"
    for path in paths:
        if path.exists() and not _is_report(path):
            raise InputError(f"{path} exists and is not an earlier report; choose another folder")
    return paths


def _is_report(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return f'"{FORMAT}"'.encode() in file.read(512)


def _builtin(value: Any) -> Any:
    """NumPy's numbers and arrays as Python's."""
    return value.tolist() if hasattr(value, "tolist") else value


def _html(cell: Cell, digits: int) -> str:
    if isinstance(cell, Estimate):
        value, low, high = (f"{number:.{digits}f}" for number in (cell.value, cell.low, cell.high))
        return f"{value} <small>({low}–{high})</small>"
    if isinstance(cell, float):
        return f"{cell:.{digits}f}"
    if isinstance(cell, int):
        return f"{cell:,}"
    return "–" if cell is None else escape(cell)
