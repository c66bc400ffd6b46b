"""The evaluation runner: its rate with 64 requests in flight, and its growth with the rows.

The work is `eval mmmt --bare zero-shot` on made-up rows. A rate counts from the server's first
request to its last reply. If INSPECT names inspect_ai's `inspect` program, that sends the same
prompts to the same server, and the two whole commands are compared.
"""

import json
import os
import tempfile
from pathlib import Path

from benchmarks.measuring import COMMAND, Measured, is_quick, measure, report
from benchmarks.slow_server import slow_server
from eval.benchmarks.mmmt_bare import bare_prompt
from eval.benchmarks.mmmt_data import read_mmmt

IN_FLIGHT = 64
SECONDS = 2.0
REPLY = json.dumps({"decision": "<Respond>", "utterance": "Water it less. " * 40})
TASK = """
from inspect_ai import Task, task
from inspect_ai.dataset import json_dataset
from inspect_ai.scorer import includes

@task
def same():
    return Task(dataset=json_dataset("samples.jsonl"), scorer=includes())
"""


def write_rows(folder: Path, count: int) -> Path:
    said = "user: The leaves of plant {} turn yellow from the bottom up. " + "It is in a pot. " * 40
    rows = [
        {"id": f"#{n}", "dialog_context": said.format(n), "decision": "<Respond>"}
        for n in range(count)
    ]
    (folder / f"{count}.json").write_text(json.dumps(rows))
    return folder / f"{count}.json"


def ours(data: Path, url: str) -> Measured:
    server = ["--base-url", url, "--model", "m", "--workers", str(IN_FLIGHT)]
    out = tempfile.mkdtemp(dir=data.parent)
    return measure([COMMAND, "eval", "mmmt", data, "--bare", "zero-shot", "--out", out, *server])


def inspects(program: str, data: Path, url: str) -> Measured:
    prompts = [bare_prompt(row.dialogue).user for row in read_mmmt(data)]
    samples = [json.dumps({"input": prompt, "target": "Respond"}) for prompt in prompts]
    (data.parent / "samples.jsonl").write_text("\n".join(samples))
    (data.parent / "same.py").write_text(TASK)
    flags = ["--model", "openai-api/local/m", "--max-connections", str(IN_FLIGHT)]
    return measure(
        [program, "eval", "same.py", *flags, "--display", "none"],
        cwd=data.parent,
        env=os.environ | {"LOCAL_BASE_URL": url, "LOCAL_API_KEY": "none"},
    )


def main(folder: Path) -> None:
    count, few = (IN_FLIGHT, 30) if is_quick() else (10 * IN_FLIGHT, 861)
    data, figures = write_rows(folder, count), {}
    with slow_server(SECONDS, lambda _: REPLY) as (server, spans):
        whole = ours(data, server.url)
        busy = max(end for _, end in spans) - min(start for start, _ in spans)
        figures["share_of_ideal_rate"] = (count / IN_FLIGHT * SECONDS / busy, ">=", 0.9)
        if program := os.environ.get("INSPECT"):
            theirs = inspects(program, data, server.url)
            assert len(spans) == 2 * count, "inspect_ai did not do the same work"
            figures["time_against_inspect_ai"] = (whole.seconds / theirs.seconds, "<=", 1)
    with slow_server(0, lambda _: REPLY) as (server, _):
        small, large = (ours(write_rows(folder, rows), server.url) for rows in (few, 10 * few))
    figures["time_at_ten_times_the_rows"] = (large.seconds / small.seconds, "<=", 11)
    figures["memory_at_ten_times_the_rows"] = (large.megabytes / small.megabytes, "<=", 1.5)
    report(figures)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
