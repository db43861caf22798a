"""From a hub repo, a folder or a GGUF file to the GGUF file that llama.cpp loads."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (teaches numpy the bfloat16 that safetensors files hold)
import numpy as np
from filelock import FileLock
from huggingface_hub import constants, hf_hub_download, list_repo_files
from platformdirs import user_cache_path
from safetensors import safe_open
from tqdm import tqdm

from risktrace.core.models.base import ModelError
from risktrace.core.values import digest

Progress = Callable[[str], None]

_PREFERRED = ("q4_k_m", "q4_0", "q5_k_m", "q8_0")
_DESCRIPTIONS = ("config.json", "tokenizer.json", "tokenizer_config.json")


def gguf_path(source: str, progress: Progress) -> Path:
    """Find, download or convert the weights. A model that was fetched once opens offline."""
    path = Path(source).expanduser()
    if path.is_file():
        return path
    if path.is_dir():
        if chosen := _choose_gguf(file.name for file in path.iterdir()):
            return path / chosen
        stamps = sorted((str(file.resolve()), file.stat().st_mtime_ns) for file in path.iterdir())
        return _cached(f"{path.name}-{digest(stamps)[:12]}", lambda target: _convert(path, target, progress))
    if source.count("/") != 1 or source.endswith(".gguf") or source.startswith((".", "~", "/")):
        raise ModelError(f"{source} is not a file or a folder, nor a hub repo named owner/model.")
    return _cached(source.replace("/", "--"), lambda target: _fetch(source, target, progress))


def _cached(name: str, make: Callable[[Path], None]) -> Path:
    target = user_cache_path("risktrace", ensure_exists=True) / f"{name}.gguf"
    with FileLock(target.with_suffix(".lock")):
        if not target.exists():
            partial = target.with_suffix(".partial")
            partial.unlink(missing_ok=True)
            make(partial)
            partial.replace(target)
    return target


def _choose_gguf(names: Iterable[str]) -> str | None:
    whole = sorted(n for n in names if n.endswith(".gguf") and "-of-" not in n and "mmproj" not in n)
    return next((n for quant in _PREFERRED for n in whole if quant in n.lower()), next(iter(whole), None))


def _fetch(repo: str, target: Path, progress: Progress) -> None:
    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **options: Any) -> None:
            options.pop("name", None)
            options.update(disable=False, mininterval=2)
            super().__init__(*args, **options)

        def display(self, msg: str | None = None, pos: int | None = None) -> None:
            if self.total:
                progress(f"Downloading {repo}: {self.n / 1e6:,.0f} of {self.total / 1e6:,.0f} MB")

    def download(name: str, folder: Path | None = None) -> Path:
        return Path(hf_hub_download(repo, name, local_dir=folder, tqdm_class=Bar))

    constants.HF_HUB_DISABLE_TELEMETRY = True
    progress(f"Looking up {repo}")
    try:
        files = list_repo_files(repo)
        if chosen := _choose_gguf(files):
            download(chosen, target.with_suffix(".download")).replace(target)
            return
        (folder,) = {download(name).parent for name in _DESCRIPTIONS}
        _describe(folder)  # Refuse an architecture before its gigabytes are fetched.
        for name in files:
            if name.endswith(".safetensors") and "/" not in name:
                download(name)
    except ModelError:
        raise
    except Exception as error:  # The hub client raises its own errors, its transport's and the disk's.
        raise ModelError(f"Could not download {repo}: {error}") from error
    _convert(folder, target, progress)


def _describe(folder: Path) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
    try:
        config, tokenizer, chat = (json.loads((folder / name).read_bytes()) for name in _DESCRIPTIONS)
    except (OSError, ValueError) as error:
        raise ModelError(f"{folder.name} holds no GGUF file and no readable model: {error}") from error
    steps = [step["type"] for step in (tokenizer.get("pre_tokenizer") or {}).get("pretokenizers", [])]
    plain_llama = config.get("model_type") == "llama" and not config.get("rope_scaling")
    if not (plain_llama and steps == ["Digits", "ByteLevel"] and "chat_template" in chat):
        raise ModelError(
            "Only instruction-tuned models of the SmolLM2 family are converted from safetensors. "
            "For any other, name a GGUF repo or file."
        )
    return config, tokenizer, chat


def _convert(folder: Path, target: Path, progress: Progress) -> None:
    """Write a SmolLM2 checkpoint as Q4_0, the quantisation that reads prompts fastest on a CPU."""
    config, tokenizer, chat = _describe(folder)
    writer = gguf.GGUFWriter(target, "llama")
    _write_shape(writer, config)
    _write_tokenizer(writer, tokenizer, chat)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for shard in sorted(folder.glob("*.safetensors")):
        with safe_open(shard, "numpy") as tensors:
            keys = tensors.keys()
            for done, key in enumerate(keys):
                if done % 20 == 0:
                    progress(f"Converting the weights, once: {done / len(keys):.0%}")
                tensor = tensors.get_tensor(key).astype(np.float32)
                name = names.get_name(key, try_suffixes=(".weight",))
                if count := heads.get(key.split(".")[-2]):
                    # llama.cpp rotates adjacent pairs; the checkpoint keeps the two halves apart.
                    tensor = (
                        tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
                    )
                if tensor.ndim == 1:
                    writer.add_tensor(name, tensor)
                else:
                    kinds = gguf.GGMLQuantizationType
                    kind = kinds.Q4_0 if ".layers." in key else kinds.Q8_0
                    writer.add_tensor(name, gguf.quants.quantize(tensor, kind), raw_dtype=kind)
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


def _write_tokenizer(writer: gguf.GGUFWriter, tokenizer: dict[str, Any], chat: dict[str, Any]) -> None:
    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens]
    )
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(vocabulary[chat["bos_token"]])
    writer.add_eos_token_id(vocabulary[chat["eos_token"]])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat["chat_template"])
