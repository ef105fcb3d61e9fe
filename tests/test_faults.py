"""Kills, full disks, closed pipes and damaged models."""

import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from nounsense import ModelError, load_model

resource = pytest.importorskip("resource")

NOUNSENSE = [sys.executable, "-m", "nounsense"]
MODEL = Path(__file__).parent / "models" / "format-1" / "default"
TABLE = Path(__file__).parents[1] / "examples" / "labelled.csv"


def on_a_full_disk(*arguments):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    line = [sys.executable, "-B", "-m", "nounsense", *arguments]
    return subprocess.run(line, preexec_fn=limit, capture_output=True, text=True)


def test_a_full_disk_spares_the_earlier_output(save, tmp_path):
    output, text = save("out/found.jsonl", "earlier"), save("a.txt", "The oil pump. " * 500)
    run = on_a_full_disk("analyze", text, "-f", "jsonl", "--output", output)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert [path.read_text() for path in output.parent.iterdir()] == ["earlier"]


def test_a_full_disk_spares_the_earlier_model(tmp_path):
    model = shutil.copytree(MODEL, tmp_path / "model")
    assert on_a_full_disk("train", TABLE, "--output", model, "--overwrite").returncode == 2
    assert list(tmp_path.iterdir()) == [model]
    assert len(load_model(model).lexicon_.words) < 100


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_run_spares_the_earlier_output(save, stop):
    output = save("found.jsonl", "earlier")
    line = [*NOUNSENSE, "analyze", "-", "-f", "jsonl", "--output", output]
    with subprocess.Popen(line, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        while not any(path.stat().st_size for path in output.parent.glob(".*/*")):
            run.stdin.write(b"Check the oil pump closely. " * 9000)
            time.sleep(0.05)
        run.send_signal(stop)
        assert run.communicate()[1] == b""
    assert output.read_text() == "earlier"
    assert stop == signal.SIGKILL or list(output.parent.iterdir()) == [output]


def test_a_closed_pipe_ends_quietly(save):
    line = [*NOUNSENSE, "interpret", "--input", save("a.txt", "oil pump\n" * 20_000), "-f", "jsonl"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        run.stdout.readline()
        run.stdout.close()
        assert run.stderr.read() == b""
    assert run.returncode == 0


@pytest.mark.parametrize("command", ["analyze", "terms", "lint", "interpret --input"])
def test_an_input_is_never_the_output(cli, save, command):
    path = save("a.txt", "oil pump")
    link = path.with_name("link.txt")
    link.symlink_to(path)
    assert "also an input" in cli.refusal(*command.split(), path, "--output", link)
    assert path.read_text() == "oil pump"


def test_bad_input_midway_leaves_no_output(cli, save, tmp_path):
    cli.refusal(
        "analyze", save("a.txt", "The oil pump."), save("b.txt", b"\0"), "-o", tmp_path / "out"
    )
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 99}, "newer"),
        ({"format": "other"}, "not a nounsense"),
        ({"method": "os:system"}, "no method"),
        ({"labels": ["one"]}, "damaged"),
    ],
)
def test_a_foreign_model_is_refused(cli, tmp_path, change, cause):
    manifest = shutil.copytree(MODEL, tmp_path / "model") / "model.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    assert cause in cli.refusal("interpret", "oil pump", "--model", manifest.parent)


@pytest.mark.parametrize("name", ["model.json", "weights.safetensors"])
def test_a_damaged_model_is_refused(tmp_path, name):
    file = shutil.copytree(MODEL, tmp_path / "model") / name
    file.write_bytes(file.read_bytes()[:-9])
    with pytest.raises(ModelError, match="damaged"):
        load_model(file.parent)
    file.unlink()
    with pytest.raises(ModelError):
        load_model(file.parent)


def test_an_endless_line_in_a_list_is_refused(cli, save):
    assert "characters long" in cli.refusal("interpret", "--input", save("a.txt", "oil " * 500_000))


def test_an_endless_tag_is_refused(cli, save, monkeypatch):
    monkeypatch.setattr("nounsense.text.html.LONGEST_TAG", 100)
    assert "a.html: line 2" in cli.refusal("analyze", save("a.html", "<p>\n<!--" + "x" * 200))
