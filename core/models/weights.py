"""From a hub repo, a folder or a GGUF file to the GGUF file that llama.cpp loads."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from filelock import FileLock
from huggingface_hub import constants, hf_hub_download, list_repo_files
from platformdirs import user_cache_path
from tqdm import tqdm

from risktrace.core.models.base import ModelError
from risktrace.core.models.conversion import DESCRIPTIONS, TEMPLATE, bar, convert, describe
from risktrace.core.values import digest

Progress = Callable[[str], None]

_PREFERRED = ("q4_k_m", "q4_0", "q5_k_m", "q8_0")


def gguf_path(source: str, progress: Progress) -> Path:
    """Find, download or convert the weights. A model that was fetched once opens offline."""
    path = Path(source).expanduser()
    if path.is_file():
        return path
    if path.is_dir():
        if chosen := _choose_gguf(file.name for file in path.iterdir()):
            return path / chosen
        stamps = sorted((str(file.resolve()), file.stat().st_mtime_ns) for file in path.iterdir())
        return _cached(f"{path.name}-{digest(stamps)[:12]}", lambda target: convert(path, target, progress))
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
                progress(f"Downloading {repo}: {bar(self.n, self.total)} of {self.total / 1e6:,.0f} MB")

    def download(name: str, folder: Path | None = None) -> Path:
        return Path(hf_hub_download(repo, name, local_dir=folder, tqdm_class=Bar))

    constants.HF_HUB_DISABLE_TELEMETRY = True
    progress(f"Looking up {repo}")
    try:
        files = list_repo_files(repo)
        if chosen := _choose_gguf(files):
            download(chosen, target.with_suffix(".download")).replace(target)
            return
        (folder,) = {download(name).parent for name in (*DESCRIPTIONS, *{TEMPLATE} & set(files))}
        describe(folder)  # Refuse an architecture before its gigabytes are fetched.
        for name in files:
            if name.endswith(".safetensors") and "/" not in name:
                download(name)
    except ModelError:
        raise
    except Exception as error:  # The hub client raises its own errors, its transport's and the disk's.
        raise ModelError(f"Could not download {repo}: {error}") from error
    convert(folder, target, progress)
