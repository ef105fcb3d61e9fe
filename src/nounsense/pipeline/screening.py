"""Turning away phrases that are plainly no noun compounds.

The user says that they are, so both the words' usual classes and the detector must disagree.
"""

from collections.abc import Sequence

from nounsense.pipeline.glossary import Glossary
from nounsense.pipeline.phrases import Phrase
from nounsense.structure.classes import leaning
from nounsense.structure.detector import shipped_detector
from nounsense.text.tokens import BREAK


def screened(phrases: Sequence[Phrase], glossary: Glossary) -> list[Phrase]:
    result = list(phrases)
    doubts: dict[int, tuple[int, str]] = {}  # by where the phrase ends among the tokens
    tokens: list[str] = []
    for number, phrase in enumerate(phrases):
        if phrase.note or not (word := _suspect(phrase.words)):
            continue
        if glossary and (0, len(phrase.words)) in glossary.spans(phrase.words):
            continue
        note = f"not a noun compound: {word!r} is no noun here"
        if leaning(word) == "function":
            result[number] = phrase._replace(note=note)
        else:
            tokens += BREAK, *map(str.lower, phrase.words)
            doubts[len(tokens)] = number, note
    if doubts:
        for _, end in shipped_detector().spans(tokens):
            doubts.pop(end, None)
    for number, note in doubts.values():
        result[number] = phrases[number]._replace(note=note)
    return result


def _suspect(words: Sequence[str]) -> str | None:
    leanings = list(map(leaning, words))
    if leanings.count("noun") == len(words):
        return None
    if words[-1].islower():  # then capitals mark an acronym: WHO report
        leanings = [
            "noun" if w.isupper() else each for w, each in zip(words, leanings, strict=True)
        ]
    if "function" in leanings:
        return words[leanings.index("function")]
    # Many a verb is a noun in some trade, as in "merge conflict"; its past tense is not.
    if leanings[-1] in ("adjective", "adverb") or (
        leanings[-1] == "verb" and words[-1].endswith("ed")
    ):
        return words[-1]
    if "noun" not in leanings[:-1] and leanings[-2] != "verb":
        return words[-2]
    return None
