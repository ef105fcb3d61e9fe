"""Telling the line ends of hard-wrapped prose from those that end a term, heading or row."""

import re

from nounsense.text.tokens import BREAK

REACH = 160  # a decision looks no further than this, either way
LINE_END = re.compile(r"\r\n?|\n")

_GAPS = re.compile(r"\r\n?|[\n\t\f\v\x85\u2028\u2029]| (?<!  )  ++(?=\S)")
_PROSE = re.compile(
    r"[a-z][.;!?](?:\s|$)|\b(?:the|an?|is|are|was|were|be|that|which|you|we|it)\b", re.I
)
_PUNCTUATION = re.compile(r"[.,;:!?](?!\d)")
_LIST_ITEM = re.compile(r"\s*(?:[-*+•#|]|\d+[.)]|[a-z]\))\s")
_NARROWEST = 30  # columns; nobody wraps prose tighter


def is_wrapped(line: str, following: str) -> bool:
    """Whether ``following`` carries on from ``line`` only because its first word didn't fit."""
    line, first = line.rstrip(), following.split(None, 1)
    if not line or not first or _LIST_ITEM.match(following):
        return False
    reach = len(line) + 1 + len(first[0])
    if reach < max(_NARROWEST, 0.8 * min(len(following.rstrip()), 75)):
        return False
    if first[0][0].isupper():
        # A capital starts a new title or item, unless the text round it reads as a sentence.
        if len(line) > 130 or (line[-1].isalpha() and first[0].istitle() and _is_title(line)):
            return False
    elif reach > 64:
        return True
    return bool(_PROSE.search(line) or _PROSE.search(following))


def _is_title(line: str) -> bool:
    return not any(word.islower() and len(word) > 4 for word in line.split()) and (
        line.rsplit(None, 1)[-1].istitle()
    )


def mark_breaks(text: str, layout: str) -> str:
    """``text`` with ``BREAK`` at each line end that isn't a wrap, and between columns.

    ``layout`` is the text as it was laid out, before any markup was blanked.
    """

    def mark(gap: re.Match[str]) -> str:
        start, end = gap.span()
        line = layout[max(start - REACH, 0) : start].rpartition("\n")[2].rpartition("\r")[2]
        if gap[0][0] in "\r\n":
            following = layout[end : end + REACH].partition("\n")[0].partition("\r")[0]
            # A list has no punctuation, however long its lines are.
            near = _PUNCTUATION.search(layout, max(start - REACH, 0), end + REACH)
            joined = near is not None and is_wrapped(line, following)
        else:
            joined = gap[0][0] in " \t" and not line.strip(" \t>")  # an indent
        return gap[0] if joined else gap[0][:-1] + BREAK

    return _GAPS.sub(mark, text)
