"""One report on any number of runs."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from eval.reports import exports
from eval.reports.agreement import agreement_table
from eval.reports.baselines import fitted_baselines
from eval.reports.entities import mark_entities
from eval.reports.estimates import METHOD
from eval.reports.page import Section, as_page
from eval.reports.parts import PARTS
from eval.reports.published import papers_cited
from eval.reports.runs import Run, read_runs
from eval.reports.shapes import Line, Sample
from eval.reports.tables import tables_of
from retrieval.errors import InputError
from retrieval.records import write_whole


def write_report(
    folders: Sequence[Path], out: Path, train: Path | None = None, baselines: Path | None = None
) -> dict[str, Any]:
    """Write `report.html`, `.md`, `.csv` and `.tex` into `out`, and return what they hold."""
    fitted = fitted_baselines(baselines) if baselines else []
    runs = read_runs(folders)
    sections = _sections(runs, train, fitted)
    agreement = agreement_table(runs)
    titled = [
        (table.title if table.kind == "scores" else f"{s.part.title}. {table.title}", table)
        for s in sections
        for table in s.tables
    ] + [(agreement.title, agreement)] * bool(agreement.lines)
    notes = [METHOD]
    if papers := papers_cited([line for _, table in titled for line in table.lines]):
        cited = " and ".join(f"“{title}”" for title in papers)
        notes.append(f"Lines marked published were not run here. They are copied from {cited}.")
    about = list(map(_about, runs))
    legend = [_in_a_sentence(run) for run in about]
    texts = {
        "html": as_page(runs, about, sections, agreement, notes),
        "md": exports.as_markdown(titled, legend + notes),
        "csv": "\ufeff" + exports.as_csv(titled),  # Excel needs the mark to read UTF-8
        "tex": exports.as_latex(titled, legend + notes),
    }
    files = {kind: out / f"report.{kind}" for kind in texts}
    try:
        for kind, text in texts.items():
            write_whole(files[kind], text.encode(errors="replace"))
    except OSError as error:
        raise InputError(f"{out}: {error.strerror}; choose another --out", "unwritable") from error
    return {
        "files": {kind: str(path) for kind, path in files.items()},
        "runs": about,
        "figures": list(exports.records(titled)),
    }


def _sections(runs: list[Run], train: Path | None, fitted: list[Line]) -> list[Section]:
    every = [sample for run in runs for sample in run.samples]
    facet_notes = mark_entities(every, train) | _mark_tuning(every)
    sections = []
    for part in PARTS:
        entries = [
            replace(entry, samples=samples)
            for run in runs
            for entry in run.entries
            if (samples := entry.in_part(part.id))
        ]
        if entries:
            tables = tables_of(part, entries, fitted * (part.id == "mmmt"), facet_notes)
            sections.append(Section(part, entries, tables))
    return sections


def _mark_tuning(samples: list[Sample]) -> dict[str, str]:
    """A question that any run was tuned on is set apart in all, so that they share their rows."""
    tuned = {sample.key for sample in samples if sample.used_in_tuning}
    parts = {sample.part for sample in samples if sample.used_in_tuning}
    for sample in samples:
        if sample.part in parts:
            sample.facets["tuning"] = "used in tuning" if sample.key in tuned else "never tuned on"
    return {"tuning": "The agent's weights were fitted to the conversations used in tuning."}


def _about(run: Run) -> dict[str, Any]:
    manifest, samples = run.folder.manifest, run.samples
    return {
        "name": run.name,
        **{key: manifest.get(key) for key in ("benchmark", "subject", "model", "data")},
        "n": len(samples),
        "failed": sum(sample.failed for sample in samples),
        "unscored": sum(not s.failed and None in s.values.values() for s in samples),
        "judging": run.judging,
        "not_comparable_because": run.entries[0].caveats if run.entries else [],
        "tokens": run.folder.summary.get("tokens"),
        "manifest": manifest,
    }


def _in_a_sentence(run: dict[str, Any]) -> str:
    who = ", ".join(str(run[key]) for key in ("benchmark", "subject", "model") if run[key])
    counts = "{n:,} rows, {failed:,} failed, {unscored:,} unscored".format(**run)
    return f"Run {run['name']} ({who}): {counts}. Judging: {run['judging']}."
