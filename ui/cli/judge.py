"""`plantclinic eval judge` and `eval scores`."""

import typer

app = typer.Typer()
