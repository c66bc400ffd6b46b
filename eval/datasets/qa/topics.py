"""The library's topics: manifold learning, density clusters, class TF-IDF and diverse keywords."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import HDBSCAN
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.manifold import SpectralEmbedding

from retrieval.encoders import Encoder, Vectors, unit

FEWEST = 30  # passages; fewer are one topic
NEIGHBORS = 10
KEYWORDS, CANDIDATES = 8, 20
DIVERSITY = 0.3


@dataclass(frozen=True)
class Topics:
    keywords: list[list[str]]  # the largest topic first
    centers: Vectors
    shares: NDArray[np.float64]

    def of(self, vectors: Vectors) -> NDArray[np.intp]:
        return np.asarray((vectors @ self.centers.T).argmax(axis=1))


def find_topics(texts: Sequence[str], vectors: Vectors, encoder: Encoder) -> Topics:
    clusters = _clusters(vectors)
    centers = unit(
        np.array([vectors[clusters == c].mean(axis=0) for c in range(clusters.max() + 1)])
    )
    # Density leaves some passages in no cluster. Each counts toward the nearest.
    sizes = np.bincount((vectors @ centers.T).argmax(axis=1), minlength=len(centers))
    order = np.argsort(-sizes, kind="stable")
    joined = [" ".join(texts[row] for row in np.flatnonzero(clusters == c).tolist()) for c in order]
    keywords = [
        _diverse(words, center, encoder)
        for words, center in zip(_telling_words(joined), centers[order], strict=True)
    ]
    return Topics(keywords, centers[order], sizes[order] / len(vectors))


def _clusters(vectors: Vectors) -> NDArray[np.intp]:
    count = len(vectors)
    if count < FEWEST:
        return np.zeros(count, dtype=np.intp)
    reducer = SpectralEmbedding(min(20, count // 15), n_neighbors=NEIGHBORS, random_state=0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of a graph in several pieces, which topics well may be
        reduced = unit(reducer.fit_transform(vectors))
    clusters = HDBSCAN(max(8, count // 100), min_samples=5, copy=True).fit_predict(reduced)
    return np.asarray(clusters if clusters.max() >= 0 else np.zeros(count), dtype=np.intp)


def _telling_words(classes: list[str]) -> list[list[str]]:
    """Class-based TF-IDF, as in BERTopic: frequent in this topic, and rare in all of them."""
    counter = CountVectorizer(stop_words="english", token_pattern=r"\b[^\W\d_]{3,30}\b")
    try:
        counts = counter.fit_transform(classes).toarray()
    except ValueError:  # only numbers and stop words
        return [[] for _ in classes]
    weights = counts * np.log1p(counts.sum(axis=1).mean() / counts.sum(axis=0))
    words = counter.get_feature_names_out()
    return [
        [str(words[at]) for at in np.argsort(-row, kind="stable")[:CANDIDATES] if row[at] > 0]
        for row in weights
    ]


def _diverse(words: list[str], center: Vectors, encoder: Encoder) -> list[str]:
    """Maximal marginal relevance, so that "aphid" is not followed by "aphids"."""
    if not words:
        return []
    vectors = encoder.encode(words)
    relevance, likeness = vectors @ center, vectors @ vectors.T
    chosen = [int(relevance.argmax())]
    while len(chosen) < min(KEYWORDS, len(words)):
        worth = (1 - DIVERSITY) * relevance - DIVERSITY * likeness[chosen].max(axis=0)
        worth[chosen] = -np.inf
        chosen.append(int(worth.argmax()))
    return [words[at] for at in chosen]
