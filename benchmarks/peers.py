"""The peers, each as a program that prints its rate, so that it runs on the cores it is given."""

import os
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

from benchmarks.timing import python_on

SPACY = "en_core_web_sm, tagger and parser"
MINILM = "int8 all-MiniLM-L6-v2, encoding only"
_NEEDS = {SPACY: ["en_core_web_sm"], MINILM: ["onnxruntime", "tokenizers", "huggingface_hub"]}


def rate(peer: str, path: Path, cores: int) -> float | None:
    """Characters or phrases a second on the file, without loading; None if it isn't installed."""
    if not all(map(find_spec, _NEEDS[peer])):
        return None
    line = [*python_on(cores), "-m", "benchmarks.peers", peer, path]
    return float(subprocess.check_output(line, stderr=subprocess.DEVNULL))


def _spacy(text: str) -> float:
    import spacy

    nlp = spacy.load("en_core_web_sm", exclude=["ner", "lemmatizer"])
    text = text[:500_000]
    start = time.perf_counter()
    for _ in nlp.pipe(text.split("\n\n")):
        pass
    return len(text) / (time.perf_counter() - start)


def _minilm(text: str) -> float:
    import numpy as np
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    name = "Xenova/all-MiniLM-L6-v2"
    tokenizer = Tokenizer.from_file(hf_hub_download(name, "tokenizer.json"))
    tokenizer.enable_padding()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = len(os.sched_getaffinity(0))
    session = onnxruntime.InferenceSession(
        hf_hub_download(name, "onnx/model_quantized.onnx"), options
    )
    phrases = text.splitlines()[:10_000]
    start = time.perf_counter()
    for first in range(0, len(phrases), 64):
        batch = tokenizer.encode_batch(phrases[first : first + 64])
        ids, mask = (
            np.array([getattr(each, field) for each in batch])
            for field in ("ids", "attention_mask")
        )
        session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})
    return len(phrases) / (time.perf_counter() - start)


if __name__ == "__main__":
    print({SPACY: _spacy, MINILM: _minilm}[sys.argv[1]](Path(sys.argv[2]).read_text()))
