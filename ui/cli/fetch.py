"""`plantclinic data fetch`."""

import typer

app = typer.Typer()
