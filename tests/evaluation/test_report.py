import csv
import json
import re

import pyarrow
import pyarrow.parquet
import pytest
from markdown_it import MarkdownIt
from scipy.stats import ttest_rel

from eval.reports.report import write_report
from retrieval.errors import InputError
from tests.evaluation.made_runs import answer, identified, made_run, turn, verdict, write_lines

C, R = "Clarify", "Respond"
IDENTIFICATION = "mmst-standard-identification"


@pytest.fixture
def report(tmp_path):
    """Write a report, and return a way to look up one of its figures."""

    def report(*runs, **flags):
        figures = write_report(runs, tmp_path / "out", **flags)["figures"]

        def figure(table, name, metric, group=""):
            wanted = (table, name, metric, group)
            found = [
                f for f in figures if (f["table"], f["name"], f["metric"], f["group"]) == wanted
            ]
            assert len(found) <= 1
            return found[0] if found else None

        return figure

    return report


def tally(figure):
    return [figure[key] for key in ("value", "n", "failed", "unscored")]


def test_decisions_stand_beside_baselines_and_published_figures(tmp_path, report):
    lines = [
        turn(C, C, 0.9),
        turn(C, R, 0.8),
        turn(R, R, 0.1, False),
        turn(R, R, 0.2),
        turn(C, None),
    ]
    figure = report(made_run(tmp_path / "a", "mmmt", lines, caveats=["photos missing: 3"]))
    ours = figure("mmmt", "a", "decision_accuracy")
    assert tally(ours) == [0.75, 4, 1, 0]
    assert (ours["ci95_low"], ours["ci95_high"]) == (0.3006, 0.9544)  # Wilson's, for 3 in 4
    assert ours["caveats"] == "photos missing: 3"
    assert tally(figure("mmmt", "a", "before_rules")) == [1, 4, 1, 0]
    assert figure("mmmt", "a", "macro_f1")["value"] == pytest.approx((2 / 3 + 4 / 5) / 2)
    assert figure("mmmt", "Always Clarify", "decision_accuracy")["value"] == 0.6
    assert figure("mmmt", "Clarify on first turns", "decision_accuracy")["value"] == 0.8
    assert tally(figure("mmmt-by-turn", "a", "decision_accuracy", "later")) == [1, 1, 0, 0]
    theirs = figure("mmmt", "GPT-4o chain of thought", "decision_accuracy")
    assert (theirs["value"], theirs["source"]) == (0.655, "published")
    page = (tmp_path / "out/report.html").read_text()
    assert "ECE 0.150, Brier 0.025" in page
    assert "gold Clarify 1, 1; gold Respond 0, 2" in page
    for kind in ("html", "md", "tex"):
        text = (tmp_path / f"out/report.{kind}").read_text()
        assert all(words in text for words in ("65.50", "n=4", "1 failed", "photos missing: 3"))


def test_a_score_is_the_mean_of_judges_means_and_losses_are_no_zeros(tmp_path, report):
    verdicts = [identified(0, "x", 1), identified(0, "x", 1, 1), identified(0, "y", 0)]
    verdicts += [identified(1, "x", 1), verdict(1, "y"), verdict(2, "x"), verdict(2, "y")]
    verdicts += [verdict(4, "x", accuracy=4, relevance=3, completeness=2, parsimony=1)]
    lines = [answer(), answer(), answer(), answer(error="down"), answer(split="management")]
    figure = report(made_run(tmp_path / "a", "mmst", lines, verdicts))
    ours = figure(IDENTIFICATION, "a", "identification_accuracy")
    assert tally(ours) == [0.75, 2, 1, 1]
    assert "not the paper's three" in ours["caveats"]
    by_y = figure(f"{IDENTIFICATION}-by-judge", "a", "identification_accuracy", "y")
    assert tally(by_y) == [0, 1, 1, 2]
    assert figure("mmst-standard-management", "a", "weighted_sum")["value"] == 0.7


def test_stale_scores_are_left_out(tmp_path, report):
    run = made_run(tmp_path / "a", "mmst", [answer()], [identified(0, "x", 1)])
    write_lines(run / "predictions.jsonl", [answer(answer="New.", row=0, id="q0")])
    assert report(run)(IDENTIFICATION, "a", "identification_accuracy") is None
    assert "answers changed" in (tmp_path / "out/report.html").read_text()


