import numpy as np
import pytest

from retrieval import encoders
from retrieval.encoders import AN_INDEX, DEFAULT_ENCODER, OnnxEncoder, TorchEncoder
from retrieval.errors import InputError
from retrieval.index.vectors import encode_cached
from retrieval.remembering import RememberingEncoder


def test_onnx_and_sentence_transformers_give_the_same_vectors(knowledge):
    texts = [
        "Spots",
        "Mon érable a des taches",
        "the leaves curl and drop in summer " * 30 + "aphids",
    ]
    texts += ["Spots on a leaf", ""]  # padded in one batch with the first
    ours, theirs = knowledge.encoder, TorchEncoder(DEFAULT_ENCODER)
    np.testing.assert_allclose(ours.encode(texts), theirs.encode(texts), atol=1e-4)
    assert list(map(ours.tokens, texts)) == list(map(theirs.tokens, texts))


@pytest.fixture(scope="module")
def onnx():
    return OnnxEncoder()


@pytest.fixture
def encoded(monkeypatch):
    """The texts that reach the model."""
    texts, encode = [], OnnxEncoder.encode
    monkeypatch.setattr(
        OnnxEncoder, "encode", lambda self, new: texts.extend(new) or encode(self, new)
    )
    return texts


def test_texts_that_the_model_reads_alike_are_encoded_once(onnx, encoded):
    encoder, long = RememberingEncoder(onnx), "leaf " * 300
    texts = ["Brown spots", "brown  SPOTS", "brown leaves", long + "aphids", long + "mites"]
    vectors = encoder.encode(texts)
    np.testing.assert_array_equal(encoder.encode(texts[::-1]), vectors[::-1])
    assert len(encoded) == 3
    np.testing.assert_allclose(vectors, onnx.encode(texts), atol=1e-5)


def test_a_question_from_the_clinic_encodes_only_the_gardeners_words(clinic, encoded):
    clinic.warm_up()
    clinic.reply("My rose has holes.")
    encoded.clear()
    reply = clinic.reply("Why does my Dogwood have spots on a good many of its leaves?")
    assert reply.decision == "Clarify"
    assert [text.lower().replace("dogwood", "plant") for text in encoded] == 2 * [
        "why does my plant have spots on a good many of its leaves?"
    ]


def test_only_an_index_goes_to_the_gpu_and_the_cpu_takes_over_if_that_fails(monkeypatch, onnx):
    gpu, index = Counting(), ["leaf"] * (AN_INDEX + 1)
    monkeypatch.setattr(encoders, "_has_gpu", lambda: True)
    monkeypatch.setattr(encoders, "TorchEncoder", lambda name: gpu)
    encoder = OnnxEncoder()
    encoder.encode(["a message"])
    encoder.encode(index)
    assert gpu.encoded == index

    def full(texts):
        raise RuntimeError("CUDA out of memory")

    gpu.encode = full
    np.testing.assert_allclose(encoder.encode(index)[-1], onnx.encode(["leaf"])[0], atol=1e-5)


def test_a_folder_without_the_model_is_named(tmp_path):
    with pytest.raises(InputError, match=r"has no onnx/model\.onnx"):
        OnnxEncoder(tmp_path)


def test_with_no_network_the_message_names_the_model_and_the_cure(command, tmp_path):
    offline = {
        "HF_HUB_OFFLINE": "1",
        "HF_HUB_CACHE": str(tmp_path),
        "PLANTCLINIC_ENCODER_FOLDER": "",
    }
    result = command("ask", "hello", **offline)
    assert result.returncode == 2
    (line,) = result.stderr.splitlines()
    assert "Xenova/all-MiniLM-L6-v2" in line
    assert "PLANTCLINIC_ENCODER_FOLDER" in line


class Counting:
    name = "counting"

    def __init__(self):
        self.encoded = []

    def encode(self, texts):
        self.encoded += texts
        return np.array([[len(text), 1] for text in texts], dtype=np.float32)


def test_only_new_texts_are_encoded_and_a_damaged_cache_is_rebuilt(tmp_path):
    encoder = Counting()
    encode_cached(encoder, ["a", "bb"], tmp_path, "test")
    assert encode_cached(encoder, ["ccc", "a"], tmp_path, "test")[:, 0].tolist() == [3, 1]
    assert encoder.encoded == ["a", "bb", "ccc"]
    (path,) = tmp_path.iterdir()
    path.write_bytes(path.read_bytes()[:100])
    assert encode_cached(encoder, ["a"], tmp_path, "test").tolist() == [[1, 1]]
