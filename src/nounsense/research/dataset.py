"""A relation data set and its parts."""

import hashlib
from dataclasses import dataclass

from nounsense.relations.examples import Examples


@dataclass(frozen=True)
class Dataset:
    """Without a ``test`` part, ``train`` is everything and is cross-validated in ``folds``."""

    name: str
    train: Examples
    test: Examples | None = None
    validation: Examples | None = None
    folds: int = 10

    @property
    def everything(self) -> Examples:
        whole = self.train
        for part in (self.validation, self.test):
            whole = whole + part if part else whole
        return whole

    @property
    def checksum(self) -> str:
        """Eight digits that change with any row."""
        rows = self.everything
        return hashlib.sha256(repr((rows.pairs, rows.labels)).encode()).hexdigest()[:8]
