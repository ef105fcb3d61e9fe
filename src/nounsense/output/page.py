"""The HTML report: one page that needs no other file and no network."""

import json
from base64 import b64encode
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Any

from nounsense.compound import Compound
from nounsense.corpus.terms import Term
from nounsense.output.excerpts import Excerpt
from nounsense.output.page_files import TEMPLATES
from nounsense.output.records import UNSURE
from nounsense.output.tree import render_card
from nounsense.version import __version__

Paragraph = list[str | Compound]


class _Cards:
    """Each distinct compound is drawn once, however often it occurs."""

    def __init__(self) -> None:
        self.drawn: list[str] = []
        self._numbers: dict[object, int] = {}

    def number(self, compound: Compound) -> int:
        key = compound.words or compound.text, compound.label, compound.probability
        if key not in self._numbers:
            self._numbers[key] = len(self.drawn)
            self.drawn.append(render_card(compound))
        return self._numbers[key]


def render_page(
    excerpts: Sequence[Excerpt], terms: Sequence[Term], *, glossary_first: bool = False
) -> Iterable[str]:
    cards = _Cards()
    script = TEMPLATES.get_template("page.js").render()
    return TEMPLATES.get_template("page.html").generate(
        texts=[(excerpt.title, _paragraphs(excerpt)) for excerpt in excerpts],
        occurrences=sum(isinstance(p, Compound) for excerpt in excerpts for p in excerpt.pieces),
        terms=[_row(term, cards.number(term.compound)) for term in terms],
        glossary_first=glossary_first,
        cards=cards,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        script_json=_script_json,
        version=__version__,
    )


def _paragraphs(excerpt: Excerpt) -> list[Paragraph]:
    paragraphs: list[Paragraph] = [[]]
    for piece in excerpt.pieces:
        if isinstance(piece, str):
            first, *others = piece.split("\n")
            paragraphs[-1].append(first)
            paragraphs += ([line] for line in others)
        else:
            paragraphs[-1].append(piece)
    return [each for each in paragraphs if any(not isinstance(p, str) or p.strip() for p in each)]


def _row(term: Term, card: int) -> dict[str, Any]:
    compound, example = term.compound, term.example
    probability = compound.probability or 0
    return {
        "term": term.term,
        "count": term.count,
        "documents": term.documents,
        "relation": compound.relation or "",
        "probability": probability,
        "unsure": probability < UNSURE,
        "meaning": next(iter(compound.paraphrases), ""),
        "example": example.text,
        "place": f"{example.source}:{example.line}" if example.source else f"line {example.line}",
        "card": card,
    }


def _script_json(value: object) -> str:
    """JSON that can't end its script element. Jinja's ``tojson`` would swell every card's tags."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.replace("</", r"<\/").replace("<!", r"\u003c!")
