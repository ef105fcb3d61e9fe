"""The compounds that the detector's teacher found in the unlabelled text."""

from collections import Counter
from collections.abc import Iterable

from nounsense.words.forms import singular
from training.detector.taught import QUOTAS, taught


def mined_pairs(sources: Iterable[str] = QUOTAS) -> Counter:
    """Two-word compounds of lower-case words, the head in the singular."""
    pairs: Counter = Counter()
    for source in sources:
        for sentence in taught(source):
            for start, end in sentence.spans:
                words = sentence.words[start:end]
                if len(words) == 2 and all(word.isalpha() and word.islower() for word in words):
                    pairs[words[0], singular(words[1])] += 1
    return pairs
