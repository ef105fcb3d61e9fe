"""The options that several commands share."""

import gc
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from nounsense.text.decoding import suffix_of

if TYPE_CHECKING:
    from nounsense.corpus.corpus import Corpus

F = TypeVar("F", bound=Callable[..., Any])

# The names in text.formats.FORMATS. Importing that would load NumPy too early.
_INPUT_FORMATS = ("plain", "markdown", "html", "pdf", "docx", "jsonl", "table")


def together(*options: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


def format_option(choices: Sequence[str]) -> Callable[[F], F]:
    """The default is the one that ``--output`` ends in, or else the first."""

    def by_extension(context: click.Context, _: click.Parameter, form: str | None) -> str:
        ending = suffix_of(context.params.get("output") or "")[1:]
        return form or (ending if ending in choices else choices[0])

    kind = click.Choice(choices, case_sensitive=False)
    text = f"[default: {choices[0]}, or the output's extension]"
    return click.option("--format", "-f", "form", type=kind, callback=by_extension, help=text)


def output_option(function: F) -> F:
    kind = click.Path(dir_okay=False, path_type=Path)
    option = click.option("--output", "-o", type=kind, is_eager=True, help="Write to this file.")
    return option(function)


def model_options(function: F) -> F:
    return together(
        click.option("--model", metavar="DIR", help="Use a model that `train` wrote."),
        click.option(
            "--glossary", metavar="FILE", help="Your own terms, which override the models."
        ),
        click.option(
            "--jobs",
            "-j",
            type=click.IntRange(1, 256),
            metavar="N",
            help="Processes to use.  [default: all cores]",
        ),
    )(function)


def corpus_options(function: F) -> F:
    return together(
        click.argument("paths", nargs=-1, required=True, metavar="PATH..."),
        click.option(
            "--markup",
            type=click.Choice(_INPUT_FORMATS, case_sensitive=False),
            help="Read every file so, whatever its extension.",
        ),
        click.option("--by-line", is_flag=True, help="Treat each line as a text of its own."),
        click.option(
            "--column",
            "--text-column",
            metavar="NAME",
            help="The text's column in CSV or JSON Lines.  [default: text]",
        ),
        click.option(
            "--id-column", metavar="NAME", help="The column of each row's id.  [default: id]"
        ),
        model_options,
        click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster."),
        output_option,
    )(function)


def prepare_for_batches() -> None:
    """Call before NumPy loads. ``--jobs`` shares out the cores, and records make no cycles."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)


def model_files(model: str | None) -> list[Path]:
    return list(Path(model).glob("*")) if model else []


def open_corpus(
    output: Path | None,
    paths: Sequence[str],
    model: str | None,
    glossary: str | None,
    **options: Any,
) -> "Corpus":
    from nounsense.analyzer import Analyzer
    from nounsense.base.saving import refuse_overwriting
    from nounsense.corpus.corpus import Corpus

    corpus = Corpus(paths, Analyzer(model, glossary=glossary), warn=say, **options)
    refuse_overwriting(
        output, [glossary, *model_files(model), *(file.path for file in corpus.files)]
    )
    return corpus


def say(message: str) -> None:
    click.echo(message, err=True)
