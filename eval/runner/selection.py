"""Which of a file's rows a run takes."""

import random
import re
from dataclasses import dataclass

from retrieval.errors import InputError


@dataclass(frozen=True)
class Selection:
    limit: int | None = None
    seed: int | None = None  # with it the limit is a random draw, and without it the first rows
    shard: tuple[int, int] = (1, 1)

    def of(self, count: int) -> list[int]:
        rows = list(range(count))
        if self.limit and self.seed is not None:
            random.Random(self.seed).shuffle(rows)  # so that a larger draw holds a smaller one
        part, parts = self.shard
        if parts > len(rows := sorted(rows[: self.limit])):
            raise InputError(f"cannot make {parts} shards of {len(rows)} rows")
        return rows[part - 1 :: parts]


def read_shard(text: str) -> tuple[int, int]:
    parts = re.fullmatch(r"\s*(\d{1,6})\s*/\s*(\d{1,6})\s*", text)
    if not parts or not 1 <= int(parts[1]) <= int(parts[2]):
        raise InputError(f"--shard {text}: write it as 2/4, counting from 1")
    return int(parts[1]), int(parts[2])
