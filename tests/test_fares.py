import json
from collections import Counter

import numpy as np
import pytest
from click.testing import CliRunner

from nounsense.cli.audit import audit as audit_command
from nounsense.errors import DataError
from nounsense.relations.inventories import inventory
from nounsense.research import load_dataset, metrics
from nounsense.research.audit import audit

THINGS = {"IN": ("garden", "forest", "harbour"), "BE": ("steel", "copper", "wool")}
HEADS = ("chair", "fence", "lamp", "rope")
ROWS = [(m, h, label) for label, modifiers in THINGS.items() for m in modifiers for h in HEADS]


@pytest.fixture
def one_set(tmp_path, monkeypatch):
    """A data folder with a miniature of Ó Séaghdha's file, and nothing else."""
    path = tmp_path / "data/oseaghdha/1443_Compounds.txt"
    path.parent.mkdir(parents=True)
    path.write_text("# A note\n\n" + "".join(f"{' '.join(row)} 1 2.1.1.1\r\n" for row in ROWS))
    monkeypatch.setenv("NOUNSENSE_DATA", str(tmp_path / "data"))
    monkeypatch.setattr(metrics, "RESAMPLES", 20)
    return path


def reproduce(cli, folder, *options):
    result = cli("reproduce", "fares", "--output", folder, *options)
    assert result.stdout.split() == [str(folder / "fares.html"), str(folder / "fares.json")]
    return json.loads((folder / "fares.json").read_text("utf-8")), result.stderr


@pytest.mark.parametrize(
    ("name", "sizes", "majority"),
    [
        ("oseaghdha", (1443, 0, 0), 0.213),
        ("nombank", (6932, 920, 1759), 0.729),
        ("functor", (6932, 920, 1759), 0.512),
    ],
)
def test_the_public_sets(data, name, sizes, majority):
    dataset = load_dataset(name)
    parts = dataset.train, dataset.validation, dataset.test
    assert tuple(len(part or ()) for part in parts) == sizes
    assert set(dataset.everything.labels) == set(inventory(name))
    scored = dataset.test or dataset.train
    assert max(Counter(scored.labels).values()) / len(scored) == pytest.approx(majority, abs=5e-4)


def test_oseaghdhas_original_format(one_set):
    dataset = load_dataset("oseaghdha")
    assert dataset.train.pairs == [row[:2] for row in ROWS]
    assert dataset.train.labels == [row[2] for row in ROWS]
    assert dataset.folds == 5
    one_set.write_text("garden chair IN 1 2.1\ngarden fence\n")
    with pytest.raises(DataError, match="line 2"):
        load_dataset("oseaghdha")


def test_the_audit_finds_the_slides_example(data):
    found = {each.label: each for each in audit("tratz-fine-random").relations}
    assert (found["ADJ-LIKE_NOUN"].modifiers, found["ADJ-LIKE_NOUN"].compounds) == (7, 254)


def test_the_audit_of_a_users_table(tmp_path):
    table = tmp_path / "table.csv"
    table.write_text("modifier,head,label\n" + "".join(f"{','.join(row)}\n" for row in ROWS))
    arguments = [str(table), "--folds", str(len(ROWS))]
    found = json.loads(CliRunner().invoke(audit_command, [*arguments, "--format=json"]).stdout)
    assert (found["modifier_only_accuracy"], found["head_only_accuracy"]) == (1, 0)
    assert [(r["compounds"], r["modifiers"], r["heads"]) for r in found["relations"]] == [
        (12, 3, 4)
    ] * 2
    assert "modifier only  100.0%" in CliRunner().invoke(audit_command, arguments).stdout


def test_without_corpora_it_runs_what_it_can(cli, one_set, tmp_path):
    report, messages = reproduce(cli, tmp_path / "out", "--method", "maxent")
    assert {"arithmetic", "neighbours", "macro", "baselines"} <= report["tables"].keys()
    assert not {"preprocessing", "corpora", "dimensions"} & report["tables"].keys()
    for absent in ("experiments 1 to 3", "Tratz", "NomBank"):
        assert f"Left out: {absent}" in messages
        assert f"Left out: {absent}" in " ".join(report["prose"])
    last = report["tables"]["recap"]["rows"][-1]
    assert last["Method"].startswith("maxent")
    assert (last["Ó Séaghdha"]["value"], last["Tratz"]) == (100, None)


def test_with_corpora_it_runs_everything_once(cli, one_set, tmp_path):
    random = np.random.default_rng(0)
    options = ["--dim", 8, "--sweep", 4, "--sweep", 8, "--epochs", 1, "--threads", 1]
    for name in ("news", "<b>"):
        lines = (f"The {m} {h}s broke. " for m, h, _ in random.choice(ROWS, 100))
        (tmp_path / f"{len(name)}.txt").write_text("".join(lines))
        options += ["--corpus", f"{name}={tmp_path / f'{len(name)}.txt'}"]
    report, messages = reproduce(cli, tmp_path / "out", *options)

    def ours(table):
        return [row for row in report["tables"][table]["rows"] if row["Source"] == "ours"]

    tables = "preprocessing", "corpora", "dimensions", "arithmetic", "neighbours"
    assert [len(ours(table)) for table in tables] == [2, 6, 2, 2, 6]
    assert [row["Tokens"] for row in ours("corpus-sizes")] == [400, 400, 800]
    assert "far smaller than Wikipedia" in " ".join(report["prose"])
    assert "<b>" not in (tmp_path / "out/fares.html").read_text("utf-8")
    assert messages.count("training on") == 5

    again, messages = reproduce(cli, tmp_path / "out", *options)
    assert again == report
    assert "training" not in messages
    assert "scoring" not in messages


@pytest.mark.parametrize("corpus", ["no-name", "news=absent.txt", "news=-"])
def test_a_bad_corpus_is_refused_at_once(cli, tmp_path, corpus):
    cli("reproduce", "fares", "--output", tmp_path / "out", "--corpus", corpus, status=2)
    assert not (tmp_path / "out").exists()
