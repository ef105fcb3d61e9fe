"""The default method: kernel ridge regression over the lexicon, with calibrated probabilities."""

from dataclasses import dataclass

import msgspec
import numpy as np

from nounsense.base.arrays import Array, Arrays, nest, section, softmax
from nounsense.base.progress import track
from nounsense.relations.likeness import SHAPES, Described, Shape
from nounsense.relations.protocol import Classifier, Context, Pair
from nounsense.words.lexicon import Lexicon, shipped_lexicon

_RIDGES = (0.1, 0.3, 1.0, 3.0)
_TUNED_ON = 2500  # rows
_MOST_AT_ONCE = 18_000  # rows; their kernel takes 1.3 GB
_KERNEL_CELLS = 1 << 21  # computed at a time


@dataclass(eq=False)
class Default(Classifier):
    """Scores each label by a weighted sum of the compound's likeness to every training compound.

    The kernel's shape and the ridge are chosen by leaving out one training row at a time.
    Past 18,000 rows the table is shuffled into equal parts, whose models are averaged.
    """

    name = "default"

    seed: int = 0

    def _fit(self, pairs: list[Pair], targets: Array) -> None:
        from nounsense.relations.kernel import calibrate, solve

        # Sorting first keeps the order of a user's rows out of the model.
        order = np.array(sorted(range(len(pairs)), key=lambda row: (pairs[row], targets[row])))
        order = np.random.default_rng(self.seed).permutation(order)
        pairs, targets = [pairs[row] for row in order], targets[order]
        self._remember(pairs, shipped_lexicon())
        wanted = np.eye(len(self.classes_), dtype=np.float32)[targets]

        def kernel(rows: slice, shape: Shape) -> Array:
            part = Described(pairs[rows], self.lexicon_)
            matrix = np.empty((len(pairs[rows]),) * 2, np.float32)
            for block in track(_blocks(len(matrix), len(matrix)), "Training"):
                matrix[block] = part.kernel(block, part, shape)
            return matrix

        def fitted(matrix: Array, rows: slice, ridge: float) -> tuple[Array, float, float]:
            weights, left_out = solve(matrix, wanted[rows], ridge)
            return weights, *calibrate(left_out, targets[rows][-len(left_out) :])

        sample = slice(_TUNED_ON)
        losses = {}
        for shape in SHAPES:
            small = kernel(sample, shape)
            losses |= {(shape, each): fitted(small.copy(), sample, each)[2] for each in _RIDGES}
        self.shape_, ridge = min(losses, key=losses.__getitem__)
        count = -(-len(pairs) // _MOST_AT_ONCE)
        self.weights_ = np.empty_like(wanted)
        for part in (slice(start, None, count) for start in range(count)):
            weights, factor, _ = fitted(kernel(part, self.shape_), part, ridge)
            self.weights_[part] = weights * factor / count

    def _remember(self, pairs: list[Pair], lexicon: Lexicon) -> None:
        self.pairs_, self.lexicon_ = pairs, lexicon
        self._described = Described(pairs, lexicon)

    def _predict(self, pairs: list[Pair]) -> Array:
        asked = Described(pairs, self.lexicon_)
        blocks = _blocks(len(pairs), len(self.pairs_))
        # Large weights of both signs cancel here, which single precision would blur.
        weights = self.weights_.astype(float)
        return softmax(np.vstack([asked.kernel(rows, self._described, self.shape_) @ weights for rows in blocks]))

    def state(self) -> Arrays:
        rows = msgspec.json.encode([(*pair, pair.context) for pair in self.pairs_])
        own = {"weights": self.weights_, "rows": np.frombuffer(rows, np.uint8), "shape": np.array(self.shape_)}
        return own | nest("lexicon", self.lexicon_.arrays)

    def restore(self, state: Arrays) -> None:
        rows = msgspec.json.decode(state["rows"].tobytes(), type=list[tuple[str, str, Context]])
        pairs = [Pair((modifier, head)).given(context) for modifier, head, context in rows]
        self._remember(pairs, Lexicon(section("lexicon", state)))
        self.weights_, self.shape_ = state["weights"], Shape(*state["shape"].tolist())


def _blocks(rows: int, columns: int) -> list[slice]:
    step = max(_KERNEL_CELLS // columns, 64)
    return [slice(start, start + step) for start in range(0, rows, step)]
