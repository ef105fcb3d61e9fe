"""Compounds as a table, JSON Lines or CSV. Workers render batches, and the parent joins them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import msgspec

from nounsense.compound import Compound
from nounsense.output.columns import columns
from nounsense.output.sheets import csv_lines
from nounsense.text.tables import unique_names

UNSURE = 0.6  # below this probability the table shows the runner-up

_CSV_COLUMNS = (
    "text", "modifier", "head", "head_phrase", "brackets", "label", "relation", "probability",
    "alternative", "alternative_probability", "preposition", "paraphrases", "unknown", "note",
)  # fmt: skip
_encoder = msgspec.json.Encoder()


@dataclass(frozen=True)
class Renderer:
    """``extra`` names further fields for CSV; ``carried`` a table's other columns."""

    form: str
    extra: Sequence[str] = ()
    carried: Sequence[str] = ()

    def render(self, compounds: Sequence[Compound]) -> Any:
        if self.form == "jsonl":
            return _encoder.encode_lines(compounds)
        if self.form == "csv":
            return csv_lines(map(self._csv_row, compounds))
        return [[*self._place(compound), *summary(compound)] for compound in compounds]

    def join(self, batches: Iterable[Any]) -> Iterator[str | bytes]:
        if self.form == "table":
            header = ["place"] * ("source" in self.extra) + [
                "compound",
                "relation",
                "sure",
                "meaning",
            ]
            return columns(header, chain.from_iterable(batches))
        return chain(self._csv_header(), batches) if self.form == "csv" else iter(batches)

    def _csv_header(self) -> list[str]:
        # The user's columns keep their names unless one of ours has it.
        own = [*_CSV_COLUMNS, *self.extra]
        return [csv_lines([own + unique_names(self.carried, own)])]

    def _csv_row(self, c: Compound) -> list[object]:
        second = c.alternatives[0] if c.alternatives else None
        return [
            *(
                c.text,
                c.modifier,
                c.head,
                c.head_phrase,
                c.brackets,
                c.label,
                c.relation,
                c.probability,
            ),
            *((second.label, second.probability) if second else (None, None)),
            *(c.preposition, " | ".join(c.paraphrases), " | ".join(c.unknown), c.note),
            *(getattr(c, name) for name in self.extra),
            *(c.fields or {}).values(),
        ]

    def _place(self, compound: Compound) -> list[str]:
        page = f" page {compound.page}" if compound.page else ""
        return [f"{compound.source}{page}:{compound.line}:{compound.column}"] * (
            "source" in self.extra
        )


def summary(compound: Compound) -> list[str]:
    """The cells that a table shows: brackets, relation, probability and meaning."""
    if compound.probability is None:
        return [compound.text[:60], "-", "", f"({compound.note})"]
    relation = compound.relation or ""
    if compound.probability < UNSURE and compound.alternatives:
        second = compound.alternatives[0]
        relation += f"? or {second.relation} ({second.probability:.0%})"
    meaning = compound.paraphrases[0] if compound.paraphrases else ""
    if compound.unknown:
        meaning += f" (unknown: {', '.join(compound.unknown)})"
    if compound.evidence:
        nearest = "".join(f", from {each.compound}" for each in compound.evidence.neighbours[:1])
        meaning += f" ({compound.evidence.step}{nearest})"
    return [compound.brackets or "", relation, f"{compound.probability:.0%}", meaning.strip()]
