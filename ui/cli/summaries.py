"""Evaluation results as tables."""

from typing import Any

from ui.cli.terminal import show_table

Summary = dict[str, Any]


def show_mmmt(summary: Summary) -> None:
    overall = summary | {
        "n": summary["before_rules"]["n"],
        "accuracy": summary["decision_accuracy"],
    }
    scores = {"All, before rules": summary["before_rules"], "All, after rules": overall}
    for turns in ("first", "later"):
        for stage in ("before", "after"):
            scores[f"{turns.title()} turns, {stage} rules"] = summary[f"{turns}_turns"][
                f"{stage}_rules"
            ]
    show_table(
        "MMMT: {n} rows, {failed} failed, {unlabelled} unlabelled".format(**summary),
        ["", "Rows", "Accuracy", "95% interval", "Macro-F1"],
        [(name, s["n"], s["accuracy"], s["ci95"], s["macro_f1"]) for name, s in scores.items()],
    )
    if summary["confusion"]:
        rows = [(f"Gold {gold}", *counts.values()) for gold, counts in summary["confusion"].items()]
        show_table("After rules", ["", "Said Clarify", "Said Respond"], rows)
    print("Decided by:", ", ".join(f"{rule} {n}" for rule, n in summary["decided_by"].items()))
    show_conditions(summary)


def show_conditions(summary: Summary) -> None:
    if photos := summary["photos"]:
        line = "Photos: {found} found, {missing} missing, {unreadable} unreadable, {unsent} unsent"
        print(line.format(**photos))
    show_tokens(summary)
    if tuned := summary["used_in_tuning"]:
        print(f"Rows that were used in tuning: {tuned}. eval report gives the scores without them.")
    if reasons := summary["not_comparable_because"]:
        print("Not comparable to published scores:", *reasons, sep="\n  ")


def show_tokens(summary: Summary) -> None:
    if any(summary.get("tokens", {}).values()):
        print("Tokens: {input:,} in, {output:,} out".format(**summary["tokens"]))


def show_baselines(scores: Summary) -> None:
    from eval.benchmarks.baselines import PUBLISHED_GPT_4O

    rows: list[tuple[object, ...]] = [
        (name + "*" * s["privileged"], s["accuracy"], s["ci95"], s["macro_f1"], s["published"])
        for name, s in scores.items()
    ]
    rows.append(("GPT-4o, not run", None, None, None, PUBLISHED_GPT_4O))
    show_table("MMMT baselines", ["", "Accuracy", "95% interval", "Macro-F1", "Published"], rows)
    print("* Privileged: reads the gold goal state, which no agent has.")
    print("The files have no goal, so ours is the questions in the first message. The paper's")
    print("was written by the labelling model, and is semi-privileged.")