def test_runs_are_paired_on_the_questions_and_judges_that_they_share(tmp_path, report):
    def run(name, rights, judge="x"):
        verdicts = [identified(row, judge, right) for row, right in enumerate(rights)]
        return made_run(tmp_path / name / "run", "mmst", [answer()] * len(rights), verdicts)

    first, second = [0, 0, 1, 0, 1, 0, 0, 1], [1, 1, 1, 0, 1, 1]
    apart = made_run(tmp_path / "apart", "mmst", [answer("slug")])
    figure = report(run("a", first), run("b", second), run("c", second, "y"), apart)
    where = f"{IDENTIFICATION}-paired"
    gain = figure(where, "b/run", "reasoning_accuracy", "Against a/run")
    expected = ttest_rel(second, first[:6]).confidence_interval()
    assert tally(gain) == [2, 6, 0, 0]
    assert gain["ci95_low"] == pytest.approx(4 * expected.low, abs=1e-4)
    assert figure(where, "c/run", "reasoning_accuracy", "Against a/run") is None
    assert figure(where, "c/run", "name_match", "Against a/run")["value"] == 0
    assert figure(where, "apart", "name_match", "Against a/run") is None


@pytest.mark.parametrize("form", ["json", "shards"])
def test_entities_are_seen_and_common_by_the_training_set(tmp_path, report, form):
    rows = [{"entity_name": "Aphids"}] * 5 + [{"entity_name": "slug"}]
    train = tmp_path / "train"
    if form == "json":
        train.write_text(json.dumps(rows))
    else:
        train.mkdir()
        for name, held in (("train-0", rows), ("test-0", [{"entity_name": "vole"}])):
            pyarrow.parquet.write_table(pyarrow.Table.from_pylist(held), train / f"{name}.parquet")
    run = made_run(tmp_path / "a", "mmst", [answer(), answer("slug"), answer("vole")])
    figure = report(run, train=train)
    groups = {"seen": (0.5, 2), "unseen": (0, 1), "common": (1, 1), "rare": (0, 2)}
    for group, expected in groups.items():
        facet = "training" if "seen" in group else "frequency"
        found = figure(f"{IDENTIFICATION}-by-{facet}", "a", "name_match", group)
        assert (found["value"], found["n"]) == expected


def test_text_stays_text_in_the_tables(tmp_path, report):
    sly = "=1+1 | <b>x</b> [a](http://b) *c* \\input{d} 50% $e_f$ & 葉\nnext"
    report(made_run(tmp_path / "a", "mmst", [answer(category=sly), answer()]))
    with (tmp_path / "out/report.csv").open(encoding="utf-8-sig", newline="") as file:
        assert "'" + sly.replace("\n", " ") in {row["group"] for row in csv.DictReader(file)}
    markdown = MarkdownIt().enable("table").render((tmp_path / "out/report.md").read_text())
    assert (
        ">=1+1 | &lt;b&gt;x&lt;/b&gt; [a](http://b) *c* \\input{d} 50% $e_f$ &amp; 葉 next<"
        in markdown
    )
    latex = (tmp_path / "out/report.tex").read_text()
    assert r"\textbackslash{}input\{d\} 50\% \$e\_f\$ \& (U+8449) next" in latex


def test_fitted_baselines_are_shown_with_their_privilege(tmp_path, report):
    scores = {"n": 9, "accuracy": 0.9, "macro_f1": 0.8, "ci95": [0.7, 1], "privileged": True}
    write_lines(tmp_path / "b.json", [{"rule_oracle": scores}])
    run = made_run(tmp_path / "a", "mmmt", [turn(C, C)])
    figures = write_report([run], run, baselines=tmp_path / "b.json")["figures"]
    assert ("Rule oracle (privileged)", "baseline", 0.9) in [
        (figure["name"], figure["source"], figure["value"]) for figure in figures
    ]


def test_bad_input_names_its_file(tmp_path):
    run = made_run(tmp_path / "a", "mmst", [answer()])
    damaged = made_run(tmp_path / "b", "mmst", [{"set": "standard"}])
    other = run / "summary.json"
    for path, runs, out, flags in [
        (tmp_path, [tmp_path], run, {}),
        (damaged, [run, damaged], run, {}),
        (other, [run], other, {}),
        (other, [run], run, {"train": other}),
        (other, [run], run, {"baselines": other}),
    ]:
        with pytest.raises(InputError, match=f"^{re.escape(str(path))}: "):
            write_report(runs, out, **flags)
