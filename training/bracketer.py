"""Build the bracketer: ``python -m training.bracketer``."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

import numpy as np
import torch
from nltk.corpus import wordnet
from torch import nn

from nounsense.base.arrays import Arrays, write_arrays
from nounsense.structure.bracketer import (
    DIMENSIONS,
    EVIDENCE,
    GAIN,
    KINDS,
    SHAPES,
    Bracketer,
    Terms,
    all_pairs,
    attachments,
    shape,
)
from nounsense.structure.trees import Tree
from nounsense.words.forms import singular
from nounsense.words.lexicon import shipped_lexicon
from training import corpus, model_labelled
from training.detector import sentences
from training.detector.augment import materials
from training.detector.sentences import could_be_noun
from training.distil import exported, optimise
from training.mined import mined_pairs
from training.paths import MODELS

HIDDEN = 384
STEPS = 1500
LONGEST = 5
COMPOSED = 600
SMOOTHING = 0.03
SHAPE_GAIN = 10  # so that the few examples of a shape move it far enough
HELD_OUT = 600


@cache
def row(word: str) -> int:
    return shipped_lexicon().row(singular(word)) or 0


def inner_pairs(words: Sequence[str], tree: Tree) -> list[tuple[str, str]]:
    return [(words[split - 1], words[end - 1]) for _, split, end in tree if end - split == 1]


def _side_by_side() -> Iterable[tuple[str, str]]:
    counts: Counter = Counter()
    for path in corpus.gather().values():
        for run in re.findall(r"[a-z]+(?: [a-z]+)+", path.read_text().lower()):
            counts.update(pairwise(run.split()))
    return Counter(
        {p: n for p, n in counts.items() if n > 1 and all(map(could_be_noun, p))}
    ).elements()


def evidence(bracketings: list) -> Arrays:
    marked = [
        s.words[a:b]
        for s in sentences.model_labelled()[0] + sentences.ewt("train")
        for a, b in s.spans
    ]
    sources = [
        model_labelled.terms(),
        [name.split("_") for name in wordnet.all_lemma_names("n") if name.count("_") == 1],
        [
            *(reading[:2] for reading in model_labelled.readings()),
            *(words for words in marked if len(words) == 2),
            *(pair for words, tree in bracketings for pair in inner_pairs(words, tree)),
        ],
        mined_pairs().elements(),
        _side_by_side(),
    ]
    counts: dict[int, list[int]] = defaultdict(lambda: [0] * len(EVIDENCE))
    for column, pairs in enumerate(sources):
        for modifier, head in pairs:
            if row(modifier) and row(head):
                counts[row(modifier) << 32 | row(head)][column] += 1
    keys = np.array(sorted(counts))
    table = np.minimum([counts[key] for key in keys.tolist()], 254).astype(np.uint8)
    terms = keys[table[:, [0, 1, 3]].any(axis=1)]
    size = len(shipped_lexicon().words)
    roles = np.stack(
        [np.bincount(rows, minlength=size) for rows in (terms >> 32, terms & 0xFFFFFFFF)], 1
    )
    return {"keys": keys, "counts": table, "roles": (16 * np.log1p(roles)).astype(np.uint8)}


@cache
def all_trees(start: int, end: int) -> list[Tree]:
    if end - start == 1:
        return [()]
    return [
        (*left, *right, (start, split, end))
        for split in range(start + 1, end)
        for left in all_trees(start, split)
        for right in all_trees(split, end)
    ]


def lesson(
    terms: Terms, bracketings: list, size: int, counted: bool = True
) -> tuple[torch.Tensor, ...]:
    """For compounds of one size: their pairs' inputs, each tree's scores and shapes, the truth."""
    chosen = [(words, tree) for words, tree in bracketings if len(words) == size]
    pairs, nodes = attachments(size)
    trees = all_trees(0, size)
    # A compound is no evidence for itself.
    own = np.zeros((len(chosen), len(pairs), len(EVIDENCE)), np.uint8)
    for number, (words, tree) in enumerate(chosen):
        for node in tree:
            if node[2] - node[1] == 1 and row(words[node[1] - 1]) and row(words[node[1]]):
                own[number, nodes[node] // KINDS, EVIDENCE.index("labelled")] = counted
    inputs = terms.features(
        *all_pairs([words for words, _ in chosen]), own.reshape(-1, len(EVIDENCE))
    )
    return (
        torch.from_numpy(inputs).view(len(chosen), len(pairs), -1),
        torch.tensor([[nodes[node] for node in tree] for tree in trees]),
        torch.tensor([list(map(shape, tree)) for tree in trees]),
        torch.tensor([trees.index(tree) for _, tree in chosen]),
    )


def composed(bracketings: list, count: int) -> list:
    """Established terms under a material or a hyphenated word, which then describes the whole."""
    random = np.random.default_rng(0)
    outer = [words[0] for words, tree in bracketings if "-" in words[0] and tree[-1][1] == 1]
    modifiers, terms = outer + materials()[::3], model_labelled.terms()
    draws = random.integers([len(modifiers), len(terms)], size=(count, 2))
    return [([modifiers[a], *terms[b]], ((1, 2, 3), (0, 1, 3))) for a, b in draws]


def train(bracketings: list) -> Arrays:
    arrays = evidence(bracketings)
    terms = Terms(arrays, shipped_lexicon())
    lessons = [lesson(terms, bracketings, size) for size in range(3, LONGEST + 1)]
    lessons.append(lesson(terms, composed(bracketings, COMPOSED), 3, counted=False))
    hidden, outlet, plausible = (
        nn.Linear(lessons[0][0].shape[2], HIDDEN),
        nn.Linear(HIDDEN, KINDS),
        nn.Linear(HIDDEN, 1),
    )
    shapes = nn.Embedding.from_pretrained(torch.zeros(SHAPES, 1), freeze=False)
    # A side task, telling real terms from shuffled ones, teaches which kinds of word go together.
    real = sorted(
        {*model_labelled.terms(), *mined_pairs(), *(r[:2] for r in model_labelled.readings())}
    )
    vectors = shipped_lexicon().vectors([word for pair in real for word in pair], DIMENSIONS) * GAIN
    vectors = torch.from_numpy(vectors).view(len(real), 2, DIMENSIONS)
    drop = nn.functional.dropout

    def loss() -> torch.Tensor:
        total = torch.zeros(())
        for inputs, trees, outlines, right in lessons:
            batch = torch.randint(len(right), (len(right) // 40 + 1,))
            words, rest = inputs[batch].split(
                [2 * DIMENSIONS, inputs.shape[2] - 2 * DIMENSIONS], dim=2
            )
            states = hidden(torch.cat([drop(words, 0.4), rest], dim=2)).relu()
            scores = outlet(drop(states, 0.4)).flatten(1)[:, trees].sum(2)
            scores = scores + SHAPE_GAIN * shapes(outlines).sum((1, 2))
            total += (
                nn.functional.cross_entropy(
                    scores, right[batch], reduction="sum", label_smoothing=SMOOTHING
                )
                / 160
            )
        modifiers, heads = vectors[torch.randint(len(real), (256,))].unbind(1)
        both = torch.cat([modifiers.repeat(2, 1), torch.cat([heads, heads.roll(1, 0)])], dim=1)
        states = (drop(both, 0.1) @ hidden.weight[:, : 2 * DIMENSIONS].T + hidden.bias).relu()
        true, shuffled = plausible(states).view(2, -1)
        return total + nn.functional.softplus(shuffled - true).mean()

    optimise(nn.ModuleList([hidden, outlet, plausible, shapes]), loss, STEPS, rate=4e-3, decay=0.3)
    arrays["shapes"] = SHAPE_GAIN * shapes.weight.detach().numpy().ravel()
    return arrays | exported({"hidden": hidden, "outlet": outlet})


def main() -> None:
    torch.manual_seed(0)
    bracketings = model_labelled.bracketings()
    order = np.random.default_rng(0).permutation(len(bracketings))
    held_out, learnt = ([bracketings[i] for i in part] for part in np.split(order, [HELD_OUT]))
    arrays = train(learnt)
    found = Bracketer(arrays, shipped_lexicon()).trees([w for w, _ in held_out], [()] * HELD_OUT)
    for name, sizes in {"three": (3,), "four and five": (4, 5)}.items():
        rows = [
            (tree == gold, p)
            for (words, gold), (tree, p) in zip(held_out, found, strict=True)
            if len(words) in sizes
        ]
        print("{} nouns, held out: {:.3f} right, {:.3f} sure".format(name, *np.mean(rows, axis=0)))
    # What was held out is still evidence.
    write_arrays(MODELS / "bracketer.safetensors", arrays | evidence(bracketings))


if __name__ == "__main__":
    main()
