"""llama.cpp's server, inside this process. It batches calls, and reuses a prompt's start where it can."""

import atexit
import json
import os
import secrets
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import xllamacpp

from risktrace.core.models import local_slots
from risktrace.core.models.base import ModelError

DEFAULT_CONTEXT = 8192
_PROMPT_CACHE_MB = 1024


class LlamaServer:
    def __init__(self, path: Path) -> None:
        self._key = secrets.token_hex()
        params = xllamacpp.CommonParams()
        params.model.path = str(path)
        threads = int(os.environ.get("RISKTRACE_LOCAL_THREADS", min(os.cpu_count() or 1, 8)))
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
        params.n_parallel = local_slots()
        params.n_ctx = params.n_parallel * int(os.environ.get("RISKTRACE_LOCAL_CONTEXT", DEFAULT_CONTEXT))
        params.cache_ram_mib = _PROMPT_CACHE_MB
        params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [self._key]
        params.ui, params.offline, params.verbosity = False, True, -1
        try:
            self._server = xllamacpp.Server(params)
        except RuntimeError as error:
            raise ModelError(f"llama.cpp could not load {path.name}. Is it a whole GGUF file?") from error

    def prompt(self, messages: list[dict[str, str]]) -> str:
        """Under the model's own chat template. The binding offers this only at the server's port."""
        # A grammar leaves no room for reasoning, so a model that can do without it is told to.
        body = {"messages": messages, "chat_template_kwargs": {"enable_thinking": False}}
        with closing(HTTPConnection(urlsplit(self._server.listening_address).netloc)) as connection:
            connection.request("POST", "/apply-template", json.dumps(body), {"X-Api-Key": self._key})
            response = connection.getresponse()
            content = json.loads(response.read())
        if response.status != HTTPStatus.OK:
            raise ModelError(f"The model's chat template refused the prompt: {content['error']['message']}")
        return str(content["prompt"])

    def complete(self, body: dict[str, Any]) -> dict[str, Any]:
        return dict(self._server.handle_completions(body))


class _Runtime:
    """llama.cpp serves one model to a process, so another waits until the calls in flight have ended."""

    def __init__(self) -> None:
        self._loaded: dict[tuple[Path, str | None], LlamaServer] = {}
        self._calls = 0
        self._changed = threading.Condition()

    @contextmanager
    def serving(self, path: Path, weights: str | None) -> Iterator[LlamaServer]:
        """`weights` tells a file from the one that replaced it."""
        with self._changed:
            self._changed.wait_for(lambda: (path, weights) in self._loaded or not self._calls)
            if (path, weights) not in self._loaded:
                self.unload()
                self._loaded[path, weights] = LlamaServer(path)
            self._calls += 1
        try:
            yield self._loaded[path, weights]
        finally:
            with self._changed:
                self._calls -= 1
                self._changed.notify_all()

    def unload(self) -> None:
        """A traceback may still refer to the server, so it is not left to the last reference."""
        if not self._calls:
            for server in self._loaded.values():
                vars(server).clear()
            self._loaded.clear()


runtime = _Runtime()
atexit.register(runtime.unload)
