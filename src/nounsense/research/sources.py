"""Where the public data sets live, and fetching them."""

import os
from functools import cache
from pathlib import Path

import msgspec

from nounsense.base.saving import staged
from nounsense.errors import DataError


class Source(msgspec.Struct, frozen=True):
    """One folder of data. Without an ``address``, ``advice`` says how to come by it."""

    folder: str
    sets: list[str]
    licence: str
    citation: str
    files: dict[str, str]
    address: str | None = None
    advice: str | None = None

    @property
    def path(self) -> Path:
        return data_folder() / self.folder

    @property
    def present(self) -> bool:
        if self.address is None:  # put there by hand, perhaps in its original format
            return self.path.is_dir() and any(self.path.iterdir())
        return all((self.path / name).is_file() for name in self.files)


def data_folder() -> Path:
    """``NOUNSENSE_DATA``, or else a folder in the user's cache."""
    if folder := os.environ.get("NOUNSENSE_DATA"):
        return Path(folder)
    import pooch

    return Path(pooch.os_cache("nounsense"))


@cache
def sources() -> list[Source]:
    index = msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes())
    return [msgspec.convert({"folder": name, **entry}, Source) for name, entry in index.items()]


def source_of(name: str) -> Source:
    """The source that a data set's name, or a folder's, belongs to."""
    for source in sources():
        if name == source.folder or name in source.sets:
            return source
    names = ", ".join(name for source in sources() for name in source.sets)
    raise DataError(f"no data set {name!r}; choose from {names}")


def locate(name: str) -> Path:
    """The folder of a data set that is ready to read."""
    source = source_of(name)
    if source.present:
        return source.path
    if source.address is None:
        raise DataError(f"{name} has no address: {source.advice}, and put it in {source.path}")
    raise DataError(f"{name} is not in {source.path}; run: nounsense data fetch {name}")


def fetch(source: Source) -> Path:
    """Download each file that is missing or altered, and keep it only if its checksum is right."""
    if source.address is None:
        return locate(source.folder)
    import pooch

    pooch.get_logger().setLevel("WARNING")
    for name, sha256 in source.files.items():
        path, address = source.path / name, source.address + name
        if path.is_file() and pooch.file_hash(path) == sha256:
            continue
        try:
            with staged(path) as draft:
                pooch.retrieve(address, f"sha256:{sha256}", draft.name, draft.parent)
        except ValueError as error:
            raise DataError(f"{address} does not match its checksum; nothing was kept") from error
        except OSError as error:
            reason = error.strerror or getattr(error, "response", None)
            reason = type(error).__name__ if reason is None else reason
            raise DataError(f"can't fetch {address} to {path} ({reason})") from error
    return source.path
