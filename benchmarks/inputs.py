"""The text and the compounds to time. The detector learnt from part of the default text."""

import os
import random
import re
from functools import cache
from itertools import product
from pathlib import Path

from nounsense.research import load_dataset
from nounsense.research.sources import locate


@cache
def paragraphs() -> list[str]:
    """The file that NOUNSENSE_TEXT names, or else the text of the two treebanks."""
    if own := os.environ.get("NOUNSENSE_TEXT"):
        return Path(own).read_text().split("\n\n")
    paths = sorted([*locate("gum").glob("*.conllu"), *locate("ewt").glob("*.conllu")])
    parts = (part for path in paths for part in path.read_text().split("# newpar"))
    return [text for part in parts if (text := " ".join(re.findall("# text = (.*)", part)))]


def text(size: int) -> str:
    """So many characters, starting again where the paragraphs run out."""
    whole = "\n\n".join(paragraphs()) + "\n\n"
    return (whole * (size // len(whole) + 1))[:size]


def compounds(count: int) -> list[str]:
    """Distinct pairs of the words of NomBank's compounds."""
    pairs = load_dataset("nombank").everything.pairs
    modifiers, heads = (sorted(set(side)) for side in zip(*pairs, strict=True))
    return random.Random(0).sample([f"{a} {b}" for a, b in product(modifiers, heads)], count)
