"""Run folders, read for a report."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agent.llm.profiles import JUDGES
from eval.judges.rubrics import task_of
from eval.reports.samples import READERS
from eval.reports.shapes import Entry, Sample
from eval.reports.verdicts import add_verdicts
from eval.runner.batch_files import file_name
from eval.runner.folder import RunFolder, damage_in
from retrieval.errors import InputError

MAX_RUNS = 100


@dataclass
class Run:
    name: str
    folder: RunFolder
    entries: list[Entry]
    judging: str  # its state, in words

    @property
    def samples(self) -> list[Sample]:
        return [sample for entry in self.entries for sample in entry.samples]


def read_runs(paths: Sequence[Path]) -> list[Run]:
    distinct = {path.resolve(): path for path in paths}
    if len(distinct) > MAX_RUNS:
        raise InputError(f"a report holds at most {MAX_RUNS} runs, not {len(distinct)}")
    runs = []
    for name, path in zip(_names(list(distinct)), distinct.values(), strict=True):
        with damage_in(path):
            runs.append(_read(name, RunFolder(path)))
    return runs


def _names(paths: list[Path]) -> list[str]:
    """Each folder's name, with as many parents as tell it from the others."""
    depths = dict.fromkeys(paths, 1)
    while True:
        names = {path: "/".join(path.parts[-depth:]) for path, depth in depths.items()}
        uses = Counter(names.values())
        if len(uses) == len(paths):
            return [name.encode(errors="replace").decode() for name in names.values()]
        depths = {path: depth + (uses[names[path]] > 1) for path, depth in depths.items()}


def _read(name: str, folder: RunFolder) -> Run:
    benchmark = folder.manifest.get("benchmark")
    if benchmark not in READERS:
        raise InputError(f"{folder.path}: not a run of {', '.join(READERS)}", "not_a_run")
    judgements = defaultdict(list)
    for judgement in folder.judgements():
        judgements[judgement["row"]].append(judgement)
    judges = sorted({judgement["judge"] for each in judgements.values() for judgement in each})
    arms, awaits_judges = defaultdict(list), False
    for line in folder.samples():
        sample = READERS[benchmark](line)
        if folder.scores and (task := task_of(benchmark, line, folder.scores["protocol"])):
            add_verdicts(sample, task, line, judgements.pop(sample.row, []))
        awaits_judges |= bool(task_of(benchmark, line, "ours"))
        arms[line.get("arm")].append(sample)
    samples = [sample for each in arms.values() for sample in each]
    if any("before_rules" in sample.values for sample in samples):
        for sample in samples:
            if sample.failed and sample.choice:
                sample.values["before_rules"] = None
    caveats = list(map(str, folder.summary.get("not_comparable_because") or []))
    if folder.scores:
        protocol = folder.scores["protocol"]
        judging = f"{', '.join(judges) or 'no judge'} (protocol: {protocol})"
        caveats += _judging_caveats(benchmark, judges, protocol)
        state = "{}; {failed:,} of {asked:,} calls failed".format(
            judging, **folder.scores["judgements"]
        )
    else:
        judging, state = "", "not judged" if awaits_judges else "needs no judge"
        if benchmark == "simulate":
            state = _simulation_terms(folder.summary)
        if folder.scores_are_stale:
            state = "scores left out: the answers changed after they were judged"
    entries = [
        Entry(f"{name}: {arm}" if arm else name, each, "run", caveats, judging)
        for arm, each in arms.items()
    ]
    return Run(name, folder, entries, state)


def _simulation_terms(summary: dict[str, Any]) -> str:
    fitted = "cross-validated" if summary["cross_validated"] else "not cross-validated"
    return f"needs no judge; gardener played by {summary['gardener'] or 'a script'}; {fitted}"


def _judging_caveats(benchmark: str, judges: list[str], protocol: str) -> list[str]:
    caveats = []
    ours, papers = (sorted(file_name(name).lower() for name in each) for each in (judges, JUDGES))
    if benchmark != "cddm" and ours != papers:
        caveats.append("its judges are not the paper's three")
    if benchmark == "mmmt" and protocol != "paper":
        caveats.append("it was not judged with --protocol paper")
    return caveats
