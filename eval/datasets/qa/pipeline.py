"""Test questions from a library, after MiRAGE (Sahu, Chilukuri and Hetrich), stage by stage."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from importlib.resources import files
from pathlib import Path
from typing import Any

from agent.llm.client import ModelClient
from agent.settings import Settings
from eval.datasets.qa.contexts import ContextBuilder
from eval.datasets.qa.duplicates import near_duplicates
from eval.datasets.qa.expert import Expert
from eval.datasets.qa.material import Material
from eval.datasets.qa.measures import measure
from eval.datasets.qa.model import Pair, Recipe
from eval.datasets.qa.questions import Writer
from eval.datasets.qa.replies import Persona
from eval.datasets.qa.topics import Topics, find_topics
from eval.runner.journal import write_lines
from eval.runner.run import Result, digest, fingerprint, locked, run_rows
from retrieval.errors import ClinicError, InputError
from retrieval.library.library import Library
from retrieval.library.model import Stored
from retrieval.records import write_json

FORMAT_VERSION = 1
TOPIC_SAMPLE = 3_000  # passages
TOPICS_SHOWN = 20
SHORTEST_SEED = 20  # words


@dataclass
class Stages:
    """Each has a subfolder of the run's, where the runner saves its rows and resumes them."""

    out: Path
    manifest: dict[str, Any]
    workers: int
    tokens: Counter[str] = field(default_factory=Counter)
    errors: list[str] = field(default_factory=list)

    def run(
        self, name: str, rows: Sequence[int], work: Callable[[int], Result], **inputs: object
    ) -> dict[int, Result]:
        """The rows that succeeded."""
        folder, label = self.out / name, name.partition("-")[0].capitalize()
        results = list(
            run_rows(folder, self.manifest | inputs, rows, work, self.workers, "rows", label)
        )
        for result in results:
            self.tokens.update(result.get("tokens", {}))
        self.errors += [result["error"] for result in results if "error" in result]
        return {result["row"]: result for result in results if "error" not in result}


def make_questions(
    library: Library, settings: Settings, judging: Settings, recipe: Recipe, out: Path, workers: int
) -> dict[str, Any]:
    seeds, sample = _draw(library, recipe.seeds, settings.seed)
    texts = [f"{passage.title} {passage.text[:2000]}" for passage in library.passages(sample)]
    # Saved rows name passages by id, and the same documents in another order get other ids.
    held = fingerprint([library.digest(), sample, texts])
    stages = Stages(out, {"library": held, **_manifest(settings, recipe)}, workers)
    with locked(out):
        topics = find_topics(texts, library.vectors(sample), library.encoder)
        expert = Expert(ModelClient(settings), settings.seed)
        persona = _persona(stages, expert, topics) if recipe.has("persona") else None
        expert, material = replace(expert, persona=persona), Material(recipe)
        # With no persona, so that its scores can be compared with and without one.
        judge = Expert(ModelClient(judging), settings.seed)
        builder = ContextBuilder(library, expert, material, recipe)
        writer = Writer(library, expert, judge, material, recipe)

        contexts = stages.run("contexts", range(len(seeds)), lambda row: builder.grow(seeds[row]))
        written = stages.run(
            "questions",
            list(contexts),
            lambda row: writer.write(contexts[row]["passages"]),
            judge=judging.model,
        )
        verified = [Pair(**pair) for result in written.values() for pair in result["pairs"]]
        pairs = _merged(stages, writer, verified) if recipe.has("merge") else verified

        rejected = Counter(
            each["why"] for result in written.values() for each in result["rejected"]
        )
        summary = {
            "format_version": FORMAT_VERSION,
            "generated_by": settings.model,
            "judged_by": judging.model,
            "without": sorted(recipe.without),
            "persona": persona and persona.model_dump(),
            "n": len(pairs),
            "seeds": len(seeds),
            "failed": len(stages.errors),
            "first_error": next(iter(stages.errors), None),
            "drafted": len(verified) + rejected.total(),
            "rejected": dict(rejected),
            "merged_away": len(verified) - len(pairs),
            **measure(pairs, topics, library),
            "tokens": dict(stages.tokens),
        }
        write_lines(out / "questions.jsonl", (_row(pair, library, summary) for pair in pairs))
        write_json(out / "summary.json", summary)
    return summary


def _draw(library: Library, count: int, seed: int) -> tuple[list[Stored], list[int]]:
    """Seeds, and a sample for topics. A larger count begins with the same seeds."""
    ids = library.passage_ids()
    random.Random(seed).shuffle(ids)
    seeds: dict[str, Stored] = {}
    for start in range(0, len(ids), 500):
        for passage in library.passages(ids[start : start + 500]):
            if len(passage.text.split()) >= SHORTEST_SEED:
                seeds.setdefault(passage.text, passage)
        if len(seeds) >= count:
            break
    if not seeds:
        lack = f"has no passage of {SHORTEST_SEED} words" if ids else "is empty"
        raise InputError(f"the library {lack}; add documents with `plantclinic kb add`")
    return list(seeds.values())[:count], ids[:TOPIC_SAMPLE]


def _manifest(settings: Settings, recipe: Recipe) -> dict[str, Any]:
    return {
        "prompts": digest(sorted(Path(str(files("eval"))).glob("prompts/qa/*.jinja"))),
        "without": sorted(recipe.without - {"merge"}),
        "per_seed": recipe.per_seed,
        "depth": recipe.depth,
        **settings.model_dump(include={"model", "seed", "temperature", "top_p", "encoder"}),
    }


def _persona(stages: Stages, expert: Expert, topics: Topics) -> Persona:
    lines = [
        f"{share:.0%}: {', '.join(keywords)}"
        for share, keywords in zip(topics.shares, topics.keywords[:TOPICS_SHOWN], strict=False)
    ]
    named = stages.run("persona", [0], lambda _: expert.ask(Persona, topics=lines).model_dump())
    if not named:
        raise ClinicError(f"no persona could be had: {stages.errors[0]}", "server_fault")
    return Persona.model_validate(named[0])


def _merged(stages: Stages, writer: Writer, pairs: list[Pair]) -> list[Pair]:
    if not (groups := near_duplicates(pairs, writer.library.encoder)):
        return pairs
    alike = [[pairs[at] for at in group] for group in groups]
    # A rerun that mends a failed seed has other groups, so the folder is named for them.
    name = fingerprint([[pair.model_dump() for pair in group] for group in alike])[:8]
    results = stages.run(f"merges-{name}", range(len(groups)), lambda row: writer.merge(alike[row]))
    standing = {at: [pair] for at, pair in enumerate(pairs)}
    for row, result in results.items():
        first, *rest = groups[row]
        # If no merged pair passes, one of the verified originals stands for them all.
        standing[first] = [Pair(**pair) for pair in result["pairs"]] or standing[first]
        standing |= {at: [] for at in rest}
    return [pair for kept in standing.values() for pair in kept]


def _row(pair: Pair, library: Library, summary: dict[str, Any]) -> Result:
    fields = ("title", "url", "heading", "page", "kind", "text")
    return {
        "format_version": FORMAT_VERSION,
        "id": fingerprint([pair.question, pair.answer])[:12],
        "question": pair.question,
        "answer": pair.answer,
        "model_generated": True,
        "generated_by": summary["generated_by"],
        "verified": "verify" not in summary["without"],
        "hops": [
            {name: getattr(hop, name) for name in fields} for hop in library.passages(pair.hops)
        ],
        **pair.model_dump(include={"merged_from", "scores"}),
    }
