"""Join the shards of a run into the folder that one machine would have made."""

import heapq
import shutil
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from eval.benchmarks import agmmu, cddm, mmmt, mmst
from eval.benchmarks.tally import Summary, conclude
from eval.runner.folder import GOLD, JUDGE_CACHE, PREDICTIONS, RunFolder, damage_in
from eval.runner.journal import read_lines, write_lines
from eval.runner.run import claim, fingerprint, locked
from retrieval.errors import InputError

SUMMARIZERS = {
    "mmmt": mmmt.summarize,
    "mmst": mmst.summarize,
    "agmmu": agmmu.summarize,
    "cddm": cddm.summarize,
}
_OF_THE_SHARD = ("shard", "rows", "questions_or_photos")


def merge_shards(folders: Sequence[Path], out: Path) -> Summary:
    shards = sorted(map(RunFolder, folders), key=lambda run: run.manifest.get("shard", []))
    _require_a_whole(shards)
    summarize = SUMMARIZERS[shards[0].manifest["benchmark"]]
    for run in shards:  # now, while a fault can name its shard
        with damage_in(run.path):
            summarize(run.manifest, run.samples())
    if any(out.resolve() == run.path.resolve() for run in shards):
        raise InputError(f"{out}: is one of the shards; choose another --out")
    manifest: dict[str, Any] = shards[0].manifest | {
        "shard": [1, 1],
        "rows": sum(run.manifest["rows"] for run in shards),
        "questions_or_photos": fingerprint([run.manifest["questions_or_photos"] for run in shards]),
    }
    with locked(out):
        claim(out, manifest, has_results=(out / PREDICTIONS).exists())
        for name in (PREDICTIONS, GOLD):
            if (shards[0].path / name).exists():
                parts = [(line for _, line in read_lines(run.path / name)) for run in shards]
                write_lines(out / name, heapq.merge(*parts, key=lambda line: line["row"]))
        caches = [read_lines(folder / JUDGE_CACHE) for folder in (out, *folders)]
        write_lines(out / JUDGE_CACHE, (line for _, line in chain(*caches)))
        for thumbnails in filter(Path.is_dir, (folder / "thumbnails" for folder in folders)):
            shutil.copytree(thumbnails, out / "thumbnails", dirs_exist_ok=True)
    return conclude(out, summarize)


def _require_a_whole(shards: Sequence[RunFolder]) -> None:
    first = shards[0].manifest
    for run in shards:
        if "shard" not in run.manifest or run.manifest["benchmark"] not in SUMMARIZERS:
            raise InputError(f"{run.path}: not a run that was made with --shard")
        shared = [key for key in first | run.manifest if key not in _OF_THE_SHARD]
        if changed := [key for key in shared if first.get(key) != run.manifest.get(key)]:
            raise InputError(
                f"{run.path}: has other {', '.join(changed)} than {shards[0].path}", "run_mismatch"
            )
    parts = first["shard"][1]
    held = [tuple(run.manifest["shard"]) for run in shards]
    if held != [(part, parts) for part in range(1, parts + 1)]:
        given = ", ".join(f"{part}/{of}" for part, of in held)
        raise InputError(f"a merge needs each of the {parts} shards once, and these are {given}")
