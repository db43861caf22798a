"""Asking a model: every attempt is kept, a usable reply is reused, and nothing else counts."""

import json
import re
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, datetime
from functools import cached_property
from threading import Lock, Semaphore
from typing import Any, Protocol, TypeVar
from weakref import WeakValueDictionary

from pydantic import ValidationError
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt, wait_random_exponential

from risktrace.core.errors import describe
from risktrace.core.models.base import (
    NEEDS_RUNTIME,
    Message,
    Model,
    ModelError,
    ModelSpec,
    Reply,
    Request,
    UnusableError,
)
from risktrace.core.values import Value, digest

T = TypeVar("T")
Parse = Callable[[dict[str, Any]], T]
"""Turns a reply's JSON object into a value, or raises `ValueError`."""
Read = Callable[[Reply], T]
"""Turns a whole reply into a value, or raises `UnusableError`."""

ATTEMPTS = 3
_LONGEST_WAIT = 60.0
_ROOM_AFTER_CUT_OFF = 4
_backoff = wait_random_exponential(multiplier=1, min=0.5, max=_LONGEST_WAIT)


class Call(Value):
    """One attempt: an entry in the audit trail and, when it has no error, in the cache."""

    key: str
    """Hash of the model and the first attempt's request; retries share it."""
    repeat: int
    attempt: int
    model: str
    request: Request
    reply: Reply | None
    error: str | None
    seconds: float
    at: datetime


class CallLog(Protocol):
    def reuse(self, key: str, repeat: int) -> Call | None:
        """The call that answered this request, if there was one."""

    def add(self, call: Call) -> None: ...


class MemoryLog:
    """A log that lasts as long as the object does."""

    def __init__(self) -> None:
        self.calls: list[Call] = []

    def reuse(self, key: str, repeat: int) -> Call | None:
        return next((c for c in self.calls if (c.key, c.repeat, c.error) == (key, repeat, None)), None)

    def add(self, call: Call) -> None:
        self.calls.append(call)


class Meter(Protocol):
    slots: AbstractContextManager[object]
    """Held until the reply is kept, so that a killed process repeats only the calls in flight."""

    def attempt(self, spec: ModelSpec, request: Request, complete: Callable[[Request], Reply]) -> Reply:
        """Make one attempt when it is allowed, or raise."""


_in_flight: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()
_looking_up = Lock()


class Caller:
    """One model and the log of its calls."""

    def __init__(
        self,
        spec: ModelSpec,
        log: CallLog,
        progress: Callable[[str], None] = lambda _: None,
        repeat: int = 0,
        meter: Meter | None = None,
    ) -> None:
        self.spec = spec
        self._log = log
        self._progress = progress
        self._repeat = repeat
        self._meter = meter

    @cached_property
    def _model(self) -> Model:
        if not self.spec.is_local:
            from risktrace.core.models.hosted import HostedModel

            return HostedModel(self.spec)
        try:
            from risktrace.core.models.local import LocalModel
        except ModuleNotFoundError as error:
            raise ModelError(f"{self.spec.name} {NEEDS_RUNTIME}") from error
        return LocalModel(self.spec, self._progress)

    def key(self, request: Request) -> str:
        return digest([self.spec.name, self.spec.api_base, request.model_dump(mode="json")])

    def ask(self, request: Request, parse: Parse[T]) -> T:
        """The validated reply, from the log where it is there. Raises `ModelError` with the cause."""
        return self.read(request, lambda reply: parsed(reply, parse))

    def read(self, request: Request, read: Read[T]) -> T:
        """As `ask`, for a caller that needs more of the reply than its JSON."""
        key = self.key(request)
        # Threads that ask the same thing, as a case's debates do of its anchor, wait for one call.
        with _looking_up:
            turn = _in_flight.setdefault(key, Semaphore())
        with turn:
            if (kept := self._log.reuse(key, self._repeat)) and kept.reply:
                return read(kept.reply)
            return self._call(key, request, read)

    def _call(self, key: str, request: Request, read: Read[T]) -> T:
        retrying = Retrying(
            retry=retry_if_exception(lambda error: isinstance(error, ModelError) and error.transient),
            stop=stop_after_attempt(ATTEMPTS),
            wait=_wait,
            before_sleep=lambda state: self._progress(f"Trying again. {_error(state)}"),
            reraise=True,
        )

        def attempt() -> T:
            nonlocal request
            try:
                with self._meter.slots if self._meter else nullcontext():
                    return self._attempt(key, retrying.statistics["attempt_number"], request, read)
            except UnusableError as error:
                request = _amended(request, error)
                raise

        return retrying(attempt)

    def _attempt(self, key: str, attempt: int, request: Request, read: Read[T]) -> T:
        model, reply, started = self._model, None, time.monotonic()

        def keep(error: str | None) -> None:
            call = Call(
                key=key,
                repeat=self._repeat,
                attempt=attempt,
                model=self.spec.name,
                request=request,
                reply=reply,
                error=error,
                seconds=round(time.monotonic() - started, 3),
                at=datetime.now(UTC),
            )
            self._log.add(call)

        try:
            reply = (
                self._meter.attempt(self.spec, request, model.complete)
                if self._meter
                else model.complete(request)
            )
            value = read(reply)
        except ModelError as error:
            keep(str(error))
            raise
        keep(None)
        return value


def _error(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


def _wait(state: RetryCallState) -> float:
    error = _error(state)
    if isinstance(error, UnusableError) or not isinstance(error, ModelError):
        return 0.0
    return min(max(error.retry_after, _backoff(state)), _LONGEST_WAIT)


def _amended(request: Request, error: UnusableError) -> Request:
    """At temperature 0 the same request would fail in the same way."""
    if error.cut_off:
        return request.but(max_tokens=request.max_tokens * _ROOM_AFTER_CUT_OFF)
    if not request.reply_schema:
        return request.but(seed=request.seed + 1)
    *earlier, last = request.messages
    shape = json.dumps(request.reply_schema, ensure_ascii=False)
    reminder = f"\n\nYour last reply was unusable. Reply with one JSON object only, in this schema: {shape}"
    return request.but(
        messages=(*earlier, Message(role="user", content=last.content.removesuffix(reminder) + reminder)),
        seed=request.seed + 1,
    )


def whole_text(reply: Reply) -> str:
    if reply.finish == "length":
        raise UnusableError("The reply was cut off at the token limit.", cut_off=True)
    if reply.finish != "stop":
        raise UnusableError(f"The reply ended early ({reply.finish}).")
    # A draft inside unclosed reasoning is not an answer.
    text = re.sub(r"\A\s*<think>.*?(</think>|\Z)", "", reply.text, flags=re.DOTALL).strip()
    if not text:
        raise UnusableError("The reply was empty.")
    return text


def parsed(reply: Reply, parse: Parse[T]) -> T:
    text = whole_text(reply)
    try:
        content = json.loads(text[text.index("{") : text.rindex("}") + 1], strict=False)
    except (ValueError, RecursionError):
        raise UnusableError("The reply was prose or broken JSON, not the JSON object asked for.") from None
    try:
        # A lone surrogate is valid in JSON, and in nothing that the value is later written to.
        return parse(json.loads(json.dumps(content, ensure_ascii=False).encode(errors="replace")))
    except ValueError as error:
        problem = describe(error) if isinstance(error, ValidationError) else str(error)
        raise UnusableError(f"The reply did not fit its schema: {problem}") from None
