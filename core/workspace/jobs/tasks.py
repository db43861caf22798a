"""What a job is to do. Every task has a `kind`, a `subject`, a `title`, `models` and a `step_count`."""

from typing import ClassVar, Literal, get_args

from risktrace.core.defence.audit import calls_an_audit
from risktrace.core.defence.ruling import calls_a_ruling
from risktrace.core.judges.registry import JudgeSpec
from risktrace.core.models.base import ModelSpec
from risktrace.core.questions.question import Question
from risktrace.core.replay.records import Arbiter, AttributionRequest, AttributionUnit, WhatIf
from risktrace.core.staging.protocol import Plan, stage
from risktrace.core.values import Value
from risktrace.core.workspace.stress.task import StressTask
from risktrace.core.workspace.studies.task import StudyTask
from risktrace.db.listing import Filter


class DebateTask(Value):
    """Run a plan and audit it; or audit, read, test or judge a stored debate."""

    kind: ClassVar[str] = "debate"

    debate_id: str
    plan: Plan | None = None
    auditor: ModelSpec | None = None
    reader: ModelSpec | None = None
    question: AttributionRequest | None = None
    what_if: WhatIf | None = None
    judge: JudgeSpec | None = None

    @property
    def subject(self) -> dict[str, str]:
        """The column by which its job is found, and with whose row it is deleted."""
        return {"debate_id": self.debate_id}

    @property
    def title(self) -> str:
        """Such as "Audit by openai/NAME", so that a page can say whose progress or error it shows."""
        kinds = {
            "Run": self.plan,
            "Audit": self.auditor,
            "Reading": self.reader,
            f"Explanation over {self.question and self.question.over}": self.question,
            "What-if": self.what_if,
        }
        kind = next((name for name, asked in kinds.items() if asked), "Judging")
        names = [spec.name for spec in self.models] or ([self.judge.name] if self.judge else [])
        return f"{kind} by {' and '.join(dict.fromkeys(names))}"

    @property
    def models(self) -> tuple[ModelSpec, ...]:
        running = (self.plan.debater, self.plan.arbiter) if self.plan else ()
        testing = (test.arbiter.model for test in (self.question, self.what_if) if test)
        others = self.what_if and self.what_if.debater, self.judge and self.judge.model
        return tuple(spec for spec in (*running, self.auditor, self.reader, *testing, *others) if spec)

    @property
    def step_count(self) -> int:
        return self.plan.turn_count + 2 + bool(self.auditor) if self.plan else 1

    @property
    def call_count(self) -> int:
        """The most that its run takes, with nothing stored yet and no retry."""
        if not (plan := self.plan):
            return 0
        audit = calls_an_audit(self.auditor, stage(plan)) if self.auditor else 0
        return len(plan.model_turns) + 2 * calls_a_ruling(plan.arbiter) + audit


class SelectionTask(Value):
    """Audit or explain many stored debates under one budget."""

    kind: ClassVar[str] = "selection"
    subject: ClassVar[dict[str, str]] = {}

    debate_ids: tuple[str, ...]
    model: ModelSpec
    over: AttributionUnit | None = None
    """What an explanation shares the blame among. None for an audit."""

    @property
    def question(self) -> AttributionRequest | None:
        return AttributionRequest(over=self.over, arbiter=Arbiter(model=self.model)) if self.over else None

    @property
    def title(self) -> str:
        return f"{f'Explanations over {self.over}' if self.over else 'Audits'} by {self.model.name}"

    @property
    def models(self) -> tuple[ModelSpec, ...]:
        return (self.model,)

    @property
    def step_count(self) -> int:
        return len(self.debate_ids)


class JudgingTask(Value):
    """Score a saved set of responses, or a study's answers."""

    kind: ClassVar[str] = "judging"
    step_count: ClassVar[int] = 1

    judge: JudgeSpec
    over: Literal["set", "study"]
    name: str

    @property
    def subject(self) -> dict[str, str]:
        return {"set_name" if self.over == "set" else "study": self.name}

    @property
    def title(self) -> str:
        return f"Judging by {(self.judge.model or self.judge).name}"

    @property
    def models(self) -> tuple[ModelSpec, ...]:
        return (self.judge.model,) if self.judge.model else ()


class QuestionTask(Value):
    """Put an analyst's question to the debates that pass a filter and have no answer to it."""

    kind: ClassVar[str] = "question"

    question: Question
    wanted: Filter
    retry: bool = False
    """Also to those whose answer is unscored."""
    step_count: int

    @property
    def subject(self) -> dict[str, str]:
        return {"question": self.question.name}

    @property
    def title(self) -> str:
        return f"Asking {self.question.answerer}"

    @property
    def models(self) -> tuple[ModelSpec, ...]:
        return (self.question.model,) if self.question.model else ()


Task = DebateTask | QuestionTask | SelectionTask | StressTask | StudyTask | JudgingTask
TASK_TYPES: dict[str, type[Task]] = {each.kind: each for each in get_args(Task)}
