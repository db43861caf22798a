"""The one place that makes a model client, so that every call passes one budget, rate limit and log."""

from collections.abc import Callable, Collection
from os import PathLike
from threading import Event

from risktrace.core.models.base import ModelSpec
from risktrace.core.models.calls import Call, Meter, ModelClient
from risktrace.core.models.limits import Limits, StoppedError, default_limits
from risktrace.core.models.metering import Budget, Cancellable, MemoryBudget, Throttle
from risktrace.core.models.profile import Profile, profile_name
from risktrace.core.workspace import paths
from risktrace.core.workspace.calls import StoredLog
from risktrace.core.workspace.library.sources import Source, is_file
from risktrace.core.workspace.roles import needs
from risktrace.db import calls as call_rows
from risktrace.db.store import Store

Progress = Callable[[str], None]
OnStep = Callable[[int], None]


def silent(_: object) -> None:
    """Progress that nobody is shown."""


class ModelSession:
    """The model calls of one command or job, which share its limits.

    A call that does not fit in the budget raises `BudgetError`. A refused key or account makes this and
    every later result unscored, without another request; such a result is shown, and is never stored.
    """

    def __init__(
        self,
        store: Store,
        throttle: Throttle,
        progress: Progress = silent,
        on_step: OnStep = silent,
        path_keys: frozenset[str] = frozenset(),
    ) -> None:
        self._store, self._on_step, self._path_keys = store, on_step, path_keys
        self.throttle, self.progress = throttle, progress
        self._meter: Meter = throttle

    def report(self, message: str, steps_done: int) -> None:
        self._on_step(steps_done)
        self.progress(message)

    def quiet(self) -> "ModelSession":
        """Under the same limits, and with no progress."""
        return ModelSession(self._store, self.throttle, path_keys=self._path_keys)

    def until(self, cancelled: Event) -> "ModelSession":
        """Under the same limits. Once the event is set, a call raises `CancelledError` and is not made."""
        session = self.quiet()
        session._meter = Cancellable(self.throttle, cancelled)
        return session

    def client(self, spec: ModelSpec, debate_id: str | None = None) -> ModelClient:
        """Its calls are listed under the debate, if one is named."""
        return self.client_on(spec, StoredLog(self._store, debate_id, path_keys=self._path_keys))

    @needs("spend")
    def client_on(self, spec: ModelSpec, log: StoredLog) -> ModelClient:
        self.throttle.limits.check_prices([spec])
        return ModelClient(spec, log, self.progress, meter=self._meter)

    def should_store(self, status: str) -> bool:
        """Whether a result with this status is final, and not work that a refusal has left to do."""
        return status == "scored" or not self.throttle.refusal

    def stop_if_refused(self) -> None:
        """Raises `StoppedError`, with the cause, once the key or the account has been refused."""
        if self.throttle.refusal:
            raise StoppedError(self.throttle.refusal)


class Models:
    def __init__(self, store: Store) -> None:
        self._store = store

    def session(
        self,
        progress: Progress = silent,
        limits: Limits | None = None,
        budget: Budget | None = None,
        on_step: OnStep = silent,
        *,
        source: Source | None = None,
    ) -> ModelSession:
        """The environment sets each limit that is not given. A job passes the `budget` on its record.

        If the `source` is a file, its path will delete the session's calls.
        """
        limits = (limits or Limits()).over(default_limits())
        keys = (
            paths.keys_of(source) if isinstance(source, str | PathLike) and is_file(source) else frozenset()
        )
        throttle = Throttle(limits, budget or MemoryBudget(limits))
        return ModelSession(self._store, throttle, progress, on_step, keys)

    def calls_of(self, debate_id: str) -> list[Call]:
        """Every attempt that was made or reused for a debate, oldest first."""
        with self._store.read() as connection:
            return [Call.model_validate(content) for content in call_rows.of_debate(connection, debate_id)]

    def calls_with_keys(self, keys: Collection[str]) -> list[Call]:
        with self._store.read() as connection:
            return [Call.model_validate(content) for content in call_rows.with_keys(connection, keys)]

    def profile_of(self, spec: ModelSpec) -> Profile:
        """What earlier calls have shown that this model needs and refuses."""
        return Profile.stored(StoredLog(self._store).profile(profile_name(spec)))
