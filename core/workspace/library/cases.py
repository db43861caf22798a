"""The cases that debates can be run on: the shipped ones, and the user's own."""

from collections.abc import Iterable

from risktrace.core.debate.case import Case, shipped_cases
from risktrace.core.workspace.roles import needs
from risktrace.db import saved
from risktrace.db.store import Store
from risktrace.errors import InputError


class Cases:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> dict[str, Case]:
        """By id: the user's own cases, then the shipped ones."""
        with self._store.read() as connection:
            own = map(Case.model_validate, saved.everything(connection, "case").values())
        return {case.id: case for case in (*own, *shipped_cases())}

    def get(self, case_id: str) -> Case:
        if case := self.all().get(case_id):
            return case
        raise InputError(f"There is no case {case_id!r}. `risktrace cases` lists them.")

    def save(self, case: Case) -> None:
        if refused := self.save_all([case]):
            raise InputError(refused[0])

    @needs("change")
    def save_all(self, cases: Iterable[Case], *, replace: bool = False) -> list[str]:
        """Returns why any were refused. A case that is there already is no fault.

        `replace` overwrites the user's own. Debates and studies keep the case as it was when they were made.
        """
        known, refused = self.all(), []
        with self._store.write() as connection:
            own = set(saved.names(connection, "case"))
            for case in cases:
                if case.id not in known or (replace and case.id in own):
                    known[case.id] = case
                    saved.put(connection, "case", case.id, case.model_dump(mode="json"))
                elif known[case.id] != case:
                    advice = "Give this one a different id" + ", or choose to replace it" * (case.id in own)
                    refused.append(f"Another case already has the id {case.id!r}. {advice}.")
                own.discard(case.id)
        return refused
