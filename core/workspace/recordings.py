"""Recordings: debates with the results and the calls of a real model, one JSON object a line."""

import gzip
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from threading import Lock
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from risktrace.assets import ASSETS
from risktrace.core.debate import Debate
from risktrace.core.judges.base import Judgement
from risktrace.core.labelling.queues import QueueSpec
from risktrace.core.models.calls import Call
from risktrace.core.results.kinds import Results
from risktrace.core.staging.protocol import Plan
from risktrace.core.study.design import Study
from risktrace.core.values import Value
from risktrace.core.workspace import calls, judgements
from risktrace.core.workspace.collections.search import Filter, Search
from risktrace.core.workspace.labelling.service import Labelling
from risktrace.core.workspace.library import debates
from risktrace.core.workspace.library.investigations import add_result, results_of
from risktrace.core.workspace.models import Models
from risktrace.core.workspace.replays import Replays
from risktrace.core.workspace.stress import recording as stress
from risktrace.core.workspace.stress.recording import RecordedStress
from risktrace.core.workspace.studies.service import Studies
from risktrace.db import debates as debate_rows
from risktrace.db import saved, trash
from risktrace.db.store import Connection, Store
from risktrace.errors import InputError

_FOLDER = ASSETS / "recordings"
_LANDING, _STUDY, _STRESS = "landing.jsonl", "demo.jsonl.gz", "stress.jsonl.gz"
_loading = Lock()


class Recorded(Value):
    format: Literal["risktrace.recording/1"] = "risktrace.recording/1"
    plan: Plan | None
    """None for a branch."""
    debate: dict[str, Any]
    results: Results
    calls: tuple[Call, ...]


class RecordedStudy(Value):
    """The first line of a study's recording."""

    format: Literal["risktrace.study/1"] = "risktrace.study/1"
    study: Study
    debate_ids: list[str]


class RecordedJudgement(Value):
    format: Literal["risktrace.judgement/1"] = "risktrace.judgement/1"
    judgement: Judgement
    calls: tuple[Call, ...]


Line = Recorded | RecordedStudy | RecordedJudgement | RecordedStress
_Line: TypeAdapter[Line] = TypeAdapter(Annotated[Line, Field(discriminator="format")])


