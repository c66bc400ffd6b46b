"""Rows that weights were fitted to are marked in a run, and set apart in its report."""

from agent import Settings
from agent.policy.weights import SHIPPED
from eval.benchmarks.cases import read_cases
from eval.benchmarks.mmmt import evaluate_mmmt
from eval.benchmarks.mmmt_data import apart_from, read_mmmt
from eval.reports.report import write_report
from eval.runner.plan import Run
from eval.training.tuned_rows import TunedRows, save_tuned_rows
from retrieval.records import write_json
from tests.evaluation.test_mmmt import row


def test_the_shipped_lists_are_those_of_the_fits_and_hold_no_test_row(data, home, tmp_path):
    dev, test = (
        read_mmmt(data / f"mmmt/{name}.json") for name in ("dev_decomp_chat_updated", "decomp_test")
    )
    fits = {"ranker": read_cases(data / "cases/diagnosis.jsonl"), "decision": apart_from(dev, test)}
    for fit, rows in fits.items():
        save_tuned_rows(tmp_path, fit, [each.id for each in rows])
        name = f"{fit}.rows.json"
        assert (tmp_path / name).read_text() == (SHIPPED / name).read_text(), "run make weights"
    tuned = TunedRows(home)
    assert not any(each.id in tuned for each in test)


def test_a_report_scores_every_run_without_the_rows_that_one_was_tuned_on(server, home, tmp_path):
    save_tuned_rows(home / "weights", "ranker", ["st1"])
    labels = {"#1~2": "Clarify", "#2": "Respond", "#3": "Respond"}
    file = tmp_path / "data.json"
    write_json(file, [row(id, f"user: Plant {id} wilts.", gold) for id, gold in labels.items()])
    server.will('{"decision": "Respond", "utterance": "Water it."}')
    alone = Run(tmp_path / "alone", Settings(base_url=server.url, model="m"), "zero-shot")
    runs = [alone, Run(tmp_path / "agent", Settings())]
    assert [evaluate_mmmt(file, run)["used_in_tuning"] for run in runs] == [0, 1]
    figures = write_report([run.out for run in runs], tmp_path)["figures"]
    apart = {
        (f["name"], f["group"]): (f["n"], f["value"])
        for f in figures
        if (f["table"], f["metric"]) == ("mmmt-by-tuning", "decision_accuracy")
    }
    assert (apart["alone", "never tuned on"], apart["alone", "used in tuning"]) == ((2, 1), (1, 0))
    assert apart["agent", "never tuned on"][0] == 2
    assert "agent was tuned on 1 of these rows" in (tmp_path / "report.md").read_text()
