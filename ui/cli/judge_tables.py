"""Judges' scores and their agreement as tables."""

import sys

from eval.judges.rubrics import SCALES
from eval.runner.batch_files import file_name
from ui.cli.summaries import Summary, show_tokens
from ui.cli.terminal import show_table


def show_scores(summary: Summary) -> None:
    counts = [f"{summary[n]} {n}" for n in ("unscored", "failed", "skipped") if n in summary]
    judges = summary["by_judge"] if len(summary["by_judge"]) > 1 else {}
    rows: list[tuple[object, ...]] = [
        (
            name,
            "{}–{}".format(*SCALES[name]),
            scored,
            summary[name],
            summary["ci95"][name],
            *(scores.get(name) for scores in judges.values()),
        )
        for name, scored in summary["scored"].items()
    ]
    title = f"{summary['n']} rows: {', '.join(counts)}"
    print("Judged by", ", ".join(map(file_name, summary["by_judge"])))
    headings = ["", "Scale", "Rows", "Mean", "95% interval", *map(file_name, judges)]
    show_table(title, headings, rows) if rows else print(title)
    _show_totals(summary)
    if len(summary.get("by_file", {})) > 1:
        for file, figures in summary["by_file"].items():
            listed = ", ".join(f"{name} {v:g}" for name, v in figures.items() if v is not None)
            print(f"{file}\n  {listed}")
    _show_agreement(summary)
    show_tokens(summary)


def show_faults(summary: Summary) -> None:
    if summary["judgements"]["failed"]:
        line = "{failed} of {asked} judgements gave no score, and are in no mean:"
        print(line.format(**summary["judgements"]), file=sys.stderr)
    for fault in summary["faults"]:
        line = "  {judge} ({count}): {error}".format(**fault)
        print("".join(filter(str.isprintable, line)), file=sys.stderr)
    if rest := summary["judgements"]["failed"] - sum(fault["count"] for fault in summary["faults"]):
        print(f"  and {rest} more, for other reasons or from other judges", file=sys.stderr)


def _show_totals(summary: Summary) -> None:
    totals = {
        "weighted_sum": "Weighted sum",
        "knowledge_points": "Knowledge, of 100",
        "decision_accuracy": "Decision accuracy",
    }
    for name, label in totals.items():
        if summary.get(name) is not None:
            print(f"{label}: {summary[name]:g}")
    for kind, mean in summary.get("goal_relevance", {}).items():
        if mean is not None:
            rows = summary["goal_relevance_n"][kind]
            print(f"Goal relevance, {kind}: {mean:.2f} of 4 ({mean / 4:.1%}), on {rows} rows")


def _show_agreement(summary: Summary) -> None:
    measures = {
        name: [found["fleiss_kappa"], found["kendalls_w"], *found["icc2"].values()]
        for name, found in summary["agreement"].items()
    }
    every = [measure for row in measures.values() for measure in row]
    if any(measure["value"] is not None for measure in every):
        repeats = [f"ICC(2) {file_name(judge)}" for judge in summary["by_judge"]]
        rows = [(name, *(measure["value"] for measure in row)) for name, row in measures.items()]
        show_table("Agreement", ["", "Fleiss' κ", "Kendall's W", *repeats], rows)
    if reasons := sorted({measure["undefined"] for measure in every if measure["undefined"]}):
        print(f"Agreement is undefined where: {'; '.join(reasons)}")
