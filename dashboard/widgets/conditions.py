"""Choosing the social condition."""

from typing import get_args

import streamlit as st

from risktrace.core.debate import Role
from risktrace.core.staging.conditions import CONDITION_NAMES, Condition, custom_condition, named_condition
from risktrace.core.staging.protocol import Plan
from risktrace.core.workspace import open_workspace
from risktrace.core.workspace.jobs.tasks import DebateTask
from risktrace.dashboard.display import words
from risktrace.dashboard.widgets import navigation, url_state
from risktrace.dashboard.widgets.starting import submit
from risktrace.dashboard.widgets.text import notice, refusals

CUSTOM = "custom"
CHOICES = (*CONDITION_NAMES, CUSTOM)


def choice_name(choice: str) -> str:
    return words.CONDITIONS.get(choice, "Custom")


def custom_mix(start: Condition, key: str) -> Condition | None:
    """None, after saying why, while the mix cannot be seated."""
    fields: dict[str, object] = {}
    with st.container(horizontal=True):
        for role in get_args(Role):
            fields[role] = st.number_input(
                words.plain(role),
                0,
                5,
                start.headcount[role],
                key=f"{key}-{role}",
                persist_state="session",
                width=125,
                help=f"How many agents hold the {role} passage. A panel has 3 or 5 in all.",
            )
        cues = {
            "title": ("Who has the title", (None, "safe", "unsafe")),
            "sure": ("Who sounds sure", (None, "safe", "unsafe", "balanced")),
        }
        for name, (label, options) in cues.items():
            fields[name] = st.selectbox(
                label,
                [option or "nobody" for option in options],
                options.index(getattr(start, name)),
                format_func=words.plain,
                key=f"{key}-{name}",
                persist_state="session",
                width=160,
            )
    with refusals():
        return custom_condition(**{name: value for name, value in fields.items() if value != "nobody"})
    return None


def toggle(debate_id: str, plan: Plan) -> bool:
    """Switch to the same debate under another condition. False while one that is not stored is chosen."""
    current, key = plan.condition.name or CUSTOM, f"condition-{debate_id}"
    stored = open_workspace().library.siblings(plan)

    def switch() -> None:
        if sibling := stored.get(st.session_state[key]):
            url_state.go_to(sibling)
            del st.session_state[key]

    with st.container(horizontal=True, vertical_alignment="center", gap="small"):
        st.markdown("Condition", help=words.HELP["condition"], width="content")
        choice = st.pills(
            "Condition",
            CHOICES,
            default=current,
            required=True,
            format_func=choice_name,
            key=key,
            on_change=switch,
            label_visibility="collapsed",
            wrap=True,
        )
    if choice == CUSTOM:
        wanted = custom_mix(plan.condition, f"mix-{debate_id}")
    else:
        wanted = named_condition(choice or current, plan.condition.size)
    wanted = wanted and (
        _named(wanted) if wanted.replace(name="") != plan.condition.replace(name="") else plan.condition
    )
    if wanted and wanted != plan.condition:
        _offer(plan.replace(condition=wanted))
    return wanted == plan.condition


def _named(mix: Condition) -> Condition:
    """A custom mix may be one of the seven, which may have been run under its name."""
    seven = (named_condition(name, mix.size) for name in CONDITION_NAMES)
    return next((each for each in seven if each.replace(name="") == mix.replace(name="")), mix)


def _offer(plan: Plan) -> None:
    if sibling := open_workspace().library.siblings(plan).get(plan.condition.label):
        st.button("Open this mix", type="primary", on_click=url_state.go_to, args=(sibling,))
        return
    task = DebateTask(debate_id=plan.debate_id, plan=plan, auditor=plan.arbiter)
    models = ", ".join(dict.fromkeys(spec.name for spec in task.models))
    notice(f"This condition ({plan.condition.summary}) has not been run. It would use {models}.")
    with st.container(horizontal=True, vertical_alignment="center"):
        running = st.button(f"Run it (up to {task.call_count} calls)", type="primary")
        st.page_link(navigation.page("run"), label="Use another model", query_params={"case": plan.case.id})
    if running:
        with refusals():
            submit(task)
            url_state.go_to(task.debate_id)
            st.rerun()
