"""Which words get an entry."""

import re
from collections import Counter
from pathlib import Path

import nltk
from nltk.corpus import wordnet
from wordfreq import top_n_list, zipf_frequency

from nounsense.words.spelling import key, regular_singulars
from training import corpus
from training.lexicon.views import static_vocabulary
from training.paths import LABELLED

SIZE = 108_000
_WORD = re.compile(r"[a-z0-9]+(?:[-'&.][a-z0-9]+)*\.?")


def irregular_plurals() -> dict[str, str]:
    lines = Path(nltk.data.find("corpora/wordnet/noun.exc").path).read_text().splitlines()
    return {words[0]: words[1] for words in map(str.split, lines)} | {"people": "person"}


def _text_counts(paths: list[Path]) -> Counter:
    counts: Counter = Counter()
    for path in paths:
        counts.update(re.findall(r"\b[a-z][a-z0-9]+\b", path.read_text().lower()))
    return counts


def _is_everyday_term(name: str) -> bool:
    """A two-word common noun of familiar words, such as *ice cream*."""
    parts = name.split("_")
    return (
        len(parts) == 2
        and all(part.isalpha() and zipf_frequency(part, "en") > 3.3 for part in parts)
        and any(
            lemma.name().islower() and lemma.synset().lexname() not in ("noun.plant", "noun.animal")
            for lemma in wordnet.lemmas(name, "n")
        )
    )


def choose() -> tuple[list[str], dict[str, str]]:
    """The sorted entries, and the irregular plurals that point to them."""
    names = list(wordnet.all_lemma_names("n"))
    nouns = {name for name in names if _WORD.fullmatch(name)}
    terms = {name.replace("_", " ") for name in names if _is_everyday_term(name)}
    chosen = nouns | terms
    plurals = {p: s for p, s in irregular_plurals().items() if s in chosen and p not in chosen}

    manuals = _text_counts(list(corpus.gather().values()))
    # Only the words of the model-labelled lists count here, never their labels.
    trades = _text_counts([*LABELLED.glob("terms/*.txt"), *LABELLED.glob("sentences/*.txt")])
    frequent = top_n_list("en", 150_000)
    static = static_vocabulary()
    candidates = [
        *frequent[:20_000],
        *(word for word, _ in trades.most_common()),
        *(word for word, count in manuals.most_common() if count >= 10 and static.has_vector(word)),
        *frequent[20_000:],
    ]
    stems = chosen | set(frequent[:60_000])
    for word in map(key, candidates):
        if not _WORD.fullmatch(word) or word.endswith("'s") or word in plurals:
            continue
        singulars = [s for s in regular_singulars(word) if s in stems and len(s) > 2]
        # A plural resolves to its singular, unless it is far commoner, as *diabetes* is.
        if (
            singulars
            and word not in ("his", "its", "has", "was", "does", "yes", "this", "thus")
            and zipf_frequency(word, "en") < zipf_frequency(singulars[0], "en") + 1.5
        ):
            word = singulars[0]
        chosen.add(word)
        if len(chosen) == SIZE:
            break
    return sorted(chosen), plurals
