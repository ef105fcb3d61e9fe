"""All that a paraphrase needs to know of one noun."""

from functools import lru_cache
from typing import NamedTuple

from nounsense.words.forms import grammar, is_plural, singular
from nounsense.words.lexicon import shipped_lexicon


class Noun(NamedTuple):
    plural: bool
    action: str | None
    agent: tuple[str, str] | None
    person: bool
    counted: bool
    forms: tuple[str, ...]  # of bare, definite, indefinite and plural, those that it can take


@lru_cache(1 << 16)
def noun_facts(word: str) -> Noun:
    tables, one, many = grammar(), singular(word), is_plural(word)
    forms: tuple[str, ...] = ("bare", "definite", "indefinite", "plural")
    if not _takes_articles(word):
        forms = ("bare",)
    elif many or word in tables.mass:
        forms = ("bare", "definite")
    action, agent = tables.actions.get(one), tables.agents.get(one)
    counted = word in tables.counted and not word.endswith(("tion", "sion", "ment", "ing"))
    return Noun(many, action, agent, one in tables.people, counted, forms)


def _takes_articles(word: str) -> bool:
    """Of a name, of jargon and of most acronyms we can't tell, and they read best without."""
    if word.isupper():
        return word.lower() in grammar().counted
    common = word.islower() and word[-1].isalpha() and word not in grammar().names
    return common and shipped_lexicon().knows(word)
