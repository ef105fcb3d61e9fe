"""A compound as an HTML card: its tree, its paraphrases and the other likely relations."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from nounsense.compound import Compound, Part
from nounsense.output.page_files import TEMPLATES

_INDENT = re.compile(r"\n\s*")


class Arc(NamedTuple):
    """From the head word of a split to the last word of its modifier; level 1 is the lowest."""

    modifier: int
    head: int
    level: int
    reading: Compound | Part


def render_tree(compound: Compound) -> str:
    """The card with its style, for a notebook. It takes its colours from the text around it."""
    return f"<style>{TEMPLATES.get_template('tree.css').render()}</style>{render_card(compound)}"


def render_card(compound: Compound) -> str:
    """The card alone, for a page that has ``tree.css`` already."""
    card = TEMPLATES.get_template("tree.html").render(compound=compound, arcs=list(_arcs(compound)))
    return _INDENT.sub(" ", card)


def _arcs(compound: Compound) -> Iterator[Arc]:
    """Inner arcs come first, so that each arc can clear those that it passes over."""
    splits: list[tuple[int, int, Compound | Part]] = [
        (part.split, part.span[1], part)
        for part in sorted(compound.parts, key=lambda part: part.span[1] - part.span[0])
    ]
    splits.append((compound.split, len(compound.words), compound))
    levels: dict[int, int] = defaultdict(int)  # of the highest arc in the gap before each word
    for split, end, reading in splits:
        gaps = range(split, end)
        level = 1 + max((levels[gap] for gap in gaps), default=0)
        levels.update(dict.fromkeys(gaps, level))
        yield Arc(split - 1, end - 1, level, reading)
