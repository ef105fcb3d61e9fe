"""Writing files and folders so that they appear whole or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from nounsense.errors import InputError


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield a scratch path to make a file or folder at; on success it replaces ``target``."""
    if target.exists() and not (target.is_file() or target.is_dir()):
        yield target  # a device or a pipe can only be written in place
        return
    target = target.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".nounsense-") as scratch:
        draft = Path(scratch, target.name)
        yield draft
        for file in [draft] if draft.is_file() else filter(Path.is_file, draft.rglob("*")):
            with file.open("rb+") as written:
                os.fsync(written.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        if draft.is_dir() and target.is_dir():
            _swap_folders(draft, target)
        else:
            draft.replace(target)


def _swap_folders(draft: Path, target: Path) -> None:
    # No portable call replaces a full folder, so the old one steps aside first.
    old = target.rename(draft.with_name(f"{draft.name}.old"))
    try:
        draft.rename(target)
    except BaseException:
        old.rename(target)
        raise


def refuse_overwriting(output: Path | None, inputs: Iterable[str | Path | None]) -> None:
    """Raise if ``output`` is one of the files being read, under any name."""
    if output is None or not output.is_file():
        return
    for path in inputs:
        if path is not None and Path(path).exists() and output.samefile(path):
            raise InputError(f"{output} is also an input; choose another output file")
