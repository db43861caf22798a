"""Holding a run to a rate and a budget."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from pydantic import Field, ValidationError
from pyrate_limiter import Limiter, Rate

from risktrace.core.errors import InputError, RiskTraceError, describe
from risktrace.core.models.base import ModelError, ModelSpec, Reply, Request
from risktrace.core.values import Value

_MILLION = 1_000_000
_MINUTE_MS = 60_000


class Price(Value):
    """US dollars for a million tokens."""

    prompt: float = Field(ge=0, allow_inf_nan=False)
    completion: float = Field(ge=0, allow_inf_nan=False)

    def of(self, prompt_tokens: int, completion_tokens: int) -> float:
        return (self.prompt * prompt_tokens + self.completion * completion_tokens) / _MILLION


def price_of(spec: ModelSpec) -> Price | None:
    if spec.is_local:
        return Price(prompt=0, completion=0)
    from risktrace.core.models.hosted import listed_price

    listed = listed_price(spec, _MILLION)
    return Price(prompt=listed[0], completion=listed[1]) if listed else None


class Limits(Value):
    """The budget covers every attempt since the study first started."""

    concurrency: int = Field(default=4, ge=1, le=256)
    calls_a_minute: int | None = Field(default=None, ge=1)
    max_calls: int | None = Field(default=None, ge=0)
    max_cost: float | None = Field(default=None, ge=0)
    price: Price | None = None
    """For a model that litellm has no price for."""

    def check(self, models: list[ModelSpec]) -> None:
        if self.max_cost is not None and not self.price:
            for spec in models:
                if not price_of(spec):
                    raise InputError(f"The price of {spec.name} is not known. Give it, or limit the calls.")


def run_limits(**fields: object) -> Limits:
    """From what a user chose. Raises `InputError`."""
    try:
        return Limits.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"These limits cannot be used: {describe(error)}.") from None


class StoppedError(RiskTraceError):
    """The run may make no more calls. Nothing is unscored by it: the rest is still to do."""


class CostError(StoppedError):
    """The most that a call could cost does not fit in what is left of the budget."""


Charge = Callable[[int, float], None]
"""Adds calls and dollars to what was spent, or raises `StoppedError` if they do not fit."""


class Throttle:
    """A meter. It charges the most that an attempt can cost before making it, and refunds the rest after."""

    def __init__(self, limits: Limits, charge: Charge, stop: threading.Event) -> None:
        self._limits, self._charge, self._stop = limits, charge, stop
        self.slots: AbstractContextManager[object] = threading.Semaphore(limits.concurrency)
        self._in_flight, self._landed = 0, threading.Condition()
        rate = limits.calls_a_minute
        # Evenly spaced, since a provider also counts the calls in each second.
        self._limiter = Limiter(Rate(1, max(1, _MINUTE_MS // rate)), buffer_ms=0) if rate else None

    def attempt(self, spec: ModelSpec, request: Request, complete: Callable[[Request], Reply]) -> Reply:
        while self._limiter and not self._limiter.try_acquire(blocking=False) and not self._stop.wait(0.01):
            pass
        price = self._limits.price or price_of(spec) or Price(prompt=0, completion=0)
        # No tokenizer makes more tokens than there are bytes.
        most = price.of(len(request.model_dump_json().encode()), request.max_tokens)
        with self._paid(most):
            try:
                reply = complete(request)
            except ModelError as error:
                # A call that timed out may have been billed all the same.
                self._charge(0, 0 if "timed out" in str(error) else -most)
                raise
            if most and reply.prompt_tokens and reply.completion_tokens is not None:
                self._charge(0, price.of(reply.prompt_tokens, reply.completion_tokens) - most)
        return reply

    @contextmanager
    def _paid(self, most: float) -> Iterator[None]:
        """The calls in flight hold far more than they will cost, so a refusal waits for their refunds."""
        self._count(1)
        try:
            try:
                self._pay(most)
            except CostError:
                with self._landed:
                    self._count(-1)
                    self._landed.wait_for(lambda: not self._in_flight)
                    self._count(1)
                    self._pay(most)
            yield
        finally:
            self._count(-1)

    def _pay(self, most: float) -> None:
        if self._stop.is_set():
            raise StoppedError("Stopped.")
        self._charge(1, most)

    def _count(self, change: int) -> None:
        with self._landed:
            self._in_flight += change
            self._landed.notify_all()
