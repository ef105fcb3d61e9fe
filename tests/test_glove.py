import gzip
import json
import logging
import signal
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nounsense.errors import InputError
from nounsense.glove.counting import count_pairs
from nounsense.glove.model import Model
from nounsense.glove.recipe import Recipe
from nounsense.glove.tiles import PAIR, Tiles
from nounsense.glove.training import train_vectors
from nounsense.glove.vocabulary import number_corpus
from nounsense.text import decoding
from nounsense.words.vector_files import read_vectors

POOL = ThreadPoolExecutor(1)
SMALL = Recipe(tokenized=True, dim=12, epochs=4, window=4, min_count=1)


def tiles_of(folder, text, memory=1 << 20, **options):
    (folder / "corpus").write_bytes(text.encode())
    recipe = Recipe(**{"min_count": 1, **options})
    corpus = number_corpus([folder / "corpus"], recipe, folder / "tokens")
    count_pairs(corpus, recipe, folder, memory, POOL)
    return Tiles.open(folder)


def counts_of(tiles):
    entries = list(zip(*tiles.entries(), strict=True))
    counts = {(tiles.words[i], tiles.words[j]): float(count) for i, j, count in entries}
    assert len(counts) == len(entries) == tiles.pairs
    return counts


def topical_text(lines=1500, seed=0):
    """Each line draws on one of four topics, with thirty words of its own."""
    random = np.random.default_rng(seed)
    topics = random.choice(list("abcd"), lines)
    return "".join(" ".join(f"{t}{n}" for n in random.integers(30, size=10)) + "\n" for t in topics)


@pytest.fixture
def corpus(tmp_path):
    path = tmp_path / "corpus.txt"
    path.write_text(topical_text())
    return path


def test_rare_words_go_before_distances_are_measured(tmp_path):
    # Stanford's program prints 4 for (a, a) here. By its source, it merges its first record twice
    # when its overflow file is empty, as for so small a corpus.
    tiles = tiles_of(tmp_path, "a x b\nb a\na a\n", tokenized=True, min_count=2)
    assert counts_of(tiles) == {("a", "a"): 2, ("a", "b"): 2, ("b", "a"): 2}


@settings(max_examples=40)
@given(
    lines=st.lists(st.lists(st.sampled_from("abcdefghijklmnopqrst"), max_size=20), max_size=6),
    window=st.integers(1, 6),
    symmetric=st.booleans(),
    min_count=st.integers(1, 3),
    memory=st.sampled_from([200, 1000, 1 << 20]),
)
def test_counts_match_the_definition(tmp_path_factory, lines, memory, **options):
    lines = [["z", "z", "z"], *lines]
    frequency = Counter(word for line in lines for word in line)
    expected = Counter()
    for line in lines:
        kept = [word for word in line if frequency[word] >= options["min_count"]]
        for i, word in enumerate(kept):
            for distance, other in enumerate(kept[i + 1 : i + 1 + options["window"]], 1):
                expected[word, other] += 1 / distance
                if options["symmetric"]:
                    expected[other, word] += 1 / distance
    text = "\n".join(map(" ".join, lines))
    tiles = tiles_of(tmp_path_factory.mktemp("counts"), text, memory, tokenized=True, **options)
    assert counts_of(tiles) == pytest.approx(dict(expected))


def test_raw_text_is_split_into_sentences_and_words(tmp_path):
    text = "Dr. Lee’s café,\r\nshut. Mice ran!\r\n\r\nA title\n\nEnd"
    assert set(counts_of(tiles_of(tmp_path, text, window=1, symmetric=False))) == {
        *[("dr.", "lee"), ("lee", "'s"), ("'s", "cafe"), ("cafe", "shut")],
        *[("mice", "ran"), ("a", "title")],
    }


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, ["mice", "mouse", "ran", "runs"]),
        ({"lemmas": True}, ["mouse", "run"]),
        ({"keep_case": True}, ["Mice", "mice", "mouse", "ran", "runs"]),
        ({"tokenized": True}, ["Mice", "mice", "mouse", "ran,", "runs"]),
        ({"max_words": 1}, ["mice"]),
    ],
)
def test_vocabulary(tmp_path, options, words):
    assert tiles_of(tmp_path, "Mice ran, mouse runs mice", **options).words == words


