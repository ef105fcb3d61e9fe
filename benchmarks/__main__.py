"""Time every feature beside its peer: ``python -m benchmarks [--quick] [AREA]...``

Needs Linux, the public data sets and a quiet machine. A peer that isn't installed is left out.
"""

import argparse
from importlib import import_module

AREAS = ("interpret", "analyze", "kim_baldwin", "glove")
HEADER = ["Feature", "Interface", "Input", "Seconds", "Peak MB", "Peer", "Times as fast", "Target"]


def cells(row: dict) -> list[str]:
    ratio = row.get("peer_seconds", 0) / row["seconds"]
    target = row.get("target")
    return [
        *(row[name] for name in ("feature", "interface", "size")),
        f"{row['seconds']:.3g}",
        f"{row['peak_mb']:.0f}" if "peak_mb" in row else "",
        row.get("peer", ""),
        f"{ratio:,.{0 if ratio > 100 else 1 if ratio > 2 else 2}f}" if ratio else "",
        f"{target:,}{', missed' * (ratio < target)}" if target else "",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("areas", nargs="*", metavar="AREA", help=", ".join(AREAS))
    parser.add_argument("--quick", action="store_true", help="small inputs, to try the script")
    options = parser.parse_args()
    print("|", " | ".join(HEADER), "|\n" + "|---" * len(HEADER) + "|")
    for area in options.areas or AREAS:
        for row in import_module(f"benchmarks.{area}").run(options.quick):
            print("|", " | ".join(cells(row)), "|", flush=True)


if __name__ == "__main__":
    main()
