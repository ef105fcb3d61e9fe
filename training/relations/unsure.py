"""List the mined compounds that the shipped model is least sure of, for labelling.

``python -m training.relations.unsure COUNT``
"""

import math
import sys

from nounsense import Analyzer
from training import model_labelled
from training.detector.taught import QUOTAS
from training.mined import mined_pairs

GENERAL = {"films", "speeches", "masc", "glosses"}


def main(count: int) -> None:
    labelled = {reading[:2] for reading in model_labelled.readings()}
    seen = mined_pairs(QUOTAS.keys() - GENERAL)
    pairs = sorted(pair for pair, times in seen.items() if times > 1 and pair not in labelled)
    doubts = {
        c.words: (1 - c.probability) ** 2 * math.log(1 + seen[c.words])
        for c in Analyzer().interpret_words(pairs)
        if not c.unknown
    }
    for pair in sorted(sorted(doubts, key=doubts.get)[-count:], key=lambda pair: pair[::-1]):
        print(*pair)


if __name__ == "__main__":
    main(int(sys.argv[1]))
