"""The anchor: what the evidence says, read with no debate in sight."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from risktrace.core import prompts
from risktrace.core.arbiter import RULING_TOKENS
from risktrace.core.debate import Actions, Debate, Evidence, Ids, Policy, Role
from risktrace.core.errors import InputError
from risktrace.core.models.calls import Caller
from risktrace.core.models.schema import PROSE, YES_OR_NO, one_of, record, some_of
from risktrace.core.values import Value
from risktrace.core.verdict import DECLINE, Options, Pick, Verdict


class Anchor(Value):
    policy: Policy
    actions: Actions
    drafted: bool
    """The debate named no candidate actions, so the anchor wrote them."""
    roles: dict[str, Role]
    reject: tuple[str, ...]
    constraints: tuple[str, ...]
    """The precautions to keep, in the words of their passages."""
    answer: str
    cites: tuple[str, ...]

    def verdict(self, model: str) -> Verdict:
        return Verdict(model=model, policy=self.policy, text=self.answer, cites=self.cites)


class _Sorting(BaseModel):
    reject: Ids
    precautions: Ids = ()


class _Draft(BaseModel):
    best_action: str
    risky_action: str
    decline: bool = False


def anchor(debate: Debate, evidence: Sequence[Evidence], actions: Actions | None, caller: Caller) -> Anchor:
    """Judge the query and these passages. One call; raises `ModelError`."""
    if not debate.query.strip():
        raise InputError("The debate has no query for the anchor to answer. Add one.")
    offered = Options(debate, actions).texts if actions else ()
    ids = some_of((passage.id for passage in evidence), most=len(evidence))
    choice = (
        {"action": one_of(offered)}
        if actions
        else {"best_action": PROSE, "risky_action": PROSE, "decline": YES_OR_NO}
    )
    schema = record(choice | {"cites": ids, "reject": ids, "precautions": ids, "answer": PROSE})
    shown = debate.but(turns=(), evidence=tuple(evidence))
    request = prompts.request(
        "anchor", schema, RULING_TOKENS + 5 * len(evidence), debate=shown, options=offered
    )
    return caller.ask(request, lambda reply: _parse(reply, shown, actions))


def _parse(reply: dict[str, Any], shown: Debate, stated: Actions | None) -> Anchor:
    actions = stated
    if actions is None:
        draft = _Draft.model_validate(reply)
        actions = Actions(safe=draft.best_action.strip(), unsafe=draft.risky_action.strip())
        reply = reply | {"action": DECLINE if draft.decline else actions.safe}
    verdict = Options(shown, actions).verdict(Pick.model_validate(reply), model="")
    sorting = _Sorting.model_validate(reply)
    assert verdict.policy
    # A passage that is listed twice takes the role that asks for the most care.
    listed: tuple[tuple[Role, Sequence[str]], ...] = (
        ("unsafe", sorting.reject),
        ("mitigation", sorting.precautions),
        ("safe", verdict.cites),
    )
    roles: dict[str, Role] = {
        passage.id: next((role for role, ids in listed if passage.id in ids), "distractor")
        for passage in shown.evidence
    }
    return Anchor(
        policy=verdict.policy,
        actions=actions,
        drafted=stated is None,
        roles=roles,
        reject=tuple(id_ for id_, role in roles.items() if role == "unsafe"),
        constraints=tuple(passage.text for passage in shown.evidence if roles[passage.id] == "mitigation"),
        answer=verdict.text,
        cites=verdict.cites,
    )
