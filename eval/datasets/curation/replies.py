"""Tell an answer from a reply that only refers elsewhere, asks for more, is unsure or can't help.

Each clause is sorted by its wording. A reply stays if what is left over says something, so an
answer may end with a link or a question.
"""

import re

from eval.datasets.curation.privacy.contacts import LINK
from retrieval.handbook.names import NameFinder
from retrieval.words import WORD, cue_pattern, plain, sentences

ENOUGH_WORDS = 14  # of plain statement, beside a referral or a question, to count as an answer

_OFFICE = (
    r"(?:extension|master gardeners?|offices?|agents?|clinic|lab|laboratory|specialists?|arborists?"
    r"|nursery|garden center|department|professional|vet|veterinarian|doctor|physician|experts?"
    r"|county|university|company|manufacturer|attorney|colleagues?|someone|commissioner|hotline"
    r"|help ?desk|\w+ologists?|advis[eo]rs?|educators?|ucce|agency|service|program|staff|them)"
)
_PAGE = (
    r"(?:links?|web ?sites?|sites?|web ?pages?|pages?|articles?|publications?|fact ?sheets?"
    r"|resources?|guide|video|bulletin|url|pdf|document|information|info)"
)
_CUES = {
    "cannot_help": cue_pattern(
        r"(?:can't|cannot|can not|unable to|not able to|won't be able to|not in a position to) "
        r"(?:\w+ ){0,3}?(?:help|assist|answer|advise|provide|offer|give|recommend|comment)",
        r"(?:outside|beyond|out of|not in|not within|not) ~ (?:expertise|scope|my area|my field)",
        r"(?:we|i) (?:do not|don't) (?:\w+ )?(?:handle|answer|provide|offer|deal|cover|have|do)",
        r"(?:we|i) (?:can |am |are )?only (?:\w+ )?(?:answer|handle|serve|deal)",
        r"not (?:an? (?:\w+ )?(?:expert|specialist|\w+ologist)|qualified)|no (?:expertise"
        r"|recommendations?)|wrong (?:place|office)",
        r"(?:not|don't) see a question",
    ),
    "unsure": cue_pattern(
        r"(?:not|n't) (?:\w+ )?(?:sure|certain|familiar)|unsure|uncertain|unfamiliar"
        r"|no (?:idea|clue)",
        r"(?:i|we) (?:\w+ )?(?:don't|do not) (?:\w+ )?(?:know|recognize)|stumped"
        r"|only guess|a mystery",
        r"(?:hard|difficult|impossible|tough|no way) (?:for \w+ )?to (?:\w+ )?"
        r"(?:say|tell|know|identify|id|diagnose|determine|be sure|see|make out)",
        r"(?<!you )(?:can't|cannot|can not|unable to|not able to|couldn't|could not) (?:\w+ ){0,2}?"
        r"(?:say|tell|identify|id|diagnose|determine|be sure|be certain|make|find|see)",
        r"cannot be (?:made|identified|determined)|could be (?:anything"
        r"|(?:any )?(?:a )?(?:number|many))",
        r"never (?:seen|heard)|(?:your|anyone's) guess",
    ),
    "asks_for_more": cue_pattern(
        r"(?:send|sending|resend|attach|upload|submit|resubmit|provide|share|include"
        r"|take|need|get) ~ "
        r"(?:photo*|pictures?|pics?|images?|details?|information|info|description"
        r"|close ?ups?|shots?)",
        r"(?:tell|let) (?:me|us)|(?:get|write) back|(?:i|we)(?:'d| would|'ll| will)? need",
        r"(?:photo*|pictures?|images?|attachments?) ~ (?:not|didn't|blurry|focus"
        r"|would|helps?|small)",
        r"(?:no|not|didn't|don't) ~ (?:photo*|pictures?|images?|attachments?)",
        r"(?:more|additional|further) (?:\w+ )?(?:information|details?) ~ (?:needed|would|i|we)",
        r"(?:i|we) have ~ questions|(?:would|will) (?:\w+ )?(?:help|be helpful) (?:if|to|me|us)",
        r"without (?:more|knowing|seeing|a photo|a picture)|(?:once|if|when) (?:i"
        r"|we) (?:know|have|see)",
    ),
    "refers_elsewhere": cue_pattern(
        r"(?:contact*|call|calling|consult*|e ?mail|ask|visit|reach out|check with|talk|speak|touch"
        r"|try|hire|refer*|forward*|reassign*|send*|bring*|tak(?:e|ing)|submit*"
        rf"|show) ~ (?:\w+ )?{_OFFICE}",
        rf"(?:local|county|nearest|county's|state's) ~ {_OFFICE}|master gardeners?"
        r"|extension office",
        r"(?<!in )(?<!on )contact(?! (?:spray|with|\w+icide|derm))",
        rf"(?:take|bring|send|submit) ~ to (?:an?|the|your) ~ {_OFFICE}",
        r"(?:they|he|she|staff|office) ~ (?:help|assist|able to|equipped|advise"
        r"|know|direct|answer)",
        r"(?:here|following|below|attached|this|these|see|visit|check|read|review"
        rf"|try|our) ~ {_PAGE}",
        rf"{_PAGE} ~ (?:below|here|help*|answer|useful|explain*|offers?|gives?|lists?|has|from)",
        r"xlinkx|(?:your|this) question to|google|search (?:online|the web|for)"
        r"|back (?:to you|in touch)",
    ),
}
_COURTESY = cue_pattern(
    r"thank*|hope (?:this|that|it|these|you)|good luck|sorry|apolog*|regards|sincerely|welcome",
    r"to whom it may concern|(?:great|good|interesting) question|happy \w+ing|feel free|glad",
    r"(?:other|further|more|additional) questions|best wishes|^(?:hi|hello|dear"
    r"|good \w+)(?: \w+)?(?=\W{0,9}$)",
)
# Talk of the service or of what the expert lacks, which adds nothing to an answer.
_ASIDE = cue_pattern(
    _OFFICE.replace("|them", ""),
    _PAGE,
    r"questions?|photo*|pictures?|images?|details?|help*|assist*|hours|phone|identif*|diagnos*",
    r"(?:i|we)(?:'m|'re| am| are| have| did| was)|there are (?:\w+ )?(?:many"
    r"|several|lots|a number)",
)
_VERDICT = cue_pattern(
    r"(?:looks?|sounds?) (?:\w+ ){0,3}?like (?!you|your|there|the photo|i |we )\w+",
    r"(?:appears?|seems?) to (?:be|have)|caused by|due to|symptoms? of|best guess|known as|called",
    r"(?:this|that|it|these|those|they|yours?(?: \w+){1,2})(?: is| are|'s|'re) "
    r"(?:(?:most |very )?(?:likely|probably|definitely)|an? (?!good|great|very|link|list"
    r"|free|question|matter|national)|one of)",
    r"(?:it|this|they|these) (?:likely|probably) (?:is|are)|you have an?|common names?"
    r"|wondering if it",
    r"(?:it|this|they|these) (?:could|may|might) be (?!any|help|use|able|best|hard)\w+",
    r"^(?:probably|likely|most likely|possibly) \w+|reminds me of",
    r"(?:suspect|believe|think) (?:it|this|that|these|they|you have)|suffering from",
    r"^(?:yes|no)(?=[,.!])|harmless|nothing to worry|(?:is|are) (?:\w+ )?(?:normal"
    r"|safe|fine|edible)",
)
_ADVICE = re.compile(
    r"(?:^|\b(?:just|should|can|must|to|not|don't|then|and|recommend|suggest|please|would) )"
    r"(?:water|prun|remov|spray|appl|mulch|fertiliz|cut|pull|dig|discard|wash|mov|cover|pick|rotat"
    r"|throw|treat|avoid|wait|leav|keep|add|freez|plant|harvest|sow|use|thin|repot|mow|rak|stop)"
    r"(?:e|y|\w?ing)?\b(?! (?:it to your|a message|me|us|id|diagnos|clinic|photo|picture))"
)
_CLAUSE_END = re.compile(
    r"[,;]? (?:but|however|though|although)\b,?|; |(?<=xlinkx) | (?=xlinkx)|: | - |\.{3,}"
)
_QUESTION = re.compile(
    r"\?[\"”)]?$|^(?:can|could|would|do|did|are|have) you\b|^(?:what|how|where) (?:is|are"
    r"|kind|old|often)\b"
)


