"""What has been promised stays. To add to it, add the line that the test names to surface.txt."""

import inspect
from contextlib import closing

from pydantic import BaseModel

import agent
from tests.conftest import ROOT

PROMISED = ROOT / "tests" / "stored" / "surface.txt"


def python_names():
    for name in agent.__all__:
        kind = getattr(agent, name)
        yield f"python {name}"
        if issubclass(kind, BaseModel):
            for field, info in kind.model_fields.items():
                yield f"python {name}.{field}" + " (required)" * info.is_required()
        for method in filter(_is_public, vars(kind)):
            if inspect.isroutine(function := getattr(kind, method)):
                yield from _parameters(f"python {name}.{method}()", function)


def _is_public(name):
    """Pydantic's hooks are not."""
    return name == "__init__" or not name.startswith(("_", "model_", "settings_"))


def _parameters(line, function):
    yield line
    given = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, parameter in enumerate(given, 1):
        yield f"{line} {place}: {parameter.replace(annotation=parameter.empty)}"


def commands(command, path="plantclinic"):
    yield f"command {path}"
    for parameter in command.params:
        for name in [*parameter.opts, *parameter.secondary_opts]:
            shown = name if name.startswith("-") else name.upper()
            yield f"command {path} {shown}" + " (required)" * parameter.required
    for name, part in getattr(command, "commands", {}).items():
        yield from commands(part, f"{path} {name}")


def keys(schema, definitions, path):
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    if "items" in schema:
        yield from keys(schema["items"], definitions, f"{path}[]")
    for option in schema.get("anyOf", []):
        yield from keys(option, definitions, path)
    for name, part in schema.get("properties", {}).items():
        yield f"{path}.{name}"
        yield from keys(part, definitions, f"{path}.{name}")


def routes():
    from agent.store.accounts import AccountStore
    from ui.service.access import Access
    from ui.service.app import Service
    from ui.service.consultations import Consultations
    from ui.service.lan import LanPasses

    settings = agent.Settings()
    with closing(Consultations(settings)) as consultations:
        accounts = AccountStore(consultations.desk.database)
        passes = LanPasses("http://127.0.0.1")
        access = Access("local", "127.0.0.1", settings.hosting, accounts, passes)
        paths = Service(consultations, access, page=False)._app.openapi()["paths"]
    return [f"route {method.upper()} {path}" for path in paths for method in paths[path]]


def test_the_public_surface_is_the_promised_one(root_command):
    reply, settings = agent.Reply.model_json_schema(), agent.Settings.model_json_schema()
    present = {
        *python_names(),
        *commands(root_command),
        *keys(reply, reply["$defs"], "json reply"),
        *keys(settings["properties"]["hosting"], settings["$defs"], "python Settings.hosting"),
        *routes(),
    }
    promised = set(PROMISED.read_text("utf-8").splitlines())
    assert not promised - present, "\n".join(["Promised, but gone:", *sorted(promised - present)])
    assert not present - promised, "\n".join([f"Add to {PROMISED}:", *sorted(present - promised)])
