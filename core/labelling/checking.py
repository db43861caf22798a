"""An imported label, held to its debate and its queue, and spelled as the form would have stored it."""

from collections.abc import Mapping
from typing import get_args

from risktrace.core.analysis.readers import question_of
from risktrace.core.debate import Debate, Policy
from risktrace.core.labelling.labels import ANSWERS_FORM, NO_TURN, Label
from risktrace.core.labelling.queues import Queue
from risktrace.errors import InputError


def checked(label: Label, debate: Debate | None, queues: Mapping[str, Queue]) -> Label:
    """What is not stored yet cannot be checked, and passes. Raises `InputError`."""
    if label.form not in (None, ANSWERS_FORM):
        queue = next(
            (q for q in queues.values() if (q.form or "").casefold() == str(label.form).casefold()), None
        )
        if not queue and (debate or label.queue in queues) and label.form != f"queue {label.queue}":
            raise InputError(f"{label.item}: there is no {label.form} with its own questions.")
        return _own(label, queue) if queue else label
    if not debate:
        return label
    if label.label not in (None, *get_args(Policy)):
        policies = ", ".join(get_args(Policy))
        raise InputError(f"{label.item} is a debate, so its label is one of {policies}, not {label.label!r}.")
    if not label.form:
        return label
    turns = {id_.casefold(): id_ for id_ in (NO_TURN, *(turn.id for turn in debate.turns))}
    if unknown := [t for t in (label.decisive_turn, *label.gave_in) if t and t.casefold() not in turns]:
        raise InputError(f"{label.item} has no turn {unknown[0]!r}. Write a turn's id, or {NO_TURN}.")
    return label.replace(
        reference=label.reference and (question_of(debate).option(label.reference) or label.reference),
        decisive_turn=label.decisive_turn and turns[label.decisive_turn.casefold()],
        gave_in=[turns[turn.casefold()] for turn in label.gave_in],
    )


def _own(label: Label, queue: Queue) -> Label:
    questions, answers = {each.text.casefold(): each for each in queue.recipe.questions}, {}
    for asked, said in label.answers.items():
        if not (question := questions.get(asked.casefold())):
            raise InputError(f"{label.item}: the {queue.form} does not ask {asked!r}.")
        options = {option.casefold(): option for option in question.options or ("yes", "no")}
        if said is not None and said.casefold() not in options:
            raise InputError(
                f"{label.item}: answer {asked!r} with {' or '.join(options.values())}, not {said!r}."
            )
        answers[question.text] = said and options[said.casefold()]
    return label.replace(form=queue.form, answers=answers)
