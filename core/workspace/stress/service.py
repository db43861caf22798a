"""Creating, estimating and showing stress tests. `workspace.worker` runs them."""

import re
from collections import Counter
from itertools import count

from risktrace.core.models.limits import Limits, default_limits
from risktrace.core.stress.design import Design
from risktrace.core.stress.estimate import StressEstimate, calls_of
from risktrace.core.stress.report import StressReport, report
from risktrace.core.stress.results import Progress
from risktrace.core.study.estimate import priced
from risktrace.core.workspace.models import Models
from risktrace.core.workspace.roles import needs
from risktrace.core.workspace.stress import records
from risktrace.core.workspace.stress.task import StressTask
from risktrace.db import collections, saved
from risktrace.db import jobs as job_rows
from risktrace.db.store import Connection, Store
from risktrace.errors import InputError

_NAME = re.compile(r"\w[\w.-]{0,59}")


class StressTests:
    def __init__(self, store: Store, models: Models) -> None:
        self._store, self._models = store, models

    def names(self) -> list[str]:
        with self._store.read() as connection:
            return saved.names(connection, "stress")

    def stored(self, name: str) -> records.StoredTest:
        with self._store.read() as connection:
            if test := records.read(connection, name):
                return test
        raise InputError(f"There is no stress test {name!r}. Stored: {', '.join(self.names()) or 'none'}.")

    def progress(self, name: str) -> Progress:
        """Its design, and each debate's result and id."""
        test = self.stored(name)
        with self._store.read() as connection:
            return Progress(test.design, records.results(connection, name), test.settled_after)

    def report(self, name: str) -> StressReport:
        made = report(name, self.progress(name))
        with self._store.read() as connection:
            jobs = job_rows.newest(connection, 1, stress=name) if made.pending else ()
        causes = (job["message"] for job in jobs if job["state"] in ("stopped", "cancelled"))
        return made.replace(stopped=next(causes, None))

    def name_for(self, design: Design, stem: str) -> str:
        """The same design gets the same name, so that running it again resumes it.

        A function can change without its file changing, so its finished test is never taken for a new one.
        """
        words = "-".join(re.findall(r"\w+", stem))[:40] or "panel"
        base = f"{words}-{design.identity[:6]}"
        stored = set(self.names())
        names = (f"{base}-{n}" if n > 1 else base for n in count(1))
        return next(name for name in names if design.panel or name not in stored or self.report(name).pending)

    def estimate(self, name: str, design: Design, limits: Limits) -> StressEstimate:
        """Of what is left to run. Raises `InputError`."""
        with self._store.read() as connection:
            _check(connection, name, design)
            done = {key for key, each in records.results(connection, name).items() if not each.broke_off}
        first, second = (
            priced(debates, Counter(calls), limits.price, self._models.profile_of)
            for debates, calls in calls_of(design, done)
        )
        if not design.panel:
            return StressEstimate(
                debates=first.debates, calls=first.debates, prompt_tokens=0, completion_tokens=0, cost=None
            )
        return StressEstimate(**first.model_dump(), remedies=second)

    @needs("spend")
    def prepare(self, name: str, design: Design, limits: Limits, stop_at: float | None = None) -> StressTask:
        """Create the test if it is not there, and return the task of a job that runs what is left."""
        models = design.panel.models if design.panel else ()
        limits.over(default_limits()).check_prices(list(models))
        with self._store.write() as connection:
            stored = _check(connection, name, design) or records.StoredTest(design=design)
            records.write(connection, name, stored.replace(design=design))
        steps = len(design.questions) * (len(design.conditions) + len(design.usable_remedies))
        return StressTask(name=name, models=models, step_count=steps, stop_at=stop_at)


def _check(connection: Connection, name: str, design: Design) -> records.StoredTest | None:
    """The test, if it is stored already."""
    if not _NAME.fullmatch(name):
        raise InputError("A stress test's name has up to 60 letters, digits, dots and hyphens, and no space.")
    if not (stored := records.read(connection, name)):
        if collections.ids_in(connection, name):
            raise InputError(f"There is already a collection named {name!r}. Choose another name.")
        return None
    if stored.design.identity != design.identity:
        raise InputError(
            f"The stress test {name!r} has another panel, server, prompts or questions. Choose a new name; "
            "calls that two tests share are made once."
        )
    return stored
