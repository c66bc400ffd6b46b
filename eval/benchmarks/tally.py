"""What the benchmarks' summaries share: counts, shares, and whether a run can be compared."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from agent.llm.errors import CUT_SHORT
from eval.benchmarks.row_photos import PHOTO_FATES
from eval.runner.folder import SUMMARY, damage_in, read_samples
from eval.runner.run import Result, locked, read_manifest
from eval.stats.intervals import share_interval
from retrieval.records import write_json

Summary = dict[str, Any]
Summarizer = Callable[[dict[str, Any], Iterable[Result]], Summary]


def conclude(folder: Path, summarize: Summarizer) -> Summary:
    """Summarize a run from its folder alone, which marks it as ended."""
    with locked(folder), damage_in(folder):
        manifest = read_manifest(folder)
        summary = summarize(manifest, read_samples(folder, manifest))
        write_json(folder / SUMMARY, summary)
    return summary


def without_replies(samples: Iterable[Result]) -> list[Result]:
    """The agent's full replies are most of a run's size, and no summary reads them."""
    return [{name: value for name, value in s.items() if name != "reply"} for s in samples]


def total_tokens(results: Iterable[Result]) -> dict[str, int]:
    total = Counter({"input": 0, "output": 0})
    for result in results:
        total.update(result.get("tokens", {}))
    return dict(total)


def answered(results: Sequence[Result]) -> list[Result]:
    return [result for result in results if "error" not in result]


def account(
    results: Sequence[Result], subject: str, published_rows: Sequence[int], *caveats: str
) -> Summary:
    """What every summary opens with: the counts, and how the run differs from a published one."""
    counts = [result["photos"] for result in results if "photos" in result]
    photos = {fate: sum(count[fate] for count in counts) for fate in PHOTO_FATES}
    photos["rows_without"] = sum(not count["found"] for count in counts)
    failed = len(results) - len(answered(results))
    reasons = [f"photos {fate}: {photos[fate]}" for fate in PHOTO_FATES[1:] if photos[fate]]
    if photos["rows_without"]:
        reasons.append(f"rows without any photo: {photos['rows_without']}")
    if failed:
        reasons.append(f"rows failed: {failed}")
    if cut := sum(CUT_SHORT in result.get("warnings", ()) for result in answered(results)):
        reasons.append(f"answers cut short by the token limit: {cut}")
    if len(results) not in published_rows:
        sizes = " or ".join(f"{size:,}" for size in published_rows)
        reasons.append(f"rows: {len(results):,}, where the published set has {sizes}")
    reasons += caveats
    return {
        "subject": subject,
        "n": len(results),
        "failed": failed,
        "used_in_tuning": sum("used_in_tuning" in result for result in results),
        "tokens": total_tokens(results),
        "photos": photos if counts else None,
        "comparable": not reasons,
        "not_comparable_because": reasons,
    }


def share(hits: Sequence[bool], groups: Sequence[str] | None = None) -> Summary:
    return {
        "n": len(hits),
        "correct": sum(hits),
        "accuracy": round(sum(hits) / len(hits), 4) if hits else None,
        "ci95": share_interval(hits, groups) if hits else None,
    }
