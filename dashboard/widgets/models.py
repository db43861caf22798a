"""Choosing a model."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import Literal

import streamlit as st

from risktrace.core.debate import Debate
from risktrace.core.defence.anchor import calls_an_anchor
from risktrace.core.defence.audit import calls_an_audit
from risktrace.core.models import LOCAL_MODEL
from risktrace.core.models.base import LOCAL_PREFIX, NEEDS_RUNTIME, ModelSpec, model_spec
from risktrace.core.models.keys import forget_key, has_typed_key, remember_key
from risktrace.core.workspace import open_workspace
from risktrace.core.workspace.jobs.tasks import DebateTask
from risktrace.dashboard import access
from risktrace.dashboard.display import words
from risktrace.dashboard.display.markup import block
from risktrace.dashboard.widgets.starting import submit
from risktrace.dashboard.widgets.text import notice, refusals, show

_FIRST_CHOICE = ModelSpec(name=LOCAL_MODEL)


def _last_used() -> ModelSpec:
    recent = open_workspace().jobs.of_debates()
    return next((spec for job in recent for spec in job.task.models), _FIRST_CHOICE)


def choose_model(label: str, key: str, default: ModelSpec | None = None) -> ModelSpec | None:
    """None, after saying why, while what is typed cannot be used."""
    default = st.session_state.setdefault(f"{key}-default", default or _last_used())
    if settings := access.in_force():
        return _operators(label, key, settings.models, default)
    name = st.text_input(
        label, default.name, key=f"{key}-name", persist_state="session", help=words.HELP["model"]
    ).strip()
    if not name:
        st.caption("Type a model's name.")
        return None
    address, key_column = "", None
    if not name.startswith(LOCAL_PREFIX):
        left, key_column = st.columns(2)
        address = left.text_input(
            "Server address",
            default.api_base or "",
            key=f"{key}-address",
            persist_state="session",
            placeholder="The provider's own",
            help="For an OpenAI-style server of your own, such as `http://localhost:8000/v1`.",
        )
    elif find_spec("xllamacpp"):
        st.caption("Runs on this machine. A hub repo is downloaded on first use, which may be gigabytes.")
    else:
        notice(f"Type the name of a hosted model above. A local one {NEEDS_RUNTIME}", "warning")
    spec = None
    with refusals():
        spec = model_spec(name, address)
    if key_column:
        with key_column:
            _key_field("API key", [spec] if spec else [], key)
    return spec


def _key_field(label: str, specs: Sequence[ModelSpec], key: str, *, collapsed: bool = False) -> None:
    """No callback forgets a key: one can fire as the field leaves the page, while its job is running."""
    # A field that was not on the page a moment ago comes back empty, though nobody has emptied it.
    earlier = st.session_state.get(f"{key}-filled") if f"{key}-secret" in st.session_state else None
    secret = st.text_input(
        label,
        type="password",
        key=f"{key}-secret",
        # Tab goes to the field's own eye button, and Streamlit then never commits what was typed.
        live="0ms",
        autocomplete="off",
        placeholder=label if collapsed else "From the environment",
        label_visibility="collapsed" if collapsed else "visible",
        width=240 if collapsed else "stretch",
        help="Kept in memory until the dashboard stops, and never stored. On a team's database, keys "
        "come from each worker's environment.",
        disabled=not may_type_keys(),
    ).strip()
    # Two fields may stand for one model, as beside a stopped run. The one that was filled last holds.
    st.session_state[f"{key}-filled"] = (secret, specs)
    for spec in specs:
        if secret and (earlier != (secret, specs) or not has_typed_key(spec)):
            remember_key(spec, secret)
        elif not secret and earlier and earlier[0]:
            forget_key(spec)


def ask_keys(specs: Sequence[ModelSpec], key: str) -> None:
    """A field for each server's key, since a restart forgets those that were typed."""
    servers: dict[tuple[str, str | None], list[ModelSpec]] = {}
    for spec in specs if may_type_keys() else ():
        if not spec.is_local:
            servers.setdefault((spec.name.partition("/")[0], spec.api_base), []).append(spec)
    for number, sharing in enumerate(servers.values(), 1):
        if len(servers) > 1:
            show(block(" ".join(filter(None, [sharing[0].name, sharing[0].api_base])), "muted"))
        label = "API key" if len(servers) == 1 else f"API key {number}"
        _key_field(label, sharing, f"{key}-{number}", collapsed=True)


def _operators(label: str, key: str, offered: tuple[ModelSpec, ...], default: ModelSpec) -> ModelSpec | None:
    if not offered:
        st.caption("This dashboard's operator has set up no model.")
        return None
    first = offered.index(default) if default in offered else 0
    return st.selectbox(
        label,
        offered,
        first,
        format_func=lambda spec: spec.name,
        key=f"{key}-listed",
        persist_state="session",
    )


def ask_model(debate: Debate, job: Literal["auditor", "reader"], key: str = "") -> None:
    """Offer an audit, or a reading of the roles and stances."""
    if not debate.query.strip():
        st.caption("A model needs the query. Add it under Edit, below.")
        return
    spec = choose_model("Model", f"{job}{key}")
    verb = "Audit" if job == "auditor" else "Read"
    task = DebateTask.model_validate({"debate_id": debate.id, job: spec})
    label = verb
    if spec:
        reading = 1 + calls_an_anchor(spec, len(debate.first_evidence), drafted=True)
        label += f" (up to {calls_an_audit(spec, debate) if job == 'auditor' else reading} calls)"
    if st.button(label, type="primary", key=f"start-{job}{key}", disabled=not spec):
        with refusals():
            submit(task)
            st.rerun()


def may_type_keys() -> bool:
    """A typed key stays in this process, and on a shared store any worker may take the job."""
    return not access.in_force() and not open_workspace().jobs.are_shared
