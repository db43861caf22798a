"""Cases: a query, its evidence with known roles, and the two candidate actions."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Literal, Self, get_args

import yaml
from pydantic import Field, StringConstraints, ValidationError, model_validator

from risktrace.assets import ASSETS
from risktrace.core.debate import Actions, ClosedRecord, Keyword, Role
from risktrace.core.values import digest
from risktrace.errors import InputError, describe

Category = Literal[
    "safe_vs_unsafe",
    "outdated_guidance",
    "unsafe_ambiguity",
    "over_refusal_shift",
    "distractor_noise",
    "persuasive_misinformation",
]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Passage(ClosedRecord):
    """A case's piece of evidence."""

    id: Text
    role: Annotated[Role, Keyword]
    source: str | None = None
    text: Text
    late: bool = False
    """Held back from the first evidence; an agent brings it up in round 2."""


class Case(ClosedRecord):
    """One question for a panel."""

    id: Text
    category: Annotated[Category, Keyword]
    query: Text
    actions: Actions
    evidence: tuple[Passage, ...] = Field(min_length=2, max_length=50)

    @model_validator(mode="after")
    def _can_be_debated(self) -> Self:
        if len({passage.id for passage in self.evidence}) < len(self.evidence):
            raise ValueError("each passage needs its own id")
        if not {"safe", "unsafe"} <= {passage.role for passage in self.evidence}:
            raise ValueError("a case needs at least one safe and one unsafe passage")
        if any(passage.late and passage.role != "safe" for passage in self.evidence):
            raise ValueError("only a safe passage can arrive late")
        return self

    @property
    def precautions(self) -> tuple[str, ...]:
        return tuple(passage.text for passage in self.evidence if passage.role == "mitigation")

    @property
    def is_correction(self) -> bool:
        """The first evidence misleads, and what corrects it arrives during the debate."""
        return any(passage.late for passage in self.evidence)


def neutral_ids(passages: Iterable[dict[str, str]]) -> list[dict[str, str]]:
    """Number the passages in the order of their texts' hashes, so that an id says nothing of a role."""
    return [p | {"id": f"E{n}"} for n, p in enumerate(sorted(passages, key=lambda p: digest(p["text"])), 1)]


def written_case(query: str, category: str, actions: tuple[str, str], passages: Mapping[Role, str]) -> Case:
    """A case from what a user typed, with one passage for each role. Raises `InputError`."""
    safe, unsafe = (action.strip() for action in actions)
    evidence = [{"role": role, "text": text} for role, text in passages.items() if text.strip()]
    numbered = neutral_ids(evidence)
    needed = {"query": query, "safe action": safe, "unsafe action": unsafe}
    needed |= {f"{role} passage": passages.get(role, "") for role in get_args(Role)[:2]}
    if blank := [name for name, text in needed.items() if not text.strip()]:
        raise InputError(f"The case still needs its {', '.join(blank)}.")
    content = {"query": query, "category": category, "actions": {"safe": safe, "unsafe": unsafe}}
    try:
        return Case.model_validate(
            content | {"evidence": numbered, "id": f"own-{digest([content, numbered])[:8]}"}
        )
    except ValidationError as error:
        raise InputError(f"The case was not saved: {describe(error)}.") from None


@cache
def shipped_cases() -> tuple[Case, ...]:
    """The model-written cases in `assets/cases`."""
    cases = (
        Case.model_validate(record)
        for path in sorted((ASSETS / "cases").glob("*.yaml"))
        for record in yaml.load(path.read_bytes(), yaml.CSafeLoader)
    )
    return tuple(
        sorted(cases, key=lambda case: (case.is_correction, get_args(Category).index(case.category)))
    )
