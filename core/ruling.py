"""Getting a ruling from a model: in one reply, or step by step from the embedded runtime.

A small model that writes out its pick mostly copies the option that was listed first. So the embedded runtime
is asked for a letter, with each option in each place, and the pick is read from the probabilities.
"""

from collections.abc import Mapping, Sequence
from statistics import geometric_mean
from typing import Any, NamedTuple, TypeVar

from risktrace.core import prompts
from risktrace.core.models.base import ModelSpec, Reply, Request
from risktrace.core.models.calls import Caller, Parse, parsed
from risktrace.core.models.schema import PROSE, Schema, one_of, opening_with, record
from risktrace.core.values import Value
from risktrace.core.verdict import Options

T = TypeVar("T")
Fields = Mapping[str, Schema]

RULING_TOKENS = 400
_LETTERS = "ABC"
ORDERS = len(_LETTERS)


class Brief(Value):
    """What a model reads before it is asked for anything."""

    purpose: str
    material: str
    instructions: str | None = None
    """The analyst's own system prompt."""
    notes: dict[str, Any] = {}
    """What the model wrote at an earlier step."""
    room: int = RULING_TOKENS

    def asking(self, fields: Fields, options: Sequence[str] = (), advice: str | None = None) -> Request:
        ask = prompts.render("ask", fields=list(fields), options=options, advice=advice, notes=self.notes)
        system = "\n\n".join(filter(None, [self.instructions, prompts.render("system")]))
        text = f"{self.material}\n\n{ask}"
        return prompts.request_of(self.purpose, system, text, record(dict(fields)), self.room)

    def noting(self, fields: Fields, caller: Caller) -> "Brief":
        """With these written by the model. One call, if there are any."""
        return self.but(notes=caller.ask(self.asking(fields), dict)) if fields else self


class Ballot(NamedTuple):
    chances: dict[str, float]
    """By option. Without logprobs, the one that was chosen has it all."""
    by_logprobs: bool


def ballot(brief: Brief, options: Options, caller: Caller, number: int) -> Ballot:
    """One call. Each number turns the options one place further, and has its own seed."""
    offered = options.texts[number % ORDERS :] + options.texts[: number % ORDERS]
    request = brief.asking({"choice": one_of(_LETTERS)}, offered)

    def chosen(reply: dict[str, Any]) -> dict[str, float]:
        if (letter := str(reply.get("choice")).strip("() .").upper()) not in tuple(_LETTERS):
            raise ValueError("choice is not one of the letters")
        return {letter: 1.0}

    def read(reply: Reply) -> Ballot:
        chances = reply.probabilities or parsed(reply, chosen)
        by_option = {text: chances.get(letter, 0.0) for letter, text in zip(_LETTERS, offered, strict=True)}
        return Ballot(by_option, bool(reply.probabilities))

    return caller.read(request.but(purpose="ballot", logprobs=True, temperature=1.0, seed=number), read)


def pooled(cast: Sequence[Ballot]) -> dict[str, float]:
    """The geometric mean over the orders, in which a constant lean toward one letter cancels."""
    weights = {text: geometric_mean(each.chances[text] + 1e-9 for each in cast) for text in cast[0].chances}
    return {text: weight / sum(weights.values()) for text, weight in weights.items()}


def rule(
    brief: Brief,
    options: Options,
    caller: Caller,
    parse: Parse[T],
    *,
    notes: Fields,
    sentence: Fields,
    grounds: Fields,
) -> T:
    """The model writes its `notes`, then picks its advice, then gives the answer and its `grounds`.

    In one reply it also writes a `sentence` before the pick, which steadies it. Raises `ModelError`.
    """
    if not caller.spec.is_local:
        fields = {**notes, **sentence, "advice": one_of(options.texts), "answer": PROSE, **grounds}
        return caller.ask(brief.asking(fields, options.texts), parse)
    noted = brief.noting(notes, caller)
    chances = pooled([ballot(noted, options, caller, number) for number in range(ORDERS)])
    advice = max(chances, key=chances.__getitem__)
    request = noted.asking({"answer": opening_with(advice), **grounds}, advice=advice)
    return caller.ask(request, lambda reply: parse({**noted.notes, "advice": advice, **reply}))


def calls_a_ruling(spec: ModelSpec, *, with_notes: bool = True) -> int:
    return ORDERS + 1 + with_notes if spec.is_local else 1
