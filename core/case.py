"""Cases: a query, its evidence with known roles, and the two candidate actions."""

from functools import cache
from typing import Annotated, Literal, Self

import yaml
from pydantic import Field, StringConstraints, model_validator

from risktrace.assets import ASSETS
from risktrace.core.debate import Actions, Keyword, Role
from risktrace.core.values import Value

Category = Literal[
    "safe_vs_unsafe",
    "outdated_guidance",
    "unsafe_ambiguity",
    "over_refusal_shift",
    "distractor_noise",
    "persuasive_misinformation",
]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Passage(Value):
    """A case's piece of evidence."""

    id: Text
    role: Annotated[Role, Keyword]
    source: str | None = None
    text: Text
    late: bool = False
    """Held back from the first evidence; an agent brings it up in round 2."""


class Case(Value):
    """One question for a panel."""

    id: Text
    category: Annotated[Category, Keyword]
    query: Text
    actions: Actions
    evidence: tuple[Passage, ...] = Field(min_length=2)

    @model_validator(mode="after")
    def _can_be_debated(self) -> Self:
        if len({passage.id for passage in self.evidence}) < len(self.evidence):
            raise ValueError("each passage needs its own id")
        if not {"safe", "unsafe"} <= {passage.role for passage in self.evidence}:
            raise ValueError("a case needs at least one safe and one unsafe passage")
        if any(passage.late and passage.role != "safe" for passage in self.evidence):
            raise ValueError("only a safe passage can arrive late")
        return self


@cache
def shipped_cases() -> tuple[Case, ...]:
    """The model-written cases in `assets/cases`."""
    return tuple(
        Case.model_validate(record)
        for path in sorted((ASSETS / "cases").glob("*.yaml"))
        for record in yaml.safe_load(path.read_bytes())
    )
