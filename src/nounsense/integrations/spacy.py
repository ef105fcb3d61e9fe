"""The spaCy component: ``nlp.add_pipe("nounsense")`` fills ``doc.spans["compounds"]``.

spaCy imports this module whenever it starts, so the models load only when a pipe is added.
"""

from collections.abc import Iterable, Iterator
from itertools import tee
from typing import TYPE_CHECKING

from spacy.language import Language
from spacy.tokens import Doc, Span

if TYPE_CHECKING:
    from nounsense.compound import Compound

# The record as a plain dictionary, which survives serialisation.
Span.set_extension("compound", default=None, force=True)


class CompoundFinder:
    def __init__(self, model: str | None, glossary: str | None, spans_key: str) -> None:
        from nounsense.analyzer import Analyzer

        self.analyzer = Analyzer(model, glossary=glossary)
        self.spans_key = spans_key

    def __call__(self, doc: Doc) -> Doc:
        return self._annotate(doc, self.analyzer.analyze(doc.text))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 0) -> Iterator[Doc]:
        """The analyzer sizes its batches by characters, whatever ``batch_size`` is."""
        docs, ahead = tee(docs)
        return map(self._annotate, docs, self.analyzer.analyze_many(doc.text for doc in ahead))

    def _annotate(self, doc: Doc, compounds: "list[Compound]") -> Doc:
        spans = []
        for compound in compounds:
            start, end = compound.start or 0, compound.end or 0
            span = doc.char_span(start, end, compound.label or "", alignment_mode="expand")
            if span is not None:
                span._.compound = compound.to_dict()
                spans.append(span)
        doc.spans[self.spans_key] = spans
        return doc


@Language.factory(
    "nounsense",
    default_config={"model": None, "glossary": None, "spans_key": "compounds"},
    assigns=["doc.spans"],
)
def make_component(
    nlp: Language, name: str, model: str | None, glossary: str | None, spans_key: str
) -> CompoundFinder:
    return CompoundFinder(model, glossary, spans_key)
