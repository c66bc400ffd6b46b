"""What each stage asks the model for. A class's `prompt` is its template under prompts/qa."""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict


def _out_of_ten(score: float) -> float:
    if not 0 <= score <= 10:
        raise ValueError("should be from 0 to 10")
    return score


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("is empty")
    return " ".join(text.split())


# Checked here and not in the schema, whose bounds some servers refuse.
OutOfTen = Annotated[float, AfterValidator(_out_of_ten)]
Words = Annotated[str, AfterValidator(_filled)]


class Reply(BaseModel):
    model_config = ConfigDict(json_schema_extra={"additionalProperties": False})
    prompt: ClassVar[str]


class Persona(Reply):
    prompt = "persona"
    domain: Words
    role: Words


class Gaps(Reply):
    prompt = "gaps"
    missing: str | None
    complete: bool
    queries: list[str]


class Ranking(Reply):
    prompt = "rerank"
    order: list[int]


class Verdict(Reply):
    candidate: int
    reason: str
    verdict: Literal["fills_gap", "complements", "no"]


class Admissions(Reply):
    prompt = "admit"
    verdicts: list[Verdict]


class Evidence(Reply):
    passage: int
    quote: str


class Draft(Reply):
    question: Words
    answer: Words
    evidence: list[Evidence]


class Drafts(Reply):
    prompt = "write"
    links: str
    pairs: list[Draft]


class Merged(Drafts):
    prompt = "merge"


class Verification(Reply):
    prompt = "verify"
    reason: str
    stands_alone: bool
    supported: bool
    needs_context: bool
    needed: list[int]


class Claim(Reply):
    claim: str
    supported: bool


class Assessment(Reply):
    prompt = "measure"
    claims: list[Claim]
    steps: list[str]
    relevance: OutOfTen
    difficulty: OutOfTen


class Feature(Reply):
    feature: str
    visible: bool


class Grounding(Reply):
    prompt = "grounding"
    features: list[Feature]
