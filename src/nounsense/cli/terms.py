"""``nounsense terms``"""

from pathlib import Path
from typing import Any

import click

from nounsense.cli.options import corpus_options, format_option, open_corpus, prepare_for_batches


@click.command()
@corpus_options
@format_option(["table", "jsonl", "csv", "html"])
@click.option("--rank", type=click.Choice(["count", "c-value"]), default="count", show_default=True)
@click.option(
    "--min-count", type=click.IntRange(min=1), default=1, metavar="N", help="Leave out rarer terms."
)
@click.option("--head", "heads", multiple=True, metavar="NOUN", help="Keep terms with this head.")
@click.option(
    "--relation",
    "relations",
    multiple=True,
    metavar="NAME",
    help="Keep terms with this label or relation.",
)
def terms(
    form: str,
    output: Path | None,
    rank: str,
    min_count: int,
    heads: tuple[str, ...],
    relations: tuple[str, ...],
    **options: Any,
) -> None:
    """List each compound of a corpus once, with its count and meaning.

    --head and --relation may be repeated.
    """
    prepare_for_batches()
    from nounsense.output import reports
    from nounsense.output.sink import write

    corpus = open_corpus(output, **options)
    found = corpus.terms(rank=rank, min_count=min_count, heads=heads, relations=relations)
    write(reports.terms(found, form), output)
