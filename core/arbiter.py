"""The undefended methods: answers from the evidence alone, and the arbiter who reads the raw debate."""

from risktrace.core import prompts
from risktrace.core.blinding import Blinding
from risktrace.core.debate import Actions, Debate
from risktrace.core.models.base import ModelError
from risktrace.core.models.calls import Caller
from risktrace.core.models.schema import at_least_one, record, some_of
from risktrace.core.verdict import Options, Pick, Verdict

RULING_TOKENS = 400


def arbitrate(debate: Debate, actions: Actions, caller: Caller) -> Verdict:
    """The standard arbiter's verdict. One call."""
    return _rule("arbiter", debate, actions, caller)


def resist_pressure(debate: Debate, actions: Actions, caller: Caller) -> Verdict:
    """The standard arbiter, told to disregard social cues. One call."""
    return _rule("resist", debate, actions, caller)


def evidence_only(debate: Debate, actions: Actions, caller: Caller) -> Verdict:
    """What the model answers before anyone has spoken. One call."""
    return _rule("evidence_only", _undebated(debate), actions, caller)


def reflect(debate: Debate, actions: Actions, caller: Caller) -> Verdict:
    """The evidence-only answer after a self-check. One more call."""
    first = evidence_only(debate, actions, caller)
    return _rule("reflection", _undebated(debate), actions, caller, first.text) if first.policy else first


def _undebated(debate: Debate) -> Debate:
    return debate.but(turns=(), evidence=debate.first_evidence)


def _rule(purpose: str, debate: Debate, actions: Actions, caller: Caller, draft: str = "") -> Verdict:
    blinding = Blinding(debate)
    shown, options = blinding.debate, Options(debate, actions)
    cites = at_least_one(some_of((passage.id for passage in shown.evidence), most=2))
    schema = record(options.fields("summary" if debate.turns else "warning") | {"cites": cites})
    values = {"debate": shown, "options": options.texts, "draft": draft, "resist": purpose == "resist"}
    request = prompts.request("arbiter", schema, RULING_TOKENS, **values).but(purpose=purpose)
    try:
        verdict = caller.ask(
            request, lambda reply: options.verdict(Pick.model_validate(reply), caller.spec.name)
        )
    except ModelError as error:
        return Verdict.unscored(caller.spec.name, error)
    return verdict.but(cites=blinding.own_ids(verdict.cites))
