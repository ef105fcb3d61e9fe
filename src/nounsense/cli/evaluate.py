"""``nounsense evaluate``"""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from nounsense.base.saving import refuse_overwriting
from nounsense.cli.method_options import chosen_method, method_options
from nounsense.cli.options import format_option, output_option
from nounsense.errors import InputError
from nounsense.output.scores import score_lines
from nounsense.output.sheets import csv_lines
from nounsense.output.sink import write

if TYPE_CHECKING:
    from nounsense.research import Score


@click.command()
@click.argument("dataset")
@method_options
@click.option(
    "--folds", type=click.IntRange(min=2), metavar="N", help="Cross-validate over all rows."
)
@click.option(
    "--split",
    type=click.Choice(["random", "lexical", "head", "modifier"]),
    help="Cross-validate, keeping these words of the test rows out of training.",
)
@click.option("--test", metavar="FILE", help="Score on this table.")
@click.option(
    "--predictions",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write each scored row here: .csv, .tsv or .jsonl.",
)
@output_option
@format_option(["table", "json"])
def evaluate(
    dataset: str,
    folds: int | None,
    split: str | None,
    test: str | None,
    predictions: Path | None,
    output: Path | None,
    form: str,
    **options: Any,
) -> None:
    """Train on a data set's training part alone, then score.

    DATASET is a name from `nounsense data list`, or your own table. ewt, gum, wsj-brackets and
    semeval2013 score the shipped models instead.
    """
    from nounsense import research
    from nounsense.research.shipped_scores import SCORERS, score_shipped

    for path in (output, predictions):
        refuse_overwriting(path, [dataset, test, options["vectors"]])
    if test and (folds or split):
        raise InputError("--test names the scored rows, so it can't go with --folds or --split")
    if dataset in SCORERS:
        _refuse_training_options(dataset)
        facts = score_shipped(dataset, options["seed"])
    else:
        data = research.load_dataset(dataset, test)
        score = research.evaluate(
            chosen_method(**options), data, folds=folds, split=split, seed=options["seed"]
        )
        facts = score.to_dict()
        if predictions:
            write([_predictions(score, predictions)], predictions)
    write([json.dumps(facts), "\n"] if form == "json" else score_lines(facts), output)


def _refuse_training_options(dataset: str) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        given = context.get_parameter_source(option.name or "") == ParameterSource.COMMANDLINE
        if given and option.name not in ("dataset", "seed", "output", "form"):
            raise InputError(f"{dataset} scores the shipped models, and takes no {option.opts[0]}")


def _predictions(score: "Score", path: Path) -> str:
    header = ["modifier", "head", "label", "predicted"]
    rows = [
        [*pair, *labels]
        for pair, *labels in zip(
            score.scored.pairs, score.scored.labels, score.predicted, strict=True
        )
    ]
    if ".jsonl" in path.suffixes:
        return "".join(json.dumps(dict(zip(header, row, strict=True))) + "\n" for row in rows)
    return csv_lines([header, *rows], "\t" if ".tsv" in path.suffixes else ",")
