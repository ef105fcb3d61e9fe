"""Where the recipes read and write. Everything bulky stays outside the repository."""

import os
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[1]
MODELS = REPOSITORY / "src" / "nounsense" / "models"
LABELLED = REPOSITORY / "training" / "labelled"
WORK = Path(os.environ.get("NOUNSENSE_WORK", Path.home() / ".cache" / "nounsense-training"))


def work(name: str) -> Path:
    """The path of an intermediate file, its folder made."""
    path = WORK / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
