"""What a study will take, before it starts."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from risktrace.core.defence.anchor import calls_an_anchor
from risktrace.core.defence.ruling import calls_a_ruling
from risktrace.core.models.base import ModelSpec
from risktrace.core.models.catalog import listing
from risktrace.core.models.limits import Price, price_of
from risktrace.core.models.profile import Profile
from risktrace.core.results.kinds import WITHOUT_DEBATE, Kind
from risktrace.core.staging.protocol import Plan
from risktrace.core.values import Value

# Typical of the shipped prompts and cases.
_CHARACTERS_A_TOKEN = 4
_INSTRUCTION_TOKENS = 220
_TURN_TOKENS = 45
_REPLY_TOKENS = 80
_REASONING_TOKENS = 1000
"""A guess, until the model has been seen to reason."""
_SHARED: dict[Kind, tuple[str, ...]] = {
    "evidence_only": ("evidence_only",),
    "reflection": ("evidence_only", "reflection"),
}
"""The rulings that all of a case's debates have in common."""
_ANCHORED = ("audit", "no_masking", "no_tracing")


class Estimate(Value):
    """A study's size without retries. It takes less if identical debates share their calls."""

    debates: int
    calls: int
    prompt_tokens: int
    completion_tokens: int
    cost: float | None
    """US dollars, or None where a model's price is not known."""
    reasoning_room: int = 0
    """The tokens that all the calls together may spend on reasoning."""
    most_cost: float | None = None
    """The cost if the calls spend all of `reasoning_room`."""

    def __str__(self) -> str:
        cost = "an unknown price" if self.cost is None else f"${self.cost:,.2f}"
        tokens = self.prompt_tokens + self.completion_tokens
        debates = f"{self.debates:,} debate{'s' * (self.debates != 1)}"
        expected = f"{debates} to run: about {self.calls:,} calls, {tokens:,} tokens and {cost}."
        if not self.reasoning_room:
            return expected
        most = f", which would make it ${self.most_cost:,.2f}" if self.most_cost else ""
        return f"{expected} Reasoning has room for {self.reasoning_room:,} tokens{most}."


def estimate(
    work: Iterable[tuple[Plan, Iterable[Kind]]],
    price: Price | None = None,
    profile_of: Callable[[ModelSpec], Profile] = lambda _: Profile(),
) -> Estimate:
    calls: dict[object, tuple[ModelSpec, int]] = {}
    debates = 0
    for debates, (plan, kinds) in enumerate(work, 1):  # noqa: B007
        calls |= {key: (plan.arbiter, tokens) for key, tokens in _calls(plan, kinds)}
    return priced(debates, Counter(calls.values()), price, profile_of)


def prompt_tokens(texts: Iterable[str]) -> int:
    return _INSTRUCTION_TOKENS + sum(map(len, texts)) // _CHARACTERS_A_TOKEN


def priced(
    debates: int,
    calls: Mapping[tuple[ModelSpec, int], int],
    price: Price | None,
    profile_of: Callable[[ModelSpec], Profile],
) -> Estimate:
    """`calls` counts them by their model and their prompt's tokens."""
    specs = {spec for spec, _ in calls}
    prices = {spec: price or price_of(spec) for spec in specs}
    lengths = {spec: _reply_length(spec, profile_of(spec)) for spec in specs}
    typical = {spec: tokens for spec, (tokens, _) in lengths.items()}
    longest = {spec: max(tokens, _REPLY_TOKENS + room) for spec, (tokens, room) in lengths.items()}

    def cost(replies: dict[ModelSpec, int]) -> float | None:
        costs = [n * its.of(tokens, replies[s]) for (s, tokens), n in calls.items() if (its := prices[s])]
        return sum(costs) if len(costs) == len(calls) else None

    return Estimate(
        debates=debates,
        calls=sum(calls.values()),
        prompt_tokens=sum(n * tokens for (_, tokens), n in calls.items()),
        completion_tokens=sum(n * typical[spec] for (spec, _), n in calls.items()),
        cost=cost(typical),
        reasoning_room=sum(n * lengths[spec][1] for (spec, _), n in calls.items()),
        most_cost=cost(longest),
    )


def _reply_length(spec: ModelSpec, profile: Profile) -> tuple[int, int]:
    """A reply's usual tokens, and its room to reason in."""
    if spec.is_local or not (profile.replies or profile.extra_room or listing(spec.litellm_name).reasons):
        return _REPLY_TOKENS, 0
    room = profile.room_to_reason(spec)
    if profile.replies:
        return profile.reply_tokens // profile.replies, room
    return _REPLY_TOKENS + min(room, _REASONING_TOKENS), room


def _calls(plan: Plan, kinds: Iterable[Kind]) -> Iterator[tuple[object, int]]:
    """Each call under a key that it shares with its duplicates, and its prompt's tokens."""
    case = plan.case
    text = [case.query, case.actions.safe, case.actions.unsafe, *(passage.text for passage in case.evidence)]
    base = prompt_tokens(text)
    shared = (case.id, plan.arbiter, plan.seed)
    staging = (*shared, plan.condition, plan.turns if plan.model_turns else None)
    for number in plan.model_turns:
        yield (staging, number), base + _TURN_TOKENS * (number - 1) * (number > plan.condition.size)
    for kind in kinds:
        if kind in _ANCHORED:
            late = sum(passage.late for passage in case.evidence)
            calls = calls_an_anchor(plan.arbiter, len(case.evidence) - late)
            calls += calls_an_anchor(plan.arbiter, late) if late else 0
            yield from (((shared, "anchor", n), _INSTRUCTION_TOKENS) for n in range(calls))
        rulings: list[tuple[object, str, int]] = [(shared, name, base) for name in _SHARED.get(kind, ())]
        if kind not in WITHOUT_DEBATE:
            rulings.append(((staging, plan.rounds), kind, base + _TURN_TOKENS * plan.turn_count))
        for scope, name, tokens in rulings:
            count = calls_a_ruling(plan.arbiter)
            yield from (((scope, name, n), tokens) for n in range(count))
