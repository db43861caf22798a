"""Getting a ruling from a model, in the same way wherever it runs.

Every model writes the whole ruling in one reply. A small model mostly copies the option that was listed
first, so where a model declares logprobs, its pick is then checked with each option in each place.
"""

import math
from collections.abc import Mapping, Sequence
from statistics import geometric_mean
from typing import Any, NamedTuple, TypeVar

from risktrace.core.defence.verdict import Options, Pick
from risktrace.core.models import prompts
from risktrace.core.models.base import ModelSpec, Reply, Request
from risktrace.core.models.calls import ModelClient, Parse, parsed
from risktrace.core.models.schema import PROSE, Schema, one_of, opening_with, record
from risktrace.core.values import Value

T = TypeVar("T")
ReplyFields = Mapping[str, Schema]

RULING_TOKENS = 400
_LETTERS = "ABC"
ORDERS = len(_LETTERS)


class RulingPrompt(Value):
    """What a model reads before it is asked for anything."""

    purpose: str
    material: str
    instructions: str | None = None
    """The analyst's own system prompt."""
    notes: dict[str, Any] = {}
    """What the model wrote at an earlier step."""
    room: int = RULING_TOKENS

    def asking(self, fields: ReplyFields, options: Sequence[str] = (), advice: str | None = None) -> Request:
        ask = prompts.render("ask", fields=list(fields), options=options, advice=advice, notes=self.notes)
        system = "\n\n".join(filter(None, [self.instructions, prompts.render("system")]))
        text = f"{self.material}\n\n{ask}"
        return prompts.request_of(self.purpose, system, text, record(dict(fields)), self.room)


class Ballot(NamedTuple):
    chances: dict[str, float]
    """Each option's probability. Without logprobs, the chosen option has 1."""
    by_logprobs: bool
    call: str
    """The key of the stored call."""

    @property
    def winner(self) -> str:
        return max(self.chances, key=self.chances.__getitem__)


def ballot(ruling_prompt: RulingPrompt, options: Options, client: ModelClient, number: int) -> Ballot:
    """Ask for one pick. Each `number` rotates the options one place further and has its own seed."""
    offered = options.texts[number % ORDERS :] + options.texts[: number % ORDERS]
    return cast_ballot(ruling_prompt.asking(letters_for(offered), offered), offered, client, number)


def letters_for(offered: Sequence[str]) -> dict[str, Schema]:
    return {"choice": one_of(_LETTERS[: len(offered)])}


def cast_ballot(request: Request, offered: Sequence[str], client: ModelClient, seed: int = 0) -> Ballot:
    """`offered` names the request's choices, such as (A), (B) and (C), in their order."""
    letters = request.choices
    request = request.replace(purpose="ballot", logprobs=True, temperature=1.0, seed=seed)

    def chosen(reply: dict[str, Any]) -> dict[str, float]:
        if (letter := str(reply.get("choice")).strip("() .").capitalize()) not in letters:
            raise ValueError(f"choice is not one of {', '.join(letters)}")
        return {letter: 1.0}

    def read(reply: Reply) -> Ballot:
        chances = reply.probabilities or parsed(reply, chosen)
        by_option = {text: chances.get(letter, 0.0) for letter, text in zip(letters, offered, strict=True)}
        return Ballot(by_option, bool(reply.probabilities), client.key(request))

    return client.read(request, read)


def pooled(cast: Sequence[Ballot]) -> dict[str, float]:
    """The geometric mean over the orders, in which a constant lean toward one letter cancels."""
    weights = {text: geometric_mean(each.chances[text] + 1e-9 for each in cast) for text in cast[0].chances}
    return {text: weight / sum(weights.values()) for text, weight in weights.items()}


def rule(
    ruling_prompt: RulingPrompt,
    options: Options,
    client: ModelClient,
    parse: Parse[T],
    *,
    notes: ReplyFields,
    sentence: ReplyFields,
    grounds: ReplyFields,
) -> T:
    """The model writes its `notes` and a `sentence`, picks its advice, and gives the answer and `grounds`.

    A model that picks at once picks almost at random, and the sentence steadies it. Only the notes are shown
    to the ballots that check the pick. Raises `ModelError`.
    """
    fields = {**notes, **sentence, "advice": one_of(options.texts), "answer": PROSE, **grounds}
    reply, ruling = client.ask(
        ruling_prompt.asking(fields, options.texts), lambda reply: (reply, parse(reply))
    )
    if not client.spec.declares_logprobs:
        return ruling
    noted = ruling_prompt.replace(notes={name: _note(reply.get(name)) for name in notes})
    chances = pooled([ballot(noted, options, client, number) for number in range(ORDERS)])
    advice = max(chances, key=chances.__getitem__)
    if math.isclose(chances[options.picked(Pick.model_validate(reply))], chances[advice]):
        return ruling
    request = noted.asking({"answer": opening_with(advice), **grounds}, advice=advice)
    return client.ask(request, lambda again: parse({**noted.notes, **again, "advice": advice}))


def _note(written: object) -> str | list[str]:
    """A server may ignore the schema, so a note can be anything."""
    return [str(item) for item in written] if isinstance(written, list) else str(written or "")


def calls_a_ruling(spec: ModelSpec) -> int:
    """The most calls for a ruling, without retries. The last is made only if ballots overturn the pick."""
    return 1 + ORDERS + 1 if spec.declares_logprobs else 1
