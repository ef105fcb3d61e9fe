"""The four systems that answer in one step."""

from dataclasses import dataclass

from nounsense.relations.kim_baldwin.collocation import Collocations
from nounsense.relations.kim_baldwin.instances import Instance, Nouns, Verdict, expand
from nounsense.relations.kim_baldwin.similarity import Neighbourhood
from nounsense.relations.kim_baldwin.system import System


@dataclass(eq=False)
class Scoll(System):
    """Sense collocation: the commonest relation of training compounds with the same senses."""

    name = "scoll"

    def _learn(self, seeds: list[Instance]) -> None:
        self._collocations = Collocations(seeds, len(self.classes_))

    def _decide(self, queries: list[Nouns]) -> list[Verdict]:
        return list(map(self._collocations.nearest, queries))


@dataclass(eq=False)
class ScollCT(Scoll):
    """Sense collocation over training data expanded with synonyms, hypernyms and sisters."""

    name = "scoll-ct"

    def _learn(self, seeds: list[Instance]) -> None:
        super()._learn(seeds + expand(seeds))


@dataclass(eq=False)
class Csim(System):
    """Constituent similarity: the relation of the training compound with the likest words."""

    name = "csim"
    alpha: float = 0.5

    def _learn(self, seeds: list[Instance]) -> None:
        self._neighbourhood = Neighbourhood(seeds, len(self.classes_), self.alpha)

    def _decide(self, queries: list[Nouns]) -> list[Verdict]:
        return self._neighbourhood.nearest(queries, "csim")


@dataclass(eq=False)
class CsimScollCT(Csim):
    """Constituent similarity over the expanded data. Generated instances count ``weight`` times."""

    name = "csim-scoll-ct"
    weight: float = 0.8

    def _learn(self, seeds: list[Instance]) -> None:
        instances = seeds + expand(seeds)
        self._neighbourhood = Neighbourhood(instances, len(self.classes_), self.alpha, self.weight)
