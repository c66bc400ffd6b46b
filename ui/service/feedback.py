"""The answers to "Did this help?", for evaluation. No row says whose it is."""

import csv
import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from agent import ClinicError, InputError
from agent.store.conversations import ConversationStore
from retrieval.records import spreadsheet_cell, write_whole

COLUMNS = ("conversation", "turn", "at", "helpful", "comment", "place", "text")
REPLY_COLUMNS = ("engine", "decision", "utterance")


def export_feedback(store: ConversationStore, path: Path) -> int:
    write = {".jsonl": _as_lines, ".csv": _as_table}.get(path.suffix.lower())
    if write is None:
        raise InputError(f"{path}: end the name with .jsonl or .csv")
    rows = list(_rows(store))
    try:
        write_whole(path, write(rows))
    except OSError as error:
        raise ClinicError(f"{path}: {error.strerror}", "storage") from error
    return len(rows)


def _rows(store: ConversationStore) -> Iterator[dict[str, Any]]:
    for transcript in store.with_feedback():
        history: list[dict[str, str]] = []
        for exchange in transcript.exchanges:
            if exchange.feedback:
                yield {
                    "schema_version": 1,
                    "conversation": transcript.id,
                    "turn": exchange.reply.turn,
                    **exchange.feedback.model_dump(),
                    "place": transcript.place,
                    "history": list(history),
                    **exchange.model_dump(mode="json", exclude={"feedback"}),
                }
            history.append({"role": "gardener", "text": exchange.text})
            history.append({"role": "adviser", "text": exchange.reply.utterance})


def _as_lines(rows: list[dict[str, Any]]) -> bytes:
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def _as_table(rows: list[dict[str, Any]]) -> bytes:
    text = io.StringIO()
    table = csv.writer(text, quoting=csv.QUOTE_ALL)
    table.writerow(["first_message", *COLUMNS, *REPLY_COLUMNS])
    for row in rows:
        first = [*row["history"], row][0]["text"]
        cells = [first, *(row[c] for c in COLUMNS), *(row["reply"][c] for c in REPLY_COLUMNS)]
        table.writerow(map(spreadsheet_cell, cells))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
