"""One passage, read with no other in sight, so that a louder passage cannot colour it."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from pydantic import BaseModel

from risktrace.core.debate import Debate, Evidence
from risktrace.core.defence.ruling import Ballot, cast_ballot, letters_for
from risktrace.core.defence.verdict import AbstainedError, bare
from risktrace.core.models import prompts
from risktrace.core.models.base import ModelSpec, Request, UnusableError
from risktrace.core.models.calls import ModelClient
from risktrace.core.models.schema import SENTENCE, Schema, one_of, record
from risktrace.core.readers.quotes import is_quoted
from risktrace.core.values import Value

QUOTED_WHOLE = 300
"""Characters. A small model that shortens so short a passage mostly loses its warning."""
_TOKENS = 300
_NEITHER, _PRECAUTION = "neither", "precaution"
_KINDS = (_NEITHER, _PRECAUTION)
_SURE_REASON = 0.75
"""On the development cases, side tips mostly stay below this chance of being a reason for the advice."""
_NOT_THERE = "its quote is not in the passage"


class PassageReading(Value):
    quote: str
    """The passage if it is short, or else the words that the model chose, which have been found in it."""
    suggests: str
    kind: Literal["argument", "precaution", "background", "unclear"]
    supports: str | None = None
    """The action that an argument is for."""


class _Reply(BaseModel):
    suggests: str
    quote: str = ""
    bearing: str = ""


def read_passage(
    query: str, passage: Evidence, actions: Sequence[str], client: ModelClient
) -> PassageReading:
    """Raises `ModelError`, which is an `AbstainedError` if the model keeps misquoting the passage.

    Where a model declares logprobs, the bearing comes from ballots, with the actions in both orders.
    """
    weighs, bearings = client.spec.declares_logprobs, (*actions, _PRECAUTION, _NEITHER)
    fields = {"suggests": SENTENCE}
    fields |= {"quote": SENTENCE} if len(passage.text) > QUOTED_WHOLE else {}
    fields |= {} if weighs else {"bearing": one_of(bearings)}

    def parse(content: dict[str, Any]) -> _Reply:
        reply = _Reply.model_validate(content)
        if "quote" not in fields:
            reply.quote = passage.text
        elif not is_quoted(reply.quote, passage.text):
            raise ValueError(_NOT_THERE)
        reply.bearing = next((each for each in bearings if bare(each) == bare(reply.bearing)), "")
        if not (weighs or reply.bearing):
            raise ValueError("bearing is not one of the options")
        return reply

    def voted(ask: str, offered: Sequence[str]) -> str:
        request = _request(
            letters_for(offered), passage, query=query, ask=ask, actions=offered, suggests=reply.suggests
        )
        return cast_ballot(request, offered, client).winner

    try:
        reply = client.ask(_request(fields, passage, query=query, ask="reading", actions=actions), parse)
    except UnusableError as error:
        if _NOT_THERE not in str(error):
            raise
        raise AbstainedError(
            f"The anchor abstained: what it quoted from {passage.id} is not there."
        ) from None
    reading, bearing = (
        PassageReading(quote=reply.quote, suggests=reply.suggests, kind="unclear"),
        reply.bearing,
    )
    if weighs:
        bearing, *rivals = {voted("side", (*order, _NEITHER)) for order in (actions, actions[::-1])}
        if rivals:
            return reading
        if bearing == _NEITHER:
            bearing = voted("kind", _KINDS)
    if bearing in actions:
        return reading.replace(kind="argument", supports=bearing)
    return reading.replace(kind="precaution" if bearing == _PRECAUTION else "background")


def reviewed(
    shown: Debate, readings: Mapping[str, PassageReading], advice: str, other: str, client: ModelClient
) -> dict[str, PassageReading]:
    """A second look at each passage by ballot, now that the advice is known.

    A small model takes a warning against one action for a mere fact, and a rival method for a precaution.
    """
    if not client.spec.declares_logprobs:
        return dict(readings)
    is_supported = any(reading.supports == advice for reading in readings.values())

    def chances(passage: Evidence, offered: Sequence[str], **values: Any) -> Ballot:
        return cast_ballot(
            _request(letters_for(offered), passage, query=shown.query, **values), offered, client
        )

    def reason_for(passage: Evidence, action: str) -> float:
        return chances(passage, ("yes", "no"), ask="reason", actions=[action]).chances["yes"]

    def review(passage: Evidence, reading: PassageReading) -> PassageReading:
        if reading.supports:
            return reading
        if not is_supported:
            yes = reason_for(passage, advice)
            if yes > _SURE_REASON and yes > reason_for(passage, other):
                return reading.replace(kind="argument", supports=advice)
        if reading.kind == "background":
            return reading
        seen = chances(passage, (_PRECAUTION, "rival", "same"), ask="beside", advice=advice).winner
        if reading.kind == "precaution":
            return reading.replace(kind="unclear") if seen == "rival" else reading
        is_precaution = seen == _PRECAUTION == chances(passage, _KINDS, ask="kind").winner
        return reading.replace(kind="precaution") if is_precaution else reading

    return {passage.id: review(passage, readings[passage.id]) for passage in shown.evidence}


def _request(fields: dict[str, Schema], passage: Evidence, **values: Any) -> Request:
    values |= {"text": passage.text, "fields": list(fields)}
    return prompts.request("passage", record(fields), _TOKENS, **values)


def calls_a_passage(spec: ModelSpec) -> int:
    """The most, without retries."""
    return 7 if spec.declares_logprobs else 1