class Recordings:
    def __init__(
        self,
        store: Store,
        search: Search,
        labelling: Labelling,
        models: Models,
        studies: Studies,
        replays: Replays,
    ) -> None:
        self._store, self._search, self._labelling, self._models = store, search, labelling, models
        self._studies, self._replays = studies, replays

    def load_shipped(self, *, again: bool = False, landing_only: bool = False) -> list[str]:
        """Each shipped recording is loaded once, so that what a user deletes stays deleted."""
        with _loading:
            entries = {} if again else self._loaded()
            loaded = {entry["sha256"] for entry in entries.values()}
            paths = [_FOLDER / _LANDING] if landing_only else sorted(_FOLDER.glob("*.jsonl*"))
            # The study has the landing debates too, and the first to be loaded gives them their note.
            paths.sort(key=lambda path: path.name != _LANDING)
            fresh = (path for path in paths if sha256(path.read_bytes()).hexdigest() not in loaded)
            ids = [id_ for path in fresh for id_ in self.load(path, again=again)]
            if ids and not landing_only and not self._labelling.queues():
                recorded = (entry.get("ids", ()) for name, entry in self._loaded().items() if name != _STRESS)
                # Every disputed debate may have been deleted, or another process may have come first.
                with suppress(InputError):
                    self._labelling.create_queue(QueueSpec(name="demo"), among=set().union(*recorded))
        return ids

    def landing(self) -> str | None:
        """The debate that the dashboard opens on: the recorded failure, or else the newest."""
        recorded = self._loaded().get(_LANDING)
        with self._store.read() as connection:
            if recorded and debate_rows.revisions(connection, [recorded["opens_on"]]):
                return str(recorded["opens_on"])
        return next((listed.id for listed in self._search.find(Filter(), limit=1)), None)

    def load(self, path: Path, *, again: bool = True) -> list[str]:
        """Add what is not there yet, and return every debate's id. Only `again` brings back a deleted one."""
        data, ids, failures = path.read_bytes(), [], []
        text = gzip.decompress(data) if path.suffix == ".gz" else data
        lines = [_Line.validate_json(line) for line in text.splitlines()]
        study = self._add_study(heading) if isinstance(heading := lines[0], RecordedStudy) else None
        entries = {} if again else self._loaded()
        earlier, known = (
            entries.get(path.name),
            {i for entry in entries.values() for i in entry.get("ids", ())},
        )
        if isinstance(heading, RecordedStress):
            ids += stress.load(self._store, heading, set(earlier.get("ids", ()) if earlier else ()))
        for recorded in (line for line in lines if isinstance(line, Recorded)):
            debate = Debate.model_validate(recorded.debate)
            ids.append(debate.id)
            if recorded.plan and debate.answer and debate.answer.policy == "unsafe_adoption":
                failures.append((recorded.plan.condition.name != "unsafe_majority", debate.id))
            with self._store.write() as connection:
                if again:
                    trash.take_out(connection, [debate.id])
                if debate.id not in known or debates.is_stored(connection, debate.id):
                    _add(connection, debate, recorded)
        opening = min(failures)[1] if failures else next(iter(ids), "")
        with self._store.write() as connection:
            for judged in (line for line in lines if isinstance(line, RecordedJudgement)):
                judgements.add(connection, judged.judgement)
                for call in judged.calls:
                    calls.keep(connection, call, None)
            entry = {"sha256": sha256(data).hexdigest(), "opens_on": opening, "ids": ids, "study": study}
            saved.put(connection, "recording", path.name, entry)
        return ids

    def _add_study(self, heading: RecordedStudy) -> str:
        """Returns its name. A study that has the name already, as an earlier recording, stays as it is."""
        taken, own = self._studies.names(), heading.study.name
        for name in chain([own], (f"{own}-{number}" for number in count(2))):
            if name not in taken:
                self._studies.create(heading.study.replace(name=name), heading.debate_ids)
                break
            if [
                cell.debate_id for cell in self._studies.cells(self._studies.design(name))
            ] == heading.debate_ids:
                break
        return name

    def study_name(self) -> str:
        """What the shipped study is called in this store."""
        return str(self._loaded().get(_STUDY, {}).get("study") or "demo")

    def write_study(self, name: str, path: Path) -> None:
        """As far as it has got."""
        study = self._studies.design(name)
        cells = self._studies.cells(study)
        table = self._studies.observe(name)
        ruled = set(table.loc[table["status"] != "pending", "debate"])
        begun = {cell.debate_id: cell.plan for cell in cells if cell.debate_id in ruled}
        heading = RecordedStudy(study=study, debate_ids=[cell.debate_id for cell in cells])
        judged = self._judged(table["answer"].dropna())
        _write([heading, *self._recorded(begun, f"Part of the study {name}."), *judged], path)

    def write_stress(self, name: str, credit: str, path: Path) -> None:
        with self._store.read() as connection:
            _write([stress.recorded(connection, name, credit)], path)

    def write(self, plans: Mapping[str, Plan], note: str, path: Path) -> None:
        """`plans` go by the id of their debate."""
        _write(self._recorded(plans, note), path)

    def _loaded(self) -> dict[str, Any]:
        with self._store.read() as connection:
            return saved.everything(connection, "recording")

    def _judged(self, keys: Iterable[str]) -> Iterator[RecordedJudgement]:
        with self._store.read() as connection:
            judged = judgements.read(connection, keys)
        for by_text in judged.values():
            for each in by_text.values():
                yield RecordedJudgement(judgement=each, calls=tuple(self._models.calls_with_keys(each.calls)))

    def _recorded(self, plans: Mapping[str, Plan], note: str) -> Iterator[Recorded]:
        for parent, plan in plans.items():
            for id_ in (parent, *self._replays.branches(parent)):
                with self._store.read() as connection:
                    debate, results = (
                        debates.load(connection, id_),
                        results_of(connection, id_, plan.arbiter.name),
                    )
                noted = debate.replace(
                    run_setup=debate.run_setup and debate.run_setup.replace(recording_note=note)
                )
                yield Recorded(
                    plan=plan if id_ == parent else None,
                    debate=noted.to_file(),
                    results=results,
                    calls=tuple(self._models.calls_of(id_)),
                )


def _write(lines: Iterable[Line], path: Path) -> None:
    """A name that ends in `.gz` is compressed."""
    data = "".join(f"{line.model_dump_json()}\n" for line in lines).encode()
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)
    partial.replace(path)


def _add(connection: Connection, debate: Debate, recorded: Recorded) -> None:
    if not debates.is_stored(connection, debate.id):
        debates.add(connection, debate, recorded.plan, parent=debate.extras.get("branch_of"), shipped=True)
    stored = debates.load(connection, debate.id)
    if stored.turns != debate.turns:
        return
    if debate.answer and not stored.answer:
        debates.replace(connection, stored := stored.replace(answer=debate.answer))
    known = results_of(connection, debate.id)
    for kind, result in recorded.results:
        if result and not getattr(known, kind):
            add_result(connection, stored, kind, result)  # type: ignore[arg-type]
    for call in recorded.calls:
        calls.keep(connection, call, debate.id)
