"""The glossary of a corpus."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Any

import msgspec

from nounsense.analyzer import Analyzer
from nounsense.compound import Compound
from nounsense.corpus.tally import Count, Example, Tally
from nounsense.errors import InputError
from nounsense.pipeline.glossary import Key, term_key
from nounsense.words.forms import in_mid_sentence, singular

RANKINGS = ("count", "c-value")


class Term(msgspec.Struct, frozen=True):
    """``count`` includes the times that the term is inside a longer one."""

    term: str
    count: int
    documents: int
    c_value: float
    spellings: tuple[str, ...]  # commonest first
    adjective: str | None  # one that leads the term at least half the time, and twice or more
    example: Example
    compound: Compound

    def to_dict(self) -> dict[str, Any]:
        """The record as JSON Lines output has it."""
        compound = self.compound
        return {
            "term": self.term,
            "count": self.count,
            "documents": self.documents,
            "c_value": self.c_value,
            "spellings": list(self.spellings),
            "adjective": self.adjective,
            "head": compound.head,
            "brackets": compound.brackets,
            "label": compound.label,
            "relation": compound.relation,
            "probability": compound.probability,
            "paraphrase": next(iter(compound.paraphrases), None),
            "example": self.example.text,
            "source": self.example.source,
            "line": self.example.line,
        }


def ranked_terms(
    tally: Tally,
    analyzer: Analyzer,
    *,
    rank: str = "count",
    min_count: int = 1,
    heads: Collection[str] = (),
    relations: Collection[str] = (),
) -> list[Term]:
    if rank not in RANKINGS:
        raise InputError(f"no ranking {rank!r}; choose from {', '.join(RANKINGS)}")
    wanted_heads = {term_key([head])[0] for head in heads}
    labels = set(map(analyzer.label, relations))
    totals = {key: sum(count.spellings.values()) for key, count in tally.items()}
    c_values = _c_values(tally, totals)
    keys = [
        key for key in tally if totals[key] >= min_count and (not heads or key[-1] in wanted_heads)
    ]
    measure = totals if rank == "count" else c_values
    keys.sort(key=lambda key: (-measure[key], key))
    compounds = analyzer.interpret_words(_canonical(tally[key]) for key in keys)
    return [
        _term(tally[key], totals[key], c_values[key], compound)
        for key, compound in zip(keys, compounds, strict=True)
        if not labels or compound.label in labels
    ]


def _c_values(tally: Tally, totals: dict[Key, int]) -> dict[Key, float]:
    """Frantzi, Ananiadou & Mima's measure, which discounts a term that lives inside longer ones."""
    outer: dict[Key, list[int]] = defaultdict(list)
    for key, count in tally.items():
        for inner in set(count.inner):
            outer[inner].append(totals[key])
    nested = {key: sum(counts) / len(counts) for key, counts in outer.items()}
    return {
        key: round(math.log2(len(key)) * (totals[key] - nested.get(key, 0)), 2) for key in tally
    }


def _canonical(count: Count) -> tuple[str, ...]:
    """Lower case wherever the corpus has seen it so; else as a name or acronym is spelt."""
    # Capitals in a heading tell nothing, so spellings from running text come first.
    best = max(
        count.spellings,
        key=lambda words: ("".join(words).islower(), words[-1].islower(), count.spellings[words]),
    )
    *modifiers, head = in_mid_sentence(best)
    return *modifiers, singular(head)


def _term(count: Count, total: int, c_value: float, compound: Compound) -> Term:
    spellings = sorted(count.spellings, key=count.spellings.__getitem__, reverse=True)
    adjective = None
    if total > 1 and count.adjectives:
        commonest, times = Counter(count.adjectives).most_common(1)[0]
        adjective = commonest if times >= max(2, total / 2) else None
    written = tuple(map(" ".join, spellings))
    return Term(
        compound.text, total, count.documents, c_value, written, adjective, count.example, compound
    )
