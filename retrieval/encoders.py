"""Text encoders. The default runs through ONNX, so a text turn never imports torch."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from retrieval.errors import InputError

Vectors = NDArray[np.float32]

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
ONNX_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
ONNX_FILES = ("onnx/model.onnx", "tokenizer.json")
MAX_TOKENS = 256  # as sentence-transformers does; the ONNX tokenizer's own setting is 128
BATCH = 32


class Encoder(Protocol):
    name: str

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each text."""

    def knows(self, word: str) -> bool:
        """Whether the word is common enough to be a token of its own, and so is no typo."""

    def fits(self, text: str) -> bool:
        """Whether all of the text is read."""


class OnnxEncoder:
    name = DEFAULT_ENCODER

    def __init__(self, folder: Path | None = None) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        model, tokenizer = (_onnx_file(name, folder) for name in ONNX_FILES)
        options = onnxruntime.SessionOptions()
        # Idle threads that spin would starve FAISS and NumPy on a small machine.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            self._tokenizer = Tokenizer.from_file(str(tokenizer))
            self._session = onnxruntime.InferenceSession(
                str(model), options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:  # neither library has a base class of its own
            raise InputError(
                f"{tokenizer.parent}: the files of {ONNX_REPOSITORY} are damaged; "
                "delete them and download them again",
                "model_unavailable",
            ) from error
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._tokenizer.enable_padding()

    def encode(self, texts: Sequence[str]) -> Vectors:
        vectors = np.zeros((len(texts), 384), dtype=np.float32)
        for rows in _batches(texts):
            tokens = self._tokenizer.encode_batch([texts[row] for row in rows])
            ids = np.array([token.ids for token in tokens], dtype=np.int64)
            mask = np.array([token.attention_mask for token in tokens], dtype=np.int64)
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
            vectors[rows] = (self._session.run(None, inputs)[0] * mask[..., None]).sum(axis=1)
        return unit(vectors)

    def knows(self, word: str) -> bool:
        return self._tokenizer.token_to_id(word) is not None

    def fits(self, text: str) -> bool:
        return not self._tokenizer.encode(text).overflowing


class TorchEncoder:
    """Any sentence-transformers model, on a GPU where there is one."""

    def __init__(self, name: str, folder: Path | None = None) -> None:
        from sentence_transformers import SentenceTransformer

        self.name = name
        try:
            self._model = SentenceTransformer(str(folder or name))
        except (OSError, ValueError) as error:
            raise _unavailable(name, "its files") from error
        self._vocabulary = set(self._model.tokenizer.get_vocab())

    def encode(self, texts: Sequence[str]) -> Vectors:
        vectors = self._model.encode(list(texts), batch_size=BATCH, show_progress_bar=False)
        return unit(np.asarray(vectors, dtype=np.float32))

    def knows(self, word: str) -> bool:
        return word in self._vocabulary

    def fits(self, text: str) -> bool:
        window = self._model.max_seq_length or MAX_TOKENS
        return len(self._model.tokenizer(text, verbose=False)["input_ids"]) <= window


def load_encoder(name: str = DEFAULT_ENCODER, folder: Path | None = None) -> Encoder:
    return OnnxEncoder(folder) if name == DEFAULT_ENCODER else TorchEncoder(name, folder)


def unit(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), dtype=np.float32)


def _batches(texts: Sequence[str]) -> list[list[int]]:
    """Rows of like length together, since a batch is padded to its longest text."""
    batches: list[list[int]] = []
    for row in sorted(range(len(texts)), key=lambda row: len(texts[row])):
        last = batches[-1] if batches else []
        if not last or len(last) == BATCH or len(texts[row]) > 2 * len(texts[last[0]]) + 40:
            batches.append([])
        batches[-1].append(row)
    return batches


def _onnx_file(name: str, folder: Path | None) -> Path:
    if folder:
        if not (folder / name).is_file():
            raise InputError(
                f"{folder}: has no {name} (from {ONNX_REPOSITORY})", "model_unavailable"
            )
        return folder / name
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(ONNX_REPOSITORY, name), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(ONNX_REPOSITORY, name))
    except Exception as error:  # the hub lets its HTTP library's errors through
        raise _unavailable(ONNX_REPOSITORY, " and ".join(ONNX_FILES)) from error


def _unavailable(model: str, files: str) -> InputError:
    return InputError(
        f"could not download the model {model} from huggingface.co; copy {files} into a folder "
        "and set PLANTCLINIC_ENCODER_FOLDER to it",
        "model_unavailable",
    )