@pytest.mark.parametrize("tokenized", [True, False])
def test_block_borders_do_not_matter(tmp_path_factory, monkeypatch, tokenized):
    text = "One two, three.\r\n\r\nFour e.g. five\nsix  seven\n \neight nine. " * 3
    whole = counts_of(tiles_of(tmp_path_factory.mktemp("whole"), text, tokenized=tokenized))
    monkeypatch.setattr(decoding, "BLOCK", 5)
    assert counts_of(tiles_of(tmp_path_factory.mktemp("cut"), text, tokenized=tokenized)) == whole


@pytest.mark.parametrize(("dim", "clip"), [(1, 100), (8, 100), (45, 100), (13, 0.05)])
def test_steps_match_stanfords_arithmetic(tmp_path, dim, clip):
    recipe = Recipe(dim=dim, clip=clip, x_max=20, rate=0.1)
    model = Model(tiles_of(tmp_path, "a b c d"), recipe)
    random = np.random.default_rng(0)
    model.vectors[:, 0, :dim] = random.normal(0, 0.3, (8, dim))
    pairs = np.array([(*random.integers(4, size=2), n) for n in range(1, 40)], PAIR)
    w, squares = model.vectors[:, :, :dim].astype(float).transpose(1, 0, 2)
    b, b_squares = model.biases.astype(float).T
    cost = 0
    for row, column, count in pairs.tolist():
        both = [row, 4 + column]
        error = w[both[0]] @ w[both[1]] + b[both].sum() - np.log(count)
        weighted = min(count / recipe.x_max, 1) ** recipe.alpha * error
        cost += weighted * error / 2
        gradients = np.clip(weighted * w[both[::-1]], -clip, clip) * recipe.rate
        w[both] -= gradients / np.sqrt(squares[both])
        squares[both] += gradients**2
        b[both] -= weighted / np.sqrt(b_squares[both])
        b_squares[both] += weighted**2
    assert model.learn(pairs, 0, 4) == pytest.approx(cost, rel=2e-3)
    assert model.vectors[:, 0, :dim] == pytest.approx(w, abs=2e-3)
    assert model.biases[:, 0] == pytest.approx(b, abs=2e-3)
    assert not model.vectors[:, 0, dim:].any()


def test_tiles_train_as_well_as_a_full_shuffle(tmp_path):
    tiles = tiles_of(tmp_path, topical_text(), tokenized=True)
    tiled, shuffled = (Model(tiles, Recipe(dim=16, x_max=10)) for _ in range(2))
    rows, columns, counts = tiles.entries()
    place = tiles.blocks.ravel().argsort()
    pairs = np.array(list(zip(place[rows], place[columns], counts, strict=True)), PAIR)
    pairs = np.random.default_rng(0).permutation(pairs)
    for _ in range(12):
        tiled.train_epoch(POOL)
        cost = shuffled.learn(pairs, 0, tiles.blocks.size) / len(pairs)
    assert tiled.costs[-1] == pytest.approx(cost, rel=0.03)
    assert tiled.costs[-1] < tiled.costs[0] / 2


def test_words_of_a_topic_end_up_together(tmp_path):
    # Stray words give the pairs across topics, which GloVe otherwise never sees.
    strays = np.random.default_rng(1).permutation(topical_text(600).split())
    (tmp_path / "text").write_text(topical_text() + " ".join(strays))
    recipe = Recipe(tokenized=True, dim=8, epochs=20, x_max=10, rate=0.2)
    vectors = train_vectors(tmp_path / "text", tmp_path / "v.txt", recipe).vectors
    distances = np.linalg.norm(vectors.matrix[:, None] - vectors.matrix, axis=2)
    topics = np.array([word[0] for word in vectors.words])
    assert (topics[distances.argsort(axis=1)[:, 1]] == topics).all()


def test_only_the_recipe_decides_the_result(corpus, tmp_path):
    def result(recipe=SMALL, **resources):
        train_vectors(corpus, tmp_path / "v.bin", recipe, **resources)
        return (tmp_path / "v.bin").read_bytes()

    assert result(threads=1) == result(threads=3, memory_mb=0.1)
    assert result() != result(Recipe(**vars(SMALL) | {"seed": 1}))


