"""Starting the dashboard."""

import os
import sys
import threading
import time
from pathlib import Path
from typing import Annotated

import typer

from risktrace.dashboard.cli.output import show, tell, usage
from risktrace.dashboard.server import warming
from risktrace.errors import InputError, RiskTraceError
from risktrace.extras import require_extra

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

_SERVER = Path(__file__).parents[1] / "server"
_LOOPBACK = "127.0.0.1"
_PAUSE_SECONDS = 0.05
# Flags outrank a user's own Streamlit settings, which could otherwise undo these.
_QUIET = (
    "--browser.gatherUsageStats=false",
    # Otherwise Streamlit rewrites its coding skills under the user's home. RiskTrace opens the tab itself.
    "--server.headless=true",
    "--server.fileWatcherType=none",
    # With its welcome, Streamlit lays an advertisement over the page, and may look up the public address.
    "--logger.hideWelcomeMessage=true",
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
        flags = [*_guard(host, settings_file, no_sign_in), *_QUIET]
    from streamlit.web import cli as streamlit

    # No option turns off this check, which deletes a ~/.streamlit/credentials.toml that it cannot read.
    streamlit.check_credentials = lambda: None  # type: ignore[attr-defined]
    threading.Thread(target=_behind_the_page, args=(host, no_browser), daemon=True).start()
    flags += [f"--server.port={port}"] if port else []
    streamlit.main(["run", *flags], standalone_mode=False)
    # A model call may take minutes to return. Its job is durable, and goes on at the next start.
    sys.stdout.flush()
    os._exit(0)


def _guard(host: str, settings_file: Path | None, no_sign_in: bool) -> list[str]:
    """Put the operator's settings in force, and return Streamlit's script and flags for them."""
    local = [f"--server.address={host}", *(f"--server.allowedHosts={h}" for h in (_LOOPBACK, "localhost"))]
    if (host, settings_file, no_sign_in) == (_LOOPBACK, None, False):
        return [str(_SERVER / "app.py"), *local]
    from risktrace.dashboard import access

    settings = access.read_settings(settings_file) if settings_file else access.Settings()
    if settings.auth and no_sign_in:
        raise InputError("The settings ask for sign-in. Leave out --no-sign-in.")
    if not (access.is_loopback(host) or settings.auth or no_sign_in):
        raise InputError(
            f"Other machines can reach {host}. Give --settings with sign-in and an allow-list, or say "
            "--no-sign-in."
        )
    if settings.auth:
        require_extra("team", "authlib", "Sign-in")
        if not settings.roles:
            tell("The settings have no [roles], so everyone who signs in is a viewer.")
    access.enforce(settings if settings_file or no_sign_in else None)
    hosts = [f"--server.allowedHosts={name}" for name in (host, settings.public_host) if name]
    secrets = [f"--secrets.files={settings_file.absolute()}"] if settings_file else []
    script = _SERVER / ("guarded.py" if settings.auth else "app.py")
    return [str(script), *(local[:1] if no_sign_in else local + hosts), *secrets]


def _behind_the_page(host: str, no_browser: bool) -> None:
    from streamlit import cli_util, runtime
    from streamlit.web.server.server_util import get_display_address, get_url

    while not runtime.exists() or runtime.get_instance().state == runtime.RuntimeState.INITIAL:
        time.sleep(_PAUSE_SECONDS)
    time.sleep(_PAUSE_SECONDS)
    show(f"RiskTrace is at {(url := get_url(get_display_address(host)))}")
    if not no_browser:
        # A browser that runs in the terminal returns only when it is closed.
        threading.Thread(target=cli_util.open_browser, args=(url,), daemon=True).start()
    try:
        warming.warm()
    except RiskTraceError as error:
        tell(f"Error: {error}")
        os._exit(1)
    try:
        warming.catch_up()
    except RiskTraceError as error:
        tell(str(error))
