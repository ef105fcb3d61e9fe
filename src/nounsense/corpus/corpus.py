"""The one door to work on files and folders."""

import warnings
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial, reduce
from itertools import chain
from pathlib import Path
from typing import TypeVar

from nounsense.analyzer import Analyzer
from nounsense.base.batches import batched
from nounsense.base.parallel import ordered_map
from nounsense.base.progress import track
from nounsense.compound import Compound
from nounsense.corpus import cluster
from nounsense.corpus.files import Warn, gather, share_out, weight
from nounsense.corpus.lint import MAX_NOUNS, Finding, findings
from nounsense.corpus.tally import Tally, merge, tally
from nounsense.corpus.task import Digest, Task
from nounsense.corpus.terms import Term, ranked_terms
from nounsense.pipeline.finder import Found
from nounsense.text.formats import Reading
from nounsense.text.passages import SIZE

T = TypeVar("T")


def records(analyzer: Analyzer, found: list[Found]) -> list[Compound]:
    return list(chain.from_iterable(analyzer.records(found)))


class Corpus:
    """Files and folders, read as the commands read them. The options are the commands' too.

    ``jobs`` None uses all cores. ``warn`` is told of each file in a folder that is passed over.
    """

    def __init__(
        self,
        paths: str | Path | Iterable[str | Path],
        analyzer: Analyzer | None = None,
        *,
        markup: str | None = None,
        by_line: bool = False,
        column: str | None = None,
        id_column: str | None = None,
        jobs: int | None = 1,
        scheduler: str | None = None,
        warn: Warn = warnings.warn,
    ) -> None:
        self.analyzer = analyzer or Analyzer()
        self.reading = Reading(markup, by_line, column, id_column)
        self.files = gather([paths] if isinstance(paths, str | Path) else paths, self.reading, warn)
        self._jobs, self._scheduler, self._warn = jobs, scheduler, warn

    def compounds(self) -> Iterator[Compound]:
        """Every compound, lazily and in order."""
        return chain.from_iterable(self.map(records))

    def terms(
        self,
        *,
        rank: str = "count",
        min_count: int = 1,
        heads: Collection[str] = (),
        relations: Collection[str] = (),
    ) -> list[Term]:
        """Each compound once, best first. ``relations`` are labels or their plain names."""
        choose = partial(
            ranked_terms,
            analyzer=self.analyzer,
            rank=rank,
            min_count=min_count,
            heads=heads,
            relations=relations,
        )
        choose({})  # a bad option is refused before the long work
        nothing: Tally = {}
        return choose(reduce(merge, self.map(tally, merge), nothing))

    def lint(self, max_nouns: int = MAX_NOUNS) -> Iterator[Finding]:
        """The clusters of more than ``max_nouns``."""
        return chain.from_iterable(self.map(partial(findings, limit=max_nouns)))

    def map(self, digest: Digest[T], merge: Callable[[T, T], T] | None = None) -> Iterator[T]:
        """``digest`` of each batch of passages, in order. A cluster may ``merge`` neighbours."""
        task = Task(self.analyzer, self.reading, digest)
        work = share_out(self.files, self.reading, self._warn, remote=bool(self._scheduler))
        shares = batched(
            work, self.analyzer.batch_size(cluster.SHARE if self._scheduler else SIZE), weight
        )
        if not self._scheduler:
            outcomes = ordered_map(task, shares, self._jobs)
        elif merge:
            outcomes = cluster.reduce_shares(self._scheduler, task, shares, merge)
        else:
            outcomes = cluster.map_shares(self._scheduler, task, shares)
        for digests, complaints in track(outcomes, "Reading"):
            for complaint in complaints:
                self._warn(complaint)
            yield from digests
