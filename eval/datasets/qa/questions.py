"""Questions and answers from a context: written or merged, then verified, then measured."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from rapidfuzz.fuzz import partial_ratio

from agent.llm.errors import ServerFault
from eval.datasets.qa.expert import Expert, numbered
from eval.datasets.qa.material import Material, Shown
from eval.datasets.qa.model import Pair, Recipe, Scores
from eval.datasets.qa.replies import Assessment, Draft, Drafts, Grounding, Merged, Verification
from eval.runner.run import Result
from retrieval.library.library import Library
from retrieval.words import plain

NEARLY_VERBATIM = 90  # out of 100: models mend typos and quotation marks as they copy


@dataclass(frozen=True)
class Writer:
    library: Library
    expert: Expert
    judge: Expert
    material: Material
    recipe: Recipe

    def write(self, context: Sequence[int]) -> Result:
        shown, most = self.material.show(self.library.passages(context)), self.recipe.per_seed
        return self._checked(self.expert.ask(Drafts, shown, most=most).pairs[:most], shown)

    def merge(self, alike: Sequence[Pair]) -> Result:
        """The merged pairs are verified as new ones are, since merging can invent too."""
        sources = list(dict.fromkeys(id for pair in alike for id in pair.hops))
        shown = self.material.show(self.library.passages(sources))
        drafts = self.expert.ask(Merged, shown, pairs=alike).pairs[: len(alike)]
        return self._checked(drafts, shown, merged_from=len(alike))

    def _checked(self, drafts: list[Draft], shown: list[Shown], merged_from: int = 1) -> Result:
        kept, rejected = [], []
        for draft in drafts:
            cited = numbered(shown, [evidence.passage for evidence in draft.evidence])
            pair = Pair(
                question=draft.question,
                answer=draft.answer,
                context=[each.id for each in shown],
                hops=[each.id for each in cited or shown],
                merged_from=merged_from,
            )
            if fault := self.recipe.has("verify") and self._fault(draft, pair, shown):
                rejected.append({"question": pair.question, "answer": pair.answer, "why": fault})
            else:
                pair.scores = self._scores(pair, shown)
                kept.append(pair.model_dump())
        return {"pairs": kept, "rejected": rejected}

    def _fault(self, draft: Draft, pair: Pair, shown: list[Shown]) -> str:
        """Why the pair fails, or "". Its hops become those that the verifier found it to need."""
        if not _quotes_hold(draft, shown):
            return "misquoted"
        verdict = self.expert.ask(Verification, shown, pairs=[pair])
        needed = numbered(shown, verdict.needed)
        pair.hops = [each.id for each in needed]
        passes = {
            "not_standalone": verdict.stands_alone,
            "unsupported": verdict.supported,
            "needs_no_context": verdict.needs_context and bool(needed),
        }
        return next((fault for fault, passed in passes.items() if not passed), "")

    def _scores(self, pair: Pair, shown: list[Shown]) -> Scores:
        assessed = self.judge.ask(Assessment, shown, pairs=[pair])
        if not (assessed.claims and assessed.steps):
            raise ServerFault("its assessment listed no claims or no steps")
        grounding = None
        if pictures := [jpeg for each in shown for jpeg in each.pictures]:
            features = self.judge.ask(Grounding, pairs=[pair], pictures=pictures).features
            grounding = fmean([feature.visible for feature in features] or [0])
        return Scores(
            faithfulness=fmean(claim.supported for claim in assessed.claims),
            relevance=assessed.relevance / 10,
            difficulty=assessed.difficulty / 10,
            reasoning_hops=len(assessed.steps),
            visual_grounding=grounding,
        )


def _quotes_hold(draft: Draft, shown: list[Shown]) -> bool:
    """A check that needs no model, so that the verifier's word is not the only one."""

    def holds(number: int, quote: str) -> bool:
        pieces = [plain(piece) for piece in quote.replace("…", "...").split("...")]
        pieces = [piece.replace("&lt;", "<") for piece in pieces if piece]
        return bool(pieces) and any(
            passage.is_figure
            or all(
                len(piece) < len(text) + 10 and partial_ratio(piece, text) >= NEARLY_VERBATIM
                for text in [plain(passage.text)]
                for piece in pieces
            )
            for passage in numbered(shown, [number])
        )

    return bool(draft.evidence) and all(holds(each.passage, each.quote) for each in draft.evidence)
