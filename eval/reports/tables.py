"""The tables of one part of a benchmark: scores, paired differences and breakdowns."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from eval.reports.baselines import trivial_baselines
from eval.reports.estimates import difference, estimate
from eval.reports.parts import Part
from eval.reports.published import published_lines
from eval.reports.shapes import Cell, Entry, Line, Metric, Sample, Table

FACETS = {
    "tuning": "Without the rows used in tuning",
    "turn": "By first and later turns",
    "gold": "By gold decision",
    "rule": "By what decided",
    "category": "By category",
    "crop": "By crop",
    "training": "By seen and unseen entities",
    "frequency": "By common and rare entities",
    "question": "By whether the question names the entity",
    "hidden": "By whether the gardener has more to tell",
}
_PAIRED = (
    "Each line is its run less the one named above it, on the questions that both have a score "
    "for. * marks an interval that excludes zero; there is no correction for multiple comparisons."
)


def tables_of(
    part: Part, entries: list[Entry], fitted: list[Line], facet_notes: dict[str, str]
) -> list[Table]:
    baselines = _baselines(part, entries)
    lines = [_line(entry, entry.samples, part.metrics) for entry in entries]
    trivial = [_line(entry, entry.samples, part.metrics) for entry in _distinct(baselines)]
    lines += trivial + [line for line in fitted if not any(_same(line, t) for t in trivial)]
    lines += published_lines(part.id, part.metrics)
    notes = list(part.notes) + [
        f"{entry.name} was tuned on {tuned:,} of these rows: see “{FACETS['tuning']}”."
        for entry in entries
        if (tuned := sum(sample.used_in_tuning for sample in entry.samples))
    ]
    tables = [
        Table(part.id, part.title, "scores", part.metrics, lines, notes),
        _differences(part, entries, baselines),
        *(_by_facet(part, entries, facet, facet_notes.get(facet)) for facet in FACETS),
        _by_judge(part, entries),
    ]
    return [table for table in tables if table.lines]


def _line(entry: Entry, samples: Sequence[Sample], metrics: list[Metric], group: str = "") -> Line:
    cells = {metric.key: cell for metric in metrics if (cell := estimate(samples, metric))}
    return Line(entry.name, entry.source, cells, group, caveats=entry.caveats)


def _same(fitted: Line, trivial: Line) -> bool:
    def figures(line: Line) -> tuple[str, int | None, float]:
        cell = line.cells["decision_accuracy"]
        return line.name, cell.n, round(cell.value or 0, 4)

    return figures(fitted) == figures(trivial)


def _baselines(part: Part, entries: list[Entry]) -> dict[str, list[Entry]]:
    """For each entry. Entries that were given the same questions share theirs."""
    questions = {entry.name: frozenset(s.key for s in entry.samples) for entry in entries}
    made: dict[frozenset[str], list[Entry]] = {}
    for entry in entries:
        if questions[entry.name] not in made:
            whose = f", on the rows of {entry.name}" * (len(set(questions.values())) > 1)
            made[questions[entry.name]] = [
                replace(baseline, name=baseline.name + whose)
                for baseline in trivial_baselines(part.id, entry)
            ]
    return {name: made[keys] for name, keys in questions.items()}


def _distinct(baselines: dict[str, list[Entry]]) -> list[Entry]:
    return list({entry.name: entry for entries in baselines.values() for entry in entries}.values())


def _differences(part: Part, entries: list[Entry], baselines: dict[str, list[Entry]]) -> Table:
    """Each entry against the first that shares questions with it, and its strongest baseline."""
    pairs = []
    for at, entry in enumerate(entries):
        keys = {sample.key for sample in entry.samples}
        earlier = [other for other in entries[:at] if any(s.key in keys for s in other.samples)]
        pairs += [(entry, other) for other in earlier[:1]]
    pairs += [(entry, other) for entry in entries for other in baselines[entry.name][-1:]]
    lines, notes = [], [_PAIRED]
    for entry, other in pairs:
        alike = entry.judging == other.judging
        if entry.judging and other.judging and not alike:
            notes.append(
                f"{entry.name} and {other.name} had different judges or protocols, so their "
                "judged scores are not paired."
            )
        cells: dict[str, Cell] = {
            metric.key: cell
            for metric in part.metrics
            if (alike or not metric.judged)
            and (cell := difference(entry.samples, other.samples, metric))
        }
        lines.append(Line(entry.name, "run", cells, f"Against {other.name}"))
    lines = _grouped(lines)
    return Table(
        f"{part.id}-paired", "Paired differences", "differences", part.metrics, lines, notes
    )


def _grouped(lines: list[Line]) -> list[Line]:
    order = list(dict.fromkeys(line.group for line in lines))
    return sorted(lines, key=lambda line: order.index(line.group))


def _by_facet(part: Part, entries: list[Entry], facet: str, note: str | None) -> Table:
    # A figure pooled over both labels means nothing within one of them.
    metrics = [metric for metric in part.metrics if not (metric.pooled and facet == "gold")]
    lines = []
    for entry in entries:
        groups = defaultdict(list)
        for sample in entry.samples:
            if facet in sample.facets:
                groups[sample.facets[facet]].append(sample)
        lines += [_line(entry, samples, metrics, group) for group, samples in groups.items()]
    id = f"{part.id}-by-{facet}"
    if len({line.group for line in lines}) < 2 and facet not in ("training", "tuning"):
        lines = []
    lines += published_lines(id, metrics) if lines else []
    lines.sort(key=lambda line: line.group)
    return Table(id, FACETS[facet], "breakdown", metrics, lines, [note] if note else [])


def _by_judge(part: Part, entries: list[Entry]) -> Table:
    metrics = [metric for metric in part.metrics if metric.judged]
    lines = []
    for entry in entries:
        for judge in sorted({judge for sample in entry.samples for judge in sample.by_judge}):
            samples = [
                replace(s, values=s.by_judge.get(judge) or dict.fromkeys(s.values))
                for s in entry.samples
            ]
            lines.append(_line(entry, samples, metrics, judge))
    id = f"{part.id}-by-judge"
    for line in published_lines(id, metrics):
        groups = [ours.group for ours in lines if line.group.lower() in ours.group.lower()]
        lines += [replace(line, group=group) for group in groups[:1]]
    if len({(line.group, line.source) for line in lines}) < 2:
        lines = []
    return Table(id, "By judge", "breakdown", metrics, _grouped(lines))
