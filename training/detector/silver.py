"""Millions of words labelled by the quick teacher, `en_core_web_lg`, and the hard ones among them."""

import random
import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import spacy
from nltk.corpus import wordnet
from spacy.lang.en.stop_words import STOP_WORDS

from nounsense.research.treebanks import Sentence, Word
from training import corpus
from training.detector.sentences import TAGS, Labelled, cached, from_tree

# Thousands of words from each source.
QUOTAS = {
    "masc": 400, "wikipedia": 420, "reviews": 300, "speeches": 90, "films": 60, "glosses": 130,
    "computing": 130, "linux-doc-6.1": 130, "libreoffice-help-en-us": 80, "python3.11-doc": 50,
    "machining": 80, "gnucash-docs": 50, "kicad-doc-en": 25, "gnome-user-docs": 30,
    "biomedicine": 25,
}  # fmt: skip
_LINKS = {"dobj": "obj", "ROOT": "root", "prep": "case", "nmod": "compound"}
_NOUNS = {TAGS.index(tag) for tag in ("NN", "NNS", "NNP", "NNPS")}


@cache
def could_be_noun(word: str) -> bool:
    word = word.lower()
    if not word[0].isalpha() or word in STOP_WORDS:
        return False
    return bool(wordnet.morphy(word, "n")) or not wordnet.morphy(word)


def noun_pairs(words: list[str]) -> int:
    return sum(could_be_noun(a) and could_be_noun(b) for a, b in pairwise(words))


def _sample(source: str) -> Iterator[str]:
    text = corpus.gather()[source].read_text()
    sentences = list(dict.fromkeys(re.split(r"\n|(?<=[a-z)]{2}[.!?]) (?=[A-Z])", text)))
    random.Random(0).shuffle(sentences)
    room = QUOTAS[source] * 1000
    for sentence in sentences:
        words = re.findall(r"[\w-]+|\S", sentence)
        if room > 0 and len(words) <= 45 and noun_pairs(words):
            room -= len(words)
            yield sentence


@cache
def _parser() -> spacy.Language:
    return spacy.load("en_core_web_lg", exclude=["ner", "lemmatizer"])


def as_tree(doc: spacy.tokens.Doc) -> Sentence:
    """A spaCy parse, near enough to Universal Dependencies for the rule that finds compounds."""
    words = []
    for token in doc:
        head, end = -1 if token.head == token else token.head.i, token.idx + len(token)
        label = _LINKS.get(token.dep_, token.dep_)
        words.append(Word(token.idx, end, token.pos_, token.tag_, head, label))
    return Sentence(doc.text, words)


def silver(source: str) -> list[Labelled]:
    def label() -> Iterator[Labelled]:
        return (from_tree(as_tree(doc)) for doc in _parser().pipe(_sample(source), batch_size=128))

    return cached(f"silver-{source}", label)


def hardness(sentence: Labelled) -> float:
    """Doubtful decisions a word: a possible pair counts, a parse that the tags contradict more."""
    nouns = [tag in _NOUNS for tag in sentence.tags]
    linked = [mark in (1, 2) for mark in sentence.marks]
    names = [TAGS[max(tag, 0)].startswith("NNP") for tag in sentence.tags]
    clashes = sum(
        (nouns[i] and nouns[i + 1] and not names[i + 1]) != linked[i] for i in range(len(nouns) - 1)
    )
    evidence = 0.5 * noun_pairs(sentence.words) + sum(linked) + 2 * clashes
    return evidence / (len(nouns) + 8)
