"""A SmolLM checkpoint as a GGUF file.

The family's makers publish the larger model as safetensors, and llama.cpp's own converter is a script in its
source tree that needs torch. The `gguf` package does the writing and the quantising.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import gguf
import ml_dtypes  # noqa: F401  (teaches numpy the bfloat16 that safetensors files hold)
import numpy as np
from safetensors import safe_open
from tqdm import tqdm

from risktrace.core.models.base import ModelError

DESCRIPTIONS = ("config.json", "tokenizer.json", "tokenizer_config.json")
TEMPLATE = "chat_template.jinja"
_FAMILIES: dict[tuple[str, ...], tuple[str, str]] = {
    ("llama", "Digits", "ByteLevel"): ("llama", "smollm"),
    ("smollm3", "Split", "ByteLevel"): ("smollm3", "llama-bpe"),
}
"""By a checkpoint's type and pre-tokenizer: llama.cpp's names for the two."""
_ROWS_AT_ONCE = 4096


class Checkpoint(NamedTuple):
    config: dict[str, Any]
    tokenizer: dict[str, Any]
    special_tokens: dict[str, Any]
    template: str
    architecture: str
    pre_tokenizer: str


def bar(done: float, total: float) -> str:
    return tqdm.format_meter(done, total, 0, bar_format="|{bar:20}| {percentage:.0f}%")


def describe(folder: Path) -> Checkpoint:
    """Raises `ModelError` for a model that cannot be converted. It needs no weights."""
    try:
        config, tokenizer, chat = (json.loads((folder / name).read_bytes()) for name in DESCRIPTIONS)
    except (OSError, ValueError) as error:
        raise ModelError(f"{folder.name} holds no GGUF file and no readable model: {error}") from error
    steps = [step["type"] for step in (tokenizer.get("pre_tokenizer") or {}).get("pretokenizers", [])]
    family = _FAMILIES.get((config.get("model_type"), *steps))
    template = (folder / TEMPLATE).read_text("utf-8") if (folder / TEMPLATE).exists() else None
    if not family or config.get("rope_scaling") or not (template := template or chat.get("chat_template")):
        raise ModelError(
            "Only instruction-tuned SmolLM2 and SmolLM3 models are converted from safetensors. "
            "For any other, name a GGUF repo or file."
        )
    return Checkpoint(config, tokenizer, chat, template, *family)


def convert(folder: Path, target: Path, progress: Callable[[str], None]) -> None:
    """Write it as Q4_0, the quantisation that reads prompts fastest on a CPU."""
    checkpoint = describe(folder)
    config = checkpoint.config
    writer = gguf.GGUFWriter(target, checkpoint.architecture)
    _write_shape(writer, config)
    _write_tokenizer(writer, checkpoint)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    shards: list[Any] = [safe_open(shard, "numpy") for shard in sorted(folder.glob("*.safetensors"))]
    tensors = [(shard, key) for shard in shards for key in shard.keys()]  # noqa: SIM118
    for done, (shard, key) in enumerate(tensors):
        if done % 10 == 0:
            progress(f"Converting the weights, once: {bar(done, len(tensors))}")
        tensor, name = shard.get_tensor(key), names.get_name(key, try_suffixes=(".weight",))
        if count := heads.get(key.split(".")[-2]):
            # llama.cpp rotates adjacent pairs; the checkpoint keeps the two halves apart.
            tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        if tensor.ndim == 1:
            writer.add_tensor(name, tensor.astype(np.float32))
            continue
        kind = gguf.GGMLQuantizationType.Q4_0 if ".layers." in key else gguf.GGMLQuantizationType.Q8_0
        parts = (tensor[row : row + _ROWS_AT_ONCE] for row in range(0, len(tensor), _ROWS_AT_ONCE))
        blocks = np.concatenate([gguf.quants.quantize(part.astype(np.float32), kind) for part in parts])
        writer.add_tensor(name, blocks, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _write_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(float(config["rope_theta"]))


def _write_tokenizer(writer: gguf.GGUFWriter, checkpoint: Checkpoint) -> None:
    model, added = checkpoint.tokenizer["model"], checkpoint.tokenizer["added_tokens"]
    vocabulary = model["vocab"] | {token["content"]: token["id"] for token in added}
    kinds = {t["content"]: gguf.TokenType["CONTROL" if t["special"] else "USER_DEFINED"] for t in added}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(checkpoint.pre_tokenizer)
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_token_merges([each if isinstance(each, str) else " ".join(each) for each in model["merges"]])
    writer.add_bos_token_id(checkpoint.config["bos_token_id"])
    writer.add_eos_token_id(vocabulary[checkpoint.special_tokens["eos_token"]])
    writer.add_add_bos_token(False)
    writer.add_chat_template(checkpoint.template)
