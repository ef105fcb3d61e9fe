"""Importing the libraries of an optional feature."""

import importlib
from types import ModuleType

from nounsense.errors import MissingExtraError


def require(module: str, extra: str) -> ModuleType:
    """Import ``module``, or say which extra brings it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        advice = f"this needs {module}; install it with: pip install 'nounsense[{extra}]'"
        raise MissingExtraError(advice) from error
