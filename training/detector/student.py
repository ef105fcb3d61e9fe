"""The detector in PyTorch, and its export as whole-number arrays."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from nltk.corpus import wordnet
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, log_softmax, relu

from nounsense.base.arrays import Arrays, pack_strings
from nounsense.structure.features import lexicon_features, trait_ids, traits
from nounsense.text.tokens import ends_sentence
from nounsense.words.lexicon import shipped_lexicon
from training.detector.sentences import BEGIN, END, INSIDE, LINKS, TAGS, UNKNOWN, Labelled
from training.distil import exported, half_precision
from training.grammar import spellings, usual_spelling

WIDTH = 128
EMBEDDING = 32
DILATIONS = (1, 3, 2, 1, 1)


def word_classes() -> np.ndarray:
    """For each entry: its weight as noun, verb, adjective and adverb, and signs of a name."""

    def weight(word: str, part: str) -> float:
        lemmas = wordnet.lemmas(wordnet.morphy(word, part) or word, part)
        return math.log1p(sum(lemma.count() + 1 for lemma in lemmas if lemma.name().islower())) / 2

    def classes(word: str) -> list[float]:
        if " " in word:
            return [0] * 7
        seen, usual = spellings().get(word, Counter()), usual_spelling(word)
        capitalised = (seen.total() - seen[word]) / (seen.total() + 2)
        return [
            *(weight(word, part) for part in "nvar"),
            2 * capitalised,
            usual.istitle(),
            usual.isupper(),
        ]

    return np.minimum(np.array(list(map(classes, shipped_lexicon().words))) * 64, 255).astype(
        np.uint8
    )


class Types:
    """The features of every word type met so far."""

    def __init__(self, sentences: Sequence[Labelled], classes: np.ndarray) -> None:
        counts: Counter = Counter()
        for word, count in Counter(word for each in sentences for word in each.words).items():
            counts.update(dict.fromkeys(traits(word), count))
        self.traits = ["", *(trait for trait, count in counts.most_common() if count >= 8)]
        self.known = {trait: i for i, trait in enumerate(self.traits)}
        self.classes, self.rows = classes, {}
        self.ids, self.features = torch.zeros(0, 4, dtype=torch.long), torch.zeros(0)
        self.final = np.zeros(0, bool)
        self.add(sentences)

    def add(self, sentences: Sequence[Labelled]) -> None:
        new = sorted({word for each in sentences for word in each.words} - self.rows.keys())
        self.rows.update(zip(new, range(len(self.rows), len(self.rows) + len(new)), strict=True))
        if new:
            features = lexicon_features(new, shipped_lexicon(), self.classes)
            self.ids = torch.cat([self.ids, torch.from_numpy(trait_ids(new, self.known))])
            self.features = torch.cat([self.features, torch.from_numpy(features)])
            self.final = np.append(self.final, list(map(ends_sentence, new)))


class Student(nn.Module):
    def __init__(self, types: Types) -> None:
        super().__init__()
        self.types = types
        self.embeddings = nn.Embedding(len(types.traits), EMBEDDING, sparse=True)
        nn.init.normal_(self.embeddings.weight, std=0.05)
        self.inlet = nn.Linear(4 * EMBEDDING + types.features.shape[1], 256)
        self.encoder = nn.Linear(256, WIDTH)
        self.gate = nn.Linear(WIDTH, 2)
        self.layers = nn.ModuleList(nn.Linear(3 * WIDTH, WIDTH) for _ in DILATIONS)
        self.hidden = nn.Linear(WIDTH, WIDTH)
        self.outlet = nn.Linear(WIDTH, 4)
        self.side_tasks = nn.Linear(WIDTH, len(TAGS) + len(LINKS))

    def forward(self, batch: Sequence[Labelled]) -> tuple[torch.Tensor, ...]:
        rows = np.array([self.types.rows[word] for each in batch for word in each.words])
        final = self.types.final[rows]
        final[np.cumsum([len(each.words) for each in batch]) - 1] = True
        sentence = torch.from_numpy(np.cumsum(final) - final)
        distinct, places = map(torch.from_numpy, np.unique(rows, return_inverse=True))
        ids, features = self.types.ids[distinct], self.types.features[distinct]
        if self.training:  # learn to do without the word itself, and without its entry
            chance = torch.rand(len(ids))
            ids[:, 0] *= (chance > 0.3) | (ids[:, 0] < 400)
            features *= ((chance > 0.03) | (ids[:, 0] > 0))[:, None]
        inputs = self._drop(torch.cat([self.embeddings(ids).flatten(1), features], dim=1), 0.12)
        states = self.encoder(relu(self.inlet(inputs))).index_select(0, places)
        gates = self.gate(states.detach())
        states = self._drop(states, 0.08)
        for layer, step in zip(self.layers, DILATIONS, strict=True):
            left, right = (
                states.roll(shift, 0) * (sentence.roll(shift) == sentence)[:, None]
                for shift in (step, -step)
            )
            states = states + relu(layer(torch.cat([left, states, right], dim=1)))
        marks = self.outlet(relu(self.hidden(self._drop(states, 0.1))))
        return marks, gates, *self.side_tasks(states).split([len(TAGS), len(LINKS)], dim=1)

    def _drop(self, values: torch.Tensor, share: float) -> torch.Tensor:
        if not self.training:
            return values
        kept = np.random.randint(256, size=values.shape, dtype=np.uint8) >= 256 * share
        return values * torch.from_numpy(kept * np.float32(1 / (1 - share)))

    def loss(self, batch: Sequence[Labelled]) -> torch.Tensor:
        with half_precision():
            marks, gates, tags, links = (scores.float() for scores in self(batch))

        def column(name: str) -> torch.Tensor:
            lists = (getattr(each, name) or [UNKNOWN] * len(each.words) for each in batch)
            return torch.from_numpy(np.array([value for values in lists for value in values]))

        gold = column("marks")
        targets = np.eye(4, dtype=np.float32)[gold]
        soft = np.repeat([bool(each.soft) for each in batch], [len(each.words) for each in batch])
        if soft.any():
            targets[soft] = [odds for each in batch for odds in each.soft]
        roles = torch.stack(
            [(gold == BEGIN) | (gold == INSIDE), (gold == INSIDE) | (gold == END)], 1
        )
        return (
            -(torch.from_numpy(targets) * log_softmax(marks, 1)).sum(1).mean()
            + 0.25 * cross_entropy(tags, column("tags"))
            + 0.2 * cross_entropy(links, column("links"))
            + 0.2 * binary_cross_entropy_with_logits(gates, roles.float())
        )

    def arrays(self) -> Arrays:
        layers = {
            name: getattr(self, name) for name in ("inlet", "encoder", "gate", "hidden", "outlet")
        }
        layers |= {f"layer{number}": layer for number, layer in enumerate(self.layers)}
        arrays = {
            "traits": pack_strings(self.types.traits),
            "embeddings": self.embeddings.weight.detach().numpy().astype(np.float16),
            "classes": self.types.classes,
            "dilations": np.array(DILATIONS),
        }
        return arrays | exported(layers)
