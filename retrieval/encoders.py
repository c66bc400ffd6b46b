"""Text encoders. The default runs through ONNX, so a text turn never imports torch."""

import logging
import os
import shutil
import threading
from collections.abc import Sequence
from functools import cached_property, lru_cache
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
AN_INDEX = 128  # more texts than any turn encodes at once
CALL_COST = 12  # tokens that could be read in the time that a further call takes


class Encoder(Protocol):
    name: str

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each text."""

    def tokens(self, text: str) -> list[int]:
        """All that the model reads of the text."""

    def knows(self, word: str) -> bool:
        """Whether the word is common enough to be a token of its own, and so is no typo."""

    def fits(self, text: str) -> bool:
        """Whether all of the text is read."""


class OnnxEncoder:
    """On the CPU. It hands an index to sentence-transformers where that has a GPU."""

    name = DEFAULT_ENCODER

    def __init__(self, folder: Path | None = None) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        model, tokenizer = (_onnx_file(name, folder) for name in ONNX_FILES)
        options = onnxruntime.SessionOptions()
        # Idle threads that spin would starve FAISS and NumPy on a small machine.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        if (threads := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():  # as PyTorch does
            options.intra_op_num_threads = min(int(threads), os.cpu_count() or 1)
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
        self._tokenizer.no_padding()
        self._tokens = lru_cache(maxsize=256)(self._tokenize)  # a turn asks several times
        self._may_use_gpu = folder is None  # a folder holds only the ONNX form

    def encode(self, texts: Sequence[str]) -> Vectors:
        if len(texts) > AN_INDEX and self._may_use_gpu:
            try:
                if self._on_gpu:
                    return self._on_gpu.encode(texts)
            except (InputError, RuntimeError) as error:  # no download, or the GPU is full
                logging.getLogger(__name__).warning("Indexing on the CPU: %s", error)
                self._may_use_gpu = False
        vectors = np.zeros((len(texts), 384), dtype=np.float32)
        tokens = [self.tokens(text) for text in texts]
        for rows in _batches([len(its) for its in tokens]):
            ids, mask = np.zeros((2, len(rows), len(tokens[rows[-1]])), dtype=np.int64)
            for at, row in enumerate(rows):
                ids[at, : len(tokens[row])], mask[at, : len(tokens[row])] = tokens[row], 1
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
            states = self._session.run(None, inputs)[0]
            vectors[rows] = (mask[:, None].astype(np.float32) @ states)[:, 0]
        return unit(vectors)

    def tokens(self, text: str) -> list[int]:
        return self._tokens(text)

    def _tokenize(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids)

    def knows(self, word: str) -> bool:
        return self._tokenizer.token_to_id(word) is not None

    def fits(self, text: str) -> bool:
        return not self._tokenizer.encode(text).overflowing

    @cached_property
    def _on_gpu(self) -> "TorchEncoder | None":
        return TorchEncoder(self.name) if _has_gpu() else None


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
        self._lock = threading.Lock()  # each call changes its tokenizer's settings

    def encode(self, texts: Sequence[str]) -> Vectors:
        with self._lock:
            vectors = self._model.encode(list(texts), batch_size=BATCH, show_progress_bar=False)
        return unit(np.asarray(vectors, dtype=np.float32))

    def tokens(self, text: str) -> list[int]:
        window = self._model.max_seq_length or MAX_TOKENS
        with self._lock:
            ids = self._model.tokenizer(text, truncation=True, max_length=window)["input_ids"]
        return list(ids)

    def knows(self, word: str) -> bool:
        return word in self._vocabulary

    def fits(self, text: str) -> bool:
        window = self._model.max_seq_length or MAX_TOKENS
        with self._lock:
            return len(self._model.tokenizer(text, verbose=False)["input_ids"]) <= window


def load_encoder(name: str = DEFAULT_ENCODER, folder: Path | None = None) -> Encoder:
    return OnnxEncoder(folder) if name == DEFAULT_ENCODER else TorchEncoder(name, folder)


def unit(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), dtype=np.float32)


def _has_gpu() -> bool:
    if not shutil.which("nvidia-smi"):  # which spares other machines the import
        return False
    import torch

    return torch.cuda.is_available()


def _batches(lengths: list[int]) -> list[list[int]]:
    """Rows of like length together, the longest last, since a batch is padded to that."""
    batches: list[list[int]] = []
    for row in sorted(range(len(lengths)), key=lengths.__getitem__):
        last = batches[-1] if batches else []
        padding = sum(lengths[row] - lengths[other] for other in last)
        if not last or len(last) == BATCH or padding > CALL_COST:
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
