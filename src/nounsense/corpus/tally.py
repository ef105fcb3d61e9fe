"""Counting terms, in memory that grows with the distinct ones only."""

import re
from collections.abc import Iterable
from functools import lru_cache

import msgspec

from nounsense.analyzer import Analyzer
from nounsense.pipeline.bracketing import bracket
from nounsense.pipeline.finder import Found, Mention
from nounsense.pipeline.glossary import Key, term_key
from nounsense.structure.classes import is_likely_adjective
from nounsense.structure.trees import Span
from nounsense.text.tokens import BREAK, readable
from nounsense.words.forms import name_spans

_CONTEXT = 90  # characters on either side
_SENTENCE_END = re.compile(rf"(?<=[.!?])\s+(?=[A-Z])|{BREAK}")

Document = tuple[str | None, int | None]


class Example(msgspec.Struct, frozen=True):
    """``text[start:end]`` is the term."""

    text: str
    start: int
    end: int
    source: str | None
    line: int


class Count(msgspec.Struct):
    """Documents come in order, so the first and last are enough to count them across tallies."""

    first: Document
    last: Document
    example: Example
    documents: int = 1
    spellings: dict[tuple[str, ...], int] = {}
    adjectives: dict[str, int] = {}
    inner: tuple[Key, ...] = ()


Tally = dict[Key, Count]

_key = lru_cache(1 << 14)(term_key)


def tally(analyzer: Analyzer, found: list[Found]) -> Tally:
    longer = list({m.words: None for each in found for m in each.mentions if len(m.words) > 2})
    inner = {
        words: _without_names(words, [(start, end) for start, _, end in tree])
        for words, (tree, _) in zip(longer, bracket(longer, analyzer.glossary), strict=True)
    }
    counts: Tally = {}
    for each in found:
        passage = each.passage
        places = passage.locate(mention.start for mention in each.mentions)
        for mention, (line, _, _) in zip(each.mentions, places, strict=True):
            document = (
                passage.place.source,
                line if passage.lines == "separate" else passage.place.row,
            )
            spans = inner.get(mention.words, [(0, 2)])
            for start, end in spans:
                words = mention.words[start:end]
                if (count := counts.get(key := _key(words))) is None:
                    within = (
                        mention.words[a:b]
                        for a, b in spans
                        if start <= a and b <= end and b - a < end - start
                    )
                    example = _example(each, mention, start, end, line)
                    count = counts[key] = Count(
                        document, document, example, inner=tuple(map(_key, within))
                    )
                count.documents += count.last != document
                count.last = document
                count.spellings[words] = count.spellings.get(words, 0) + 1
                if start == 0 and is_likely_adjective(adjective := mention.preceding.lower()):
                    count.adjectives[adjective] = count.adjectives.get(adjective, 0) + 1
    return counts


def merge(earlier: Tally, later: Tally) -> Tally:
    """Add to ``earlier``, in place."""
    for key, more in later.items():
        count = earlier.setdefault(key, more)
        if count is not more:
            count.documents += more.documents - (count.last == more.first)
            count.last = more.last
            for spelling, times in more.spellings.items():
                count.spellings[spelling] = count.spellings.get(spelling, 0) + times
            for adjective, times in more.adjectives.items():
                count.adjectives[adjective] = count.adjectives.get(adjective, 0) + times
    return earlier


def _without_names(words: tuple[str, ...], spans: Iterable[Span]) -> list[Span]:
    names = name_spans(words)
    return [(a, b) for a, b in spans if not any(first <= a and b <= last for first, last in names)]


def _example(found: Found, mention: Mention, first: int, last: int, line: int) -> Example:
    """The sentence round ``mention.words[first:last]``, cut short if it is long."""
    opening, closing = max(mention.start - _CONTEXT, 0), mention.end + _CONTEXT
    *earlier, before = _SENTENCE_END.split(found.prose[opening : mention.start + 1])
    after, *later = _SENTENCE_END.split(found.prose[mention.end : closing], 1)
    before = before[:-1]
    if opening and not earlier:
        before = "… " + before.partition(" ")[2]
    if closing < len(found.prose) and not later:
        after = after.rpartition(" ")[0] + " …"
    words = mention.words
    lead = (readable(before) + " ".join([*words[:first], ""])).lstrip()
    term = " ".join(words[first:last])
    text = lead + " ".join([term, *words[last:]]) + readable(after).rstrip()
    return Example(text, len(lead), len(lead) + len(term), found.passage.place.source, line)
