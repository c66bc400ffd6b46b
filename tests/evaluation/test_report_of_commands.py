"""A report on runs that the commands made must agree with what those commands printed."""

import json

import pytest


def test_every_benchmark_in_one_report(cli, tmp_path, data, server):
    def invoke(*arguments):
        return json.loads(cli("eval", *arguments, "--json").stdout)

    model = ["--base-url", server.url, "--model", "m"]

    def run(name, file, *replies, bare=()):
        server.will(*replies)
        flags = ["--out", tmp_path / name, "--limit", 6, "--bare", *bare, *model]
        return invoke(name, data / name / file, *flags)

    def judge(name, *verdicts):
        server.will(*(json.dumps({"rationale": "So.", **verdict}) for verdict in verdicts))
        return invoke("judge", tmp_path / name, *model, "--repeats", 2, "--workers", 1)

    asks, tells = (json.dumps({"decision": d, "utterance": "Hm"}) for d in ("Clarify", "Respond"))
    mmmt = run("mmmt", "decomp_test.json", asks, asks, "Prose.", tells, bare=["zero-shot"])
    scores = {"known_accuracy": 1, "missing_coverage": 2, "spurious": 0}
    turns = judge("mmmt", *({"utterance_goal_relevance": n, **scores} for n in (4, 3, 1, 9, 2)))
    run("mmst", "sample_bench/sample_contextual_benchmark.json", "Water it.")
    scores = {"relevance": 3, "completeness": 2, "parsimony": 1}
    advice = judge("mmst", *({"accuracy": n, **scores} for n in (4, 1, 2)))
    agmmu = run("agmmu", "questions.json", "A", "No idea.", "B")
    cddm = run("cddm", "disease_diagnosis.json", "An apple leaf with Alternaria blotch.")
    case = {"id": 1, "text": "White powder on my squash leaves.", "accept": ["powdery mildew"]}
    (tmp_path / "cases.jsonl").write_text(json.dumps(case))
    played = invoke("simulate", tmp_path / "cases.jsonl", "--out", tmp_path / "simulate")

    names = ["mmmt", "mmst", "agmmu", "cddm", "simulate"]
    report = invoke("report", *(tmp_path / name for name in names))
    assert report["files"]["html"] == str(tmp_path / "mmmt/report.html")
    assert [run["failed"] for run in report["runs"]] == [1, 0, 0, 0, 0]
    ours = {(f["table"], f["metric"]): f for f in reversed(report["figures"])}
    for where, printed in {
        ("mmmt", "decision_accuracy"): mmmt["decision_accuracy"],
        ("mmmt", "macro_f1"): mmmt["macro_f1"],
        ("mmmt", "clarify_relevance"): turns["goal_relevance"]["clarify"] / 4,
        ("mmmt", "respond_relevance"): turns["goal_relevance"]["respond"] / 4,
        ("mmst-contextual-management", "weighted_sum"): advice["weighted_sum"],
        ("agmmu", "accuracy"): agmmu["accuracy"],
        ("cddm-diagnosis", "crop_official"): cddm["crop"]["official"],
        ("cddm-diagnosis", "disease_official"): cddm["disease"]["official"],
        ("simulate", "core_top3"): played["arms"]["chosen"]["core_top3"],
    }.items():
        assert ours[where]["value"] == pytest.approx(printed, abs=1e-4), where
    for where, printed in {
        ("mmmt", "decision_accuracy"): mmmt["ci95"],
        ("mmst-contextual-management", "accuracy"): advice["ci95"]["accuracy"],
        ("agmmu", "accuracy"): agmmu["ci95"],
        ("simulate", "core_top3"): played["arms"]["chosen"]["ci95"],
    }.items():
        assert [ours[where]["ci95_low"], ours[where]["ci95_high"]] == printed, where
    assert "undefined" in ours["agreement", "fleiss_kappa"]["caveats"]
