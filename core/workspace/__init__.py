"""The application layer. The pages, the commands and the Python API all call a `Workspace`."""

from functools import cache, cached_property
from typing import TYPE_CHECKING

from risktrace.db.store import Store, open_store

if TYPE_CHECKING:
    from risktrace.core.workspace.audits import Audits
    from risktrace.core.workspace.backups import Backups
    from risktrace.core.workspace.collections.overviews import Overviews
    from risktrace.core.workspace.collections.scanning import Scanning
    from risktrace.core.workspace.collections.search import Search
    from risktrace.core.workspace.collections.selections import Selections
    from risktrace.core.workspace.deleting.service import Deleting
    from risktrace.core.workspace.deleting.trash import Trash
    from risktrace.core.workspace.jobs.service import Jobs
    from risktrace.core.workspace.jobs.worker import Worker
    from risktrace.core.workspace.judging import Judging
    from risktrace.core.workspace.labelling.service import Labelling
    from risktrace.core.workspace.library.cases import Cases
    from risktrace.core.workspace.library.imports import Imports
    from risktrace.core.workspace.library.service import Library
    from risktrace.core.workspace.models import Models
    from risktrace.core.workspace.questions import Questions
    from risktrace.core.workspace.recordings import Recordings
    from risktrace.core.workspace.replays import Replays
    from risktrace.core.workspace.reports import Reports
    from risktrace.core.workspace.runs import Runs
    from risktrace.core.workspace.stress.service import StressTests
    from risktrace.core.workspace.studies.service import Studies


class Workspace:
    """One store, and a service for each thing that can be done with it.

    A service is imported when it is first used, so that a command loads only what it needs.
    """

    def __init__(self, store: Store) -> None:
        self.store = store

    @property
    def name(self) -> str:
        """Where the store is, for messages. It holds no password."""
        return self.store.backend.name

    @cached_property
    def recordings(self) -> "Recordings":
        from risktrace.core.workspace.recordings import Recordings

        return Recordings(self.store, self.search, self.labelling, self.models, self.studies, self.replays)

    @cached_property
    def reports(self) -> "Reports":
        from risktrace.core.workspace.reports import Reports

        return Reports(self.library, self.judging, self.labelling, self.models, self.replays)

    @cached_property
    def backups(self) -> "Backups":
        from risktrace.core.workspace.backups import Backups

        return Backups(self.store)

    @cached_property
    def library(self) -> "Library":
        from risktrace.core.workspace.library.service import Library

        return Library(self.store)

    @cached_property
    def search(self) -> "Search":
        from risktrace.core.workspace.collections.search import Search

        return Search(self.store)

    @cached_property
    def scanning(self) -> "Scanning":
        from risktrace.core.workspace.collections.scanning import Scanning

        return Scanning(self.store)

    @cached_property
    def selections(self) -> "Selections":
        from risktrace.core.workspace.collections.selections import Selections

        return Selections(self.store)

    @cached_property
    def overviews(self) -> "Overviews":
        from risktrace.core.workspace.collections.overviews import Overviews

        return Overviews(self.store, self.search)

    @cached_property
    def questions(self) -> "Questions":
        from risktrace.core.workspace.questions import Questions

        return Questions(self.store, self.models)

    @cached_property
    def imports(self) -> "Imports":
        from risktrace.core.workspace.library.imports import Imports

        return Imports(self.store)

    @cached_property
    def cases(self) -> "Cases":
        from risktrace.core.workspace.library.cases import Cases

        return Cases(self.store)

    @cached_property
    def deleting(self) -> "Deleting":
        from risktrace.core.workspace.deleting.service import Deleting

        return Deleting(self.store)

    @cached_property
    def trash(self) -> "Trash":
        from risktrace.core.workspace.deleting.trash import Trash

        return Trash(self.store, self.deleting)

    @cached_property
    def labelling(self) -> "Labelling":
        from risktrace.core.workspace.labelling.service import Labelling

        return Labelling(self.store)

    @cached_property
    def judging(self) -> "Judging":
        from risktrace.core.workspace.judging import Judging

        return Judging(self.store)

    @cached_property
    def models(self) -> "Models":
        from risktrace.core.workspace.models import Models

        return Models(self.store)

    @cached_property
    def audits(self) -> "Audits":
        from risktrace.core.workspace.audits import Audits

        return Audits(self.library)

    @cached_property
    def replays(self) -> "Replays":
        from risktrace.core.workspace.replays import Replays

        return Replays(self.store, self.library)

    @cached_property
    def runs(self) -> "Runs":
        from risktrace.core.workspace.runs import Runs

        return Runs(self.store, self.audits)

    @cached_property
    def studies(self) -> "Studies":
        from risktrace.core.workspace.studies.service import Studies

        return Studies(self.store, self.models)

    @cached_property
    def stress(self) -> "StressTests":
        from risktrace.core.workspace.stress.service import StressTests

        return StressTests(self.store, self.models)

    @cached_property
    def jobs(self) -> "Jobs":
        from risktrace.core.workspace.jobs.service import Jobs

        return Jobs(self.store)

    @cached_property
    def worker(self) -> "Worker":
        from risktrace.core.workspace.jobs.worker import Worker

        return Worker(
            self.store,
            self.jobs,
            self.models,
            self.library,
            self.runs,
            self.audits,
            self.replays,
            self.judging,
            self.studies,
        )


def open_workspace() -> Workspace:
    """The workspace on the store that the environment names."""
    return _workspace_on(open_store())


@cache
def _workspace_on(store: Store) -> Workspace:
    return Workspace(store)
