"""The last word on what is said: safety notes go in, and what cannot be backed comes out."""

import re
from collections.abc import Callable

from agent.findings import Brief, Excerpt
from agent.office import Office
from agent.quoting import header_of, quote_around
from agent.reply import Citation
from agent.safety import EATING_A_CROP, NOTES, SAID_FIRST, URGENT, confirms_edibility, gives_a_rate
from agent.state import Danger
from retrieval.handbook.book import Handbook
from retrieval.handbook.schema import Cause, Entry, Guide, Plant
from retrieval.words import stems

LIKELY_ENOUGH_TO_WARN = 0.2
LONGEST_SENTENCE = 4000  # characters; a model that loops may never end one
_MARKER = re.compile(r" ?\[([a-z0-9-]+(?:, ?[a-z0-9-]+)*)\](?!\()")
_IMAGE = re.compile(r"!\[[^\]]*\]\([^)]*\)")
_LINK = re.compile(r"\[([^\]]*)\]\([^)]*\)")
_URL = re.compile(r" ?\(?<?(?:https?://|www\.)[^\s)>]*[^\s)>.,]>?\)?")
# A sentence is whole once the next has begun: its citation may follow the full stop.
_BREAK = re.compile(
    r"(?<!\boz\.)(?<!\btsp\.)(?<!\btbsp\.)(?<!\bfl\.)(?<=[.!?\]]) +(?=[^\[\s])|(?<!\n)\n++(?=\S)"
)


class Checker:
    """Takes an utterance in pieces, and releases it a checked sentence at a time."""

    def __init__(
        self, brief: Brief, book: Handbook, office: Office, release: Callable[[str], None]
    ) -> None:
        self.citations: dict[str, Citation] = {}
        self.text = ""
        self._release = release
        self._book = book
        self._sources = citable(brief, book)
        self._excerpts = {excerpt.id: excerpt for excerpt in brief.evidence.excerpts}
        self._office = office
        self._dangers = brief.conversation.case.dangers
        self._repeat = brief.conversation.case.advised_on
        self._likely = [
            book.causes[candidate.id]
            for candidate in brief.weighing.candidates[:2]
            if candidate.id and candidate.probability >= LIKELY_ENOUGH_TO_WARN
        ]
        self._waiting = ""
        self._space = ""
        self._owed: list[Danger] = [danger for danger in self._dangers if danger not in SAID_FIRST]
        for note in opening_notes(brief):
            self._paragraph(note)

    def feed(self, piece: str) -> None:
        seen = len(self._waiting.rstrip())
        self._waiting += piece
        while piece.strip() and (gap := _BREAK.search(self._waiting, seen)):
            self._sentence(self._waiting[: gap.start()])
            self._space = max(self._space, gap[0], key=lambda space: space.count("\n")) or " "
            self._waiting, seen = self._waiting[gap.end() :], 0
        while len(self._waiting) > LONGEST_SENTENCE:
            end = self._waiting.rfind(" ", 1, LONGEST_SENTENCE) + 1 or LONGEST_SENTENCE
            self._sentence(self._waiting[:end])
            self._space, self._waiting = self._space or " ", self._waiting[end:]

    def finish(self, answered: bool) -> None:
        self._sentence(self._waiting)
        for danger in dict.fromkeys(self._owed):
            if not (danger == "toxicity" and set(self._dangers) & set(URGENT)):
                self._paragraph(NOTES[danger])
        for cause in self._likely if answered else []:
            if cause.report and cause.id != self._repeat and "report" not in self.text.lower():
                self._paragraph(cause.report)
        if referral := self._office.referral(self.text):
            self._paragraph(referral)

    def _sentence(self, sentence: str) -> None:
        cited = [id.strip() for marker in _MARKER.findall(sentence) for id in marker.split(",")]
        sentence = _MARKER.sub("", _LINK.sub(r"\1", _IMAGE.sub("", sentence)))
        sentence = _URL.sub("", sentence).strip()
        if gives_a_rate(sentence):
            self._owed += [] if "rate" in self._dangers else ["rate"]
            return
        if confirms_edibility(sentence):
            return
        for id in cited:
            if id in self._excerpts:
                self.citations.setdefault(id, _document_citation(self._excerpts[id], sentence))
            elif id in self._sources:
                self.citations.setdefault(id, _citation(self._sources[id], sentence, self._book))
        if sentence:
            self._say(sentence)

    def _paragraph(self, text: str) -> None:
        self._space = "\n\n"
        self._say(text)
        self._space = "\n\n"

    def _say(self, text: str) -> None:
        text = (self._space if self.text else "") + text
        self.text, self._space = self.text + text, ""
        self._release(text)


def is_own_crop(brief: Brief) -> bool:
    """Whether what might be eaten is the gardener's crop, and not something that came up in it."""
    case, plant = brief.conversation.case, brief.evidence.plant
    wild = case.intent == "identify" or case.refs("growth_form") or "wild" in " ".join(case.story)
    return bool(plant and plant.crop and not wild)


def opening_notes(brief: Brief) -> list[str]:
    """The safety notes that come before anything else."""
    notes = NOTES | ({"eating": EATING_A_CROP} if is_own_crop(brief) else {})
    return [notes[danger] for danger in brief.conversation.case.dangers if danger in SAID_FIRST]


def citable(brief: Brief, book: Handbook) -> dict[str, Entry]:
    """The entries that were retrieved for this turn. No other may be cited."""
    evidence, weighing = brief.evidence, brief.weighing
    candidates = weighing.candidates + weighing.also_present
    notes = [*evidence.plant_notes, *evidence.guide_notes]
    entries: list[Entry | None] = [
        *(book.causes[candidate.id] for candidate in candidates if candidate.id),
        *(note.entry for note in notes),
        *(evidence.shortlist.plants if evidence.shortlist else []),
        *evidence.similar_plants,
        evidence.plant,
    ]
    return {entry.id: entry for entry in entries if entry}


def _citation(entry: Entry, sentence: str, book: Handbook) -> Citation:
    """The quote is the entry's own text: what was said from it, else its summary."""
    quote = sentence.removeprefix("- ")
    if not quote or quote not in entry.model_dump_json():
        match entry:
            case Cause():
                quote = entry.summary
            case Guide():
                quote = entry.answer
            case Plant():
                quote = entry.looks
    return Citation(
        kind="handbook",
        title=entry.name[0].upper() + entry.name[1:],
        url=entry.source and entry.source.url,
        quote=quote,
        model_written=entry.id not in book.own,
    )


def _document_citation(excerpt: Excerpt, sentence: str) -> Citation:
    """The quote is the publisher's own: the words that the sentence most nearly repeats."""
    passage, quote, said = excerpt.passage, excerpt.quote, set(stems(sentence))
    shared = [len(said & set(stems(its.text))) for its in excerpt.sentences]
    if max(shared) > len(said & set(stems(quote))):
        quote = quote_around(passage, excerpt.sentences, shared.index(max(shared)))
    header = header_of(passage)
    return Citation(
        kind="document",
        title=passage.title,
        url=passage.url,
        quote=quote,
        publisher=passage.publisher,
        page=passage.page,
        table_header=header if header and header != quote else None,
        model_written=passage.is_described,
    )
