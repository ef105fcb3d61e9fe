"""``nounsense data``"""

import click

from nounsense.cli.options import format_option
from nounsense.output.flat import flat
from nounsense.output.sink import write


@click.group()
def data() -> None:
    """List and fetch the public data sets.

    They live in the folder that NOUNSENSE_DATA names, or else in your cache folder.
    """


@data.command("list")
@format_option(["table", "jsonl", "csv"])
def list_(form: str) -> None:
    """Show each data set's licence and citation, and whether you have it."""
    from nounsense.research.sources import sources

    rows = [
        {
            "sets": s.sets,
            "present": s.present,
            "folder": str(s.path),
            "licence": s.licence,
            "citation": s.citation,
            "address": s.address or s.advice,
        }
        for s in sources()
    ]
    if form != "table":
        write(flat(rows, form, list(rows[0])), None)
    else:
        for source in sources():
            click.echo(
                f"{', '.join(source.sets)}  ({'present' if source.present else 'not fetched'})"
            )
            click.echo(f"    licence: {source.licence}\n    cite: {source.citation}")


@data.command()
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
def fetch(names: tuple[str, ...]) -> None:
    """Download data sets, check their checksums, and print their folders."""
    from nounsense.base.progress import track
    from nounsense.research import sources

    for source in track([sources.source_of(name) for name in names], "Fetching"):
        click.echo(sources.fetch(source))
