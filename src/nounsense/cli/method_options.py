"""The options that choose a relation method, for ``train`` and ``evaluate``."""

import json
from typing import TYPE_CHECKING, Any

import click

from nounsense.cli.options import F, together
from nounsense.errors import InputError
from nounsense.relations.methods import METHODS, classifier

if TYPE_CHECKING:
    from nounsense.relations.protocol import Classifier


def method_options(function: F) -> F:
    return together(
        click.option(
            "--method",
            type=click.Choice(list(METHODS), case_sensitive=False),
            default="default",
            show_default=True,
        ),
        click.option(
            "--k",
            type=click.IntRange(min=1),
            metavar="N",
            help="The neighbours that vote, for vector arithmetic.",
        ),
        click.option(
            "--vectors", metavar="FILE", help="GloVe or word2vec vectors, instead of the lexicon."
        ),
        click.option(
            "--option",
            "settings",
            multiple=True,
            metavar="NAME=VALUE",
            help="Another of the method's options.",
        ),
        click.option(
            "--seed", type=click.IntRange(0, 2**32 - 1), metavar="N", default=0, show_default=True
        ),
    )(function)


def chosen_method(
    method: str, k: int | None, vectors: str | None, settings: tuple[str, ...], seed: int
) -> "Classifier":
    model = classifier(method)
    defaults = model.get_params()
    options: dict[str, Any] = {
        "k": k,
        "vectors": vectors,
        "seed": seed if "seed" in defaults else None,
    }
    for name, _, text in (setting.partition("=") for setting in settings):
        name = name.replace("-", "_")
        options[name] = _typed(name, text, defaults.get(name))
    return model.set_params(**{name: value for name, value in options.items() if value is not None})


def _typed(name: str, text: str, default: object) -> object:
    """A value of the same kind as the option's default."""
    if default is None or isinstance(default, str):
        return text
    import msgspec

    try:
        return msgspec.convert(text, type(default), strict=False)
    except msgspec.ValidationError as error:
        raise InputError(
            f"{name} takes a value like {json.dumps(default)}, not {text!r}"
        ) from error
