"""Keyword similarity over stems and pairs of stems."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from retrieval.index.cache import Arrays
from retrieval.words import stems

STOP_WORDS = frozenset(
    stems(
        "a an the and or but of to in on at for from with by as is are was were be been it its "
        "it's this that these those i i'm i've we my our you your they them their there have has "
        "had do does did can could would should will what which how why when where some any so if "
        "not no very just also about please thank thanks help hi hello photo picture attached know "
        "think look like get me us am"
    )
)


def terms(text: str) -> Counter[str]:
    words = [word for word in stems(text) if word not in STOP_WORDS]
    return Counter(words + [" ".join(sorted(pair)) for pair in pairwise(words)])


def build_keywords(documents: Sequence[str]) -> Arrays:
    """TF-IDF postings as flat arrays, which load from a cache at once."""
    postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for row, document in enumerate(documents):
        for term, count in terms(document).items():
            postings[term].append((row, 1 + math.log(count)))
    sizes = np.array([len(posting) for posting in postings.values()])
    is_pair = np.array([" " in term for term in postings])
    rarity = np.log((len(documents) + 1) / sizes) / (1 + is_pair)
    rows, counts = zip(*(hit for posting in postings.values() for hit in posting), strict=True)
    weights = np.array(counts) * np.repeat(rarity, sizes)
    lengths = np.sqrt(np.bincount(rows, weights**2, len(documents)))
    return {
        "terms": np.frombuffer("\n".join(postings).encode(), dtype=np.uint8),
        "starts": np.append(0, np.cumsum(sizes)),
        "rarity": rarity,
        "rows": np.array(rows, dtype=np.int32),
        "weights": (weights / lengths[list(rows)]).astype(np.float32),
    }


class KeywordIndex:
    """TF-IDF cosines. Written out because importing scikit-learn would slow every start."""

    def __init__(self, arrays: Arrays, documents: int) -> None:
        self._arrays = arrays
        self._documents = documents
        self._number = {t: n for n, t in enumerate(arrays["terms"].tobytes().decode().split("\n"))}

    def similarities(self, query: str, shortest: float = 0.0) -> NDArray[np.float64]:
        """A query whose vector is shorter than `shortest` scores less than its cosine."""
        scores, squares = np.zeros(self._documents), 1e-9
        for term, count in terms(query).items():
            if (number := self._number.get(term)) is not None:
                weight = (1 + math.log(count)) * self._arrays["rarity"][number]
                posting = slice(*self._arrays["starts"][number : number + 2])
                scores[self._arrays["rows"][posting]] += weight * self._arrays["weights"][posting]
                squares += weight**2
        return scores / max(math.sqrt(squares), shortest)
