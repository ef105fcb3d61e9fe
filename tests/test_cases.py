"""The shipped models on the development sets, and on the faults that users report."""

import csv
import re
from pathlib import Path
from statistics import mean

import pytest

from nounsense import Analyzer, analyze, interpret
from nounsense.pipeline.glossary import term_key
from nounsense.research.shipped_scores import span_scores

LABELLED = Path(__file__).parents[1] / "training" / "labelled"


def cases(name):
    with (Path(__file__).parent / "cases" / f"{name}.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("case", cases("reported-faults"), ids=lambda case: case["kind"])
def test_reported_faults(case):
    found = analyze(case["text"].replace("\\n", "\n"))
    assert " | ".join(compound.brackets for compound in found) == case["expected"]


def test_relations_and_prepositions():
    rows = [(row, interpret(f"{row['modifier']} {row['head']}")) for row in cases("relations")]
    assert all(record.label for _, record in rows)
    right = [record.label in row["labels"].split(",") for row, record in rows]
    sure = [ok for ok, (_, record) in zip(right, rows, strict=True) if record.probability >= 0.8]
    assert mean(right) >= 0.8
    assert mean(sure) >= 0.9
    assert len(sure) >= 0.4 * len(rows)
    assert (
        mean((record.preposition or "") in row["prepositions"].split(",") for row, record in rows)
        >= 0.85
    )


@pytest.mark.parametrize(("sizes", "floor"), [({3}, 0.9), ({4, 5}, 0.7)])
def test_brackets(sizes, floor):
    rows = [row for row in cases("brackets") if len(row["compound"].split()) in sizes]
    assert mean(interpret(row["compound"]).brackets == row["brackets"] for row in rows) >= floor


def test_sentences():
    rows = cases("sentences")
    found = Analyzer().analyze_many(row["sentence"] for row in rows)
    gold = ([each.strip() for each in row["compounds"].split("|") if each] for row in rows)
    assert span_scores(gold, ([c.text for c in compounds] for compounds in found))["f1"] >= 0.93


@pytest.mark.parametrize(
    ("name", "columns"),
    [("relations", ["modifier", "head"]), ("brackets", ["compound"]), ("sentences", ["sentence"])],
)
def test_training_data_is_apart_from_the_cases(name, columns):
    lines = [
        line
        for path in LABELLED.glob(f"{name}/*.txt")
        for line in path.read_text("utf-8").splitlines()
    ]
    learnt = {term_key(re.sub(r"[\[\]{}]|\|.*", "", line).split()) for line in filter(None, lines)}
    measured = {
        term_key(" ".join(row[column] for column in columns).split()) for row in cases(name)
    }
    assert len(learnt) > 1000
    assert not learnt & measured


@pytest.mark.parametrize(
    ("name", "measure", "floor"),
    [("ewt", "f1", 0.83), ("gum", "f1", 0.89), ("wsj-brackets", "accuracy", 0.84)],
)
def test_public_scores(data, cli, name, measure, floor):
    assert cli.json("evaluate", name)[measure] >= floor


def test_the_paraphrase_score_gives_the_known_baselines(data, cli):
    facts = cli.json("evaluate", "semeval2013")
    assert facts["n"] == 148
    assert facts["always_of"]["non_isomorphic"] == pytest.approx(0.770, abs=0.002)
    assert facts["preposition_only"]["non_isomorphic"] >= 0.8
    assert "Unofficial" in facts["note"]
