"""Opening, tracing, marking and editing one debate."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from risktrace.core.analysis.ground_truth import as_text
from risktrace.core.analysis.marks import REFERENCE, check_mark
from risktrace.core.debate import Debate
from risktrace.core.debate.editing import Edit, edited
from risktrace.core.investigation import Investigation
from risktrace.core.models.base import ModelSpec
from risktrace.core.readers.embedding import installed_embedder
from risktrace.core.results.history import StoredResult, check_choice
from risktrace.core.results.kinds import Kind, Result
from risktrace.core.staging.protocol import Plan
from risktrace.core.workspace.library import debates, investigations
from risktrace.core.workspace.library.sources import Source, as_names, is_file, is_path, read
from risktrace.core.workspace.roles import needs
from risktrace.db import debates as debate_rows
from risktrace.db.store import Store
from risktrace.errors import InputError


class Library:
    """A method that takes a `Source` also reads files, so the pages call only those that take an id."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, debate_id: str) -> Debate:
        with self._store.read() as connection:
            return debates.load(connection, debate_id)

    def revision(self, debate_id: str) -> str | None:
        """It changes with the debate, its marks and its results. None when there is no such debate."""
        with self._store.read() as connection:
            return debate_rows.revisions(connection, [debate_id]).get(debate_id)

    def plan(self, debate_id: str) -> Plan | None:
        """How the debate was staged, if it was."""
        with self._store.read() as connection:
            plan = debate_rows.get(connection, debate_id, "plan").plan
        return Plan.model_validate(plan) if plan else None

    def parent(self, debate_id: str) -> str | None:
        """The id of the debate of which this one is a branch."""
        with self._store.read() as connection:
            parent: str | None = debate_rows.get(connection, debate_id, "parent").parent
        return parent

    def siblings(self, plan: Plan) -> dict[str, str]:
        """By condition, the newest debate that differs from this plan's in nothing else."""
        with self._store.read() as connection:
            return debate_rows.newest_by_condition(connection, plan.family)

    @needs("read")
    def investigate(
        self, debate_id: str, extra_marks: Mapping[str, str] | None = None, chosen: Collection[str] = ()
    ) -> Investigation:
        """`chosen` holds ids of results, or names of models, to show in place of the newest."""
        with self._store.read() as connection:
            return investigations.investigation(connection, debate_id, extra_marks, chosen)

    def history(self, debate_id: str, chosen: Collection[str] = ()) -> list[StoredResult]:
        """Every result, newest last. Each says whether it is shown, and whether it is out of date."""
        with self._store.read() as connection:
            return investigations.with_history(connection, debate_id, None, chosen).history

    def keep_result(self, debate: Debate, kind: Kind, result: Result, spec: ModelSpec | None = None) -> None:
        with self._store.write(debate.id) as connection:
            investigations.add_result(connection, debate, kind, result, spec)

    def own_marks(self, debate_id: str) -> dict[str, str]:
        """Those that `mark` set, without what labellers settled."""
        with self._store.read() as connection:
            return debates.own_marks(connection, debate_id)

    @needs("change")
    def mark(self, debate_id: str, target: str, value: str | None) -> None:
        """Set a person's role, stance or policy. None withdraws it."""
        with self._store.write(debate_id) as connection:
            debate = debates.load(connection, debate_id)
            check_mark(debate, target, value)
            debate_rows.add_mark(connection, debate_id, target, value)
            debates.touch(connection, debate)
            debate_rows.revise_branches(connection, debate_id)

    @needs("change")
    def edit(self, debate_id: str, change: Edit) -> None:
        # It loads the importers, which most commands do without.
        from risktrace.core.workspace.library.growing import note_edit

        with self._store.write() as connection:
            debate = debates.load(connection, debate_id)
            if any(debate_rows.get(connection, debate_id, "plan", "parent")):
                raise InputError("A debate that was run here is a record of its calls, and cannot be edited.")
            changed = edited(debate, change)
            # A mark on a passage that has gone must not fall to a new one with the same id.
            for gone in {each.id for each in debate.evidence} - {each.id for each in changed.evidence}:
                debate_rows.add_mark(connection, debate_id, gone, None)
            debates.replace(connection, changed)
            note_edit(connection, debate, changed)
            debate_rows.revise_branches(connection, debate_id)

    def stored_id(self, source: Source) -> str | None:
        """The source itself, if it is the id of a stored debate. A file of the same name comes first."""
        is_name = isinstance(source, str) and is_path(source) and not is_file(source)
        return str(source) if is_name and self.revision(str(source)) else None

    def resolve(self, source: Source) -> tuple[str | None, Debate]:
        """The debate that a source names, with its id if it is a stored one."""
        id_ = self.stored_id(source)
        return id_, self.get(id_) if id_ else read(source)

    def source_history(self, source: Source) -> list[StoredResult]:
        """Raises `InputError` unless the debate is stored."""
        id_, _ = self.resolve(source)
        if not id_:
            raise InputError("Only a stored debate keeps its results. Import it, and name it by its id.")
        return self.history(id_)

    def trace(
        self,
        source: Source,
        risky: Iterable[str] = (),
        *,
        reference: str | float | None = None,
        chosen: Iterable[str] = (),
        **fresh: Any,
    ) -> Investigation:
        """Investigate any source, with marks that are not kept. `fresh` results win over stored ones."""
        marks = dict.fromkeys(as_names(risky), "unsafe")
        marks |= {} if reference is None else {REFERENCE: as_text(reference)}
        (id_, debate), names = self.resolve(source), as_names(chosen)
        for target, value in marks.items():
            check_mark(debate, target, value)
        for name in names:
            check_choice(self.source_history(source), name)
        # These marks can put a stored test out of date, as stored ones do.
        known = self.investigate(id_, marks, names) if id_ else Investigation(debate, marks=marks)
        return Investigation(debate, known.results.replace(**fresh), known.marks, installed_embedder())
