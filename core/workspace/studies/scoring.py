"""What a debate's results count as in a study. Scores are stored, and a missing one is worked out again."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib.metadata import version

from risktrace.core.models.base import ModelSpec
from risktrace.core.readers.versions import READERS_VERSION
from risktrace.core.study.design import Cell, Method
from risktrace.core.study.scores import Score, scores
from risktrace.core.values import digest
from risktrace.core.workspace.library import debates
from risktrace.core.workspace.library.investigations import results_of
from risktrace.db import debates as debate_rows
from risktrace.db import studies as study_rows
from risktrace.db.store import Store, open_store

_METRICS_VERSION = digest([version("risktrace"), list(Score.model_fields)])[:12]
_WORTH_A_PROCESS = 50


def stamp(revision: str) -> str:
    """Stored scores are remade when their debate, the metrics or the readers change."""
    return f"{revision}:{_METRICS_VERSION}:{READERS_VERSION}"


def score(store: Store, debate_id: str, model: ModelSpec) -> Mapping[Method, Score]:
    """An audit by another model or server, which an analyst may have added, is no part of the study.

    Any model's reading of the turns is, since it measures the study and does not take part in it.
    """
    with store.read() as connection:
        if not debates.is_stored(connection, debate_id):
            return {}
        revision = debate_rows.get(connection, debate_id, "revision").revision
        debate, marks = debates.load(connection, debate_id), debates.current_marks(connection, debate_id)
        results = results_of(connection, debate_id, model)
        results = results.replace(reading=results_of(connection, debate_id).reading)
    by_method = scores(debate, results, marks)
    content = {str(method): each.model_dump() for method, each in by_method.items()}
    with store.write(debate_id) as connection:
        if debates.is_stored(connection, debate_id):
            study_rows.put_scores(connection, debate_id, stamp(revision), content)
    return by_method


@contextmanager
def scorer(store: Store, debate_count: int) -> Iterator[Callable[[Cell], object]]:
    """A large study is scored in a second process, since reading its debates is half of the work.

    That process ends when its input does, and so also when this one is killed.
    """
    if debate_count < _WORTH_A_PROCESS or store is not open_store():
        yield lambda cell: score(store, cell.debate_id, cell.plan.arbiter)
        return
    quiet = subprocess.DEVNULL
    # -P keeps the working folder, and whatever is in it, off the path of imports.
    command = [sys.executable, "-P", "-m", __name__]
    with subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet) as process:

        def hand_over(cell: Cell) -> None:
            assert process.stdin
            with suppress(OSError):
                line = json.dumps([cell.debate_id, cell.plan.arbiter.model_dump()])
                process.stdin.write(f"{line}\n".encode())

        yield hand_over


if __name__ == "__main__":
    for line in sys.stdin:
        debate_id, arbiter = json.loads(line)
        score(open_store(), debate_id, ModelSpec.model_validate(arbiter))
