"""Names as lists and catalogues write them: with bullets, codes and sizes, or inverted."""

import re
from collections.abc import Sequence

from nounsense.structure.classes import leaning
from nounsense.structure.trees import Span

_CODE = re.compile(r".*\d|[#Ø⌀×*/-]|[xX]$|X{1,3}[SL]$|(?:No|Nr|[Ss]ize|SIZE|ISO|DIN|ANSI|ASTM)\.?$")
_UNIT = re.compile(
    r"(?:[kmcµnM]?(?:m|g|l|v|a|w|hz|pa|f|ah|wh|nm)|in|inch|inches|ft|oz|lbs?|gal|psi|bar|ga|awg|hp"
    r"|[kmgt]b|ohms?|volts?|amps?|watts?|pcs?|pk|pack|npt|bsp|un[cf]|[oi]d|dia|lg|[ad]c|v[ad]c)\.?$",
    re.I,
)
_ASIDE = re.compile(r"\s+\(([^()]*)\)$")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)| [-–—] ")
_LIST_MARK = re.compile(r"^(?:[-*+•·–]|\d+[.)])\s+")
_QUOTES = "\"'“”‘’`* "


def unmarked(text: str) -> str:
    """A line of a list without its bullet, number or quotes."""
    return _LIST_MARK.sub("", text.strip()).strip(_QUOTES)


def read_name(text: str) -> tuple[tuple[str, ...], str | None]:
    """Set codes and sizes aside, and turn an inverted name round: ``VALVE, BALL, 1/2 IN``."""
    aside = _ASIDE.search(text)
    name: list[str] = []
    codes: list[str] = []
    for segment in _COMMA.split(text[: aside.start()] if aside else text):
        words = segment.split()
        size = len(words)
        while size and _is_code(words, size - 1):
            size -= 1
        last = words[size - 1].lower() if size else ""
        if name and last.endswith("ed") and leaning(last) != "noun":
            size = 0  # a finish, such as "zinc plated"
        name[:0] = words[:size]
        codes += [" ".join(words[size:])] * (size < len(words))
    if len(name) > 3 and (0, 2) in measures(name):
        codes.insert(0, " ".join(name[:2]))
        del name[:2]
    if name:
        name[-1] = name[-1].rstrip(".;:!?") or name[-1]
    return tuple(name), ", ".join([*codes, aside[1]] if aside else codes) or None


def measures(words: Sequence[str]) -> list[Span]:
    """Where a number and its unit stand before the head."""
    numbers = (place for place, word in enumerate(words[:-2]) if word[-1].isdigit())
    return [(place, place + 2) for place in numbers if _UNIT.match(words[place + 1])]


def _is_code(words: list[str], place: int) -> bool:
    if _CODE.match(words[place]):
        # Without its number, "shoe size" has an ordinary head.
        return place < len(words) - 1 or not words[place].isalpha() or words[place][0] == "X"
    return place > 0 and bool(_UNIT.match(words[place])) and _is_measured(words, place - 1)


def _is_measured(words: list[str], place: int) -> bool:
    """Whether a unit may follow: after a number, or after another unit."""
    return words[place][-1].isdigit() or (
        bool(_UNIT.match(words[place])) and _is_code(words, place)
    )
