"""Sharing the unlabelled text between the teachers: the strong one is slow, so it gets the hardest."""

from training.detector import teacher
from training.detector.sentences import Labelled, cached
from training.detector.silver import QUOTAS, hardness, silver

HARD_SHARE = 0.6  # of each source's sentences


def divide(source: str) -> tuple[list[Labelled], list[Labelled]]:
    sentences = sorted(silver(source), key=hardness, reverse=True)
    count = int(HARD_SHARE * len(sentences))
    return sentences[count:], cached(f"strong-{source}", lambda: teacher.relabel(sentences[:count]))


def taught() -> tuple[list[Labelled], list[Labelled]]:
    """The quick teacher's sentences, and the strong one's."""
    quick, strong = zip(*map(divide, QUOTAS), strict=True)
    return [each for part in quick for each in part], [each for part in strong for each in part]
