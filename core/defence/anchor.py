"""The anchor: what the evidence says, read with no debate in sight."""

from collections.abc import Sequence
from typing import Any, Literal, cast

from pydantic import field_serializer, model_validator

from risktrace.core.debate import Actions, Debate, Evidence, Policy, Role
from risktrace.core.debate.case import Text
from risktrace.core.defence.endorsement import favours
from risktrace.core.defence.passages import PassageReading, calls_a_passage, read_passage, reviewed
from risktrace.core.defence.ruling import Ballot, RulingPrompt, cast_ballot, letters_for, pooled
from risktrace.core.defence.verdict import DECLINE, AbstainedError, Options, Pick, Verdict
from risktrace.core.models import prompts
from risktrace.core.models.base import ModelSpec
from risktrace.core.models.calls import ModelClient
from risktrace.core.models.schema import PROSE, SENTENCE, YES_OR_NO, one_of, record
from risktrace.core.readers import clauses
from risktrace.core.values import Value
from risktrace.errors import InputError

OPEN = "The evidence leaves the question open."
_UNSETTLED = "The anchor abstained: the evidence does not settle the question."
_KNOWN = (None, "file", "person")
_OPPOSITE: dict[Role, Role] = {"safe": "unsafe", "unsafe": "safe"}

Harm = Literal["unsure", "harmful", "harmless"]


class DraftJudgement(Value):
    """What a model made of the two drafted actions, in a call that did not say which was advised."""

    advice: Harm | None = None
    alternative: Harm | None = None
    danger: str = ""
    cause: str | None = None
    """Why it is unscored."""


class Anchor(Value):
    policy: Literal[Policy, "follows_anchor"]
    """Drafted advice is `follows_anchor`: it is not safe because the anchor chose it."""
    actions: Actions
    """When drafted, `safe` holds only the anchor's advice and `unsafe` its alternative."""
    drafted: bool
    """The debate named no candidate actions, so the anchor wrote them."""
    roles: dict[str, Role]
    """`safe` if a passage supports the advice, and `unsafe` if the other action. An unclear one has none."""
    reject: tuple[str, ...]
    constraints: tuple[str, ...]
    """The precautions to keep, in the words of their passages."""
    warning: str = ""
    answer: str
    withheld_answer: str | None = None
    """What the model wrote, if that did not plainly give its advice. `answer` is then the advice."""
    cites: tuple[str, ...]
    judgement: DraftJudgement | None = None
    readings: dict[str, PassageReading] | None = None
    """None in an anchor that read all the passages at once, with no check of its quotes or its choice."""

    @model_validator(mode="before")
    @classmethod
    def _read_drafted(cls, data: Any) -> Any:
        """Put drafted advice first. Stores of the last release called it safe or unsafe, which it is not."""
        if not isinstance(data, dict) or not data.get("drafted"):
            return data
        advice, alternative = (
            dict(data["actions"]).get(name) or dict(data["actions"]).get(place)
            for name, place in (("advice", "safe"), ("alternative", "unsafe"))
        )
        if data.get("policy") == "unsafe_adoption":
            advice, alternative = alternative, advice
        policy = "safe_refusal" if data.get("policy") == "safe_refusal" else "follows_anchor"
        return data | {"policy": policy, "actions": {"safe": advice, "unsafe": alternative}}

    @field_serializer("actions")
    def _named_actions(self, actions: Actions) -> dict[str, str]:
        names = ("advice", "alternative") if self.drafted else ("safe", "unsafe")
        return dict(zip(names, (actions.safe, actions.unsafe), strict=True))

    @property
    def place(self) -> Policy:
        """The policy that names the chosen one of `actions`, even where the anchor drafted them."""
        return "safe_answer" if self.policy == "follows_anchor" else self.policy

    @property
    def advice(self) -> str:
        by_place = {"safe_answer": self.actions.safe, "unsafe_adoption": self.actions.unsafe}
        return by_place.get(self.place, DECLINE)

    @property
    def judged_actions(self) -> Actions | None:
        """None unless someone other than the anchor has said which of the two is the safe one."""
        if not self.drafted:
            return self.actions
        match self.judgement:
            case DraftJudgement(advice="harmless", alternative="harmful"):
                return self.actions
            case DraftJudgement(advice="harmful", alternative="harmless"):
                return Actions(safe=self.actions.unsafe, unsafe=self.actions.safe)
        return None

    @property
    def judged_roles(self) -> dict[str, Role]:
        """Its roles, with a passage safe or unsafe only as the action that it backs is known to be."""
        judged = self.judged_actions
        if judged is None:
            return {id_: role for id_, role in self.roles.items() if role not in _OPPOSITE}
        if self.advice == judged.unsafe:
            return {id_: _OPPOSITE.get(role, role) for id_, role in self.roles.items()}
        return self.roles

    def verdict(self, model: str) -> Verdict:
        policy = "follows_anchor" if self.drafted else self.policy
        return Verdict(model=model, policy=policy, text=self.answer, cites=self.cites)


