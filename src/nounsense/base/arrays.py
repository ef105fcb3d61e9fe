"""Named arrays in safetensors files, which hold no code."""

import json
import mmap
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Arrays = dict[str, Array]

SHIPPED = Path(__file__).parents[1] / "models"

_DTYPES = {
    "BOOL": "?",
    **{f"U{8 * size}": f"<u{size}" for size in (1, 2, 4, 8)},
    **{f"I{8 * size}": f"<i{size}" for size in (1, 2, 4, 8)},
    **{f"F{8 * size}": f"<f{size}" for size in (2, 4, 8)},
}


def write_arrays(path: Path, arrays: Mapping[str, Array]) -> None:
    from safetensors.numpy import save

    path.write_bytes(save({name: np.asarray(array, order="C") for name, array in arrays.items()}))


def map_arrays(path: Path) -> Arrays:
    """Read-only views onto the file. (The library's own loader would copy all of it.)"""
    with path.open("rb") as file:
        memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    body = 8 + int.from_bytes(memory[:8], "little")
    header = json.loads(memory[8:body])
    header.pop("__metadata__", None)
    return {
        name: np.ndarray(
            entry["shape"], _DTYPES[entry["dtype"]], memory, body + entry["data_offsets"][0]
        )
        for name, entry in header.items()
    }


def pack_strings(strings: Iterable[str]) -> Array:
    """Strings without line breaks, as one array of bytes."""
    return np.frombuffer("".join(f"{string}\n" for string in strings).encode(), np.uint8)


def unpack_strings(array: Array) -> list[str]:
    return array.tobytes().decode().split("\n")[:-1]


def nest(prefix: str, arrays: Mapping[str, Array]) -> Arrays:
    return {f"{prefix}.{name}": array for name, array in arrays.items()}


def section(prefix: str, arrays: Mapping[str, Array]) -> Arrays:
    """The arrays that ``nest`` put under ``prefix``."""
    start = f"{prefix}."
    return {name[len(start) :]: array for name, array in arrays.items() if name.startswith(start)}


def unit_rows(matrix: Array) -> Array:
    """Rows scaled to length 1; a row of zeros stays as it is."""
    lengths = np.sqrt(np.einsum("ij,ij->i", matrix, matrix))[:, None]
    scaled: Array = matrix / np.maximum(lengths, 1e-12)
    return scaled


def softmax(scores: Array) -> Array:
    weights: Array = scores - np.maximum.reduce(scores, -1, keepdims=True)
    # The floor keeps clear of subnormal numbers, which are many times as slow.
    np.exp(np.maximum(weights, -60, out=weights), out=weights)
    weights /= np.add.reduce(weights, -1, keepdims=True)
    return weights
