"""Write a run's answers and scores in the layout that the reference scripts use."""

import datetime
import json
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from agent import InputError
from eval.benchmarks.mmmt_bare import listed_facts, reply_text
from eval.benchmarks.mmst_data import METADATA
from eval.judges.rubrics import NEED_GOLD_FACTS
from eval.runner.batch_files import file_name
from eval.runner.folder import SCORES, RunFolder, damage_in
from eval.runner.run import Result
from retrieval.records import write_whole

_MODES = {"identification": "ID", "management": "MG"}
_ENTITY = ("entity_type", "entity_name", "entity_scientific_name", "entity_common_names")
_GRADED = ("utterance_goal_relevance", *NEED_GOLD_FACTS)


def export_run(folder: Path, out: Path) -> list[Path]:
    """The reference has one reply for each judge, so later repeats go to JUDGE-2 and so on."""
    run = RunFolder(folder)
    exporters = {"mmst": _mmst_files, "mmmt": _mmmt_files}
    if run.manifest.get("benchmark") not in exporters:
        raise InputError(f"{folder}: the reference has a layout for MMST and MMMT only")
    name = file_name(run.manifest.get("model") or "")
    if run.manifest["subject"] in ("embedded", "vlm"):
        name = f"plantclinic-{name if run.manifest.get('model') else 'embedded'}"
    with damage_in(folder):
        samples = {sample["row"]: sample for sample in run.samples() if "error" not in sample}
        files = exporters[run.manifest["benchmark"]](run, samples, name)
    for path, text in files.items():
        try:
            write_whole(out / path, text.encode())
        except OSError as error:
            raise InputError(f"{out}: {error.strerror}", "unwritable") from error
    return [out / path for path in files]


def _judge_folder(judgement: Result) -> str:
    repeat = judgement["repeat"]
    return file_name(judgement["judge"]) + (f"-{repeat + 1}" if repeat else "")


def _mmst_files(run: RunFolder, samples: dict[int, Result], subject: str) -> dict[str, str]:
    answers: dict[str, list[Result]] = defaultdict(list)
    for sample in samples.values():
        row = {"id": sample["id"], "question": sample["question"]}
        row |= {"answer": sample["expert_answer"]}
        row |= {name: sample[name] for name in ("images", "category", *_ENTITY, *METADATA)}
        answers[f"generated/{sample['set']}/{subject}.json"].append(
            row | {subject: sample["answer"]}
        )
    files = defaultdict(str, {path: json.dumps(rows, indent=1) for path, rows in answers.items()})
    for judgement in (j for j in run.judgements() if "scores" in j):
        sample, mode = samples[judgement["row"]], _MODES[judgement["task"]]
        line = {
            "judge" if mode == "ID" else "jugde": file_name(judgement["judge"]),  # sic
            "id": sample["id"],
            "question": sample["question"],
            **({"attachments": None} if mode == "ID" else {}),
            "subject_name": subject,
            "expert_answer": sample["expert_answer"],
            "model_response": sample["answer"],
            "category": sample["category"],
            "score": judgement["scores"],
            "reasoning": judgement["rationale"],
            "info": {"model_name": judgement["judge"]},
        }
        path = f"results/{sample['set']}_{mode}_score/{_judge_folder(judgement)}"
        files[f"{path}/score_{subject}.json"] += json.dumps(line) + "\n"
    return files


def _mmmt_files(run: RunFolder, samples: dict[int, Result], subject: str) -> dict[str, str]:
    log = []
    for sample in samples.values():
        reply = reply_text(
            sample["decision"], sample["utterance"], *listed_facts(sample["goal_state"])
        )
        # JSON escapes, so that a model's words can neither end an entry nor begin one.
        reply = reply.replace("</", "<\\/").replace("Sample #", "Sample \\u0023")
        log.append(f"Sample #{sample['id'].lstrip('#')}: <output>{reply}</output>\n")
    results: dict[str, list[Result]] = defaultdict(list)
    for judgement in (j for j in run.judgements() if "scores" in j):
        sample, scores = samples[judgement["row"]], judgement["scores"]
        results[f"results/{_judge_folder(judgement)}/{subject}_eval.json"].append(
            {
                "source_id": sample["id"],
                "decision_accuracy": int(sample["decision"] == sample["gold"]["decision"]),
                **scores,
                "spurious": "Yes" if scores["spurious"] else "No",
                "explanation": judgement["rationale"],
            }
        )
    files = {f"{subject}.log": "".join(log)}
    for path, lines in results.items():
        judged = datetime.datetime.fromtimestamp((run.path / SCORES).stat().st_mtime)
        whole = {"results": lines, "metrics": _metrics(lines, run.summary["n"])}
        files[path] = json.dumps(whole | {"timestamp": judged.isoformat()}, indent=1)
    return files


def _metrics(results: list[Result], rows: int) -> Result:
    right = fmean(result["decision_accuracy"] for result in results)
    perfect = sum(r["spurious"] == "No" and all(r.get(n) == 4 for n in _GRADED) for r in results)
    graded = {name: [result[name] for result in results if name in result] for name in _GRADED}
    return {
        "decision_accuracy_avg": right,
        "decision_accuracy_percentage": 100 * right,
        **{f"{name}_avg": fmean(values) if values else None for name, values in graded.items()},
        "spurious_percentage": 100 * fmean(result["spurious"] == "Yes" for result in results),
        "perfect_scores": perfect,
        "perfect_score_percentage": 100 * perfect / len(results),
        "sample_count": len(results),
        "extraction_coverage": 100 * len(results) / rows,
        "missing_samples_count": rows - len(results),
    }