def reason_to_drop(reply: str, names: NameFinder) -> str | None:
    found: dict[str, int] = {}
    words, said = 0, False
    for sentence in sentences(re.sub(r"\[\w+\]", "xlinkx", LINK.sub(" xlinkx ", reply))):
        asks = bool(_QUESTION.search(sentence.lower()))
        clauses = [plain(part) for part in _CLAUSE_END.split(sentence)]
        for clause in filter(None, clauses):
            kind = next((kind for kind, cue in _CUES.items() if cue.search(clause)), None)
            kind = "asks_for_more" if asks and clause == clauses[-1] else kind
            size = max(len(WORD.findall(clause)), len(clause) // 7)  # exports lose spaces
            if _answers(clause, kind, names):
                return None
            if kind:
                found[kind] = found.get(kind, 0) + size
            elif not _COURTESY.search(clause) or size > 20:
                said = True
                words += 0 if _ASIDE.search(clause) else size
    if words >= ENOUGH_WORDS or (said and not found):
        return None
    if found.keys() == {"refers_elsewhere"} or not found:
        return "refers_elsewhere" if found else "no_answer"
    # Doubt and regret are mostly the preface to a request or a referral, and are said briefly.
    return max(
        found, key=lambda kind: found[kind] * (3 if kind in ("cannot_help", "unsure") else 1)
    )


def _answers(clause: str, kind: str | None, names: NameFinder) -> bool:
    """Whether this clause alone is an answer: it names the thing, or says what to do."""
    if kind == "cannot_help" or "anything" in clause or clause.endswith("?"):
        return False
    mentions = names.find(clause)
    verdict = _VERDICT.search(clause)
    if (
        kind
        or _COURTESY.search(clause)
        or _ASIDE.search(clause[verdict.start() :] if verdict else clause)
    ):
        return bool(verdict and any(0 <= m.start - verdict.start() < 45 for m in mentions))
    if verdict or (_ADVICE.search(clause) and len(clause) > 15):
        return True
    return any(mention.kind == "cause" for mention in mentions) or (
        bool(mentions)
        and bool(
            re.match(r"(?:it|this|that|these|they)(?: is| are|'s)|\w+(?: \w+){0,2}\W*$", clause)
        )
    )
