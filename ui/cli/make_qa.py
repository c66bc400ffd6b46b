"""`plantclinic data make-qa`."""

import typer

app = typer.Typer()
