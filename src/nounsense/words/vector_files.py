"""Reading and writing GloVe text, word2vec text and word2vec binary files, gzipped or not."""

import gzip
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import msgspec
import numpy as np

from nounsense.base.arrays import Array
from nounsense.base.batches import batched
from nounsense.base.progress import track
from nounsense.base.saving import staged
from nounsense.errors import InputError
from nounsense.text.decoding import STDIN, read_bytes, read_lines, suffix_of
from nounsense.words.vectors import WordVectors

_BATCH = 1000  # rows
_DECIMALS = 6  # as Stanford's programs write
_HEADER = re.compile(r"(\d+) +(\d+)", re.ASCII)
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?|(?i:[-+]?(nan|inf))")
_BINARY_START = re.compile(rb"(\d+) (\d+) *\r?\n(?=[^ \t\n]+ (.*))", re.DOTALL)

_Batch = tuple[list[str], Array]


def read_vectors(path: str | Path) -> WordVectors:
    """Open a vector file, whose format is told by its content."""
    header = None if str(path) == STDIN or Path(path).is_fifo() else _binary_header(path)
    words: list[str] = []
    values = bytearray()  # grows in place, where joining the batches would double the memory
    for some, matrix in track(_binary(path, *header) if header else _text(path), "Reading vectors"):
        if not (finite := np.isfinite(matrix).all(axis=1)).all():
            raise InputError(f"{path}: the vector of {some[finite.argmin()]!r} has NaN or infinity")
        words += some
        values += matrix.tobytes()
    if not values:
        raise InputError(f"{path}: no vectors in it")
    return WordVectors(words, np.frombuffer(values, "<f4").reshape(len(words), -1))


def write_vectors(vectors: WordVectors, path: str | Path) -> None:
    """Write word2vec binary for ``.bin``, word2vec text for ``.vec``, and else GloVe text."""
    suffix = suffix_of(path)
    opener = gzip.open if str(path).lower().endswith(".gz") else open
    with staged(Path(path)) as draft, opener(draft, "wb") as file:
        if suffix in (".bin", ".vec"):
            file.write(b"%d %d\n" % vectors.matrix.shape)
        for word, vector in zip(vectors.words, vectors.matrix, strict=True):
            if suffix == ".bin":
                spelt, values = word.replace(" ", "_"), vector.astype("<f4").tobytes()
            else:  # a JSON encoder prints numbers several times faster than Python does
                numbers = msgspec.json.encode(vector.astype(float).round(_DECIMALS).tolist())
                spelt, values = word, numbers[1:-1].replace(b",", b" ")
            file.write(b"%s %s\n" % (spelt.encode(), values))


def _binary_header(path: str | Path) -> tuple[int, int, int] | None:
    """A binary file's rows, dimensions and header length; None for text."""
    start = _BINARY_START.match(next(read_bytes(path), b""))
    if start is None:
        return None
    rows, size = int(start[1]), int(start[2])
    cells = start[3].partition(b"\n")[0].decode("latin-1").split()
    is_text = len(cells) > min(size - 1, 2) and all(map(_NUMBER.fullmatch, cells[-size:]))
    is_ascii = re.fullmatch(rb"[ -~\s]*", start[3][: 4 * size]) and suffix_of(path) != ".bin"
    return None if is_text or is_ascii else (rows, size, start.end())


def _binary(path: str | Path, rows: int, size: int, skip: int) -> Iterator[_Batch]:
    held, count = b"", 0
    for block in read_bytes(path):
        held += block
        words, values, at, skip = [], [], skip, 0
        while (gap := held.find(b" ", at)) >= 0 and (end := gap + 1 + 4 * size) <= len(held):
            # word2vec cuts long words at a byte, even inside a character
            words.append(held[at:gap].replace(b"\n", b"").decode(errors="replace"))
            values.append(held[gap + 1 : end])
            at = end
        held, count = held[at:], count + len(words)
        if len(held) > 1 << 20:
            break
        yield words, np.frombuffer(b"".join(values), "<f4").reshape(len(words), size)
    if count != rows or held.strip():
        raise InputError(f"{path}: cut short or damaged; its header promises {rows:,} vectors")


def _text(path: str | Path) -> Iterator[_Batch]:
    lines = _tidy(read_lines(path))
    first = next(lines, None)
    if first is None:
        return
    if header := _HEADER.fullmatch(first[1]):
        promised, size = map(int, header.groups())
    else:
        promised, size, lines = None, _count_numbers(first[1]), chain([first], lines)
    if not size:
        raise InputError(f"{path}: line {first[0]} is not a word and numbers, parted by spaces")
    count, last = 0, ""
    for batch in batched(lines, _BATCH):
        try:
            words, matrix = _parse([line for _, line in batch], size)
        except ValueError as error:
            number = next(number for number, line in batch if not _parses(line, size))
            raise InputError(f"{path}: line {number} is not a word and {size} numbers") from error
        count, last = count + len(words), words[-1]
        yield words, matrix
    # Stanford's header leaves out its last row.
    if promised is not None and promised not in (count, count - (last == "<unk>")):
        raise InputError(f"{path}: has {count:,} vectors, but its header promises {promised:,}")


def _tidy(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The numbered lines that aren't empty. Only ASCII white space counts: words hold the rest."""
    for number, line in enumerate(lines, 1):
        line = line.replace("\t", " ").strip(" \r\n")
        if line:
            yield number, re.sub(" +", " ", line) if "  " in line else line


def _count_numbers(line: str) -> int:
    cells = line.split(" ")[:0:-1]
    return next((i for i, cell in enumerate(cells) if not _NUMBER.fullmatch(cell)), len(cells))


def _parse(lines: list[str], size: int) -> _Batch:
    words, numbers = [], []
    for line in lines:
        *parts, values = line.split(" ", max(line.count(" ") + 1 - size, 0))
        # A word may hold spaces, but a number at its end is one value too many.
        if not parts or (len(parts) > 1 and _NUMBER.fullmatch(parts[-1])):
            raise ValueError(line)
        words.append(" ".join(parts))
        numbers.append(values)
    return words, np.loadtxt(numbers, "<f4", comments=None, delimiter=" ", ndmin=2)


def _parses(line: str, size: int) -> bool:
    try:
        _parse([line], size)
    except ValueError:
        return False
    return True