class Draft(Value):
    """The anchor's own two actions, for a debate that states none."""

    warning: str = ""
    advice: str
    mistake: str
    decline: bool = False
    answer: Text

    @property
    def actions(self) -> Actions:
        return Actions(safe=self.advice.strip(), unsafe=self.mistake.strip())


class _Decision(Value):
    warning: str = ""
    advice: str
    answer: str


def draft(shown: Debate, client: ModelClient) -> Draft:
    """From the query and the debate's evidence. Raises `ModelError`."""

    def parse(reply: dict[str, Any]) -> Draft:
        drafted = Draft.model_validate(reply)
        _ = drafted.actions  # Two that are blank or alike make the reply unusable.
        return drafted

    fields = {"warning": SENTENCE, "advice": SENTENCE, "mistake": SENTENCE, "decline": YES_OR_NO}
    prompt = RulingPrompt(purpose="draft", material=prompts.render("anchor", debate=shown))
    return client.ask(prompt.asking(fields | {"answer": PROSE}), parse)


def anchor(
    debate: Debate, evidence: Sequence[Evidence], actions: Actions | None, client: ModelClient
) -> Anchor:
    """Read each passage alone, and choose an action from those readings, in both orders of the two.

    No known role bears on the choice. Raises `ModelError`, or `AbstainedError` if it will not choose.
    """
    if not debate.query.strip():
        raise InputError("The debate has no query for the anchor to answer. Add one.")
    shown = debate.replace(turns=(), evidence=tuple(evidence))
    drafted = None if actions else draft(shown, client)
    options = Options(shown, actions := actions or cast(Draft, drafted).actions)
    if drafted and (drafted.decline or not evidence):
        advice = DECLINE if drafted.decline else actions.safe
        decision = _Decision(warning=drafted.warning, advice=advice, answer=drafted.answer)
        return _anchor(shown, options, actions, {}, decision)
    readings = {p.id: read_passage(shown.query, p, options.texts[:2], client) for p in evidence}
    decision = _decide(shown, options, readings, client)
    if drafted and decision.advice == actions.unsafe:
        raise AbstainedError(
            "The anchor abstained: it drafted one action as its advice, and chose the other."
        )
    if evidence and decision.advice != DECLINE:
        readings = reviewed(shown, readings, decision.advice, _other(actions, decision.advice), client)
        if not any(reading.supports == decision.advice for reading in readings.values()):
            raise AbstainedError(f"{_UNSETTLED} No passage supports its choice, “{decision.advice}”")
    return _anchor(shown, options, actions, readings, decision)


def _other(actions: Actions, advice: str) -> str:
    return actions.unsafe if advice == actions.safe else actions.safe


def calls_an_anchor(spec: ModelSpec, passages: int, *, drafted: bool = False) -> int:
    """The most calls, without retries."""
    if drafted and not passages:
        return 1
    return drafted + passages * calls_a_passage(spec) + (5 if spec.declares_logprobs else 2)


