"""Build the tables behind ``nounsense.words.forms``: ``python -m training.grammar``."""

import json
import re
from collections import Counter, defaultdict
from functools import cache

from lemminflect import getAllLemmas, getInflection
from nltk.corpus import wordnet
from wordfreq import zipf_frequency

from nounsense.words.forms import third_person
from nounsense.words.lexicon import shipped_lexicon
from nounsense.words.spelling import regular_singulars
from training import corpus, model_labelled
from training.lexicon.views import static_vocabulary
from training.lexicon.vocabulary import irregular_plurals
from training.paths import MODELS

PLURAL_ONLY = """
    goods pants trousers jeans shorts leggings tights pajamas pyjamas briefs scissors pliers shears
    tongs tweezers goggles sunglasses binoculars clothes earnings savings proceeds premises customs
    belongings surroundings outskirts thanks remains cattle police personnel overalls headquarters
""".split()
SINGULAR_IN_S = """
    news series species means lens gas bus bias canvas atlas alias pancreas chaos diabetes herpes
    measles mumps rabies scabies forceps biceps chassis kubernetes christmas plus this has was yes
""".split()
_ACTS = {"noun.act", "noun.process", "noun.event"}
_ACTION = ("ment", "tion", "sion", "ance", "val", "sal", "ure")
_AGENT = ("er", "or", "ant")
_UNLIKE_THEIR_VERBS = {"sale": "sell", "relief": "relieve", "choice": "choose", "theft": "steal"}


def zipf(word: str) -> float:
    return zipf_frequency(word, "en")


@cache
def spellings() -> dict[str, Counter]:
    """How each word is capitalised between two lower-case words."""
    counts: dict[str, Counter] = defaultdict(Counter)
    texts = [path.read_text() for name, path in corpus.gather().items() if name != "films"]
    texts.append("\n".join(model_labelled.lines("sentences/*.txt")).translate({123: "", 125: ""}))
    for text in texts:
        for word in re.findall(r"(?<=[a-z] )[A-Za-z][A-Za-z0-9]+(?=[ ,.])", text):
            counts[word.lower()][word] += 1
    return counts


def usual_spelling(word: str) -> str:
    """In lower case for any word that is at all often written so."""
    lemmas = [lemma.name() for lemma in wordnet.lemmas(word)]
    seen = spellings().get(word, Counter())
    if seen.total() >= 5:
        floor = 0.04 if word in lemmas else 0.4
        return word if seen[word] >= floor * seen.total() else seen.most_common(1)[0][0]
    if lemmas:
        return word if word in lemmas else lemmas[0]
    if wordnet.morphy(word):
        return word
    # spaCy's vectors are in order of frequency.
    vocabulary = static_vocabulary()
    forms = (word, word.title(), word.upper())
    return min(
        forms, key=lambda form: vocabulary.vectors.key2row.get(vocabulary.strings[form], 1e9)
    )


def long_names() -> set[str]:
    """WordNet's names of two or three familiar words that are never also a common noun."""
    return {
        name.replace("_", " ")
        for name in wordnet.all_lemma_names("n")
        if 1 <= name.count("_") <= 2
        and all(zipf(part) > 3 for part in name.split("_"))
        and all(lemma.name().istitle() for lemma in wordnet.lemmas(name, "n"))
    }


def verb_behind(noun: str, agent: bool) -> str | None:
    """The transitive verb that one of a noun's main senses is the act, or the doer, of."""
    verbs: Counter = Counter()
    for rank, lemma in enumerate(wordnet.lemmas(noun, "n")[:6], 1):
        if agent or noun.endswith(_ACTION) or lemma.synset().lexname() in _ACTS:
            for verb in lemma.derivationally_related_forms():
                name = verb.name()
                alike = name[:3] == noun[:3] and name.isalpha() and len(name) <= len(noun) + 1
                if verb.synset().pos() == "v" and alike and {8, 9, 10, 11} & set(verb.frame_ids()):
                    verbs[name] += zipf(name) / rank
    if agent:
        stems = (noun[:-2], noun[:-1], noun[:-3], noun[:-2] + "e", noun[:-3] + "y")
        verbs.update(
            {
                stem: 0.1 * zipf(stem)
                for stem in stems
                if wordnet.lemmas(stem, "v") and len(stem) > 2 and noun.endswith(("er", "or"))
            }
        )
        verbs.pop(noun, None)
    elif noun.endswith("ing") and (stem := wordnet.morphy(noun, "v")) not in (None, noun):
        return stem
    elif noun.startswith(("re", "up", "down")) and wordnet.lemmas(noun, "v"):
        verbs[noun] += 0.1
    return verbs.most_common(1)[0][0] if verbs else None


