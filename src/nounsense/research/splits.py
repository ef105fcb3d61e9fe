"""Dividing a data set into what is learnt from and what is scored."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from nounsense.base.arrays import Array
from nounsense.errors import InputError
from nounsense.relations.examples import Examples

SPLITS = ("random", "lexical", "head", "modifier")


def cross_validation(
    examples: Examples, folds: int, seed: int, split: str = "random"
) -> Iterator[tuple[Examples, Examples]]:
    """Training and test parts, such that every row is tested exactly once.

    ``random`` folds are stratified by label. Under ``head`` and ``modifier`` no word in that slot
    is on both sides; under ``lexical`` no test word is anywhere in training.
    """
    if split not in SPLITS:
        raise InputError(f"no split {split!r}; choose from {', '.join(SPLITS)}")
    if not 2 <= folds <= len(examples):
        raise InputError(f"can't divide {len(examples)} rows into {folds} folds")
    random = np.random.default_rng(seed)
    words = np.array([[word.lower() for word in pair] for pair in examples.pairs], dtype=object)
    if split == "random":
        assigned = _stratified(examples.labels, folds, random)
    else:
        assigned = _grouped(list(words[:, int(split != "modifier")]), folds, random)
    for fold in np.unique(assigned):
        tested = assigned == fold
        trained = ~tested
        if split == "lexical":
            seen = set(words[tested].ravel())
            trained &= np.array([seen.isdisjoint(pair) for pair in words])
        if not trained.any():
            raise InputError(f"a {split} split into {folds} folds leaves nothing to train on")
        yield examples.take(np.flatnonzero(trained)), examples.take(np.flatnonzero(tested))


def _stratified(labels: list[str], folds: int, random: np.random.Generator) -> Array:
    order = np.lexsort((random.random(len(labels)), np.array(labels)))
    return np.argsort(order) % folds


def _grouped(keys: list[str], folds: int, random: np.random.Generator) -> Array:
    """Each key's rows go together, largest groups first, to the emptiest fold."""
    counts = Counter(keys[row] for row in random.permutation(len(keys)))
    sizes = np.zeros(folds, int)
    fold_of = {}
    for key, count in counts.most_common():
        fold_of[key] = sizes.argmin()
        sizes[fold_of[key]] += count
    return np.array([fold_of[key] for key in keys])
