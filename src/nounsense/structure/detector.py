"""The neural detector: which runs of tokens are compounds.

Word types repeat, so each is encoded once and kept. Few neighbouring types could form a compound,
so the convolutions run only where such a pair can feel them.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from nounsense.base.arrays import SHIPPED, Array, Arrays, map_arrays, unpack_strings
from nounsense.base.layers import STEPS, Dense, whole
from nounsense.base.row_cache import RowCache
from nounsense.structure.features import is_no_noun, lexicon_features, trait_ids
from nounsense.structure.spans import best_spans
from nounsense.text.tokens import BREAK, ends_sentence
from nounsense.words.lexicon import Lexicon, shipped_lexicon

_KEPT_TYPES = 80_000
_BLOCK = 512  # rows at a time, which stay in the processor's cache


class Detector:
    def __init__(self, arrays: Arrays, lexicon: Lexicon) -> None:
        self._arrays, self._lexicon = arrays, lexicon
        self._traits = {trait: i for i, trait in enumerate(unpack_strings(arrays["traits"]))}
        self._inlet, self._encoder, self._gate, self._hidden, self._outlet = (
            Dense(name, arrays) for name in ("inlet", "encoder", "gate", "hidden", "outlet")
        )
        self._layers = [
            (Dense(f"layer{number}", arrays), np.array([-step, 0, step]))
            for number, step in enumerate(arrays["dilations"].tolist())
        ]
        self._types = RowCache(self._encode, _KEPT_TYPES)

    def spans(self, words: Sequence[str]) -> list[tuple[int, int]]:
        """Each compound's first token, and the token after its last."""
        if len(words) < 2:
            return []
        types, (vectors, roles) = self._types.look_up(words)
        roles = roles.take(types, axis=0)
        possible = roles[:-1, 0] + roles[1:, 1] > self._arrays["gate_threshold"]
        candidate = np.zeros(len(words), bool)
        candidate[:-1] = possible
        candidate[1:] |= possible
        places = np.flatnonzero(candidate)
        if not len(places):
            return []
        sentence = np.cumsum(roles[:, 2] + roles[:, 3], dtype=np.int64) - roles[:, 2]
        return best_spans(places, self._marks(places, types, vectors, sentence))

    def _marks(self, places: Array, types: Array, vectors: Array, sentence: Array) -> Array:
        """Scores for outside, begin, inside and end at ``places``."""
        outside = len(types)  # stands for every place beyond the sentence
        sentence = np.append(sentence, -1)
        windows = []
        for _, steps in reversed(self._layers):
            window = np.minimum(np.maximum(places[:, None] + steps, -1), outside)
            window[sentence[window] != sentence[places, None]] = outside
            needed = np.zeros(outside + 1, bool)
            needed[window] = True
            needed[outside] = False
            places, rows = np.flatnonzero(needed), np.cumsum(needed)
            rows[outside] = 0  # row 0 of every layer is padding
            windows.append(rows[window])
        states = vectors[np.append(0, types[places])].astype(np.float32)
        for (layer, _), window in zip(self._layers, reversed(windows), strict=True):
            states = _convolve(layer, states, window)
        return self._outlet.scores(self._hidden.rectified(states[1:]))

    def _encode(self, words: list[str]) -> tuple[Array, Array]:
        """Each word's vector; and its promise as a modifier and as a head, and whether a sentence
        ends after it and before it."""
        embedded = self._arrays["embeddings"][trait_ids(words, self._traits)]
        known = lexicon_features(words, self._lexicon, self._arrays["classes"])
        inputs = whole(np.hstack([embedded.reshape(len(words), -1), known]) * np.float32(STEPS))
        vectors = whole(self._encoder.linear(self._inlet.rectified(inputs)))
        gates = self._gate.scores(vectors)
        gates[list(map(is_no_noun, words))] = -np.inf
        ends = np.array([(ends_sentence(word), word == BREAK) for word in words])
        return vectors.astype(np.int16), np.hstack([gates, ends])


def _convolve(layer: Dense, states: Array, window: Array) -> Array:
    """A residual layer at each row of ``window``, under a row of padding."""
    width = states.shape[1]
    outputs = np.zeros((len(window) + 1, width), np.float32)
    for start in range(0, len(window), _BLOCK):
        inputs = states.take(window[start : start + _BLOCK], axis=0)
        block = outputs[start + 1 : start + 1 + _BLOCK]
        np.add(inputs[:, 1], layer.rectified(inputs.reshape(-1, 3 * width)), out=block)
        whole(block)
    return outputs


@cache
def shipped_detector() -> Detector:
    return Detector(map_arrays(SHIPPED / "detector.safetensors"), shipped_lexicon())
