"""A trained model on disk: a folder with ``model.json`` and ``weights.safetensors``."""

import hashlib
import os
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from nounsense.base.arrays import map_arrays, write_arrays
from nounsense.base.saving import staged
from nounsense.errors import InputError, ModelError
from nounsense.relations.methods import classifier
from nounsense.relations.protocol import Classifier
from nounsense.version import __version__

FORMAT = "nounsense-model"
FORMAT_VERSION = 1
MANIFEST = "model.json"
WEIGHTS = "weights.safetensors"


class _Header(msgspec.Struct):
    format: str
    version: int


class _Manifest(_Header):
    written_by: str
    method: str
    options: dict[str, Any]
    labels: list[str | int | bool]
    sha256: str


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def check_destination(folder: Path, overwrite: bool) -> None:
    """Raise unless saving at ``folder`` would harm nothing that the user wants kept."""
    if not folder.exists():
        return
    names = {path.name for path in folder.iterdir()} if folder.is_dir() else None
    if names is None or names - {MANIFEST, WEIGHTS}:
        raise InputError(f"{folder} exists and holds more than a model; choose a new folder")
    if names and not overwrite:
        raise InputError(f"{folder} already holds a model; choose a new folder, or --overwrite")


def save_model(model: Classifier, folder: str | Path, *, overwrite: bool = False) -> None:
    """Write a trained classifier as a folder that ``Analyzer`` and ``--model`` open."""
    check_destination(Path(folder), overwrite)
    with staged(Path(folder)) as draft:
        draft.mkdir()
        write_arrays(draft / WEIGHTS, model.state())
        manifest = _Manifest(
            format=FORMAT,
            version=FORMAT_VERSION,
            written_by=__version__,
            method=model.name,
            options=model.get_params(),
            labels=model.classes_.tolist(),
            sha256=_sha256(draft / WEIGHTS),
        )
        encoded = msgspec.json.encode(manifest, enc_hook=_plain)
        (draft / MANIFEST).write_bytes(msgspec.json.format(encoded) + b"\n")
        check_destination(Path(folder), overwrite)


def _plain(option: Any) -> Any:
    return option.item() if isinstance(option, np.generic) else os.fspath(option)


def _read_manifest(folder: Path) -> _Manifest:
    if not (folder / MANIFEST).is_file():
        raise ModelError(f"{folder} is not a model folder: it has no {MANIFEST}")
    encoded = (folder / MANIFEST).read_bytes()
    header = msgspec.json.decode(encoded, type=_Header)
    if header.format != FORMAT:
        raise ModelError(f"{folder} is not a nounsense model")
    if header.version > FORMAT_VERSION:
        raise ModelError(
            f"{folder} has model format {header.version}, newer than this release's"
            f" {FORMAT_VERSION}; upgrade nounsense"
        )
    return msgspec.json.decode(encoded, type=_Manifest)


def load_model(folder: str | Path) -> Classifier:
    """Open a folder that ``save_model`` or ``nounsense train`` wrote. No code in it is run."""
    folder = Path(folder)
    try:
        manifest = _read_manifest(folder)
        if _sha256(folder / WEIGHTS) != manifest.sha256:
            raise ValueError(f"{WEIGHTS} does not match its checksum")
        model = classifier(manifest.method, **manifest.options)
        model.classes_ = np.array(manifest.labels)
        model.restore(map_arrays(folder / WEIGHTS))
        if model.predict_proba([("test", "case")]).shape != (1, len(manifest.labels)):
            raise ValueError("its labels do not fit its weights")
    except (OSError, ValueError, LookupError, TypeError, msgspec.DecodeError) as error:
        raise ModelError(f"{folder} is a damaged or foreign model: {error}") from error
    return model
