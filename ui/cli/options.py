"""Options that several commands share."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

if TYPE_CHECKING:
    from agent import Settings

Thorough = Annotated[
    bool, Option("--thorough", help="With a model: check each caption, and judge two answers.")
]
Json = Annotated[bool, Option("--json", help="Print one JSON value.")]
Workers = Annotated[int, Option(min=1, max=1024, help="Rows in flight at once.")]


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Offer each field of a dataclass parameter as an option, so that it is declared once."""
    parameters = inspect.signature(command).parameters.values()
    groups: dict[str, Any] = {
        p.name: p.annotation for p in parameters if is_dataclass(p.annotation)
    }
    flat = [p for p in parameters if p.name not in groups]
    flat += [p for group in groups.values() for p in inspect.signature(group).parameters.values()]

    @wraps(command)
    def run(**given: Any) -> None:
        for name, group in groups.items():
            fields = inspect.signature(group).parameters
            given[name] = group(**{field: given.pop(field) for field in fields})
        command(**given)

    keywords = [p.replace(kind=p.KEYWORD_ONLY) for p in flat]
    run.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
    run.__annotations__ = {p.name: p.annotation for p in flat}
    return run


@dataclass
class Server:
    base_url: Annotated[
        str | None,
        Option(
            help="An OpenAI-compatible server, such as http://localhost:8000/v1. "
            "Separate replicas with commas."
        ),
    ] = None
    model: Annotated[str | None, Option(help="The model's name on that server.")] = None
    api_key: Annotated[
        str | None, Option(help="The server's key. PLANTCLINIC_API_KEY is safer.")
    ] = None
    timeout: Annotated[float | None, Option(help="Seconds to wait for the server.")] = None

    def settings(self, **more: object) -> "Settings":
        """A flag that was left out defers to the variables and the file."""
        from agent import Settings

        flags = {name: getattr(self, name) for name in inspect.signature(Server).parameters}
        return Settings.load(**flags, **more)


@dataclass
class Engine(Server):
    no_retrieval: Annotated[
        bool, Option("--no-retrieval", help="Do without handbook and library: an ablation.")
    ] = False

    def settings(self, **more: object) -> "Settings":
        return super().settings(retrieval=False if self.no_retrieval else None, **more)
