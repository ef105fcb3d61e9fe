"""The manual's examples run, and print what it says they print."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from nounsense.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# These need the network, a cluster or a large corpus, and have tests of their own.
ELSEWHERE = re.compile(r"data fetch|reproduce|--scheduler|vectors evaluate")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def run(line):
    """A command line, with perhaps its setting up or an ``echo`` before it."""
    before, _, arguments = line.rpartition("nounsense ")
    stdin = shlex.split(before)[1] if before.startswith("echo") else None
    result = CliRunner().invoke(main, shlex.split(arguments), stdin, catch_exceptions=False)
    assert result.exit_code == int(arguments.startswith("lint")), result.output
    return result.stdout


@pytest.mark.parametrize(
    "page", [p for p in PAGES if blocks(p, "(?:sh|console|python)")], ids=lambda p: p.name
)
def test_examples(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    for line in "".join(blocks(page, "sh")).splitlines():
        if "nounsense " in line and not ELSEWHERE.search(line):
            run(line)
    for block in blocks(page, "console"):
        line, _, printed = block.partition("\n")
        assert run(line) == printed
    session = "\n".join(block for block in blocks(page, "python") if ">>>" in block)
    examples = doctest.DocTestParser().get_doctest(session, {}, page.name, None, 0)
    assert not doctest.DocTestRunner().run(examples).failed
    for block in blocks(page, "python"):
        if ">>>" not in block:
            exec(block, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
            ]
