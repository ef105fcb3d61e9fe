import csv
import io
import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from nounsense.cli import main

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def data():
    """The folder of public data sets. Tests that ask for it are skipped without it."""
    folder = os.environ.get("NOUNSENSE_DATA")
    if not folder:
        pytest.skip("needs the public data sets in NOUNSENSE_DATA")
    return Path(folder)


class Cli:
    """Runs a command in this process, and checks its exit status."""

    def __call__(self, *arguments, status=0, stdin=None):
        result = CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def json(self, *arguments):
        return json.loads(self(*arguments, "--format", "json").stdout)

    def records(self, *arguments, **options):
        lines = self(*arguments, "--format", "jsonl", **options).stdout.split("\n")
        return list(map(json.loads, lines[:-1]))

    def rows(self, *arguments, **options):
        text = self(*arguments, "--format", "csv", **options).stdout
        return list(csv.DictReader(io.StringIO(text)))

    def refusal(self, *arguments, **options):
        """The one line of a command that exits with status 2."""
        (line,) = self(*arguments, status=2, **options).stderr.splitlines()
        return line


@pytest.fixture(scope="session")
def cli():
    return Cli()


@pytest.fixture
def save(tmp_path):
    """Write text, in UTF-8 and with its line ends as they are, or bytes; give the path."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
