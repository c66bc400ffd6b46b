"""What every turn draws on, loaded once from the settings."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from agent.office import Office
from agent.policy import clues, decision
from agent.policy.weights import Weights, load_weights
from agent.settings import Settings
from agent.state import Gap
from agent.store.photos import PhotoStore
from retrieval.encoders import load_encoder
from retrieval.handbook.local import office_handbook
from retrieval.knowledge import Knowledge
from retrieval.library.library import Library
from retrieval.photos.gallery import Gallery


@dataclass(frozen=True)
class Resources:
    knowledge: Knowledge
    library: Library
    photos: PhotoStore
    gallery: Gallery
    ranker: Weights
    policy: Weights
    retrieval: bool
    office: Office
    order_gaps: Callable[[list[Gap]], list[Gap]] = list  # for ablations


def load_knowledge(settings: Settings) -> Knowledge:
    encoder = load_encoder(settings.encoder, settings.encoder_folder)
    return Knowledge(office_handbook(settings.home, settings.cache), encoder, settings.cache)


def library_folder(settings: Settings) -> Path:
    return settings.home / "library"


def load_library(settings: Settings, knowledge: Knowledge | None = None) -> Library:
    knowledge = knowledge or load_knowledge(settings)
    return Library(library_folder(settings), knowledge.encoder, knowledge.names)


def load_resources(settings: Settings, photos: PhotoStore) -> Resources:
    knowledge = load_knowledge(settings)
    policy = "decision" if settings.retrieval else "decision-no-retrieval"
    return Resources(
        knowledge=knowledge,
        library=load_library(settings, knowledge),
        photos=photos,
        gallery=Gallery(
            settings.home / "gallery",
            knowledge.book,
            settings.image_encoder,
            settings.image_encoder_folder,
        ),
        ranker=load_weights("ranker", clues.FEATURE_VERSION, settings.home),
        policy=load_weights(policy, decision.FEATURE_VERSION, settings.home),
        retrieval=settings.retrieval,
        office=Office(settings.office_name, settings.office_contact),
    )
