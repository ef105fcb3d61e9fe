"""``nounsense audit``"""

import json
from dataclasses import asdict, astuple, fields

import click

from nounsense.output.columns import columns


@click.command()
@click.argument("dataset")
@click.option("--folds", type=click.IntRange(min=2), help="Cross-validate in so many folds.")
@click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True)
@click.option(
    "--format", "form", type=click.Choice(["table", "json"]), default="table", show_default=True
)
def audit(dataset: str, folds: int | None, seed: int, form: str) -> None:
    """Show how far single words give away a data set's labels.

    DATASET is a public data set's name, or a table of modifier, head and label. To score a method
    on unseen words, use: evaluate --split lexical
    """
    from nounsense.research import audit as auditing

    found = auditing.audit(dataset, folds=folds, seed=seed)
    if form == "json":
        click.echo(json.dumps(asdict(found)))
        return
    header = [field.name.replace("_", " ") for field in fields(auditing.Variety)]
    click.echo("".join(columns(header, map(astuple, found.relations))))
    baselines = [
        ("majority", f"{found.majority_accuracy:.1%}", found.n),
        ("modifier only", f"{found.modifier_only_accuracy:.1%}", found.n),
        ("head only", f"{found.head_only_accuracy:.1%}", found.n),
    ]
    click.echo("".join(columns(["baseline", "accuracy", "n"], baselines)), nl=False)
