"""The single-turn benchmarks' results as tables."""

from ui.cli.summaries import Summary, show_conditions
from ui.cli.terminal import show_table


def show_mmst(summary: Summary) -> None:
    splits = {name.title(): scores for name, scores in summary["splits"].items() if scores["n"]}
    show_table(
        _title(f"MMST {' and '.join(summary['sets'])}", summary),
        ["", "Rows", "Name match", "95% interval", "Unprompted", "Words"],
        [
            (
                name,
                scores["n"],
                _count(scores["name_match"]),
                scores["name_match"]["ci95"],
                _count(scores["name_not_in_question"]),
                scores["mean_words"],
            )
            for name, scores in (splits | summary["categories"]).items()
        ],
    )
    print("Name match: the answer holds a listed name. It is not the published, judged accuracy.")
    print("Unprompted: on the rows whose question holds no listed name.")
    if unnamed := sum(scores["no_listed_name"] for scores in splits.values()):
        print(f"Rows that list no name, and so are in neither: {unnamed}")
    show_conditions(summary)


def show_agmmu(summary: Summary) -> None:
    columns = ["n", "correct", "unparsed", "accuracy", "ci95"]
    rows = [("All", summary), *summary["categories"].items()]
    show_table(
        _title("AgMMU", summary),
        ["", "Rows", "Correct", "Unparsed", "Accuracy", "95% interval"],
        [(name, *(scores[column] for column in columns)) for name, scores in rows],
    )
    show_conditions(summary)


def show_cddm(summary: Summary) -> None:
    title = _title("CDDMBench", summary)
    if summary["diagnoses"]:
        rows = []
        for keyword in ("crop", "disease"):
            official, expected = summary[keyword]["official"], summary[keyword]["where_expected"]
            rows.append((keyword.title(), official, _count(expected), expected["ci95"]))
        show_table(title, ["", "Official", "Where expected", "95% interval"], rows)
    else:
        print(title)
    if summary["knowledge_answers"]:
        print(f"Knowledge answers saved for eval judge: {summary['knowledge_answers']}")
    show_conditions(summary)


def _title(benchmark: str, summary: Summary) -> str:
    mark = "" if summary["comparable"] else " (not comparable)"
    return (
        f"{benchmark}, {summary['subject']}: {summary['n']} rows, {summary['failed']} failed{mark}"
    )


def _count(share: Summary) -> str | None:
    return f"{share['correct']} of {share['n']}" if share["n"] else None
