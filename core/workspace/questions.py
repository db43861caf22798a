"""An analyst's own questions: keeping them, reading their answers, and labelling."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from risktrace.core.debate import Debate
from risktrace.core.models.base import ModelSpec
from risktrace.core.models.limits import Limits
from risktrace.core.questions.agreement import Against, Agreement, agreement_of
from risktrace.core.questions.question import UNSCORED, Answer, AnswerValue, Question
from risktrace.core.study.estimate import Estimate, priced, prompt_tokens
from risktrace.core.values import Value
from risktrace.core.workspace import labels
from risktrace.core.workspace.collections.version import findings_version
from risktrace.core.workspace.jobs.asking import left_to_ask, stored_question
from risktrace.core.workspace.jobs.tasks import QuestionTask
from risktrace.core.workspace.models import Models
from risktrace.core.workspace.roles import needs
from risktrace.db import debates as debate_rows
from risktrace.db import listing
from risktrace.db import questions as question_rows
from risktrace.db.listing import Filter
from risktrace.db.store import Store
from risktrace.errors import InputError

_SAMPLE = 100
_CAUSES_READ = 200
_LABELS_AT_ONCE = 5000


class QuestionSummary(Value):
    """Where a question stands among some debates."""

    question: Question
    debates: int
    counts: dict[str, int]
    """How many have each scored answer, the commonest first."""
    unscored: int
    missing: int
    """Not asked about yet, or changed since."""
    commonest_cause: str | None
    """Of the unscored answers."""


class Asked(NamedTuple):
    """One question about one debate."""

    question: Question
    answer: Answer | None
    label: AnswerValue | None


class Questions:
    def __init__(self, store: Store, models: Models) -> None:
        self._store, self._models = store, models

    def stored(self) -> dict[str, Question]:
        with self._store.read() as connection:
            return {
                each["name"]: Question.model_validate(each) for each in question_rows.contents(connection)
            }

    def get(self, name: str) -> Question:
        if name not in (known := self.stored()):
            raise InputError(
                f"There is no question {name!r}. Stored: {', '.join(map(repr, known)) or 'none'}."
            )
        return known[name]

    @needs("change")
    def delete(self, name: str) -> None:
        """With its answers and labels. A job that is asking it ends."""
        self.get(name)
        with self._store.write() as connection:
            question_rows.remove(connection, name)

    def estimate(
        self, question: Question, wanted: Filter, limits: Limits, *, retry: bool, replace: bool
    ) -> Estimate:
        """Of what is left to ask, judged by an even sample. It stores nothing."""
        calls = Counter[tuple[ModelSpec, int]]()
        with self._store.read() as connection:
            afresh = _starts_afresh(stored_question(connection, question.name), question, replace)
            numbers = left_to_ask(connection, None if afresh else question.name, wanted, retry)
            sample = numbers[:: ceil(len(numbers) / _SAMPLE) or 1] if question.model else []
            rows = listing.rows(connection, sample, ("content",))
        if question.model and rows:
            debates = [Debate.model_validate(row.content) for row in rows.values()]
            texts = (
                [question.text, d.query, *(e.text for e in d.evidence), *(t.text for t in d.turns)]
                for d in debates
            )
            calls[question.model, sum(map(prompt_tokens, texts)) // len(debates)] = len(numbers)
        return priced(len(numbers), calls, limits.price, self._models.profile_of)

    @needs("spend")
    def prepare(
        self,
        question: Question,
        wanted: Filter,
        limits: Limits,
        *,
        retry: bool = False,
        replace: bool = False,
    ) -> QuestionTask:
        """Store the question. `retry` asks again where it is unscored, and `replace` everywhere."""
        limits.check_prices([question.model] if question.model else [])
        if self._store.is_locked(question.lock_name):
            raise InputError(f"{question.name!r} is still being asked. Wait for it, or cancel it.")
        with self._store.write() as connection:
            if _starts_afresh(stored_question(connection, question.name), question, replace):
                question_rows.forget_answers(connection, question.name)
            question_rows.put(connection, question.name, question.model_dump(mode="json"))
            left = len(left_to_ask(connection, question.name, wanted, retry))
        return QuestionTask(question=question, wanted=wanted, retry=retry, step_count=max(left, 1))

    def summary(self, name: str, wanted: Filter) -> QuestionSummary:
        question = self.get(name)
        with self._store.read() as connection:
            among = listing.matching(connection, wanted, findings_version())
            debates, counts = (
                listing.count(connection, among),
                dict(question_rows.counts(connection, name, among)),
            )
            unscored = question_rows.answers_to(connection, name, among, _CAUSES_READ, scored=False)
        causes = Counter(each["reason"] for each in unscored.values())
        return QuestionSummary(
            question=question,
            debates=debates,
            missing=debates - sum(counts.values()),
            unscored=counts.pop(UNSCORED, 0),
            counts=counts,
            commonest_cause=max(causes, key=causes.__getitem__, default=None),
        )

    def answers(self, name: str, wanted: Filter) -> dict[str, Answer]:
        """By debate id."""
        with self._store.read() as connection:
            given = question_rows.answers_to(
                connection, name, listing.matching(connection, wanted, findings_version())
            )
        return {id_: Answer.model_validate(content) for id_, content in given.items()}

    def about(self, debate_id: str) -> list[Asked]:
        """The questions that the debate has an answer to, or a label for."""
        with self._store.read() as connection:
            given, labelled = question_rows.about(
                connection, debate_rows.get(connection, debate_id, "number").number
            )
        return [
            Asked(question, given.get(name) and Answer(**given[name]), labelled.get(name, {}).get("value"))
            for name, question in self.stored().items()
            if name in given or name in labelled
        ]

    @needs("change")
    def label(self, name: str, debate_id: str, value: object) -> None:
        """The true answer, by a person. None withdraws it."""
        try:
            truth = None if value is None else self.get(name).value_of(value)
        except ValueError as error:
            raise InputError(f"The label {error}.") from None
        with self._store.write() as connection:
            question_rows.label(
                connection, name, debate_rows.get(connection, debate_id, "number").number, truth
            )

    def agreement(self, name: str, wanted: Filter, against: Against = "own") -> Agreement:
        question, answers = self.get(name), dict[str, Answer]()
        with self._store.read() as connection:
            among = listing.matching(connection, wanted, findings_version())
            if against == "own":
                truths = {
                    id_: own["value"]
                    for id_, own in question_rows.labels_for(connection, name, among).items()
                }
            else:
                settled = {id_: each.settled(against) for id_, each in labels.current(connection).items()}
                ids = question_rows.labelled_ids(connection, among)
                truths = {id_: settled[id_] for id_ in ids}
        ids = tuple(truths)
        for start in range(0, len(ids), _LABELS_AT_ONCE):
            answers |= self.answers(name, Filter(ids=ids[start : start + _LABELS_AT_ONCE]))
        return agreement_of(question, against, answers, truths)


def _starts_afresh(stored: Question | None, question: Question, replace: bool) -> bool:
    """A model's answers were paid for, so they go only when that is asked for."""
    if not stored or replace:
        return True
    if stored.model and not stored.asks_the_same(question):
        raise InputError(
            f"{question.name!r} was asked in other words, for another kind of answer or of another model. "
            "Give this one a name of its own, or replace that one's answers."
        )
    return not stored.asks_the_same(question)
