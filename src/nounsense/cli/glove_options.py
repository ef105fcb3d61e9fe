"""The options of the two commands that train GloVe, and their messages."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from nounsense.cli.options import F, together
from nounsense.glove.recipe import MEMORY_MB, Recipe

_HELP = {
    "--tokenized": "Take the text as it is: white space parts tokens, and a line is a unit.",
    "--keep-case": "Don't put raw text in lower case.",
    "--min-count": "Drop the words that occur less often.",
    "--window": "How many words either way count as context.",
    "--symmetric/--one-sided": "Count each two words in both orders, or only as they stand.",
    "--epochs": "Passes over the co-occurrence counts.",
    "--rate": "AdaGrad's first learning rate.",
    "--x-max": "The count from which a pair has full weight.",
    "--alpha": "The exponent of a rarer pair's weight.",
    "--clip": "The limit on each value of a gradient.",
    "--seed": "Decides the starting vectors and the shuffle.",
}


def glove_options(command: F) -> F:
    """Adds the fields of ``Recipe`` but ``dim`` and ``lemmas``; ``threads`` and ``memory_mb``."""
    options = []
    for flag, text in _HELP.items():
        default = getattr(Recipe(), flag[2:].partition("/")[0].replace("-", "_"))
        kind = {"is_flag": True} if isinstance(default, bool) else {"type": type(default)}
        options.append(click.option(flag, default=default, show_default=True, help=text, **kind))
    options += [
        click.option("--max-words", type=int, help="Keep only so many of the commonest words."),
        click.option("--threads", type=click.IntRange(min=1), help="[default: one for each core]"),
        click.option(
            "--memory",
            "memory_mb",
            type=click.IntRange(min=1),
            default=MEMORY_MB,
            show_default=True,
            metavar="MB",
            help="Memory for counting; the rest spills to disk.",
        ),
    ]
    return together(*options)(command)


class _Echo(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print(record.getMessage(), file=sys.stderr, flush=True)  # a progress bar makes way for this


@contextmanager
def messages() -> Iterator[None]:
    """Show the library's account of its work on standard error."""
    log, handler = logging.getLogger("nounsense"), _Echo()
    level = log.level
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(level)
