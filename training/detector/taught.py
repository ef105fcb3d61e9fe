"""Millions of words of varied text, labelled by the teacher."""

import random
import re
from collections.abc import Iterator

from training import corpus
from training.detector import teacher
from training.detector.sentences import Labelled, cached, from_spans, noun_pairs

# Thousands of words from each source.
QUOTAS = {
    "masc": 450, "wikipedia": 450, "reviews": 420, "speeches": 250, "films": 250, "glosses": 400,
    "computing": 300, "linux-doc-6.1": 220, "libreoffice-help-en-us": 120, "python3.11-doc": 80,
    "machining": 90, "gnucash-docs": 60, "kicad-doc-en": 35, "gnome-user-docs": 45, "git-doc": 30,
    "biomedicine": 25,
}  # fmt: skip


def _sample(source: str) -> Iterator[Labelled]:
    """Sentences in which there could be a compound."""
    text = corpus.gather()[source].read_text()
    sentences = list(dict.fromkeys(re.split(r"\n|(?<=[a-z)]{2}[.!?]) (?=[A-Z])", text)))
    random.Random(0).shuffle(sentences)
    room = QUOTAS[source] * 1000
    for sentence in sentences:
        words = re.findall(r"[\w-]+|\S", sentence)
        if room > 0 and len(words) <= 45 and noun_pairs(words):
            room -= len(words)
            yield from_spans(sentence, [])


def taught(source: str) -> list[Labelled]:
    return cached(f"taught-{source}", lambda: teacher.relabel(list(_sample(source))))
