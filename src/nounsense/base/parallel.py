"""Mapping a function over a stream, in order, on several processes."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_ALONE = 4  # items; fewer don't repay starting processes
_function: Callable[[Any], Any]  # in a worker, what it applies


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def ordered_map(function: Callable[[T], R], items: Iterable[T], jobs: int | None) -> Iterator[R]:
    """``jobs`` None means all cores. ``function`` goes to each process once."""
    jobs, items = jobs or cores(), iter(items)
    # The first item runs here, so that forked workers start with the models loaded.
    yield from map(function, islice(items, 1))
    opening = list(islice(items, _ALONE if jobs > 1 else 0))
    if len(opening) < _ALONE:
        yield from map(function, chain(opening, items))
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(function,))
    try:
        futures = (pool.submit(_apply, item) for item in chain(opening, items))
        yield from results_in_order(futures, ahead=3 * jobs)
    except BrokenExecutor as error:
        raise OSError("a worker process was killed, perhaps for lack of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)


def results_in_order(futures: Iterable[Any], ahead: int) -> Iterator[Any]:
    """Draws only so many futures ahead, which bounds the memory."""
    waiting: deque[Any] = deque()
    for future in futures:
        waiting.append(future)
        if len(waiting) > ahead:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


def _start_worker(function: Callable[[Any], Any]) -> None:
    import multiprocessing
    import signal
    import threading

    from threadpoolctl import threadpool_limits

    global _function
    _function = function
    threadpool_limits(1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()


def _apply(item: Any) -> Any:
    return _function(item)
