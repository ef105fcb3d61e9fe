"""``nounsense vectors``"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from nounsense.base.saving import refuse_overwriting
from nounsense.cli.glove_options import glove_options, messages
from nounsense.glove.recipe import Recipe
from nounsense.output.columns import columns

_FILE = click.Path(dir_okay=False, allow_dash=True, path_type=Path)
_format = click.option(
    "--format", "form", type=click.Choice(["table", "json"]), default="table", show_default=True
)
_output = click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="GloVe text, or word2vec's text for .vec and its binary for .bin. Add .gz to compress.",
)


@click.group()
def vectors() -> None:
    """Train, score and convert word vectors."""


@vectors.command()
@click.argument("corpus", nargs=-1, required=True)
@_output
@click.option("--dim", default=Recipe().dim, show_default=True, help="The vectors' dimensions.")
@click.option("--lemmas", is_flag=True, help="Count each word as its dictionary form.")
@glove_options
@click.option(
    "--cache",
    type=click.Path(file_okay=False),
    help="Keep the counts here, for runs with other training options.",
)
@_format
def train(
    corpus: tuple[str, ...],
    output: Path,
    threads: int | None,
    memory_mb: int,
    cache: str | None,
    form: str,
    **options: Any,
) -> None:
    """Train GloVe on files and folders of text.

    If a run is cut short, the same command resumes it.
    """
    recipe = Recipe(**options)
    from nounsense.glove.training import train_vectors

    with messages():
        run = train_vectors(
            corpus, output, recipe, threads=threads, memory_mb=memory_mb, cache=cache
        )
    facts = {"tokens": run.tokens, "words": len(run.vectors.words), "pairs": run.pairs}
    if form == "json":
        costs = {"cost": run.costs[-1], "costs": run.costs}
        click.echo(json.dumps({"output": str(output), **facts, **costs, "recipe": asdict(recipe)}))
    else:
        row = output, *facts.values(), f"{run.costs[-1]:.6f}"
        click.echo("".join(columns(["output", *facts, "cost"], [row])), nl=False)


@vectors.command()
@click.argument("file", type=_FILE)
@_format
def evaluate(file: Path, form: str) -> None:
    """Score a GloVe or word2vec file on SimLex-999 and the Google analogies."""
    from nounsense.research.sources import locate
    from nounsense.research.word_benchmarks import analogies, simlex
    from nounsense.words.vector_files import read_vectors

    for name in ("simlex", "analogies"):
        locate(name)  # before the slow reading
    table = read_vectors(file)
    similar, analogous = simlex(table), analogies(table)
    if form == "json":
        size = {"words": len(table.words), "dimensions": table.dimensions}
        click.echo(json.dumps(size | {"simlex": asdict(similar), "analogies": asdict(analogous)}))
        return
    rows = [
        (name, measure, "-" if score is None else f"{score:.3f}", n, f"{coverage:.1%}")
        for name, measure, score, n, coverage in [
            ("SimLex-999", "Spearman", similar.spearman, similar.n, similar.coverage),
            ("analogies", "accuracy", analogous.accuracy, analogous.n, analogous.coverage),
        ]
    ]
    click.echo("".join(columns(["benchmark", "measure", "score", "n", "coverage"], rows)), nl=False)


@vectors.command()
@click.argument("file", type=_FILE)
@_output
def convert(file: Path, output: Path) -> None:
    """Write a vector file in another format. Binary is the quickest to open."""
    from nounsense.words.vector_files import read_vectors, write_vectors

    refuse_overwriting(output, [file])
    write_vectors(read_vectors(file), output)
