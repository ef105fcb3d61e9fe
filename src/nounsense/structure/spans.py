"""From each token's scores to the likeliest spans."""

import math
from typing import NamedTuple

import numpy as np

from nounsense.base.arrays import Array
from nounsense.structure.trees import MOST_WORDS, Span

_HOPELESS = -5  # log odds against being outside, below which a token is never in a span


class _Chain(NamedTuple):
    start: int
    end: int
    earlier: "_Chain | None"


def best_spans(places: Array, marks: Array) -> list[Span]:
    """The best reading of ``marks``: scores for outside, begin, inside and end, at ``places``.

    A run of more than ``MOST_WORDS`` is cut into pieces of even length.
    """
    odds = marks[:, 1:] - marks[:, :1]
    hopeful = np.flatnonzero(odds.max(axis=1) > _HOPELESS)
    # The best reading so far that is between spans, and the best that is within one.
    closed, opened, start, previous = 0.0, -math.inf, 0, -1
    closed_spans: _Chain | None = None
    opened_spans: _Chain | None = None
    for place, (begin, inside, end) in zip(
        places[hopeful].tolist(), odds[hopeful].tolist(), strict=True
    ):
        if place != previous + 1:
            closed, opened = 0.0, -math.inf
        previous = place
        before, before_spans = closed, closed_spans
        if opened + end > closed:
            closed, closed_spans = opened + end, _Chain(start, place + 1, opened_spans)
        if before + begin > opened + inside:
            opened, start, opened_spans = before + begin, place, before_spans
        else:
            opened += inside
    spans = []
    while closed_spans:
        spans += within_limit(closed_spans.start, closed_spans.end)[::-1]
        closed_spans = closed_spans.earlier
    return spans[::-1]


def within_limit(start: int, end: int) -> list[Span]:
    count = -((start - end) // MOST_WORDS)
    size = end - start
    return [(start + size * i // count, start + size * (i + 1) // count) for i in range(count)]
