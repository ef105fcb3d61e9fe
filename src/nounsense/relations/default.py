"""The default method: kernel ridge regression over the lexicon, with calibrated probabilities."""

from dataclasses import dataclass

import msgspec
import numpy as np

from nounsense.base.arrays import Array, Arrays, nest, section, softmax
from nounsense.relations.likeness import Described, Shape, blocks
from nounsense.relations.protocol import Classifier, Context, Pair
from nounsense.words.lexicon import Lexicon, shipped_lexicon


@dataclass(eq=False)
class Default(Classifier):
    """Scores each label by a weighted sum of the compound's likeness to every training compound.

    Its settings are chosen by leaving out one training row at a time. Past 18,000 rows the table
    is shuffled into equal parts, whose models are averaged.
    """

    name = "default"

    seed: int = 0

    def _fit(self, pairs: list[Pair], targets: Array) -> None:
        from nounsense.relations.tuning import fit_tuned

        # Sorting first keeps the order of a user's rows out of the model.
        order = np.array(sorted(range(len(pairs)), key=lambda row: (pairs[row], targets[row])))
        order = np.random.default_rng(self.seed).permutation(order)
        pairs, lexicon = [pairs[row] for row in order], shipped_lexicon()
        self.shape_, metric, self.weights_ = fit_tuned(pairs, targets[order], lexicon)
        self._remember(pairs, lexicon, metric)

    def _remember(self, pairs: list[Pair], lexicon: Lexicon, metric: Array | None) -> None:
        self.pairs_, self.lexicon_, self.metric_ = pairs, lexicon, metric
        self._described = Described(pairs, lexicon, metric)

    def _predict(self, pairs: list[Pair]) -> Array:
        asked = Described(pairs, self.lexicon_, self.metric_)
        # Large weights of both signs cancel here, which single precision would blur.
        weights = self.weights_.astype(float)
        kernels = (
            asked.kernel(rows, self._described, self.shape_)
            for rows in blocks(len(pairs), len(weights))
        )
        return softmax(np.vstack([kernel @ weights for kernel in kernels]))

    def state(self) -> Arrays:
        rows = msgspec.json.encode([(*pair, pair.context) for pair in self.pairs_])
        own = {
            "weights": self.weights_,
            "rows": np.frombuffer(rows, np.uint8),
            "shape": np.array(self.shape_),
        }
        metric = {} if self.metric_ is None else {"metric": self.metric_}
        return own | metric | nest("lexicon", self.lexicon_.arrays)

    def restore(self, state: Arrays) -> None:
        rows = msgspec.json.decode(state["rows"].tobytes(), type=list[tuple[str, str, Context]])
        pairs = [Pair((modifier, head)).given(context) for modifier, head, context in rows]
        self._remember(pairs, Lexicon(section("lexicon", state)), state.get("metric"))
        self.weights_, self.shape_ = state["weights"], Shape(*state["shape"].tolist())
