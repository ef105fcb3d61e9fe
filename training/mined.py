"""The compounds that the detector's teacher found in the unlabelled text."""

from collections import Counter
from collections.abc import Iterable

from nounsense.words.forms import in_mid_sentence, singular
from training.detector.taught import QUOTAS, taught


def mined_pairs(sources: Iterable[str] = QUOTAS) -> Counter:
    """Two-word compounds with a lower-case head, in the singular; names keep their capitals."""
    pairs: Counter = Counter()
    for source in sources:
        for sentence in taught(source):
            for start, end in sentence.spans:
                words = sentence.words[start:end]
                if len(words) == 2 and "".join(words).isalnum() and words[1].islower():
                    pairs[in_mid_sentence(words)[0], singular(words[1])] += 1
    return pairs
