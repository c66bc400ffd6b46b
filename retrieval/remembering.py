"""Several steps of a turn, and later turns, ask for the same texts. Each is encoded once."""

import threading
from collections import OrderedDict
from collections.abc import Sequence

import numpy as np

from retrieval.encoders import AN_INDEX, Encoder, Vectors

REMEMBERED_TEXTS = 4000


class RememberingEncoder:
    """It goes by tokens, so a change of case, or past the model's window, costs nothing."""

    def __init__(self, encoder: Encoder) -> None:
        self.name = encoder.name
        self._encoder = encoder
        self._vectors: OrderedDict[bytes, Vectors] = OrderedDict()
        self._lock = threading.Lock()

    def encode(self, texts: Sequence[str]) -> Vectors:
        if len(texts) > AN_INDEX:
            return self._encoder.encode(texts)
        keys = [np.array(self.tokens(text), dtype=np.int32).tobytes() for text in texts]
        with self._lock:
            found = {key: self._vectors.pop(key) for key in keys if key in self._vectors}
            self._vectors.update(found)
        if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in found}:
            found.update(zip(new, self._encoder.encode(list(new.values())), strict=True))
            with self._lock:
                self._vectors.update(found)
                while len(self._vectors) > REMEMBERED_TEXTS:
                    self._vectors.popitem(last=False)
        return np.array([found[key] for key in keys])

    def tokens(self, text: str) -> list[int]:
        return self._encoder.tokens(text)

    def knows(self, word: str) -> bool:
        return self._encoder.knows(word)

    def fits(self, text: str) -> bool:
        return self._encoder.fits(text)
