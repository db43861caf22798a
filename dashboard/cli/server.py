"""Starting the dashboard."""

import os
import sys
import threading
import time
from pathlib import Path
from typing import Annotated

import typer

from risktrace.core.errors import InputError, RiskTraceError
from risktrace.dashboard.cli.output import tell, usage

Port = Annotated[int | None, typer.Option(min=1, max=65535, help="Default: 8501, or the next free port.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser tab.")]
Host = Annotated[
    str, typer.Option(metavar="ADDRESS", help="0.0.0.0 serves other machines, with sign-in or --no-sign-in.")
]
SettingsFile = Annotated[
    Path | None,
    typer.Option(
        "--settings", metavar="FILE", help="The operator's TOML file: sign-in, and the models offered."
    ),
]
NoSignIn = Annotated[
    bool, typer.Option("--no-sign-in", help="Let anyone who can reach it read, label, run and delete.")
]

_APP = Path(__file__).parents[1] / "app.py"
_LOOPBACK = "127.0.0.1"
# The first page has the processor to itself for this long. One that needs more recordings loads them.
_LANDING_SECONDS = 10
# Flags outrank a user's own Streamlit settings, which could otherwise undo these.
_QUIET = (
    "--browser.gatherUsageStats=false",
    "--server.showEmailPrompt=false",
    "--server.fileWatcherType=none",
)


def serve(
    port: Port = None,
    no_browser: NoBrowser = False,
    host: Host = _LOOPBACK,
    settings_file: SettingsFile = None,
    no_sign_in: NoSignIn = False,
) -> None:
    """Start the dashboard, on this machine only unless --host says otherwise."""
    with usage():
        flags = [*_QUIET, *_guard(host, settings_file, no_sign_in)]
    from streamlit.web import cli as streamlit

    from risktrace.db import recordings
    from risktrace.db.store import open_store

    recordings.load_shipped(open_store(), landing_only=True)
    threading.Thread(target=_catch_up, daemon=True).start()
    flags += [f"--server.headless={no_browser}", *([f"--server.port={port}"] if port else [])]
    streamlit.main(["run", str(_APP), *flags], standalone_mode=False)
    # A model call may take minutes to return. Its job is durable, and goes on at the next start.
    sys.stdout.flush()
    os._exit(0)


def _guard(host: str, settings_file: Path | None, no_sign_in: bool) -> list[str]:
    """Put the operator's settings in force, and return Streamlit's flags for them."""
    from risktrace.dashboard import access

    settings = access.read_settings(settings_file) if settings_file else access.Settings()
    if settings.auth and no_sign_in:
        raise InputError("The settings ask for sign-in. Leave out --no-sign-in.")
    if not (access.is_loopback(host) or settings.auth or no_sign_in):
        raise InputError(
            f"Other machines can reach {host}. Give --settings with sign-in and an allow-list, or say "
            "--no-sign-in."
        )
    access.enforce(settings if settings_file or no_sign_in else None)
    names = [] if no_sign_in else filter(None, {_LOOPBACK, "localhost", host, settings.public_host})
    secrets = [f"--secrets.files={settings_file.absolute()}"] if settings_file else []
    return [f"--server.address={host}", *(f"--server.allowedHosts={name}" for name in names), *secrets]


def _catch_up() -> None:
    """Take up the work that a former server left, and load the rest of the recordings."""
    from risktrace.db import recordings
    from risktrace.db.jobs.records import unfinished
    from risktrace.db.store import open_store

    try:
        if unfinished(store := open_store()) or store.shared:
            from risktrace.db.jobs import engine

            engine.start()
        time.sleep(_LANDING_SECONDS)
        recordings.load_shipped(store)
    except RiskTraceError as error:
        tell(str(error))
