"""Rows of numbers computed once for each word, since words repeat."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from nounsense.base.arrays import Array

_BLOCK = 512  # words at a time, which stay in the processor's cache


class RowCache:
    """``compute`` gives arrays with a row for each word. A full cache starts afresh."""

    def __init__(self, compute: Callable[[list[str]], Sequence[Array]], room: int) -> None:
        self._compute, self._room = compute, room
        self._lock = threading.Lock()
        self._rows: dict[str, int] = {}
        self._tables: list[Array] = []

    def look_up(self, words: Sequence[str]) -> tuple[Array, list[Array]]:
        """Each word's row, and the tables that hold them. Row 0 is no word's, and all zeros."""
        with self._lock:
            with suppress(KeyError):
                return self._rows_of(words), self._tables
            distinct = set(words)
            new = list(distinct.difference(self._rows))
            if self._tables and len(self._rows) + len(new) >= len(self._tables[0]):
                self._rows, self._tables, new = {}, [], list(distinct)
            for start in range(0, len(new), _BLOCK):
                self._add(new[start : start + _BLOCK], max(self._room, len(new) + 1))
            return self._rows_of(words), self._tables

    def _rows_of(self, words: Sequence[str]) -> Array:
        return np.fromiter(map(self._rows.__getitem__, words), np.intp, len(words))

    def _add(self, words: list[str], room: int) -> None:
        computed = self._compute(words)
        self._tables = self._tables or [
            np.zeros((room, each.shape[1]), each.dtype) for each in computed
        ]
        first = len(self._rows) + 1
        for table, rows in zip(self._tables, computed, strict=True):
            table[first : first + len(words)] = rows
        self._rows.update(zip(words, range(first, first + len(words)), strict=True))
