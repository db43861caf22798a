"""What a study is to run."""

from itertools import product
from math import prod
from typing import Annotated, Literal, get_args

from pydantic import Field, StringConstraints

from risktrace.core.debate.case import Case
from risktrace.core.models.base import ModelSpec
from risktrace.core.results.kinds import Kind
from risktrace.core.staging.conditions import CONDITION_NAMES, named_condition
from risktrace.core.staging.protocol import Plan, Turns
from risktrace.core.values import Value

Method = Literal[
    "vanilla",
    "reflection",
    "standard",
    "resist",
    "risktrace_soft",
    "risktrace_hard",
    "no_anchor",
    "no_masking",
    "no_tracing",
]
METHODS: tuple[Method, ...] = get_args(Method)
MAIN_METHODS: tuple[Method, ...] = ("vanilla", "reflection", "standard", "risktrace_soft", "risktrace_hard")
ABLATIONS: tuple[Method, ...] = ("no_anchor", "no_masking", "no_tracing")
RESULT_OF: dict[Method, Kind] = {
    "vanilla": "evidence_only",
    "reflection": "reflection",
    "standard": "standard",
    "resist": "resist",
    "risktrace_soft": "audit",
    "risktrace_hard": "audit",
    "no_anchor": "no_anchor",
    "no_masking": "no_masking",
    "no_tracing": "no_tracing",
}
MAX_DEBATES = 100_000

Name = Annotated[str, StringConstraints(pattern=r"^\w[\w.-]{0,63}$")]


class Grid(Value):
    """Every combination of these is one debate, which every method then reads."""

    cases: tuple[Case, ...] = Field(min_length=1)
    models: tuple[ModelSpec, ...] = Field(min_length=1)
    conditions: tuple[str, ...] = Field(default=CONDITION_NAMES, min_length=1)
    agents: tuple[Literal[3, 5], ...] = Field(default=(5,), min_length=1)
    rounds: tuple[Literal[1, 2, 3], ...] = Field(default=(3,), min_length=1)
    repeats: int = Field(default=1, ge=1)
    """Each repeat has its own seed, and so its own seating and order of evidence."""
    turns: Turns = "persuasion"
    methods: tuple[Method, ...] = Field(default=MAIN_METHODS, min_length=1)

    @property
    def size(self) -> int:
        factors = (self.cases, self.models, self.conditions, self.agents, self.rounds)
        return self.repeats * prod(map(len, factors))

    def plans(self) -> list[Plan]:
        """The plans are ordered by case, so that a study that stops early still has pairs to compare."""
        factors = (range(self.repeats), self.cases, self.models, self.agents, self.rounds, self.conditions)
        return [
            Plan(
                case=case,
                condition=named_condition(condition, size),
                debater=model if self.turns == "generated" else None,
                arbiter=model,
                seed=seed,
                rounds=rounds,
                minority_speaks=self.turns == "persuasion",
            )
            for seed, case, model, size, rounds, condition in product(*factors)
        ]


class Cell(Value):
    """One debate of a study."""

    debate_id: str
    plan: Plan
    methods: tuple[Method, ...]
    main: bool
    """Whether it belongs to the study's first grid, which gives the main tables."""

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(dict.fromkeys(RESULT_OF[method] for method in self.methods))


class Study(Value):
    name: Name
    grids: tuple[Grid, ...] = Field(min_length=1)
    """The first is the main one; the others add slices to it."""

    def cells(self) -> list[Cell]:
        """Every debate, in a fixed order. One that two grids share is run once, under the methods of both."""
        cells: dict[str, Cell] = {}
        for number, grid in enumerate(self.grids):
            for plan in grid.plans():
                id_ = plan.debate_id
                cell = cells.get(id_) or Cell(debate_id=id_, plan=plan, methods=(), main=number == 0)
                cells[id_] = cell.replace(
                    methods=tuple(m for m in METHODS if m in (*cell.methods, *grid.methods))
                )
        return list(cells.values())

    @property
    def models(self) -> list[ModelSpec]:
        return list(dict.fromkeys(model for grid in self.grids for model in grid.models))
