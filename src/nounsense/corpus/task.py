"""What a worker does with a share of the input."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from nounsense.analyzer import Analyzer
from nounsense.base.batches import batched
from nounsense.corpus.files import File, Work, weight
from nounsense.pipeline.finder import Found
from nounsense.text.formats import Reading
from nounsense.text.passages import SIZE, Passage

T = TypeVar("T")

#: Boils the compounds of some passages down to what should travel back from a worker.
Digest = Callable[[Analyzer, list[Found]], T]
#: The digests of a share, and the warnings that reading it raised.
Outcome = tuple[list[T], list[str]]


@dataclass(frozen=True)
class Task(Generic[T]):
    analyzer: Analyzer
    reading: Reading
    digest: Digest[T]

    def __call__(self, share: list[Work]) -> Outcome[T]:
        warnings: list[str] = []

        def passages() -> Iterator[Passage]:
            for work in share:
                yield from (
                    work.passages(self.reading, warnings.append)
                    if isinstance(work, File)
                    else [work]
                )

        batches = batched(passages(), self.analyzer.batch_size(SIZE), weight)
        return [
            self.digest(self.analyzer, self.analyzer.find(batch)) for batch in batches
        ], warnings
