"""The prose of an HTML page."""

import re
from collections.abc import Iterable, Iterator
from html import unescape
from html.parser import HTMLParser

from nounsense.errors import InputError
from nounsense.text.mask import Mask
from nounsense.text.passages import Masked
from nounsense.text.tokens import BREAK, OPAQUE

LONGEST_TAG = 1 << 24  # characters

CODE = {"code", "kbd", "samp", "tt", "var", "math"}
INLINE = {
    "a", "abbr", "acronym", "b", "bdi", "big", "cite", "data", "del", "dfn", "em", "font", "i",
    "ins", "mark", "s", "small", "span", "strong", "sub", "time", "u", "wbr",
}  # fmt: skip
_UNREAD = CODE | {"del", "pre", "s", "script", "style", "svg", "template", "textarea"}


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__(convert_charrefs=False)
        self.mask = Mask()
        self._text, self._start = "", 0  # what is fed but not yet taken, and its offset
        self._line_starts, self._first_line = [0], 1
        self._unread: list[str] = []
        self._closed = ""  # the inline tag that closed last, if no word has come since

    def read(self, block: str) -> Masked:
        """As much of the text and its mask as is settled; an empty block ends the page."""
        fed = self._start + len(self._text)
        self._line_starts += (fed + match.end() for match in re.finditer("\n", block))
        self._text += block
        if block:
            self.feed(block)
        elif not self._text.startswith("<"):  # as in a browser, what is never closed never shows
            self.close()
        end, line = self._offset() if block else fed, self.getpos()[0]
        text, self._text = self._text[: end - self._start], self._text[end - self._start :]
        del self._line_starts[: line - self._first_line]
        self._start, self._first_line = end, line
        if len(self._text) > LONGEST_TAG:
            raise InputError(
                f"line {line}: a tag or script is over {LONGEST_TAG:,} characters long"
            )
        return text, self.mask.take(end)

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - self._first_line] + column

    def handle_starttag(self, tag: str, attrs: object) -> None:
        # Links side by side, and spans that touch, are the items of a menu.
        touching = tag == "span" and self._text[self._offset() - self._start - 1] == ">"
        if self._unread:
            pass
        elif tag in CODE:
            self.mask.show(self._offset(), OPAQUE)
        elif tag not in INLINE or (tag == self._closed and (tag == "a" or touching)):
            self.mask.show(self._offset(), BREAK)
        if tag in _UNREAD:
            self._unread.append(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in self._unread:
            del self._unread[len(self._unread) - 1 - self._unread[::-1].index(tag) :]
        elif tag in INLINE:
            self._closed = tag
        else:
            self.mask.show(self._offset(), BREAK)
            # A block's end also ends any inline code left open in it.
            self._unread = [each for each in self._unread if each not in CODE]

    def handle_data(self, data: str) -> None:
        if not self._unread:
            self.mask.show(self._offset(), data)
            if not data.isspace():
                self._closed = ""

    def handle_entityref(self, name: str) -> None:
        start, written = self._offset(), f"&{name}"
        written += ";" * self._text.startswith(";", start - self._start + len(written))
        if len(meant := unescape(written)) != 1:
            self.handle_data(written)
        elif not self._unread:
            self.mask.spell(start, written, meant)

    def handle_charref(self, name: str) -> None:
        self.handle_entityref(f"#{name}")

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        # Browsers read these as comments; the inherited method raises on some.
        return self.parse_bogus_comment(i)


def mask_html(blocks: Iterable[str]) -> Iterator[Masked]:
    reader = _Reader()
    yield from map(reader.read, filter(None, blocks))
    yield reader.read("")
