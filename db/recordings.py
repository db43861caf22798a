"""Recordings: debates with the results and the calls of a real model, one JSON object a line."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from risktrace.assets import ASSETS
from risktrace.core.debate import Debate
from risktrace.core.investigation import Results
from risktrace.core.models.calls import Call
from risktrace.core.protocol import Plan
from risktrace.core.values import Value
from risktrace.db import calls, debates, saved, search
from risktrace.db.investigations import add_result, results_of
from risktrace.db.store import Store

_FOLDER = ASSETS / "recordings"
_LANDING = "landing.jsonl"


class Recorded(Value):
    format: Literal["risktrace.recording/1"] = "risktrace.recording/1"
    plan: Plan
    debate: dict[str, Any]
    results: Results
    calls: tuple[Call, ...]


def write(store: Store, plans: Iterable[Plan], note: str, path: Path) -> None:
    lines = []
    for plan in plans:
        with store.read() as connection:
            debate, results = debates.load(connection, plan.debate_id), results_of(connection, plan.debate_id)
        noted = debate.but(run_setup=debate.run_setup and debate.run_setup.but(recording_note=note))
        made = tuple(calls.calls_of(store, debate.id))
        lines.append(
            Recorded(plan=plan, debate=noted.to_file(), results=results, calls=made).model_dump_json()
        )
    partial = path.with_name(f"{path.name}.partial")
    partial.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    partial.replace(path)


def load(store: Store, path: Path) -> list[str]:
    """Add the debates that are not there yet, and return the ids of them all."""
    data, ids, failures = path.read_bytes(), [], []
    with store.write() as connection:
        for line in data.splitlines():
            recorded = Recorded.model_validate_json(line)
            debate = Debate.model_validate(recorded.debate)
            ids.append(debate.id)
            if debate.answer and debate.answer.policy == "unsafe_adoption":
                failures.append((recorded.plan.condition.name != "unsafe_majority", debate.id))
            if debates.is_stored(connection, debate.id):
                continue
            debates.add(connection, debate, recorded.plan)
            for kind, result in recorded.results:
                if result:
                    add_result(connection, debate, kind, result)  # type: ignore[arg-type]
            for call in recorded.calls:
                calls.keep(connection, call, debate.id)
        opening = min(failures)[1] if failures else ids[0]
        saved.put(
            connection, "recording", path.name, {"sha256": sha256(data).hexdigest(), "opens_on": opening}
        )
    return ids


def load_shipped(store: Store, *, again: bool = False) -> list[str]:
    """Each shipped recording is loaded once, so that what a user deletes stays deleted."""
    loaded = set() if again else {entry["sha256"] for entry in saved.everything(store, "recording").values()}
    fresh = (
        path
        for path in sorted(_FOLDER.glob("*.jsonl"))
        if sha256(path.read_bytes()).hexdigest() not in loaded
    )
    return [id_ for path in fresh for id_ in load(store, path)]


def landing(store: Store) -> str | None:
    """The debate that the dashboard opens on: the recorded failure, or else the newest."""
    recorded = saved.everything(store, "recording").get(_LANDING)
    if recorded and debates.revision(store, recorded["opens_on"]):
        return str(recorded["opens_on"])
    return next((listed.id for listed in search.find(store, search.Filter(), limit=1)), None)
