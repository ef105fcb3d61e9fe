"""The classifier families that Fares 2017 compares with, on the two word vectors side by side.

scikit-learn fits them. Each is then a stack of dense layers, which NumPy alone can run.
"""

import warnings
from abc import abstractmethod
from dataclasses import dataclass

import numpy as np

from nounsense.base.arrays import Array, Arrays, nest, section, softmax
from nounsense.relations.embedded import Embedded
from nounsense.relations.protocol import Pair

Layer = tuple[Array, Array]  # weights and biases


@dataclass(eq=False)
class Fitted(Embedded):
    @abstractmethod
    def _learn(self, features: Array, targets: Array) -> list[Layer]:
        """The last layer scores each label, or only the second of two."""

    def _fit(self, pairs: list[Pair], targets: Array) -> None:
        from sklearn.exceptions import ConvergenceWarning

        self._open_vectors(pairs)
        rows = sorted(zip(pairs, targets.tolist(), strict=True))  # so that their order can't matter
        features = np.hstack(self._embed([pair for pair, _ in rows]))
        if len(self.classes_) == 1:
            self.layers_: list[Layer] = [(np.zeros((features.shape[1], 1)), np.zeros(1))]
            return
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)  # the limits on passes are meant
            warnings.filterwarnings("ignore", "The number of unique classes")
            *hidden, (weights, biases) = self._learn(features, np.array([t for _, t in rows]))
        if len(biases) == 1:
            weights, biases = np.pad(weights, ((0, 0), (1, 0))), np.pad(biases, (1, 0))
        layers = *hidden, (weights, biases)
        self.layers_ = [(np.array(w, float, order="C"), np.array(b, float)) for w, b in layers]

    def _predict(self, pairs: list[Pair]) -> Array:
        values = np.hstack(self._embed(pairs))
        *hidden, (weights, biases) = self.layers_
        for inner_weights, inner_biases in hidden:
            values = np.maximum(values @ inner_weights + inner_biases, 0)
        return softmax(values @ weights + biases)

    def state(self) -> Arrays:
        weights = {str(i): layer[0] for i, layer in enumerate(self.layers_)}
        biases = {str(i): layer[1] for i, layer in enumerate(self.layers_)}
        return super().state() | nest("weights", weights) | nest("biases", biases)

    def restore(self, state: Arrays) -> None:
        super().restore(state)
        weights, biases = section("weights", state), section("biases", state)
        self.layers_ = [(weights[str(i)], biases[str(i)]) for i in range(len(weights))]


@dataclass(eq=False)
class MaxEnt(Fitted):
    """Multinomial logistic regression, the family of Tratz & Hovy 2010."""

    name = "maxent"

    def _learn(self, features: Array, targets: Array) -> list[Layer]:
        from sklearn.linear_model import LogisticRegression

        model = LogisticRegression(C=3, max_iter=200).fit(features, targets)
        return [(model.coef_.T, model.intercept_)]


@dataclass(eq=False)
class Svm(Fitted):
    """Linear support vector machines, one for each label. Its probabilities are not calibrated."""

    name = "svm"

    def _learn(self, features: Array, targets: Array) -> list[Layer]:
        from sklearn.svm import LinearSVC

        model = LinearSVC(C=0.3, dual=True, tol=0.1, random_state=0).fit(features, targets)
        sharpness = 4  # margins run from about -1 to 1, too flat to read as log odds
        return [(sharpness * model.coef_.T, sharpness * model.intercept_)]


@dataclass(eq=False)
class Mlp(Fitted):
    """A network with one hidden layer, the family of Dima & Hinrichs 2015."""

    name = "mlp"

    def _learn(self, features: Array, targets: Array) -> list[Layer]:
        from sklearn.neural_network import MLPClassifier

        batch = min(128, len(targets))
        passes = max(12, 200 * batch // len(targets))  # a small table needs 200 steps too
        model = MLPClassifier(
            (256,),
            alpha=0.01,
            batch_size=batch,
            learning_rate_init=0.003,
            max_iter=passes,
            random_state=0,
        ).fit(features, targets)
        return list(zip(model.coefs_, model.intercepts_, strict=True))
