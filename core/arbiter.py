"""The two undefended methods: the evidence-only answer, and the arbiter who reads the raw debate."""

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
    blinding = Blinding(debate)
    shown, options = blinding.debate, Options(debate, actions)
    cites = at_least_one(some_of((passage.id for passage in shown.evidence), most=2))
    schema = record(options.fields("summary" if debate.turns else "warning") | {"cites": cites})
    request = prompts.request("arbiter", schema, RULING_TOKENS, debate=shown, options=options.texts)
    try:
        verdict = caller.ask(
            request if debate.turns else request.but(purpose="evidence_only"),
            lambda reply: options.verdict(Pick.model_validate(reply), caller.spec.name),
        )
    except ModelError as error:
        return Verdict(model=caller.spec.name, cause=str(error))
    return verdict.but(cites=blinding.own_ids(verdict.cites))


def evidence_only(debate: Debate, actions: Actions, caller: Caller) -> Verdict:
    """What the model answers before anyone has spoken. One call."""
    return arbitrate(debate.but(turns=(), evidence=debate.first_evidence), actions, caller)
