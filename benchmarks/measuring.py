"""What the benchmarks share: measuring a command, and reporting ratios against their targets."""

import json
import operator
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

COMMAND = str(Path(sys.executable).with_name("plantclinic"))
_MEETS = {"<=": operator.le, ">=": operator.ge}

Figure = tuple[float, str, float]  # what was measured, "<=" or ">=", and the target


@dataclass(frozen=True)
class Measured:
    seconds: float
    megabytes: float  # peak resident


def is_quick() -> bool:
    """A quick run shows that a benchmark works. Its figures mean nothing."""
    return "--quick" in sys.argv


def measure(command: Sequence[str | Path], **options: Any) -> Measured:
    with tempfile.TemporaryFile("w+") as log:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=log, stderr=log, **options)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - began, status
        if status:
            log.seek(0)
            sys.exit(f"{command[0]} failed:\n{log.read()[-2000:]}")
    return Measured(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def report(figures: Mapping[str, Figure], **notes: object) -> NoReturn:
    """Print one JSON object, and exit 1 if a target was missed."""
    judged = {
        name: {"measured": round(value, 3), "target": f"{sign} {target:g}"}
        | {"met": bool(_MEETS[sign](value, target))}
        for name, (value, sign, target) in figures.items()
    }
    print(json.dumps({"figures": judged, "notes": notes}))
    sys.exit(not is_quick() and not all(figure["met"] for figure in judged.values()))
