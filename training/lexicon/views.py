"""The views of a word that the lexicon joins. None of them sees a relation label."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
import spacy
import torch
from nltk.corpus import wordnet
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfTransformer
from transformers import AutoModel, AutoTokenizer, T5EncoderModel
from wordfreq import zipf_frequency


@cache
def static_vocabulary() -> spacy.vocab.Vocab:
    return spacy.load("en_core_web_lg", exclude=["tok2vec", "tagger", "parser", "ner"]).vocab


def static(words: Sequence[str]) -> np.ndarray:
    """spaCy's vectors; zero where it has none, and head-heavy for a term of several words."""
    vocabulary = static_vocabulary()

    def vector(word: str) -> np.ndarray:
        for form in (word, word.title(), word.upper()):
            if vocabulary.has_vector(form):
                return vocabulary.get_vector(form)
        *modifiers, head = word.replace("-", " ").split()
        if not modifiers:
            return np.zeros(vocabulary.vectors_length, np.float32)
        return vector(head) + 0.6 * np.mean([vector(part) for part in modifiers], axis=0)

    return np.stack([vector(word) for word in words])


@cache
def _encoder(name: str, layers: int) -> tuple[Callable, torch.nn.Module]:
    if "t5" in name:
        model = T5EncoderModel.from_pretrained(name, num_layers=layers)
    else:
        model = AutoModel.from_pretrained(name, num_hidden_layers=layers)
    return AutoTokenizer.from_pretrained(name), model.eval()


@torch.inference_mode()
def encode(name: str, layers: int, texts: Sequence[str]) -> np.ndarray:
    """The mean state after an encoder's first ``layers``, without the first and last pieces."""
    tokenizer, model = _encoder(name, layers)
    pieces = tokenizer(list(texts), truncation=True, max_length=32)["input_ids"]
    lengths = np.array([len(ids) for ids in pieces])
    vectors = np.zeros((len(texts), model.config.hidden_size), np.float32)
    for length in np.unique(lengths[lengths > 2]):
        rows = np.flatnonzero(lengths == length)
        for batch in np.array_split(rows, len(rows) * length // 1024 + 1):
            states = model(torch.tensor([pieces[row] for row in batch])).last_hidden_state
            vectors[batch] = states[:, 1:-1].float().mean(1).numpy()
    return vectors


# The lower half of an encoder tells a word's class better than its top does, and costs less.
def as_noun(words: Sequence[str]) -> np.ndarray:
    return encode("google/flan-t5-base", 6, [f"the {word}" for word in words])


def bare(words: Sequence[str]) -> np.ndarray:
    return encode("sentence-transformers/all-mpnet-base-v2", 4, words)


def senses(word: str) -> list:
    """A word's noun senses, common nouns before names; failing those, any senses.

    The singular's senses lead, since *parts* is more often many a part than a region.
    """
    name = word.replace(" ", "_")
    own = [lemma.synset() for lemma in wordnet.lemmas(name, "n")]
    found = wordnet.synsets(name, "n") or wordnet.synsets(name)
    singular = [sense for sense in found if sense not in own]
    if own and singular and zipf_frequency(word[:-1], "en") > zipf_frequency(word, "en"):
        found = singular[:1] + own + singular[1:]
    return sorted(found, key=lambda sense: bool(sense.instance_hypernyms()))


def _taxonomy_features(word: str) -> Counter:
    features: Counter = Counter({f"-{word[-size:]}": 0.5 for size in (2, 3, 4)})
    for rank, sense in enumerate(senses(word)[:8], 1):
        features[sense.lexname()] += 1.5 / rank
        for node in {node for path in sense.hypernym_paths() for node in path}:
            features[node.name()] += 1 / rank
        if sense.part_holonyms():
            features["is a part"] += 1 / rank
        if sense.substance_holonyms():
            features["is a substance"] += 1 / rank
        for lemma in sense.lemmas():
            if lemma.name().lower() != word:
                continue
            for related in lemma.derivationally_related_forms():
                source = related.synset()
                features[f"from {source.lexname()}"] += 1 / rank
                features[f"from {source.pos()} as {sense.lexname()}"] += 1 / rank
                for frame in related.frame_ids():
                    features[f"frame {frame}"] += 0.7 / rank
    for part in "nvar":
        features[f"is {part}"] = float(bool(wordnet.lemmas(word.replace(" ", "_"), part)))
    return features


def taxonomy(words: Sequence[str], common: np.ndarray, size: int = 256) -> np.ndarray:
    """TF-IDF of WordNet's classes for each word, cut by an SVD of the ``common`` rows."""
    counts = DictVectorizer(dtype=np.float32).fit_transform(map(_taxonomy_features, words))
    counts.indices, counts.indptr = counts.indices.astype(np.int32), counts.indptr.astype(np.int32)
    shared = np.flatnonzero(np.ravel((counts[common] > 0).sum(0)) >= 4)
    counts = counts[:, shared].sqrt()
    weighted = TfidfTransformer().fit(counts[common]).transform(counts)
    return TruncatedSVD(size, random_state=0).fit(weighted[common]).transform(weighted)
