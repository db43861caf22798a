"""Carrying out jobs, in the background or in the caller's thread."""

import logging
import threading
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from risktrace.core.judges.bench import items_of
from risktrace.core.judges.texts import texts_of
from risktrace.core.models.keys import scrub
from risktrace.core.models.limits import CancelledError, Limits
from risktrace.core.study.estimate import Estimate
from risktrace.core.workspace.audits import Audits
from risktrace.core.workspace.jobs import selections
from risktrace.core.workspace.jobs.asking import Asking
from risktrace.core.workspace.jobs.service import FINISHED, STUDY_LOCK_SECONDS, Job, JobBudget, Jobs, State
from risktrace.core.workspace.jobs.tasks import DebateTask, JudgingTask, QuestionTask, SelectionTask, Task
from risktrace.core.workspace.judging import Judging, shortfall
from risktrace.core.workspace.library.service import Library
from risktrace.core.workspace.models import Models, ModelSession, Progress, silent
from risktrace.core.workspace.replays import Replays
from risktrace.core.workspace.roles import needs
from risktrace.core.workspace.runs import Runs
from risktrace.core.workspace.stress.runner import StressRun
from risktrace.core.workspace.stress.task import StressTask
from risktrace.core.workspace.studies.runner import StudyRunner
from risktrace.core.workspace.studies.service import Studies
from risktrace.core.workspace.studies.task import StudyTask
from risktrace.db.store import Store
from risktrace.errors import InputError, RiskTraceError

Function = Callable[..., Any]
_log = logging.getLogger(__name__)


@dataclass
class Worker:
    store: Store
    jobs: Jobs
    models: Models
    library: Library
    runs: Runs
    audits: Audits
    replays: Replays
    judging: Judging
    studies: Studies
    _joined: set[str] = field(default_factory=set)

    @cached_property
    def _study_runner(self) -> StudyRunner:
        return StudyRunner(self.store, self.studies, self.runs)

    @needs("spend")
    def start(self, task: Task, limits: Limits) -> Job:
        """In the background, where it outlives a closed tab and a restart. Starting it again resumes it."""
        from risktrace.core.workspace.jobs import engine  # DBOS is slow to import, and commands need none.

        self.start_engine()
        if isinstance(task, DebateTask) and task.plan:
            self.runs.stage(task.debate_id, task.plan)
        job = self.jobs.add(task, limits)
        engine.enqueue(job, shared=self.store.shared)
        return job

    def estimate(self, task: SelectionTask) -> Estimate:
        return selections.estimate(self.library, self.models, task)

    def start_engine(self) -> None:
        """Take up whatever a former server left unfinished, and on a team's database a share of new work."""
        from risktrace.core.workspace.jobs import engine

        engine.start(self.store, self.jobs, self.run, self._join_studies)

    def run(self, job_id: str, progress: Progress = silent, function: Function | None = None) -> None:
        """In this thread, until the job ends. Whatever ends it is put on its record, and is not raised.

        `function` answers a question that no model does, or is the system under a stress test.
        """
        if not (job := self.jobs.get(job_id)):
            return
        with ExitStack() as locks:
            try:
                if lock := self.jobs.lock_of(job.task):
                    locks.enter_context(self.store.lock(lock, STUDY_LOCK_SECONDS))
            except TimeoutError:
                progress(f"Another process is running this {job.task.kind}.")
                return
            try:
                self.jobs.end(job_id, *self._carry_out(job, progress, function))
            except CancelledError:
                pass
            except Exception as error:  # Whatever went wrong, the page must not go on saying "running".
                self.jobs.end(job_id, "stopped", _cause_of(error))
            except KeyboardInterrupt:
                if lock or not self.store.shared:  # A team's other workers carry on with a study.
                    self.jobs.end(job_id, "stopped", "Interrupted.")
                raise

    def _carry_out(self, job: Job, progress: Progress, function: Function | None) -> tuple[State, str]:
        done = job.done

        def on_step(steps_done: int) -> None:
            nonlocal done
            done = steps_done

        def report(message: str) -> None:
            self.jobs.report(job.id, message, done)
            progress(message)

        self.jobs.report(job.id, "Starting", done)
        session = self.models.session(report, job.limits, JobBudget(self.store, job), on_step)
        if isinstance(job.task, StudyTask):
            scored, cause = self._study_runner.run(job.task, session)
            if cause and not scored:
                return "failed", f"Nothing was scored. {cause}"
            return "done", f"Some results are unscored. The commonest cause: {cause}" if cause else FINISHED
        if isinstance(job.task, StressTask):
            StressRun(self.store, job.task, session, function).run()
            return "done", FINISHED
        if isinstance(job.task, QuestionTask):
            # The cause of an unscored answer may quote its debate, so it stays with the answer.
            Asking(self.store, job.task, session, function).run()
            return "done", FINISHED
        if isinstance(job.task, JudgingTask):
            causes = [self.judge(job.task, session)]
        elif isinstance(job.task, SelectionTask):
            causes = [selections.run(self.library, job.task, session, self._on_debate)]
        else:
            causes = self._on_debate(job.task, session)
        session.stop_if_refused()
        return ("failed", " ".join(filter(None, causes))) if any(causes) else ("done", FINISHED)

    def judge(self, task: JudgingTask, session: ModelSession) -> str | None:
        """Returns why some responses are unscored, if any are."""
        is_study = task.over == "study"
        items = self.studies.answers(task.name) if is_study else items_of(self.judging.set_rows(task.name))
        return shortfall(self.judging.score(task.judge, items, session))

    def _on_debate(self, task: DebateTask, session: ModelSession) -> list[str | None]:
        id_, causes = task.debate_id, list[str | None]()
        if task.plan:
            causes += self.runs.run(id_, task.plan, task.auditor, session)
        elif task.auditor:
            session.progress("Auditing: the anchor, then the gate")
            causes.append(self.audits.run(id_, task.auditor, session).cause)
        if task.reader:
            session.progress("Reading the turns")
            causes.append(self.audits.read(id_, task.reader, session).cause)
        if task.what_if:
            causes.append(self.replays.branch(id_, task.what_if, session).replay.cause)
        if task.question:
            causes.append(self.replays.explain(id_, task.question, session).cause)
        if task.judge:
            items = list(texts_of(self.library.get(id_)).values())
            causes.append(shortfall(self.judging.score(task.judge, items, session, id_)))
        return causes

    def _join_studies(self) -> None:
        """Every worker of a team runs every study, beside the others."""
        for job in self.jobs.active():
            if isinstance(job.task, StudyTask) and job.id not in self._joined:
                self._joined.add(job.id)
                threading.Thread(target=self._join, args=(job.id, job.task), daemon=True).start()

    def _join(self, job_id: str, task: StudyTask) -> None:
        try:
            self._study_runner.check(task)
            self.run(job_id)
        except InputError as error:  # One worker's settings must not stop the others.
            _log.error("This worker takes no share. %s", error)
            return
        except RiskTraceError as error:  # The database may be restarting.
            _log.error("Trying again. %s", error)

        self._joined.discard(job_id)


def _cause_of(error: Exception) -> str:
    """Why a job ended, in words that hold no key."""
    if isinstance(error, RiskTraceError):
        return str(error)
    _log.error("A job failed: %s", cause := scrub(f"{type(error).__name__}: {error}"))
    return cause
