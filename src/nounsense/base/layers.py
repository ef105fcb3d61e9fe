"""Neural layers in whole numbers.

Weights and activations are integers held in float32, small enough that every sum is exact. BLAS
may then add in any order: an answer never depends on the batch, the threads or the processor.
"""

import numpy as np

from nounsense.base.arrays import Array, Arrays, section

STEPS = 64  # an activation of 1.0, in whole units
CEILING = 16 * STEPS  # activations lie within plus and minus this
_EXACT = 1 << 24  # float32 holds every whole number up to here


def whole(activations: Array, floor: int = -CEILING) -> Array:
    """Round activations that are already in whole units, in place."""
    np.rint(activations, out=activations)
    np.maximum(activations, floor, out=activations)
    np.minimum(activations, CEILING, out=activations)
    return activations


def rectify(activations: Array) -> Array:
    return whole(activations, floor=0)


def quantise(weights: Array, bias: Array) -> Arrays:
    """The arrays of a ``Dense`` for ``inputs @ weights + bias``."""
    magnitudes = np.abs(weights)
    room = _EXACT / CEILING - len(weights) / 2  # rounding may add a half to each weight
    scale = np.maximum(magnitudes.max(axis=0) / 127, magnitudes.sum(axis=0) / room) + 1e-12
    return {
        "weights": np.rint(weights / scale).astype(np.int8),
        "scale": scale.astype(np.float32),
        "bias": (bias * STEPS).astype(np.float32),
    }


class Dense:
    def __init__(self, name: str, arrays: Arrays) -> None:
        own = section(name, arrays)
        self.weights = np.ascontiguousarray(own["weights"], np.float32)
        self._scale, self._bias = own["scale"], own["bias"]

    def linear(self, inputs: Array) -> Array:
        """The outputs in whole units, not yet rounded."""
        return self.scaled(inputs @ self.weights)

    def rectified(self, inputs: Array) -> Array:
        return rectify(self.linear(inputs))

    def scaled(self, sums: Array) -> Array:
        """Finish ``inputs @ weights``, in place."""
        sums *= self._scale
        sums += self._bias
        return sums

    def scores(self, inputs: Array) -> Array:
        """The outputs on the scale that they were trained on."""
        outputs = self.linear(inputs)
        outputs *= 1 / STEPS
        return outputs