def test_folders_gzip_and_standard_input(cli, corpus, tmp_path):
    lines = corpus.read_text().splitlines(keepends=True)
    (tmp_path / "texts/inner").mkdir(parents=True)
    (tmp_path / "texts/a.txt").write_text("".join(lines[:700]), encoding="utf-16")
    (tmp_path / "texts/inner/b.gz").write_bytes(gzip.compress("".join(lines[700:]).encode()))
    (tmp_path / "texts/.hidden").write_bytes(b"\0\1")
    results = set()
    for source in (corpus, tmp_path / "texts", "-"):
        options = "--tokenized", "--epochs", 1, "--output", tmp_path / "v.txt"
        cli("vectors", "train", source, *options, stdin="".join(lines))
        results.add((tmp_path / "v.txt").read_text())
    assert len(results) == 1


def test_the_command_reports_and_tidies_up(cli, corpus, tmp_path):
    options = "--dim", 7, "--epochs", 3, "--one-sided", "--format", "json"
    result = cli("vectors", "train", corpus, "--output", tmp_path / "v.txt", *options)
    report = json.loads(result.stdout)
    assert (report["tokens"], report["words"], report["recipe"]["symmetric"]) == (
        15_000,
        120,
        False,
    )
    assert f"epoch 3 of 3: cost {report['cost']:.6f}" in result.stderr
    assert read_vectors(tmp_path / "v.txt").matrix.shape == (120, 7)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["corpus.txt", "v.txt"]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", [], "empty"),
        (" \n.\n", [], "empty"),
        ("a b c", [], "no word occurs 5 times"),
        ("a\n" * 9, ["--tokenized"], "no two words"),
        ("a \0 b", [], "not text"),
        ("a b " * 99, ["--rate", 1e30], "NaN"),
        ("a b " * 99, ["--rate", "nan"], "rate"),
        ("a b " * 99, ["--dim", 0], "dim"),
        ("a b " * 99, ["--window", 10**9], "window"),
        ("a b " * 99, ["--seed", -1], "seed"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_failure_leaves_the_earlier_file_alone(cli, tmp_path, text, options, message):
    (tmp_path / "text").write_text(text)
    (tmp_path / "v.txt").write_text("earlier")
    result = cli(
        "vectors", "train", tmp_path / "text", "-o", tmp_path / "v.txt", *options, status=2
    )
    assert message in result.stderr
    assert (tmp_path / "v.txt").read_text() == "earlier"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["text", "v.txt"]


def test_the_output_may_not_be_an_input(corpus):
    with pytest.raises(InputError, match="also an input"):
        train_vectors(corpus.parent, corpus, SMALL)


def run_with(setup, corpus, output):
    """Train in another process, after some lines that arrange its misfortune."""
    arguments = ["vectors", "train", str(corpus), "-o", str(output), "--tokenized", "--dim=12"]
    arguments += ["--epochs=4", "--window=4", "--min-count=1"]
    script = f"{setup}\nfrom nounsense.cli import main\nmain({arguments})"
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_killed_run_resumes_to_the_same_vectors(corpus, tmp_path, caplog):
    setup = """
import logging, signal
class Killer(logging.Handler):
    def emit(self, record):
        if "epoch 2" in record.getMessage():
            signal.raise_signal(signal.SIGKILL)
logging.getLogger("nounsense").addHandler(Killer())
"""
    assert run_with(setup, corpus, tmp_path / "v.bin").returncode == -signal.SIGKILL
    assert not (tmp_path / "v.bin").exists()
    with caplog.at_level(logging.INFO, "nounsense"):
        resumed = train_vectors(corpus, tmp_path / "v.bin", SMALL)
    assert "resuming" in caplog.text
    assert "epoch 1 of" not in caplog.text
    assert resumed.costs == train_vectors(corpus, tmp_path / "whole.bin", SMALL).costs
    assert (tmp_path / "v.bin").read_bytes() == (tmp_path / "whole.bin").read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="needs resource limits")
def test_a_full_disk_is_one_line_and_no_file(corpus, tmp_path):
    setup = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))"
    result = run_with(setup, corpus, tmp_path / "v.txt")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert list(tmp_path.iterdir()) == [corpus]


def test_cached_counts_are_shared_until_the_corpus_changes(corpus, tmp_path):
    def words(dim):
        recipe = Recipe(**vars(SMALL) | {"dim": dim})
        return train_vectors(corpus, tmp_path / "v", recipe, cache=tmp_path / "cache").vectors.words

    assert words(4) == words(6)
    assert len(list((tmp_path / "cache").iterdir())) == 1
    corpus.write_text("other words")
    assert words(4) == ["other", "words"]
