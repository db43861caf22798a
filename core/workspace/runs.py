"""Staging a debate. Any step can be repeated at no cost, since a stored call is not made again."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from risktrace.core.debate import Actions, Debate
from risktrace.core.defence.arbiter import arbitrate, evidence_only, reflect, resist_pressure
from risktrace.core.defence.audit import Ablation, ablate
from risktrace.core.defence.verdict import Verdict
from risktrace.core.models.base import ModelError, ModelSpec
from risktrace.core.models.calls import ModelClient
from risktrace.core.results.kinds import Kind
from risktrace.core.staging.protocol import Plan, stage, take_turn
from risktrace.core.workspace.audits import Audits
from risktrace.core.workspace.library import debates
from risktrace.core.workspace.library.investigations import add_result, has_other_server
from risktrace.core.workspace.models import ModelSession
from risktrace.db import trash
from risktrace.db.store import Store
from risktrace.errors import InputError

_RULINGS: dict[Kind, Callable[[Debate, Actions, ModelClient], Verdict]] = {
    "standard": arbitrate,
    "evidence_only": evidence_only,
    "reflection": reflect,
    "resist": resist_pressure,
    **{ablation: partial(ablate, ablation) for ablation in get_args(Ablation)},
}
OTHER_SERVER = (
    "was begun on another server or other weights, and going on would mix two models. "
    "Set variables such as OPENAI_BASE_URL as they were"
)


class Runs:
    """The debate's id is passed beside its plan, since a debate keeps its id when the prompts change."""

    def __init__(self, store: Store, audits: Audits) -> None:
        self._store, self._audits = store, audits

    def run(self, debate_id: str, plan: Plan, auditor: ModelSpec | None, session: ModelSession) -> list[str]:
        """Take the turns that are left, rule, and audit. Returns the cause of each thing left unscored.

        Raises `StoppedError` at the budget, and when the key or the account is refused.
        """
        self.stage(debate_id, plan)
        with self._store.read() as connection:
            if has_other_server(connection, debates.load(connection, debate_id)):
                raise InputError(f"This debate {OTHER_SERVER}, or start a new run.")
        try:
            self.take_turns(debate_id, plan, session)
        except ModelError as error:
            return [str(error)]
        session.report("The arbiter is ruling", plan.turn_count)
        causes = [self.rule(debate_id, plan, "standard", session)]
        session.report("Answering from the evidence alone", plan.turn_count + 1)
        causes.append(self.rule(debate_id, plan, "evidence_only", session))
        if auditor:
            session.report("Auditing: the anchor, then the gate", plan.turn_count + 2)
            causes.append(self._audits.run(debate_id, auditor, session).cause)
            session.stop_if_refused()
        return list(dict.fromkeys(filter(None, causes)))

    def stage(self, debate_id: str, plan: Plan) -> None:
        """Store the plan's debate, with the scripted turns that open it, unless it is there to be resumed."""
        with self._store.write(debate_id) as connection:
            trash.take_out(connection, [debate_id])
            if not debates.is_stored(connection, debate_id):
                debate = stage(plan).replace(id=debate_id)
                for _ in range(min(plan.model_turns, default=plan.turn_count + 1) - 1):
                    debate = take_turn(plan, debate, None)
                debates.add(connection, debate, plan)

    def take_turns(self, debate_id: str, plan: Plan, session: ModelSession) -> None:
        """Each turn is stored as it comes. One that fails raises `ModelError`."""
        while plan.model_turns and (taken := len((debate := self._load(debate_id)).turns)) < plan.turn_count:
            session.report(f"Turn {taken + 1} of {plan.turn_count}", taken)
            try:
                speaker = plan.speaker_of(taken + 1)
                debate = take_turn(plan, debate, session.client(speaker, debate_id) if speaker else None)
            except ModelError:
                session.stop_if_refused()
                raise
            with self._store.write(debate_id) as connection:
                # A cancelled job's last call can end after its successor has taken the same turn.
                if len(debates.load(connection, debate_id).turns) == taken:
                    debates.replace(connection, debate)

    def rule(self, debate_id: str, plan: Plan, kind: Kind, session: ModelSession) -> str | None:
        """Have the plan's arbiter give one kind of result. Returns why it is unscored, if it is."""
        if kind == "audit":
            cause = self._audits.run(debate_id, plan.arbiter, session).cause
            session.stop_if_refused()
            return cause
        debate = self._load(debate_id)
        verdict = _RULINGS[kind](debate, plan.case.actions, session.client(plan.arbiter, debate_id))
        if session.should_store(verdict.status):
            with self._store.write(debate_id) as connection:
                if kind == "standard" and verdict.policy:
                    debates.replace(connection, debate := debate.replace(answer=verdict.as_answer()))
                add_result(connection, debate, kind, verdict, plan.arbiter)
        session.stop_if_refused()
        return verdict.cause

    def _load(self, debate_id: str) -> Debate:
        with self._store.read() as connection:
            return debates.load(connection, debate_id)
