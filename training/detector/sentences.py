"""Labelled sentences in our own tokens: gold ones from EWT, and model-labelled ones."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from nltk.corpus import wordnet
from spacy.lang.en.stop_words import STOP_WORDS

from nounsense.base.saving import staged
from nounsense.research import treebanks
from nounsense.research.shipped_scores import span_scores
from nounsense.research.sources import locate
from nounsense.text.tokens import tokenize
from training.model_labelled import lines
from training.paths import work

OUTSIDE, BEGIN, INSIDE, END = range(4)
# Penn tags are a side task; the rare ones share a class.
TAGS = "? NN NNS NNP NNPS JJ VB VBP VBZ VBD VBN VBG RB IN DT CD PRP CC MD POS TO RP".split()
LINKS = "? compound amod nsubj obj root conj flat appos nummod advmod case det".split()
UNKNOWN = -100


@dataclass
class Labelled:
    """``marks`` has one of OUTSIDE to END for each word; ``soft`` a teacher's odds for them."""

    words: list[str]
    marks: list[int]
    tags: list[int] = field(default_factory=list)
    links: list[int] = field(default_factory=list)
    soft: list[list[float]] = field(default_factory=list)

    @property
    def spans(self) -> set[tuple[int, int]]:
        return {match.span() for match in re.finditer("12*3", "".join(map(str, self.marks)))}


def _index(names: Sequence[str], name: str) -> int:
    return names.index(name) if name in names else 0


def from_spans(text: str, spans: Iterable[tuple[int, int]]) -> Labelled:
    words, starts, ends = tokenize(text)
    marks = [OUTSIDE] * len(words)
    for start, end in spans:
        first, last = int(ends.searchsorted(start, "right")), int(starts.searchsorted(end)) - 1
        if first < last:
            marks[first : last + 1] = [BEGIN, *[INSIDE] * (last - first - 1), END]
    return Labelled(words, marks)


def from_tree(sentence: treebanks.Sentence) -> Labelled:
    labelled = from_spans(sentence.text, sentence.compounds())
    by_end = {word.end: word for word in treebanks.join_hyphenated(sentence.text, sentence.words)}
    for end in tokenize(sentence.text).ends:
        word = by_end.get(end)
        labelled.tags.append(_index(TAGS, word.fine_tag) if word else UNKNOWN)
        labelled.links.append(_index(LINKS, word.label.split(":")[0]) if word else UNKNOWN)
    return labelled


def ewt(part: str) -> list[Labelled]:
    return list(map(from_tree, treebanks.read_treebank(locate("ewt") / f"en_ewt-ud-{part}.conllu")))


def from_braces(line: str) -> Labelled:
    braces = re.finditer(r"\{[^}]*\}", line)
    spans = [(match.start() - 2 * i, match.end() - 2 * i - 2) for i, match in enumerate(braces)]
    return from_spans(re.sub("[{}]", "", line), spans)


def model_labelled() -> tuple[list[Labelled], list[Labelled]]:
    """The lines to learn from, and every twelfth held out."""
    marked = list(map(from_braces, lines("sentences/*.txt")))
    return [line for i, line in enumerate(marked) if i % 12], marked[::12]


@cache
def could_be_noun(word: str) -> bool:
    word = word.lower()
    if not word[0].isalpha() or word in STOP_WORDS:
        return False
    return bool(wordnet.morphy(word, "n")) or not wordnet.morphy(word)


def noun_pairs(words: list[str]) -> int:
    return sum(could_be_noun(a) and could_be_noun(b) for a, b in pairwise(words))


def span_f1(gold: Sequence[Labelled], found: Iterable[Iterable[tuple[int, int]]]) -> float:
    return 100 * span_scores((each.spans for each in gold), found)["f1"]


def cached(name: str, make: Callable[[], Iterable[Labelled]]) -> list[Labelled]:
    path = work(f"detector/{name}.jsonl")
    if not path.exists():
        with staged(path) as draft:
            draft.write_text("".join(json.dumps(vars(sentence)) + "\n" for sentence in make()))
        print("made", name, flush=True)
    return [Labelled(**json.loads(line)) for line in path.read_text().splitlines()]
