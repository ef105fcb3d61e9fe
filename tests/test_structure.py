import math
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nounsense import InputError, analyze
from nounsense.structure.search import best_tree
from nounsense.structure.spans import best_spans
from nounsense.structure.trees import MOST_WORDS, read_brackets, write_brackets

seeds = st.integers(0, 1000).map(np.random.default_rng)


def all_trees(start, end):
    if end - start == 1:
        return [()]
    return [
        (*left, *right, (start, split, end))
        for split in range(start + 1, end)
        for left, right in product(all_trees(start, split), all_trees(split, end))
    ]


@given(st.integers(2, 6), seeds, st.booleans())
def test_the_search_is_exact(size, random, constrained):
    scores = {node: random.normal() for node in combinations(range(size + 1), 3)}
    kept = [(size - 2, size)] * constrained
    allowed = [t for t in all_trees(0, size) if set(kept) <= {(start, end) for start, _, end in t}]
    weights = {tree: math.exp(sum(map(scores.get, tree))) for tree in allowed}
    tree, probability = best_tree(size, scores, kept)
    assert tree == max(weights, key=weights.get)
    assert probability == pytest.approx(weights[tree] / sum(weights.values()))


@given(st.integers(2, 6).flatmap(lambda size: st.sampled_from(all_trees(0, size))))
def test_brackets_read_back(tree):
    words = list("abcdef"[: len(tree) + 1])
    assert read_brackets(write_brackets(words, tree)) == (words, tree)


@pytest.mark.parametrize("text", ["[a b c]", "[a b", "a b]", "[a] b", "a b c", "", "[[a b]]"])
def test_bad_brackets_are_refused(text):
    with pytest.raises(InputError):
        read_brackets(text)


@given(st.integers(1, 6), seeds)
def test_the_best_spans_are_the_likeliest_reading(size, random):
    marks = random.uniform(-2, 2, (size, 4))

    def score(spans):
        chosen = [0] * size
        for start, end in spans:
            chosen[start:end] = [1, *[2] * (end - start - 2), 3]
        return marks[range(size), chosen].sum()

    possible = [(start, end) for start, end in combinations(range(size + 1), 2) if end - start > 1]
    readings = [
        list(spans)
        for count in range(4)
        for spans in combinations(possible, count)
        if all(a[1] <= b[0] for a, b in combinations(spans, 2))
    ]
    assert best_spans(np.arange(size), marks) == max(readings, key=score)


def test_an_endless_run_of_nouns_is_cut():
    found = analyze("steel water pump valve " * 500)
    assert found
    assert max(len(compound.words) for compound in found) <= MOST_WORDS
