"""Build the detector: ``python -m training.detector``. A rerun resumes."""

import random
from collections.abc import Iterator, Sequence

import numpy as np
import torch

from nounsense.base.arrays import Arrays, write_arrays
from nounsense.structure.detector import Detector
from nounsense.words.lexicon import shipped_lexicon
from training.detector import augment
from training.detector.sentences import Labelled, ewt, model_labelled, span_f1
from training.detector.student import Student, Types, word_classes
from training.detector.taught import QUOTAS, taught
from training.paths import MODELS, work

ROUNDS = 36
TAUGHT_SHARE = 0.45  # of the teacher's sentences, in each round
BATCH_WORDS = 2000
RATE = 2.5e-3
GATE_RECALL = 0.995


def batches(sentences: Sequence[Labelled]) -> Iterator[list[Labelled]]:
    batch, size = [], 0
    for sentence in sentences:
        batch.append(sentence)
        size += len(sentence.words)
        if size >= BATCH_WORDS:
            yield batch
            batch, size = [], 0


def export(student: Student, sentences: Sequence[Labelled]) -> Arrays:
    """The arrays, with the gate set to pass nearly all the links in ``sentences``."""
    student.eval()
    with torch.no_grad():
        gates = student(sentences)[1].numpy()
    linked = np.array([mark in (1, 2) for each in sentences for mark in each.marks])[:-1]
    threshold = np.quantile((gates[:-1, 0] + gates[1:, 1])[linked], 1 - GATE_RECALL)
    return student.arrays() | {"gate_threshold": np.float32([threshold])}


def main() -> None:
    random.seed(0)
    np.random.seed(0)
    torch.manual_seed(0)
    silver = augment.without_material_adjectives(each for name in QUOTAS for each in taught(name))
    gold, (ours, held_out) = ewt("train"), model_labelled()
    checks = {"EWT dev": ewt("dev"), "held out": held_out}
    pairs, longer = augment.known_compounds()
    look_alikes = list(augment.bare_look_alikes(silver + gold))

    swapper = augment.Swapper(silver + gold)

    def lesson() -> list[Labelled]:
        swappable = [each for each in ours if any(each.marks)] * 2 + random.sample(silver, 1500)
        sentences = [
            *(
                swapper.swapped(each, 0.2)
                for each in random.sample(silver, int(TAUGHT_SHARE * len(silver)))
            ),
            *(swapper.swapped(each, 0.7) for each in gold),
            *ours,
            *(augment.with_other_compounds(each, pairs, longer) for each in swappable),
        ]
        sentences = [
            *map(augment.restyled, sentences),
            *map(augment.bare_term, random.sample(pairs, 6000) + random.sample(longer, 2000)),
            *random.sample(look_alikes, 7000),
        ]
        return random.sample(sentences, len(sentences))

    types = Types(silver + gold + ours * 3, word_classes())
    student = Student(types)
    dense = [weights for name, weights in student.named_parameters() if "embeddings" not in name]
    optimisers = [
        torch.optim.AdamW(dense, betas=(0.9, 0.98), weight_decay=0.05, fused=True),
        torch.optim.SparseAdam(student.embeddings.parameters()),
    ]
    checkpoint, start = work("detector/student.pt"), 0
    if checkpoint.exists():
        start, *states = torch.load(checkpoint)
        for part, state in zip([student, *optimisers], states, strict=True):
            part.load_state_dict(state)
    for number in range(start, ROUNDS):
        sentences = lesson()
        types.add(sentences)
        student.train()
        steps = list(batches(sentences))
        for step, batch in enumerate(steps):
            done = (number + step / len(steps)) / ROUNDS
            loss = student.loss(batch)
            student.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(dense, 1)
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = RATE * min(0.05 + done * 80, 1 - done)
                optimiser.step()
        torch.save(
            [number + 1, *(part.state_dict() for part in (student, *optimisers))], checkpoint
        )
        arrays = export(student, sentences[:8000])
        write_arrays(work("detector/detector.safetensors"), arrays)
        detector = Detector(arrays, shipped_lexicon())
        for name, check in checks.items():
            score = span_f1(check, (detector.spans(each.words) for each in check))
            print(f"round {number + 1}, {name}: {score:.1f}", flush=True)
    (MODELS / "detector.safetensors").write_bytes(
        work("detector/detector.safetensors").read_bytes()
    )


if __name__ == "__main__":
    main()
