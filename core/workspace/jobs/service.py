"""The record of each job: its task, limits, state and spending."""

import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from typing import Any, Literal
from uuid import uuid4

from risktrace.core.models.limits import CancelledError, Limits, default_limits
from risktrace.core.values import Value
from risktrace.core.workspace.jobs.tasks import TASK_TYPES, JudgingTask, QuestionTask, Task
from risktrace.core.workspace.roles import needs
from risktrace.core.workspace.stress.task import StressTask
from risktrace.core.workspace.studies.task import StudyTask
from risktrace.db import jobs as job_rows
from risktrace.db.store import Store
from risktrace.errors import RiskTraceError

State = Literal["queued", "running", "done", "failed", "stopped", "cancelled", "dismissed"]
"""A failed job ran to its end without a score. A stopped one met its budget, a refusal or an error."""
FINISHED = "Finished."
STUDY_LOCK_SECONDS = 2
_RECENT = 20
_PACE_LOCK_SECONDS = 3600


class Job(Value):
    id: str
    task: Task
    limits: Limits = Limits()
    """As they were given. The environment of whoever runs the job sets the others."""
    state: State = "queued"
    message: str = "Waiting to start"
    """What it is doing, or why it ended."""
    done: int = 0
    """Steps finished."""
    calls: int = 0
    cost: float = 0

    @property
    def active(self) -> bool:
        """Also when its process has died."""
        return self.state in job_rows.ACTIVE

    @property
    def cause(self) -> str | None:
        """Why it stopped, or why results are unscored."""
        return None if self.active or self.message == FINISHED else self.message


def _job(row: Mapping[Any, Any]) -> Job:
    return Job.model_validate({**row, "task": TASK_TYPES[row["kind"]].model_validate(row["task"])})


class Jobs:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def are_shared(self) -> bool:
        """Whether a worker on another machine may take a job."""
        return self._store.shared

    def get(self, job_id: str) -> Job | None:
        return next(iter(self._newest(1, id=job_id)), None)

    def of_debates(self, debate_id: str | None = None) -> list[Job]:
        """The recent jobs on one debate or on any, newest first."""
        return self._newest(_RECENT, **({"debate_id": debate_id} if debate_id else {"kind": "debate"}))

    def of_selections(self) -> list[Job]:
        """The recent ones, newest first."""
        return self._newest(_RECENT, kind="selection")

    def of_judging(self, over: Literal["set", "study"], name: str) -> Job | None:
        subject = {"set_name" if over == "set" else "study": name}
        return next(iter(self._newest(1, kind="judging", **subject)), None)

    def of_stress(self, name: str) -> Job | None:
        return next(iter(self._newest(1, stress=name)), None)

    def of_question(self, name: str) -> Job | None:
        return next(iter(self._newest(1, question=name)), None)

    def of_study(self, name: str) -> Job | None:
        """The newest, with the spending of all the study's runs."""
        with self._store.read() as connection:
            rows = job_rows.newest(connection, 1, kind="study", study=name)
            calls, cost = job_rows.spending(connection, kind="study", study=name)
        return _job(rows[0]).replace(calls=calls, cost=cost) if rows else None

    def active(self) -> list[Job]:
        """Oldest first."""
        with self._store.read() as connection:
            return list(map(_job, job_rows.active(connection)))

    def _newest(self, limit: int, **columns: str) -> list[Job]:
        with self._store.read() as connection:
            return list(map(_job, job_rows.newest(connection, limit, **columns)))

    def is_live(self, job: Job) -> bool:
        """False for a job that says it is running, when the one process that could run it has died."""
        if job.state == "running" and (lock := self.lock_of(job.task)):
            return self._store.is_locked(lock)
        return job.active

    def lock_of(self, task: Task) -> str | None:
        """What its runner holds, if a command may run it too and only one process must."""
        if isinstance(task, QuestionTask):
            return task.question.lock_name
        if isinstance(task, StressTask):
            return task.lock_name
        return task.lock_name if isinstance(task, StudyTask) and not self.are_shared else None

    @needs("spend")
    def add(self, task: Task, limits: Limits) -> Job:
        """A second click joins the job that the first one started, as does a team's second `study run`."""
        job, is_study = Job(id=uuid4().hex, task=task, limits=limits), isinstance(task, StudyTask)
        with ExitStack() as stack:
            if lock := self.lock_of(task):
                try:
                    stack.enter_context(self._store.lock(lock, STUDY_LOCK_SECONDS))
                except TimeoutError:
                    raise _still_running(task) from None
            connection = stack.enter_context(self._store.write("jobs"))
            for other in map(_job, job_rows.active(connection, kind=task.kind, **task.subject)):
                if isinstance(task, StudyTask) and self.are_shared and task.retry_up_to is not None:
                    raise _still_running(task)
                if not lock and (is_study or other.task == task):
                    job_rows.change_active(connection, other.id, limits=limits.model_dump())
                    return other.replace(limits=limits)
                if isinstance(task, StudyTask | JudgingTask | QuestionTask | StressTask):
                    job_rows.change_active(connection, other.id, state="dismissed")
            job_rows.add(connection, job.model_dump(mode="json") | task.subject | {"kind": task.kind})
        return job

    def report(self, job_id: str, message: str, done: int) -> None:
        """Raises `CancelledError` once the job has ended, or has gone with its debate."""
        with self._store.write(job_id) as connection:
            if not job_rows.change_active(connection, job_id, state="running", message=message, done=done):
                raise CancelledError

    def end(self, job_id: str, state: State, message: str) -> None:
        """A job that has ended already keeps its own cause."""
        with self._store.write(job_id) as connection:
            job_rows.change_active(connection, job_id, state=state, message=message)

    @needs("spend")
    def cancel(self, job_id: str) -> None:
        """The calls in flight end and are kept; no other is made."""
        self.end(job_id, "cancelled", "Cancelled. What is finished is kept.")

    @needs("spend")
    def dismiss(self, job_id: str) -> None:
        """A job that ended badly is no longer shown."""
        with self._store.write(job_id) as connection:
            job_rows.change_ended(connection, job_id, state="dismissed")


