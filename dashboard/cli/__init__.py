"""The `risktrace` command. Commands import what they need when they run, so that each starts quickly."""

import atexit
import gc
import sys
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated

import typer

from risktrace.dashboard.cli import (
    analysis,
    auditing,
    deleting,
    importing,
    judges,
    labels,
    library,
    local,
    questions,
    replays,
    runs,
    scanning,
    server,
    stress,
    studies,
    team,
)
from risktrace.dashboard.cli.output import show_json, tell
from risktrace.dashboard.cli.progress import turns_progress
from risktrace.dashboard.cli.repeats import NoRepeats
from risktrace.errors import RiskTraceError

app = typer.Typer(
    cls=NoRepeats,
    help="Forensics for multi-agent LLM debates. With no command, starts the dashboard.",
    add_completion=False,
    # Typer's tracebacks show local variables, and a key may be one.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_COMMANDS: dict[str, Callable[..., None]] = {
    "serve": server.serve,
    "demo": library.demo,
    "import": importing.import_files,
    "receive": importing.receive,
    "list": library.list_debates,
    "collections": scanning.collections,
    "scan": scanning.scan,
    "ask": questions.ask,
    "export": library.export,
    "stored": deleting.stored,
    "delete": deleting.delete,
    "mask": analysis.mask,
    "trace": analysis.trace,
    "mark": analysis.mark,
    "audit": auditing.audit,
    "explain": replays.explain,
    "whatif": replays.whatif,
    "results": replays.results,
    "report": replays.report,
    "graph": replays.graph,
    "save-case": replays.save_case,
    "embedder": analysis.embedder,
    "local": local.local,
    "cases": runs.cases,
    "run": runs.run,
    "record": runs.record,
    "panel": stress.draft_panel,
    "backup": team.backup,
    "copy": team.copy,
    "worker": team.worker,
}
for _name, _command in _COMMANDS.items():
    app.command(_name)(_command)
app.command("stress", cls=stress.WithLists)(stress.stress)
app.add_typer(questions.app, name="questions")
app.add_typer(stress.app, name="stress-tests")
app.add_typer(studies.app, name="study")
app.add_typer(judges.app, name="judge")
app.add_typer(labels.app, name="labels")


@app.callback(invoke_without_command=True)
def _top(
    context: typer.Context,
    port: server.Port = None,
    no_browser: server.NoBrowser = False,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if show_version:
        typer.echo(version("risktrace"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        server.serve(port, no_browser)


def main() -> None:
    # At the default of 700, a tenth of a command's time goes on searching its modules for garbage.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # A last search, on the way out, would take a second.
    try:
        with turns_progress():
            app(prog_name="risktrace")
    except RiskTraceError as error:
        if "--json" in sys.argv:
            show_json({"error": str(error)})
        tell(f"Error: {error}")
        sys.exit(1)
