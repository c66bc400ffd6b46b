"""`plantclinic doctor`."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from ui.cli import options

if TYPE_CHECKING:
    from agent.llm.doctor.checks import Findings

app = typer.Typer()

COLORS = {"ok": "green", "warning": "yellow", "failed": "red"}


@app.command()
@options.grouped
def doctor(
    server: options.Server,
    text_only: Annotated[
        bool, Option("--text-only", help="Leave out the check of photos, as for a judge.")
    ] = False,
    context: Annotated[
        int, Option(min=1024, max=1_000_000, help="Tokens of context that the server must allow.")
    ] = 16384,
    as_json: options.Json = False,
) -> None:
    """Test a model server, or else the embedded engine, and name the cure for each fault."""
    from agent.llm.doctor import embedded, endpoint

    settings = server.settings()
    checks = []
    for target in settings.base_url.split(",") if settings.base_url else ["embedded"]:
        typer.echo(f"Checking {target}", err=True)
        if settings.base_url:
            findings = endpoint.examine(target, settings, context, not text_only)
        else:
            findings = embedded.examine(settings, not text_only)
        checks += [{"target": target, "check": name, **asdict(f)} for name, f in findings.items()]
        if not as_json:
            _show(findings)
    sound = all(check["status"] != "failed" for check in checks)
    if as_json:
        print(json.dumps({"ok": sound, "checks": checks}))
    raise typer.Exit(0 if sound else 1)


def _show(findings: "Findings") -> None:
    width = max(map(len, findings))
    for name, finding in findings.items():
        status = typer.style(f"{finding.status:8}", fg=COLORS.get(finding.status))
        typer.echo(f"{status} {name:{width}}  {finding.found}")
        if finding.cure:
            typer.echo(f"{'':8} {'':{width}}  Cure: {finding.cure}")
