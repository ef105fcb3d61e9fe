"""Finding the compounds in passages."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from nounsense.pipeline.glossary import Glossary
from nounsense.structure.detector import shipped_detector
from nounsense.structure.spans import within_limit
from nounsense.structure.trees import Span
from nounsense.text.passages import Passage
from nounsense.text.tokens import BREAK, INVISIBLE, PADDING, tokenize
from nounsense.words.lexicon import shipped_lexicon

_HYPHENATED = re.compile(r"-(?<=[a-z]-)\r?\n *(?=([a-z]+))")
_LAST_LETTERS = re.compile("[A-Za-z]*$")


class Mention(NamedTuple):
    """A compound at ``start:end`` of its passage, and the token before it."""

    words: tuple[str, ...]
    start: int
    end: int
    preceding: str


class Found(NamedTuple):
    passage: Passage
    prose: str
    mentions: list[Mention]


def find(passages: Sequence[Passage], glossary: Glossary) -> list[Found]:
    """The passages are read as one text, so that short ones cost no more than their length."""
    found = [Found(passage, passage.prose(), []) for passage in passages]
    text = BREAK + BREAK.join(each.prose for each in found)
    for mark in INVISIBLE:
        text = text.replace(mark, PADDING)
    text = _HYPHENATED.sub(_rejoined, text)
    words, starts, ends = tokenize(text)
    if PADDING in text:
        words = [word.replace(PADDING, "") or word for word in words]
    spans = shipped_detector().spans(words)
    if glossary:
        spans = _merged([*spans, *glossary.spans(words)])
    offsets = list(accumulate((len(each.prose) + 1 for each in found), initial=1))
    for first, last in spans:
        start, end = starts.item(first), ends.item(last - 1)
        number = bisect_right(offsets, start) - 1
        offset = offsets[number]
        mention = Mention(tuple(words[first:last]), start - offset, end - offset, words[first - 1])
        found[number].mentions.append(mention)
    return found


def _rejoined(gap: re.Match[str]) -> str:
    """Close up a word that a line end parts. Its hyphen stays unless it is a word without."""
    start = gap.start()
    before = _LAST_LETTERS.findall(gap.string[max(start - 30, 0) : start])[0]
    hyphen = "-" * (shipped_lexicon().row(before + gap[1]) is None)
    return hyphen.ljust(len(gap[0]), PADDING)


def _merged(spans: Iterable[Span]) -> list[Span]:
    runs: list[Span] = []
    for start, end in sorted(spans):
        if runs and start < runs[-1][1]:
            runs[-1] = runs[-1][0], max(end, runs[-1][1])
        else:
            runs.append((start, end))
    return [piece for run in runs for piece in within_limit(*run)]
