"""Readers for the model-labelled files in ``labelled/``, whose README gives their formats."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from nounsense.structure.trees import Tree, read_brackets
from training.paths import LABELLED

CODES = {
    "ADJ": "ADJ-LIKE_NOUN",
    "AMT": "AMOUNT-OF",
    "ANTI": "MITIGATE&OPPOSE",
    "CAUSE": "CREATOR-PROVIDER-CAUSE_OF",
    "DO": "PERFORM&ENGAGE_IN",
    "DURING": "TIME-OF1",
    "EMP": "EMPLOYER",
    "EQ": "EQUATIVE",
    "EXPERT": "TOPIC_OF_EXPERT",
    "FEEL": "TOPIC_OF_COGNITION&EMOTION",
    "FELT": "EXPERIENCER-OF-EXPERIENCE",
    "FOR": "PURPOSE",
    "GET": "OBTAIN&ACCESS&SEEK",
    "HOLD": "CONTAIN",
    "KIND": "VARIETY&GENUS_OF",
    "LEX": "LEXICALIZED",
    "LIKE": "PARTIAL_ATTRIBUTE_TRANSFER",
    "LOC": "LOCATION",
    "MADE": "SUBSTANCE-MATERIAL-INGREDIENT",
    "MEANS": "MEANS",
    "NAME": "PERSONAL_NAME",
    "OBJ": "OBJECTIVE",
    "OTHER": "OTHER",
    "OWN": "OWNER-USER",
    "PART": "WHOLE+PART_OR_MEMBER_OF",
    "PROP": "RELATIONAL-NOUN-COMPLEMENT",
    "RULE": "ORGANIZE&SUPERVISE&AUTHORITY",
    "SELL": "CREATE-PROVIDE-GENERATE-SELL",
    "SET": "PART&MEMBER_OF_COLLECTION&CONFIG&SERIES",
    "SUBJ": "SUBJECT",
    "TIME": "TIME-OF2",
    "TITLE": "PERSONAL_TITLE",
    "TOPIC": "TOPIC",
    "TYPICAL": "WHOLE+ATTRIBUTE&FEATURE&QUALITY_VALUE_IS_CHARACTERISTIC_OF",
    "UNIT": "MEASURE",
    "USER": "USER_RECIPIENT",
    "WHY": "JUSTIFICATION",
}


class Reading(NamedTuple):
    modifier: str
    head: str
    labels: list[str]  # best first
    prepositional: list[str]  # a whole phrase, then other prepositions; empty if none fits
    verbal: str


def lines(pattern: str) -> Iterator[str]:
    for path in sorted(LABELLED.glob(pattern)):
        yield from filter(None, path.read_text().splitlines())


def readings() -> list[Reading]:
    found = []
    for line in lines("relations/*.txt"):
        compound, codes, prepositional, verbal = line.split("|")
        labels = [CODES[code] for code in codes.split(",")]
        phrases = [phrase.strip() for phrase in prepositional.split(",") if phrase not in "-"]
        found.append(Reading(*compound.split(), labels, phrases, verbal))
    return found + list(_named())


def _named() -> Iterator[Reading]:
    """Each head under a few of the names that it was listed with."""
    draw = random.Random(0).sample
    for line in lines("named.txt"):
        names, heads, codes, preposition, link = line.split("|")
        labels = [CODES[code] for code in codes.split(",")]
        for head in heads.split():
            for name in draw(names.split(), 5):
                yield Reading(name, head, labels, [f"{preposition} {name}"], f"{link} {name}")


def bracketings() -> list[tuple[list[str], Tree]]:
    return list(map(read_brackets, lines("brackets/*.txt")))


def terms() -> list[tuple[str, str]]:
    """Established pairs, once for each trade that lists them."""
    entries = (line.split(":") for line in lines("terms/*.txt"))
    return [(modifier, head) for head, modifiers in entries for modifier in modifiers.split()]


def mass_nouns() -> set[str]:
    return {word for line in lines("mass-nouns.txt") for word in line.split()}
