"""A model in the embedded runtime. It needs the `local` extra."""

import math
from typing import Any

from risktrace.core.models.base import LOCAL_PREFIX, ModelError, ModelSpec, Reply, Request, TooLongError
from risktrace.core.models.grammar import grammar
from risktrace.core.models.llama_server import runtime
from risktrace.core.models.weights import Progress, gguf_path

_BEFORE_A_LETTER, _BEFORE_A_WORD = "The best answer is (", '{"answer": "'
_RIVALS = 100
"""How many of the likeliest tokens are searched for the choices."""
_LEAST_FOR_CHOICES = 0.05
"""With less of the probability than this, the model is not choosing at all, and their ratio is noise."""


class LocalModel:
    def __init__(self, spec: ModelSpec, progress: Progress) -> None:
        self._spec = spec
        self._progress = progress

    def complete(self, request: Request) -> Reply:
        path = gguf_path(self._spec.name.removeprefix(LOCAL_PREFIX), self._progress)
        with runtime.serving(path, self._spec.server) as server:
            prompt = server.prompt([message.model_dump() for message in request.messages])
            result = server.complete(_body(prompt, request))
        if "choices" not in result:
            raise self._failure(result.get("error", result))
        (written,), usage = result["choices"], result["usage"]
        if request.logprobs:
            chances = _chances(written, request.choices)
            settings: dict[str, Any] = {"logprobs": True, "begun_with": _opening(request)}
            reply = Reply(text=max(chances, key=chances.__getitem__), finish="stop", probabilities=chances)
        else:
            settings = _sampling(request) | {"constrained": bool(request.reply_schema)}
            reply = Reply(text=written["text"], finish=written["finish_reason"])
        if reply.finish == "length" and usage["completion_tokens"] < request.max_tokens:
            raise TooLongError(self._spec.name, f"{usage['prompt_tokens']:,} tokens leave no room to reply")
        return reply.replace(
            settings=settings | {"weights": path.name},
            prompt_tokens=usage["prompt_tokens"],
            completion_tokens=usage["completion_tokens"],
            cost=0.0,
        )

    def _failure(self, error: dict[str, Any]) -> ModelError:
        if error.get("type") == "exceed_context_size_error":
            needed = f"{error['n_prompt_tokens']:,} tokens; it takes {error['n_ctx']:,}"
            return TooLongError(self._spec.name, needed)
        return ModelError(f"llama.cpp failed: {error.get('message')}")


def _sampling(request: Request) -> dict[str, Any]:
    return request.model_dump(include={"temperature", "max_tokens", "seed"})


def _opening(request: Request) -> str:
    """The start of the reply, so that its next token is the choice."""
    return _BEFORE_A_LETTER if len(request.choices[0]) == 1 else _BEFORE_A_WORD


def _body(prompt: str, request: Request) -> dict[str, Any]:
    if request.logprobs:
        return {"prompt": prompt + _opening(request), "max_tokens": 1, "n_probs": _RIVALS}
    rules = {"grammar": grammar(request.reply_schema)} if request.reply_schema else {}
    return {"prompt": prompt} | _sampling(request) | rules


def _chances(written: dict[str, Any], choices: list[str]) -> dict[str, float]:
    """Nothing is written: the reply is the probability of each choice as the next token."""
    tokens = (written.get("logprobs") or {}).get("content") or []
    rivals = {rival["token"]: rival["logprob"] for token in tokens[:1] for rival in token["top_logprobs"]}
    odds = {choice: math.exp(rivals.get(choice, -math.inf)) for choice in choices}
    if (total := sum(odds.values())) < _LEAST_FOR_CHOICES:
        raise ModelError("The model would not choose among the options that it was offered.")
    return {choice: odd / total for choice, odd in odds.items()}
