"""Turning model-labelled paraphrases, and SemEval's, into the network's wording targets."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from lemminflect import getAllLemmas

from nounsense.relations.paraphrases import OWN_VERB
from nounsense.relations.shipped import FORMS
from nounsense.research.paraphrase_score import read_paraphrases
from nounsense.research.sources import locate
from nounsense.words.forms import grammar, is_plural, singular, third_person
from training import model_labelled

PREPOSITIONS = [
    "", "of", "for", "in", "on", "at", "from", "with", "by", "about", "to", "against", "during",
    "as", "after", "between", "over",
]  # fmt: skip
_FEWEST = 3  # examples of a link
_IRREGULAR = {"is": "are", "has": "have", "does": "do", "goes": "go"}


class Worded(NamedTuple):
    """Each target weighs some choices. An empty one teaches nothing."""

    pair: tuple[str, str]
    preposition: dict[str, float]
    link: dict[str, float]
    preposition_form: dict[str, float]
    link_form: dict[str, float]
    pronoun: dict[str, float]


def _split(phrase: str, modifier: str) -> tuple[str, dict[str, float]]:
    """What comes before the modifier, and the form that the modifier takes."""
    match = re.fullmatch(r"(.+?)(?: (an?|the))? (\S+)", phrase)
    if not match or singular(match[3]).lower() != singular(modifier).lower():
        return "", {}
    link, article, noun = match.groups()
    form = 1 + (article == "the") if article else 3 * (is_plural(noun) and not is_plural(modifier))
    return link, {FORMS[form]: 1}


def _singular_link(link: str, head: str) -> str:
    words = link.split()
    if words[0] in ("that", "who") and len(words) > 1:
        if is_plural(head):
            irregular = {many: one for one, many in _IRREGULAR.items()}
            words[1] = irregular.get(words[1]) or third_person(words[1])
        if words[1:] == [grammar().agents.get(singular(head), ("",))[0]]:
            return OWN_VERB
        words[0] = "that"
    return " ".join(words)


def plural_link(link: str) -> str:
    words = link.split()
    if words[0] == "that" and link != OWN_VERB:
        lemmas = getAllLemmas(words[1]).get("VERB", [words[1].removesuffix("s")])
        words[1] = _IRREGULAR.get(words[1], lemmas[0])
    return " ".join(words)


def from_reading(reading: model_labelled.Reading) -> Worded:
    best, *others = reading.prepositional or [""]
    accepted = {other.split()[0]: 0.55 for other in others} | {best.partition(" ")[0]: 1.0}
    link, link_form = _split(reading.verbal, reading.modifier)
    pronoun = link.partition(" ")[0]
    return Worded(
        reading[:2],
        {word: weight for word, weight in accepted.items() if word in PREPOSITIONS},
        {_singular_link(link, reading.head): 1} if link else {},
        _split(best, reading.modifier)[1],
        link_form,
        {pronoun: 1} if pronoun in ("that", "who") else {},
    )


def from_semeval2013() -> Iterator[Worded]:
    """Only the choice of preposition is taken from the task's training part."""
    for (modifier, head), counts in read_paraphrases(
        locate("semeval2013") / "train_gold.txt"
    ).items():
        votes: Counter = Counter()
        for paraphrase, count in counts.items():
            words = [word for word in paraphrase.lower().split() if word not in ("a", "an", "the")]
            if len(words) == 3 and words[1] in PREPOSITIONS:
                votes[words[1]] += count
        if votes:
            weights = {word: count / max(votes.values()) for word, count in votes.items()}
            yield Worded((modifier, head), weights, {}, {}, {}, {})


def from_semeval2010() -> Iterator[Worded]:
    verbs: dict[str, Counter] = defaultdict(Counter)
    for line in (locate("semeval2010-task9") / "train_gold.txt").read_text().splitlines():
        compound, phrase, count = line.split("\t")
        verb, _, rest = phrase.partition(" ")
        link = rest if verb == "be" else f"that {third_person(verb)} {rest}".strip()
        verbs[compound][link] = int(count)
    for compound, counts in verbs.items():
        weights = {link: count / max(counts.values()) for link, count in counts.most_common(4)}
        yield Worded(tuple(compound.rsplit(None, 1)), {}, weights, {}, {}, {})


def common_links(rows: list[Worded]) -> list[str]:
    counts = Counter(link for row in rows for link in row.link)
    return sorted(link for link, count in counts.items() if count >= _FEWEST)
