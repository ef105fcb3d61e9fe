"""The six WordNet systems of Kim & Baldwin 2008, "Benchmarking Noun Compound Interpretation"."""

from nounsense.relations.kim_baldwin.cascades import CsimCT, Hybrid
from nounsense.relations.kim_baldwin.single_step import Csim, CsimScollCT, Scoll, ScollCT

__all__ = ["Csim", "CsimCT", "CsimScollCT", "Hybrid", "Scoll", "ScollCT"]
