"""`plantclinic host`."""

import typer

app = typer.Typer()
