"""Scores as a person reads them."""

from collections.abc import Iterator
from typing import Any

from nounsense.output.columns import columns


def score_lines(facts: dict[str, Any]) -> Iterator[str]:
    """A score's fields, its shares as percentages, under each relation's if it has them."""
    facts = dict(facts)
    if relations := facts.pop("relations", None):
        rows = ([label, *map(_shown, scores.values())] for label, scores in relations.items())
        yield from columns(["relation", "precision", "recall", "f1", "support"], rows)
        yield "\n"
    intervals = facts.pop("intervals", {})
    width = max(map(len, facts))
    for name, fact in facts.items():
        spread = f"  ({_shown(intervals[name])})" if name in intervals else ""
        yield f"{name.replace('_', ' '):{width}}  {_shown(fact)}{spread}\n"


def _shown(fact: Any) -> str:
    match fact:
        case float():
            return f"{100 * fact:.1f}"
        case (low, high):
            return f"95%: {_shown(low)} to {_shown(high)}"
        case dict():
            return ", ".join(
                f"{name.replace('_', '-')} {_shown(value)}"
                for name, value in fact.items()
                if name != "interval"
            )
    return str(fact)
