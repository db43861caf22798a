"""What the dashboard does once it listens, while the browser is still fetching the page."""

import gc
import logging
import threading
import time
from functools import cache
from importlib import import_module

from risktrace.errors import RiskTraceError

# The first page has the processor to itself for this long. One that needs more recordings loads them.
_LANDING_SECONDS = 10
_TRASH_SECONDS = 3600
_FIRST_PAGE = (
    "widgets.conditions",
    "widgets.details",
    "widgets.editor",
    "pages.investigate.explaining",
    "pages.investigate.graph",
    "pages.investigate.header",
    "pages.investigate.judge_scores",
    "widgets.verdicts",
)
_warming = threading.Lock()


def warm() -> None:
    """A page waits here too, since two threads that import the same libraries can see them half made."""
    with _warming:
        _once()


@cache
def _once() -> None:
    from risktrace.core.workspace import open_workspace
    from risktrace.dashboard.figures.propagation import propagation

    workspace = open_workspace()
    workspace.recordings.load_shipped(landing_only=True)
    for part in _FIRST_PAGE:
        import_module(f"risktrace.dashboard.{part}")
    if landing := workspace.recordings.landing():
        propagation(workspace.library.investigate(landing), None, 0)
    # What is loaded by now stays for good, so the collector need not walk through it again.
    gc.freeze()


def catch_up() -> None:
    """Take up the jobs, the scan and the deletion that were left, and load the rest of the recordings.

    It then stays to empty the trash of what is due.
    """
    from risktrace.core.workspace import open_workspace
    from risktrace.core.workspace.collections.search import Filter

    workspace = open_workspace()
    if workspace.jobs.active() or workspace.jobs.are_shared:
        workspace.worker.start_engine()
    time.sleep(_LANDING_SECONDS)
    workspace.recordings.load_shipped()
    workspace.scanning.start(Filter())
    workspace.deleting.finish()
    while True:
        try:
            workspace.trash.empty_what_is_due()
        except RiskTraceError as error:
            logging.getLogger(__name__).error("The trash was not emptied. %s", error)
        time.sleep(_TRASH_SECONDS)
