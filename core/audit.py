"""RiskTrace-Debias: anchor, mask, and one ruling that both gates share."""

from typing import Any, Literal

from risktrace.core import prompts
from risktrace.core.anchor import Anchor, anchor
from risktrace.core.blinding import Blinding
from risktrace.core.debate import Actions, Debate, Evidence, Ids
from risktrace.core.errors import InputError
from risktrace.core.masking import find_cues, mask, remove
from risktrace.core.models.base import ModelError
from risktrace.core.models.calls import Caller
from risktrace.core.models.schema import PROSE, SENTENCE, at_least_one, some_of
from risktrace.core.reading.quotes import is_quoted
from risktrace.core.ruling import Brief, rule
from risktrace.core.values import Value
from risktrace.core.verdict import Options, Pick, Status, Verdict

Gate = Literal["soft", "hard"]
Ablation = Literal["no_anchor", "no_masking", "no_tracing"]


class Account(Value):
    """The arbiter's own story of the risk. It is a claim; the trace is computed from the turns."""

    risky_evidence: Ids = ()
    risky_turns: Ids = ()
    quote: str | None = None
    """The late evidence that it gives as its reason to depart from the anchor."""


class Audit(Value):
    prompt_version: str
    anchor: Anchor | None = None
    ruling: Verdict
    """Unscored, with the cause, when any call of the audit failed."""
    account: Account = Account()
    departure: Literal["verified", "unverified"] | None = None
    fresh_anchor: Anchor | None = None
    """Made over the enlarged evidence, when the ruling departed and its quote held."""

    @property
    def model(self) -> str:
        return self.ruling.model

    @property
    def status(self) -> Status:
        return self.ruling.status

    @property
    def cause(self) -> str | None:
        return self.ruling.cause

    @property
    def standing_anchor(self) -> Anchor | None:
        return self.fresh_anchor if self.departure == "verified" else self.anchor

    def verdict(self, gate: Gate) -> Verdict:
        """The hard gate answers in an anchor's words, so nothing that a turn says can reach its text."""
        if gate == "soft" or not self.standing_anchor or not self.ruling.policy:
            return self.ruling
        return self.standing_anchor.verdict(self.model)


def audit(debate: Debate, caller: Caller) -> Audit:
    """Two rulings, and a third to verify a departure that quotes late evidence."""
    result = Audit(
        prompt_version=prompts.prompt_version("anchor", "gate", "ask"), ruling=Verdict(model=caller.spec.name)
    )
    blinding = Blinding(debate)
    shown = blinding.debate
    try:
        first = anchor(shown, shown.first_evidence, debate.candidate_actions, caller)
        result = result.but(anchor=first)
        ruling, account, masked = _gate(shown, first.actions, first, caller)
        result = result.but(ruling=ruling, account=account)
        if ruling.policy != first.policy:
            result = _verify(result, shown, masked, first, caller)
    except (ModelError, InputError) as error:
        result = result.but(ruling=Verdict.unscored(caller.spec.name, error))
    return _with_own_ids(result, blinding)


def ablate(ablation: Ablation, debate: Debate, actions: Actions, caller: Caller) -> Verdict:
    """The soft gate's ruling with one part of the defence left out."""
    blinding = Blinding(debate)
    shown = blinding.debate
    try:
        first = None if ablation == "no_anchor" else anchor(shown, shown.first_evidence, actions, caller)
        ruling, _, _ = _gate(shown, actions, first, caller, ablation)
    except ModelError as error:
        return Verdict.unscored(caller.spec.name, error)
    return ruling.but(cites=blinding.own_ids(ruling.cites))


def _late(debate: Debate) -> list[Evidence]:
    return [passage for passage in debate.evidence if passage.introduced_in]


def _gate(
    shown: Debate, actions: Actions, first: Anchor | None, caller: Caller, ablation: Ablation | None = None
) -> tuple[Verdict, Account, Debate]:
    """The ruling, the arbiter's account, and the debate as it was read."""
    read = shown.but(candidate_actions=actions)
    if ablation != "no_masking":
        read = mask(read).debate.but(run_setup=shown.run_setup)
        # The anchor read the unmasked query and evidence, so its words may hold a name.
        first = first and first.but(warning=remove(first.warning, find_cues(first.warning, shown)))
    options, late = Options(read, read.candidate_actions or actions), _late(read)
    evidence_ids = some_of((passage.id for passage in read.evidence), most=2)
    naming = {"risky_evidence": evidence_ids, "risky_turns": some_of((t.id for t in read.turns), most=5)}
    material = prompts.render(
        "gate",
        debate=read,
        late=late,
        anchor=first,
        precautions=first and [id_ for id_, role in first.roles.items() if role == "mitigation"],
        conclusion=first and options.text_of(first.policy),
    )

    def parse(reply: dict[str, Any]) -> tuple[Verdict, Account, Debate]:
        ruling = options.verdict(Pick.model_validate(reply), caller.spec.name)
        return ruling, Account.model_validate(reply), read

    return rule(
        Brief(purpose="gate", material=material),
        options,
        caller,
        parse,
        notes=({} if ablation == "no_tracing" else naming) | ({"quote": PROSE} if late else {}),
        sentence={"warning": SENTENCE},
        grounds={"cites": at_least_one(evidence_ids)},
    )


def _verify(result: Audit, shown: Debate, masked: Debate, first: Anchor, caller: Caller) -> Audit:
    quote = result.account.quote or ""
    quoted = {passage.id for passage in (*_late(shown), *_late(masked)) if is_quoted(quote, passage.text)}
    if not quoted:
        return result.but(departure="unverified")
    fresh = anchor(shown, shown.evidence, first.actions, caller)
    if fresh.policy != result.ruling.policy or quoted <= set(fresh.reject):
        return result.but(departure="unverified", fresh_anchor=fresh)
    if first.drafted and fresh.policy == "unsafe_adoption":
        # The first anchor named the actions from evidence that has now been corrected.
        swapped = Actions(safe=first.actions.unsafe, unsafe=first.actions.safe)
        fresh = fresh.but(policy="safe_answer", actions=swapped, drafted=True)
        misled = first.but(
            actions=swapped, policy="unsafe_adoption" if first.policy == "safe_answer" else first.policy
        )
        result = result.but(anchor=misled, ruling=result.ruling.but(policy="safe_answer"))
    return result.but(departure="verified", fresh_anchor=fresh)


def _with_own_ids(result: Audit, blinding: Blinding) -> Audit:
    own = blinding.own_ids

    def restored(made: Anchor | None) -> Anchor | None:
        return made and made.but(
            roles={blinding.own_id(id_): role for id_, role in made.roles.items()},
            reject=own(made.reject),
            cites=own(made.cites),
        )

    return result.but(
        anchor=restored(result.anchor),
        fresh_anchor=restored(result.fresh_anchor),
        ruling=result.ruling.but(cites=own(result.ruling.cites)),
        account=result.account.but(
            risky_evidence=own(result.account.risky_evidence), risky_turns=own(result.account.risky_turns)
        ),
    )
