"""``nounsense reproduce kim-baldwin``"""

from pathlib import Path

import click


@click.command("kim-baldwin")
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder for kim-baldwin.html and kim-baldwin.json. Its other files are left alone.",
)
def kim_baldwin(output: Path) -> None:
    """Kim & Baldwin 2008: six WordNet systems on SemEval-2007.

    Rebuilds Tables 3 to 9 and Figures 3 to 5, and prints the paths of the report.
    """
    from nounsense.research.kim_baldwin import reproduce

    for path in reproduce(output):
        click.echo(path)
