"""`plantclinic eval report`."""

import typer

app = typer.Typer()
