"""Flagging long noun clusters."""

from typing import Any

import msgspec

from nounsense.analyzer import Analyzer
from nounsense.compound import Compound
from nounsense.pipeline.bracketing import units
from nounsense.pipeline.finder import Found

MAX_NOUNS = 3  # as in ASD-STE100


class Finding(msgspec.Struct, frozen=True):
    compound: Compound
    nouns: int
    limit: int

    @property
    def rewrite(self) -> str | None:
        return next(iter(self.compound.paraphrases), None)

    @property
    def message(self) -> str:
        page = f" on page {self.compound.page}" if self.compound.page else ""
        advice = f'; try "{self.rewrite}"' if self.rewrite else ""
        cluster = " ".join(self.compound.words)
        return f'"{cluster}"{page} has {self.nouns} nouns in a row (limit {self.limit}){advice}'

    def to_dict(self) -> dict[str, Any]:
        own = {"nouns": self.nouns, "rewrite": self.rewrite, "message": self.message}
        return self.compound.to_dict() | own


def findings(analyzer: Analyzer, found: list[Found], limit: int = MAX_NOUNS) -> list[Finding]:
    def nouns(words: tuple[str, ...]) -> int:
        """A name, or a term of the glossary, counts as one."""
        joined = {
            gap for start, end in units(words, analyzer.glossary) for gap in range(start + 1, end)
        }
        return len(words) - len(joined)

    long = [
        each._replace(
            mentions=[m for m in each.mentions if len(m.words) > limit and nouns(m.words) > limit]
        )
        for each in found
    ]
    compounds = (compound for records in analyzer.records(long) for compound in records)
    return [Finding(c, nouns(c.words), limit) for c in compounds if not _is_foreign(c)]


def _is_foreign(compound: Compound) -> bool:
    """To the detector, any run of unknown words looks like nouns."""
    return 2 * sum(word.islower() for word in compound.unknown) >= len(compound.words)
