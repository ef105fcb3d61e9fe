import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from nounsense.research import sources
from nounsense.research.datasets import DATASETS
from nounsense.research.shipped_scores import SCORERS

CONTENT = b"oil\tpump\tPURPOSE\n"


@pytest.fixture
def served(save, tmp_path, monkeypatch):
    """The served file of a data set called toy, and where fetching puts it."""
    file = save("server/part/rows.tsv", CONTENT)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "server")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        files = {"part/rows.tsv": hashlib.sha256(CONTENT).hexdigest()}
        toy = sources.Source(
            "toy", ["toy"], "CC0", "Toy", files, f"http://127.0.0.1:{server.server_port}/"
        )
        monkeypatch.setattr(sources, "sources", lambda: [toy])
        monkeypatch.setenv("NOUNSENSE_DATA", str(tmp_path / "data"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield file, tmp_path / "data/toy/part/rows.tsv"
        server.shutdown()


def test_fetch(cli, served):
    assert not cli.records("data", "list")[0]["present"]
    cli("data", "fetch", "toy")
    assert served[1].read_bytes() == CONTENT
    assert cli.records("data", "list")[0]["present"]


def test_a_wrong_or_missing_download_keeps_nothing(cli, served):
    file, fetched = served
    file.write_bytes(CONTENT[:5])
    assert "checksum" in cli("data", "fetch", "toy", status=2).stderr
    file.unlink()
    assert "can't fetch" in cli("data", "fetch", "toy", status=2).stderr
    assert list(fetched.parent.iterdir()) == []


def test_absent_data_says_what_to_do(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("NOUNSENSE_DATA", str(tmp_path))
    assert "nounsense data fetch" in cli.refusal("evaluate", "tratz")
    assert str(tmp_path) in cli.refusal("data", "fetch", "wsj-brackets")


def test_the_index_lists_every_data_set(cli):
    rows = cli.records("data", "list")
    assert {name for row in rows for name in row["sets"]} >= {*DATASETS, *SCORERS}
    assert all(row["licence"] and row["citation"] and row["address"] for row in rows)


def test_the_checksums_are_the_real_files(data):
    for source in sources.sources():
        for name, sha256 in source.files.items():
            assert hashlib.sha256((source.path / name).read_bytes()).hexdigest() == sha256
