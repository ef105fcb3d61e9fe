"""Saying a compound in plain words, from the network's choices for each node of its tree."""

from collections.abc import Mapping, Sequence

from nounsense.relations import phrasings
from nounsense.relations.shipped import Wording
from nounsense.words.forms import (
    grammar,
    in_mid_sentence,
    indefinite_article,
    plural,
    singular,
)
from nounsense.words.nouns import Noun, noun_facts

OWN_VERB = "that VERB"  # the verb inside the head: a spreader that spreads
_WAYS = 3
_GUESS, _SURE = 0.33, 0.75  # probabilities of a label

Span = tuple[int, int]


class Paraphraser:
    """``nodes`` gives each span of the tree its split and wording."""

    def __init__(self, words: Sequence[str], nodes: Mapping[Span, tuple[int, Wording]]) -> None:
        self._words, self._nodes = in_mid_sentence(words), nodes

    def say(self) -> tuple[str | None, tuple[str, ...]]:
        """The preposition, and the ranked paraphrases."""
        size = len(self._words)
        wording = self._nodes[0, size][1]
        if wording.label in phrasings.UNSAID:
            return None, ()
        ways = self._ways(0, size, unfold=False)
        if size > 2:
            ways = list(dict.fromkeys([ways[0], self._ways(0, size, unfold=True)[0], *ways[1:]]))
        if wording.probability < _GUESS:
            # A vague reading is better first than one that is likelier wrong than right.
            ways = list(dict.fromkeys([self._vague("related to"), *ways]))
        if len(ways) < _WAYS:
            ways.append(self._vague("connected with"))
        return wording.preposition or None, tuple(ways)

    def _ways(self, start: int, end: int, unfold: bool, many: bool = False) -> list[str]:
        split, wording = self._nodes[start, end]
        last = plural(self._words[end - 1]) if many else self._words[end - 1]
        head = " ".join([*self._words[split : end - 1], last]) if end - split > 1 else last
        label, preposition, noun = wording.label, wording.preposition, noun_facts(last)
        form = wording.preposition_form if preposition else wording.link_form
        usual = self._phrase(start, split, form, unfold, wording)
        ways = []
        if links := _links(wording, noun):
            said = usual
            if wording.link_form != form:
                said = self._phrase(start, split, wording.link_form, unfold, wording)
            ways = [f"{head} {link} {said}" for link in links]
        elif label == "OBJECTIVE" and noun.action and head == last and end == len(self._words):
            ways = [f"{noun.action} {usual}", f"act of {noun.action} {usual}"]
        for link in phrasings.SAFE_LINKS[label]:
            if len(ways) >= _WAYS - bool(preposition):
                break
            if link == phrasings.POSSESSIVE and split - start <= 2:
                ways.append(f"{usual}' {head}" if usual[-1] == "s" else f"{usual}'s {head}")
            elif link != phrasings.POSSESSIVE and link[:4] not in "".join(links):
                place = preposition if preposition in ("on", "at") else "in"
                ways.append(f"{head} {link.format(place)} {usual}")
        if preposition:
            ways.insert(label in phrasings.VERBAL and bool(links), f"{head} {preposition} {usual}")
        return self._purpose(start, end, last, unfold) + ways if end - start > 2 else ways

    def _vague(self, link: str) -> str:
        split, wording = self._nodes[0, len(self._words)]
        form = wording.preposition_form if wording.preposition else wording.link_form
        said = self._phrase(0, split, form, False, wording)
        return f"{' '.join(self._words[split:])} {link} {said}"

    def _purpose(self, start: int, end: int, last: str, unfold: bool) -> list[str]:
        """*Screw for adjusting a cover*, when an action lies between the head and its object."""
        split, wording = self._nodes[start, end]
        action = grammar().actions.get(self._words[end - 2])
        if not action:
            return []
        if split == end - 1:
            inner_split, inner = self._nodes[start, split]
            purposeful = wording.label == "PERFORM&ENGAGE_IN" and wording.preposition == "for"
            if not (purposeful and inner.label == "OBJECTIVE" and inner_split == end - 2):
                return []
            wording = inner
        elif split == end - 2 and wording.label not in phrasings.CIRCUMSTANTIAL:
            if self._nodes[split, end][1].label != "PERFORM&ENGAGE_IN":
                return []
        else:
            return []
        said = self._phrase(start, end - 2, wording.preposition_form, unfold, wording)
        return [f"{last} for {action} {said}"]

    def _phrase(self, start: int, end: int, form: str, unfold: bool, outer: Wording) -> str:
        """A noun phrase with its article. One of three words or more is always unfolded."""
        last = self._words[end - 1].removesuffix("'s").removesuffix("’s") or "s"
        noun = noun_facts(last)
        purpose = outer.label == "PERFORM&ENGAGE_IN" and outer.preposition == "for"
        if purpose and end - start == 1 and last in grammar().gerunds:
            return grammar().gerunds[last]
        if form not in noun.forms:
            form = "bare"
        elif (
            form == "bare"
            and noun.counted
            and outer.label not in phrasings.BARE
            and outer.preposition not in ("by", "at", "in", "on", "as")
        ):
            form = "plural" if outer.preposition else "indefinite"
        if end - start == 1:
            text = plural(last) if form == "plural" else last
        elif self._unfolds(start, end, unfold):
            inner = self._nodes[start, end][1]
            # One meter has one cover: "the cover of a meter", not "covers of a meter".
            single = inner.preposition_form == "indefinite" and form != "bare"
            text = self._ways(start, end, unfold, many=form == "plural" and not single)[0]
            if single or (inner.preposition == "of" and inner.label in phrasings.DEFINITE):
                form = "definite"
        else:
            text = " ".join(
                [*self._words[start : end - 1], plural(last) if form == "plural" else last]
            )
        if form == "indefinite":
            return f"{indefinite_article(text.partition(' ')[0])} {text}"
        return f"the {text}" if form == "definite" else text

    def _unfolds(self, start: int, end: int, asked: bool) -> bool:
        wording = self._nodes[start, end][1]
        literal = not self._words[end - 1].istitle() and wording.label not in phrasings.UNSAID
        return literal and (end - start > 2 or (asked and wording.probability >= _SURE))


def _links(wording: Wording, head: Noun) -> list[str]:
    """The network's links, in agreement with the head."""
    person = wording.personal and head.person
    if wording.label in phrasings.PREPOSITIONAL:
        if not head.agent or wording.label != "OBJECTIVE":
            return []
        links = [_own_verb(head.agent, head.plural)] + [f"for {head.agent[1]}"] * (not person)
    else:
        links = []
        for link in wording.links:
            if link[0] != OWN_VERB:
                links.append(link[head.plural])
            elif head.agent:
                links.append(_own_verb(head.agent, head.plural))
    if person:
        return [f"who{link[4:]}" if link.startswith("that ") else link for link in links]
    return links


def _own_verb(agent: tuple[str, str], many: bool) -> str:
    return f"that {singular(agent[0]) if many else agent[0]}"
