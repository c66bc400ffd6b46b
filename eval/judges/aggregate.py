"""From judgements to figures. What has no score is counted, and is in no mean."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from statistics import fmean
from typing import Any

from eval.benchmarks.overlap import thread_of
from eval.judges.rubrics import SCALES, TASKS, Protocol, task_of
from eval.runner.folder import RunFolder
from eval.runner.run import Result
from eval.stats.agreement import fleiss_kappa, icc2, kendalls_w
from eval.stats.intervals import mean_interval

Summary = dict[str, Any]
Means = dict[Hashable, dict[str, float]]  # by row, then by score

WEIGHTS = {"accuracy": 2, "relevance": 1, "completeness": 1, "parsimony": 1}
BEST_SUM = sum(weight * SCALES[name][1] for name, weight in WEIGHTS.items())
COMMONEST_FAULTS = 5


class Scoreboard:
    """The scores alone, without their rationales, so that a large run fits in memory."""

    def __init__(self, judgements: Iterable[Result]) -> None:
        self.rows: set[Hashable] = set()
        self.asked: Counter[str] = Counter()
        self.faults: Counter[tuple[str, str]] = Counter()
        self.tokens = Counter({"input": 0, "output": 0})
        self._repeats = 1
        # By score, then judge, then row: the value at each repeat.
        self._values: dict[str, dict[str, dict[Hashable, dict[int, int]]]] = defaultdict(dict)
        for judgement in judgements:
            self._add(judgement)

    def _add(self, judgement: Result) -> None:
        judge, row, repeat = judgement["judge"], judgement["row"], judgement["repeat"]
        self.rows.add(row)
        self.asked[judge] += 1
        self.tokens.update(judgement.get("tokens", {}))
        self._repeats = max(self._repeats, repeat + 1)
        if "error" in judgement:
            self.faults[judge, judgement["error"]] += 1
        for name, value in judgement.get("scores", {}).items():
            self._values[name].setdefault(judge, {}).setdefault(row, {})[repeat] = value

    def means(self, only: str | None = None) -> Means:
        """Over each judge's repeats, then over judges, so that each judge weighs the same."""
        votes: dict[Hashable, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for name, judges in self._values.items():
            for judge, rows in judges.items():
                for row, values in rows.items() if only in (None, judge) else ():
                    votes[row][name].append(fmean(values.values()))
        return {row: {name: fmean(v) for name, v in names.items()} for row, names in votes.items()}

    def agreement(self) -> Summary:
        return {name: self._agreement_on(name) for name in SCALES if name in self._values}

    def _agreement_on(self, name: str) -> Summary:
        """Judges are compared on their first replies: averaging repeats would flatter them."""
        judges = {judge: self._values[name].get(judge, {}) for judge in self.asked}
        rows = list(dict.fromkeys(row for scored in judges.values() for row in scored))

        def value(judge: str, row: Hashable, repeat: int) -> float:
            return judges[judge].get(row, {}).get(repeat, float("nan"))

        firsts = [[value(judge, row, 0) for judge in judges] for row in rows]
        return {
            "fleiss_kappa": fleiss_kappa(firsts),
            "kendalls_w": kendalls_w(firsts),
            "icc2": {
                judge: icc2([[value(judge, row, r) for r in range(self._repeats)] for row in rows])
                for judge in judges
            },
        }

    def summary(self, threads: Mapping[Hashable, str] | None = None) -> Summary:
        """Rows that share a thread are one group in the intervals."""

        def groups(rows: Iterable[Hashable]) -> list[str] | None:
            return [threads[row] for row in rows] if threads else None

        means = self.means()
        by_score = {
            name: {row: scores[name] for row, scores in means.items() if name in scores}
            for name in SCALES
            if name in self._values
        }
        return {
            **self.figures(),
            "scored": {name: len(values) for name, values in by_score.items()},
            "ci95": {
                name: mean_interval([*values.values()], groups(values), SCALES[name])
                for name, values in by_score.items()
            },
            "judgements": {"asked": self.asked.total(), "failed": self.faults.total()},
            "faults": [
                {"judge": judge, "error": error, "count": count}
                for (judge, error), count in self.faults.most_common(COMMONEST_FAULTS)
            ],
            "by_judge": {judge: self.figures(judge) for judge in self.asked},
            "agreement": self.agreement(),
            "tokens": dict(self.tokens),
        }

    def figures(self, judge: str | None = None) -> Summary:
        means = self.means(judge)
        return {"n": len(self.rows), "unscored": len(self.rows) - len(means), **overall(means)}


def sample_scores(judgements: Iterable[Result]) -> Means:
    return Scoreboard(judgements).means()


def overall(means: Means) -> Summary:
    columns = {name: [row[name] for row in means.values() if name in row] for name in SCALES}
    figures: Summary = {name: fmean(values) for name, values in columns.items() if values}
    figures["weighted_sum"] = weighted_sum(figures)
    if "knowledge_score" in figures:  # as Agri-CPJ reports it
        figures["knowledge_points"] = 10 * figures["knowledge_score"]
    return {name: _rounded(value) for name, value in figures.items()}


def weighted_sum(means: Mapping[str, float]) -> float | None:
    """From means at two decimals, as the published figures are."""
    if not set(WEIGHTS) <= set(means):
        return None
    return sum(weight * round(means[name], 2) for name, weight in WEIGHTS.items()) / BEST_SUM


def goal_relevance(means: Means, decisions: Mapping[Hashable, str]) -> Summary:
    """By what the subject chose to do, since a question and an answer are graded differently."""
    split: dict[str, list[float]] = {"clarify": [], "respond": []}
    for row, scores in means.items():
        split[decisions[row].lower()].append(scores["utterance_goal_relevance"])
    return {
        "goal_relevance": {kind: _rounded(fmean(v)) if v else None for kind, v in split.items()},
        "goal_relevance_n": {kind: len(values) for kind, values in split.items()},
    }


def score_run(run: RunFolder, judgements: Iterable[Result], protocol: Protocol) -> Summary:
    board, benchmark = Scoreboard(judgements), run.manifest["benchmark"]
    threads: dict[Hashable, str] = {}
    decisions: dict[Hashable, str] = {}
    tasks: Counter[str | None] = Counter()
    for sample in run.samples():
        row = sample["row"]
        threads[row] = thread_of(sample["id"]) if benchmark == "mmmt" else str(row)
        decisions[row] = sample.get("decision", "")
        tasks["failed" if "error" in sample else task_of(benchmark, sample, protocol)] += 1
    summary = board.summary(threads)
    summary |= {"n": len(threads), "failed": tasks["failed"], "skipped": tasks[None]}
    summary |= {name: summary.get(name) for task in TASKS if tasks[task] for name in TASKS[task]}
    if benchmark == "mmmt":
        summary["decision_accuracy"] = run.summary["decision_accuracy"]  # exact: no judge decides
        summary |= goal_relevance(board.means(), decisions)
    return summary


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 4)
