"""Any litellm provider or OpenAI-style server. Importing this takes seconds, so it is imported on use."""

import math
import re
from collections import defaultdict
from contextlib import suppress
from typing import Any

from risktrace.core.models.base import ModelError, ModelSpec, Reply, Request, TooLongError
from risktrace.core.models.failures import Failure, explained, refused_settings
from risktrace.core.models.keys import key_for, scrub
from risktrace.core.models.litellm_client import HTTP, litellm, watched
from risktrace.core.models.literals import replaced, stand_ins
from risktrace.core.models.profile import LEAST_ROOM, prompt_tokens, with_schema_in_prompt
from risktrace.core.models.reasoning import without_reasoning

_DETAIL_LENGTH = 400
_TOP_LOGPROBS = 5
_OLLAMA_CONTEXT_STEP = 4096
_LITELLM_PREAMBLE = re.compile(r"\A(litellm\.\w+: )+(\w+Error: )*(\w+Exception( \w+)? - )?")
_CHOICE = re.compile(r'"choice"\s*:\s*"\W*(\w+)\W*"')
_BEFORE_THE_CHOICE = re.compile(r'choice"?\s*:?\s*"?\(?\Z')

_unsupported: defaultdict[str, set[str]] = defaultdict(set)
"""By model, the settings that litellm itself turns down before anything is sent."""


