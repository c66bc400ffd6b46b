"""How to install an optional extra.

The line names the extra's packages, and not plantclinic[extra]: we are on no package index, where
that name may be a stranger's. So it works after a clone, a git URL or a wheel alike.
"""

import shlex
import subprocess
import sys

from retrieval.errors import InputError

# As in pyproject.toml. An editable install's metadata would go stale.
EXTRAS = {
    "lora": ["accelerate>=1.10", "peft>=0.18"],
    "postgres": ["pg8000>=1.31"],
    "vllm": ["vllm>=0.35"],
}


def install_line(extra: str, python: str = sys.executable) -> str:
    """By default for this Python, whose environment may not be the active one."""
    program = subprocess.list2cmdline([python]) if sys.platform == "win32" else shlex.quote(python)
    return f"{program} -m pip install " + " ".join(f'"{name}"' for name in EXTRAS[extra])


def missing_extra(extra: str, needed_by: str) -> InputError:
    message = f"{needed_by} needs the {extra} extra; install it with: {install_line(extra)}"
    return InputError(message, "missing_extra")
