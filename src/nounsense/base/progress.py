"""Progress bars on standard error, shown only when the command line asks for them."""

import sys
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

shown: ContextVar[bool] = ContextVar("progress", default=False)


def track(items: Iterable[T], description: str, total: int | None = None) -> Iterator[T]:
    """Pass ``items`` through, under a bar if this is the outermost loop on a terminal."""
    if not (shown.get() and sys.stderr.isatty()):
        yield from items
        return
    from rich import progress
    from rich.console import Console

    shown.set(False)
    try:
        console = Console(stderr=True)
        yield from progress.track(items, description, total, console=console, transient=True)
    finally:
        shown.set(True)
