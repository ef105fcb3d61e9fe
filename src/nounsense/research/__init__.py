"""Data sets, scoring and the experiments of the two papers."""

from nounsense.research.dataset import Dataset
from nounsense.research.datasets import load_dataset
from nounsense.research.evaluation import Comparison, Score, compare, evaluate

__all__ = ["Comparison", "Dataset", "Score", "compare", "evaluate", "load_dataset"]
