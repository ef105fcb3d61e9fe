"""``nounsense train``"""

from pathlib import Path
from typing import Any

import click

from nounsense.cli.method_options import chosen_method, method_options
from nounsense.cli.options import say


@click.command()
@click.argument("file")
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder to write the model to.",
)
@click.option("--overwrite", is_flag=True, help="Replace a model that is already there.")
@method_options
def train(file: str, output: Path, overwrite: bool, **options: Any) -> None:
    """Train on your own table of modifier, head and label, in any inventory."""
    from nounsense.relations.examples import read_examples
    from nounsense.relations.store import check_destination, save_model

    check_destination(output, overwrite)
    model, examples = chosen_method(**options), read_examples(file)
    save_model(model.fit(examples.pairs, examples.labels), output, overwrite=overwrite)
    size = f"{len(examples):,} rows with {len(model.classes_)} labels"
    say(f"Trained {model.name} on {size}: {output}")
