"""The experiments of Kim & Baldwin 2008, with the paper's results beside ours."""

from nounsense.research.kim_baldwin.report import reproduce

__all__ = ["reproduce"]
