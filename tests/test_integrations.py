import os
import signal

import pandas as pd
import pytest
import spacy
from distributed import Client, LocalCluster
from spacy.tokens import Doc, DocBin

import nounsense
from nounsense import Analyzer, Corpus
from nounsense.corpus import cluster, files
from nounsense.corpus.corpus import records

TEXTS = ["Check the fuel pump housing.", "Nothing here.", "An oil filter and a drive belt."]


def found(doc):
    return [span._.compound for span in doc.spans["compounds"]]


def test_spacy():
    nlp = spacy.blank("en")
    nlp.add_pipe("nounsense")
    expected = [[compound.to_dict() for compound in nounsense.analyze(text)] for text in TEXTS]
    docs = list(nlp.pipe(TEXTS))
    assert [span.text for span in docs[2].spans["compounds"]] == ["oil filter", "drive belt"]
    stored = DocBin().from_bytes(DocBin(docs=docs, store_user_data=True).to_bytes())
    for route in (
        docs,
        map(nlp, TEXTS),
        nlp.pipe(TEXTS, n_process=2, batch_size=1),
        (Doc(nlp.vocab).from_bytes(doc.to_bytes()) for doc in docs),
        stored.get_docs(nlp.vocab),
    ):
        assert [pd.Series(found(doc)).to_json() for doc in route] == [
            pd.Series(each).to_json() for each in expected
        ]


def test_a_saved_spacy_pipeline_opens(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("nounsense")
    nlp.to_disk(tmp_path)
    assert found(spacy.load(tmp_path)(TEXTS[0]))[0]["brackets"] == "[[fuel pump] housing]"


def test_pandas():
    column = pd.Series(["oil pump", None, pd.NA, float("nan")])
    frame = nounsense.to_frame(Analyzer().interpret_many(column))
    assert frame.label.isna().tolist() == [False, True, True, True]
    frame = nounsense.to_frame(Analyzer().analyze_many(pd.Series([None, *TEXTS])))
    assert frame.document.tolist() == [1, 3, 3]


@pytest.fixture(scope="module")
def scheduler():
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with LocalCluster(host="127.0.0.1", **options) as workers, Client(workers):
        yield workers.scheduler_address


@pytest.fixture
def folder(save, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "_PORTION", 50_000)
    monkeypatch.setattr(cluster, "SHARE", 20_000)
    save(
        "text/large.txt",
        "".join(f"{TEXTS[n % 3]} That makes {n} of them altogether.\n" for n in range(5000)),
    )
    save("text/broken.txt", b"\0")
    for number in range(3):
        save(f"text/{number}.md", "# Drive belt\n")
    return tmp_path / "text"


@pytest.mark.parametrize("command", ["analyze", "terms"])
def test_a_cluster_gives_the_local_results(cli, scheduler, folder, command):
    local, remote = (
        cli(command, folder, "-f", "jsonl", *more) for more in ([], ["--scheduler", scheduler])
    )
    assert "drive belt" in local.stdout
    assert (remote.stdout, remote.stderr) == (local.stdout, local.stderr)


@pytest.mark.parametrize("merge", [None, list.__add__])
def test_a_killed_worker_loses_nothing(scheduler, folder, merge):
    mark = folder.parent / "killed"

    def dying(analyzer, batch):
        if batch[0].passage.place.start > 100_000 and not mark.exists():
            mark.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return records(analyzer, batch)

    batches = Corpus(folder, scheduler=scheduler, warn=print).map(dying, merge)
    assert [c for batch in batches for c in batch] == list(Corpus(folder, warn=print).compounds())
    assert mark.exists()
