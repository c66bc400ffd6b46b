"""Who may use a hosted service. Passwords, keys and sessions are stored only as hashes."""

import hashlib
import hmac
import re
import secrets
import time
import unicodedata
from typing import Literal

from pydantic import BaseModel

from agent.store.database import Database
from retrieval.errors import InputError

KEY_PREFIX = "pc-"
KEY_ID_LENGTH = 8
SESSION_SECONDS = 30 * 86400
PASSWORD_LENGTHS = range(10, 1001)
SCRYPT_COST = (2**14, 8, 5)  # n, r and p

Kind = Literal["key", "session"]


class Account(BaseModel):
    name: str
    has_password: bool
    keys: list[str]  # their ids


def owner_of(name: str) -> str:
    return f"account:{name}"


def fingerprint(token: str) -> str:
    """Tokens are long and random, so a quick hash hides them."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class AccountStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def everyone(self) -> list[Account]:
        with self._database.reading() as execute:
            people = execute("SELECT name, password FROM account ORDER BY name")
            keys = execute("SELECT name, hash FROM token WHERE kind = 'key' ORDER BY created")
        accounts = {n: Account(name=n, has_password=bool(hash), keys=[]) for n, hash in people}
        for name, hash in keys:
            accounts[name].keys.append(hash[:KEY_ID_LENGTH])
        return list(accounts.values())

    def set_password(self, name: str, password: str) -> None:
        """Make the account if it is new, and log it out everywhere."""
        name = checked_name(name)
        if len(password) not in PASSWORD_LENGTHS:
            raise InputError("a password needs 10 to 1,000 characters")
        hashed = _hashed(password, secrets.token_hex(16), *SCRYPT_COST)
        with self._database.writing() as execute:
            execute(
                """INSERT INTO account VALUES (?, ?, ?)
                   ON CONFLICT (name) DO UPDATE SET password = excluded.password""",
                *(name, hashed, time.time()),
            )
            execute("DELETE FROM token WHERE name = ? AND kind = 'session'", name)

    def add_key(self, name: str) -> str:
        """Make the account if it is new. The key cannot be shown again."""
        name, key, now = checked_name(name), KEY_PREFIX + secrets.token_urlsafe(32), time.time()
        with self._database.writing() as execute:
            execute("INSERT INTO account VALUES (?, NULL, ?) ON CONFLICT DO NOTHING", name, now)
            execute("INSERT INTO token VALUES (?, ?, 'key', ?, NULL)", fingerprint(key), name, now)
        return key

    def remove_key(self, id: str) -> None:
        with self._database.writing() as execute:
            condition = f"kind = 'key' AND substr(hash, 1, {KEY_ID_LENGTH}) = ?"
            found = execute(f"DELETE FROM token WHERE {condition} RETURNING 1", id)
        if not found:
            raise InputError("no key has that id; `plantclinic host users` lists them")

    def remove(self, name: str) -> int:
        """Delete the account with its conversations, and give their number."""
        name = plain_name(name)
        with self._database.writing() as execute:
            if not execute("DELETE FROM account WHERE name = ? RETURNING 1", name):
                raise InputError(f"there is no account {name!r}")
            gone = execute("DELETE FROM conversation WHERE owner = ? RETURNING 1", owner_of(name))
        self._database.scrub()
        return len(gone)

    def log_in(self, name: str, password: str) -> str | None:
        """A new session's token, if the password is right."""
        name = plain_name(name)
        with self._database.reading() as execute:
            rows = execute("SELECT password FROM account WHERE name = ?", name)
        # An unknown name takes as long to refuse as a wrong password.
        stored = (rows and rows[0][0]) or "scrypt${}${}${}$00$".format(*SCRYPT_COST)
        _, n, r, p, salt, _ = stored.split("$")
        if not hmac.compare_digest(stored, _hashed(password, salt, int(n), int(r), int(p))):
            return None
        token, now = secrets.token_urlsafe(32), time.time()
        with self._database.writing() as execute:
            execute("DELETE FROM token WHERE expires < ?", now)
            execute(
                "INSERT INTO token VALUES (?, ?, 'session', ?, ?)",
                *(fingerprint(token), name, now, now + SESSION_SECONDS),
            )
        return token

    def log_out(self, token: str) -> None:
        with self._database.writing() as execute:
            execute("DELETE FROM token WHERE hash = ? AND kind = 'session'", fingerprint(token))

    def holder(self, token: str, kind: Kind) -> str | None:
        with self._database.reading() as execute:
            rows = execute(
                """SELECT name FROM token
                   WHERE hash = ? AND kind = ? AND (expires IS NULL OR expires > ?)""",
                *(fingerprint(token), kind, time.time()),
            )
        return rows[0][0] if rows else None


def plain_name(name: str) -> str:
    """A phone's keyboard adds capitals and spaces."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


def checked_name(name: str) -> str:
    if not re.fullmatch(r"[\w.@+-]{1,100}", plain := plain_name(name)):
        raise InputError("a name has up to 100 letters, digits and . @ + - _")
    return plain


def _hashed(password: str, salt: str, n: int, r: int, p: int) -> str:
    typed = unicodedata.normalize("NFKC", password).encode(errors="replace")
    digest = hashlib.scrypt(typed, salt=bytes.fromhex(salt), n=n, r=r, p=p, dklen=32)
    return f"scrypt${n}${r}${p}${salt}${digest.hex()}"
