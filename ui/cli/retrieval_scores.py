"""`plantclinic eval retrieval`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ui.cli import options

app = typer.Typer()

_HEADINGS = {
    "hit_at_1": "Top 1", "hit_at_3": "Top 3", "hit_at_5": "Top 5", "hit_at_10": "Top 10",
    "mrr": "MRR", "ndcg": "nDCG", "all_hops_recall": "All hops",
}  # fmt: skip


@app.command()
def retrieval(
    questions: Annotated[
        Path, Argument(help="JSON Lines of `question` with `urls`, or what `data make-qa` wrote.")
    ],
    ablation: Annotated[bool, Option(help="Also score the search with each part left out.")] = True,
    as_json: options.Json = False,
) -> None:
    """Measure how well the library's search finds the right documents."""
    from agent import Settings
    from agent.lookup import Lookup
    from eval.benchmarks.retrieval_scores import read_cases, score_retrieval
    from ui.cli.terminal import show_note, show_table

    cases = read_cases(questions)
    scores = score_retrieval(Lookup(Settings.load()), cases, ablation)
    if as_json:
        print(json.dumps(scores))
    else:
        searches = {"full search": scores, **scores["ablation"]}
        rows = [
            [name.replace("_", " "), *map(its.get, _HEADINGS)] for name, its in searches.items()
        ]
        low, high = scores["hit_at_3_ci95"]
        title = f"{scores['n']} questions; the top 3's 95% interval is {low:.2f} to {high:.2f}"
        show_table(title, ["Search", *_HEADINGS.values()], rows)
    if count := scores["model_generated"]:
        show_note(f"{count} of the questions are model-generated, which flatters a search.")
    if count := scores["not_in_library"]:
        show_note(f"The library has no right document for {count} of them; they count as misses.")
