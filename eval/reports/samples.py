"""Each benchmark's saved rows as samples."""

from collections.abc import Callable
from typing import Any

from eval.benchmarks.mmmt_bare import listed_facts
from eval.benchmarks.overlap import thread_of
from eval.reports.shapes import Sample
from eval.runner.run import Result, fingerprint

Reader = Callable[[Result], Sample]

_MMST_PARTS = ("standard-identification", "standard-management", "contextual-management")


def _sample(line: Result, part: str, question: object, group: str | None = None) -> Sample:
    key = fingerprint([part, line["id"], question])
    shown = {"error": line.get("error"), "warnings": line.get("warnings")}
    shown["thumbnails"] = list(line.get("thumbnails") or [])
    return Sample(
        int(line["row"]),
        str(line["id"]),
        part,
        key,
        group or key,
        failed="error" in line,
        used_in_tuning="used_in_tuning" in line,
        shown=shown,
    )


def _unless_failed(line: Result, value: Callable[[], float]) -> float | None:
    return None if "error" in line else float(value())


def _reply_shown(reply: Result) -> dict[str, Any]:
    state = reply.get("goal_state") or {}
    known, missing = listed_facts(state) if state else ([], [])
    return {
        "Goal": state.get("goal"),
        "Known": known,
        "Missing": missing,
        "Causes": [f"{c['name']} ({c['probability']:.2f})" for c in reply.get("candidates") or []],
    }


def _mmmt(line: Result) -> Sample:
    gold, said, chance = line["gold"], line.get("decision"), line.get("p_clarify")
    sample = _sample(line, "mmmt", line["dialogue"][-1]["text"], thread_of(line["id"]))
    sample.facets["turn"] = "first" if len(line["dialogue"]) == 1 else "later"
    if label := gold["decision"]:
        sample.facets["gold"], sample.choice = label, (label, said or "")
        sample.values["decision_accuracy"] = _unless_failed(line, lambda: said == label)
        sample.wrong = None if sample.failed else said != label
        if chance is not None:
            sample.values["before_rules"] = float((chance > 0.5) == (label == "Clarify"))
            sample.forecast = (chance, label == "Clarify")
    if line.get("decided_by"):
        sample.facets["rule"] = str(line["decided_by"])
    how = (
        f" (p of Clarify {chance:.2f}, decided by {line['decided_by']})"
        if chance is not None
        else ""
    )
    sample.shown |= {
        "dialogue": [[message["role"], message["text"]] for message in line["dialogue"]],
        "said": {
            "Decision": said and said + how,
            "Reply": line.get("utterance") or line.get("answer"),
            **_reply_shown(line),
        },
        "gold": {
            "Decision": label,
            "Reply": gold["utterance"],
            **{name.title(): gold[name] for name in ("goal", "known", "missing")},
        },
    }
    return sample


def _single_turn(line: Result, part: str, question: object, group: str | None = None) -> Sample:
    sample = _sample(line, part, question, group)
    sample.shown |= {
        "dialogue": [["gardener", line["question"]]],
        "said": {"Reply": line.get("answer"), **_reply_shown(line.get("reply") or {})},
        "gold": {"Reply": line["expert_answer"]},
    }
    return sample


def _mmst(line: Result) -> Sample:
    part = f"{line['set']}-{line['split']}"
    # Not by the question, whose wording changes when time and place are withheld.
    sample = _single_turn(
        line, f"mmst-{part if part in _MMST_PARTS else 'other'}", line["expert_answer"]
    )
    sample.entity = (line["entity_name"], line["entity_scientific_name"])
    sample.facets["category"] = line["category"]
    names = [name for name in [*sample.entity, *line["entity_common_names"]] if name]
    sample.shown["gold"]["Names"] = ", ".join(dict.fromkeys(names))
    if line.get("name_match") is not None or (sample.failed and names):
        sample.values["name_match"] = _unless_failed(line, lambda: line["name_match"])
    if line.get("name_match") is not None:
        sample.facets["question"] = "names it" if line["name_in_question"] else "does not name it"
        sample.wrong = not line["name_match"] if line["split"] == "identification" else None
    return sample


def _agmmu(line: Result) -> Sample:
    sample = _single_turn(line, "agmmu", line["question"])
    sample.facets["category"] = line["category"]
    sample.values["accuracy"] = _unless_failed(line, lambda: line["correct"])
    sample.values["unparsed"] = _unless_failed(line, lambda: not line["letter"])
    sample.choice = (line["expert_answer"], line.get("letter") or "none")
    sample.wrong = None if sample.failed else not line["correct"]
    return sample


def _cddm(line: Result) -> Sample:
    diagnosis = line["task"] == "diagnosis"
    question = [line["image"], line["question"]]
    sample = _single_turn(line, f"cddm-{line['task']}", question, diagnosis and line["image"])
    if diagnosis:
        sample.facets["crop"] = line["crop"]
        expected = []
        for word in ("crop", "disease"):
            sample.shown["gold"][word.title()] = line[word]
            hit = sample.values[f"{word}_match"] = (
                None if sample.failed else float(line[f"{word}_match"])
            )
            if line[word].lower() in line["expert_answer"].lower():
                sample.values[f"{word}_where_expected"] = hit
                expected.append(hit)
        sample.wrong = None if sample.failed or not expected else not all(expected)
    return sample


def _simulate(line: Result) -> Sample:
    sample = _sample(line, "simulate", line["accept"])
    rank = line.get("rank") or float("inf")
    values = {"all_top3": rank <= 3, "questions": len(line.get("asked", ()))}
    values["facts_told"] = line.get("facts_told", 0)
    values |= {"core_top3": rank <= 3, "core_top1": rank == 1} if line["core"] else {}
    sample.values = {key: None if sample.failed else float(value) for key, value in values.items()}
    sample.facets["hidden"] = "has more to tell" if line["hidden"] else "has nothing more"
    if not sample.failed:
        sample.wrong, sample.forecast = rank > 3, (line["p_leader"], rank == 1)
    sample.shown |= {
        "dialogue": [[message["role"], message["text"]] for message in line.get("dialogue", [])],
        "said": {"Reply": line.get("utterance"), "Causes": line.get("candidates")},
        "gold": {"Cause": ", ".join(line["accept"]), "Hidden facts": line["hidden"]},
    }
    return sample


READERS: dict[str, Reader] = {
    "mmmt": _mmmt,
    "mmst": _mmst,
    "agmmu": _agmmu,
    "cddm": _cddm,
    "simulate": _simulate,
}
