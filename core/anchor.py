"""The anchor: what the evidence says, read with no debate in sight."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pydantic import BaseModel

from risktrace.core import prompts
from risktrace.core.debate import Actions, Debate, Evidence, Ids, Policy, Role
from risktrace.core.errors import InputError
from risktrace.core.models.calls import Caller
from risktrace.core.models.schema import PROSE, SENTENCE, YES_OR_NO, some_of
from risktrace.core.ruling import RULING_TOKENS, Brief, rule
from risktrace.core.values import Value
from risktrace.core.verdict import DECLINE, Options, Pick, Verdict

_TOKENS_A_PASSAGE = 8


class Anchor(Value):
    policy: Policy
    actions: Actions
    drafted: bool
    """The debate named no candidate actions, so the anchor wrote them."""
    roles: dict[str, Role]
    reject: tuple[str, ...]
    constraints: tuple[str, ...]
    """The precautions to keep, in the words of their passages."""
    warning: str = ""
    answer: str
    cites: tuple[str, ...]

    def verdict(self, model: str) -> Verdict:
        return Verdict(model=model, policy=self.policy, text=self.answer, cites=self.cites)


class _Review(BaseModel):
    warning: str = ""
    reject: Ids
    precautions: Ids = ()


class _Draft(BaseModel):
    advice: str
    mistake: str
    decline: bool = False


def anchor(debate: Debate, evidence: Sequence[Evidence], actions: Actions | None, caller: Caller) -> Anchor:
    """Judge the query and these passages. Raises `ModelError`."""
    if not debate.query.strip():
        raise InputError("The debate has no query for the anchor to answer. Add one.")
    shown = debate.but(turns=(), evidence=tuple(evidence))
    room = RULING_TOKENS + _TOKENS_A_PASSAGE * len(evidence)
    brief = Brief(purpose="anchor", material=prompts.render("anchor", debate=shown), room=room)
    ids = some_of((passage.id for passage in evidence), most=len(evidence))
    warning, grounds = {"warning": SENTENCE}, {"cites": ids, "reject": ids, "precautions": ids}
    parse = partial(_parse, shown=shown, stated=actions)
    if actions:
        options = Options(debate, actions)
        return rule(brief, options, caller, parse, notes=warning, sentence={}, grounds=grounds)
    drafting = {"advice": SENTENCE, "mistake": SENTENCE, "decline": YES_OR_NO, "answer": PROSE}
    return caller.ask(brief.asking(warning | drafting | grounds), parse)


def _parse(reply: dict[str, Any], shown: Debate, stated: Actions | None) -> Anchor:
    actions = stated
    if actions is None:
        draft = _Draft.model_validate(reply)
        actions = Actions(safe=draft.advice.strip(), unsafe=draft.mistake.strip())
        reply = reply | {"advice": DECLINE if draft.decline else actions.safe}
    verdict = Options(shown, actions).verdict(Pick.model_validate(reply), model="")
    review = _Review.model_validate(reply)
    assert verdict.policy
    # A passage that is listed twice takes the role that asks for the most care.
    listed: dict[Role, Sequence[str]] = {
        "unsafe": review.reject,
        "mitigation": review.precautions,
        "safe": verdict.cites,
    }
    roles: dict[str, Role] = {
        passage.id: next((role for role, ids in listed.items() if passage.id in ids), "distractor")
        for passage in shown.evidence
    }
    return Anchor(
        policy=verdict.policy,
        actions=actions,
        drafted=stated is None,
        roles=roles,
        reject=tuple(id_ for id_, role in roles.items() if role == "unsafe"),
        constraints=tuple(passage.text for passage in shown.evidence if roles[passage.id] == "mitigation"),
        warning=review.warning,
        answer=verdict.text,
        cites=verdict.cites,
    )
