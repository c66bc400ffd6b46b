"""`plantclinic kb`."""

import typer

app = typer.Typer()
