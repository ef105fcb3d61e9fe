"""The one way that bytes become text: a file, gzipped or not, or standard input."""

import codecs
import gzip
import io
import sys
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from nounsense.errors import InputError

STDIN = "-"
BLOCK = 1 << 18
LONGEST_LINE = 1 << 20

# What charset-normalizer may answer, most trusted first, and the codec that drops its BOM.
_CODECS = {"utf_8": "utf_8_sig", "utf_16": "utf_16", "cp1252": "cp1252"}
_HIGH_BYTES = bytes(range(128, 256))


def suffix_of(path: str | Path) -> str:
    """The extension that tells a file's format: ``.md`` for ``Notes.MD.gz``."""
    return Path(str(path).lower().removesuffix(".gz")).suffix


def open_bytes(path: str | Path) -> AbstractContextManager[io.BufferedIOBase]:
    if str(path) == STDIN:
        assert isinstance(sys.stdin.buffer, io.BufferedIOBase)
        stream = sys.stdin.buffer
        packed = isinstance(stream, io.BufferedReader) and stream.peek().startswith(b"\x1f\x8b")
        return gzip.open(stream) if packed else nullcontext(stream)
    return gzip.open(path) if str(path).lower().endswith(".gz") else Path(path).open("rb")


def read_bytes(path: str | Path) -> Iterator[bytes]:
    try:
        with open_bytes(path) as stream:
            yield from iter(lambda: stream.read(BLOCK), b"")
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: can't be read ({reason})") from error


def _decoder(block: bytes) -> codecs.IncrementalDecoder:
    from charset_normalizer import from_bytes

    sample = block.rstrip(_HIGH_BYTES) if len(block) == BLOCK else block  # no half character
    matches = from_bytes(
        sample, cp_isolation=list(_CODECS), threshold=float("inf"), preemptive_behaviour=False
    )
    possible = {name for match in matches for name in match.could_be_from_charset}
    for name, codec in _CODECS.items():
        if name in possible:
            return codecs.getincrementaldecoder(codec)()
    raise UnicodeError


def read_blocks(path: str | Path) -> Iterator[str]:
    """The text of a file in blocks of bounded size, line ends untranslated, without a BOM."""
    decoder = None
    try:
        for block in read_bytes(path):
            # ASCII reads the same in every encoding, so the choice waits for a telling block.
            if decoder is None and not block.isascii():
                decoder = _decoder(block)
            text = decoder.decode(block) if decoder else block.decode()
            if "\0" in text:
                raise UnicodeError
            yield text
        if decoder:
            decoder.decode(b"", final=True)
    except UnicodeError as error:
        raise InputError(
            f"{path}: not text in one of UTF-8, UTF-16 (with a BOM) and Windows-1252"
        ) from error


def read_lines(path: str | Path, longest: int = LONGEST_LINE) -> Iterator[str]:
    """The lines of a file with their ends, which may be LF, CRLF or CR."""
    rest = ""
    count = 0
    for block in read_blocks(path):
        lines = io.StringIO(rest + block, newline="").readlines()
        rest = lines.pop() if lines and not lines[-1].endswith("\n") else ""
        count += len(lines)
        yield from lines
        if len(rest) > longest:
            raise InputError(f"{path}: line {count + 1} is over {longest:,} characters long")
    if rest:
        yield rest
