"""Running a task on a Dask cluster. Whatever a lost worker held can be computed again."""

import pickle
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import reduce
from itertools import cycle
from typing import Any, TypeVar

from nounsense.base.batches import batched
from nounsense.base.extras import require
from nounsense.base.parallel import results_in_order
from nounsense.corpus.files import Work
from nounsense.corpus.task import Outcome, Task
from nounsense.errors import InputError

T = TypeVar("T")

SHARE = 1 << 20  # bytes; enough to hide the scheduler's cost
_FAN_IN = 8


def map_shares(address: str, task: Task[T], shares: Iterable[list[Work]]) -> Iterator[Outcome[T]]:
    with _connected(address, task) as (client, loaded):
        ahead = 4 * sum(client.nthreads().values()) + 4
        yield from results_in_order(_submitted(client, loaded, shares, None), ahead)


def reduce_shares(
    address: str, task: Task[T], shares: Iterable[list[Work]], merge: Callable[[T, T], T]
) -> Iterator[Outcome[T]]:
    """One outcome at most: neighbours are merged on the workers, level by level."""
    with _connected(address, task) as (client, loaded):
        futures = list(_submitted(client, loaded, shares, merge))
        while len(futures) > 1:
            futures = [
                client.submit(_merge_copies, merge, *group) for group in batched(futures, _FAN_IN)
            ]
        yield from client.gather(futures)


def _submitted(
    client: Any, loaded: Any, shares: Iterable[list[Work]], merge: object
) -> Iterator[Any]:
    """Dealt out in turn. Left alone, the scheduler would keep them all beside the loaded task."""
    for share, worker in zip(shares, cycle(client.nthreads() or [None])):
        placing = {"workers": worker, "allow_other_workers": worker is not None}
        yield client.submit(_run, loaded, pickle.dumps(share), merge, pure=False, **placing)


@contextmanager
def _connected(address: str, task: Task[T]) -> Iterator[tuple[Any, Any]]:
    distributed = require("distributed", "dask")
    try:
        client = distributed.Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {address}") from error
    with client:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            # As a result in its own right, the task and its model reach each worker once.
            loaded = client.submit(
                pickle.loads, distributed.protocol.pickle.dumps(task), pure=False
            )
        try:
            yield client, loaded
        except distributed.KilledWorker as error:
            raise OSError(
                "the same share killed several Dask workers; check their memory"
            ) from error


def _run(task: Task[T], share: bytes, merge: Callable[[T, T], T] | None) -> Outcome[T]:
    outcome = task(pickle.loads(share))
    return _merge(merge, outcome) if merge else outcome


def _merge_copies(merge: Callable[[T, T], T], *outcomes: Outcome[T]) -> Outcome[T]:
    """Merging works in place, and a task must leave its inputs alone in case it is run again."""
    return _merge(merge, *pickle.loads(pickle.dumps(outcomes)))


def _merge(merge: Callable[[T, T], T], *outcomes: Outcome[T]) -> Outcome[T]:
    digests = [digest for each, _ in outcomes for digest in each]
    merged = [reduce(merge, digests)] if digests else []
    return merged, [warning for _, each in outcomes for warning in each]