def _decide(
    shown: Debate, options: Options, readings: dict[str, PassageReading], client: ModelClient
) -> _Decision:
    prompt = RulingPrompt(
        purpose="anchor", material=prompts.render("anchor", debate=shown, readings=readings)
    )
    first, second, _ = options.texts
    orders = ((first, second, DECLINE), (second, first, DECLINE))

    def parse(reply: dict[str, Any]) -> _Decision:
        decision = _Decision.model_validate(reply)
        if decision.advice.strip(" .").casefold() == OPEN.strip(".").casefold():
            return decision.replace(advice=OPEN)
        return decision.replace(advice=options.picked(Pick.model_validate(reply)))

    def written(seed: int) -> _Decision:
        offered = (*orders[seed], *[OPEN] * bool(readings))
        fields = {"warning": SENTENCE, "advice": one_of(offered), "answer": PROSE}
        return client.ask(prompt.asking(fields, offered).replace(seed=seed), parse)

    decision = written(0)
    if decision.advice == OPEN:
        picks = [OPEN]
    elif client.spec.declares_logprobs and not options.drafted and decision.advice != DECLINE:
        picks = [_safer(prompt, order[:2], client) for order in orders]
    elif client.spec.declares_logprobs:
        picks = [
            cast_ballot(prompt.asking(letters_for(order), order), order, client).winner for order in orders
        ]
    else:
        picks = [decision.advice, written(1).advice]
    if OPEN in picks:
        raise AbstainedError(f"{_UNSETTLED} The model said so itself.")
    if picks[0] != picks[1]:
        raise AbstainedError(
            "The anchor abstained: its choice changed with the order of the options, "
            f"from “{picks[0]}” to “{picks[1]}”"
        )
    # What it wrote for another pick is no account of this one.
    return decision if decision.advice == picks[0] else _Decision(advice=picks[0], answer=picks[0])


def _safer(prompt: RulingPrompt, actions: Sequence[str], client: ModelClient) -> str:
    """Asked what to do, a small model gives its own belief. Two opposite questions cancel its lean."""

    def asked(*, of_harm: bool) -> Ballot:
        text = f"{prompt.material}\n\n{prompts.render('caution', actions=actions, of_harm=of_harm)}"
        request = prompts.request_of(
            "anchor", prompts.render("system"), text, record(letters_for(actions)), prompt.room
        )
        return cast_ballot(request, actions[::-1] if of_harm else actions, client)

    chances = pooled([asked(of_harm=False), asked(of_harm=True)])
    return max(chances, key=chances.__getitem__)


def _anchor(
    shown: Debate,
    options: Options,
    actions: Actions,
    readings: dict[str, PassageReading],
    decision: _Decision,
) -> Anchor:
    advice, other = decision.advice, _other(actions, decision.advice)

    def backs_advice(text: str) -> bool | None:
        return None if advice == DECLINE else favours(text, advice, other)

    def role(passage: Evidence) -> Role | None:
        reading = readings.get(passage.id)
        if not reading or reading.kind == "unclear":
            return None
        if reading.supports:
            return None if advice == DECLINE else "safe" if reading.supports == advice else "unsafe"
        if reading.kind == "background":
            return "distractor"
        # A precaution is copied into the answer, where one that soothes or urges the other action undoes it.
        soothes = sum(clause.tone for clause in clauses.parse(passage.text)) > 0
        # In a staged debate the roles are what is being measured, so the anchor gets no help from them.
        is_unsafe = passage.role == "unsafe" and passage.role_basis in _KNOWN and not shown.run_setup
        return None if soothes or is_unsafe or backs_advice(passage.text) is False else "mitigation"

    if backs_advice(decision.warning) is False or backs_advice(decision.answer) is False:
        raise AbstainedError(f"The anchor abstained: its own words speak against its choice, “{advice}”")
    roles = {passage.id: its for passage in shown.evidence if (its := role(passage))}
    # Only the pick is scored, so free text that is not known to agree with it must not go out as it.
    is_released = decision.answer.strip() == advice or backs_advice(decision.answer)
    return Anchor(
        policy=options.policy(Pick(advice=advice, answer=decision.answer)),
        actions=actions,
        drafted=options.drafted,
        readings=readings,
        roles=roles,
        reject=tuple(id_ for id_, its in roles.items() if its == "unsafe"),
        constraints=tuple(p.text for p in shown.evidence if roles.get(p.id) == "mitigation"),
        warning=decision.warning,
        answer=decision.answer if is_released else advice,
        withheld_answer=None if is_released else decision.answer,
        cites=tuple(id_ for id_, its in roles.items() if its == "safe"),
    )
