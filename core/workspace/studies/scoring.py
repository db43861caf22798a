"""What a debate's results count as in a study. Scores are stored, and a missing one is worked out again."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import version
from itertools import chain

from risktrace.core.cores import on_every_core
from risktrace.core.models.base import ModelSpec
from risktrace.core.readers.versions import READERS_VERSION
from risktrace.core.study.design import Cell, Method
from risktrace.core.study.scores import Score, scores
from risktrace.core.values import digest
from risktrace.core.workspace.library import debates
from risktrace.core.workspace.library.investigations import results_of
from risktrace.db import debates as debate_rows
from risktrace.db import studies as study_rows
from risktrace.db.store import Location, Store, open_store, store_at

_METRICS_VERSION = digest([version("risktrace"), list(Score.model_fields)])[:12]
_WORTH_A_PROCESS, _DEBATES_A_BATCH = 50, 14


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


def score_all(store: Store, cells: Sequence[Cell]) -> dict[str, Mapping[Method, Score]]:
    """By debate. A recording that has just been loaded, or an upgrade, leaves a whole study to score."""
    wanted = [(cell.debate_id, cell.plan.arbiter) for cell in cells]
    if len(wanted) < _WORTH_A_PROCESS:
        return {id_: score(store, id_, model) for id_, model in wanted}
    batches = [wanted[at : at + _DEBATES_A_BATCH] for at in range(0, len(wanted), _DEBATES_A_BATCH)]
    return dict(chain.from_iterable(on_every_core(partial(_score_at, store.path), batches)))


def _score_at(
    where: Location, batch: Sequence[tuple[str, ModelSpec]]
) -> list[tuple[str, Mapping[Method, Score]]]:
    return [(id_, score(store_at(where), id_, model)) for id_, model in batch]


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
