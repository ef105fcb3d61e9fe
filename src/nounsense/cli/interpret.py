"""``nounsense interpret``"""

from itertools import chain
from pathlib import Path

import click

from nounsense.cli.options import (
    format_option,
    model_files,
    model_options,
    output_option,
    prepare_for_batches,
    say,
)


@click.command()
@click.argument("compounds", nargs=-1, metavar="[COMPOUND]...")
@click.option(
    "--input",
    "-i",
    "path",
    metavar="FILE",
    help="One compound a line, or a table; - is standard input.",
)
@click.option(
    "--column", metavar="NAME", help="The table's column of compounds.  [default: compound]"
)
@model_options
@output_option
@format_option(["table", "jsonl", "csv"])
def interpret(
    compounds: tuple[str, ...],
    path: str | None,
    column: str | None,
    model: str | None,
    glossary: str | None,
    jobs: int | None,
    output: Path | None,
    form: str,
) -> None:
    """Bracket and interpret phrases that you know to be compounds.

    Quote each one: nounsense interpret "olive oil" "flood damage report"
    """
    if compounds == ("-",) and not path:
        compounds, path = (), "-"
    if not compounds and not path:
        raise click.UsageError("give a compound in quotes, or --input FILE")
    if len(compounds) > 1 and all(len(text.split()) == 1 for text in compounds):
        say(f'To interpret these words together, quote them: "{" ".join(compounds)}"')
    prepare_for_batches()
    from nounsense.analyzer import Analyzer
    from nounsense.base.saving import refuse_overwriting
    from nounsense.corpus.lists import PhraseList, read_phrases
    from nounsense.output.listing import interpreted
    from nounsense.output.sink import write
    from nounsense.pipeline.phrases import check_length

    given = [
        (check_length(text.encode(errors="replace").decode()), None, None) for text in compounds
    ]
    refuse_overwriting(output, [path, glossary, *model_files(model)])
    listed = read_phrases(path, column) if path else PhraseList(iter(()), None)
    phrases = listed._replace(items=chain(given, listed.items))
    write(interpreted(phrases, Analyzer(model, glossary=glossary), form, jobs), output)
