"""`plantclinic eval reproduce`."""

import typer

app = typer.Typer()
