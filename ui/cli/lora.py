"""`plantclinic train lora`."""

import typer

app = typer.Typer()
