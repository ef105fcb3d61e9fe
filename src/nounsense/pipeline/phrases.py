"""From a phrase as a user gives it to a compound's words, or to the reason that it is none."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nounsense.errors import InputError
from nounsense.pipeline.catalogue import read_name, unmarked
from nounsense.structure.trees import MOST_WORDS

LONGEST_PHRASE = 500  # characters

_LETTERS = re.compile("[A-Za-z]")
_PLAIN = re.compile("[A-Za-z ]+[a-z]{3}")  # no catalogue name, and the commonest case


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
        words, specification = read_name(unmarked(text))
    return Phrase(text, words, _fault(words, specification), specification)


def _fault(words: Sequence[str], specification: str | None) -> str | None:
    if len(words) < 2:
        besides = ", besides codes and sizes" if specification else ""
        return f"a compound needs two words or more{besides}"
    odd = [word for word in words if not any(map(str.isalnum, word))]
    if odd or not _LETTERS.search(words[-1]):
        return f"not a noun compound: {(odd or words)[-1]!r} is no English noun"
    return None
