"""Kernel ridge regression on labels, with leave-one-out predictions almost for free."""

import numpy as np
from scipy.linalg import cho_solve, cholesky, solve_triangular
from scipy.optimize import minimize_scalar

from nounsense.base.arrays import Array, softmax

LEFT_OUT = 2000  # rows


def solve(kernel: Array, targets: Array, ridge: float | Array) -> tuple[Array, Array]:
    """Each row's weights, and what the last rows would score if each were left out of training.

    ``kernel`` is overwritten.
    """
    kernel[np.diag_indices_from(kernel)] += ridge
    factor = cholesky(kernel.T, lower=True, overwrite_a=True, check_finite=False)
    weights = cho_solve((factor, True), targets, check_finite=False)
    # The end of the inverse's diagonal needs only the last corner of the factor.
    count = min(len(targets), LEFT_OUT)
    corner = solve_triangular(
        factor[-count:, -count:], np.eye(count, dtype=factor.dtype), lower=True
    )
    return weights, targets[-count:] - weights[-count:] / (corner**2).sum(axis=0)[:, None]


def calibrate(scores: Array, labels: Array) -> tuple[float, float]:
    """The factor that makes ``softmax(factor * scores)`` honest about ``labels``, and its loss."""

    def loss(factor: float) -> float:
        chances = softmax(factor * scores.astype(float))[np.arange(len(labels)), labels]
        # A few rows that are all right should not make the model certain.
        return float((factor / 10 - np.log(chances + 1e-9).sum()) / len(labels))

    best = minimize_scalar(loss, bounds=(1, 30), method="bounded", options={"xatol": 0.02})
    return float(best.x), float(best.fun)