class HostedModel:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec

    def complete(self, request: Request) -> Reply:
        """At most one request leaves."""
        name = self._spec.litellm_name
        optional = _optional_settings(request, {*request.without, *_unsupported[name]})
        if request.reply_schema and "json_schema" not in optional:
            request = with_schema_in_prompt(request)
        settings = self._settings(request, optional)
        # litellm's `ollama/` route calls every reply complete, so the server's own response is read.
        route = {"client": HTTP} if name.startswith("ollama/") else {}
        with watched() as responses:
            try:
                response = litellm.completion(
                    model=name,
                    messages=[message.model_dump() for message in request.messages],
                    api_base=self._spec.api_base,
                    api_key=key_for(self._spec),
                    timeout=self._spec.timeout,
                    max_retries=0,
                    **settings | route,
                )
            except Exception as error:  # litellm passes on each provider's own error classes.
                unsent = isinstance(error, litellm.UnsupportedParamsError)
                if unsent and (refused := refused_settings(str(error), optional)):
                    _unsupported[name] |= refused
                    return self.complete(request)
                raise explained(_failure(error, responses), name, request, optional) from None
        reply = _reply(response, settings)
        if route and _ollama_cut_off(responses, reply):
            reply = reply.replace(finish="length")
        if request.logprobs and reply.finish == "stop":
            reply = reply.replace(probabilities=_probabilities(response, reply.text, request.choices))
        return reply

    def _settings(self, request: Request, optional: set[str]) -> dict[str, Any]:
        room = "max_tokens" if "max_tokens" in optional else "max_completion_tokens"
        settings: dict[str, Any] = {room: request.max_tokens}
        settings |= {name: getattr(request, name) for name in ("temperature", "seed") if name in optional}
        if "json_schema" in optional:
            schema = replaced(request.reply_schema, stand_ins(request.reply_schema))
            shape = {"name": request.purpose, "schema": schema, "strict": True}
            settings["response_format"] = {"type": "json_schema", "json_schema": shape}
        if "json_object" in optional:
            settings["response_format"] = {"type": "json_object"}
        if "logprobs" in optional:
            settings |= {"logprobs": True, "top_logprobs": _TOP_LOGPROBS}
        if self._spec.name.startswith("ollama"):
            settings[room], settings["num_ctx"] = self._ollama_room(request)
        return settings

    def _ollama_room(self, request: Request) -> tuple[int, int]:
        """For the reply, and in all. Ollama drops the start of a prompt that does not fit, without a word."""
        prompt, room, limit = prompt_tokens(request), request.max_tokens, None
        with suppress(Exception):  # An unreachable server is reported by the call itself.
            about = litellm.get_model_info(self._spec.litellm_name, api_base=self._spec.api_base)
            limit = about["max_input_tokens"]
        if limit and prompt + min(room, LEAST_ROOM) > limit:
            raise TooLongError(self._spec.name, f"about {prompt:,} tokens; it takes {limit:,} with its reply")
        room = min(room, limit - prompt) if limit else room
        context = ((prompt + room) // _OLLAMA_CONTEXT_STEP + 1) * _OLLAMA_CONTEXT_STEP
        return room, min(context, limit or context)


def _optional_settings(request: Request, refused: set[str]) -> set[str]:
    """Those that this request is sent with."""
    wanted = {"max_tokens", "temperature", "seed"}
    if request.reply_schema:
        wanted.add("json_object" if "json_schema" in refused else "json_schema")
    if request.logprobs:
        wanted.add("logprobs")
    if request.messages[0].role == "system":
        wanted.add("system")
    return wanted - refused


def _failure(error: Exception, responses: list[Any]) -> Failure:
    """litellm's error drops some of what the server said, so the server's own response is looked for."""
    response = responses[-1] if responses and responses[-1].is_error else None
    cause: BaseException | None = error
    while cause and response is None:
        # The errors above this one hold a response that litellm made up.
        if type(cause).__name__ == "HTTPStatusError":
            response = getattr(cause, "response", None)
        cause = cause.__cause__ or cause.__context__
    said, status = _LITELLM_PREAMBLE.sub("", str(error)), getattr(error, "status_code", None) or 400
    body, headers = "", getattr(error, "litellm_response_headers", None) or {}
    if response is not None:
        body, headers = response.text, response.headers
        # Some providers throttle with a 400, and litellm knows which.
        status = 429 if (status, response.status_code) == (429, 400) else response.status_code
        with suppress(ValueError, TypeError, KeyError):
            said = str(response.json()["error"]["message"] or said)
    detail = " ".join(scrub(said).split())[:_DETAIL_LENGTH]
    return Failure(status, detail, scrub(f"{type(error).__name__} {said} {body}"), headers)


def _reply(response: Any, settings: dict[str, Any]) -> Reply:
    if not response.choices:
        raise ModelError("The server's reply held no choices.", transient=True)
    choice = response.choices[0]
    message, usage = choice.message, getattr(response, "usage", None)
    text, finish = message.content or "", choice.finish_reason
    # litellm reports an error or an unknown reason as "stop", and keeps the truth here.
    native = str(_provider_field(choice, "native_finish_reason") or "")
    if any(word in native.lower() for word in ("error", "abort", "malformed")):
        finish = native
    refusal = getattr(message, "refusal", None) or _provider_field(message, "refusal")
    if refusal or "refusal" in (native, _provider_field(message, "stop_reason")):
        text, finish = refusal or text, "refusal"
    shape = settings.get("response_format", {}).get("type")
    return Reply(
        text=scrub(text),
        finish=finish,
        settings={name: value for name, value in settings.items() if name != "response_format"}
        | {"constrained": shape == "json_schema"}
        | ({"response_format": shape} if shape == "json_object" else {}),
        prompt_tokens=getattr(usage, "prompt_tokens", None),
        completion_tokens=getattr(usage, "completion_tokens", None),
        cost=response._hidden_params.get("response_cost"),
        reasoned=bool(
            getattr(getattr(usage, "completion_tokens_details", None), "reasoning_tokens", None)
            or getattr(message, "reasoning_content", None)
            or without_reasoning(text) != text.strip()
        ),
    )


def _provider_field(part: Any, name: str) -> Any:
    return (getattr(part, "provider_specific_fields", None) or {}).get(name)


def _ollama_cut_off(responses: list[Any], reply: Reply) -> bool:
    """Old releases of Ollama give no reason, and then the count of tokens tells."""
    reasons = [each.json().get("done_reason") for each in responses if each.url.path.endswith("/generate")]
    if reasons and reasons[-1]:
        return bool(reasons[-1] == "length")
    return bool((reply.completion_tokens or 0) >= reply.settings.get("max_tokens", math.inf))


def _probabilities(response: Any, text: str, choices: list[str]) -> dict[str, float]:
    """At the token that spells the choice which the answer states. Reasoning may name others before it."""

    def letter(entry: dict[str, Any]) -> str:
        return str(entry["token"]).strip(' \n":{}()')

    answer = without_reasoning(text)
    stated = match[1] if (match := _CHOICE.search(answer)) else answer.strip('()." ')
    tokens = (response.choices[0].model_dump().get("logprobs") or {}).get("content") or []
    places = [n for n, token in enumerate(tokens) if letter(token) == stated]
    if stated not in choices or not places:
        return {}
    in_field = [
        n for n in places if _BEFORE_THE_CHOICE.search("".join(t["token"] for t in tokens[max(0, n - 8) : n]))
    ]
    weights = dict.fromkeys(choices, 0.0)
    for rival in tokens[(in_field or places)[-1]].get("top_logprobs") or []:
        if letter(rival) in weights:
            weights[letter(rival)] += math.exp(min(rival["logprob"], 0))
    total = sum(weights.values())
    return {choice: weight / total for choice, weight in weights.items()} if total > 0 else {}