def _still_running(task: Task) -> RiskTraceError:
    (name,) = task.subject.values()
    noun = "stress test" if isinstance(task, StressTask) else task.kind
    return RiskTraceError(f"The {noun} {name!r} is still running. Wait for it, or cancel it.")


class JobBudget:
    """Spending on a job's record, so that it holds over workers and restarts, and over a study's runs."""

    def __init__(self, store: Store, job: Job) -> None:
        self._store, self._id = store, job.id
        is_study = isinstance(job.task, StudyTask)
        self._counted = {"kind": job.task.kind, **job.task.subject} if is_study else {"id": job.id}

    def is_open(self) -> bool:
        with self._store.read() as connection:
            return bool(job_rows.active(connection, id=self._id))

    def charge(self, calls: int, cost: float) -> None:
        """It is stored before the call is made, so that not even a killed process can overspend."""
        if calls > 0 and self._store.shared:
            self._wait_for_turn()
        with self._store.write(f"spending {self._counted}") as connection:
            if calls > 0:
                limits = _limits_of(job_rows.active(connection, id=self._id))
                limits.check_spending(*job_rows.spending(connection, **self._counted), cost)
            job_rows.add_spending(connection, self._id, calls, cost)

    def _wait_for_turn(self) -> None:
        """Holding one lock for the gap between calls spaces them over all the workers."""
        with self._store.read() as connection:
            rate = _limits_of(job_rows.active(connection, id=self._id)).calls_a_minute
        if rate:
            with self._store.lock(f"pace-{rate}", _PACE_LOCK_SECONDS):
                time.sleep(60 / rate)


def _limits_of(active_rows: Sequence[Mapping[Any, Any]]) -> Limits:
    """They are read for each call, since a team can change those of a running study."""
    if not active_rows:
        raise CancelledError
    return Limits.model_validate(active_rows[0]["limits"]).over(default_limits())
