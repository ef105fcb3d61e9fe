"""The grammar of single words: number, articles, and the verbs behind nouns."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

import msgspec

from nounsense.base.arrays import SHIPPED
from nounsense.words.lexicon import shipped_lexicon
from nounsense.words.spelling import key, regular_singulars

_SOUNDS_LIKE_A_VOWEL = re.compile(
    r"[aio]|e(?!u|we)|u(?!ni[^nm]|[bklrst][aeiou])|h(?:our|onou?r|onest|eir)|x-|8|1[18](?!\d)"
)
_SPELT_OUT = re.compile(r"[A-Z]{1,3}(?![A-Za-z])|[B-DF-HJ-NP-TV-Z]{2}")
_SAID_AS_A_WORD = re.compile(r"[FHLMNRS][AIO][BDGMNPST]\b")
_HISS = ("s", "x", "z", "ch", "sh")


class Grammar(msgspec.Struct):
    plurals: dict[str, str]  # the irregular ones, by singular
    plural_only: frozenset[str]
    singular_in_s: frozenset[str]
    mass: frozenset[str]
    counted: frozenset[str]  # often plural, and so seldom said bare
    people: frozenset[str]
    names: dict[str, str]  # names and acronyms, as they are spelt
    long_names: frozenset[str]  # in lower case: "new york"
    gerunds: dict[str, str]  # of the nouns that are also verbs: "zoom": "zooming"
    actions: dict[str, str]  # "adjustment": "adjusting"
    agents: dict[str, tuple[str, str]]  # "scanner": ("scans", "scanning")


@cache
def grammar() -> Grammar:
    return msgspec.json.decode((SHIPPED / "grammar.json").read_bytes(), type=Grammar)


@cache
def _singulars() -> dict[str, str]:
    return {many: one for one, many in grammar().plurals.items()}


@lru_cache(1 << 16)
def singular(word: str) -> str:
    """A noun's singular, in the noun's own case."""
    before, hyphen, last = word.rpartition("-")
    form = key(last)
    if last[:-1].isupper() and len(last) > 2 and last.endswith("s"):
        return word[:-1]
    if form in grammar().plural_only or form in grammar().singular_in_s:
        return word
    if form in _singulars():
        return before + hyphen + _cased_like(last, _singulars()[form])
    candidates, known = regular_singulars(form), shipped_lexicon().rows
    found = [candidate for candidate in candidates if candidate in known and len(candidate) > 1]
    if not found and (form in known or form.endswith(("us", "is", "men")) or last.isupper()):
        return word
    stem = next(iter(found or candidates), form)
    return before + hyphen + _cased_like(last, stem)


def is_plural(word: str) -> bool:
    return singular(word) != word or key(word) in grammar().plural_only


@lru_cache(1 << 16)
def plural(word: str) -> str:
    form = word.lower()
    if is_plural(word):
        return word
    if form in grammar().plurals:
        return _cased_like(word, grammar().plurals[form])
    if word[-1].isupper():
        return f"{word}s"
    if form.endswith("sis"):
        return f"{word[:-2]}es"
    return third_person(word)


def third_person(verb: str) -> str:
    """The regular -s form, which nouns and verbs share."""
    if verb.endswith(_HISS):
        return f"{verb}es"
    return f"{verb[:-1]}ies" if re.search("[^aeiou]y$", verb) else f"{verb}s"


@lru_cache(1 << 16)
def indefinite_article(word: str) -> str:
    if _SPELT_OUT.match(word) and not _SAID_AS_A_WORD.match(word):
        return "an" if word[0] in "AEFHILMNORSX" else "a"
    form = key(word)
    return "an" if _SOUNDS_LIKE_A_VOWEL.match(form) and not form.startswith("one") else "a"


def name_spans(words: Sequence[str]) -> list[tuple[int, int]]:
    """The names of two or three words before the head: *New York*, *Maria Lopez*."""
    telling = words[-1].islower()  # else the capitals are a heading's
    spans: list[tuple[int, int]] = []
    start = 0
    while start < len(words) - 2:
        end = start + 1
        for stop in range(start + 2, min(start + 4, len(words))):
            if " ".join(words[start:stop]).lower() in grammar().long_names:
                end = stop
        if telling and words[start].istitle() and (start or _own_case(words[0]) == words[0]):
            while words[end].istitle():
                end += 1
        if end > start + 1:
            spans.append((start, end))
        start = end
    return spans


def in_mid_sentence(words: Sequence[str]) -> Sequence[str]:
    """A compound's words without the capitals that a heading or a sentence's start gave them."""
    if "".join(words).islower():
        return words
    # Before a lower-case head, a word in capitals is an acronym: IT department.
    styled = range(not words[0].isupper() if words[-1].islower() else len(words))
    spelt = [_own_case(word) if i in styled else word for i, word in enumerate(words)]
    for start, end in name_spans(words):
        spelt[start:end] = [w.title() if words[-1].isupper() else w for w in words[start:end]]
    return spelt


@lru_cache(1 << 16)
def _own_case(word: str) -> str:
    form = word.lower()
    if " " in word:
        return " ".join(in_mid_sentence(word.split()))
    if not (word.isupper() or word.istitle() or word[1:] == form[1:]):
        return word  # iPhone, PDFs
    if form in grammar().names:
        return grammar().names[form] if word.isupper() else word
    parts = form.split("-")
    known = all(part.isalpha() and shipped_lexicon().row(part) is not None for part in parts)
    return form if known and len(parts[0]) > 1 else word


def _cased_like(model: str, form: str) -> str:
    """``form`` with the letters that it shares with ``model`` spelt as they are there."""
    shared = 0
    while shared < min(len(model), len(form)) and key(model[shared]) == form[shared]:
        shared += 1
    return model[:shared] + (form[shared:].upper() if model.isupper() else form[shared:])
