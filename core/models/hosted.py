"""Any litellm provider or OpenAI-style server. Importing this takes seconds, so it is imported on use."""

import math
import os
import re
from contextlib import suppress
from typing import Any

from risktrace.core.models.base import ModelError, ModelSpec, Reply, Request, TooLongError
from risktrace.core.models.keys import key_for, scrub

# Without these, importing litellm fetches a price list and loads any .env file that it finds.
os.environ.update(LITELLM_OFFLINE_MODE="true", LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_MODE="PRODUCTION")

import litellm

litellm.suppress_debug_info = True
litellm.telemetry = False

_OPTIONAL_SETTINGS = {
    "response_format": re.compile("response_format|json_schema|schema", re.IGNORECASE),
    "temperature": re.compile("temperature", re.IGNORECASE),
    "seed": re.compile(r"\bseed\b", re.IGNORECASE),
    "logprobs": re.compile("logprobs", re.IGNORECASE),
    "top_logprobs": re.compile("logprobs", re.IGNORECASE),
}
_TOO_LONG = re.compile("context.(length|size|window)|prompt is too long|too many tokens", re.IGNORECASE)
_CAUSES = {
    401: "The server refused the key (401)",
    403: "The key may not use this model (403)",
    404: "The server does not know this model (404)",
    408: "The call timed out",
    429: "The server is rate-limiting (429)",
}
_DETAIL_LENGTH = 400
_TOP_LOGPROBS = 5
_OLLAMA_CONTEXT_STEP = 4096


class HostedModel:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        self._refused: set[str] = set()

    def complete(self, request: Request) -> Reply:
        settings = self._settings(request)
        try:
            response = litellm.completion(
                model=self._spec.name,
                messages=[message.model_dump() for message in request.messages],
                api_base=self._spec.api_base,
                api_key=key_for(self._spec),
                timeout=self._spec.timeout,
                max_retries=0,
                **settings,
            )
        except Exception as error:  # litellm passes on each provider's own error classes.
            if refused := _refused_settings(error, settings):
                self._refused |= refused
                return self.complete(request)
            raise self._explain(error) from None
        reply = _reply(response, settings)
        return reply.but(probabilities=_probabilities(response, request)) if request.logprobs else reply

    def _settings(self, request: Request) -> dict[str, Any]:
        shape = {"name": request.purpose, "schema": request.reply_schema, "strict": True}
        settings: dict[str, Any] = {
            "max_tokens": request.max_tokens,
            "temperature": request.temperature,
            "seed": request.seed,
        }
        if request.reply_schema:
            settings["response_format"] = {"type": "json_schema", "json_schema": shape}
        if request.logprobs:
            settings |= {"logprobs": True, "top_logprobs": _TOP_LOGPROBS}
        if self._spec.name.startswith("ollama"):
            settings["num_ctx"] = self._ollama_context(request)
        return {name: value for name, value in settings.items() if name not in self._refused}

    def _ollama_context(self, request: Request) -> int:
        """Ollama drops the start of a long prompt without a word, so ask for room, or refuse."""
        needed = sum(len(message.content.encode()) for message in request.messages) // 3 + request.max_tokens
        limit = None
        with suppress(Exception):  # An unreachable server is reported by the call itself.
            limit = litellm.get_model_info(self._spec.name, api_base=self._spec.api_base)["max_input_tokens"]
        if limit and needed > limit:
            raise TooLongError(self._spec.name, f"about {needed:,} tokens; it takes {limit:,}")
        return (needed // _OLLAMA_CONTEXT_STEP + 1) * _OLLAMA_CONTEXT_STEP

    def _explain(self, error: Exception) -> ModelError:
        status = getattr(error, "status_code", None) or 400
        detail = " ".join(scrub(str(error)).split())[:_DETAIL_LENGTH]
        if isinstance(error, litellm.ContextWindowExceededError) or _TOO_LONG.search(detail):
            return TooLongError(self._spec.name, detail)
        cause = _CAUSES.get(status, "The call failed")
        if "connection error" in detail.lower():
            cause = "The server could not be reached"
        wait = str((getattr(error, "litellm_response_headers", None) or {}).get("retry-after", ""))
        return ModelError(
            f"{cause} for {self._spec.name}: {detail}",
            transient=status in (408, 409, 429) or status >= 500,
            retry_after=float(wait) if wait.isdecimal() else 0.0,
        )


def _refused_settings(error: Exception, settings: dict[str, Any]) -> set[str]:
    """The optional settings that this error objects to. The record shows that they were left out."""
    if getattr(error, "status_code", None) not in (400, 422):
        return set()
    return {
        name for name, words in _OPTIONAL_SETTINGS.items() if name in settings and words.search(str(error))
    }


def _reply(response: Any, settings: dict[str, Any]) -> Reply:
    if not response.choices:
        raise ModelError("The server's reply held no choices.", transient=True)
    choice = response.choices[0]
    # litellm reports an error or an unknown reason as "stop", and keeps the truth here.
    native = str((getattr(choice, "provider_specific_fields", None) or {}).get("native_finish_reason", ""))
    failed = any(word in native.lower() for word in ("error", "abort", "malformed"))
    usage = getattr(response, "usage", None)
    return Reply(
        text=scrub(choice.message.content or ""),
        finish=native if failed else choice.finish_reason,
        settings={name: value for name, value in settings.items() if name != "response_format"}
        | {"constrained": "response_format" in settings},
        prompt_tokens=getattr(usage, "prompt_tokens", None),
        completion_tokens=getattr(usage, "completion_tokens", None),
        cost=response._hidden_params.get("response_cost"),
    )


def _probabilities(response: Any, request: Request) -> dict[str, float]:
    """From the last token that spells a choice; reasoning may have named others before it."""

    def letter(entry: dict[str, Any]) -> str:
        return str(entry["token"]).strip(' \n":{}')

    tokens = (response.choices[0].model_dump().get("logprobs") or {}).get("content") or []
    chosen = next((token for token in reversed(tokens) if letter(token) in request.choices), None)
    weights = dict.fromkeys(request.choices, 0.0)
    for rival in (chosen and chosen.get("top_logprobs")) or []:
        if letter(rival) in weights:
            weights[letter(rival)] += math.exp(min(rival["logprob"], 0))
    total = sum(weights.values())
    return {choice: weight / total for choice, weight in weights.items()} if total > 0 else {}


def listed_price(spec: ModelSpec, tokens: int) -> tuple[float, float] | None:
    """For so many tokens in, and so many out, by the list that ships with litellm."""
    names = (spec.name, spec.name.partition("/")[2])
    entry: dict[str, float] = next(
        (litellm.model_cost[name] for name in names if name in litellm.model_cost), {}
    )
    if "input_cost_per_token" not in entry:
        return (0, 0) if spec.name.startswith("ollama") else None
    return entry["input_cost_per_token"] * tokens, entry.get("output_cost_per_token", 0) * tokens
