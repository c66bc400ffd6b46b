"""What a user installs: a wheel that holds all that it needs, and says what it depends on."""

import ast
import json
import shlex
import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from agent import InputError, Settings
from agent.store.database import open_database
from retrieval.extras import EXTRAS
from tests.conftest import ROOT, require

PACKAGES = ["agent", "eval", "retrieval", "ui"]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PUBLISHED_AS = {
    "PIL": "pillow",
    "dateutil": "python-dateutil",
    "faiss": "faiss-cpu",
    "markdown_it": "markdown-it-py",
    "pdfminer": "pdfminer-six",
    "sklearn": "scikit-learn",
    "spellchecker": "pyspellchecker",
    "yaml": "pyyaml",
}
NOT_IMPORTED = {"fastapi-offline", "vllm"}  # the files of one are served, and the other is started


def names(requirements):
    return {canonicalize_name(Requirement(line).name) for line in requirements}


def tracked(*paths):
    require((ROOT / ".git").exists(), "this is not a git checkout")
    listed = subprocess.check_output(["git", "ls-files", "-z", *paths], cwd=ROOT, encoding="utf-8")
    return {name for name in listed.split("\0") if (ROOT / name).is_file()}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The wheel, installed alone into a folder. It is built from a copy, as a git URL's is."""
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    for name in tracked():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, source / name)
    pip, alone = [sys.executable, "-m", "pip", "-q"], ["--no-deps", "--no-index"]
    subprocess.run([*pip, "wheel", *alone, "--no-build-isolation", "-w", site, source], check=True)
    [wheel] = site.glob("*.whl")
    subprocess.run([*pip, "install", *alone, "--no-compile", "--target", site, wheel], check=True)
    return site


def test_the_wheel_holds_the_four_packages_whole_and_the_licences(site):
    with zipfile.ZipFile(next(site.glob("*.whl"))) as wheel:
        held = set(wheel.namelist())
    about = {name for name in held if ".dist-info/" in name}
    assert held - about == tracked(*PACKAGES)
    assert {"LICENSE", "NOTICE"} <= {name.rpartition("/")[2] for name in about}


def test_it_runs_from_a_folder_with_modules_named_like_ours(site, tmp_path, monkeypatch):
    (tmp_path / "eval").mkdir()
    for name in ("agent.py", "eval/__init__.py", "retrieval.py", "ui.py"):
        (tmp_path / name).write_text("raise SystemExit('the wrong module was imported')")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(site))

    def run(*arguments):
        program = [sys.executable, site / "bin" / "plantclinic"]
        return subprocess.check_output([*program, *arguments], encoding="utf-8")

    assert run("--version") == f"plantclinic {PROJECT['version']}\n"
    reply = json.loads(run("ask", "My tomato has spots with rings like a target", "--json"))
    assert reply["candidates"][0]["id"] == "early-blight"


def test_the_dependencies_are_those_that_the_source_imports():
    modules = set()
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    others = {name.partition(".")[0] for name in modules} - {*sys.stdlib_module_names, *PACKAGES}
    declared = names(PROJECT["dependencies"]).union(*map(names, EXTRAS.values()))
    assert names(PUBLISHED_AS.get(module, module) for module in others) == declared - NOT_IMPORTED


def test_each_dependency_has_a_tested_version_that_it_allows():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    extras = PROJECT["optional-dependencies"]
    wanted = [*PROJECT["dependencies"], *extras["lora"], *extras["postgres"], *extras["dev"]]
    for each in map(Requirement, wanted):
        assert each.name == "plantclinic" or pins[canonicalize_name(each.name)] in each.specifier


def test_the_install_lines_are_those_of_the_extras():
    assert PROJECT["optional-dependencies"] | {"dev": None} == EXTRAS | {"dev": None}


def test_a_missing_extra_gives_a_line_for_this_python(home, monkeypatch):
    monkeypatch.setitem(sys.modules, "agent.store.postgres", None)
    with pytest.raises(InputError, match="postgres extra") as refusal:
        open_database(home, Settings(database_url="postgresql://ann@localhost/clinic").database_url)
    line = shlex.split(str(refusal.value).partition(": ")[2])
    assert line == [sys.executable, "-m", "pip", "install", *EXTRAS["postgres"]]
