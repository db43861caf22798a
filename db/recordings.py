"""Recordings: debates with the results and the calls of a real model, one JSON object a line."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from risktrace.assets import ASSETS
from risktrace.core.debate import Debate
from risktrace.core.investigation import Results
from risktrace.core.labelling.queues import Recipe
from risktrace.core.models.calls import Call
from risktrace.core.protocol import Plan
from risktrace.core.study.design import Study
from risktrace.core.values import Value
from risktrace.db import calls, debates, saved, search
from risktrace.db.investigations import add_result, results_of
from risktrace.db.labelling import queues
from risktrace.db.store import Store
from risktrace.db.studies import records

_FOLDER = ASSETS / "recordings"
_LANDING = "landing.jsonl"


class Recorded(Value):
    format: Literal["risktrace.recording/1"] = "risktrace.recording/1"
    plan: Plan
    debate: dict[str, Any]
    results: Results
    calls: tuple[Call, ...]


class RecordedStudy(Value):
    """The first line of a study's recording."""

    format: Literal["risktrace.study/1"] = "risktrace.study/1"
    study: Study
    debate_ids: list[str]


_Line: TypeAdapter[Recorded | RecordedStudy] = TypeAdapter(
    Annotated[Recorded | RecordedStudy, Field(discriminator="format")]
)


def write_study(store: Store, name: str, path: Path) -> None:
    """As far as it has got."""
    study = records.design(store, name)
    cells = records.cells(store, study)
    begun = {cell.debate_id: cell.plan for cell in cells if debates.revision(store, cell.debate_id)}
    heading = RecordedStudy(study=study, debate_ids=[cell.debate_id for cell in cells])
    write(store, begun, f"Part of the study {name}.", path, heading)


def write(
    store: Store, plans: Mapping[str, Plan], note: str, path: Path, heading: Value | None = None
) -> None:
    """`plans` go by the id of their debate."""
    lines = [heading.model_dump_json()] if heading else []
    for id_, plan in plans.items():
        with store.read() as connection:
            debate, results = debates.load(connection, id_), results_of(connection, id_, plan.arbiter.name)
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
    lines = [_Line.validate_json(line) for line in data.splitlines()]
    if isinstance(heading := lines[0], RecordedStudy) and heading.study.name not in records.standings(store):
        records.create(store, heading.study, heading.debate_ids)
    with store.write() as connection:
        for recorded in (line for line in lines if isinstance(line, Recorded)):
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
        opening = min(failures)[1] if failures else next(iter(ids), "")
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
    ids = [id_ for path in fresh for id_ in load(store, path)]
    if ids and not queues.everything(store):
        queues.create(store, Recipe(name="demo"))
    return ids


def landing(store: Store) -> str | None:
    """The debate that the dashboard opens on: the recorded failure, or else the newest."""
    recorded = saved.everything(store, "recording").get(_LANDING)
    if recorded and debates.revision(store, recorded["opens_on"]):
        return str(recorded["opens_on"])
    return next((listed.id for listed in search.find(store, search.Filter(), limit=1)), None)
