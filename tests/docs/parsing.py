"""What can be checked of a command without running it."""

import re
import shlex
import tomllib
from functools import cache
from importlib.util import find_spec

import typer

from tests.conftest import ROOT
from ui.cli.main import app


@cache
def _cli():
    return typer.main.get_command(app)


def check_arguments(words, whole=True):
    """Against the real parser. A mention in a sentence need not be `whole`."""
    command, words = _cli(), list(words)
    while hasattr(command, "commands") and words and not words[0].startswith("-"):
        assert words[0] in command.commands, f"there is no command {words[0]}"
        command = command.commands[words.pop(0)]
    known = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
    flags = {word.partition("=")[0] for word in words if word.startswith("--")}
    assert flags <= known | {"--help"}
    if whole and "--help" not in flags:
        command.make_context("plantclinic", words)


def check_line(line):
    words = shlex.split(line)
    if found := re.search(r"(?:^|[ /])plantclinic (.*?)(?: [>|].*)?$", line):
        check_arguments(shlex.split(found[1]))
    if found := re.search(r"compose run --rm \S+ (.*)", line):
        check_arguments(shlex.split(found[1]))
    if found := re.search(r"reproduce\.sbatch (.*)", line):
        check_arguments(["eval", "reproduce", *shlex.split(found[1])])
    for path in (word for word in words if word.startswith(("deploy/", ".ci/"))):
        assert (ROOT / path).is_file()
    for module in re.findall(r"python3? -m (\S+)", line):
        assert find_spec(module)
    for target in re.findall(r"\bmake (\w+)", line):
        assert f"\n{target}:" in (ROOT / "Makefile").read_text()
    if "pip install" in line:
        assert not re.search(r"""install ["']?plantclinic(?!\S* @)""", line), "it is on no index"
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        for extras in re.findall(r"\[(.*?)\]", line):
            assert set(extras.split(",")) <= set(project["optional-dependencies"])
