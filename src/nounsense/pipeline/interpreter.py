"""From words to records: bracket, relate, paraphrase."""

from collections.abc import Sequence

from nounsense.compound import Compound, Part
from nounsense.pipeline.bracketing import bracket
from nounsense.pipeline.glossary import Glossary
from nounsense.pipeline.phrases import Phrase
from nounsense.pipeline.relating import Related, Relater
from nounsense.relations.paraphrases import Paraphraser
from nounsense.relations.shipped import FIXED
from nounsense.structure.bracketer import shipped_bracketer
from nounsense.structure.classes import is_only_adjective
from nounsense.structure.trees import Tree, write_brackets
from nounsense.words.forms import name_spans
from nounsense.words.lexicon import shipped_lexicon


def interpret_phrases(
    phrases: Sequence[Phrase], relater: Relater, glossary: Glossary
) -> list[Compound]:
    good = [phrase for phrase in phrases if not phrase.note]
    trees = bracket([phrase.words for phrase in good], glossary)
    pairs: list[tuple[str, str]] = []
    settled: dict[int, str] = {}
    for phrase, (tree, _) in zip(good, trees, strict=True):
        words = phrase.words
        if len(words) > 2 and not relater.model:
            for row, (start, split, _) in enumerate(tree, len(pairs)):
                if split - start == 1 and is_only_adjective(words[start]):
                    settled[row] = "ADJ-LIKE_NOUN"
            for first, last in name_spans(words):
                inside = (n for n, node in enumerate(tree) if first <= node[0] and node[2] <= last)
                settled.update((len(pairs) + number, FIXED) for number in inside)
        if glossary:
            labels = (glossary.get(words[start:end]).label for start, _, end in tree)
            settled.update((row, label) for row, label in enumerate(labels, len(pairs)) if label)
        pairs += attached(words, tree)
    records, row = [], 0
    if pairs:
        related = relater.relate(pairs, settled)
        for phrase, (tree, probability) in zip(good, trees, strict=True):
            records.append(_record(phrase, tree, probability, related, row))
            row += len(tree)
    made = iter(records)
    return [Compound.refused(p.text, p.note, p.words) if p.note else next(made) for p in phrases]


def attached(words: Sequence[str], tree: Tree) -> list[tuple[str, str]]:
    """The pair that each node relates: each side's last word, or a whole term with an entry."""
    if len(words) == 2:
        return [(words[0], words[1])]
    entries = shipped_lexicon().rows

    def side(start: int, end: int) -> str:
        whole = " ".join(words[start:end])
        return whole if whole.lower() in entries else words[end - 1]

    return [(side(start, split), side(split, end)) for start, split, end in tree]


def _record(phrase: Phrase, tree: Tree, probability: float, related: Related, row: int) -> Compound:
    """The nodes of ``tree`` are ``related``'s rows from ``row`` on."""
    words, root = phrase.words, row + len(tree) - 1
    parts, nodes = [], {}
    for place, (start, split, end) in enumerate(tree, row):
        nodes[start, end] = split, related.wordings[place]
        modifier, best = " ".join(words[start:split]), related.readings[place][0]
        if place < root:
            text, head = " ".join(words[start:end]), words[end - 1]
            said = best.label, best.relation, best.probability
            parts.append(Part(text, modifier, head, *said, (start, end), split))
            # A dictionary's term, such as "balance sheet", is clearer whole.
            if end - start == 2 and shipped_bracketer().terms.is_in_wordnet(modifier, head):
                nodes[start, end] = split, related.wordings[place]._replace(probability=0)
    preposition, paraphrases = Paraphraser(words, nodes).say()
    knows = shipped_lexicon().knows
    return Compound(
        phrase.text,
        words,
        modifier,
        words[-1],
        " ".join(words[split:]),
        write_brackets(words, tree),
        round(probability, 4),
        best.label,
        best.relation,
        best.probability,
        related.readings[root][1:],
        preposition,
        paraphrases,
        related.wordings[root].label == FIXED,
        tuple(parts),
        () if all(map(knows, words)) else tuple(word for word in words if not knows(word)),
        None,
        phrase.specification,
        related.evidence[root],
    )
