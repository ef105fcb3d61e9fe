"""``nounsense lint``"""

from pathlib import Path
from typing import Any

import click

from nounsense.cli.options import corpus_options, format_option, open_corpus, prepare_for_batches
from nounsense.errors import InputError


@click.command()
@corpus_options
@format_option(["text", "github", "jsonl", "csv", "table"])
@click.option(
    "--max-nouns",
    type=click.IntRange(min=1),
    metavar="N",
    help="The longest cluster allowed.  [default: 3]",
)
def lint(form: str, output: Path | None, max_nouns: int | None, **options: Any) -> None:
    """Flag long noun clusters, and suggest a rewrite. Exits with 1 if there are any.

    Settings are read from [tool.nounsense] in the nearest pyproject.toml.
    """
    prepare_for_batches()
    from nounsense.corpus.settings import read_settings
    from nounsense.output import reports
    from nounsense.output.sink import write

    settings = read_settings(Path.cwd())
    options["glossary"] = options["glossary"] or settings.glossary
    options["model"] = options["model"] or settings.model
    corpus = open_corpus(output, **options)
    if not corpus.files:
        raise InputError("found no file to check")
    corpus.files = [file for file in corpus.files if not settings.excludes(file.path)]
    flagged = False

    def noted() -> Any:
        nonlocal flagged
        for finding in corpus.lint(max_nouns or settings.max_nouns):
            flagged = True
            yield finding

    write(reports.findings(noted(), form), output)
    if flagged:
        click.get_current_context().exit(1)
