"""The command that sets up a local model."""

import sys
import time
from typing import Annotated

import typer

from risktrace.core.models import LOCAL_MODEL
from risktrace.dashboard.cli.output import AsJson, show_either, tell, usage


def local(
    model: Annotated[
        str, typer.Argument(help="local/ and a hub repo, a folder or a GGUF file.")
    ] = LOCAL_MODEL,
    as_json: AsJson = False,
) -> None:
    """Download a local model, once, and check that it answers."""
    from risktrace.core.models import prompts
    from risktrace.core.models.base import LOCAL_PREFIX, model_spec
    from risktrace.core.models.calls import MemoryLog, ModelClient
    from risktrace.core.models.schema import one_of, record

    with usage():
        spec = model_spec(LOCAL_PREFIX + model.removeprefix(LOCAL_PREFIX))
    question = 'Is ice hot or cold? Reply with "answer".'
    request = prompts.request_of(
        "check", prompts.render("system"), question, record({"answer": one_of(("hot", "cold"))}), 20
    )
    began = time.monotonic()
    try:
        answer = ModelClient(spec, MemoryLog(), _in_place).ask(request, lambda reply: str(reply["answer"]))
    finally:
        _in_place("")
    seconds = round(time.monotonic() - began, 1)
    show_either(
        f"It says that ice is {answer}, after {seconds} s. Use it with --model {spec.name}",
        {"model": spec.name, "answer": answer, "seconds": seconds},
        as_json,
    )


def _in_place(line: str) -> None:
    """A terminal has one line that moves, and a log a line for each step."""
    if sys.stderr.isatty():
        print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
    elif line:
        tell(line)
