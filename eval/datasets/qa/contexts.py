"""A seed passage grows into a context: ask what is missing, search, rerank, admit what helps."""

from dataclasses import dataclass

from eval.datasets.qa.expert import Expert, numbered
from eval.datasets.qa.material import MAX_PICTURES, Material
from eval.datasets.qa.model import Recipe
from eval.datasets.qa.replies import Admissions, Gaps, Ranking
from eval.runner.run import Result
from retrieval.library.library import Library
from retrieval.library.model import Stored

QUERIES = 2  # in a round
SEARCHED, CONSIDERED = 8, 3  # for a query: passages found, and the best that are judged
MAX_PASSAGES = 6


@dataclass(frozen=True)
class ContextBuilder:
    library: Library
    expert: Expert
    material: Material
    recipe: Recipe

    def grow(self, seed: Stored) -> Result:
        context, searches, ended = [seed], [], "depth"
        judged = {seed.text}
        for _ in range(self.recipe.depth if self.recipe.has("multihop") else 0):
            gaps = self.expert.ask(Gaps, self.material.show(context), most=QUERIES)
            if gaps.complete:
                ended = "complete"
                break
            before = len(context)
            for query in [query[:500] for query in gaps.queries if query.strip()][:QUERIES]:
                if len(context) < MAX_PASSAGES:
                    candidates = self._candidates(query, judged)
                    judged |= {candidate.text for candidate in candidates}
                    admitted = self._admitted(context, query, candidates)
                    admitted = admitted[: MAX_PASSAGES - len(context)]
                    context += admitted
                    searches.append({"query": query, "admitted": [each.id for each in admitted]})
            if len(context) in (before, MAX_PASSAGES):
                ended = "nothing_helped" if len(context) == before else "full"
                break
        return {"passages": [each.id for each in context], "searches": searches, "ended": ended}

    def _candidates(self, query: str, judged: set[str]) -> list[Stored]:
        hits = self.library.search(query, SEARCHED + len(judged), per_document=False)
        unseen = {hit.passage.text: hit.passage for hit in hits if hit.passage.text not in judged}
        found = list(unseen.values())[:SEARCHED]
        if self.recipe.has("rerank") and len(found) > CONSIDERED:
            order = self.expert.ask(
                Ranking, candidates=self.material.show(found), query=query
            ).order
            found = numbered(found, [*order, *range(1, len(found) + 1)])
        return found[:CONSIDERED]

    def _admitted(
        self, context: list[Stored], query: str, candidates: list[Stored]
    ) -> list[Stored]:
        if not candidates:
            return []
        shown = self.material.show(context)
        room = MAX_PICTURES - sum(len(each.pictures) for each in shown)
        verdicts = self.expert.ask(
            Admissions, shown, candidates=self.material.show(candidates, room), query=query
        ).verdicts
        helping = [
            verdict.candidate
            for kind in ("fills_gap", "complements")
            for verdict in verdicts
            if verdict.verdict == kind
        ]
        return numbered(candidates, helping)
