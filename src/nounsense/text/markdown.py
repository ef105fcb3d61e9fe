"""The prose of a Markdown text.

The parser gives lines but no offsets, so each piece of prose is looked up in the source in turn.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from nounsense.text.html import CODE, INLINE, mask_html
from nounsense.text.lines import LINE_END
from nounsense.text.mask import Mask
from nounsense.text.passages import Masked
from nounsense.text.tokens import BLANK, BREAK, OPAQUE

_WINDOW = 1 << 17  # characters parsed at a time
_FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*\r?\n[\w-]+ *[:=].*?\n(?:\1|\.\.\.)\s", re.S)
_TARGET = re.compile(r"[*_~\s]*\](?:\((?:[^()]|\([^()]*\))*+\)|\[[^\[\]]*\])?")
_TEMPLATE = re.compile(r"\{[{%][^{}\n]{0,400}[}%]\}")  # Jinja, Liquid and Hugo
_TAG = re.compile(r"<(/?)(\w*)")
_MARKUP = re.compile(r"[\\`*_~<\[&]")


@cache
def _parser() -> MarkdownIt:
    # Inline markup is parsed apart, for the paragraphs that have any.
    return MarkdownIt().enable(["table", "strikethrough"]).disable(["inline", "text_join"])


def mask_markdown(blocks: Iterable[str]) -> Iterator[Masked]:
    text, fence, opening = "", "", True
    for block in blocks:
        text += block
        while len(text) > _WINDOW:
            masked, fence = _Window(text[:_WINDOW], fence, opening).settled()
            yield text[: len(masked)], masked
            text, opening = text[len(masked) :], False
    yield text, _Window(text, fence, opening).mask(len(text))


class _Window:
    """``fence`` reopens a code block that the window before left open."""

    def __init__(self, text: str, fence: str, opening: bool) -> None:
        matter = _FRONT_MATTER.match(text) if opening else None
        if matter:
            text = "\n" * matter.end() + text[matter.end() :]
        self._text, self._lead = fence + text, len(fence)
        self._lines = [0, *(end.end() for end in LINE_END.finditer(self._text)), len(self._text)]
        self._references: dict[str, object] = {}
        self._tokens = _parser().parse(self._text, self._references)
        self._mask, self._cursor = Mask(), 0

    def settled(self) -> tuple[str, str]:
        """The mask up to the last block, which may go on; a block that fills the window is cut."""
        blocks = [(self._lines[t.map[0]], t) for t in self._tokens if t.map and t.level == 0]
        start, last = blocks[-1] if blocks else (0, None)
        if start > _WINDOW // 2:
            return self.mask(start - self._lead), ""
        ends = (self._text.rfind(gap, _WINDOW // 2) + 1 for gap in "\n ")
        end = next(filter(None, ends), len(self._text))
        still_open = (
            last and last.type == "fence" and last.map and self._lines[last.map[1]] > end - 1
        )
        return self.mask(end - self._lead), f"{last.markup}\n" if last and still_open else ""

    def mask(self, size: int) -> str:
        for token in self._tokens:
            if token.map and token.type in ("inline", "html_block"):
                start, end = (self._lines[line] for line in token.map)
                self._cursor = max(self._cursor, start)
                if token.type == "inline":
                    self._inline(token.content, end)
                else:
                    page = "".join(masked for _, masked in mask_html([self._text[start:end]]))
                    self._mask.show(start, page.replace("\n", BLANK).replace("\r", BLANK))
                # The character after a block's last word is a line end, a space or a bar.
                self._mask.show(self._mask.end, BREAK)
        masked = self._mask.take(len(self._text))[self._lead : self._lead + size]
        return _TEMPLATE.sub(lambda code: OPAQUE.ljust(len(code[0]), BLANK), masked)

    def _inline(self, content: str, end: int) -> None:
        if not _MARKUP.search(content):
            for number, line in enumerate(content.split("\n")):
                if number:
                    self._line_end(end)
                self._show(line.strip(), end)
            return
        children: list[Token] = []
        _parser().inline.parse(content, _parser(), self._references, children)
        hidden, previous = False, ""
        for child in children:
            if child.type == "text" and not hidden:
                self._show(child.content, end)
            elif child.type == "text_special" and not hidden:
                self._mask.spell(self._find(child.markup, end), child.markup, child.content)
            elif child.type in ("softbreak", "hardbreak"):
                self._line_end(end)
            elif child.type in ("s_open", "s_close"):
                hidden = child.type == "s_open"
            elif child.type == "code_inline":
                self._mask.show(self._find(child.markup, end), OPAQUE)
                self._find(child.markup, end)
            elif child.type == "html_inline" and (tag := _TAG.match(child.content)):
                start, name = self._find(tag[0], end), tag[2].lower()
                self._find(child.content.rpartition("\n")[2].lstrip().removeprefix(tag[0]), end)
                hidden = not tag[1] if name in CODE else hidden
                if name and name not in INLINE:
                    self._mask.show(start, OPAQUE if name in CODE else BREAK)
            elif child.type == "link_open" and previous == "link_close":
                self._mask.show(self._find("[", end), BREAK)
            elif child.type in ("image", "link_close"):
                if child.type == "image":
                    self._mask.show(self._find("![", end), OPAQUE)
                    self._find(child.content, end)
                if target := _TARGET.match(self._text, self._cursor, end):
                    self._cursor = target.end()
            if child.type != "text" or child.content.strip():
                previous = child.type

    def _find(self, piece: str, end: int) -> int:
        """Move the cursor past ``piece`` and give its start, or -1 if it is spelt otherwise."""
        start = self._text.find(piece, self._cursor, end)
        if start >= 0:
            self._cursor = start + len(piece)
        return start

    def _show(self, prose: str, end: int) -> None:
        start = self._find(prose, end)
        if start >= 0:
            self._mask.show(start, prose)
        elif "|" in prose:  # a table cell escapes its bars
            escaped = prose.replace("|", "\\|")
            self._mask.show(self._find(escaped, end), escaped)

    def _line_end(self, end: int) -> None:
        if found := LINE_END.search(self._text, self._cursor, end):
            hard = self._text.endswith(("  ", "\\"), 0, found.start())
            self._mask.show(found.start(), BREAK if hard else found[0])
            self._cursor = found.end()
