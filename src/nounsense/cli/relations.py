"""``nounsense relations``"""

from pathlib import Path

import click
import msgspec

from nounsense.cli.options import format_option, output_option
from nounsense.output.columns import columns
from nounsense.output.flat import flat
from nounsense.output.sink import write
from nounsense.relations.inventories import inventory, inventory_names

_HEADER = ["inventory", "label", "name", "coarse", "examples", "definition"]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(inventory_names(), case_sensitive=False))
@output_option
@format_option(["table", "jsonl", "csv"])
def relations(names: tuple[str, ...], output: Path | None, form: str) -> None:
    """Show the inventories of relations: names, definitions and examples.

    The shipped model answers in the first, tratz.
    """
    names = names or tuple(sorted(inventory_names(), key=lambda name: name != "tratz"))
    rows = [
        {"inventory": name, **msgspec.structs.asdict(relation), "examples": list(relation.examples)}
        for name in names
        for relation in inventory(name).values()
    ]
    if form != "table":
        write(flat(rows, form, _HEADER), output)
    else:
        write((line for name in names for line in _described(name)), output)


def _described(name: str) -> list[str]:
    lines = [*columns([f"{name} ({len(inventory(name))} relations)"], [[""]])]
    for relation in inventory(name).values():
        coarse = f"; coarse class: {relation.coarse}" if relation.coarse else ""
        lines += f"{relation.name}  ({relation.label}{coarse})\n", f"    {relation.definition}\n"
        lines += [f"    e.g. {', '.join(relation.examples)}\n"] * bool(relation.examples)
    return [*lines, "\n"]
