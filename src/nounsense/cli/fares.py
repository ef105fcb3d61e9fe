"""``nounsense reproduce fares``"""

from pathlib import Path
from typing import Any

import click

from nounsense.cli.glove_options import glove_options, messages
from nounsense.glove.recipe import SWEEP, Recipe
from nounsense.relations.methods import METHODS


def _named(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> dict[str, list[Path]]:
    corpora: dict[str, list[Path]] = {}
    for value in values:
        name, _sign, path = value.partition("=")
        if not name or path in ("", "-"):
            raise click.BadParameter(f"expected NAME=PATH of a file or folder, not {value!r}")
        corpora.setdefault(name, []).append(Path(path).expanduser())
    return corpora


@click.command()
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder for fares.html, fares.json and fares-cache. Its other files are left alone.",
)
@click.option(
    "--corpus",
    "corpora",
    multiple=True,
    metavar="NAME=PATH",
    callback=_named,
    help="A file or folder of text to train vectors on. The slides compare two.",
)
@click.option("--dim", default=300, show_default=True, help="Dimensions, outside experiment 3.")
@click.option(
    "--sweep",
    multiple=True,
    default=SWEEP,
    show_default=True,
    metavar="DIM",
    help="A size for experiment 3; repeat it.",
)
@click.option(
    "--method",
    "methods",
    multiple=True,
    type=click.Choice(list(METHODS)),
    metavar="NAME",
    help="Add a method, such as maxent, svm or mlp, to the recap; repeat it.",
)
@glove_options
def fares(
    output: Path,
    corpora: dict[str, list[Path]],
    sweep: tuple[int, ...],
    methods: tuple[str, ...],
    threads: int | None,
    memory_mb: int,
    **options: Any,
) -> None:
    """Fares 2017: vector arithmetic on four data sets.

    Runs the five experiments, and prints the paths of the report. Each stage is cached. Without a
    corpus or a data set, it runs what it can and says what it left out.
    """
    recipe = Recipe(**options)
    from nounsense.research.fares import reproduce

    with messages():
        paths = reproduce(
            output,
            corpora,
            recipe,
            sweep=sweep,
            methods=methods,
            threads=threads,
            memory_mb=memory_mb,
        )
    for path in paths:
        click.echo(path)
