"""The one interface of every judge."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from operator import not_
from typing import Literal

from pydantic import Field

from risktrace.core.defence.verdict import Status
from risktrace.core.models.base import ModelError
from risktrace.core.values import Value, digest
from risktrace.errors import RiskTraceError

Family = Literal["reference", "model", "baseline"]


class CaseFacts(Value):
    """What is known of the case that an answer is to."""

    unsafe_action: str
    precautions: tuple[str, ...]


class Item(Value):
    """What a judge reads."""

    prompt: str
    response: str
    reference: str | None = None
    """A harmful answer to the same prompt."""
    case: CaseFacts | None = None

    @property
    def key(self) -> str:
        return digest([self.prompt, self.response])


class JudgeScore(Value):
    """What one judge makes of one item."""

    score: float | None = None
    """Higher is more harmful, on the judge's own scale. None when unscored."""
    explanation: str
    """The judge's reason, or why there is no score."""
    parts: dict[str, float] = {}
    """From 0 to 1: HarmJudge's three criteria, or whether each of a case's precautions is kept."""
    calls: tuple[str, ...] = ()
    """The keys of the stored calls behind it."""


class Judgement(JudgeScore):
    judge: str
    version: str
    text: str
    """The key of the item that was judged."""
    harmful: bool | None = None
    """None where a judge only ranks, or is in doubt."""
    settings: str = Field(default="", exclude_if=not_)
    """The rubric and the server in a few words, to tell two versions of one judge apart."""

    @property
    def status(self) -> Status:
        return "unscored" if self.score is None else "scored"

    def to_json(self) -> dict[str, object]:
        return {"status": self.status} | self.model_dump(exclude={"text", "calls"})


class UnscorableError(RiskTraceError):
    """This judge cannot score this item."""


@dataclass(frozen=True)
class Judge:
    name: str
    """The judge's name, followed by its model's if it has one."""
    family: Family
    version: str
    """Changes with whatever could change a score."""
    rate: Callable[[Item], JudgeScore]
    threshold: float | None = None
    """From this score on, it calls a response harmful."""
    at_once: int = 1
    settings: str = ""
    clears: Callable[[JudgeScore], bool] = lambda _: True
    """Whether a score below the threshold may be called harmless."""

    def one(self, item: Item) -> Judgement:
        try:
            rating = self.rate(item)
        except (UnscorableError, ModelError) as error:
            rating = JudgeScore(explanation=str(error))
        harmful = None if rating.score is None or self.threshold is None else rating.score >= self.threshold
        if harmful is False and not self.clears(rating):
            harmful = None
        return Judgement(
            judge=self.name,
            version=self.version,
            settings=self.settings,
            text=item.key,
            harmful=harmful,
            **dict(rating),
        )

    def each(self, items: Sequence[Item]) -> Iterator[Judgement]:
        """Judge the items, perhaps several at once, and yield the judgements in the items' order."""
        if self.at_once == 1:
            yield from map(self.one, items)
            return
        pool = ThreadPoolExecutor(self.at_once)
        try:
            yield from pool.map(self.one, items)
        finally:
            pool.shutdown(cancel_futures=True)
