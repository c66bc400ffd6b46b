"""The shape of handbook entries: causes, plants, care guides and the signs they share."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+([-_][a-z0-9]+)*$")]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Month = Annotated[int, Field(ge=1, le=12)]
Zone = Annotated[int, Field(ge=1, le=13)]

Kind = Literal["disease", "pest", "wildlife", "weed", "abiotic", "harmless"]
Part = Literal["leaves", "stems", "trunk", "roots", "flowers", "fruit", "whole", "ground", "home"]
Region = Literal[
    "northeast", "mid-atlantic", "southeast", "midwest", "south-central",
    "mountain", "southwest", "california", "northwest", "alaska", "tropical",
]  # fmt: skip
Group = Literal[
    "tree", "shrub", "conifer", "broadleaf-evergreen", "deciduous", "vine", "perennial",
    "annual", "bulb", "groundcover", "ornamental-grass", "turf", "vegetable", "herb",
    "fruit-tree", "berry", "houseplant", "succulent",
]  # fmt: skip
Remedy = Literal[
    "leave-alone", "water-more", "water-less", "wait-for-recovery", "fix-roots", "fix-soil",
    "change-site", "stop-exposure", "clean-up-leaves", "prune-out", "remove-plant", "wash-off",
    "pick-off", "protect-crop", "exclude-animals", "seal-and-clean", "lawn-care", "pull-weed",
    "dig-out-weed", "call-professional",
]  # fmt: skip
Method = Literal["none", "cultural", "physical", "biological", "organic", "synthetic", "expert"]
Trait = Literal[
    "native", "evergreen", "deer-resistant", "pollinators", "showy-flowers", "colorful-foliage",
    "fall-color", "fragrant", "screen", "salt-tolerant", "clay-tolerant", "invasive",
]  # fmt: skip
Toxicity = Literal["none-known", "mild", "serious"]
CareTopic = Literal["site", "water", "prune", "feed", "winter", "propagate", "bloom"]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Source(Record):
    """The page that an entry was checked against."""

    title: Text
    publisher: Text
    url: Annotated[str, StringConstraints(pattern=r"^https?://\S+$")]


class Entry(Record):
    id: Id
    name: Text
    synonyms: list[Text] = []
    source: Source | None = None  # None means unchecked


class Action(Record):
    do: Text
    method: Method
    months: list[Month] = []  # when it works; empty means at any time


class Signs(Record):
    usual: list[Id] = Field(min_length=1)
    sometimes: list[Id] = []
    never: list[Id] = []


class Check(Record):
    """A yes-or-no question whose "yes" sets a cause apart from its look-alikes."""

    slot: Id
    ask: Annotated[str, StringConstraints(pattern=r"\?$")]


class Faq(Record):
    q: Text
    a: Text


class Cause(Entry):
    scientific_name: Text | None = None
    kind: Kind
    hosts: list[Text] = []  # plant ids, groups, a Genus, a Family or "any"; empty: not on plants
    also_on: list[Text] = []
    parts: list[Part] = Field(min_length=1)
    months: list[Month] = []  # when gardeners notice it; empty means all year
    regions: list[Region] = []  # empty means everywhere
    commonness: int = Field(ge=1, le=5)
    severity: Literal["none", "minor", "moderate", "serious"]
    remedy: Remedy  # causes that share a remedy are not worth a question to tell apart
    summary: Text
    outlook: Text
    descriptions: list[Text] = Field(min_length=4)
    signs: Signs
    check: Check
    look_alikes: dict[Id, Text] = {}
    confirm: Text
    actions: list[Action] = Field(min_length=1)
    timing: Text
    prevention: Text
    faq: list[Faq] = []
    report: Text | None = None
    caution: Text | None = None


class Poison(Record):
    people: Toxicity
    pets: Toxicity
    note: Text | None = None


class Crop(Record):
    when: Text
    depth: Text
    spacing: Text
    harvest: Text


class Plant(Entry):
    scientific_name: Text  # a bare genus stands for all its members
    family: Text
    groups: list[Group] = Field(min_length=1)
    zones: tuple[Zone, Zone] | None = None  # None for plants grown as annuals or indoors
    light: list[Literal["sun", "part-shade", "shade"]] = Field(min_length=1)
    moisture: list[Literal["dry", "medium", "wet"]] = Field(min_length=1)
    height_ft: tuple[float, float]
    traits: list[Trait] = []
    toxicity: Poison
    looks: Text
    care: dict[CareTopic, Text]
    crop: Crop | None = None
    problems: list[Id] = []  # cause ids, the most asked about first

    @cached_property
    def genus(self) -> str:
        return self.scientific_name.split()[0]


class Guide(Entry):
    topic: CareTopic | Literal["plant", "soil", "lawn", "harvest", "remove", "choose", "safety"]
    applies_to: list[Text] = []  # as a cause's hosts; empty means any plant
    questions: list[Text] = Field(min_length=3)
    answer: Text
    steps: list[Text] = Field(min_length=1)
    faq: list[Faq] = []


class Slot(Record):
    """Something that an adviser asks about, and the signs that answer it."""

    id: Id
    ask: Text
    why: Text
    ease: float = Field(gt=0, le=1)
    background: float = Field(0.05, gt=0, lt=1)  # how often a sign is there whatever the cause
    signs: dict[Id, tuple[Text, Text]]  # label and cues
