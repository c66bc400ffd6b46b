"""The steps after cleaning: label, rewrite and split, each resumable."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from eval.datasets.asking import Asker
from eval.datasets.curation import files
from eval.datasets.curation.archive import Dropped, Thread
from eval.datasets.curation.labels import Labels, label
from eval.datasets.curation.privacy.contacts import LINK
from eval.datasets.curation.privacy.scrubber import Scrubber
from eval.datasets.curation.rewriting import full_question, rewrite
from eval.datasets.curation.splitting import Unit, choose_benchmark
from eval.datasets.curation.synonyms import Synonyms
from eval.datasets.curation.taxa import Registry
from eval.runner.run import Result, fingerprint, run_rows
from retrieval.handbook.book import Handbook
from retrieval.progress import progress_bar
from retrieval.words import opening_words

PHOTOS_SHOWN = 3
PAGES_SHOWN = 3
PAGE_CHARACTERS = 6_000


@dataclass(frozen=True)
class Labelling:
    """What the steps after cleaning need."""

    ask: Asker
    workers: int
    page_at: Callable[[str], str | None]  # a link's text in the library
    registries: Sequence[Registry] = ()
    link_status: Callable[[str], str] | None = None


@dataclass
class ModelSteps:
    """Threads go by their number in `threads`, so that a rerun finds each one's saved result."""

    threads: list[Thread]
    out: Path
    using: Labelling
    scrubber: Scrubber
    dropped: list[Dropped]

    def run(self, book: Handbook) -> dict[str, Any]:
        summary: dict[str, Any] = {"labels": "model-labelled", "model": self.using.ask.model}
        summary["seed"] = self.using.ask.seed
        rows = list(range(len(self.threads)))
        if self.using.link_status:
            rows, summary["links"] = self._with_live_links(self.using.link_status)
        labels = self._label(rows)
        answers, summary["with_library_pages"] = self._rewrite(labels)
        splits = self._split(labels, answers, Synonyms(book, self.using.registries))
        for name, split in splits.items():
            files.write_rows(self.out / f"{name}.json", split)
        categories = Counter(labels[row].category for row in answers)
        return summary | {
            "categories": dict(sorted(categories.items())),
            "splits": {name: len(split) for name, split in splits.items()},
            "failed_lookups": sum(registry.failures for registry in self.using.registries),
        }

    def _with_live_links(self, status: Callable[[str], str]) -> tuple[list[int], dict[str, int]]:
        links = sorted({link for thread in self.threads for link in _links(thread)})
        results = run_rows(
            self.out / "steps" / "links",
            {"links": fingerprint(links)},
            len(links),
            lambda row: {"link": links[row], "status": status(links[row])},
            workers=4,
            name="results",
            label="Checking links",
        )
        found = {links[result["row"]]: result.get("status", "unreachable") for result in results}
        rows = []
        for row, thread in enumerate(self.threads):
            if any(found[link] == "broken" for link in _links(thread)):
                self.dropped.append(Dropped(thread.id, "broken_link"))
            else:
                rows.append(row)
        return rows, dict(sorted(Counter(found.values()).items()))

    def _label(self, rows: list[int]) -> dict[int, Labels]:
        def work(row: int) -> Result:
            return label(self.threads[row], self.using.ask).model_dump()

        labels = {}
        for row, result in self._stage("labels", ["curate/label"], rows, work).items():
            labels[row] = Labels.model_validate(result)
            if reason := labels[row].reason_to_drop:
                self.dropped.append(Dropped(self.threads[row].id, reason))
                del labels[row]
        return labels

    def _rewrite(self, labels: dict[int, Labels]) -> tuple[dict[int, str], int]:
        pages = {row: found for row in range(len(self.threads)) if (found := self._pages(row))}

        def work(row: int) -> Result:
            thread = self.threads[row]
            photos = [(self.out / name).read_bytes() for name in thread.photos[:PHOTOS_SHOWN]]
            answer = rewrite(thread, labels[row], pages.get(row, []), photos, self.using.ask)
            return {"answer": self.scrubber.without_contacts(answer)}  # it may read one off a photo

        rows = [row for row in labels if labels[row].is_identification or row in pages]
        templates = ["curate/identify", "curate/fold"]
        results = self._stage("answers", templates, rows, work, library=fingerprint(pages))
        answers = {row: self.threads[row].answer for row in labels.keys() - set(rows)}
        answers |= {row: result["answer"] for row, result in results.items()}
        return dict(sorted(answers.items())), len(results.keys() & pages.keys())

    def _pages(self, row: int) -> list[str]:
        texts = list(filter(None, map(self.using.page_at, _links(self.threads[row]))))[:PAGES_SHOWN]
        return [self.scrubber.scrub(t[:PAGE_CHARACTERS], set(), is_message=False) for t in texts]

    def _stage(
        self,
        name: str,
        templates: list[str],
        rows: list[int],
        work: Callable[[int], Result],
        **more: str,
    ) -> dict[int, Result]:
        """The rows that succeeded. The others are dropped until a rerun mends them."""
        threads = fingerprint([thread.as_record() for thread in self.threads])
        manifest = self.using.ask.manifest(*templates) | {"threads": threads} | more
        folder, workers = self.out / "steps" / name, self.using.workers
        results = run_rows(folder, manifest, rows, work, workers, "results", name.capitalize())
        failed = (result["row"] for result in results if "error" in result)
        self.dropped += [Dropped(self.threads[row].id, "model_failed") for row in failed]
        return {result["row"]: result for result in results if "error" not in result}

    def _split(
        self, labels: dict[int, Labels], answers: dict[int, str], synonyms: Synonyms
    ) -> dict[str, list[dict[str, Any]]]:
        records, units, contextual = [], [], set()
        with progress_bar("Synonyms", len(answers), quiet=not self.using.registries) as advance:
            for row, answer in answers.items():
                thread, given, entity = self.threads[row], labels[row], synonyms.entity(labels[row])
                records.append(
                    files.labelled_row(thread, answer, given, entity, self.using.ask.model)
                )
                stratum = (given.category, "linked" if _links(thread) else "plain")
                unit = Unit(thread.id, stratum, entity.key, opening_words(full_question(thread)))
                units.append(unit)
                if given.is_contextual:
                    contextual.add(unit.id)
                advance(1)
        # A question asked twice must not be in the contextual benchmark and in training too.
        held = {unit.opening for unit in units if unit.id in contextual} - {""}
        standard = [unit for unit in units if unit.id not in contextual]
        settled = {unit.id: True for unit in standard if unit.opening in held}
        chosen = choose_benchmark(standard, self.using.ask.seed, settled)
        splits: dict[str, list[dict[str, Any]]] = {name: [] for name in files.SPLIT_FILES}
        for record in records:
            side = files.BENCHMARK if record["id"] in chosen else files.TRAIN
            splits[files.CONTEXTUAL if record["id"] in contextual else side].append(record)
        return splits


def _links(thread: Thread) -> list[str]:
    """The answer's links, without those that an export cut short."""
    found = LINK.finditer(thread.answer)
    return list(dict.fromkeys(m[0] for m in found if not thread.answer.startswith("...", m.end())))
