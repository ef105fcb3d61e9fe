import gzip
import json
import subprocess
import sys

import docx
import pytest
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

import nounsense

TEXT = "The café menu changes weekly.\r\nCheck the owner’s fuel pump daily.\r\n"


def texts(records):
    return [record["text"] for record in records]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["notes.txt", "NOTES.TXT.gz"])
def test_encodings(cli, save, encoding, name):
    content = TEXT.encode(encoding)
    path = save(name, gzip.compress(content) if name.endswith(".gz") else content)
    expected = [c.to_dict() | {"source": str(path)} for c in nounsense.analyze(TEXT)]
    assert cli.records("analyze", path) == expected
    assert texts(expected) == ["café menu", "fuel pump"]


def test_standard_input_and_markup(cli):
    assert texts(cli.records("analyze", "-", stdin="<p>oil pump</p>")) == ["oil pump"]
    assert cli.records("analyze", "-", "--markup", "markdown", stdin="`the oil pump`") == []
    assert cli("analyze", "-", stdin="").output == ""


def test_gzipped_standard_input():
    line = [sys.executable, "-m", "nounsense", "analyze", "-"]
    assert b"[fuel pump]" in subprocess.check_output(line, input=gzip.compress(TEXT.encode()))


def test_by_line(cli):
    text = (
        "Before you start the engine, always check the level of the fuel\ntank and the oil filter."
    )
    (record,) = cli.records("analyze", "-", "--by-line", stdin=text)
    assert (record["line"], record["start"], record["end"]) == (2, 13, 23)


def test_a_folder_keeps_what_it_can_read(cli, save, tmp_path):
    save("b.md", "The oil pump.")
    save("a/deep.html", "<p>The fuel filter.</p>")
    save("broken.txt", b"\0\1\2\xff")
    save("picture.png", b"\x89PNG")
    save(".hidden/notes.txt", "The drive belt.")
    result = cli("analyze", tmp_path, "--format", "jsonl")
    assert texts(map(json.loads, result.stdout.splitlines())) == ["oil pump", "fuel filter"]
    assert "1 file in other formats" in result.stderr
    assert "broken.txt" in result.stderr


@pytest.mark.parametrize("name", ["a.txt", "a.txt.gz", "a.pdf", "a.docx", "a.jsonl", "a.xlsx"])
def test_a_named_binary_file_is_refused(cli, save, name):
    assert name in cli.refusal("analyze", save(name, b"\0\1\2\xff" * 9))


def test_a_missing_file_is_refused(cli):
    assert "no such file" in cli.refusal("analyze", "missing.txt")


@pytest.mark.parametrize("command", ["analyze", "terms", "lint"])
def test_any_number_of_jobs_gives_the_same_output(cli, save, tmp_path, command):
    lines = (
        f"Tighten the fuel pump housing bolt {n} times, and then the oil filter. "
        for n in range(6000)
    )
    save("large.txt", "".join(lines))
    for number in range(5):
        save(f"small{number}.md", "# Drive belt\n")
    status = int(command == "lint")
    one, three = (cli.records(command, tmp_path, "--jobs", jobs, status=status) for jobs in (1, 3))
    assert one
    assert one == three


def test_rows_carry_their_ids(cli, save):
    table = save(
        "rows.csv", 'ID;Body\n007;"Check the oil pump.\nThen stop."\n8;\n9;A fuel filter.\n'
    )
    lines = save(
        "rows.jsonl",
        '{"id": "007", "body": "Check the oil pump."}\n{"id": 8}\n\n'
        '{"id": "9", "body": "A fuel filter."}\n',
    )
    for path in (table, lines):
        found = cli.records("analyze", path, "--column", "body")
        assert [(r["id"], r["text"], r["start"]) for r in found] == [
            ("007", "oil pump", 10),
            ("9", "fuel filter", 2),
        ]
        assert "'text'" in cli.refusal("analyze", path)
        assert cli.rows("analyze", path, "--column", "body")[0]["id"] == "007"


def test_word_files(cli, tmp_path):
    document = docx.Document()
    document.add_heading("Fuel filter")
    paragraph = document.add_paragraph("Check the ")
    paragraph.add_run("oil").bold = True
    paragraph.add_run(" pump.")
    document.add_table(1, 1).cell(0, 0).text = "Drive belt"
    document.save(tmp_path / "manual.docx")
    found = [(r["paragraph"], r["text"]) for r in cli.records("analyze", tmp_path)]
    assert found == [(1, "Fuel filter"), (2, "oil pump"), (3, "Drive belt")]


def test_pdf_files(cli, tmp_path):
    with PdfPages(tmp_path / "manual.pdf") as pages:
        for sentence in ("Check the oil pump.", "Inspect the drive belt."):
            figure = Figure()
            figure.text(0.1, 0.5, sentence)
            pages.savefig(figure)
    found = [(r["page"], r["text"]) for r in cli.records("analyze", tmp_path)]
    assert found == [(1, "oil pump"), (2, "drive belt")]


def test_a_missing_extra_says_what_to_install(cli, save, monkeypatch):
    monkeypatch.setitem(sys.modules, "pypdf", None)
    assert "pip install 'nounsense[documents]'" in cli.refusal("analyze", save("a.pdf", "%PDF"))
