import re

import pytest

from nounsense import interpret, inventory
from nounsense.relations import phrasings
from nounsense.words.forms import indefinite_article, plural, singular


@pytest.mark.parametrize(
    ("compound", "paraphrase"),
    [
        ("chimney repair", "repairing a chimney"),
        ("bagel shop", "shop that sells bagels"),
        ("bagel shops", "shops that sell bagels"),
        ("IT department", "department for IT"),
        ("women's shoes", "shoes for women"),
        ("Chicago factory", "factory in Chicago"),
        ("Steel Bolt", "bolt made of steel"),
        ("trainee nurse", "nurse who is a trainee"),
        ("umbrella handle", "handle of an umbrella"),
        ("flood damage report", "report on flood damage"),
    ],
)
def test_wording(compound, paraphrase):
    assert paraphrase in interpret(compound).paraphrases


def test_a_long_compound_unfolds_along_its_brackets():
    first = interpret("water meter cover adjustment screw").paraphrases[0]
    assert re.fullmatch("screw for adjusting the cover (of|for) a water meter", first)


def test_no_preposition_fits_an_apposition():
    assert interpret("trainee nurse").preposition is None


@pytest.mark.parametrize("idiom", ["cash cow", "Couch Potatoes"])
def test_a_fixed_expression_has_no_literal_gloss(idiom):
    record = interpret(idiom)
    assert (record.fixed, record.preposition, record.paraphrases) == (True, None, ())


def test_an_inner_idiom_is_not_unfolded():
    assert all("couch potato" in each for each in interpret("couch potato diet").paraphrases)


def test_every_literal_relation_can_be_said():
    assert phrasings.SAFE_LINKS.keys() == inventory().keys() - phrasings.UNSAID


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("box", "boxes"),
        ("battery", "batteries"),
        ("Knife", "Knives"),
        ("PDF", "PDFs"),
        ("cookie", "cookies"),
        ("analysis", "analyses"),
    ],
)
def test_number(one, many):
    assert (singular(many), plural(one), singular(one)) == (one, many, one)


def test_articles():
    words = ["hour", "user", "LED", "USB", "engine", "RAM"]
    assert list(map(indefinite_article, words)) == ["an", "a", "an", "a", "an", "a"]
