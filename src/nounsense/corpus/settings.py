"""The linter's settings: ``[tool.nounsense]`` in the nearest ``pyproject.toml``."""

import os
import tomllib
from fnmatch import fnmatch
from pathlib import Path
from typing import Annotated

import msgspec

from nounsense.corpus.lint import MAX_NOUNS
from nounsense.errors import InputError
from nounsense.text.decoding import read_blocks


class Settings(msgspec.Struct, rename="kebab", forbid_unknown_fields=True):
    max_nouns: Annotated[int, msgspec.Meta(ge=1)] = MAX_NOUNS
    glossary: str | None = None
    model: str | None = None
    exclude: list[str] = []

    def excludes(self, path: str) -> bool:
        path = os.path.normpath(path)
        return any(fnmatch(path, each) or fnmatch(path, f"{each}/*") for each in self.exclude)


def read_settings(folder: Path) -> Settings:
    """Paths and patterns in the file are relative to its own folder."""
    files = (each / "pyproject.toml" for each in (folder, *folder.parents))
    path = next(filter(Path.is_file, files), None)
    if path is None:
        return Settings()
    try:
        table = tomllib.loads("".join(read_blocks(path))).get("tool", {}).get("nounsense", {})
        settings = msgspec.convert(table, Settings)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise InputError(f"{path}: {error}") from error
    settings.glossary = settings.glossary and str(path.parent / settings.glossary)
    settings.model = settings.model and str(path.parent / settings.model)
    settings.exclude = [str(path.parent / pattern) for pattern in settings.exclude]
    return settings
