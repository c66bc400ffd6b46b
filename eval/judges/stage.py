"""Have every judge score every answer of a run, several times. The same call resumes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from agent import InputError
from agent.llm.request import Prompt
from eval.benchmarks.tally import Summary
from eval.judges.aggregate import score_run
from eval.judges.panel import Judge
from eval.judges.rubrics import Protocol, judge_prompt, score_names, task_of
from eval.runner.folder import JUDGE_CACHE, JUDGEMENTS, SCORES, RunFolder, damage_in
from eval.runner.journal import Journal, read_lines, write_lines
from eval.runner.pool import work_through
from eval.runner.run import RUN_VERSION, Result, locked
from retrieval.progress import progress_bar
from retrieval.records import write_json


@dataclass(frozen=True)
class _Job:
    key: str
    label: Result
    judge: Judge
    prompt: Prompt
    names: list[str]

    def do(self) -> tuple["_Job", Result]:
        return self, self.judge.judge(self.prompt, self.names, self.label["repeat"])


def judge_run(
    folder: Path, judges: Sequence[Judge], repeats: int, protocol: Protocol, workers: int
) -> Summary:
    """With no `workers`, nothing is asked, and the saved judgements are totalled."""
    RunFolder(folder)  # before the lock, which would make the folder
    with locked(folder), damage_in(folder):
        run = RunFolder(folder)
        cache = Journal(folder / JUDGE_CACHE, key="key")

        def jobs() -> Iterator[_Job]:
            return _jobs(run, judges, repeats, protocol)

        finished = [job.key in cache.finished for job in jobs()]
        if not finished:
            raise InputError(f"{folder}: holds no answer that this benchmark has judged")
        with progress_bar("Judgements", len(finished), done=sum(finished)) as advance:

            def save(done: tuple[_Job, Result]) -> None:
                job, verdict = done
                job.judge.watch_for_outage(verdict, cache.get(job.key))
                cache.add({"key": job.key} | verdict)
                advance(1)

            waiting = (job for job, done in zip(jobs(), finished, strict=True) if not done)
            if workers:
                work_through(waiting, _Job.do, save, workers)
        (folder / SCORES).unlink(missing_ok=True)  # it must never describe other judgements
        write_lines(folder / JUDGEMENTS, (_judgement(job, cache) for job in jobs()))
        summary = score_run(run, (line for _, line in read_lines(folder / JUDGEMENTS)), protocol)
        summary |= {
            "format_version": RUN_VERSION,
            "protocol": protocol,
            "judges": [judge.describe() for judge in judges],
            "repeats": repeats,
            "predictions": run.predictions_digest,
        }
        write_json(folder / SCORES, summary)
    return summary


def _jobs(
    run: RunFolder, judges: Sequence[Judge], repeats: int, protocol: Protocol
) -> Iterator[_Job]:
    for sample in run.samples():
        task = task_of(run.manifest.get("benchmark", ""), sample, protocol)
        if not task or "error" in sample:
            continue
        prompt, names = judge_prompt(task, sample, protocol), score_names(task, sample)
        for judge, repeat in product(judges, range(repeats)):
            label = {"row": sample["row"], "id": sample["id"], "task": task}
            label |= {"judge": judge.name, "repeat": repeat}
            yield _Job(judge.key(sample["row"], prompt, repeat), label, judge, prompt, names)


def _judgement(job: _Job, cache: Journal) -> Result:
    if not (verdict := cache.get(job.key)):
        return job.label | {"error": "this judge has not been asked yet", "error_code": "unasked"}
    return job.label | {name: value for name, value in verdict.items() if name != "key"}
