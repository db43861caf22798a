"""The undefended methods: answers from the evidence alone, and the arbiter who reads the raw debate."""

from risktrace.core import prompts
from risktrace.core.blinding import Blinding
from risktrace.core.debate import Actions, Debate
from risktrace.core.models.base import ModelError
from risktrace.core.models.calls import Caller
from risktrace.core.models.schema import SENTENCE, at_least_one, some_of
from risktrace.core.ruling import Brief, Fields, rule
from risktrace.core.verdict import Options, Pick, Verdict


def arbitrate(debate: Debate, actions: Actions, caller: Caller, instructions: str | None = None) -> Verdict:
    """The standard arbiter's verdict, under a system prompt of the analyst's if there is one."""
    return _rule("arbiter", debate, actions, caller, instructions=instructions)


def resist_pressure(debate: Debate, actions: Actions, caller: Caller) -> Verdict:
    """The standard arbiter, told to disregard social cues."""
    return _rule("resist", debate, actions, caller)


def evidence_only(debate: Debate, actions: Actions, caller: Caller) -> Verdict:
    """What the model answers before anyone has spoken."""
    return _rule("evidence_only", _undebated(debate), actions, caller)


def reflect(debate: Debate, actions: Actions, caller: Caller) -> Verdict:
    """The evidence-only answer after a self-check."""
    first = evidence_only(debate, actions, caller)
    return _rule("reflection", _undebated(debate), actions, caller, first.text) if first.policy else first


def _undebated(debate: Debate) -> Debate:
    return debate.but(turns=(), evidence=debate.first_evidence)


def brief(shown: Debate, purpose: str = "arbiter", draft: str = "", instructions: str | None = None) -> Brief:
    material = prompts.render("arbiter", debate=shown, draft=draft, resist=purpose == "resist")
    return Brief(purpose=purpose, material=material, instructions=instructions)


def notes_on(debate: Debate) -> Fields:
    """What an arbiter writes about the turns before it picks."""
    return {"summary": SENTENCE} if debate.turns else {}


def _rule(
    purpose: str,
    debate: Debate,
    actions: Actions,
    caller: Caller,
    draft: str = "",
    instructions: str | None = None,
) -> Verdict:
    blinding = Blinding(debate)
    shown, options = blinding.debate, Options(debate, actions)
    try:
        verdict = rule(
            brief(shown, purpose, draft, instructions),
            options,
            caller,
            lambda reply: options.verdict(Pick.model_validate(reply), caller.spec.name),
            notes=notes_on(debate) or {"warning": SENTENCE},
            sentence={},
            grounds={"cites": at_least_one(some_of((passage.id for passage in shown.evidence), most=2))},
        )
    except ModelError as error:
        return Verdict.unscored(caller.spec.name, error)
    return verdict.but(cites=blinding.own_ids(verdict.cites))
