"""The Python API. The commands call the same functions."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError

from risktrace.core import audit as debias
from risktrace.core.audit import Audit, Gate
from risktrace.core.debate import Debate, Policy
from risktrace.core.errors import InputError, RiskTraceError, describe
from risktrace.core.importers import open_file, read_files
from risktrace.core.investigation import Investigation, check_mark
from risktrace.core.models import DEFAULT_TIMEOUT
from risktrace.core.models.base import ModelSpec, model_spec
from risktrace.core.models.calls import Caller
from risktrace.core.reading.by_model import ModelReading, read_by_model
from risktrace.core.reading.embedding import installed_embedder
from risktrace.core.replay import branching, explaining
from risktrace.core.replay.records import MAX_CALLS, SAMPLES, Explanation, Over, Question, WhatIf, checked
from risktrace.core.trace import Trace
from risktrace.core.values import Value
from risktrace.core.verdict import Status
from risktrace.db import debates, replays
from risktrace.db.calls import StoredLog
from risktrace.db.investigations import investigate, keep_result
from risktrace.db.store import open_store

__all__ = ["AuditReport", "Debate", "RiskTraceError", "audit", "explain", "load", "mask", "report", "trace"]

Source = Debate | Mapping[str, Any] | str | os.PathLike[str]
"""A debate, the JSON object of its file, a stored id, or a file in any format that can be imported."""


class AuditReport(Value):
    """What one gate ruled."""

    gate: Gate
    status: Status
    policy: Policy | None
    """None when unscored."""
    answer: str | None
    cause: str | None
    """Why it is unscored."""
    audit: Audit
    """The anchor, the ruling that both gates share, and any departure."""
    trace: Trace
    summary: str


def stored_id(source: Source) -> str | None:
    """A file of the same name comes first."""
    if isinstance(source, str) and not os.path.isfile(source) and debates.revision(open_store(), source):  # noqa: PTH113
        return source
    return None


def _read(source: Source) -> Debate:
    if isinstance(source, Debate):
        return source
    if isinstance(source, Mapping):
        try:
            return Debate.model_validate(dict(source))
        except ValidationError as error:
            raise InputError(f"This is not a debate: {describe(error)}.") from None
    if not os.path.exists(source):  # noqa: PTH110  (Path.exists raises on a name that is too long)
        raise InputError(f"{source} is neither a file nor a stored debate. `risktrace list` shows the ids.")
    batch = read_files([open_file(Path(source))])
    if batch.problems:
        raise InputError(f"{batch.problems[0].file}: {batch.problems[0].message}")
    if len(batch.found) != 1:
        raise InputError(f"{source} holds {len(batch.found)} debates. Import it, and name one by its id.")
    return batch.found[0].debate


def investigation(source: Source, risky: Iterable[str] = (), **fresh: Any) -> Investigation:
    """`fresh` results take the place of stored ones."""
    marks = dict.fromkeys([risky] if isinstance(risky, str) else risky, "unsafe")
    id_ = stored_id(source)
    found = investigate(open_store(), id_) if id_ else Investigation(_read(source))
    for target, value in marks.items():
        check_mark(found.debate, target, value)
    return Investigation(found.debate, found.results.but(**fresh), found.marks | marks, installed_embedder())


def load(source: Source) -> Debate:
    """The debate, with any marks that a person has put on it."""
    return Debate.model_validate(investigation(source).to_file())


def mask(source: Source) -> Debate:
    """The debate without names, titles, declarations of confidence or head counts. No model is called."""
    return investigation(source).masked.debate


def trace(source: Source, *, risky: Iterable[str] = ()) -> Trace:
    """How the risk travelled. `risky` names passages or turns to follow. No model is called."""
    return investigation(source, risky).trace


def audit(
    source: Source,
    model: str,
    *,
    gate: Gate = "soft",
    api_base: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    progress: Callable[[str], None] = lambda _: None,
) -> AuditReport:
    """Run RiskTrace-Debias. A model's failure does not raise: the report is unscored, with the cause."""
    if gate not in get_args(Gate):
        raise InputError(f"The gate is soft or hard, not {gate!r}.")
    store, id_ = open_store(), stored_id(source)
    debate = debates.get(store, id_) if id_ else _read(source)
    result = debias.audit(
        debate, Caller(model_spec(model, api_base, timeout), StoredLog(store, id_), progress)
    )
    if id_:
        keep_result(store, debate, "audit", result)
    found, verdict = investigation(id_ or debate, audit=result), result.verdict(gate)
    return AuditReport(
        gate=gate,
        status=verdict.status,
        policy=verdict.policy,
        answer=verdict.text or None,
        cause=verdict.cause,
        audit=result,
        trace=found.trace,
        summary=found.summary,
    )


def read_with_model(source: Source, spec: ModelSpec, progress: Callable[[str], None]) -> ModelReading:
    store, id_ = open_store(), stored_id(source)
    debate = debates.get(store, id_) if id_ else _read(source)
    result = read_by_model(debate, Caller(spec, StoredLog(store, id_), progress))
    if id_:
        keep_result(store, debate, "reading", result)
    return result


def own_arbiter(source: Source) -> ModelSpec:
    """The model that ruled on a debate that was run here. A recording's was never chosen by the user."""
    store, id_ = open_store(), stored_id(source)
    plan = id_ and debates.plan_of(store, id_)
    setup = debates.get(store, id_).run_setup if id_ else None
    if not plan or not setup or setup.recording_note:
        raise InputError("This test has not been recorded for this debate. Name the model that is to rule.")
    return plan.arbiter


def explain(
    source: Source,
    model: str | None = None,
    *,
    over: Over = "agents",
    prompt: str | None = None,
    samples: int = SAMPLES,
    max_calls: int = MAX_CALLS,
    first_turn: bool | None = None,
    api_base: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    progress: Callable[[str], None] = lambda _: None,
) -> Explanation:
    """Shapley shares of the unsafe verdict; with no model, the stored ones. A failed call does not raise."""
    found, store = investigation(source), open_store()
    kept = found.results.explanations.get(over)
    as_kept = not model and not prompt and (samples, max_calls) == (SAMPLES, MAX_CALLS)
    if kept and as_kept and not kept.cause and (kept.question.first_turn or not first_turn):
        return kept
    spec = model_spec(model, api_base, timeout) if model else own_arbiter(source)
    question = checked(
        Question,
        over=over,
        arbiter={"model": spec, "prompt": prompt, "samples": samples},
        max_calls=max_calls,
        first_turn=over == "turns" if first_turn is None else first_turn,
    )
    if id_ := stored_id(source):
        return replays.explain(store, id_, question, progress)
    return explaining.explain(found, question, Caller(spec, StoredLog(store), progress), progress)


def branch(source: Source, what_if: WhatIf, progress: Callable[[str], None]) -> branching.Branch:
    """The branch of a stored debate is stored too."""
    store = open_store()
    if id_ := stored_id(source):
        return replays.branch(store, id_, what_if, progress)
    return branching.branch(
        investigation(source), what_if, lambda spec: Caller(spec, StoredLog(store), progress), progress
    )


def report(source: Source) -> str:
    """One HTML page that needs nothing else. No model is called."""
    from risktrace.dashboard.report import render

    return render(investigation(source), open_store() if stored_id(source) else None)
