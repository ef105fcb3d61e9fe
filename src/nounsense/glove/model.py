"""GloVe's parameters, and an epoch of AdaGrad over the tiles."""

import math
from concurrent.futures import Executor

import numpy as np

from nounsense.base.arrays import Array, Arrays
from nounsense.errors import InputError
from nounsense.glove.machine import LANES, adagrad, compiled, prefetch
from nounsense.glove.recipe import Recipe
from nounsense.glove.tiles import Tiles

_CACHE_LINE = 64  # bytes


class Model:
    """Words, then contexts, each in the order of the blocks, and each beside its accumulators.

    ``vectors[row, 0]`` is a vector, padded to whole lanes with zeros that no update can move, and
    ``vectors[row, 1]`` its accumulators. ``biases[row]`` is a bias and its accumulator.
    """

    def __init__(self, tiles: Tiles, recipe: Recipe) -> None:
        self.tiles, self.recipe = tiles, recipe
        rows, dim = 2 * tiles.blocks.size, recipe.dim
        self.vectors = _aligned_zeros(rows, 2, -(-dim // LANES) * LANES)
        self.biases = np.ones((rows, 2), np.float32)
        self.vectors[:, 1] = 1
        self.costs: list[float] = []  # of each epoch so far
        random = np.random.default_rng(recipe.seed)
        for block in np.split(self.vectors[:, 0, :dim], 2 * len(tiles.blocks)):
            block[:] = (random.random(block.shape, np.float32) - 0.5) / dim
        self.biases[:, 0] = (random.random(rows) - 0.5) / dim

    def train_epoch(self, pool: Executor) -> None:
        """Visit the tiles in rounds, as in a shuffled Latin square: no block twice in a round."""
        random = np.random.default_rng([self.recipe.seed, len(self.costs)])
        count = len(self.tiles.blocks)
        partners, total = random.permutation(count), 0.0
        for shift in random.permutation(count):
            total += sum(pool.map(self._train_tile, range(count), np.roll(partners, shift)))
            if not math.isfinite(total):
                break
        self.costs.append(total / self.tiles.pairs)
        self._check(self.costs[-1])

    def word_vectors(self) -> Array:
        """Each word's vector plus its context vector, commonest word first."""
        words, contexts = np.split(self.vectors[:, 0, : self.recipe.dim], 2)
        summed: Array = words + contexts
        self._check(float(summed.sum()))
        return summed[self.tiles.blocks.ravel().argsort()[: len(self.tiles.words)]]

    def learn(self, pairs: Array, first_word: int, first_context: int) -> float:
        """Take a step for each pair, whose places count from the given rows; return the cost."""
        recipe = self.recipe
        logs = np.log(pairs["count"])
        weights = np.exp(np.minimum(logs - math.log(recipe.x_max), 0) * recipe.alpha)
        options = np.array([recipe.rate, recipe.clip], np.float32)
        return _descend(
            self.vectors.ravel(),
            self.biases,
            first_word,
            first_context,
            pairs,
            logs,
            weights,
            *options,
        )

    def state(self) -> Arrays:
        return {"vectors": self.vectors, "biases": self.biases, "costs": np.array(self.costs)}

    def restore(self, state: Arrays) -> None:
        self.vectors[:], self.biases[:] = state["vectors"], state["biases"]
        self.costs = state["costs"].tolist()

    def _train_tile(self, stripe: int, block: int) -> float:
        count, size = self.tiles.blocks.shape
        return self.learn(self.tiles.read(stripe, block), stripe * size, (count + block) * size)

    def _check(self, number: float) -> None:
        if not math.isfinite(number):
            raise InputError(
                f"training gave NaN or infinity in epoch {len(self.costs)}; lower --rate"
            )


def _aligned_zeros(*shape: int) -> Array:
    """An array that starts a cache line, so that no vector load straddles two."""
    spare = np.zeros(math.prod(shape) + _CACHE_LINE, np.float32)
    start = -spare.ctypes.data % _CACHE_LINE // spare.itemsize
    return spare[start : start + math.prod(shape)].reshape(shape)


@compiled
def _descend(
    vectors: Array,
    biases: Array,
    first_word: int,
    first_context: int,
    pairs: Array,
    logs: Array,
    weights: Array,
    rate: np.float32,
    clip: np.float32,
) -> float:
    stride = len(vectors) // len(biases)
    width = stride // 2
    cost = 0.0
    for n in range(len(pairs)):
        word, context = first_word + pairs[n]["row"], first_context + pairs[n]["column"]
        i, j = word * stride, context * stride
        error = biases[word, 0] + biases[context, 0] - logs[n]
        for k in range(width):  # unsigned indices spare the test for negative ones
            error += vectors[np.uint64(i + k)] * vectors[np.uint64(j + k)]
        weighted = weights[n] * error
        cost += 0.5 * weighted * error

        coming = pairs[min(n + 1, len(pairs) - 1)]
        next_i, next_j = (
            (first_word + coming["row"]) * stride,
            (first_context + coming["column"]) * stride,
        )
        for k in range(0, width, LANES):
            prefetch(vectors, next_i + 2 * k)
            prefetch(vectors, next_j + 2 * k)
            adagrad(vectors, i + k, j + k, width, weighted * rate, clip * rate)
        for row in (word, context):
            biases[row, 0] -= weighted / np.sqrt(biases[row, 1])
            biases[row, 1] += weighted * weighted
    return cost
