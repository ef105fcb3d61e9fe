"""Learning which directions of the lexicon matter to a table's labels.

This is one step of a recursive feature machine (Radhakrishnan et al. 2024): directions are
stretched by how much a fitted kernel model's scores vary along them.
"""

import numpy as np

from nounsense.base.arrays import Array
from nounsense.relations.likeness import BOTH, Described, Shape

_PROBES = 800  # rows at which the gradients are taken
_LABELS = 40  # the weightiest, which stand for all
_POWER = 0.25


def learn_metric(rows: Described, shape: Shape, weights: Array) -> Array:
    """A square matrix for each slot, to multiply its vectors by."""
    probes = slice(_PROBES)
    modifiers = rows.modifiers.likeness(probes, rows.modifiers, shape.modifier_sharpness)
    heads = rows.heads.likeness(probes, rows.heads, shape.head_sharpness)
    slopes = modifiers * (shape.modifier_alone + BOTH * heads), heads * (1 + BOTH * modifiers)
    labels = np.argsort(-np.abs(weights).sum(axis=0))[:_LABELS]
    matrices = []
    for slot, slope in zip((rows.modifiers, rows.heads), slopes, strict=True):
        vectors = slot.vectors[slot.fillers]
        gradients = np.vstack([(slope * weights[:, label]) @ vectors for label in labels])
        sizes, directions = np.linalg.eigh(gradients.T @ gradients)
        matrices.append(directions * (np.maximum(sizes, 0) + 1e-9) ** _POWER)
    return np.stack(matrices).astype(np.float32)
