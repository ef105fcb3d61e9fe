"""Records as a pandas DataFrame."""

from collections.abc import Iterable
from typing import Any

from nounsense.base.extras import require


def to_frame(records: Iterable[Any]) -> Any:
    """One row for each compound, term or finding.

    The lists that ``analyze_many`` gives are joined, under a ``document`` column that counts them.
    """
    rows = []
    for number, each in enumerate(records):
        if isinstance(each, list):
            rows += [{"document": number, **record.to_dict()} for record in each]
        else:
            rows.append(each.to_dict())
    return require("pandas", "pandas").DataFrame(rows)
