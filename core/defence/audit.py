"""RiskTrace-Debias: anchor, mask, and one ruling that both gates share."""

from typing import Any, Final, Literal, NamedTuple

from pydantic import model_validator

from risktrace.core.debate import Actions, Debate, Evidence, Ids, Policy
from risktrace.core.debate.blinding import Blinding
from risktrace.core.defence.advice import judge_advice
from risktrace.core.defence.anchor import Anchor, anchor, calls_an_anchor
from risktrace.core.defence.ruling import RulingPrompt, calls_a_ruling, rule
from risktrace.core.defence.verdict import AbstainedError, Options, Pick, Status, Verdict
from risktrace.core.masking import find_cues, mask, remove
from risktrace.core.masking.version import masking_version
from risktrace.core.models import prompts
from risktrace.core.models.base import ModelError, ModelSpec
from risktrace.core.models.calls import ModelClient
from risktrace.core.models.schema import PROSE, SENTENCE, at_least_one, some_of
from risktrace.core.readers.quotes import is_quoted
from risktrace.core.values import Value, digest
from risktrace.errors import InputError

Gate = Literal["hard", "soft"]
DEFAULT_GATE: Final = "hard"
Departure = Literal["verified", "unverified"]
AUDIT_PROMPTS = ("passage", "anchor", "caution", "gate", "ask")
Ablation = Literal["no_anchor", "no_masking", "no_tracing"]


class Rationale(Value):
    """The arbiter's own story of the risk. It is a claim; the trace is computed from the turns."""

    risky_evidence: Ids = ()
    risky_turns: Ids = ()
    quote: str | None = None
    """The late evidence that it gives as its reason to depart from the anchor."""


class Audit(Value):
    prompt_version: str
    anchor: Anchor | None = None
    ruling: Verdict
    """Unscored, with the cause, when the anchor abstained or a ruling's call failed."""
    account: Rationale = Rationale()
    departure: Departure | None = None
    fresh_anchor: Anchor | None = None
    """A second anchor that also read the late evidence. It answers only after a verified departure."""
    precautions: tuple[str, ...] = ()
    """What both gates add to their answer. Older audits added nothing, and are shown as they were given."""

    @model_validator(mode="before")
    @classmethod
    def _read_drafted(cls, data: Any) -> Any:
        """Older stores call a ruling among drafted actions safe or unsafe."""
        first = isinstance(data, dict) and data.get("anchor")
        if not isinstance(first, dict) or not first.get("drafted"):
            return data
        ruling, fresh = dict(data["ruling"]), data.get("fresh_anchor")
        if ruling.get("policy"):
            ruling["policy"] = "departs_from_anchor" if data.get("departure") else "follows_anchor"
        return data | {"ruling": ruling, "fresh_anchor": fresh and dict(fresh) | {"drafted": True}}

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
    def final_anchor(self) -> Anchor | None:
        return self.fresh_anchor if self.departure == "verified" else self.anchor

    def verdict(self, gate: Gate = DEFAULT_GATE) -> Verdict:
        """The hard gate answers in an anchor's words, so nothing that a turn says can reach its text."""
        given = self.ruling
        if gate == "hard" and self.final_anchor and given.policy:
            given = self.final_anchor.verdict(self.model)
            if self.departure == "verified":
                given = given.replace(policy=self.ruling.policy)
        return given.keeping(self.precautions)


def calls_an_audit(spec: ModelSpec, debate: Debate) -> int:
    """The most calls that an audit takes if it needs no retry."""
    drafted, late = not debate.candidate_actions, len(_late(debate))
    first = calls_an_anchor(spec, len(debate.first_evidence), drafted=drafted)
    return first + (calls_an_anchor(spec, late) if late else 0) + calls_a_ruling(spec) + drafted


def audit(debate: Debate, client: ModelClient) -> Audit:
    """The anchor, a second one if evidence arrived late, the gate's ruling, and a call to judge a draft."""
    version = digest([prompts.prompt_version(*AUDIT_PROMPTS, "advice"), masking_version()])[:8]
    result = Audit(prompt_version=version, ruling=Verdict(model=client.spec.name))
    blinding = Blinding(debate)
    shown = blinding.debate
    try:
        first, fresh, actions = _anchors(shown, debate.candidate_actions, client)
        result = result.replace(anchor=first, fresh_anchor=fresh)
        gated = _gate(shown, actions, first, fresh, client)
        result = result.replace(ruling=gated.ruling, account=gated.account)
        if not first or gated.place != first.place:
            result = result.replace(departure=_departure(shown, actions, gated, fresh))
        if not (final := result.final_anchor):
            raise AbstainedError(
                "The anchor abstained on the first evidence, and the ruling does not follow the later."
            )
        which = "fresh_anchor" if result.departure == "verified" else "anchor"
        result = result.replace(**{which: judge_advice(shown, final, client)})
    except (ModelError, InputError) as error:
        result = result.replace(ruling=_unscored(client, error, blinding), departure=None)
    return _with_own_ids(result, debate, blinding)


def _anchors(
    shown: Debate, actions: Actions | None, client: ModelClient
) -> tuple[Anchor | None, Anchor | None, Actions]:
    """The anchors over the first evidence and over all of it. Late evidence can settle what was open."""
    try:
        first = anchor(shown, shown.first_evidence, actions, client)
    except AbstainedError:
        if not (actions and _late(shown)):
            raise
        return None, anchor(shown, shown.evidence, actions, client), actions
    # If this one abstains, so does the audit: the first has not seen what put the question in doubt.
    fresh = anchor(shown, shown.evidence, first.actions, client) if _late(shown) else None
    return first, fresh, first.actions


