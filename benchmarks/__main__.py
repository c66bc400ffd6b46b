"""Run the benchmarks in turn, and print one table. Exits 1 if one fails or misses a target."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

FOLDER = Path(__file__).parent
ONLY_IF_NAMED = {"lora_run"}
NAMES = [
    path.stem
    for path in sorted(FOLDER.glob("[a-z]*.py"))
    if 'if __name__ == "__main__":' in path.read_text(encoding="utf-8")
]

Row = tuple[str, str, str, str]  # figure, measured, target, verdict


def run(name: str, quick: bool) -> list[Row]:
    command = [sys.executable, "-m", f"benchmarks.{name}", *["--quick"] * quick]
    process = subprocess.run(command, cwd=FOLDER.parent, stdout=subprocess.PIPE, text=True)
    print(process.stdout, end="", file=sys.stderr)  # it holds the notes, which the table leaves out
    return rows_of(process.stdout, process.returncode, quick)


def rows_of(output: str, status: int, quick: bool) -> list[Row]:
    try:
        figures = json.loads(output).get("figures", {})
    except ValueError:
        return [("", "", "", "FAILED")]
    rows = [
        (name.replace("_", " "), f"{figure['measured']:g}", figure["target"], verdict)
        for name, figure in figures.items()
        for verdict in ["ran" if quick else "met" if figure["met"] else "MISSED"]
    ]
    if status and not any(row[-1] == "MISSED" for row in rows):
        rows.append(("", "", "", "FAILED"))
    return rows or [("", "", "", "ran")]


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"of {', '.join(NAMES)}; by default all but {', '.join(sorted(ONLY_IF_NAMED))}",
    )
    parser.add_argument("--quick", action="store_true", help="only check that each one works")
    given = parser.parse_args()
    if unknown := [name for name in given.names if name not in NAMES]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(NAMES)}")
    table = Table("Benchmark", "Figure", "Measured", "Target", "", box=box.SIMPLE_HEAD)
    verdicts = set()
    for name in given.names or [name for name in NAMES if name not in ONLY_IF_NAMED]:
        print(f"Running {name}", file=sys.stderr, flush=True)
        for row in run(name, given.quick):
            table.add_row(name, *row)
            verdicts.add(row[-1])
    Console(width=100).print(table)
    return int(bool(verdicts & {"MISSED", "FAILED"}))


if __name__ == "__main__":
    sys.exit(main())
