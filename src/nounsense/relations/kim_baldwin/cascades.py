"""The two systems that give their surest answers first.

Both pick neighbours by the mean over senses. That mean hardly ever reaches the paper's
thresholds, so by default a threshold is tested on the neighbour's closest senses: ``scale="max"``.
"""

from dataclasses import dataclass

from msgspec.structs import replace

from nounsense.relations.kim_baldwin.collocation import Collocations
from nounsense.relations.kim_baldwin.instances import Instance, Nouns, Verdict, expand
from nounsense.relations.kim_baldwin.similarity import Neighbourhood, rescored
from nounsense.relations.kim_baldwin.single_step import Csim

HYBRID_STEPS = ("scoll", "csim", "extended scoll", "extended csim", "rest")
THRESHOLDS = {f"threshold {value:.2f}": value for value in (0.9, 0.85, 0.8, 0.75, 0.7, 0.65)}
CSIM_CT_STEPS = (*THRESHOLDS, "rest")


@dataclass(eq=False)
class Hybrid(Csim):
    """Exact senses, then similar words; both again on the expanded data; then the best there is."""

    name = "hybrid"
    threshold: float = 0.8
    weight: float = 0.8
    scale: str = "max"

    def _learn(self, seeds: list[Instance]) -> None:
        super()._learn(seeds)
        classes, everything = len(self.classes_), seeds + expand(seeds)
        self._collocations = Collocations(seeds, classes)
        self._extended_collocations = Collocations(everything, classes)
        self._extended = Neighbourhood(everything, classes, self.alpha, self.weight)

    def _decide(self, queries: list[Nouns]) -> list[Verdict]:
        first, second, third, fourth, fifth = HYBRID_STEPS
        decided: dict[Nouns, Verdict] = {}

        def waiting() -> list[Nouns]:
            return [query for query in dict.fromkeys(queries) if query not in decided]

        def by_senses(among: Collocations, step: str) -> dict[Nouns, Verdict]:
            return {query: found for query in waiting() if (found := among.exact(query, step))}

        def by_words(among: Neighbourhood, step: str) -> dict[Nouns, Verdict]:
            asked = waiting()
            found = rescored(asked, among.nearest(asked, step), self.alpha, self.scale)
            return dict(zip(asked, found, strict=True))

        def sure(verdicts: dict[Nouns, Verdict]) -> dict[Nouns, Verdict]:
            return {query: v for query, v in verdicts.items() if v.similarity >= self.threshold}

        decided |= by_senses(self._collocations, first)
        decided |= sure(by_words(self._neighbourhood, second))
        decided |= by_senses(self._extended_collocations, third)
        best = by_words(self._extended, fourth)
        decided |= sure(best)
        decided |= {query: replace(best[query], step=fifth) for query in waiting()}
        return [decided[query] for query in queries]


@dataclass(eq=False)
class CsimCT(Csim):
    """Constituent similarity that learns from its own surest answers, under a falling threshold.

    An answer depends on the other compounds in the same call, though not on their order. Nothing
    is kept from one call to the next. The threshold is held for another round while a round
    labels some compounds, but less than the share ``hold`` of them all.
    """

    name = "csim-ct"
    transductive = True
    hold: float = 0.1
    scale: str = "max"

    def _decide(self, queries: list[Nouns]) -> list[Verdict]:
        decided: dict[int, Verdict] = {}
        waiting: dict[int, Verdict] = {}  # the best match so far, on the thresholds' scale
        means = [0.0] * len(queries)

        def consider(rows: list[int], among: Neighbourhood) -> None:
            found = zip(rows, among.nearest([queries[row] for row in rows], "rest"), strict=True)
            better = {row: verdict for row, verdict in found if verdict.similarity > means[row]}
            for row, verdict in better.items():
                means[row] = verdict.similarity
            asked = [queries[row] for row in better]
            scaled = rescored(asked, list(better.values()), self.alpha, self.scale)
            waiting.update(zip(better, scaled, strict=True))

        consider(list(range(len(queries))), self._neighbourhood)
        for step, threshold in THRESHOLDS.items():
            while tagged := [row for row, v in waiting.items() if v.similarity >= threshold]:
                learnt = []
                for row in tagged:
                    decided[row] = verdict = replace(waiting.pop(row), step=step)
                    assert verdict.match
                    learnt.append(Instance(queries[row], verdict.target, verdict.match.origin))
                consider(list(waiting), Neighbourhood(learnt, len(self.classes_), self.alpha))
                if len(tagged) >= self.hold * len(queries):
                    break
        decided |= waiting
        return [decided[row] for row in range(len(queries))]
