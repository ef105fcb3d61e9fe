import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def data():
    """The folder of public data sets. Tests that ask for it are skipped without it."""
    folder = os.environ.get("NOUNSENSE_DATA")
    if not folder:
        pytest.skip("needs the public data sets in NOUNSENSE_DATA")
    return Path(folder)


@pytest.fixture
def cli():
    """Run a command in this process, and check its exit status."""
    from nounsense.cli import main

    def run(*arguments, status=0, stdin=None):
        result = CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
