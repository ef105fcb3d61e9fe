"""The record that every interface returns."""

from typing import Any

import msgspec

from nounsense.relations.protocol import Evidence


class Alternative(msgspec.Struct, frozen=True, gc=False):
    label: str
    relation: str
    probability: float


class Part(msgspec.Struct, frozen=True, gc=False):
    """An inner compound. It is ``words[span[0]:span[1]]`` of the whole, and its right side starts
    at ``words[split]``."""

    text: str
    modifier: str
    head: str
    label: str
    relation: str
    probability: float
    span: tuple[int, int]
    split: int


class Compound(msgspec.Struct, frozen=True, omit_defaults=True, repr_omit_defaults=True, gc=False):
    """A compound with its structure and meaning; ``label`` and ``relation`` are the top split's.

    A phrase that can't be interpreted has ``label`` None and a ``note`` that says why.
    """

    text: str
    words: tuple[str, ...]
    modifier: str | None
    head: str | None
    head_phrase: str | None
    brackets: str | None
    bracket_probability: float | None
    label: str | None
    relation: str | None
    probability: float | None
    alternatives: tuple[Alternative, ...]
    preposition: str | None
    paraphrases: tuple[str, ...]
    fixed: bool
    parts: tuple[Part, ...]
    unknown: tuple[str, ...]  # words whose vectors were guessed from their spelling
    note: str | None = None
    specification: str | None = None  # a catalogue name's codes and sizes
    evidence: Evidence | None = None
    # From a table:
    row: int | None = None
    fields: dict[str, Any] | None = None
    # From running text:
    source: str | None = None
    id: str | int | None = None
    page: int | None = None
    paragraph: int | None = None
    line: int | None = None
    column: int | None = None
    start: int | None = None
    end: int | None = None

    @classmethod
    def refused(cls, text: str, note: str, words: tuple[str, ...] = ()) -> "Compound":
        nothing: list[Any] = [None] * 8 + [(), None, (), False, (), (), note]
        return cls(text, words, *nothing)

    @property
    def split(self) -> int:
        """Where the right side of the top split starts in ``words``."""
        return max((part.span[1] for part in self.parts if part.span[0] == 0), default=1)

    def to_dict(self) -> dict[str, Any]:
        """The record as JSON Lines output has it."""
        record: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return record

    def _repr_html_(self) -> str:
        from nounsense.output.tree import render_tree

        return render_tree(self)
