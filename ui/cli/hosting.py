"""`plantclinic host`: accounts, backups, clean-up and feedback. The server may be running."""

import json
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from ui.cli import options

if TYPE_CHECKING:
    from agent.store.database import Database

app = typer.Typer()

Name = Annotated[str, Argument(help="The account's name.", show_default=False)]


@app.command()
def add_user(name: Name) -> None:
    """Make a login, or change its password. The password is asked for, or read from a pipe."""
    from agent.store.accounts import AccountStore, checked_name
    from retrieval.records import decode

    name = checked_name(name)
    with _database() as database:
        if sys.stdin.isatty():
            password = typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
        else:
            password = decode(sys.stdin.buffer.read(10_000)).rstrip("\r\n")
        AccountStore(database).set_password(name, password)
    print(f"{name} can log in.")


@app.command()
def add_key(name: Name) -> None:
    """Print a new API key for an account, which is made if need be."""
    from agent.store.accounts import KEY_ID_LENGTH, AccountStore, fingerprint

    with _database() as database:
        key = AccountStore(database).add_key(name)
    print(key)
    print(f"Its id is {fingerprint(key)[:KEY_ID_LENGTH]}. It is not shown again.", file=sys.stderr)


@app.command()
def users(as_json: options.Json = False) -> None:
    """List the accounts, with the ids of their keys."""
    from agent.store.accounts import AccountStore
    from ui.cli.terminal import show_table

    with _database() as database:
        accounts = AccountStore(database).everyone()
    if as_json:
        print(json.dumps([account.model_dump() for account in accounts]))
    else:
        rows = [(a.name, "yes" if a.has_password else "no", " ".join(a.keys)) for a in accounts]
        show_table("Accounts", ["Name", "Login", "Keys"], rows)


@app.command()
def remove_key(id: Annotated[str, Argument(help="As `host users` shows it.")]) -> None:
    """Make a key stop working."""
    from agent.store.accounts import AccountStore

    with _database() as database:
        AccountStore(database).remove_key(id)
    print("The key no longer works.")


@app.command()
def remove_user(name: Name) -> None:
    """Delete an account with its keys, conversations and photos."""
    from agent.store.accounts import AccountStore

    with _database() as database:
        print(f"Conversations deleted with the account: {AccountStore(database).remove(name)}.")


@app.command()
def backup(file: Path, as_json: options.Json = False) -> None:
    """Copy conversations, accounts, and your library, handbook and gallery to one new file."""
    from agent import InputError, Settings
    from agent.store.backup import back_up

    if file.exists():
        raise InputError(f"{file} exists; give the backup a new name")
    with _database() as database:
        _show_counts(f"Saved to {file}", back_up(database, Settings.load().home, file), as_json)


@app.command()
def restore(
    file: Path,
    replace: Annotated[bool, Option("--replace", help="Discard what is here now.")] = False,
    as_json: options.Json = False,
) -> None:
    """Load a backup into SQLite or PostgreSQL, whichever it came from."""
    from agent import Settings
    from agent.store import backup as backups
    from agent.store.database import FILE_NAME
    from agent.store.sqlite import set_aside_if_damaged

    settings = Settings.load()
    with backups.open_backup(file) as saved:
        on_sqlite = settings.database_url is None
        if replace and on_sqlite and (aside := set_aside_if_damaged(settings.home / FILE_NAME)):
            print(f"The damaged database is kept as {aside}.", file=sys.stderr)
        with _database() as database:
            _show_counts(
                "Restored", backups.restore(saved, database, settings.home, replace), as_json
            )


@app.command()
def clean(
    days: Annotated[
        float | None, Option(min=0, help="In place of hosting.retention_days.", show_default=False)
    ] = None,
) -> None:
    """Delete the conversations that have had no message for some days, with their photos."""
    from agent import InputError, Settings
    from agent.store.conversations import ConversationStore

    days = Settings.load().hosting.retention_days if days is None else days
    if days is None or not days >= 0:
        raise InputError("give --days, or set hosting.retention_days")
    with _database() as database:
        print(f"Conversations deleted: {ConversationStore(database).expire(days)}.")


@app.command()
def feedback(file: Annotated[Path, Argument(help="A .jsonl file, or a .csv.")]) -> None:
    """Export the answers to "Did this help?", each with its dialogue and reply."""
    from agent.store.conversations import ConversationStore
    from ui.service.feedback import export_feedback

    with _database() as database:
        print(f"Answers written to {file}: {export_feedback(ConversationStore(database), file)}.")


def _database() -> "closing[Database]":
    from agent import Settings
    from agent.store.database import open_database

    settings = Settings.load()
    return closing(open_database(settings.home, settings.database_url))


def _show_counts(done: str, rows: dict[str, int], as_json: bool) -> None:
    counts = {
        f"{table}s": rows[table] for table in ("conversation", "turn", "photo", "account", "file")
    }
    listed = ", ".join(f"{name} {count:,}" for name, count in counts.items())
    print(json.dumps(counts) if as_json else f"{done}: {listed}.")
