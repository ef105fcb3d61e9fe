"""Build the relation and wording network: ``python -m training.relations``."""

import json

import msgspec
import numpy as np
import torch
from torch import nn

from nounsense.base.arrays import write_arrays
from nounsense.relations.inventories import inventory
from nounsense.relations.shipped import DIMENSIONS, FIXED, GAIN, Vocabulary
from nounsense.research import load_dataset
from nounsense.words.lexicon import shipped_lexicon
from training import model_labelled
from training.distil import exported, optimise
from training.paths import MODELS, work
from training.relations import lessons, transfer, wordings

HIDDEN = 512
MADE_UP = 120_000
STEPS = 16_000
BATCH = 512
WEIGHTS = (1, 0.5, 0.4, 0.15, 0.15, 0.1)  # of each group of outputs


def main() -> None:
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    readings = model_labelled.readings()
    readings = [readings[row] for row in random.permutation(len(readings))]
    own = [reading[:2] for reading in readings]
    worded = list(map(wordings.from_reading, readings))
    vocabulary = Vocabulary(
        labels=sorted(inventory("tratz")),
        prepositions=wordings.PREPOSITIONS,
        links=[(link, wordings.plural_link(link)) for link in wordings.common_links(worded)],
        idioms=frozenset(" ".join(r[:2]).lower() for r in readings if r.labels[0] == FIXED),
    )
    saved, listed = work("relations/lessons.npy"), work("relations/pairs.json")
    if not saved.exists():
        real = transfer.real_pairs()
        tratz = load_dataset("tratz").train.pairs
        made_up = tratz + transfer.variations(own * 3 + real + tratz, MADE_UP, random)
        public = [*wordings.from_semeval2013(), *wordings.from_semeval2010()]
        pairs = own + real + made_up
        listed.write_text(json.dumps([pairs, len(own + real + tratz)], default=list))
        labels = lessons.relations(readings, real, made_up, vocabulary.labels).astype(np.float16)
        np.save(saved, np.hstack([labels, lessons.wording(worded + public, pairs, vocabulary)]))
    pairs, attested = json.loads(listed.read_text())
    targets = torch.from_numpy(np.load(saved))

    words, rows = np.unique(pairs, return_inverse=True)
    vectors = torch.from_numpy(shipped_lexicon().vectors(words.tolist(), DIMENSIONS) * GAIN)
    rows = torch.from_numpy(rows.reshape(-1, 2))
    # Labelled pairs come up most often, then attested ones.
    lottery = torch.cat([torch.arange(n) for n in (len(pairs), attested, *[len(own)] * 3)])
    network = nn.Sequential(
        nn.Linear(2 * DIMENSIONS, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, targets.shape[1])
    )
    weights = torch.tensor(np.repeat(WEIGHTS, vocabulary.sizes), dtype=torch.float32)

    def loss() -> torch.Tensor:
        batch = lottery[torch.randint(len(lottery), (BATCH,))]
        scores = network(vectors[rows[batch]].flatten(1)).split(vocabulary.sizes, dim=1)
        logs = torch.cat([each.log_softmax(1) for each in scores], dim=1)
        return -(logs * targets[batch].float()).mean(0) @ weights

    optimise(network, loss, STEPS, rate=4e-3, decay=0.05)
    described = msgspec.json.encode(vocabulary, order="deterministic")
    arrays = exported({"hidden": network[0], "outlet": network[2]}) | {
        "agreement": lessons.agreement(readings, worded, vocabulary),
        "vocabulary": np.frombuffer(described, np.uint8),
    }
    write_arrays(MODELS / "relations.safetensors", arrays)


if __name__ == "__main__":
    main()
