"""Text with its compounds marked, as the HTML report shows it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from nounsense.compound import Compound
from nounsense.corpus.terms import Term
from nounsense.pipeline.finder import Found
from nounsense.text.tokens import readable


class Excerpt(NamedTuple):
    """Readable text, in which a line end parts paragraphs, with compounds in their places."""

    title: str
    pieces: list[str | Compound]


def excerpt(found: Found, compounds: Sequence[Compound]) -> Excerpt:
    place = found.passage.place
    title = (place.source or "") + (f", page {place.page}" if place.page else "")
    pieces: list[str | Compound] = [] if place.start else ["\n"]
    done = 0
    for mention, compound in zip(found.mentions, compounds, strict=True):
        pieces += readable(found.prose[done : mention.start]), compound
        done = mention.end
    return Excerpt(title, [*pieces, readable(found.prose[done:])])


def joined(excerpts: Iterable[Excerpt]) -> Iterator[Excerpt]:
    """One excerpt for each file or page."""
    for title, group in groupby(excerpts, itemgetter(0)):
        yield Excerpt(title, [piece for each in group for piece in each.pieces])


def examples(terms: Iterable[Term]) -> Excerpt:
    """Each term in its example, a paragraph each."""
    pieces: list[str | Compound] = []
    for term in terms:
        example = term.example
        pieces += example.text[: example.start], term.compound, example.text[example.end :] + "\n"
    return Excerpt("Examples", pieces)
