import json
import shutil
from collections import Counter

import numpy as np
import pytest
from sklearn.metrics import precision_recall_fscore_support

from nounsense.errors import DataError, InputError
from nounsense.relations.inventories import inventory
from nounsense.research import evaluate, semeval2007
from nounsense.research.kim_baldwin import published, reproduce, scoring
from nounsense.research.page import Estimate, Page

SYSTEMS = [method for group in published.GROUPS.values() for method in group]


@pytest.fixture(scope="module")
def folder(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    (folder / "notes.txt").write_text("mine")
    reproduce(folder)
    return folder


@pytest.fixture(scope="module")
def tables(folder):
    report = json.loads((folder / "kim-baldwin.json").read_text(encoding="utf-8"))
    return {key: table["rows"] for key, table in report["tables"].items()}


def test_the_archive_alone_is_enough(data, tmp_path, monkeypatch):
    archive = tmp_path / "semeval2007-task4" / semeval2007.ARCHIVE
    archive.parent.mkdir()
    shutil.copyfile(data / archive.relative_to(tmp_path), archive)
    monkeypatch.setenv("NOUNSENSE_DATA", str(tmp_path))
    binary, seven_way = semeval2007.binary(), semeval2007.seven_way()
    assert [len(p) for d in (binary, seven_way) for p in (d.train, d.test)] == [937, 549, 446, 250]
    assert list(archive.parent.iterdir()) == [archive]
    archive.write_bytes(archive.read_bytes()[:20_000])
    with pytest.raises(DataError, match="damaged"):
        semeval2007.binary()


def test_only_the_binary_task_knows_the_sentence_and_the_argument_order(data):
    binary, seven_way = semeval2007.binary().everything, semeval2007.seven_way().everything
    assert set(binary.labels) == {"true", "false"}
    assert set(binary.tasks) == set(seven_way.labels) == set(inventory("semeval2007"))
    assert {pair.context.swapped for pair in binary.pairs} == {True, False}
    for pair in binary.pairs:
        sentence = pair.context.sentence.lower()
        assert sentence.index(f"{pair[0]}</e1>") < sentence.index(f"{pair[1]}</e2>")
    assert {(p.context.swapped, p.context.sentence) for p in seven_way.pairs} == {(False, None)}


def test_official_scores_are_means_over_the_relations(data):
    test = semeval2007.binary().test
    guesses = np.random.default_rng(0).choice(["true", "false"], len(test))
    gold, tasks = np.array(test.labels), np.array(test.tasks)
    expected = []
    for rows in (tasks == name for name in published.RELATIONS):
        scores = precision_recall_fscore_support(gold[rows], guesses[rows], labels=["true"])
        expected.append([*np.ravel(scores[:3]), np.mean(gold[rows] == guesses[rows])])
    measured = scoring.official(test, guesses.tolist())(np.arange(len(test)))
    np.testing.assert_allclose(measured, np.mean(expected, axis=0))


def test_training_counts_and_baselines_equal_the_papers(tables):
    assert all(row["Train, ours"] == row["Train, paper"] for row in tables["table3"])
    for row in tables["table7"][:3]:
        for measure in scoring.MEASURES:
            assert round(row[f"{measure}, ours"], 3) == row[f"{measure}, paper"]


@pytest.mark.parametrize("table", ["table4", "table7"])
@pytest.mark.parametrize("method", SYSTEMS)
def test_each_system_is_within_three_points_of_the_paper(tables, table, method):
    (row,) = (row for row in tables[table] if row["Method"] == method)
    ours = row["Accuracy, ours"]
    assert ours["low"] < ours["value"] < ours["high"]
    assert ours["value"] >= row["Accuracy, paper"] - 0.03


def test_the_report_agrees_with_evaluate(tables):
    (row,) = (row for row in tables["table7"] if row["Method"] == "csim-ct")
    accuracy = evaluate("csim-ct", "semeval2007-binary").accuracy
    assert row["Accuracy, ours"]["value"] == pytest.approx(accuracy)


@pytest.mark.parametrize(("number", "items"), [(5, 250), (6, 250), (8, 549), (9, 549)])
def test_the_cascades_cascade(tables, number, items):
    rows = tables[f"table{number}"]
    tagged = [row["Tagged, ours"] for row in rows]
    assert sum(tagged) == items
    assert sum(tagged[:-1]) > items / 5
    assert rows[0]["Accuracy, ours"]["value"] > rows[-1]["Accuracy, ours"]["value"]


def test_fall_backs_are_counted(tables):
    counts = Counter()
    for row in tables["coverage"][:2]:
        counts.update({name: row[name] for name in ("Bad sense key", "Not in WordNet")})
    assert counts["Bad sense key"] == 8
    assert counts["Not in WordNet"] > 0


def test_the_page_is_self_contained_and_other_files_are_kept(folder):
    page = (folder / "kim-baldwin.html").read_text(encoding="utf-8")
    assert page.count('src="data:image/png') == page.count("src=") == 3
    assert all(f"Table {number}." in page for number in range(3, 10))
    assert (folder / "notes.txt").read_text() == "mine"
    assert len(list(folder.iterdir())) == 3


def test_the_command_refuses_to_replace_a_users_file(cli, tmp_path):
    (tmp_path / "kim-baldwin.json").write_text("{}")
    result = cli("reproduce", "kim-baldwin", "--output", tmp_path, status=2)
    assert "not an earlier report" in result.stderr
    assert (tmp_path / "kim-baldwin.json").read_text() == "{}"


def test_without_the_data_the_command_says_how_to_fetch_it(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("NOUNSENSE_DATA", str(tmp_path))
    result = cli("reproduce", "kim-baldwin", "--output", tmp_path / "out", status=2)
    assert "nounsense data fetch" in result.stderr
    assert not (tmp_path / "out").exists()


def test_a_page_keeps_text_as_text_and_replaces_only_its_like(tmp_path):
    page = Page("<b>")
    page.heading("<b>")
    page.prose("<b>")
    page.table("<b>", "<b>", ["<b>", "n", "e"], [["<b>", np.int64(1234), Estimate(0.5, 0.25, 1)]])
    page.write(tmp_path, "report")
    html, data = page.write(tmp_path, "report")
    assert "<b>" not in html.read_text(encoding="utf-8")
    assert "0.500 <small>(0.250–1.000)</small>" in html.read_text(encoding="utf-8")
    assert json.loads(data.read_text())["tables"]["<b>"]["rows"][0]["n"] == 1234
    with pytest.raises(InputError, match="not a folder"):
        page.write(html, "report")