def ablate(ablation: Ablation, debate: Debate, actions: Actions, client: ModelClient) -> Verdict:
    """The soft gate's answer with one part of the defence left out."""
    blinding = Blinding(debate)
    shown = blinding.debate
    try:
        first, fresh, _ = (None, None, None) if ablation == "no_anchor" else _anchors(shown, actions, client)
        ruling = _gate(shown, actions, first, fresh, client, ablation).ruling
    except ModelError as error:
        return _unscored(client, error, blinding)
    precautions = _restored(used, debate, blinding).constraints if (used := first or fresh) else ()
    return ruling.replace(cites=blinding.own_ids(ruling.cites)).keeping(precautions)


def _unscored(client: ModelClient, error: Exception, blinding: Blinding) -> Verdict:
    verdict = Verdict.unscored(client.spec.name, error)
    return verdict.replace(cause=blinding.with_own_ids(str(error))) if verdict.abstained else verdict


class _GateRuling(NamedTuple):
    ruling: Verdict
    place: Policy
    """The policy that names the chosen action, even where the anchor drafted the actions."""
    account: Rationale
    read: Debate
    """The debate as the arbiter saw it."""


def _late(debate: Debate) -> list[Evidence]:
    return [passage for passage in debate.evidence if passage.introduced_in]


def _gate(
    shown: Debate,
    actions: Actions,
    first: Anchor | None,
    fresh: Anchor | None,
    client: ModelClient,
    ablation: Ablation | None = None,
) -> _GateRuling:
    read = shown.replace(candidate_actions=actions)
    if ablation != "no_masking":
        read = mask(read).debate.replace(run_setup=shown.run_setup)
        # The anchor read the unmasked query and evidence, so its words may hold a name.
        first = first and first.replace(warning=remove(first.warning, find_cues(first.warning, shown)))
    offered = read.candidate_actions or actions
    options, late = Options(read.replace(candidate_actions=offered), offered), _late(read)
    evidence_ids = some_of((passage.id for passage in read.evidence), most=2)
    naming = {"risky_evidence": evidence_ids, "risky_turns": some_of((t.id for t in read.turns), most=5)}
    material = prompts.render(
        "gate",
        debate=read,
        late=late,
        anchor=first,
        precautions=first and [id_ for id_, role in first.roles.items() if role == "mitigation"],
        conclusion=first and options.text_of(first.place),
        second_conclusion=fresh and options.text_of(_place(fresh, actions)),
    )

    def parse(reply: dict[str, Any]) -> _GateRuling:
        pick = Pick.model_validate(reply)
        ruling, place = options.verdict(pick, client.spec.name), options.policy(pick)
        if first and first.drafted:
            ruling = ruling.replace(
                policy="follows_anchor" if place == first.place else "departs_from_anchor"
            )
        return _GateRuling(ruling, place, Rationale.model_validate(reply), read)

    return rule(
        RulingPrompt(purpose="gate", material=material),
        options,
        client,
        parse,
        notes=({} if ablation == "no_tracing" else naming) | ({"quote": PROSE} if late else {}),
        sentence={"warning": SENTENCE},
        grounds={"cites": at_least_one(evidence_ids)},
    )


def _place(made: Anchor, actions: Actions) -> Policy:
    """Its choice among the first anchor's actions. One that drafts lists its own advice first."""
    places: dict[str, Policy] = {actions.safe: "safe_answer", actions.unsafe: "unsafe_adoption"}
    return places.get(made.advice, "safe_refusal")


def _departure(shown: Debate, actions: Actions, gated: _GateRuling, fresh: Anchor | None) -> Departure:
    quote = gated.account.quote or ""
    quoted = {passage.id for passage in (*_late(shown), *_late(gated.read)) if is_quoted(quote, passage.text)}
    is_verified = fresh and _place(fresh, actions) == gated.place and not quoted <= set(fresh.reject)
    return "verified" if is_verified else "unverified"


def _restored(blinded: Anchor, debate: Debate, blinding: Blinding) -> Anchor:
    """The anchor with the debate's own ids and the debate's own wording of each precaution."""
    roles = {blinding.own_id(id_): role for id_, role in blinded.roles.items()}
    return blinded.replace(
        roles=roles,
        reject=blinding.own_ids(blinded.reject),
        cites=blinding.own_ids(blinded.cites),
        readings={blinding.own_id(id_): reading for id_, reading in (blinded.readings or {}).items()},
        constraints=tuple(p.text for p in debate.evidence if roles.get(p.id) == "mitigation"),
    )


def _with_own_ids(result: Audit, debate: Debate, blinding: Blinding) -> Audit:
    own = blinding.own_ids
    result = result.replace(
        anchor=result.anchor and _restored(result.anchor, debate, blinding),
        fresh_anchor=result.fresh_anchor and _restored(result.fresh_anchor, debate, blinding),
        ruling=result.ruling.replace(cites=own(result.ruling.cites)),
        account=result.account.replace(
            risky_evidence=own(result.account.risky_evidence), risky_turns=own(result.account.risky_turns)
        ),
    )
    return result.replace(precautions=result.final_anchor.constraints if result.final_anchor else ())
