"""Build the lexicon: ``python -m training.lexicon``. A rerun picks up where it stopped."""

import json
from collections.abc import Callable, Sequence

import numpy as np
from nltk.corpus import wordnet
from wordfreq import zipf_frequency

from nounsense.base.arrays import pack_strings, unit_rows, write_arrays
from nounsense.base.saving import staged
from training.lexicon import views, vocabulary
from training.paths import MODELS, work

DIMENSIONS = 512
SHARD = 6000
WEIGHTS = {"static": 1.0, "taxonomy": 1.0, "bare": 1.0, "as_noun": 1.4}
# The sixteen levels that lose least of a normal distribution (Lloyd-Max).
_POSITIVE = np.array([0.128, 0.388, 0.657, 0.942, 1.256, 1.618, 2.069, 2.733], np.float32)
LEVELS = np.concatenate([-_POSITIVE[::-1], _POSITIVE])


def cached(name: str, make: Callable[[], np.ndarray]) -> np.ndarray:
    path = work(f"lexicon/{name}.npy")
    if not path.exists():
        with staged(path) as draft:
            np.save(draft, make().astype(np.float16))
        print("made", name, flush=True)
    return np.load(path).astype(np.float32)


def entries() -> tuple[list[str], dict[str, str]]:
    path = work("lexicon/entries.json")
    if not path.exists():
        path.write_text(json.dumps(vocabulary.choose()))
    return json.loads(path.read_text())


def common_nouns(words: Sequence[str]) -> np.ndarray:
    """The rows that compounds are mostly made of. The dimensions are spent on these."""

    def is_common(word: str) -> bool:
        lemmas = wordnet.lemmas(word, "n")
        return any(lemma.name() == word for lemma in lemmas) and zipf_frequency(word, "en") >= 3

    return np.flatnonzero([is_common(word) for word in words])


def view(name: str, words: Sequence[str], common: np.ndarray) -> np.ndarray:
    """One view of every word, centred and of unit length."""
    if name == "taxonomy":
        raw = cached(name, lambda: views.taxonomy(words, common))
    else:
        make = getattr(views, name)
        raw = np.concatenate(
            [
                cached(f"{name}-{start}", lambda start=start: make(words[start : start + SHARD]))
                for start in range(0, len(words), SHARD)
            ]
        )
    if name == "static":
        raw = unit_rows(raw)
    return unit_rows(raw - raw[common].mean(axis=0)) * raw.any(axis=1, keepdims=True)


def quantise(vectors: np.ndarray) -> dict[str, np.ndarray]:
    scales = np.sqrt(np.mean(vectors**2, axis=0), dtype=np.float32)
    codes = np.digitize(vectors / scales, (LEVELS[1:] + LEVELS[:-1]) / 2).astype(np.uint8)
    return {"codes": codes[:, ::2] * 16 + codes[:, 1::2], "scales": scales, "levels": LEVELS}


def main() -> None:
    words, plurals = entries()
    common = common_nouns(words)
    joined = np.hstack([weight * view(name, words, common) for name, weight in WEIGHTS.items()])
    _, axes = np.linalg.eigh(joined[common].T @ joined[common])
    vectors = unit_rows(joined @ axes[:, ::-1][:, :DIMENSIONS])
    rows = {word: row for row, word in enumerate(words)}
    arrays = quantise(vectors) | {
        "words": pack_strings(words),
        "aliases": pack_strings(plurals),
        "alias_rows": np.array([rows[singular] for singular in plurals.values()], np.int32),
    }
    with staged(MODELS / "lexicon.safetensors") as draft:
        write_arrays(draft, arrays)


if __name__ == "__main__":
    main()
