"""The analyzer: phrases or texts in, records out."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from nounsense.base.batches import batched
from nounsense.compound import Compound
from nounsense.errors import InputError
from nounsense.pipeline.bracketing import bracket
from nounsense.pipeline.finder import Found, find
from nounsense.pipeline.glossary import Glossary, read_glossary
from nounsense.pipeline.interpreter import attached, interpret_phrases
from nounsense.pipeline.phrases import Phrase, check_length, read_phrase
from nounsense.pipeline.relating import Relater
from nounsense.pipeline.screening import screened
from nounsense.relations.protocol import Classifier
from nounsense.text.formats import passages
from nounsense.text.passages import SIZE, Passage, Place

_PHRASES = 256  # at a time, which stay in the processor's cache


class Analyzer:
    """Finds, brackets and interprets compounds. It can be pickled, and shared between threads.

    ``model`` is a folder that ``nounsense train`` wrote, or a trained classifier; without one the
    shipped model answers. ``glossary`` is a file of terms that override the models.
    """

    def __init__(
        self, model: str | Path | Classifier | None = None, *, glossary: str | Path | None = None
    ) -> None:
        if model is not None and not isinstance(model, Classifier):
            from nounsense.relations.store import load_model

            model = load_model(model)
        self.model = model
        self.glossary = Glossary({}) if glossary is None else read_glossary(glossary)

    def __getstate__(self) -> dict[str, Any]:
        return {"model": self.model, "glossary": self.glossary}

    @cached_property
    def _relater(self) -> Relater:
        return Relater(self.model)

    def batch_size(self, usual: int) -> int:
        """``usual``, unless the model learns from its input and so must see all of it at once."""
        return sys.maxsize if self.model and self.model.transductive else usual

    def interpret(self, phrase: str | Sequence[str]) -> Compound:
        """Bracket and interpret a phrase, or a ``(modifier, head)`` pair.

        >>> Analyzer().interpret("flood damage report").brackets
        '[[flood damage] report]'
        """
        return self._interpret([check_length(phrase) if isinstance(phrase, str) else phrase])[0]

    def interpret_many(self, phrases: Iterable[str | Sequence[str]]) -> Iterator[Compound]:
        """One record for each phrase, lazily and in order. A bad one gets a ``note``."""
        batches = batched(_several(phrases), self.batch_size(_PHRASES))
        return chain.from_iterable(map(self._interpret, batches))

    def distribution(self, phrase: str | Sequence[str]) -> dict[str, float]:
        """The probability of every label at the top split, likeliest first."""
        record = self.interpret(phrase)
        if record.label is None:
            raise InputError(f"{record.text!r}: {record.note}")
        shares = dict.fromkeys(self._relater.labels, 0.0)
        if self.glossary.get(record.words).label:
            shares[record.label] = 1.0
        else:
            pairs = attached(record.words, bracket([record.words], self.glossary)[0][0])
            shares.update(zip(shares, self._relater.probabilities(pairs)[-1].tolist(), strict=True))
        return dict(sorted(shares.items(), key=lambda entry: -entry[1]))

    def label(self, name: str) -> str:
        """The label that ``name`` spells, or is the plain name of."""
        label = self._relater.certain(name).label
        own = (entry.label for entry in self.glossary.entries.values())
        if label not in self._relater.labels and label not in own:
            raise InputError(f"no relation {name!r}; `nounsense relations` lists them")
        return label

    def analyze(self, text: str, *, markup: str = "plain") -> list[Compound]:
        """The compounds in a text, whose ``markup`` is ``plain``, ``markdown`` or ``html``.

        >>> [compound.text for compound in Analyzer().analyze("Check the oil filter daily.")]
        ['oil filter']
        """
        return next(self.analyze_many([text], markup=markup))

    def analyze_many(
        self, texts: Iterable[str], *, markup: str = "plain"
    ) -> Iterator[list[Compound]]:
        """One list for each text, lazily and in order. A missing value has no compounds."""
        size = self.batch_size(SIZE)
        for batch in batched(map(_text, _several(texts)), size, lambda text: len(text) + 1):
            results: list[list[Compound]] = [[] for _ in batch]
            pieces = (
                (r, p)
                for r, t in zip(results, batch, strict=True)
                for p in passages([t], markup, Place())
            )
            for group in batched(pieces, size, lambda piece: len(piece[1].text)):
                records = self.records(self.find([passage for _, passage in group]))
                for (result, _), compounds in zip(group, records, strict=True):
                    result += compounds
            yield from results

    def find(self, passages: Sequence[Passage]) -> list[Found]:
        """The first half of ``analyze``, for passages that are already read."""
        return find(passages, self.glossary)

    def records(self, found: Sequence[Found]) -> list[list[Compound]]:
        """The second half of ``analyze``: a list for each passage."""
        distinct = list({mention.words: None for each in found for mention in each.mentions})
        known = dict(zip(distinct, self.interpret_words(distinct), strict=True))
        return [list(_located(each, known)) if each.mentions else [] for each in found]

    def interpret_words(self, compounds: Iterable[tuple[str, ...]]) -> Iterator[Compound]:
        """Interpret words that are known to be compounds."""
        for batch in batched(compounds, self.batch_size(_PHRASES)):
            phrases = [Phrase(" ".join(words), words) for words in batch]
            yield from interpret_phrases(phrases, self._relater, self.glossary)

    def _interpret(self, given: Sequence[object]) -> list[Compound]:
        phrases = list(map(read_phrase, given))
        # A user's own inventory may well cover adjectives.
        if not self.model:
            phrases = screened(phrases, self.glossary)
        return interpret_phrases(phrases, self._relater, self.glossary)


def _several(items: Iterable[Any]) -> Iterable[Any]:
    if isinstance(items, str):
        raise InputError("expected a list of strings, not one string")
    return items


def _text(value: object) -> str:
    if isinstance(value, bytes | Path):
        raise InputError(f"expected text, not {type(value).__name__}; files go to Corpus")
    return value if isinstance(value, str) else ""


def _located(found: Found, known: dict[tuple[str, ...], Compound]) -> Iterator[Compound]:
    passage, place = found.passage, found.passage.place
    places = passage.locate(mention.start for mention in found.mentions)
    for mention, (line, column, start) in zip(found.mentions, places, strict=True):
        yield replace(
            known[mention.words],
            text=passage.text[mention.start : mention.end],
            source=place.source,
            row=place.row,
            id=place.id,
            page=place.page,
            paragraph=place.paragraph,
            line=line,
            column=column,
            start=start,
            end=start + mention.end - mention.start,
        )


_shipped = Analyzer()
interpret = _shipped.interpret
analyze = _shipped.analyze
