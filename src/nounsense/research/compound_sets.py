"""The data sets of Ó Séaghdha & Copestake 2007 and of Fares 2016."""

from itertools import dropwhile, groupby
from pathlib import Path

from nounsense.errors import DataError
from nounsense.relations.examples import Examples, read_examples
from nounsense.relations.inventories import inventory
from nounsense.relations.protocol import Pair
from nounsense.research.dataset import Dataset
from nounsense.research.sources import locate
from nounsense.text.decoding import read_lines

_CONLL_COLUMNS = 8


def oseaghdha() -> Dataset:
    folder = locate("oseaghdha")
    if (table := folder / "compounds.tsv").is_file():
        examples = read_examples(table)
    elif (original := folder / "1443_Compounds.txt").is_file():
        examples = _read_original(original)
    else:
        raise DataError(f"{folder} has neither {original.name} nor {table.name}")
    return Dataset("oseaghdha", examples, folds=5)


def nombank() -> Dataset:
    return _fares_split("nombank")


def functor() -> Dataset:
    return _fares_split("functor")


def _read_original(path: Path) -> Examples:
    """Lines of modifier, head, relation, direction and rule, under any preamble."""

    def foreign(row: tuple[int, list[str]]) -> bool:
        cells = row[1]
        return not (len(cells) == 5 and cells[2] in inventory("oseaghdha"))

    lines = enumerate(map(str.split, read_lines(path)), 1)
    rows = list(dropwhile(foreign, (row for row in lines if row[1] and row[1][0][0] != "#")))
    if not rows or any(map(foreign, rows)):
        number, _ = next(filter(foreign, rows), (1, []))
        raise DataError(f"{path}: line {number} is not modifier, head, relation, direction, rule")
    return Examples([Pair(cells[:2]) for _, cells in rows], [cells[2] for _, cells in rows])


def _fares_split(name: str) -> Dataset:
    parts = (
        _read_conll(locate(name) / f"{name}_{part}.conll") for part in ("train", "test", "dev")
    )
    train, test, validation = parts
    return Dataset(name, train, test, validation)


def _read_conll(path: Path) -> Examples:
    """Two token lines a compound, with the word form second and the label last."""
    pairs, labels = [], []
    lines = enumerate(map(str.split, read_lines(path)), 1)
    for filled, block in groupby(lines, key=lambda line: bool(line[1])):
        if filled:
            numbers, tokens = zip(*block, strict=True)
            if list(map(len, tokens)) != [_CONLL_COLUMNS] * 2:
                raise DataError(f"{path}: line {numbers[0]} does not start a two-word compound")
            pairs.append(Pair(token[1] for token in tokens))
            labels.append(tokens[1][-1])
    return Examples(pairs, labels)
