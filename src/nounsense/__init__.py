"""Make sense of English noun compounds.

>>> import nounsense
>>> nounsense.interpret("steel bicycle frame").brackets
'[steel [bicycle frame]]'

Each name is imported when it is first used, so that a program pays only for what it calls.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from nounsense.errors import DataError, InputError, MissingExtraError, ModelError, NounsenseError
from nounsense.version import __version__

if TYPE_CHECKING:
    from nounsense.analyzer import Analyzer, analyze, interpret
    from nounsense.compound import Compound
    from nounsense.corpus.corpus import Corpus
    from nounsense.integrations.pandas import to_frame
    from nounsense.relations.inventories import inventory
    from nounsense.relations.methods import classifier
    from nounsense.relations.store import load_model, save_model
    from nounsense.research import compare, evaluate, load_dataset
    from nounsense.words.wu_palmer import wu_palmer

__all__ = [
    "Analyzer",
    "Compound",
    "Corpus",
    "DataError",
    "InputError",
    "MissingExtraError",
    "ModelError",
    "NounsenseError",
    "__version__",
    "analyze",
    "classifier",
    "compare",
    "evaluate",
    "interpret",
    "inventory",
    "load_dataset",
    "load_model",
    "save_model",
    "to_frame",
    "wu_palmer",
]

_HOMES = {
    "analyzer": ("Analyzer", "analyze", "interpret"),
    "compound": ("Compound",),
    "corpus.corpus": ("Corpus",),
    "integrations.pandas": ("to_frame",),
    "relations.inventories": ("inventory",),
    "relations.methods": ("classifier",),
    "relations.store": ("load_model", "save_model"),
    "research": ("compare", "evaluate", "load_dataset"),
    "words.wu_palmer": ("wu_palmer",),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return globals().setdefault(name, getattr(import_module(f"{__name__}.{module}"), name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
