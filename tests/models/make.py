"""Save a small model of each method in today's format: ``python tests/models/make.py``.

Run it once for each new format version. Older folders stay as they are, since every later
release must open them. The models hold a miniature lexicon.
"""

import json
import sys
from pathlib import Path

import numpy as np

from nounsense import classifier, save_model
from nounsense.base.arrays import pack_strings
from nounsense.relations.examples import read_examples
from nounsense.relations.methods import METHODS
from nounsense.relations.store import FORMAT_VERSION
from nounsense.words import lexicon

DIMENSIONS = 16
ASKED = [("copper", "kettle"), ("Winter", "storms"), ("steelwool", "garden bench")]


def shrink_lexicon(words):
    full = lexicon.shipped_lexicon()
    words = sorted(word for word in set(words) if word in full.rows)
    arrays = full.arrays | {
        "words": pack_strings(words),
        "aliases": pack_strings([]),
        "alias_rows": full.arrays["alias_rows"][:0],
        "codes": full.arrays["codes"][[full.rows[word] for word in words], : DIMENSIONS // 2],
        "scales": full.arrays["scales"][:DIMENSIONS],
    }
    lexicon.shipped_lexicon.cache_clear()
    lexicon._shipped_arrays = lambda: arrays


def main():
    folder = Path(__file__).parent / f"format-{FORMAT_VERSION}"
    if folder.exists():
        sys.exit(f"{folder} is already there")
    rows = read_examples(Path(__file__).parents[2] / "examples" / "labelled.csv")
    shrink_lexicon(["copper", "kettle", "winter", "storm", *np.ravel(rows.pairs).tolist()])
    answers = {"asked": ASKED}
    for method in METHODS:
        model = classifier(method).fit(rows.pairs, rows.labels)
        save_model(model, folder / method)
        answers[method] = model.predict_proba(ASKED).astype(float).round(6).tolist()
    (folder / "answers.json").write_text(json.dumps(answers) + "\n")


if __name__ == "__main__":
    main()
