"""Score Clarify-or-Respond decisions on MIRAGE-MMMT: the agent's, or a model's alone."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from agent.llm.request import Prompt
from eval.benchmarks.mmmt_bare import bare_prompt, read_reply
from eval.benchmarks.mmmt_data import Dialogue, Row, derived_goal, read_mmmt, taken_by
from eval.benchmarks.overlap import thread_of
from eval.benchmarks.parquet import data_files
from eval.benchmarks.photo_files import photo_folders
from eval.benchmarks.row_photos import RowPhotos, turns_digest, usable_photos
from eval.benchmarks.single_turn import ask_bare
from eval.benchmarks.tally import Summary, account, answered, conclude
from eval.runner.batch_files import asker
from eval.runner.folder import GOLD
from eval.runner.journal import write_lines
from eval.runner.plan import Run
from eval.runner.run import Result, attempt, fingerprint, locked, run_rows
from eval.runner.subject import scratch_desk
from eval.stats.decisions import score_decisions

PUBLISHED_ROWS = (861,)


def evaluate_mmmt(data: Path, run: Run) -> Summary:
    folders = photo_folders(data, run.photos)
    with tempfile.TemporaryDirectory(prefix="plantclinic-") as scratch:
        rows = {row.row: row for row in read_mmmt(data, run.selection, Path(scratch))}
        manifest = run.manifest("mmmt", data_files(data), len(rows)) | {
            "questions_or_photos": turns_digest(
                row.dialogue.as_turn(folders)[0] for row in rows.values()
            ),
            "prompt": run.bare and fingerprint(_prompt(run, Dialogue((), ()), None).user),
        }
        with _predictor(run, rows) as predict:

            def work(number: int) -> Result:
                row = rows[number]
                photos = usable_photos(row.dialogue.as_turn(folders)[0])
                result = {"id": row.id} | run.tuning_mark(row.id)
                result |= attempt(lambda: predict(row.dialogue, photos))
                return result | photos.record(run.out, result.get("warnings", ()))

            run_rows(run.out, manifest, list(rows), work, run.workers)
    save_gold(run.out, rows.values())
    return conclude(run.out, summarize)


def save_gold(folder: Path, rows: Iterable[Row]) -> None:
    fields = ("decision", "utterance", "goal", "known", "missing")
    lines = (
        {
            "row": row.row,
            "dialogue": [message.model_dump() for message in row.dialogue.messages],
            "gold": {field: getattr(row, field) for field in fields}
            | {"goal_is_given": row.goal != derived_goal(row.dialogue)},
        }
        for row in rows
    )
    with locked(folder):
        write_lines(folder / GOLD, lines)


def _prompt(run: Run, dialogue: Dialogue, photos: RowPhotos | None) -> Prompt:
    jpegs, unavailable = (photos.jpegs, photos.turn.unavailable_photos) if photos else ((), 1)
    return bare_prompt(dialogue, jpegs, unavailable, step_by_step=run.bare == "chain-of-thought")


@contextmanager
def _predictor(
    run: Run, rows: Mapping[int, Row]
) -> Iterator[Callable[[Dialogue, RowPhotos], Result]]:
    if run.bare:
        ask = asker(run.settings, run.batch)

        def ask_model(dialogue: Dialogue, photos: RowPhotos) -> Result:
            said = ask_bare(ask, _prompt(run, dialogue, photos))
            return said | attempt(lambda: read_reply(said["answer"]))

        yield ask_model
        return
    with scratch_desk(run.settings, taken_by(rows.values())) as desk:

        def ask_agent(dialogue: Dialogue, photos: RowPhotos) -> Result:
            reply = desk.take(photos.turn, dialogue.history)["reply"]
            return reply.model_dump(mode="json", exclude={"conversation", "turn", "schema_version"})

        yield ask_agent


def summarize(manifest: dict[str, Any], samples: Iterable[Result]) -> Summary:
    kept = ["id", "error", "photos", "tokens", "warnings", "used_in_tuning"]
    kept += ["decision", "p_clarify", "decided_by"]
    results = [
        {name: sample[name] for name in kept if name in sample}
        | {"gold": sample["gold"]["decision"], "first": len(sample["dialogue"]) == 1}
        for sample in samples
    ]
    done = answered(results)

    def scores(chosen: list[Result], decide: Callable[[Result], str]) -> Summary:
        gold, threads = [r["gold"] for r in chosen], [thread_of(r["id"]) for r in chosen]
        return score_decisions(gold, list(map(decide, chosen)), threads)

    def both(chosen: list[Result]) -> Summary:
        return {
            "before_rules": scores(chosen, _before_rules),
            "after_rules": scores(chosen, lambda result: result["decision"]),
        }

    before, after = both(done).values()
    return account(results, manifest["subject"], PUBLISHED_ROWS) | {
        "unlabelled": len(done) - after["n"],
        "decision_accuracy": after["accuracy"],
        "ci95": after["ci95"],
        "macro_f1": after["macro_f1"],
        "confusion": after["confusion"],
        "before_rules": before,
        "first_turns": both([result for result in done if result["first"]]),
        "later_turns": both([result for result in done if not result["first"]]),
        "decided_by": dict(Counter(result["decided_by"] for result in done).most_common()),
    }


def _before_rules(result: Result) -> str:
    if result["p_clarify"] is None:  # a model alone has no rules
        return str(result["decision"])
    return "Clarify" if result["p_clarify"] > 0.5 else "Respond"
