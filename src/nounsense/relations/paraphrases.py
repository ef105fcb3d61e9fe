"""Saying a compound in plain words, from the network's choices for each node of its tree."""

from collections.abc import Mapping, Sequence

from nounsense.relations.shipped import FIXED, Wording
from nounsense.words.forms import (
    grammar,
    in_mid_sentence,
    indefinite_article,
    is_plural,
    plural,
    singular,
)

OWN_VERB = "that VERB"  # the verb inside the head: a spreader that spreads

_UNSAID = {FIXED, "PERSONAL_NAME", "PERSONAL_TITLE"}
# For these a verb says more than a preposition.
_VERBAL = {
    "CREATE-PROVIDE-GENERATE-SELL",
    "CREATOR-PROVIDER-CAUSE_OF",
    "EQUATIVE",
    "MEANS",
    "PARTIAL_ATTRIBUTE_TRANSFER",
    "SUBSTANCE-MATERIAL-INGREDIENT",
    "TOPIC_OF_EXPERT",
}
# The modifier of these is no object of an action inside the head: *bamboo cutting board*.
_CIRCUMSTANTIAL = _VERBAL | {"ADJ-LIKE_NOUN", "LOCATION", "OWNER-USER", "TIME-OF1", "USER_RECIPIENT"}
# The heads of these are actions and properties, which take a preposition and hardly any verb.
_PREPOSITIONAL = {"OBJECTIVE", "RELATIONAL-NOUN-COMPLEMENT", "AMOUNT-OF"}
_PLAIN_LINKS = [("related to",) * 2, ("that concerns", "that concern"), ("that involves", "that involve")]

Span = tuple[int, int]


class Paraphraser:
    """``nodes`` gives each span of the tree its split and wording."""

    def __init__(self, words: Sequence[str], nodes: Mapping[Span, tuple[int, Wording]]) -> None:
        self._words, self._nodes = in_mid_sentence(words), nodes

    def say(self) -> tuple[str | None, tuple[str, ...]]:
        """The preposition, and the ranked paraphrases."""
        size = len(self._words)
        wording = self._nodes[0, size][1]
        if wording.label in _UNSAID:
            return None, ()
        ways = self._ways(0, size, unfold=False)
        if size > 2:
            unfolded = self._ways(0, size, unfold=True)
            ways = list(dict.fromkeys([ways[0], *unfolded[:2], *ways[1:]]))
        return wording.prepositions[0] or None, tuple(ways[:4])

    def _ways(self, start: int, end: int, unfold: bool, many: bool = False) -> list[str]:
        split, wording = self._nodes[start, end]
        last = plural(self._words[end - 1]) if many else self._words[end - 1]
        head = " ".join([*self._words[split : end - 1], last])
        after_preposition = self._noun(start, split, wording.preposition_form, unfold)
        after_link = after_preposition
        if wording.link_form != wording.preposition_form:
            after_link = self._noun(start, split, wording.link_form, unfold)
        preposition = wording.prepositions[0]
        prepositional = [f"{head} {preposition} {after_preposition}"] if preposition else []
        verbal = [f"{head} {link} {after_link}" for link in _links(wording, last)]
        if wording.label == "OBJECTIVE" and start == 0 and end == len(self._words):
            action = grammar().actions.get(singular(last)) if split == end - 1 else None
            if action:
                verbal.insert(0, f"{action} {after_preposition}")
        if preposition and wording.label not in _VERBAL:
            ways = prepositional + verbal[:2]
        else:
            ways = verbal[:1] + prepositional + verbal[1 : 3 - len(prepositional)]
        return self._purpose(start, end, last, unfold) + ways if end - start > 2 else ways

    def _purpose(self, start: int, end: int, last: str, unfold: bool) -> list[str]:
        """*Screw for adjusting a cover*, when an action lies between the head and its object."""
        split, wording = self._nodes[start, end]
        action = grammar().actions.get(self._words[end - 2])
        if not action:
            return []
        if split == end - 1:
            inner_split, inner = self._nodes[start, split]
            purposeful = wording.label == "PERFORM&ENGAGE_IN" and wording.prepositions[0] == "for"
            if not (purposeful and inner.label == "OBJECTIVE" and inner_split == end - 2):
                return []
            form = inner.preposition_form
        elif split == end - 2 and wording.label not in _CIRCUMSTANTIAL:
            if self._nodes[split, end][1].label != "PERFORM&ENGAGE_IN":
                return []
            form = wording.preposition_form
        else:
            return []
        return [f"{last} for {action} {self._noun(start, end - 2, form, unfold)}"]

    def _noun(self, start: int, end: int, form: str, unfold: bool) -> str:
        """A noun phrase with its article. One of three words or more is always unfolded."""
        last = self._words[end - 1]
        form = _possible_form(last, form)
        if end - start == 1:
            text = plural(last) if form == "plural" else last
        elif (unfold or end - start > 2) and self._is_literal(start, end):
            text = self._ways(start, end, unfold, many=form == "plural")[0]
            owned = self._nodes[start, end][1]
            if owned.prepositions[0] == "of" and owned.label in _DEFINITE:
                form = "definite"
        else:
            text = " ".join([*self._words[start : end - 1], plural(last) if form == "plural" else last])
        if form == "indefinite":
            return f"{indefinite_article(text.partition(' ')[0])} {text}"
        return f"the {text}" if form == "definite" else text

    def _is_literal(self, start: int, end: int) -> bool:
        named = self._words[end - 1].istitle()
        return not named and self._nodes[start, end][1].label not in _UNSAID


_DEFINITE = {*_PREPOSITIONAL, "WHOLE+PART_OR_MEMBER_OF", "SUBJECT", "TIME-OF2"}


def _possible_form(noun: str, form: str) -> str:
    """The network's choice of form, unless the noun can't take it."""
    if form == "bare":
        return form
    if noun.istitle() or not noun[-1].isalpha():
        return "bare"
    if form != "definite" and (noun in grammar().mass or is_plural(noun)):
        return "bare"
    return form


def _links(wording: Wording, head: str) -> list[str]:
    many = is_plural(head)
    own = grammar().agents.get(singular(head))
    links = []
    for link in wording.links:
        if link[0] != OWN_VERB:
            if wording.label not in _PREPOSITIONAL or own:
                links.append(link[many])
        elif own:
            links.append(f"that {singular(own) if many else own}")
    if len(links) < 3:
        links += [link[many] for link in _PLAIN_LINKS if link[many] not in links]
    if wording.personal:
        return [f"who{link[4:]}" if link.startswith("that ") else link for link in links]
    return links
