"""A compound's tree: the bracketer's choice, within what names and the glossary settle."""

from collections.abc import Sequence

from nounsense.pipeline.catalogue import measures
from nounsense.pipeline.glossary import Glossary
from nounsense.structure.bracketer import shipped_bracketer
from nounsense.structure.trees import PAIR, Span, Tree, crosses
from nounsense.words.forms import name_spans


def bracket(compounds: Sequence[Sequence[str]], glossary: Glossary) -> list[tuple[Tree, float]]:
    """Each compound's tree and its probability."""
    trees = [(PAIR, 1.0)] * len(compounds)
    if rows := [row for row, words in enumerate(compounds) if len(words) > 2]:
        longer = [compounds[row] for row in rows]
        found = shipped_bracketer().trees(longer, [units(words, glossary) for words in longer])
        for row, tree in zip(rows, found, strict=True):
            trees[row] = tree
    return trees


def units(words: Sequence[str], glossary: Glossary) -> list[Span]:
    """The spans that must stay together. Where two cross, the longer term wins; names come last."""
    wanted = []
    if glossary:
        for start, end in sorted(glossary.spans(words), key=lambda span: span[0] - span[1]):
            inner = glossary.get(words[start:end]).tree
            wanted += [(start, end), *((start + first, start + last) for first, _, last in inner)]
    kept: list[Span] = []
    for span in wanted + name_spans(words) + measures(words):
        if not crosses(*span, kept):
            kept.append(span)
    return kept
