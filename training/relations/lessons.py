"""What the teachers say of each pair: a probability for every output of the network."""

import numpy as np

from nounsense.base.arrays import softmax
from nounsense.relations.shipped import FIXED, FORMS, Vocabulary
from nounsense.research import load_dataset
from training.model_labelled import Reading
from training.relations import wordings
from training.relations.teachers import (
    PhraseTeacher,
    Teacher,
    read_whole,
    sharpness,
    table,
    with_a_new_word,
)
from training.relations.transfer import Pairs

PHRASE_SHARE = 0.45
TRATZ_RIDGE = 1.0  # newswire is trusted less than the trades


def label_weights(reading: Reading) -> dict[str, float]:
    return dict.fromkeys(reading.labels[1:], 0.5) | {reading.labels[0]: 1.0}


def relations(readings: list[Reading], real: Pairs, made_up: Pairs, names: list[str]) -> np.ndarray:
    """Label probabilities for the readings' own pairs, then ``real``, then ``made_up``."""
    own = [reading[:2] for reading in readings]
    gold = table(list(map(label_weights, readings)), names)
    gold /= gold.sum(axis=1, keepdims=True)
    # Idioms are listed, since they teach nothing about other compounds of their words.
    taught = gold * np.where(gold[:, names.index(FIXED)] > 0.6, 0.5, 1).astype(np.float32)[:, None]
    tratz = load_dataset("tratz").train
    pairs = [*tratz.pairs, *own]
    targets = np.vstack([table([{label: 1} for label in tratz.labels], names), taught])
    ridges = np.repeat(np.float32([TRATZ_RIDGE, 0.25]), [len(tratz), len(own)])
    teacher, whole = Teacher(pairs, targets, ridges), PhraseTeacher(read_whole(own), taught)

    checked = gold[-len(teacher.left_out) :]
    new = with_a_new_word(pairs)[-len(checked) :]
    mixed = (1 - PHRASE_SHARE) * teacher.left_out + PHRASE_SHARE * whole.left_out
    for name, scores in {
        "words": teacher.left_out,
        "phrase": whole.left_out,
        "both": mixed,
    }.items():
        right = checked[np.arange(len(checked)), scores.argmax(axis=1)] > 0
        print(f"{name}: {right.mean():.3f} left out, {right[new].mean():.3f} with a new word")
    alone, together = (sharpness(each[new], checked[new]) for each in (teacher.left_out, mixed))
    both = (1 - PHRASE_SHARE) * teacher.scores(real) + PHRASE_SHARE * whole.scores(read_whole(real))
    return np.vstack(
        [
            0.6 * gold + 0.4 * softmax(alone * teacher.scores(own)),
            softmax(together * both),
            softmax(alone * teacher.scores(made_up)),
        ]
    )


def choices(vocabulary: Vocabulary) -> list[list[str]]:
    links = [link for link, _ in vocabulary.links]
    return [vocabulary.prepositions, links, list(FORMS), list(FORMS), ["that", "who"]]


def wording(worded: list[wordings.Worded], pairs: Pairs, vocabulary: Vocabulary) -> np.ndarray:
    """Probabilities for the other outputs. ``pairs`` starts as ``worded`` does."""
    tables = [
        table([row[i] for row in worded], names) for i, names in enumerate(choices(vocabulary), 1)
    ]
    teacher = Teacher([row.pair for row in worded][::-1], np.hstack(tables)[::-1].copy())
    edges = np.cumsum([each.shape[1] for each in tables])[:-1]
    parts = []
    for gold, left_out, scores in zip(
        tables,
        np.hsplit(teacher.left_out[::-1], edges),
        np.hsplit(teacher.scores(pairs), edges),
        strict=True,
    ):
        checked = gold[: len(left_out)]
        rows = np.flatnonzero(checked.any(axis=1))
        print(f"wording: {np.mean(checked[rows, left_out[rows].argmax(axis=1)] > 0):.3f} left out")
        parts.append(softmax(sharpness(left_out, checked) * scores).astype(np.float16))
    return np.hstack(parts)


def agreement(
    readings: list[Reading], worded: list[wordings.Worded], vocabulary: Vocabulary
) -> np.ndarray:
    """For each label, a bias towards the wordings that go with it; others are all but barred."""
    labels = table([{reading.labels[0]: 1} for reading in readings], vocabulary.labels)
    parts = [np.zeros((len(vocabulary.labels),) * 2)]
    for place, names in enumerate(choices(vocabulary), 1):
        counts = labels.T @ table([row[place] for row in worded[: len(readings)]], names)
        shares = (counts + 0.01) / (counts + 0.01).sum(axis=1, keepdims=True)
        if place <= 2:
            parts.append(0.4 * np.log(shares) - 4 * (counts < 1) - 1.5 * (counts < 2))
        else:
            parts.append(0.4 * np.log(shares / shares.mean(axis=0) + 0.05))
    return np.hstack(parts).astype(np.float32)
