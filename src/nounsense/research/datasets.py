"""The relation data sets, by name."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from nounsense.errors import DataError
from nounsense.relations.examples import read_examples
from nounsense.research import compound_sets, semeval2007
from nounsense.research.dataset import Dataset
from nounsense.research.sources import locate


def _tratz_split(grain: str, split: str) -> Dataset:
    folder = locate("tratz") / f"tratz_{grain}_grained_{split}"
    train, test, validation = (read_examples(folder / f"{p}.tsv") for p in ("train", "test", "val"))
    return Dataset(f"tratz-{grain}-{split}", train, test, validation)


def _tratz() -> Dataset:
    return Dataset("tratz", _tratz_split("fine", "random").everything)


DATASETS: dict[str, Callable[[], Dataset]] = {
    "tratz": _tratz,
    **{
        f"tratz-{grain}-{split}": partial(_tratz_split, grain, split)
        for grain in ("fine", "coarse")
        for split in ("random", "lexical")
    },
    "oseaghdha": compound_sets.oseaghdha,
    "nombank": compound_sets.nombank,
    "functor": compound_sets.functor,
    "semeval2007-7way": semeval2007.seven_way,
    "semeval2007-binary": semeval2007.binary,
}


def load_dataset(name: str | Path, test: str | Path | None = None) -> Dataset:
    """A public data set by name, or a user's table; ``test`` names a table to be scored on."""
    if isinstance(name, str) and name in DATASETS:
        dataset = DATASETS[name]()
    elif Path(name).exists() or name == "-":
        dataset = Dataset(Path(name).name, read_examples(name))
    else:
        raise DataError(f"{name} is neither a file nor one of: {', '.join(DATASETS)}")
    if test is None:
        return dataset
    return Dataset(dataset.name, dataset.train, read_examples(test, dataset.train.labels))
