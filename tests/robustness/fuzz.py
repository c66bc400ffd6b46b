"""Fuzz one parser with coverage guidance. Not part of the suite; it needs `pip install atheris`.

python -m tests.robustness.fuzz stock -max_total_time=60 -timeout=5 -artifact_prefix=/tmp/
"""

import sys

import atheris

with atheris.instrument_imports(include=["agent", "eval", "retrieval", "json_repair"]):
    from tests.robustness import parsers


def as_text(data):
    """A byte past ASCII stands for a whole piece of some format."""
    return "".join(
        chr(byte) if byte < 128 else parsers.TOKENS[byte % len(parsers.TOKENS)] for byte in data
    )


if __name__ == "__main__":
    parser = getattr(parsers, sys.argv.pop(1))
    atheris.Setup(sys.argv, lambda data: parser(as_text(data)))
    atheris.Fuzz()