def main() -> None:
    words = [word for word in shipped_lexicon().words if word.isalnum()]
    known = set(words)
    nouns = [word for word in words if zipf(word) > 1.3 and wordnet.lemmas(word, "n")]
    # Only where the irregular plural is the usual one, and no everyday word of its own.
    plurals = {
        one: many
        for many, one in (irregular_plurals() | {"women": "woman", "men": "man"}).items()
        if one in known
        and zipf(many) > max(zipf(third_person(one)), 1.3)
        and many
        not in (
            *SINGULAR_IN_S,
            "data",
            "media",
            "opera",
            "stamina",
            "dive",
            "lei",
            "bases",
            "axes",
            "is",
        )
        and one != many
        and (zipf(one) > zipf(many) - 1.2 or many in ("bacteria", "criteria"))
    } | {
        word: f"{word[:-2]}en"
        for word in nouns
        if re.search("(?<!hu)(?<!ger)(?<!ro)man$", word) and zipf(f"{word[:-2]}en")
    }
    # Where a plural could be of two words, it is of the commoner: cookie, not cooky.
    for many in map(third_person, nouns):
        stems = [stem for stem in regular_singulars(many) if stem in known]
        if (
            stems
            and (one := max(stems, key=lambda stem: (bool(wordnet.lemmas(stem, "n")), zipf(stem))))
            != stems[0]
            and many not in plurals.values()
            and zipf(many) > 1
            and not wordnet.lemmas(stems[0], "n") * (zipf(stems[0]) > 3)
        ):
            plurals.setdefault(one, many)
    plurals["axis"] = "axes"
    in_s = {
        word
        for word in words
        if word.endswith("s")
        and (stems := [stem for stem in regular_singulars(word) if stem in known])
        and (
            not any(wordnet.lemmas(stem, "n") or zipf(stem) > zipf(word) - 0.5 for stem in stems)
            or (word.endswith(("us", "is")) and word in getAllLemmas(word).get("NOUN", ()))
            or (word.endswith(("us", "sis", "itis")) and wordnet.lemmas(word, "n"))
            or (
                word.endswith("ics")
                and wordnet.lemmas(word, "n")
                and zipf(word) > zipf(word[:-1]) - 0.6
            )
            or (word.endswith("s") and usual_spelling(word).isupper())
        )
    }
    substances = {
        noun
        for noun in nouns
        if wordnet.lemmas(noun, "n")[0].synset().lexname()
        in (
            "noun.substance",
            "noun.state",
            "noun.attribute",
            "noun.process",
            "noun.feeling",
            "noun.food",
            "noun.cognition",
        )
        and zipf(third_person(noun)) < zipf(noun) - 1.4
    }
    never_counted = {
        n for n in nouns if zipf(n) > 2.5 and zipf(plurals.get(n, third_person(n))) < zipf(n) - 2.1
    }
    spelt = {
        word: usual_spelling(word) for word in words if zipf(word) > 1.5 or word in spellings()
    }
    names = {word: form for word, form in spelt.items() if form != word}
    actions = {noun: verb_behind(noun, agent=False) for noun in nouns} | _UNLIKE_THEIR_VERBS
    del actions["failure"]
    agents = {
        noun: verb_behind(noun, agent=True)
        for noun in words
        if noun.endswith(_AGENT) and zipf(noun) > 1.3
    }
    # Acronyms that have a plural, such as URL.
    countable = [
        *nouns,
        *(word for word, form in names.items() if form.isupper() and len(word) > 2),
    ]
    mass = (model_labelled.mass_nouns() | substances | never_counted) - names.keys()
    tables = {
        "plurals": plurals,
        "plural_only": sorted(PLURAL_ONLY),
        "singular_in_s": sorted(
            (in_s | set(SINGULAR_IN_S)) - set(PLURAL_ONLY) - set(plurals.values())
        ),
        "mass": sorted(
            noun for noun in mass if zipf(plurals.get(noun, third_person(noun))) < zipf(noun) - 0.7
        ),
        "counted": sorted(
            n
            for n in {*countable}
            if zipf(n) > 2
            and n not in mass
            and zipf(plurals.get(n, third_person(n))) > zipf(n) - 0.6
        ),
        "people": sorted(
            n
            for n in nouns
            if any(
                lemma.synset().lexname() == "noun.person" and lemma.name() == n
                for lemma in wordnet.lemmas(n, "n")[:2]
            )
        ),
        "gerunds": {
            word: getInflection(word, "VBG")[0]
            for word in words
            if zipf(word) > 2.5
            and word not in mass
            and wordnet.lemmas(word, "v")
            and not word.endswith("ing")
        },
        "names": names,
        "long_names": sorted(long_names()),
        "actions": {noun: getInflection(verb, "VBG")[0] for noun, verb in actions.items() if verb},
        "agents": {
            noun: [getInflection(verb, form)[0] for form in ("VBZ", "VBG")]
            for noun, verb in agents.items()
            if verb
        },
    }
    (MODELS / "grammar.json").write_text(json.dumps(tables, separators=(",", ":")))


if __name__ == "__main__":
    main()
