"""Each owner's conversations: the state after the last finished turn, and every exchange.

A turn is saved in one transaction, and only on top of the state that it started from. So a failed
turn changes nothing, and of two overlapping turns the later is refused. Ids are an owner's own:
no method can reach a conversation but through its owner.

No LangGraph checkpointer is used: it commits on its own, so the state could not share a transaction
with the exchange, the photos and the request's key, and a killed replica would leave stray states.
"""

import json
import textwrap
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from agent.reply import Reply
from agent.state import Conversation
from agent.store.database import Database, Execute, storage_fault
from agent.store.records import Exchange, Feedback, Receipt, Summary, Transcript
from retrieval.errors import ClinicError, InputError

TITLE_LENGTH = 60
DELETED_AT_ONCE = 100
_SUMMARY = ("id", "title", "turns", "created", "updated")
_ONE = "owner = ? AND id = ?"


class ConversationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def latest(self, owner: str, id: str) -> dict[str, Any]:
        """The state after the last finished turn; nothing for a new conversation."""
        with self._database.reading() as execute, self._damage():
            rows = execute(f"SELECT state FROM conversation WHERE {_ONE}", owner, id)
            state = dict(json.loads(rows[0][0])) if rows else {}
            Conversation.restore(state)
        return state

    def advance(
        self,
        owner: str,
        exchange: Exchange,
        state: dict[str, Any],
        photos: Mapping[str, bytes],
        receipt: Receipt | None = None,
    ) -> None:
        id, turn, now = exchange.reply.conversation, exchange.reply.turn, exchange.at.timestamp()
        saved = json.dumps(state, separators=(",", ":"))
        with self._database.writing() as execute:
            if turn == 1:
                moved = execute(
                    """INSERT INTO conversation VALUES (?, ?, ?, 1, ?, ?, ?)
                       ON CONFLICT DO NOTHING RETURNING 1""",
                    *(owner, id, _title(exchange), now, now, saved),
                )
            else:
                moved = execute(
                    f"""UPDATE conversation SET turns = ?, updated = ?, state = ?
                        WHERE {_ONE} AND turns = ? RETURNING 1""",
                    *(turn, now, saved, owner, id, turn - 1),
                )
            added = moved and execute(
                """INSERT INTO turn VALUES (?, ?, ?, ?, ?, ?, NULL)
                   ON CONFLICT DO NOTHING RETURNING 1""",
                *(owner, id, turn, exchange.model_dump_json()),
                *((receipt.key, receipt.digest) if receipt else (None, None)),
            )
            if not added:
                raise ClinicError(
                    f"another message reached conversation {id} first; send this one again",
                    "conflict",
                )
            for photo in photos.items():
                execute(
                    "INSERT INTO photo VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                    *(owner, id, *photo),
                )

    def reply_to(self, owner: str, receipt: Receipt) -> Reply | None:
        """The reply that this request has had already."""
        with self._database.reading() as execute:
            rows = execute(
                "SELECT request_digest, exchange FROM turn WHERE owner = ? AND request_key = ?",
                *(owner, receipt.key),
            )
        if rows and rows[0][0] != receipt.digest:
            raise InputError("this idempotency key was used for another message", "key_reused")
        return self._exchange(rows[0][1]).reply if rows else None

    def summaries(self, owner: str, limit: int = 100, offset: int = 0) -> list[Summary]:
        """The latest first."""
        with self._database.reading() as execute:
            rows = execute(
                f"""SELECT {", ".join(_SUMMARY)} FROM conversation WHERE owner = ?
                    ORDER BY updated DESC, id LIMIT ? OFFSET ?""",
                *(owner, limit, offset),
            )
        return [Summary(**dict(zip(_SUMMARY, row, strict=True))) for row in rows]

    def length(self, owner: str, id: str) -> int:
        with self._database.reading() as execute:
            rows = execute(f"SELECT turns FROM conversation WHERE {_ONE}", owner, id)
        return int(_found(rows)[0])

    def transcript(self, owner: str, id: str) -> Transcript:
        with self._database.reading() as execute, self._damage():
            columns = ", ".join(_SUMMARY)
            rows = execute(f"SELECT {columns}, state FROM conversation WHERE {_ONE}", owner, id)
            turns = execute(
                f"SELECT exchange, feedback FROM turn WHERE {_ONE} ORDER BY number", owner, id
            )
        *summary, state = _found(rows)
        with self._damage():
            return Transcript(
                **dict(zip(_SUMMARY, summary, strict=True)),
                place=json.loads(state).get("place"),
                exchanges=[self._exchange(*turn) for turn in turns],
            )

    def photo(self, owner: str, key: str) -> bytes:
        with self._database.reading() as execute:
            rows = execute(
                "SELECT jpeg FROM photo WHERE owner = ? AND hash = ? LIMIT 1", owner, key
            )
        return bytes(_found(rows, "photo")[0])

    def give_feedback(self, owner: str, id: str, turn: int, feedback: Feedback) -> None:
        with self._database.writing() as execute:
            rows = execute(
                f"UPDATE turn SET feedback = ? WHERE {_ONE} AND number = ? RETURNING 1",
                *(feedback.model_dump_json(), owner, id, turn),
            )
        _found(rows, "turn")

    def with_feedback(self) -> Iterator[Transcript]:
        """Every owner's conversations that hold any, for the office's export."""
        with self._database.reading() as execute:
            rows = execute(
                """SELECT owner, id FROM conversation WHERE (owner, id) IN
                   (SELECT owner, id FROM turn WHERE feedback IS NOT NULL) ORDER BY created"""
            )
        for owner, id in rows:
            try:
                yield self.transcript(owner, id)
            except InputError:  # deleted meanwhile
                continue

    def delete(self, owner: str, id: str) -> None:
        if not self._delete(_ONE, owner, id):
            _found([])

    def expire(self, days: float) -> int:
        """Delete the conversations that have had no turn for so long."""
        return self._delete("updated < ?", time.time() - days * 86400)

    def _delete(self, condition: str, *values: object) -> int:
        count, last = 0, DELETED_AT_ONCE
        while last == DELETED_AT_ONCE:
            with self._database.writing() as execute:
                count += (last := delete_some(execute, condition, *values))
        if count:
            self._database.scrub()
        return count

    def _exchange(self, exchange: str, feedback: str | None = None) -> Exchange:
        with self._damage():
            rated = {"feedback": json.loads(feedback)} if feedback else {}
            return Exchange.model_validate(json.loads(exchange) | rated)

    @contextmanager
    def _damage(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, AttributeError) as error:
            raise storage_fault(self._database.name, "a conversation is damaged") from error


def delete_some(execute: Execute, condition: str, *values: object) -> int:
    """A few at a time: one long statement would hold up turns, or outlast the connection."""
    some = f"SELECT owner, id FROM conversation WHERE {condition} LIMIT {DELETED_AT_ONCE}"
    # The condition is repeated for PostgreSQL, which checks it anew on a row that has just changed.
    sql = f"DELETE FROM conversation WHERE {condition} AND (owner, id) IN ({some}) RETURNING 1"
    return len(execute(sql, *values, *values))


def _found(rows: list[tuple[Any, ...]], what: str = "conversation") -> tuple[Any, ...]:
    if not rows:
        raise InputError(f"no such {what}; it may have been deleted", "not_found")
    return rows[0]


def _title(exchange: Exchange) -> str:
    words = " ".join((exchange.text or exchange.reply.goal_state.goal or "A photo")[:300].split())
    short = textwrap.shorten(words, TITLE_LENGTH, placeholder="…")
    return words[:TITLE_LENGTH] if short == "…" else short
