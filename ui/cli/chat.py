"""`plantclinic chat`."""

from typing import Annotated

from typer import Option

from ui.cli import options


@options.grouped
def chat(
    engine: options.Engine,
    host: Annotated[
        str | None,
        Option(help="The address to listen on.", show_default="127.0.0.1; with --lan, 0.0.0.0"),
    ] = None,
    port: Annotated[int, Option(min=1, max=65535)] = 7860,
    lan: Annotated[
        bool, Option("--lan", help="Let your phone in, by a QR code, from the same network.")
    ] = False,
    public: Annotated[bool, Option("--public", help="Admit anyone, with no login.")] = False,
    thorough: options.Thorough = False,
) -> None:
    """Serve the chat page and the API."""
    from ui.service.server import serve

    settings = engine.settings(
        thorough=thorough or None, hosting={"public": True} if public else None
    )
    serve(settings, host or ("0.0.0.0" if lan else "127.0.0.1"), port, lan)
