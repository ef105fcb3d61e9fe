"""The experiments of Fares 2017, with the slides' results beside ours."""

from nounsense.research.fares.report import reproduce

__all__ = ["reproduce"]
