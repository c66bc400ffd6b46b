"""A Qwen2.5-VL of random weights, small enough to train in a second, and data for it."""

import json

import pytest
from PIL import Image

CONTROLS = ["<|im_start|>", "<|im_end|>", "<|vision_start|>", "<|vision_end|>"]
CONTROLS += ["<|image_pad|>", "<|video_pad|>"]
TEMPLATE = (
    "{% for message in messages %}<|im_start|>{{ message.role }}\n"
    "{% for part in message.content %}{% if part.type == 'image' %}"
    "<|vision_start|><|image_pad|><|vision_end|>{% else %}{{ part.text }}{% endif %}{% endfor %}"
    "<|im_end|>\n{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


@pytest.fixture(scope="session")
def tiny_qwen(tmp_path_factory):
    """Saved as the published models are, so that the stock processor would want torchvision."""
    import torch
    from tokenizers.pre_tokenizers import ByteLevel
    from transformers import Qwen2_5_VLConfig, Qwen2_5_VLForConditionalGeneration, Qwen2Tokenizer

    folder = tmp_path_factory.mktemp("tiny-qwen")
    vocab = {piece: n for n, piece in enumerate([*sorted(ByteLevel.alphabet()), "<|endoftext|>"])}
    tokenizer = Qwen2Tokenizer(vocab=vocab, merges=[], extra_special_tokens=CONTROLS)
    tokenizer.chat_template = TEMPLATE
    tokenizer.save_pretrained(folder)
    _, end, opens, closes, image, video = tokenizer.convert_tokens_to_ids(CONTROLS)
    layers = {"hidden_size": 32, "intermediate_size": 64}
    config = Qwen2_5_VLConfig(
        text_config={
            **layers,
            "vocab_size": len(tokenizer),
            "num_hidden_layers": 2,
            "num_attention_heads": 2,
            "num_key_value_heads": 1,
            "rope_parameters": {"rope_type": "default", "mrope_section": [2, 3, 3]},
            "initializer_range": 0.2,  # or its frozen head could never be sure of a token
            "bos_token_id": None,
            "eos_token_id": end,
            "pad_token_id": tokenizer.pad_token_id,
        },
        vision_config={
            **layers,
            "depth": 2,
            "num_heads": 2,
            "out_hidden_size": 32,
            "fullatt_block_indexes": [1],
            "initializer_range": 0.2,
        },
        image_token_id=image,
        video_token_id=video,
        vision_start_token_id=opens,
        vision_end_token_id=closes,
    )
    torch.manual_seed(0)
    Qwen2_5_VLForConditionalGeneration(config).save_pretrained(folder)
    processor = {
        "image_processor_type": "Qwen2VLImageProcessor",
        "processor_class": "Qwen2_5_VLProcessor",
        "min_pixels": 3136,
        "max_pixels": 12845056,
    }
    (folder / "preprocessor_config.json").write_text(json.dumps(processor))
    return folder


def mmst_row(id, question, entity, *images):
    return {
        "id": id,
        "question": question,
        "answer": f"{entity}.",
        "images": list(images),
        "category": "Plant Identification",
        "entity_name": entity,
    }


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive")
    for color, size in {"red": (56, 56), "green": (112, 56), "blue": (56, 84)}.items():
        Image.new("RGB", size, color).save(folder / f"{color}.png")
    files = {
        "train.json": [
            mmst_row("#1", "What tree is this?", "Oak", "red.png", "green.png"),
            mmst_row("#2", "Name my tree, please.", "Oak", "blue.png"),
            mmst_row("#3", "Which tree drops acorns?", "Oak"),
            mmst_row("#4", "A seedling came up. What is it?", "Oak", "green.png"),
        ],
        "test.json": [
            mmst_row("#10", "What grows by my gate?", "oaks", "red.png"),
            mmst_row("#11", "What is on my wall?", "Ivy", "blue.png", "red.png"),
        ],
    }
    for name, rows in files.items():
        (folder / name).write_text(json.dumps(rows))
    return folder
