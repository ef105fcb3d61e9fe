"""Everything that decides the vectors. The defaults are those of Stanford's programs."""

import math
from dataclasses import dataclass

from nounsense.errors import InputError

MEMORY_MB = 1024  # for counting, by default
SWEEP = (50, 100, 300, 600, 1000)  # the dimensions that Fares 2017 compares
WIDEST_WINDOW = 1000
MOST_DIMENSIONS = 10_000


@dataclass(frozen=True, kw_only=True)
class Recipe:
    tokenized: bool = False  # take the text as it is: white space parts tokens, a line is a unit
    keep_case: bool = False  # tokenized text always keeps its case
    lemmas: bool = False
    min_count: int = 5
    max_words: int | None = None
    window: int = 15
    symmetric: bool = True
    seed: int = 0
    dim: int = 50
    epochs: int = 25
    rate: float = 0.05
    x_max: float = 100.0
    alpha: float = 0.75
    clip: float = 100.0

    def __post_init__(self) -> None:
        for name in ("min_count", "max_words", "window", "dim", "epochs", "rate", "x_max", "clip"):
            value = getattr(self, name)
            if value is not None and not 0 < value < math.inf:
                raise InputError(f"{name} must be a number above 0, not {value}")
        limits = {"window": WIDEST_WINDOW, "dim": MOST_DIMENSIONS, "alpha": 10, "seed": 2**63}
        for name, most in limits.items():
            if not 0 <= getattr(self, name) <= most:
                raise InputError(f"{name} must be from 0 to {most:,}, not {getattr(self, name)}")

    @property
    def counting(self) -> "Recipe":
        """This recipe without the options that only training reads: equal ones share counts."""
        reading = "tokenized", "keep_case", "lemmas", "min_count", "max_words"
        kept = *reading, "window", "symmetric", "seed"
        return Recipe(**{name: getattr(self, name) for name in kept})
