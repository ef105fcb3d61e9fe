"""What the six systems share: their stored form, their options' limits and their evidence."""

from abc import abstractmethod
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from nounsense.base.arrays import Array, Arrays, pack_strings, unpack_strings
from nounsense.errors import InputError, ModelError
from nounsense.relations.kim_baldwin.instances import Instance, Nouns, Verdict, noun_of, text_of
from nounsense.relations.protocol import Classifier, Evidence, Neighbour, Pair, as_pairs
from nounsense.words.wordnet import wordnet

SCALES = ("max", "mean")
_TIE_BREAK = 1e-6  # of a vote, so that the winner of a tie is also the most probable class


def nouns_of(pair: Pair) -> Nouns:
    return noun_of(pair[0], pair.context.modifier_sense), noun_of(pair[1], pair.context.head_sense)


@dataclass(eq=False)
class System(Classifier):
    """A memory-based learner. It stores its training rows, and rebuilds the rest from WordNet."""

    @abstractmethod
    def _learn(self, seeds: list[Instance]) -> None: ...

    @abstractmethod
    def _decide(self, queries: list[Nouns]) -> list[Verdict]: ...

    def verdicts(self, X: Any) -> list[Verdict]:
        if not hasattr(self, "_seeds"):
            raise ModelError(f"this {self.name} classifier is not trained; call fit first")
        return self._decide(list(map(nouns_of, as_pairs(X))))

    def explain(self, X: Any) -> list[Evidence]:
        """The step that made each answer, and the training compound that it goes back to."""
        return list(map(self._evidence, self.verdicts(X)))

    def _evidence(self, verdict: Verdict) -> Evidence:
        match = verdict.match
        if match is None:
            return Evidence(verdict.step)
        step = f"{verdict.step}, via {text_of(match.nouns)}" if match.generated else verdict.step
        label = str(self.classes_[match.target])
        return Evidence(step, (Neighbour(text_of(match.origin), label, verdict.similarity),))

    def _fit(self, pairs: list[Pair], targets: Array) -> None:
        self._remember(list(map(nouns_of, pairs)), targets)

    def _remember(self, compounds: list[Nouns], targets: Array) -> None:
        for option, value in self.get_params().items():
            if option == "scale" and value not in SCALES:
                raise InputError(f"scale must be one of {', '.join(SCALES)}, not {value!r}")
            if option != "scale" and not (isinstance(value, Real) and 0 <= float(value) <= 1):
                raise InputError(f"{option} must be a number from 0 to 1, not {value!r}")
        rows = zip(compounds, targets.tolist(), strict=True)
        self._seeds = [Instance(nouns, target, nouns) for nouns, target in rows]
        self._learn(self._seeds)

    def _predict(self, pairs: list[Pair]) -> Array:
        verdicts = self.verdicts(pairs)
        votes = np.array([verdict.votes for verdict in verdicts], float)
        votes[range(len(votes)), [verdict.target for verdict in verdicts]] += _TIE_BREAK
        shares: Array = votes / votes.sum(axis=1, keepdims=True)
        return shares

    def state(self) -> Arrays:
        nouns = [noun for seed in self._seeds for noun in seed.nouns]
        return {
            "words": pack_strings(noun.word for noun in nouns),
            "senses": pack_strings(
                "" if n.sense is None else wordnet().key(n.sense) for n in nouns
            ),
            "targets": np.array([seed.target for seed in self._seeds], np.int32),
        }

    def restore(self, state: Arrays) -> None:
        nouns = list(map(noun_of, unpack_strings(state["words"]), unpack_strings(state["senses"])))
        self._remember(list(zip(nouns[::2], nouns[1::2], strict=True)), state["targets"])
