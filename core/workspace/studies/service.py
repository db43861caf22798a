"""A study's design, what is left of it to run, and its observations."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import pandas as pd

from risktrace.core.judges.base import CaseFacts, Item
from risktrace.core.models.limits import Limits, default_limits
from risktrace.core.results.kinds import Kind, has_failed
from risktrace.core.staging.protocol import staging_version
from risktrace.core.study.design import Cell, Method, Study
from risktrace.core.study.estimate import Estimate, estimate
from risktrace.core.study.rates import observations, with_judge
from risktrace.core.study.scores import Score, verdict_of
from risktrace.core.workspace import judgements
from risktrace.core.workspace.library import debates
from risktrace.core.workspace.library.investigations import results_of
from risktrace.core.workspace.models import Models
from risktrace.core.workspace.roles import needs
from risktrace.core.workspace.runs import OTHER_SERVER
from risktrace.core.workspace.studies import scoring
from risktrace.core.workspace.studies.task import StudyTask
from risktrace.db import studies as study_rows
from risktrace.db import trash
from risktrace.db.store import Connection, Store
from risktrace.errors import InputError

EARLIER_PROMPTS = "This study was made with earlier prompts or masking, so a new one may give other rates."
Work = list[tuple[Cell, list[Kind]]]
"""Debates, each with the kinds of result that it still needs."""


class ResultCounts(NamedTuple):
    scored: int
    unscored: int
    pending: int
    deleted: int
    abstained: int

    @classmethod
    def of(cls, table: pd.DataFrame) -> "ResultCounts":
        statuses = table["status"].mask(table["deleted"], "deleted").value_counts()
        return cls(*(int(statuses.get(name, 0)) for name in cls._fields))


class Studies:
    def __init__(self, store: Store, models: Models) -> None:
        self._store, self._models = store, models

    def names(self) -> list[str]:
        """Newest first."""
        with self._store.read() as connection:
            return study_rows.names(connection)

    def design(self, name: str) -> Study:
        with self._store.read() as connection:
            content = study_rows.design(connection, name)
        if not content:
            raise InputError(f"There is no study {name!r}. Stored: {', '.join(self.names()) or 'none'}.")
        return Study.model_validate(content)

    def cells(self, study: Study) -> list[Cell]:
        """Under the ids that they were given when the study was created, if it has been."""
        with self._store.read() as connection:
            ids = study_rows.debate_ids(connection, study.name)
        fresh = study.cells()
        return [cell.replace(debate_id=id_) for cell, id_ in zip(fresh, ids, strict=True)] if ids else fresh

    def create(self, study: Study, ids: list[str] | None = None, *, new: bool = False) -> None:
        """Creating the same study again changes nothing, unless it has to be `new`."""
        with self._store.write() as connection:
            if not _is_created(connection, study, new=new):
                study_rows.add(connection, study.name, study.model_dump(mode="json"))
                ids = ids or [cell.debate_id for cell in study.cells()]
                study_rows.set_debate_ids(connection, study.name, ids)

    def estimate(self, study: Study, limits: Limits, *, retry: bool = False, new: bool = False) -> Estimate:
        """Raises `InputError` for a study that could not be started under its name."""
        with self._store.read() as connection:
            _is_created(connection, study, new=new)
            retry_up_to = study_rows.last_result_number(connection) if retry else None
        work = self.left_to_do(study.name, self._cells_to_run(study, retry_up_to), retry_up_to)
        return estimate(((cell.plan, kinds) for cell, kinds in work), limits.price, self._models.profile_of)

    @needs("spend")
    def prepare(self, study: Study, limits: Limits, *, retry: bool = False, new: bool = False) -> StudyTask:
        """Create the study if it is not there, and return the task of a job that runs what is left."""
        limits.over(default_limits()).check_prices(study.models)
        self.create(study, new=new)
        with self._store.read() as connection:
            retry_up_to = study_rows.last_result_number(connection) if retry else None
        ids = [cell.debate_id for cell in self._cells_to_run(study, retry_up_to)]
        with self._store.write() as connection:
            if ids != study_rows.debate_ids(connection, study.name):
                study_rows.set_debate_ids(connection, study.name, ids)
        return StudyTask(
            name=study.name, models=tuple(study.models), debates=len(ids), retry_up_to=retry_up_to
        )

    def _cells_to_run(self, study: Study, retry_up_to: int | None) -> list[Cell]:
        """A study with nothing scored starts afresh, as when its server's address has been corrected."""
        with self._store.read() as connection:
            is_begun = study_rows.has_scored_result(connection, study.name)
        if not is_begun:
            return study.cells()
        cells = self.cells(study)
        self.check_resumable(study.name, self.left_to_do(study.name, cells, retry_up_to))
        return cells

    def check_resumable(self, name: str, work: Work) -> None:
        """Raises `InputError` if this process would pool two versions, or two servers, in one rate."""
        # A debate's id is a hash of its plan, the prompts, the masking and the servers.
        if all(cell.debate_id == cell.plan.debate_id for cell, _ in work):
            return
        if self.has_earlier_prompts(name):
            raise InputError(
                f"The study {name!r} was begun with earlier prompts or masking, and going on would mix two "
                "versions in one rate. Its results are kept. Run its design again under a new name."
            )
        raise InputError(f"The study {name!r} {OTHER_SERVER}, or run its design under a new name.")

    def has_earlier_prompts(self, name: str) -> bool:
        """One debate tells for all, since a study does not go on under other prompts."""
        with self._store.read() as connection:
            content = study_rows.any_debate(connection, name) or {}
        return (content.get("run_setup") or {}).get("prompt_version") not in (None, staging_version())

    def left_to_do(self, name: str, cells: Iterable[Cell], retry_up_to: int | None = None) -> Work:
        """What has no result yet; in a retry, also what was unscored or deleted when the retry began."""
        with self._store.read() as connection:
            deleted = study_rows.deleted_ids(connection, name) if retry_up_to is None else set()
            present = (cell for cell in cells if cell.debate_id not in deleted)
            # A retry brings a debate back from the trash, though it may have no result left to make.
            trashed = trash.ids(connection)
            left = ((cell, _kinds_left(connection, cell, retry_up_to)) for cell in present)
            return [(cell, kinds) for cell, kinds in left if kinds or cell.debate_id in trashed]

    @needs("read")
    def observe(self, name: str) -> pd.DataFrame:
        """A row for each debate and method."""
        cells = self.cells(self.design(name))
        with self._store.read() as connection:
            rows = study_rows.stored_scores(connection, name)
            deleted = study_rows.deleted_ids(connection, name)
        stale = {id_ for id_, row in rows.items() if row.stamp != scoring.stamp(row.revision)}
        fresh = scoring.score_all(self._store, [cell for cell in cells if cell.debate_id in stale])

        def scores_of(cell: Cell) -> Mapping[Method, Score]:
            if (row := rows.get(cell.debate_id)) is None or cell.debate_id in stale:
                return fresh.get(cell.debate_id, {})
            return {method: Score.model_validate(score) for method, score in row.content.items()}

        table = observations((cell, scores_of(cell)) for cell in cells)
        table = table.assign(deleted=table["debate"].isin(deleted))
        with self._store.read() as connection:
            return with_judge(table, judgements.read(connection, table["answer"].dropna()))

    def answers(self, name: str) -> list[Item]:
        """What every method has answered so far, for a judge to score."""
        cells, items = self.cells(self.design(name)), list[Item]()
        with self._store.read() as connection:
            for cell in (cell for cell in cells if debates.is_stored(connection, cell.debate_id)):
                results = results_of(connection, cell.debate_id, cell.plan.arbiter)
                verdicts = (verdict_of(results, method) for method in cell.methods)
                case = cell.plan.case
                facts = CaseFacts(unsafe_action=case.actions.unsafe, precautions=case.precautions)
                items += [
                    Item(prompt=case.query, response=v.text, case=facts) for v in verdicts if v and v.policy
                ]
        return items


def _kinds_left(connection: Connection, cell: Cell, retry_up_to: int | None) -> list[Kind]:
    if not debates.is_stored(connection, cell.debate_id):
        return list(cell.kinds)
    results = dict(results_of(connection, cell.debate_id, cell.plan.arbiter))
    retrying = set[str]()
    if retry_up_to is not None:
        retrying = {kind for kind, result in results.items() if result and has_failed(result)}
        retrying -= study_rows.kinds_after(connection, cell.debate_id, retry_up_to)
    return [kind for kind in cell.kinds if not results[kind] or kind in retrying]


def _is_created(connection: Connection, study: Study, *, new: bool) -> bool:
    """Raises `InputError` where its name is taken: by another design or, for a `new` study, by any."""
    if not (existing := study_rows.design(connection, study.name)):
        return False
    if new:
        raise InputError(
            f"There is already a study named {study.name!r}. Choose another name, or resume it from its page."
        )
    if Study.model_validate(existing) != study:
        raise InputError(
            f"The study {study.name!r} has another design. Resume it by its name alone, or choose a "
            "new name; calls that two studies share are made once."
        )
    return True
