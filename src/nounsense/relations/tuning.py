"""Fitting the default method, and choosing its settings from the training rows alone."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nounsense.base.arrays import Array
from nounsense.relations.kernel import LEFT_OUT, calibrate, solve
from nounsense.relations.likeness import SHAPES, Described, Shape
from nounsense.relations.metric import learn_metric
from nounsense.relations.protocol import Pair
from nounsense.words.lexicon import Lexicon

_RIDGES = (0.1, 0.3, 1.0, 3.0)
_LIFT = 0.1  # the power of a label's rarity
_TUNED_ON = 2500  # rows
_MOST_AT_ONCE = 18_000  # rows; their kernel takes 1.3 GB


class _Fit(NamedTuple):
    loss: float  # on the last rows, each left out in turn
    weights: Array


def fit_tuned(
    pairs: Sequence[Pair], targets: Array, lexicon: Lexicon
) -> tuple[Shape, Array | None, Array]:
    """The kernel's shape and metric, and each row's weights."""
    wanted = np.eye(targets.max() + 1, dtype=np.float32)[targets]
    lift = (wanted.mean(axis=0) / wanted.mean(axis=0).max()) ** -_LIFT

    def fitted(kernel: Array, rows: slice, ridge: float) -> _Fit:
        weights, left_out = solve(kernel, wanted[rows], ridge)
        labels = targets[rows][-len(left_out) :]
        # Least squares slights the rare labels, so they get a lift where that adds accuracy.
        plain, lifted = (np.sum((left_out * each).argmax(axis=1) == labels) for each in (1, lift))
        factor, loss = calibrate(left_out, labels)
        if lifted > plain:
            return _Fit(loss, weights * lift * calibrate(left_out * lift, labels)[0])
        return _Fit(loss, weights * factor)

    sample = slice(_TUNED_ON)
    losses: dict[tuple[Shape, float], float] = {}
    for shape in SHAPES:
        small = Described(pairs[sample], lexicon).gram(shape)
        losses |= {(shape, each): fitted(small.copy(), sample, each).loss for each in _RIDGES}
    shape, ridge = min(losses, key=losses.__getitem__)

    def fit(rows: slice, metric: Array | None) -> _Fit:
        return fitted(Described(pairs[rows], lexicon, metric).gram(shape), rows, ridge)

    count = -(-len(pairs) // _MOST_AT_ONCE)
    parts = [slice(start, None, count) for start in range(count)]
    metric, first = None, fit(parts[0], None)
    if len(first.weights) > 2 * LEFT_OUT and not shape.mirrored:
        # The metric must not see the labels of the rows that judge it.
        earlier = slice(0, (len(first.weights) - LEFT_OUT) * count, count)
        learnt = learn_metric(Described(pairs[earlier], lexicon), shape, fit(earlier, None).weights)
        if (stretched := fit(parts[0], learnt)).loss < first.loss:
            metric, first = learnt, stretched
    fits = [first, *(fit(part, metric) for part in parts[1:])]
    weights = np.empty_like(wanted)
    for part, each in zip(parts, fits, strict=True):
        weights[part] = each.weights / count
    return shape, metric, weights
