"""``nounsense analyze``"""

from pathlib import Path
from typing import Any

import click

from nounsense.cli.options import corpus_options, format_option, open_corpus, prepare_for_batches


@click.command()
@corpus_options
@format_option(["table", "jsonl", "csv", "html"])
def analyze(form: str, output: Path | None, **options: Any) -> None:
    """Find, bracket and interpret the compounds in files or folders.

    A PATH of - is standard input.
    """
    prepare_for_batches()
    from nounsense.output import reports
    from nounsense.output.sink import write

    write(reports.compounds(open_corpus(output, **options), form), output)
