import json

import pytest

from eval.runner.run import locked, run_rows
from eval.stats.intervals import mean_interval, share_interval
from retrieval.errors import InputError
from retrieval.records import write_json


def test_a_broken_run_resumes_and_repeats_nothing(tmp_path):
    def breaks(row):
        if row == 3:
            raise KeyboardInterrupt
        return {"error": "busy"} if row == 1 else {"square": row**2}

    with pytest.raises(KeyboardInterrupt):
        run_rows(tmp_path, {"data": "a"}, 5, breaks)
    with (tmp_path / "predictions.jsonl").open("a") as file:
        file.write('{"row": 3, "squ')
    redone = []
    results = run_rows(
        tmp_path, {"data": "a"}, 5, lambda r: redone.append(r) or {"square": r**2}, 3
    )
    assert sorted(redone) == [1, 3, 4]
    results = list(results)
    assert results == [{"row": row, "square": row**2} for row in range(5)]
    assert (
        list(map(json.loads, (tmp_path / "predictions.jsonl").read_text().splitlines())) == results
    )


def test_results_of_other_data_are_never_reused(tmp_path):
    run_rows(tmp_path, {"data": "a"}, 1, lambda row: {})
    with pytest.raises(InputError, match="other data"):
        run_rows(tmp_path, {"data": "b"}, 1, lambda row: {})


def test_a_folder_of_another_command_or_program_is_left_alone(tmp_path):
    run_rows(tmp_path / "ours", {"command": "curate"}, 1, lambda row: {}, name="results")
    for name in ("manifest.json", "summary.json"):
        write_json(tmp_path / name / name, {"mine": True})
    for folder in ("ours", "manifest.json", "summary.json"):
        before = {path: path.read_bytes() for path in (tmp_path / folder).glob("*.json")}
        with pytest.raises(InputError, match=r"another --out|not a run's"):
            run_rows(tmp_path / folder, {"benchmark": "mmmt"}, 1, lambda row: {})
        assert {path: path.read_bytes() for path in before} == before


def test_two_runs_cannot_share_a_folder(tmp_path):
    with locked(tmp_path), pytest.raises(InputError, match="another run"):
        run_rows(tmp_path, {}, 1, lambda row: {})


@pytest.mark.parametrize("interval", [mean_interval, share_interval])
def test_intervals_treat_a_group_as_one(interval):
    values = [0, 1] * 200
    low, high = interval(values)
    assert (low, high) == pytest.approx((0.451, 0.549), abs=0.01)  # 0.5 ± 1.96 √(0.25 / 400)
    wide_low, wide_high = interval(values, [str(row % 16) for row in range(400)])
    assert wide_high - wide_low > 4 * (high - low)
