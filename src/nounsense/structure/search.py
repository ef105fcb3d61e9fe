"""The exact search for the best binary tree."""

import math
from collections.abc import Mapping, Sequence

from nounsense.structure.trees import Node, Tree, crosses


def best_tree(
    size: int, scores: Mapping[Node, float], kept: Sequence[tuple[int, int]] = ()
) -> tuple[Tree, float]:
    """The tree whose nodes' scores sum highest among those with the ``kept`` spans, and its share
    of their probability. The kept spans must not cross each other."""
    best: dict[tuple[int, int], tuple[float, Tree]] = {(i, i + 1): (0.0, ()) for i in range(size)}
    total = dict.fromkeys(best, 0.0)  # the log of the summed weight of all trees over a span
    for width in range(2, size + 1):
        for start in range(size - width + 1):
            end = start + width
            if kept and crosses(start, end, kept):
                continue
            options, sums = [], []
            for split in range(start + 1, end):
                left, right, node = (start, split), (split, end), (start, split, end)
                if left in best and right in best:
                    score = best[left][0] + best[right][0] + scores[node]
                    options.append((score, (*best[left][1], *best[right][1], node)))
                    sums.append(total[left] + total[right] + scores[node])
            best[start, end] = max(options)
            peak = max(sums)
            total[start, end] = peak + math.log(sum([math.exp(each - peak) for each in sums]))
    score, tree = best[0, size]
    return tree, math.exp(score - total[0, size])
