"""Grouping a stream into lists."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def batched(
    items: Iterable[T], size: int, weight: Callable[[T], int] | None = None
) -> Iterator[list[T]]:
    """Lists of ``size`` items, or lists that end as soon as their items weigh that much."""
    remaining = iter(items)
    if weight is None:
        yield from iter(lambda: list(islice(remaining, size)), [])
        return
    batch, total = [], 0
    for item in remaining:
        batch.append(item)
        total += weight(item)
        if total >= size:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
