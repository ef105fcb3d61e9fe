"""The co-occurrence matrix on disk, cut into tiles that fit the processor's cache.

Words are dealt into blocks. A stripe holds the pairs whose first word is in one block, and a tile
those of a stripe whose second word is in one block. Tiles that share no block share no parameter,
so threads can train on them at once without locks, and with the same result in any order.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from nounsense.base.arrays import Array, map_arrays, pack_strings, unpack_strings, write_arrays

BLOCK_WORDS = 1024
FEWEST_BLOCKS = 16  # also the most threads that a small vocabulary can keep busy
PAIR = np.dtype([("row", "<u2"), ("column", "<u2"), ("count", "<f4")])  # places within blocks
_INDEX = "index.safetensors"


def deal(words: int, seed: int) -> Array:
    """A row of word numbers for each block; numbers from ``words`` up fill the spare places.

    Dealing at random, a round at a time from the commonest words down, makes the tiles equal.
    """
    blocks = min(words, max(FEWEST_BLOCKS, -(-words // BLOCK_WORDS)))
    random = np.random.default_rng(seed)
    rounds = np.arange(-(-words // blocks) * blocks, dtype=np.int32).reshape(-1, blocks)
    return random.permuted(random.permuted(rounds, axis=1).T.copy(), axis=1)


@dataclass(frozen=True)
class Tiles:
    folder: Path
    words: list[str]
    tokens: int
    blocks: Array  # from ``deal``
    starts: Array  # for each stripe: where each tile starts in its file, and where the last ends

    @property
    def pairs(self) -> int:
        return int(self.starts[:, -1].sum())

    def read(self, stripe: int, block: int) -> Array:
        start, end = self.starts[stripe, block : block + 2].tolist()
        pairs = np.empty(end - start, PAIR)
        with stripe_file(self.folder, stripe).open("rb", buffering=0) as file:
            file.seek(start * PAIR.itemsize)
            if file.readinto(pairs.view(np.uint8).data) != pairs.nbytes:
                raise OSError(f"{self.folder} is damaged; delete it and run again")
        return pairs

    def entries(self) -> tuple[Array, Array, Array]:
        """The whole matrix in memory: first words' numbers, second words' numbers and counts."""
        parts = []
        for stripe, block in np.ndindex(len(self.blocks), len(self.blocks)):
            tile = self.read(stripe, block)
            first, second = self.blocks[stripe, tile["row"]], self.blocks[block, tile["column"]]
            parts.append((first, second, tile["count"]))
        rows, columns, counts = map(np.concatenate, zip(*parts, strict=True))
        return rows, columns, counts

    def save_index(self) -> None:
        index = {"blocks": self.blocks, "starts": self.starts, "tokens": np.array(self.tokens)}
        write_arrays(self.folder / _INDEX, index | {"words": pack_strings(self.words)})

    @classmethod
    def open(cls, folder: Path) -> Self:
        index = map_arrays(folder / _INDEX)
        words = unpack_strings(index["words"])
        return cls(folder, words, int(index["tokens"]), index["blocks"], index["starts"])


def stripe_file(folder: Path, stripe: int) -> Path:
    return folder / f"{stripe}.pairs"
