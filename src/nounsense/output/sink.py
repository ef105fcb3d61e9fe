"""Where results go: standard output, or a file that appears whole or not at all."""

import sys
from collections.abc import Iterable
from pathlib import Path

from nounsense.base.saving import staged
from nounsense.errors import InputError
from nounsense.text.decoding import suffix_of
from nounsense.text.tables import SPREADSHEETS


def write(pieces: Iterable[str | bytes], output: Path | None) -> None:
    """Always in UTF-8."""
    encoded = (p.encode(errors="replace") if isinstance(p, str) else p for p in pieces)
    if output is None or str(output) == "-":
        sys.stdout.buffer.writelines(encoded)
        return
    if suffix_of(output) in SPREADSHEETS:
        raise InputError(f"{output}: can't write spreadsheets; name a .csv file, which they open")
    with staged(output) as draft, draft.open("wb") as file:
        if output.suffix.lower() == ".gz":
            import gzip

            with gzip.GzipFile(fileobj=file, mode="wb", compresslevel=6, mtime=0) as packed:
                packed.writelines(encoded)
        else:
            file.writelines(encoded)
