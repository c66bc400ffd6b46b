"""`plantclinic chat`."""

from typing import Annotated

from typer import Option

from ui.cli import options


@options.grouped
def chat(
    engine: options.Engine,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(min=1, max=65535)] = 7860,
    thorough: options.Thorough = False,
) -> None:
    """Serve the chat page."""
    from ui.chat.server import serve

    serve(
        engine.settings(thorough=thorough or None),
        host,
        port,
    )
