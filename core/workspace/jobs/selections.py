"""Auditing or explaining many debates in one job: what it will take, and doing it."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from math import ceil

from risktrace.core.causes.explaining import check_question, most_calls
from risktrace.core.debate import Debate
from risktrace.core.defence.audit import calls_an_audit
from risktrace.core.models.base import ModelSpec
from risktrace.core.models.limits import StoppedError
from risktrace.core.study.estimate import Estimate, priced, prompt_tokens
from risktrace.core.workspace.jobs.tasks import DebateTask, SelectionTask
from risktrace.core.workspace.library.service import Library
from risktrace.core.workspace.models import Models, ModelSession
from risktrace.errors import InputError, RiskTraceError

_SAMPLE = 200


def _to_do(library: Library, task: SelectionTask, debate_id: str) -> Debate | None:
    """None once the model has scored it, or it has gone. Raises `InputError` if it cannot be asked about."""
    if not library.revision(debate_id):
        return None
    opened = library.investigate(debate_id, chosen=[task.model.name])
    done = opened.results.explanations.get(task.over) if task.over else opened.results.audit
    if done and done.status == "scored" and done.model == task.model.name:
        return None
    if not opened.debate.query.strip():
        raise InputError("A model needs the debate's query, and there is none.")
    if question := task.question:
        check_question(opened.debate, question)
    return opened.debate


def estimate(library: Library, models: Models, task: SelectionTask) -> Estimate:
    """Of what is left to do. A long selection is judged by an even sample."""
    sample = task.debate_ids[:: ceil(len(task.debate_ids) / _SAMPLE)]
    scale, debates, calls = len(task.debate_ids) / len(sample), 0, Counter[tuple[ModelSpec, int]]()
    for debate_id in sample:
        try:
            debate = _to_do(library, task, debate_id)
        except InputError:
            continue
        if debate:
            debates += 1
            texts = [passage.text for passage in debate.evidence] + [turn.text for turn in debate.turns]
            tokens = prompt_tokens([debate.query, *texts])
            calls[task.model, tokens] += (
                most_calls(debate, question, logprobs=True)
                if (question := task.question)
                else calls_an_audit(task.model, debate)
            )
    scaled = {key: round(count * scale) for key, count in calls.items()}
    return priced(round(debates * scale), scaled, None, models.profile_of)


def run(
    library: Library,
    task: SelectionTask,
    session: ModelSession,
    on_debate: Callable[[DebateTask, ModelSession], list[str | None]],
) -> str | None:
    """Returns why some debates are unscored, if any are. Raises whatever stops it early."""
    session.throttle.stops_when_down = True
    auditor, total, causes = None if task.over else task.model, len(task.debate_ids), Counter[str]()

    def one(debate_id: str) -> str | None:
        if session.throttle.cause:
            raise StoppedError(session.throttle.cause)
        try:
            if _to_do(library, task, debate_id):
                each = DebateTask(debate_id=debate_id, auditor=auditor, question=task.question)
                return on_debate(each, session.quiet())[0]
        except RiskTraceError as error:
            if isinstance(error, StoppedError):
                raise
            return str(error) if library.revision(debate_id) else None
        return None

    with ThreadPoolExecutor(1 if task.model.is_local else session.throttle.limits.concurrency) as pool:
        try:
            for done, cause in enumerate(pool.map(one, task.debate_ids), 1):
                causes.update(filter(None, [cause]))
                session.report(f"{done:,} of {total:,} debates", done)
        except BaseException:
            session.throttle.stop("Interrupted.")
            pool.shutdown(cancel_futures=True)
            raise
    if not causes:
        return None
    ((commonest, _),) = causes.most_common(1)
    return f"{causes.total():,} of {total:,} debates are unscored. The commonest cause: {commonest}"
