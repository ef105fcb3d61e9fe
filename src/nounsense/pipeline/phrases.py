"""From a phrase as a user gives it to a compound's words, or to the reason that it is none."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nounsense.errors import InputError
from nounsense.structure.classes import leaning
from nounsense.structure.trees import MOST_WORDS, Span

LONGEST_PHRASE = 500  # characters

_LETTERS = re.compile("[A-Za-z]")
_PLAIN = re.compile("[A-Za-z ]+[a-z]{3}")  # no catalogue name, and the commonest case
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


class Phrase(NamedTuple):
    text: str
    words: tuple[str, ...]
    note: str | None = None  # why it can't be interpreted
    specification: str | None = None


def _excess(text: str) -> str | None:
    """Which limit a phrase is past, if any."""
    if len(text) > LONGEST_PHRASE:
        return f"too long: the limit is {LONGEST_PHRASE} characters"
    if len(text.split()) > MOST_WORDS:
        return f"too long: the limit is {MOST_WORDS} words"
    return None


def check_length(text: str) -> str:
    if reason := _excess(text):
        raise InputError(f"the phrase {text[:30]!r}... is {reason}")
    return text


def read_phrase(phrase: object) -> Phrase:
    """A string is split into words; a sequence is the words; a missing value gets a note."""
    if isinstance(phrase, str):
        text, words = phrase.strip(), tuple(phrase.split())
        usual = 1 < len(words) <= MOST_WORDS and len(text) <= LONGEST_PHRASE
        if usual and _PLAIN.fullmatch(text):
            return Phrase(text, words)
    elif isinstance(phrase, Sequence):
        words = tuple(
            " ".join(word.split()) for word in phrase if isinstance(word, str) and word.strip()
        )
        text = " ".join(words)
    else:
        return Phrase("", (), "no phrase was given")
    if note := _excess(text):
        return Phrase(text, (), note)
    specification = None
    if isinstance(phrase, str):
        words, specification = _catalogue_name(unmarked(text))
    if len(words) < 2:
        note = "a compound needs two words or more" if text else "no phrase was given"
        note += ", besides codes and sizes" * bool(specification)
    elif odd := [w for w in words if not any(map(str.isalnum, w))] + [words[-1]] * (
        not _LETTERS.search(words[-1])
    ):
        note = f"not a noun compound: {odd[0]!r} is no English noun"
    return Phrase(text, words, note, specification)


def unmarked(text: str) -> str:
    """A line of a list without its bullet, number or quotes."""
    return _LIST_MARK.sub("", text.strip()).strip(_QUOTES)


def _catalogue_name(text: str) -> tuple[tuple[str, ...], str | None]:
    """Set codes and sizes aside, and turn an inverted name round: ``VALVE, BALL, 1/2 IN``."""
    aside = _ASIDE.search(text)
    name: list[str] = []
    codes: list[str] = []
    for segment in _COMMA.split(text[: aside.start()] if aside else text):
        words = segment.split()
        size = len(words)
        while size and _is_code(words, size - 1):
            size -= 1
        if (
            name
            and size
            and words[size - 1].lower().endswith("ed")
            and leaning(words[size - 1]) != "noun"
        ):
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
