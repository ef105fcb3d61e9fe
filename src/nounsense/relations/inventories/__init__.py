"""The inventories of relations. Each TOML file in this folder is one."""

from functools import cache
from pathlib import Path

import msgspec

from nounsense.errors import InputError

_FOLDER = Path(__file__).parent


class Relation(msgspec.Struct, frozen=True):
    label: str
    name: str
    definition: str
    examples: tuple[str, ...] = ()
    coarse: str | None = None


def inventory_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.toml"))


@cache
def inventory(name: str = "tratz") -> dict[str, Relation]:
    """An inventory's relations by label.

    >>> inventory()["TOPIC"].name
    'about'
    """
    if name not in inventory_names():
        raise InputError(f"no inventory {name!r}; choose from {', '.join(inventory_names())}")
    entries = msgspec.toml.decode((_FOLDER / f"{name}.toml").read_bytes())
    return {
        label: msgspec.convert({"label": label, **entry}, Relation)
        for label, entry in entries.items()
    }


def plain_names(labels: list[str]) -> list[str]:
    """The labels' names in the first inventory that has them all; else the labels themselves."""
    for name in ("tratz", *inventory_names()):
        if inventory(name).keys() >= set(labels):
            return [inventory(name)[label].name for label in labels]
    return labels
