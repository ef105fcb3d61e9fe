"""The templates, styles and script of the HTML report and of the tree."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from nounsense.output.records import UNSURE

TEMPLATES = Environment(
    loader=PackageLoader(__name__, ""),
    autoescape=True,  # users' text stays text
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.filters["percent"] = "{:.0%}".format
TEMPLATES.filters["thousands"] = "{:,}".format
TEMPLATES.tests["unsure"] = lambda probability: probability is not None and probability < UNSURE
