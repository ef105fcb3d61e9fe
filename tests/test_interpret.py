import doctest
import json
import math
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from itertools import count, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import nounsense
from nounsense import Analyzer, InputError, interpret
from nounsense.structure.trees import MOST_WORDS, read_brackets

NOUNS = ["water", "meter", "steel", "pump", "Cable", "USB", "reports", "end-of-line", "zorblat"]
phrases = st.lists(st.sampled_from(NOUNS), min_size=2, max_size=7).map(" ".join)


def test_record():
    record = interpret("flood damage report").to_dict()
    assert record["words"] == ["flood", "damage", "report"]
    assert (record["modifier"], record["head"], record["head_phrase"]) == (
        "flood damage",
        "report",
        "report",
    )
    assert record["brackets"] == "[[flood damage] report]"
    assert (record["label"], record["relation"]) == ("TOPIC", "about")
    (part,) = record["parts"]
    assert (part["text"], part["label"], part["span"]) == (
        "flood damage",
        "CREATOR-PROVIDER-CAUSE_OF",
        [0, 2],
    )
    assert "source" not in record
    assert json.loads(json.dumps(record)) == record


def test_records_are_frozen():
    with pytest.raises(AttributeError):
        interpret("olive oil").label = "TOPIC"


@given(phrases)
def test_every_record_is_consistent(phrase):
    record = interpret(phrase.split())
    words, tree = read_brackets(record.brackets)
    assert words == list(record.words) == phrase.split()
    assert f"{record.modifier} {record.head_phrase}" == phrase
    assert [(part.span[0], part.split, part.span[1]) for part in record.parts] == list(tree[:-1])
    chances = [record.probability, *(other.probability for other in record.alternatives)]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) < 1.001
    assert 0 < record.bracket_probability <= 1
    assert len(set(record.paraphrases)) >= 3 or not (record.paraphrases or record.preposition)


@given(st.lists(phrases | st.text(max_size=12), max_size=8))
def test_a_batch_gives_what_single_calls_give(batch):
    assert list(Analyzer().interpret_many(batch)) == list(map(interpret, batch))


def test_a_name_in_the_batch_changes_no_other_wording(monkeypatch):
    """The threshold lies between a probability and its rounded value."""
    exact = Analyzer().distribution("lawn mower")
    record = interpret("lawn mower")
    assert exact[record.label] != record.probability
    between = (exact[record.label] + record.probability) / 2
    monkeypatch.setattr("nounsense.relations.paraphrases._GUESS", between)
    beside_a_name, _ = Analyzer().interpret_many(["lawn mower", "New York office"])
    assert beside_a_name == interpret("lawn mower")


def test_distribution():
    shares = Analyzer().distribution("flood damage report")
    assert shares.keys() == nounsense.inventory().keys()
    assert sum(shares.values()) == pytest.approx(1, abs=1e-4)
    assert next(iter(shares.items())) == (
        "TOPIC",
        pytest.approx(interpret("flood damage report").probability, abs=1e-4),
    )


@pytest.mark.parametrize("spelling", ["Crème Cakes", "CREME CAKE", "cre\u0300me\xa0cake"])
def test_spellings_of_one_term_agree(spelling):
    record = interpret(spelling)
    assert record.label == interpret("creme cake").label
    assert record.words == tuple(spelling.split())
    assert not record.unknown


def test_unknown_words_are_named():
    assert interpret("zorblatizer pump").unknown == ("zorblatizer",)


@pytest.mark.parametrize(
    "phrase",
    [
        "pump",
        "",
        None,
        math.nan,
        "bolt M8",
        "!!! ???",
        "топливный фильтр",
        "bill of materials",
        "open the door",
        "beautiful garden",
        "running quickly",
    ],
)
def test_what_is_no_compound_gets_a_note(phrase):
    record = interpret(phrase)
    assert record.label is None
    assert record.note


@pytest.mark.parametrize(
    ("name", "words", "specification"),
    [
        ("hex bolt M8", "hex bolt", "M8"),
        ("hex bolt M8 x 40 mm", "hex bolt", "M8 x 40 mm"),
        ("VALVE, BALL, 1/2 IN", "BALL VALVE", "1/2 IN"),
        ("Screw, Machine, Steel, #10-32", "Steel Machine Screw", "#10-32"),
        ("rain jacket size XL", "rain jacket", "size XL"),
        ("drill bit (cobalt)", "drill bit", "cobalt"),
        ("1. “olive oil”", "olive oil", None),
        ("Gasket - Cylinder Head", "Cylinder Head Gasket", None),
        ("1/2 in ball valve", "ball valve", "1/2 in"),
        ("Bolt, hex, zinc plated", "hex Bolt", "zinc plated"),
        ("WHO report", "WHO report", None),
        ("shoe size", "shoe size", None),
        ("MP3 player", "MP3 player", None),
        ("chocolate bar", "chocolate bar", None),
    ],
)
def test_catalogue_names(name, words, specification):
    record = interpret(name)
    assert (record.text, " ".join(record.words), record.specification) == (
        name,
        words,
        specification,
    )
    assert record.label


def test_a_name_stays_together():
    assert interpret("New York office").brackets == "[[New York] office]"
    assert "[Maria Lopez]" in interpret("staff Maria Lopez interview").brackets


def test_an_overlong_phrase_is_refused_alone_and_noted_in_a_list():
    long = "pump " * (MOST_WORDS + 1)
    with pytest.raises(InputError, match="too long"):
        interpret(long)
    bad, good = Analyzer().interpret_many([long, "oil pump"])
    assert "too long" in bad.note
    assert good.label


def test_many_is_lazy():
    endless = (f"oil{number} pump" for number in count())
    assert len(list(islice(Analyzer().interpret_many(endless), 3))) == 3


def test_one_string_is_not_taken_for_a_list():
    with pytest.raises(InputError):
        Analyzer().interpret_many("oil pump")


def test_an_analyzer_pickles_and_serves_threads():
    texts = [
        f"Check the {noun} filter and the fuel pump{n} housing."
        for n in range(30)
        for noun in NOUNS
    ]
    analyzer = pickle.loads(pickle.dumps(Analyzer()))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(analyzer.analyze, texts)) == list(Analyzer().analyze_many(texts))


def test_the_main_path_imports_nothing_heavy():
    program = (
        "import sys; from nounsense.cli import main;"
        "[main([c, '-'], standalone_mode=False)"
        " for c in ('analyze', 'interpret', 'terms', 'lint')];"
        "print(*sys.modules)"
    )
    run = subprocess.run(
        [sys.executable, "-c", program],
        input="An oil pump.",
        capture_output=True,
        text=True,
        check=True,
    )
    assert "[oil pump]" in run.stdout
    heavy = {
        "nounsense.research",
        "nounsense.glove",
        "numba",
        "sklearn",
        "scipy",
        "matplotlib",
        "pandas",
    }
    assert not heavy & set(run.stdout.split())


@pytest.mark.parametrize(
    "module", ["", ".analyzer", ".relations.methods", ".relations.inventories"]
)
def test_docstring_examples(module):
    failed, tried = doctest.testmod(import_module(f"nounsense{module}"))
    assert tried
    assert not failed
