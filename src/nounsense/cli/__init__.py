"""The command line. Each command's module is imported only when it is needed."""

from nounsense.cli.group import Commands, version_option

_COMMANDS = {
    "analyze": "analyze:analyze",
    "interpret": "interpret:interpret",
    "terms": "terms:terms",
    "lint": "lint:lint",
    "relations": "relations:relations",
    "train": "train:train",
    "evaluate": "evaluate:evaluate",
    "audit": "audit:audit",
    "data": "data:data",
    "vectors": "vectors:vectors",
    "reproduce": "reproduce:reproduce",
}

main = version_option(
    Commands(
        "nounsense",
        _COMMANDS,
        help="Find, bracket, interpret and paraphrase English noun compounds.",
    )
)
