"""How close a gardener's wording is to each cause's descriptions."""

from pathlib import Path

import numpy as np

from retrieval.encoders import Encoder, unit
from retrieval.handbook.book import Handbook
from retrieval.handbook.names import NameFinder
from retrieval.handbook.profiles import Column
from retrieval.handbook.schema import Cause
from retrieval.index.cache import Arrays, cache_path, cached_arrays
from retrieval.index.keywords import KeywordIndex, build_keywords
from retrieval.index.vectors import VectorIndex, encode_cached
from retrieval.words import plain

INDEX_VERSION = 1  # raise it when stems, masking or the passages change
NEIGHBORS = 2000
SOFTNESS = 0.1
# A few common words ("tomato has spots") match some entry closely without telling much.
SHORTEST_QUERY = 12.0
_ALSO_A_SETTING_OR_COLOR = ("grass", "lawn", "orange")


class WordingSearch:
    def __init__(self, book: Handbook, names: NameFinder, encoder: Encoder, cache: Path) -> None:
        self._names = names
        self._encoder = encoder
        path, stamp = cache_path(cache, "wording", encoder.name), f"{INDEX_VERSION} {book.digest}"
        arrays = cached_arrays(path, stamp, lambda: self._build(list(book.causes.values()), cache))
        self._arrays = arrays
        self._index = VectorIndex(arrays.pop("vectors"))
        self._keywords = KeywordIndex(arrays, len(book.causes))

    def similarities(self, story: str, replies: str) -> dict[str, Column]:
        """Several views of closeness, each with one value for each cause."""
        arrays = self._arrays
        as_told, hostless = self._encoder.encode([story, self._without_hosts(story)])
        rows, scores = self._index.neighbors(unit(as_told - arrays["mean"]), NEIGHBORS)
        causes = len(arrays["centers"])
        # A soft maximum over each cause's descriptions; those past the neighbors count as average.
        votes = np.bincount(arrays["owners"][rows], np.exp(scores / SOFTNESS) - 1, causes)
        votes += np.bincount(arrays["owners"])
        return {
            "nearest_descriptions": _standard(np.log(np.maximum(votes, 1))),
            "typical_description": _standard(
                arrays["centers"] @ unit(hostless - arrays["hostless_mean"])
            ),
            "keywords": np.sqrt(self._keywords.similarities(story, SHORTEST_QUERY)),
            "reply_keywords": np.sqrt(self._keywords.similarities(replies, SHORTEST_QUERY / 2)),
        }

    def _without_hosts(self, text: str) -> str:
        """Scorch on a dogwood should match scorch on a maple, not any trouble of dogwoods."""
        text = plain(text)
        for name in reversed(self._names.find(text)):
            if name.kind == "plant" and text[name.start : name.end] not in _ALSO_A_SETTING_OR_COLOR:
                text = f"{text[: name.start]}plant{text[name.end :]}"
        return text

    def _build(self, causes: list[Cause], cache: Path) -> Arrays:
        passages = [[*cause.descriptions, f"{cause.name}. {cause.summary}"] for cause in causes]
        owners = np.repeat(np.arange(len(causes)), [len(texts) for texts in passages])
        texts = [plain(text) for texts in passages for text in texts]
        texts += [self._without_hosts(text) for text in texts]
        both = encode_cached(self._encoder, texts, cache, "causes")
        as_told, hostless = np.split(both, 2)
        centers = np.array([hostless[owners == row].mean(axis=0) for row in range(len(causes))])
        documents = [
            " . ".join([cause.name, cause.name, *cause.synonyms, cause.check.ask, *its_passages])
            for cause, its_passages in zip(causes, passages, strict=True)
        ]
        # Taking away what all garden complaints share leaves what tells them apart.
        return {
            "owners": owners,
            "mean": as_told.mean(axis=0),
            "vectors": unit(as_told - as_told.mean(axis=0)),
            "hostless_mean": hostless.mean(axis=0),
            "centers": unit(centers - hostless.mean(axis=0)),
            **build_keywords(documents),
        }


def _standard(values: Column) -> Column:
    """In deviations from the mean, since short messages score higher against everything."""
    return np.asarray((values - values.mean()) / (values.std() + 1e-9), dtype=np.float64)
