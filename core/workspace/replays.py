"""Testing a cause by replay, and keeping the explanations and branches that come of it."""

from collections.abc import Collection

from risktrace.core.causes import branching, explaining
from risktrace.core.causes.branching import Branch
from risktrace.core.causes.staleness import inputs_of
from risktrace.core.debate import Debate
from risktrace.core.investigation import Investigation
from risktrace.core.models.base import ModelSpec
from risktrace.core.replay.records import Arbiter, AttributionRequest, Explanation, Replay, WhatIf
from risktrace.core.results.kinds import EXPLAINED
from risktrace.core.workspace.calls import StoredLog
from risktrace.core.workspace.library import debates, history
from risktrace.core.workspace.library.investigations import add_result, investigation
from risktrace.core.workspace.library.service import Library
from risktrace.core.workspace.models import ModelSession
from risktrace.db import debates as debate_rows
from risktrace.db import trash
from risktrace.db.store import Store


class Replays:
    """A `target` is the id of a stored debate, which keeps the result, or a debate that is not stored."""

    def __init__(self, store: Store, library: Library) -> None:
        self._store, self._library = store, library

    def explain(
        self, target: str | Debate, request: AttributionRequest, session: ModelSession
    ) -> Explanation:
        spec = request.arbiter.model
        if isinstance(target, Debate):
            unstored = self._library.trace(target)
            return explaining.explain(unstored, request, session.client(spec), session.progress)
        with self._store.read() as connection:
            debate = debates.load(connection, target)
            opened = investigation(connection, target, chosen=request.using)
        explanation = explaining.explain(opened, request, session.client(spec, target), session.progress)
        if session.should_store(explanation.status):
            inputs = inputs_of(opened, explanation)
            with self._store.write(target) as connection:
                add_result(connection, debate, EXPLAINED[request.over], explanation, spec, inputs)
        return explanation

    def branch(self, target: str | Debate, what_if: WhatIf, session: ModelSession) -> Branch:
        """The same what-if on the same transcripts is the same branch, and finishes one left unscored."""
        if isinstance(target, Debate):
            return branching.branch(self._library.trace(target), what_if, session.client, session.progress)
        parent = self._library.investigate(target, chosen=what_if.using)
        log = StoredLog(self._store, derived_from=target)
        branch = branching.branch(
            parent, what_if, lambda spec: session.client_on(spec, log), session.progress
        )
        if not session.should_store(branch.replay.status):
            return branch
        id_, spec, inputs = branch.debate.id, what_if.arbiter.model, inputs_of(parent, branch.replay)
        with self._store.write(target) as connection:
            trash.take_out(connection, [id_])
            if not debates.is_stored(connection, id_):
                debates.add(connection, branch.debate, parent=target)
            elif not branch.replay.cause and not debates.load(connection, id_).answer:
                debates.replace(connection, branch.debate)
            stored = debates.load(connection, id_)
            if branch.verdict:
                add_result(connection, stored, "standard", branch.verdict, spec)
            add_result(connection, stored, "replay", branch.replay, spec, inputs)
            log.list_under(connection, id_)
        return branch

    def explain_for_recording(self, debate_id: str, model: ModelSpec, session: ModelSession) -> list[str]:
        """Over agents and cues, each with its smallest removal's branch. Returns why any is unscored."""
        causes = []
        for over in ("agents", "cues"):
            request = AttributionRequest(over=over, arbiter=Arbiter(model=model), first_turn=over == "agents")
            explanation = self.explain(debate_id, request, session)
            causes.append(explanation.cause)
            if explanation.flipping:
                causes.append(self.branch(debate_id, explanation.flipping, session).replay.cause)
        session.stop_if_refused()
        return list(filter(None, causes))

    def branches(self, debate_id: str, chosen: Collection[str] = ()) -> dict[str, Replay]:
        """Those that still describe the debate, by id, newest first."""
        with self._store.read() as connection:
            if not debate_rows.branch_ids(connection, debate_id):
                return {}
        every = self.every_branch(self._library.investigate(debate_id, chosen=chosen))
        return {id_: replay for id_, replay in every.items() if not replay.stale}

    def every_branch(self, parent: Investigation) -> dict[str, Replay]:
        """By id, newest first. One that is out of date says why."""
        with self._store.read() as connection:
            ids = debate_rows.branch_ids(connection, parent.debate.id)
            return {id_: replay for id_ in ids if (replay := history.replay_of(connection, id_, parent))}

    def stored_branch(self, parent: Investigation, what_if: WhatIf) -> str | None:
        """The id of a scored branch that answers this what-if. A recorded one does, whatever its prompts."""
        wanted, asked = branching.branch_id(parent, what_if), what_if.replace(using=())
        for id_, replay in self.every_branch(parent).items():
            if replay.cause or replay.stale or (id_ != wanted and replay.what_if != asked):
                continue
            if id_ == wanted or ((setup := self._library.get(id_).run_setup) and setup.recording_note):
                return id_
        return None
