"""Scores of the shipped detector, bracketer and paraphrases on public data."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

import numpy as np

from nounsense.analyzer import Analyzer
from nounsense.research import paraphrase_score
from nounsense.research.evaluation import signature
from nounsense.research.metrics import interval, resampled
from nounsense.research.sources import locate
from nounsense.research.treebanks import read_treebank
from nounsense.structure.bracketer import shipped_bracketer
from nounsense.structure.trees import Span
from nounsense.text.tables import read_table

Facts = dict[str, Any]


def span_scores(
    gold: Iterable[Iterable[Span]], found: Iterable[Iterable[Span]], seed: int = 0
) -> Facts:
    """Exact matches, with an interval from resampling the sentences."""
    sets = [(set(one), set(other)) for one, other in zip(gold, found, strict=True)]
    counts = np.array([(len(one & other), len(one), len(other)) for one, other in sets])

    def f1(rows: Any) -> float:
        right, wanted, said = counts[rows].sum(axis=0).tolist()
        return float(2 * right / max(wanted + said, 1))

    right, wanted, said = counts.sum(axis=0).tolist()
    return {
        "n": wanted,
        "precision": right / max(said, 1),
        "recall": right / max(wanted, 1),
        "f1": f1(slice(None)),
        "interval": interval(resampled(f1, len(counts), seed)),
    }


def _treebank(name: str, file: str, seed: int) -> Facts:
    sentences = list(read_treebank(locate(name) / file))
    records = Analyzer().analyze_many(sentence.text for sentence in sentences)
    found = ([(c.start or 0, c.end or 0) for c in compounds] for compounds in records)
    return span_scores((sentence.compounds() for sentence in sentences), found, seed) | {
        "file": file
    }


def _brackets(seed: int) -> Facts:
    table = read_table(next(locate("wsj-brackets").glob("*.tsv")), [("compound", "branching")])
    rows = [[cells[place] for place in table.found.values()] for _, cells in table.rows]
    compounds = [tuple(compound.split()) for compound, _ in rows]
    left = np.array([branching == "left" for _, branching in rows])
    right = np.array([c.split == 2 for c in Analyzer().interpret_words(compounds)]) == left
    terms = shipped_bracketer().terms
    first, second, third = np.array([list(map(terms.row, words)) for words in compounds]).T

    def classic(rival: Any) -> float:
        """Left, unless the rival pair is attested more often than the first two words."""
        own, other = (terms.counts(*pair).sum(axis=1) for pair in ((first, second), (rival, third)))
        return float(np.mean((own >= other) == left))

    return {
        "n": len(rows),
        "accuracy": float(right.mean()),
        "interval": interval(resampled(lambda drawn: right[drawn].mean(), len(right), seed)),
        "always_left": float(left.mean()),
        "adjacency": classic(second),
        "dependency": classic(first),
        "note": "The gold is aligned automatically. Our teachers include spaCy's models, which"
        " learnt from OntoNotes and so from Wall Street Journal text.",
    }


def _paraphrases(seed: int) -> Facts:
    seen, gold = (
        paraphrase_score.read_paraphrases(locate("semeval2013") / f"{part}_gold.txt")
        for part in ("train", "test")
    )
    pairs = [pair for pair in gold if pair not in seen]
    records = list(Analyzer().interpret_many(pairs))

    def scored(answers: Iterable[Sequence[str]]) -> Facts:
        values = np.array(
            list(map(paraphrase_score.score_paraphrases, answers, map(gold.__getitem__, pairs)))
        )
        spread = interval(resampled(lambda rows: values[rows, 1].mean(), len(values), seed))
        isomorphic, non_isomorphic = values.mean(axis=0).tolist()
        return {"isomorphic": isomorphic, "non_isomorphic": non_isomorphic, "interval": spread}

    return {
        "n": len(pairs),
        **scored(record.paraphrases for record in records),
        "preposition_only": scored(
            [f"{c.head} {c.preposition or 'of'} {c.modifier}"] for c in records
        ),
        "always_of": scored([f"{head} of {modifier}"] for modifier, head in pairs),
        "naive_baseline": scored(
            [f"{head} {link} {modifier}" for link in paraphrase_score.NAIVE_LINKS]
            for modifier, head in pairs
        ),
        "note": "Unofficial: our own scorer, on the test compounds that the training part lacks.",
    }


SCORERS: dict[str, Callable[[int], Facts]] = {
    "ewt": partial(_treebank, "ewt", "en_ewt-ud-test.conllu"),
    "gum": partial(_treebank, "gum", "en_gum-ud-dev.conllu"),
    "wsj-brackets": _brackets,
    "semeval2013": _paraphrases,
}


def score_shipped(name: str, seed: int = 0) -> Facts:
    facts = SCORERS[name](seed)
    return {
        "dataset": name,
        **facts,
        "signature": signature(data=name, seed=seed, method="shipped"),
    }
