"""The teacher: `en_core_web_trf`'s encoder, frozen, under a tagger trained on our labels."""

import random
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
import spacy
import torch
from torch import nn
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoTokenizer

from training.detector.sentences import (
    LINKS,
    TAGS,
    UNKNOWN,
    Labelled,
    ewt,
    model_labelled,
    noun_pairs,
    span_f1,
)
from training.distil import half_precision
from training.paths import work

LAYERS = (8, 12)
EPOCHS = 7
_OUTPUTS = (4, len(TAGS), len(LINKS))


@cache
def _encoder() -> tuple:
    model = spacy.load("en_core_web_trf").get_pipe("transformer").model
    encoder = next(layer.shims[0]._model for layer in model.walk() if layer.shims).eval()
    return AutoTokenizer.from_pretrained("FacebookAI/roberta-base"), encoder.bfloat16()


@cache
def _pieces(word: str) -> list[int]:
    attached = word[0] in ".,;:!?)'’%"
    return _encoder()[0](word if attached else f" {word}", add_special_tokens=False).input_ids[:6]


@torch.no_grad()
def features(sentences: Sequence[Labelled]) -> list[torch.Tensor]:
    """For each word, the mean of its pieces' states in each of ``LAYERS``."""
    pieces = [[_pieces(word) for word in sentence.words] for sentence in sentences]
    ids = [[0, *(piece for word in words for piece in word), 2] for words in pieces]
    lengths = np.array(list(map(len, ids)))
    found = {}
    for length in np.unique(lengths):
        rows = np.flatnonzero(lengths == length)
        for batch in np.array_split(rows, min(len(rows), len(rows) * length // 768 + 1)):
            outputs = _encoder()[1](torch.tensor([ids[row] for row in batch])).all_outputs
            states = torch.cat([outputs[layer][:, 1:-1] for layer in LAYERS], dim=2).float()
            for row, state in zip(batch, states, strict=True):
                sizes = torch.tensor(list(map(len, pieces[row])))
                found[row] = torch.segment_reduce(state, "mean", lengths=sizes).half()
    return [found[row] for row in range(len(sentences))]


class Tagger(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        size = 768 * len(LAYERS)
        self.inlet = nn.Sequential(nn.LayerNorm(size), nn.Linear(size, 256))
        self.reader = nn.LSTM(256, 128, batch_first=True, bidirectional=True)
        self.drop = nn.Dropout(0.3)
        self.outlet = nn.Linear(512, sum(_OUTPUTS))

    def forward(self, states: Sequence[torch.Tensor]) -> tuple[torch.Tensor, ...]:
        with half_precision():
            words = self.inlet(pad_sequence(list(states), batch_first=True).float())
        words = self.drop(nn.functional.gelu(words.float()))
        both = torch.cat([words, self.drop(self.reader(words)[0])], dim=2)
        return self.outlet(both).split(_OUTPUTS, dim=2)


def _batches(states: Sequence[torch.Tensor], size: int) -> list[np.ndarray]:
    order = np.argsort([len(state) + random.random() for state in states])
    return np.array_split(order, len(order) // size + 1)


@torch.no_grad()
def _label(tagger: Tagger, sentences: Sequence[Labelled], states: list) -> Iterator[Labelled]:
    tagger.eval()
    found = {}
    for batch in _batches(states, 64):
        outputs = tagger([states[row] for row in batch])
        for row, marks, tags, links in zip(batch, *outputs, strict=True):
            words = sentences[row].words
            best = [scores[: len(words)].argmax(1).tolist() for scores in (marks, tags, links)]
            soft = marks[: len(words)].softmax(1).double().round(decimals=3).tolist()
            found[row] = Labelled(words, *best, soft)
    return (found[row] for row in range(len(sentences)))


def _train() -> Tagger:
    random.seed(0)
    torch.manual_seed(0)
    ours, held_out = model_labelled()
    sentences = [s for s in ewt("train") if noun_pairs(s.words) or any(s.marks)] + ours
    checks = {"EWT dev": ewt("dev"), "held out": held_out}
    states, checked = features(sentences), {name: features(s) for name, s in checks.items()}
    tagger = Tagger()
    optimiser = torch.optim.AdamW(tagger.parameters(), weight_decay=0.1, fused=True)
    steps = EPOCHS * len(_batches(states, 32))
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 2e-3, total_steps=steps, pct_start=0.1
    )
    for epoch in range(EPOCHS):
        tagger.train()
        batches = _batches(states, 32)
        for batch in random.sample(batches, len(batches)):
            loss = 0
            outputs = tagger([states[row] for row in batch])
            for scores, task, weight in zip(
                outputs, ("marks", "tags", "links"), (1, 0.3, 0.3), strict=True
            ):
                gold = torch.full(scores.shape[:2], UNKNOWN)
                for place, row in enumerate(batch):
                    known = getattr(sentences[row], task)
                    gold[place, : len(known)] = torch.tensor(known)
                loss += weight * cross_entropy(scores.transpose(1, 2), gold, reduction="sum") / 400
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(tagger.parameters(), 1)
            optimiser.step()
            schedule.step()
        for name, gold in checks.items():
            guessed = (sentence.spans for sentence in _label(tagger, gold, checked[name]))
            print(f"teacher, epoch {epoch + 1}, {name}: {span_f1(gold, guessed):.1f}", flush=True)
    return tagger


@cache
def _tagger() -> Tagger:
    path = work("detector/teacher.pt")
    if not path.exists():
        torch.save(_train().state_dict(), path)
    tagger = Tagger()
    tagger.load_state_dict(torch.load(path))
    return tagger


def relabel(sentences: Sequence[Labelled]) -> Iterator[Labelled]:
    return _label(_tagger(), sentences, features(sentences))
