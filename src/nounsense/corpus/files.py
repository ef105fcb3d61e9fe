"""The files under the user's paths, and sharing them out as work."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import msgspec

from nounsense.errors import InputError, MissingExtraError
from nounsense.text.decoding import STDIN
from nounsense.text.formats import Reading
from nounsense.text.passages import SIZE, Passage

_SMALL = 4 * SIZE  # bytes; a worker reads such a file whole
_PORTION = 1 << 20  # bytes
_MOST_PORTIONS = 32  # of one file, since each must decode all that comes before it

Warn = Callable[[str], None]


class File(msgspec.Struct, frozen=True):
    """A file, or the portion of it whose passages start at characters ``first`` to ``last``."""

    path: str
    source: str
    size: int
    named: bool  # by the user, and not merely met in a folder
    first: int = 0
    last: int = sys.maxsize

    def passages(self, reading: Reading, warn: Warn) -> Iterator[Passage]:
        start = 0
        try:
            for passage in reading.passages(self.path, self.source):
                if start >= self.last:
                    return
                if start >= self.first:
                    yield passage
                start += len(passage.text)
        except (InputError, MissingExtraError) as error:
            reason = f"{self.source}: {str(error).removeprefix(f'{self.path}: ')}"
            if self.named:
                raise type(error)(reason) from error
            if start >= self.first:
                warn(f"passed over {'the rest of ' if start else ''}{reason}")


Work = File | Passage


def gather(paths: Iterable[str | Path], reading: Reading, warn: Warn) -> list[File]:
    """Each file once, a folder's in sorted order. Hidden files and folders are left alone."""
    files: dict[str, File] = {}
    others = 0
    for given in map(str, paths):
        if given == STDIN:
            files[STDIN] = File(STDIN, STDIN, sys.maxsize, True)
        elif not Path(given).exists():
            raise InputError(f"{given}: no such file or folder")
        elif not Path(given).is_dir():
            files.setdefault(os.path.realpath(given), _file(Path(given), given, named=True))
        else:
            for path in _walk(given, warn):
                if reading.takes(path.name) and path.is_file():
                    files.setdefault(os.path.realpath(path), _file(path, str(path), named=False))
                else:
                    others += 1
    if others:
        warn(f"passed over {others:,} file{'s' * (others > 1)} in other formats")
    return list(files.values())


def _file(path: Path, source: str, named: bool) -> File:
    # A pipe has no size, and only this process can read it.
    size = path.stat().st_size if path.is_file() else sys.maxsize
    source = source.encode(errors="replace").decode()
    return File(str(path.absolute()), source, size, named)


def _walk(folder: str, warn: Warn) -> Iterator[Path]:
    def unlisted(error: OSError) -> None:
        warn(f"passed over {error.filename}: {error.strerror}")

    for parent, folders, names in os.walk(folder, onerror=unlisted):
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "node_modules")
        yield from (Path(parent, name) for name in sorted(names) if name[0] != ".")


def share_out(files: Iterable[File], reading: Reading, warn: Warn, remote: bool) -> Iterator[Work]:
    """Workers read small files. A large one is streamed to them, or read in portions."""
    for file in files:
        if remote and file.size < sys.maxsize:
            divisible = reading.format_of(file.path) in ("plain", "jsonl", "table")
            yield from _portions(file) if divisible else [file]
        elif file.size <= _SMALL and not file.path.lower().endswith(".gz"):
            yield file
        else:
            yield from file.passages(reading, warn)


def _portions(file: File) -> Iterator[File]:
    step = max(_PORTION, file.size // _MOST_PORTIONS + 1)
    for first in range(0, file.size, step):
        last = first + step if first + step < file.size else sys.maxsize
        yield msgspec.structs.replace(file, size=min(step, file.size), first=first, last=last)


def weight(work: Work) -> int:
    return 1 + (work.size if isinstance(work, File) else len(work.text))
