"""`plantclinic data curate` and `data make-mmmt`."""

import typer

app = typer.Typer()
