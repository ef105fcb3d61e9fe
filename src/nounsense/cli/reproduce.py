"""``nounsense reproduce``"""

from nounsense.cli.group import Commands

reproduce = Commands(
    "reproduce",
    {"kim-baldwin": "kim_baldwin:kim_baldwin", "fares": "fares:fares"},
    help="Rebuild a paper's tables and figures, beside its own.",
)
