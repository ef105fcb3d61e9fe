"""Passages: pieces of a text of bounded size, each of which knows where it stands."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Literal

import msgspec
from msgspec.structs import replace

from nounsense.text.lines import LINE_END, REACH, mark_breaks
from nounsense.text.tokens import BREAK

SIZE = 1 << 16  # characters

#: What a line end means: it may be a wrap, it is mere white space, or it starts a new text.
Lines = Literal["wrapped", "flowing", "separate"]
#: A stretch of text, and the same with its markup blanked, character for character.
Masked = tuple[str, str]

# Where to cut, safest first. No compound, nor the context that finds one, crosses the first.
_CUTS = [
    re.compile(rf"[a-z]{{5}}[.!?]\s|\n\s*?\n|{BREAK}"),
    re.compile(r"[\r\n]"),
    re.compile(r"\s"),
]


class Place(msgspec.Struct, frozen=True, gc=False):
    """Offsets count from the start of the row, page or paragraph, where there is one."""

    source: str | None = None
    row: int | None = None
    id: str | int | None = None
    page: int | None = None
    paragraph: int | None = None
    line: int = 1
    column: int = 1
    start: int = 0


class Passage(msgspec.Struct, frozen=True, gc=False):
    text: str
    masked: str
    place: Place
    lines: Lines
    before: str  # enough of the text on either side to tell a wrapped line
    after: str

    def prose(self) -> str:
        """The masked text, with ``BREAK`` wherever no compound may cross."""
        if self.lines == "flowing":
            return self.masked
        masked = self.masked
        if self.lines == "separate":
            masked = masked.replace("\n", BREAK).replace("\r", BREAK)
        lead = len(self.before)
        marked = mark_breaks(
            self.before + masked + self.after, self.before + self.text + self.after
        )
        return marked[lead : lead + len(masked)]

    def locate(self, offsets: Iterable[int]) -> Iterator[tuple[int, int, int]]:
        """The line, column and start, in the input, of each offset into ``text``."""
        place = self.place
        if number := place.row or place.paragraph:
            yield from ((number, place.start + each + 1, place.start + each) for each in offsets)
            return
        starts = [1 - place.column, *(match.end() for match in LINE_END.finditer(self.text))]
        for offset in offsets:
            passed = bisect_right(starts, offset) - 1
            indent = offset - starts[passed]
            start = indent if self.lines == "separate" else place.start + offset
            yield place.line + passed, indent + 1, start


def cut(blocks: Iterable[Masked], place: Place, lines: Lines) -> Iterator[Passage]:
    """The passages of one text. Where they end doesn't depend on the size of the ``blocks``."""
    text = masked = before = ""
    for more, more_masked in blocks:
        text, masked, start = text + more, masked + more_masked, 0
        while len(text) - start > SIZE + REACH:
            end = _last_cut(masked, start, start + SIZE)
            end += text.startswith("\r\n", end - 1)
            own = text[start:end]
            yield Passage(own, masked[start:end], place, lines, before, text[end : end + REACH])
            place, before, start = _after(place, own), (before + own[-REACH:])[-REACH:], end
        text, masked = text[start:], masked[start:]
    if text:
        yield Passage(text, masked, place, lines, before, "")


def _last_cut(masked: str, start: int, end: int) -> int:
    for pattern in _CUTS:
        for first in (max(start, end - 2048), start):
            if ends := [match.end() for match in pattern.finditer(masked, first, end)]:
                return ends[-1]
    return end


def _after(place: Place, text: str) -> Place:
    passed = text.count("\n") + text.count("\r") - text.count("\r\n")
    last_end = max(text.rfind("\n"), text.rfind("\r"))
    column = len(text) - last_end if passed else place.column + len(text)
    return replace(place, line=place.line + passed, column=column, start=place.start + len(text))
