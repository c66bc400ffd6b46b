"""Run folders with chosen outcomes, so that a report's figures can be worked out by hand."""

import json

from eval.runner.run import digest


def write_lines(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))


def made_run(folder, benchmark, lines, judgements=(), protocol="paper", caveats=()):
    folder.mkdir(parents=True)
    manifest = {"format_version": 1, "benchmark": benchmark, "subject": "bare", "model": "m"}
    write_lines(folder / "manifest.json", [manifest | {"data": "d", "rows": len(lines)}])
    write_lines(folder / "summary.json", [{"not_comparable_because": list(caveats)}])
    numbered = [{"row": row, "id": f"q{row}"} | line for row, line in enumerate(lines)]
    write_lines(folder / "predictions.jsonl", numbered)
    if judgements:
        write_lines(folder / "judgements.jsonl", judgements)
        scores = {
            "predictions": digest([folder / "predictions.jsonl"]),
            "protocol": protocol,
            "judgements": {
                "asked": len(judgements),
                "failed": sum("error" in judgement for judgement in judgements),
            },
            "agreement": {},
        }
        write_lines(folder / "scores.json", [scores])
    return folder


def turn(gold, said, p=None, first=True, **more):
    spoken = [("gardener", "Spots!"), ("adviser", "Where?"), ("gardener", "Low down.")]
    line = {
        "dialogue": [{"role": role, "text": text} for role, text in spoken[: 1 if first else 3]],
        "gold": {"decision": gold, "utterance": "…", "goal": None, "known": None, "missing": None},
    }
    if not said:
        return line | {"error": "HTTP 500"}
    return (
        line | {"decision": said, "p_clarify": p, "decided_by": "model", "utterance": "Hm"} | more
    )


def answer(entity="aphid", split="identification", **more):
    return {
        "set": "standard",
        "split": split,
        "category": "Pests",
        "question": "What is it?",
        "expert_answer": f"It is {entity}.",
        "entity_name": entity,
        "entity_scientific_name": "",
        "entity_common_names": [],
        "answer": "An aphid.",
        "name_match": entity == "aphid",
        "name_in_question": False,
    } | more


def verdict(row, judge, repeat=0, why="Because.", **scores):
    asked = {
        "row": row,
        "id": f"q{row}",
        "task": "identification",
        "judge": judge,
        "repeat": repeat,
    }
    return asked | ({"scores": scores, "rationale": why} if scores else {"error": "prose"})


def identified(row, judge, right, repeat=0, why="Because."):
    scores = {"identification_accuracy": right, "reasoning_accuracy": 4 * right}
    return verdict(row, judge, repeat, why, **scores)
