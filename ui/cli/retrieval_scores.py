"""`plantclinic eval retrieval`."""

import typer

app = typer.Typer()
