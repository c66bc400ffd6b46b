"""Near-duplicates: communities of like questions, then like answers from shared sources."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse.csgraph import connected_components
from sklearn.cluster import AgglomerativeClustering
from sklearn.neighbors import radius_neighbors_graph

from eval.datasets.qa.model import Pair
from retrieval.encoders import Encoder, Vectors

# The paper gives none of these. With no source in common, answers must be all but the same
# (cosine 0.94) to be merged; from one context, 0.69 is enough.
LIKE_QUESTIONS = 0.75
ANSWER_WEIGHT = 0.8  # the rest is the Jaccard overlap of their contexts
THRESHOLD = 0.75
LARGEST = 6  # pairs in one request


def near_duplicates(pairs: Sequence[Pair], encoder: Encoder) -> list[list[int]]:
    """Groups of positions, in which every two pairs are more alike than the threshold."""
    if len(pairs) < 2:
        return []
    questions = encoder.encode([pair.question for pair in pairs])
    graph = radius_neighbors_graph(questions, 1 - LIKE_QUESTIONS, metric="cosine")
    groups = []
    for community in _members(connected_components(graph, directed=False)[1]):
        alike = [pairs[at] for at in community]
        distances = 1 - similarities(alike, encoder.encode([pair.answer for pair in alike]))
        clustering = AgglomerativeClustering(
            None, metric="precomputed", linkage="complete", distance_threshold=1 - THRESHOLD
        )
        for cluster in _members(clustering.fit_predict(distances)):
            for start in range(0, len(cluster) - 1, LARGEST):
                groups.append([community[at] for at in cluster[start : start + LARGEST]])
    return sorted(groups)


def similarities(pairs: Sequence[Pair], answers: Vectors) -> Vectors:
    contexts = [set(pair.context) for pair in pairs]
    overlap = np.array([[len(a & b) / len(a | b) for a in contexts] for b in contexts])
    both = ANSWER_WEIGHT * answers @ answers.T + (1 - ANSWER_WEIGHT) * overlap
    return np.asarray(both, dtype=np.float32)


def _members(labels: Sequence[int]) -> Iterator[list[int]]:
    """The positions under each label that has more than one."""
    for label in np.flatnonzero(np.bincount(labels) > 1):
        yield np.flatnonzero(np.asarray(labels) == label).tolist()
