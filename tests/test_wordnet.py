import gzip
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nounsense.base.arrays import SHIPPED, map_arrays
from nounsense.errors import InputError
from nounsense.words import wu_palmer as module
from nounsense.words.wordnet import wordnet
from nounsense.words.wu_palmer import wu_palmer

CASES = [
    line.split("\t")
    for line in (Path(__file__).parent / "cases" / "wu-palmer.tsv").read_text().splitlines()[1:]
]
WORDS = sorted({word for case in CASES for word in case[:2]})
word_lists = st.lists(st.sampled_from([*WORDS, "qwzx"]), min_size=1, max_size=6)


def usual_words(synsets):
    return {wordnet().word(wordnet().members(synset)[0]) for synset in synsets}


@pytest.mark.parametrize(
    ("written", "entry"),
    [
        ("Dogs", "dog"),
        ("geese", "goose"),
        ("batteries", "battery"),
        ("glasses", "glasses"),  # has an entry of its own
        ("New  York", "new york"),
        ("ice-creams", "ice cream"),
        ("write down", "write-down"),
        ("café", "cafe"),
        ("flood damage", "damage"),
    ],
)
def test_a_word_finds_its_entry(written, entry):
    assert set(map(wordnet().word, wordnet().senses(written))) == {entry}


@pytest.mark.parametrize("word", ["qwzx", "", " ", "quickly", "dog%1:05:00::", "-", "犬"])
def test_other_words_have_no_senses(word):
    assert wordnet().senses(word) == []


def test_senses_come_commonest_first_and_are_found_by_key():
    graph = wordnet()
    senses = graph.senses("bank")
    assert len(senses) == 10
    assert [graph.key(sense) for sense in senses[:2]] == ["bank%1:17:01::", "bank%1:14:00::"]
    assert [graph.sense(graph.key(sense)) for sense in senses] == senses
    for bad in ("?", "", "boil%2:30:00::", "spirits%1:13:00:", "zzzz%1:05:00::"):
        assert graph.sense(bad) is None


def test_relatives():
    graph = wordnet()
    car, einstein = (graph.senses(word)[0] for word in ("car", "einstein"))
    assert "automobile" in map(graph.word, graph.synonyms(car))
    assert usual_words(graph.hypernyms(graph.synset(car))) == {"motor vehicle"}
    assert usual_words(graph.hypernyms(graph.synset(einstein))) == {"physicist"}
    assert usual_words(graph.sisters(graph.synset(car))) & {"car", "truck"} == {"truck"}


def test_the_shipped_graph_is_small_and_licensed():
    assert len(gzip.compress((SHIPPED / "wordnet.safetensors").read_bytes(), 1)) < 5e6
    assert "Princeton University" in (SHIPPED / "wordnet-LICENSE.txt").read_text()


def test_the_recipe_rebuilds_the_shipped_graph(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1])
    from training import wordnet as recipe

    if not (recipe.DEBIAN / "index.sense").exists():
        pytest.skip("needs Debian's wordnet-base and wordnet-sense-index")
    built, shipped = (
        recipe.compile_nouns(recipe.DEBIAN),
        map_arrays(SHIPPED / "wordnet.safetensors"),
    )
    np.testing.assert_equal(built, shipped)


def test_every_case_agrees_with_perl():
    first, second, expected = zip(*CASES, strict=True)
    scores = wu_palmer(first, second, senses="first").diagonal()
    np.testing.assert_allclose(scores, np.array(expected, float), atol=1e-6)


def root_paths(synset):
    parents = wordnet().hypernyms(synset)
    return [[synset, *path] for parent in parents for path in root_paths(parent)] or [[synset]]


def meetings(one, other):
    for up in root_paths(one):
        for down in root_paths(other):
            point = next(synset for synset in up if synset in down)
            yield point, up.index(point) + down.index(point)


def by_definition(one, other):
    """The lowest and highest score that an equally deep subsumer gives."""
    depths = {
        point: int(min(str(len(path)) for path in root_paths(point))) + 1
        for point, _ in meetings(one, other)
    }
    depth = max(depths.values())
    scores = [
        2 * depth / (2 * depth + sum(min(n for _, n in meetings(s, point)) for s in (one, other)))
        for point in depths
        if depths[point] == depth
    ]
    return min(scores), max(scores)


@given(st.sampled_from(WORDS), st.sampled_from(WORDS))
def test_mean_and_max_are_over_all_pairs_of_senses(first, second):
    ones, others = (list(map(wordnet().synset, wordnet().senses(w))) for w in (first, second))
    bounds = np.array([by_definition(one, other) for one in ones for other in others])
    for senses, (low, high) in {"mean": bounds.mean(axis=0), "max": bounds.max(axis=0)}.items():
        assert low - 1e-9 <= wu_palmer([first], [second], senses).item() <= high + 1e-9


@given(word_lists, word_lists, st.sampled_from(module.SENSES))
def test_a_score_is_symmetric_and_ignores_the_other_words(first, second, senses):
    matrix = wu_palmer(first, second, senses)
    np.testing.assert_allclose(matrix, wu_palmer(second, first, senses).T)
    assert matrix[-1, 0] == wu_palmer(first[-1], second[0], senses).item()


def test_blocks_do_not_show(monkeypatch):
    whole = wu_palmer(WORDS[:25], WORDS[-9:])
    monkeypatch.setattr(module, "_BLOCK", 200)
    np.testing.assert_array_equal(wu_palmer(WORDS[:25], WORDS[-9:]), whole)


def test_unknown_words_and_empty_lists():
    assert wu_palmer(["qwzx", "dog"], ["qwzx", "dog"], "max").tolist() == [[0, 0], [0, 1]]
    assert wu_palmer([], ["dog"]).shape == (0, 1)
    assert wu_palmer(iter(["dog"]), []).shape == (1, 0)


@pytest.mark.parametrize("arguments", [(["dog"], ["cat"], "min"), ([None], ["cat"]), ("dog", 3)])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(InputError):
        wu_palmer(*arguments)
