import gzip
import json

import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from nounsense.errors import InputError
from nounsense.research.word_benchmarks import analogies, simlex
from nounsense.words.vector_files import read_vectors, write_vectors
from nounsense.words.vectors import WordVectors

CLEAN = "café 1 -2.5 3e-2\n1999 0 0.5 1\n"
NAMES = ["v.txt", "v.vec", "v.bin", "v.txt.gz", "v.bin.gz"]


def random_vectors(words, size=5):
    return WordVectors(words, np.random.default_rng(0).normal(size=(len(words), size)).astype("f4"))


def in_gensim(vectors):
    theirs = KeyedVectors(vectors.dimensions)
    theirs.add_vectors(vectors.words, vectors.matrix)
    return theirs


@given(
    words=st.lists(st.text('aZ1.#,"é\xa0\u2028<', min_size=1, max_size=4), min_size=1, max_size=6),
    name=st.sampled_from(NAMES),
    size=st.integers(1, 9),
    more=st.data(),
)
def test_round_trip(tmp_path_factory, words, name, size, more):
    matrix = more.draw(arrays("f4", (len(words), size), elements=st.floats(-99, 99, width=32)))
    path = tmp_path_factory.mktemp("vectors") / name
    write_vectors(WordVectors(words, matrix), path)
    read = read_vectors(path)
    assert read.words == words
    assert read.matrix == pytest.approx(matrix, abs=1e-6)


@pytest.mark.parametrize("name", NAMES)
def test_gensim_and_we_open_each_others_files(tmp_path, name):
    ours = random_vectors([f"wörd{n}" for n in range(300)], 300)  # several blocks long
    binary, header = ".bin" in name, ".txt" not in name
    write_vectors(ours, tmp_path / name)
    theirs = KeyedVectors.load_word2vec_format(tmp_path / name, binary=binary, no_header=not header)
    assert theirs.index_to_key == ours.words
    assert np.allclose(theirs.vectors, ours.matrix, atol=1e-6)
    unnamed = tmp_path / "no-extension"
    theirs.save_word2vec_format(str(unnamed), binary=binary, write_header=header)
    assert read_vectors(unnamed).words == ours.words
    assert np.array_equal(read_vectors(unnamed).matrix, theirs.vectors)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        f"2 3\n{CLEAN}".encode("utf-8-sig"),
        f"2 3\n{CLEAN}".replace("\n", " \r\n").encode(),
        CLEAN.replace(" ", "\t").encode(),
        CLEAN.replace(" ", "  ").replace("\n", "\n\n").encode(),
        CLEAN.strip().encode(),
    ],
)
def test_files_as_people_save_them(tmp_path, saved):
    (tmp_path / "v").write_bytes(saved)
    read = read_vectors(tmp_path / "v")
    assert read.words == ["café", "1999"]
    assert read.matrix == pytest.approx(np.array([[1, -2.5, 0.03], [0, 0.5, 1]]))


def test_the_quirks_of_stanfords_files(tmp_path):
    text = "4 2\n, 1 2\n.\xa0.\xa0. 3 4\nat name@domain.com 5 6\n, 7 8\n<unk> 9 0\n"
    (tmp_path / "v.txt").write_text(text, encoding="utf-8")
    read = read_vectors(tmp_path / "v.txt")
    assert read.words == [",", ".\xa0.\xa0.", "at name@domain.com", ",", "<unk>"]
    assert read.vectors([","]).tolist() == [[1, 2]]


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (b"", "no vectors"),
        (b"0 3\n", "no vectors"),
        (b"a 1 2\nb 1\n", "line 2 is not a word and 2 numbers"),
        (b"a 1 2\n\nb 1 2 3\n", "line 3 is not"),
        (b"a 1 2\nb 1 x\n", "line 2 is not"),
        (b"a 1 2\nb 1 nan\n", "'b' has NaN"),
        (b"a;1;2\n", "parted by spaces"),
        (b"a 0,5 0,25\n", "parted by spaces"),
        (b"3 2\na 1 2\n", "header promises 3"),
        (b"1 3\na 1 2\n", "line 2 is not"),
        (b"2 2\na " + np.float32([1, 2]).tobytes() + b"\nb \0\0", "cut short"),
        (b"\x80\x04\0\0pickle", "not text"),
    ],
)
def test_bad_files_are_refused(tmp_path, saved, message):
    (tmp_path / "v").write_bytes(saved)
    with pytest.raises(InputError, match=message):
        read_vectors(tmp_path / "v")


def test_words_resolve():
    table = WordVectors(["Apple", "apple", "New_York", "cafe", "oil"], np.eye(5, dtype="f4"))
    asked = ["Apple", "APPLES", "New York", "Café", "apple-oil", "zzz oil", "zzz"]
    assert [np.flatnonzero(row).tolist() for row in table.vectors(asked)] == (
        [[0], [1], [2], [3], [1, 4], [4], []]
    )
    assert [table.knows(word) for word in ("oils", "zzz")] == [True, False]


def test_convert(cli, tmp_path):
    (tmp_path / "v.gz").write_bytes(gzip.compress(CLEAN.encode()))
    cli("vectors", "convert", tmp_path / "v.gz", "--output", tmp_path / "v.vec")
    assert (tmp_path / "v.vec").read_text("utf-8").startswith("2 3\ncafé 1.0 -2.5 0.03\n")
    cli("vectors", "convert", tmp_path / "v.vec", "--output", tmp_path / "v.vec", status=2)


def test_benchmarks_agree_with_gensim(tmp_path):
    random = np.random.default_rng(0)
    words = [f"w{n}" for n in range(12)]
    vectors = random_vectors(["W3", *words, "W5"], 3)
    asked = [" ".join(random.choice([*words, "unknown"], 4, replace=False)) for _ in range(400)]
    (tmp_path / "questions").write_text("\n".join([": one", *asked[:99], ": two", *asked[99:]]))
    rated = ["\t".join([*line.split()[:2], str(random.random())]) for line in asked]
    (tmp_path / "ratings").write_text("\n".join(["# a comment", *rated]))

    accuracy, sections = in_gensim(vectors).evaluate_word_analogies(tmp_path / "questions")
    ours = analogies(vectors, tmp_path / "questions")
    assert ours.accuracy == accuracy > 0
    assert ours.n == len(sections[-1]["correct"] + sections[-1]["incorrect"]) < 400
    assert list(ours.sections) == ["one", "two"]
    pearson, spearman, unknown = in_gensim(vectors).evaluate_word_pairs(tmp_path / "ratings")
    ours = simlex(vectors, tmp_path / "ratings")
    assert (ours.pearson, ours.spearman) == pytest.approx((pearson[0], spearman[0]), abs=1e-3)
    assert ours.coverage == pytest.approx(1 - unknown / 100)


def test_evaluate_gives_coverage_and_no_score_without_any(cli, data, tmp_path):
    write_vectors(random_vectors(["old", "new", "hard", "easy", "difficult"]), tmp_path / "v.txt")
    report = json.loads(cli("vectors", "evaluate", tmp_path / "v.txt", "--format", "json").stdout)
    assert report["simlex"]["coverage"] == report["simlex"]["n"] / 999 > 0
    assert (report["analogies"]["accuracy"], report["analogies"]["n"]) == (None, 0)
    assert "SimLex-999" in cli("vectors", "evaluate", tmp_path / "v.txt").stdout
