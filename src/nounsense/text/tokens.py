"""Tokens, and the places that no compound may cross."""

import re
from typing import NamedTuple

import numpy as np

from nounsense.base.arrays import Array

BREAK = "\x1e"  # stands where a heading, cell, paragraph or short line ends
BLANK = "\x1f"  # stands for markup; it counts as white space
OPAQUE = "\ufffc"  # stands for inline code
PADDING = "\xad"  # a soft hyphen, which fills out a word where markup spelt a letter at length
INVISIBLE = "\xad\u200b\u200c\u2060®™"  # what a reader passes over in a word

_LETTER = r"[\w\u0300-\u036f\xad]"
_ABBREVIATION = r"(?:(?:[A-Za-z]\.){2,4}|(?:Mrs?|Ms|Drs?|Prof|St|Mt|Inc|Corp|Co|Ltd|Fig|vs|Jr)\.)"
_ADDRESS = r"(?:https?://|ftp://|www\.)[^\s<>\"]*[^\s<>\".,;:!?)\]]"
_JOINT = r"(?:[-‐‑–./\\&@:+]|(?<=\d),(?=\d)|['’](?![sS]\b))"
_WORD = rf"{_LETTER}++(?:{_JOINT}{_LETTER}++)*+(?:\+\+|#(?!\w))?"
# Most words are letters and then a space, so that case is tried first.
_TOKEN = re.compile(
    rf"([a-zA-Z]++(?= )|{_ADDRESS}|{_ABBREVIATION}(?!\w)|{_WORD}|['’][sS]\b|[.!?]+|-+|[\S{BREAK}])"
)
_SPACES = re.compile(rf"[^\S{BREAK}]{{2,}}|[^\S {BREAK}]")
_BREAKS = re.compile(rf" ?{BREAK}\s*")


class Tokens(NamedTuple):
    words: list[str]
    starts: Array
    ends: Array


def tokenize(text: str) -> Tokens:
    """Hyphenated words, abbreviations and addresses stay whole; a possessive splits off."""
    pieces = _TOKEN.split(text)
    edges = np.fromiter(map(len, pieces), np.int64, len(pieces)).cumsum()
    return Tokens(pieces[1::2], edges[:-1:2], edges[1::2])


def ends_sentence(word: str) -> bool:
    return word[0] in f".!?{BREAK}"


def readable(prose: str) -> str:
    """Masked text as a reader would see it, with a line end for each break."""
    shown = prose.replace(BLANK, "").replace(PADDING, "").replace(OPAQUE, "…")
    return _BREAKS.sub("\n", _SPACES.sub(" ", shown))
