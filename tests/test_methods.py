"""The contract that every relation method keeps, and training through the command line."""

import json
import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.dummy import DummyClassifier
from sklearn.model_selection import GridSearchCV, cross_val_score

import nounsense
from nounsense import Analyzer, ModelError, classifier, load_model, save_model
from nounsense.relations import shipped, tuning
from nounsense.relations.examples import read_examples
from nounsense.relations.methods import METHODS

MODELS = Path(__file__).parent / "models"
TABLE = Path(__file__).parents[1] / "examples" / "labelled.csv"
ROWS = read_examples(TABLE)
ASKED = [("copper", "kettle"), ("winter", "storm"), ("zorblat", "real estate")]


@pytest.fixture(scope="module", params=METHODS)
def fitted(request):
    return classifier(request.param).fit(ROWS.pairs, ROWS.labels)


def test_probabilities(fitted):
    shares = fitted.predict_proba(ASKED)
    assert shares.shape == (3, 3)
    assert shares.min() >= 0
    assert shares.sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert fitted.predict(ASKED).tolist() == fitted.classes_[shares.argmax(axis=1)].tolist()
    assert fitted.name == "majority" or fitted.score(ROWS.pairs, ROWS.labels) > 0.5


def test_saved_and_pickled_models_answer_the_same(fitted, tmp_path):
    save_model(fitted, tmp_path / "model")
    for copy in (load_model(tmp_path / "model"), pickle.loads(pickle.dumps(fitted))):
        assert copy.predict_proba(ASKED) == pytest.approx(fitted.predict_proba(ASKED))
    record = Analyzer(tmp_path / "model").interpret("copper kettle")
    assert record.label == fitted.predict(ASKED[:1])[0]
    assert "kettle made of copper" in record.paraphrases


def test_scikit_learn(fitted):
    with pytest.raises(ModelError):
        clone(fitted).predict(ASKED)
    frame = pd.DataFrame(ROWS.pairs, columns=["modifier", "head"])
    assert cross_val_score(fitted, frame, ROWS.labels, cv=2, error_score="raise").min() > 0
    grid = {name: [value] for name, value in fitted.get_params().items()}
    assert (
        GridSearchCV(fitted, grid, cv=2, error_score="raise")
        .fit(ROWS.pairs, ROWS.labels)
        .best_score_
        > 0
    )


@pytest.mark.parametrize("method", METHODS)
def test_models_of_format_1_answer_as_they_did(method):
    answers = json.loads((MODELS / "format-1" / "answers.json").read_text())
    shares = load_model(MODELS / "format-1" / method).predict_proba(answers["asked"])
    assert shares == pytest.approx(np.array(answers[method]), abs=1e-4)


def test_the_default_method_ignores_the_order_of_rows():
    one, other = (classifier().fit(ROWS.pairs[::step], ROWS.labels[::step]) for step in (1, -1))
    assert np.array_equal(one.predict_proba(ASKED), other.predict_proba(ASKED))


def test_a_large_table_is_learnt_in_parts(monkeypatch):
    monkeypatch.setattr(tuning, "_MOST_AT_ONCE", 13)
    assert classifier().fit(ROWS.pairs, ROWS.labels).predict(ASKED[:2]).tolist() == [
        "material",
        "time",
    ]


def test_train_and_evaluate_never_read_the_shipped_relations(cli, tmp_path, monkeypatch):
    shipped.shipped_network.cache_clear()
    monkeypatch.setattr(shipped, "Network", None)
    cli("train", TABLE, "--output", tmp_path / "model")
    assert cli.json("evaluate", TABLE, "--folds", 3)["accuracy"] > 0.8


def test_train_never_overwrites_unasked(cli, save, tmp_path):
    train = "train", TABLE, "--method", "majority", "--output"
    cli(*train, tmp_path / "model")
    assert "--overwrite" in cli.refusal(*train, tmp_path / "model")
    cli(*train, tmp_path / "model", "--overwrite")
    notes = save("folder/notes.txt", "mine")
    cli.refusal(*train, notes.parent, "--overwrite")
    assert notes.read_text() == "mine"


def test_training_tables_as_people_save_them(save):
    text = TABLE.read_text()
    bare = text.partition("\n")[2].replace(",", "\t")
    messy = "My labels\n\n" + text.replace("label", " Label ").replace("time", " TIME", 1).replace(
        ",", ";"
    )
    assert (
        read_examples(save("a.tsv", bare))
        == read_examples(save("b.csv", messy.encode("utf-16")))
        == ROWS
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [("modifier,head\na,b\n", "label"), ("modifier,head,label\na,,c\n", "row 2"), ("", "no rows")],
)
def test_bad_training_tables(cli, save, tmp_path, content, cause):
    assert cause in cli.refusal("train", save("a.csv", content), "--output", tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_a_transductive_model_sees_its_whole_input(cli, tmp_path, monkeypatch):
    cli("train", TABLE, "--method", "csim-ct", "--output", tmp_path / "model")
    nouns = ["tin", "night", "barn", "cup", "rain", "hill"]
    pairs = [(first, second) for first in nouns for second in nouns]
    monkeypatch.setattr("nounsense.analyzer._PHRASES", 2)
    records = Analyzer(tmp_path / "model").interpret_many(pairs)
    assert [(r.label, r.evidence) for r in records] == list(
        zip(
            (model := load_model(tmp_path / "model")).predict(pairs),
            model.explain(pairs),
            strict=True,
        )
    )


def test_evaluate(cli, tmp_path):
    facts = cli.json(
        "evaluate",
        TABLE,
        "--method",
        "pairdirection",
        "--k",
        3,
        "--predictions",
        tmp_path / "p.csv",
    )
    said = pd.read_csv(tmp_path / "p.csv")
    assert (facts["n"], facts["accuracy"]) == (
        len(ROWS),
        pytest.approx((said.label == said.predicted).mean()),
    )
    assert (
        facts["intervals"]["accuracy"][0] <= facts["accuracy"] <= facts["intervals"]["accuracy"][1]
    )
    assert "k=3" in facts["signature"]
    assert facts["relations"].keys() == set(ROWS.labels)
    assert "split:test" in cli("evaluate", TABLE, "--test", TABLE).stdout
    assert facts["seen_in_training"] == 0
    assert cli.json("evaluate", TABLE, "--test", TABLE)["seen_in_training"] == len(ROWS)
    assert "no option k" in cli.refusal("evaluate", TABLE, "--k", 3)
    assert "--method" in cli.refusal("evaluate", "ewt", "--method", "svm")


def test_a_researchers_own_estimator_and_a_paired_test():
    ours, hers = (
        nounsense.evaluate(each, TABLE, folds=3) for each in ("default", DummyClassifier())
    )
    assert hers.accuracy == pytest.approx(hers.majority_accuracy, abs=0.1)
    assert nounsense.compare(ours, hers).p_value < 0.05
    assert nounsense.compare(ours, ours).p_value == 1


def test_tratz_lexical_split(data, cli):
    assert cli.json("evaluate", "tratz-coarse-lexical")["weighted_f1"] >= 0.6
