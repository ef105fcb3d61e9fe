"""Clocks and memory gauges."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

NOUNSENSE = [str(Path(sys.executable).with_name("nounsense"))]
_ENOUGH_SECONDS = 2


def _best(measure: Callable[[], tuple[float, ...]]) -> tuple[float, ...]:
    """The best of up to five tries; slow work gets fewer."""
    tries = [measure()]
    while len(tries) < 5 and sum(each[0] for each in tries) < _ENOUGH_SECONDS:
        tries.append(measure())
    return min(tries)


def call(function: Callable[[], object]) -> float:
    def measure() -> tuple[float]:
        start = time.perf_counter()
        function()
        return (time.perf_counter() - start,)

    return _best(measure)[0]


def python_on(cores: int) -> list[str]:
    """The start of a command line that runs Python on so many cores."""
    allowed = ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))
    return ["taskset", "-c", allowed, sys.executable]


def command(arguments: Sequence[object], cores: int = 2) -> tuple[float, float]:
    """Wall seconds, and the peak megabytes of the largest process, on so many cores (Linux)."""
    # A child inherits its parent's peak, so a small parent takes the reading.
    gauge = (
        "import resource as r, subprocess as s, sys, time; t = time.perf_counter();"
        "code = s.call(sys.argv[1:], stdout=s.DEVNULL, stderr=s.DEVNULL);"
        "print(code, time.perf_counter() - t, r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss / 1024)"
    )

    def measure() -> tuple[float, float]:
        line = [*python_on(cores), "-c", gauge, *map(str, arguments)]
        status, seconds, megabytes = map(float, subprocess.check_output(line).split())
        if status not in (0, 1):  # 1 is the linter's finding something
            raise RuntimeError(f"{arguments} failed")
        return seconds, megabytes

    return _best(measure)


def row(feature: str, interface: str, size: str, seconds: float, *peak_mb: float) -> dict:
    names = "feature", "interface", "size", "seconds", "peak_mb"
    return dict(zip(names, (feature, interface, size, seconds, *peak_mb), strict=False))


def beside(peer: str, seconds: float | None, target: float | None = None) -> dict:
    """The fields that set a row beside its peer, if that was timed."""
    return {"peer": peer, "peer_seconds": seconds, "target": target} if seconds else {}
