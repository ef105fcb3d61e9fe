"""The relation methods by name. Each is imported when it is first asked for."""

import importlib
from typing import TYPE_CHECKING, Any

from nounsense.errors import InputError

if TYPE_CHECKING:
    from nounsense.relations.protocol import Classifier

METHODS = {
    "default": "default:Default",
    "majority": "majority:Majority",
    "scoll": "kim_baldwin:Scoll",
    "scoll-ct": "kim_baldwin:ScollCT",
    "csim": "kim_baldwin:Csim",
    "csim-ct": "kim_baldwin:CsimCT",
    "csim-scoll-ct": "kim_baldwin:CsimScollCT",
    "hybrid": "kim_baldwin:Hybrid",
    "pairdirection": "arithmetic:PairDirection",
    "3cosadd": "arithmetic:ThreeCosAdd",
    "maxent": "fitted:MaxEnt",
    "svm": "fitted:Svm",
    "mlp": "fitted:Mlp",
}


def classifier(method: str = "default", **options: Any) -> "Classifier":
    """An untrained scikit-learn style estimator.

    >>> classifier("pairdirection", k=5).k
    5
    """
    if method not in METHODS:
        raise InputError(f"no method {method!r}; choose from {', '.join(METHODS)}")
    module, _, name = METHODS[method].partition(":")
    made: Classifier = getattr(importlib.import_module(f"nounsense.relations.{module}"), name)()
    return made.set_params(**options)
