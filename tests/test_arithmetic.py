from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nounsense.errors import InputError, ModelError
from nounsense.relations import arithmetic
from nounsense.relations.methods import classifier
from nounsense.relations.store import load_model, save_model
from nounsense.research import evaluate
from nounsense.words.vector_files import write_vectors
from nounsense.words.vectors import WordVectors

ARITHMETICS = ["pairdirection", "3cosadd"]
FITTED = ["maxent", "svm", "mlp"]
WORDS = [f"{kind}{n}" for kind in "abc" for n in range(6)]
# Words of one letter lie close together.
MATRIX = np.eye(6)[:3].repeat(6, axis=0) + np.random.default_rng(0).normal(0, 0.1, (18, 6))
MATRIX = (MATRIX / np.linalg.norm(MATRIX, axis=1, keepdims=True)).astype("f4")
PAIRS = [(f"{m}{n}", f"{h}{n}") for m, h in ("ab", "ba", "ac") for n in range(5)]
LABELS = [m[0] + h[0] for m, h in PAIRS]
UNSEEN = [("a5", "b5"), ("b5", "a5"), ("a5", "c5")]

any_pair = st.tuples(*[st.sampled_from([*WORDS, "unknown"])] * 2)


@pytest.fixture(scope="module")
def vectors(tmp_path_factory):
    path = tmp_path_factory.mktemp("vectors") / "v.bin"
    write_vectors(WordVectors(WORDS, MATRIX), path)
    return path


def by_the_slides(method, rows, query, k):
    """The voters and the answer, one training compound at a time."""

    def vectors(pair):
        return [MATRIX[WORDS.index(w)].astype(float) if w in WORDS else np.zeros(6) for w in pair]

    b, b_star = vectors(query)
    ranked = []
    for pair, label in rows:
        a, a_star = vectors(pair)
        x, y = (b_star - b, a_star - a) if method == "pairdirection" else (b_star, b - a + a_star)
        if x.any() and (a != a_star).any():
            cosine = x @ y / np.linalg.norm(x) / max(np.linalg.norm(y), 0.01)
            ranked.append((-round(cosine, 6), pair, label))
    voters = [(" ".join(pair), label) for _, pair, label in sorted(ranked)[:k]]
    votes = Counter([label for _, label in voters] or sorted(label for _, label in rows))
    return voters, votes.most_common(1)[0][0]


@pytest.mark.parametrize("method", ARITHMETICS)
@given(
    rows=st.lists(st.tuples(any_pair, st.sampled_from("XYZ")), max_size=25),
    queries=st.lists(any_pair, min_size=1, max_size=6),
    k=st.integers(1, 12),
)
def test_arithmetic_follows_the_formula_and_the_tie_rules(vectors, method, rows, queries, k):
    rows = [*rows, (("a0", "a0"), "Y")]
    model = classifier(method, k=k, vectors=vectors).fit(*zip(*rows, strict=True))
    answers = zip(queries, model.predict(queries), model.explain(queries), strict=True)
    for query, label, evidence in answers:
        voters = [(each.compound, each.label) for each in evidence.neighbours]
        assert (voters, label) == by_the_slides(method, rows, query, k)
        assert evidence.step == (method if voters else "majority")


@pytest.mark.parametrize("method", ARITHMETICS)
def test_blocks_do_not_change_the_answers(vectors, method, monkeypatch):
    model = classifier(method, k=4, vectors=vectors).fit(PAIRS, LABELS)
    queries = [(m, h) for m in WORDS[::3] for h in ["unknown", *WORDS[::2]]]
    together = model.predict_proba(queries)
    monkeypatch.setattr(arithmetic, "_BLOCK", 1)
    assert np.array_equal(model.predict_proba(queries), together)


@pytest.mark.parametrize("method", ARITHMETICS + FITTED)
@pytest.mark.parametrize("labels", [1, 2, 3])
def test_methods_generalise(vectors, method, labels):
    model = classifier(method, vectors=vectors).fit(PAIRS[: 5 * labels], LABELS[: 5 * labels])
    assert model.predict(UNSEEN[:labels]).tolist() == ["ab", "ba", "ac"][:labels]
    assert model.predict_proba([*UNSEEN, ("no", "no")]).sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize("method", ARITHMETICS + FITTED)
def test_a_saved_model_outlives_its_vector_file(vectors, method, tmp_path):
    copy = tmp_path / "copy.bin"
    copy.write_bytes(vectors.read_bytes())
    model = classifier(method, vectors=copy).fit(PAIRS[::-1], LABELS[::-1])
    save_model(classifier(method, vectors=copy).fit(PAIRS, LABELS), tmp_path / "model")
    copy.unlink()
    loaded = load_model(tmp_path / "model")
    assert np.array_equal(loaded.predict_proba(UNSEEN), model.predict_proba(UNSEEN))


@pytest.mark.parametrize("method", ["pairdirection", "maxent"])
def test_the_shipped_lexicon_is_the_default(method, tmp_path):
    pairs = ["steel spoon", "copper kettle", "winter storm", "summer holiday"]
    model = classifier(method).fit(pairs, ["made of", "made of", "when", "when"])
    save_model(model, tmp_path / "model")
    answers = load_model(tmp_path / "model").predict(["iron fork", "autumn festival"])
    assert answers.tolist() == ["made of", "when"]


def test_refusals(vectors, tmp_path):
    for k in (0, -1, 2.5):
        with pytest.raises(InputError, match="k must be"):
            classifier("3cosadd", k=k, vectors=vectors).fit(PAIRS, LABELS)
    with pytest.raises(InputError, match="none of the words"):
        classifier("svm", vectors=vectors).fit(["olive oil"], ["X"])
    with pytest.raises(InputError, match="can't be read"):
        classifier("mlp", vectors=tmp_path / "absent.txt").fit(PAIRS, LABELS)
    with pytest.raises(ModelError, match="not trained"):
        classifier("pairdirection").explain(UNSEEN)


@pytest.mark.parametrize(("name", "slides"), [("oseaghdha", 0.4472), ("functor", 0.517)])
def test_pairdirection_reaches_the_slides(data, name, slides):
    score = evaluate("pairdirection", name)
    assert score.accuracy >= max(slides, score.majority_accuracy + 0.01)
