"""Starting the dashboard."""

import os
import sys
import threading
from pathlib import Path
from typing import Annotated

import typer

from risktrace.core.errors import RiskTraceError
from risktrace.dashboard.cli.output import tell

Port = Annotated[int | None, typer.Option(min=1, max=65535, help="Default: 8501, or the next free port.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser tab.")]

_APP = Path(__file__).parents[1] / "app.py"
# Flags outrank a user's own Streamlit settings, which could otherwise undo these.
_PRIVATE = (
    "--server.address=127.0.0.1",
    "--server.allowedHosts=127.0.0.1",
    "--server.allowedHosts=localhost",
    "--browser.gatherUsageStats=false",
    "--server.showEmailPrompt=false",
    "--server.fileWatcherType=none",
)


def serve(port: Port = None, no_browser: NoBrowser = False) -> None:
    """Start the dashboard on this machine only."""
    from streamlit.web import cli as streamlit

    from risktrace.db import recordings
    from risktrace.db.store import open_store

    recordings.load_shipped(open_store())
    threading.Thread(target=_resume_jobs, daemon=True).start()
    flags = [*_PRIVATE, f"--server.headless={no_browser}", *([f"--server.port={port}"] if port else [])]
    streamlit.main(["run", str(_APP), *flags], standalone_mode=False)
    # A model call may take minutes to return. Its job is durable, and goes on at the next start.
    sys.stdout.flush()
    os._exit(0)


def _resume_jobs() -> None:
    from risktrace.db.jobs import records
    from risktrace.db.store import open_store
    from risktrace.db.studies.records import standings

    try:
        store = open_store()
        if records.active(store) or any(study.active for study in standings(store).values()):
            from risktrace.db.jobs import engine

            engine.start()
    except RiskTraceError as error:
        tell(str(error))
