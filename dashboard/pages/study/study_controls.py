"""Starting, watching and resuming a study, and choosing what to see of it."""

from itertools import count
from typing import Any, get_args

import pandas as pd
import streamlit as st

from risktrace.core.debate.case import Category
from risktrace.core.models.base import ModelSpec
from risktrace.core.models.keys import share_key
from risktrace.core.models.limits import Limits
from risktrace.core.staging.conditions import CONDITION_NAMES, TEAM_SIZES
from risktrace.core.staging.protocol import Turns
from risktrace.core.study import specification
from risktrace.core.study.design import MAIN_METHODS, METHODS, Study
from risktrace.core.study.finding import finding
from risktrace.core.study.rates import SETTING, as_judged, doubt_of_judge, judge_of
from risktrace.core.study.report import report, to_csv
from risktrace.core.values import digest
from risktrace.core.workspace import open_workspace
from risktrace.core.workspace.jobs.service import Job
from risktrace.core.workspace.studies.service import ResultCounts
from risktrace.dashboard import access
from risktrace.dashboard.display import words
from risktrace.dashboard.display.markup import block
from risktrace.dashboard.pages.study.study_panels import View
from risktrace.dashboard.widgets import url_state
from risktrace.dashboard.widgets.jobs import show_progress
from risktrace.dashboard.widgets.judging import assign, watch_judging
from risktrace.dashboard.widgets.limits import choose_limits
from risktrace.dashboard.widgets.models import ask_keys, choose_model
from risktrace.dashboard.widgets.starting import submit_study
from risktrace.dashboard.widgets.text import notice, refusals, show

_ROWS_A_SECOND = 1_000


def _submit(study: Study, limits: Limits, *, retry: bool = False, new: bool = False) -> None:
    submit_study(study, limits, retry=retry, new=new)
    st.query_params["study"] = study.name
    st.rerun()


def _more_models(first: ModelSpec | None) -> str:
    label = "More models at the same address"
    if not (settings := access.in_force()):
        return st.text_input(label, help="Names, with commas.")
    beside = [s.name for s in settings.models if first and s != first and s.api_base == first.api_base]
    return ",".join(st.multiselect(label, beside))


@st.dialog("New study", width="large")
def new_study() -> None:
    workspace = open_workspace()
    known, taken = workspace.cases.all(), workspace.studies.names()
    unused = next(name for number in count(len(taken) + 1) if (name := f"study-{number}") not in taken)
    left, right = st.columns(2)
    with left:
        name = st.text_input("Name", unused).strip()
        model = choose_model("Model", "study")
        others = _more_models(model)
        turns = st.segmented_control(
            "Turns",
            get_args(Turns),
            default="persuasion",
            format_func=words.plain,
            required=True,
            help="Scripted turns come from templates and cost no calls. Under persuasion they do too, but an "
            "outnumbered safe agent speaks for itself from round 2, and can give in. A model always rules.",
        )
    with right:
        groups = ("all", *get_args(Category), "corrections")
        cases = st.multiselect(
            "Cases", (*groups, *known), ["all"], format_func=lambda n: words.plain(n) if n in groups else n
        )
        conditions = st.multiselect(
            "Conditions", CONDITION_NAMES, format_func=words.condition_name, placeholder="All seven"
        )
        methods = st.multiselect(
            "Methods", METHODS, MAIN_METHODS, format_func=words.METHODS.__getitem__, wrap=True
        )
    a, b, c, d = st.columns(4)
    grid = {
        "per_category": a.number_input("Cases a category", 1, None, 3, help="Empty for all of them."),
        "repeats": b.number_input("Repeats", 1, 100, 1),
        "agents": c.pills("Agents", TEAM_SIZES, selection_mode="multi", default=[5]),
        "rounds": d.pills("Rounds", (1, 2, 3), selection_mode="multi", default=[3]),
    }
    with refusals():
        limits = choose_limits(Limits(), "new")
        if not model:
            return
        grid |= {"cases": cases, "conditions": conditions or None, "methods": methods, "turns": turns}
        grid |= {"models": [model.name, others], "api_base": model.api_base, "timeout": model.timeout}
        study = specification.study(name, [grid], known)
        share_key(model, study.models)
        notice(str(workspace.studies.estimate(study, limits, new=True)))
        if st.button("Start", type="primary"):
            _submit(study, limits, new=True)


def _tally(table: pd.DataFrame, job: Job | None) -> None:
    scored, unscored, pending, deleted, abstained = ResultCounts.of(table)
    tally = f"{scored:,} results scored, {unscored:,} unscored, {pending:,} to run"
    tally += f", {abstained:,} abstained" if abstained else ""
    tally += f", {deleted:,} deleted" if deleted else ""
    tally += f" · {int(theirs):,} {words.BASES['person']}" if (theirs := table["by_person"].sum()) else ""
    tally += f" · {words.counted(job.calls, 'call')}" if job and job.calls else ""
    tally += f", ${job.cost:,.2f}" if job and job.cost else ""
    found = finding(table, _setting(table))
    show(block(found, "lead", "finding") if found else None, block(tally, "muted"))


def _live_tally(name: str) -> None:
    workspace = open_workspace()
    _tally(workspace.studies.observe(name), workspace.jobs.of_study(name))


def progress(name: str, job: Job | None, table: pd.DataFrame) -> None:
    """Whatever stopped the study comes first. One that came from a recording has no job."""
    counts, live = ResultCounts.of(table), job and open_workspace().jobs.is_live(job)
    scored, unscored, pending, deleted, _ = counts
    cause = job and ("Interrupted: the process that ran it has ended." if job.active else job.cause)
    if cause and not live and (pending or unscored):
        notice(cause, "error" if pending or not scored else "warning")
    watch_judging("study", name)
    if live:
        # Reading a large study's results takes longer, so it is done less often.
        st.fragment(_live_tally, run_every=max(2, len(table) // _ROWS_A_SECOND))(name)
    else:
        _tally(table, job)
    if unscored:
        notice(
            f"{unscored / (scored + unscored):.0%} of the results are unscored, and unscored is not safe. "
            "Hatching shows how high each rate could be.",
            "error" if unscored > scored / 10 else "warning",
        )
    if deleted:
        gone = table.loc[table["deleted"], "debate"].nunique()
        notice(
            f"{gone:,} of this study's {words.counted(table['debate'].nunique(), 'debate')} "
            f"{'was' if gone == 1 else 'were'} deleted. Every rate and delta is over the rest.",
            "warning",
        )
    if job and live:
        show_progress(job.id)
    elif pending or unscored or deleted:
        with st.expander("Resume, or run again", expanded=bool(cause and pending)), refusals():
            _resume(name, job.limits if job else Limits(), counts)


def _resume(name: str, earlier: Limits, counts: ResultCounts) -> None:
    study = open_workspace().studies.design(name)
    # Limits that a command has changed since must not be put back by what the fields still hold.
    limits = choose_limits(earlier, f"{name}-{digest(earlier.model_dump())}")
    with st.container(horizontal=True, vertical_alignment="center"):
        resume = st.button("Resume", disabled=not counts.pending)
        label = "Retry the unscored and deleted" if counts.deleted else "Retry the unscored"
        retry = st.button(label, disabled=not (counts.unscored or counts.deleted))
        ask_keys(study.models, f"study-{name}")
    if resume or retry:
        _submit(study, limits, retry=retry)


def _settings(table: pd.DataFrame) -> dict[str, dict[str, Any]]:
    """By the name that the URL gives each. The main grid's comes first."""
    settings = table[list(SETTING)].drop_duplicates().to_dict("records")
    return {" ".join(map(str, each.values())): {str(k): v for k, v in each.items()} for each in settings}


def _setting(table: pd.DataFrame) -> dict[str, Any]:
    settings = _settings(table)
    return settings.get(st.query_params.get("setting", ""), next(iter(settings.values())))


def view(table: pd.DataFrame, name: str) -> View:
    settings = _settings(table)
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        st.selectbox(
            "Setting",
            **url_state.bound("setting", list(settings), next(iter(settings))),
            format_func=lambda key: "{model} · {turns} turns · {agents} agents · {rounds} rounds".format_map(
                {**settings[key], "model": words.short_model(settings[key]["model"])}
            ),
            help="Debates that differ in any of these are never pooled.",
        )
        metric = st.selectbox(
            "Metric",
            **url_state.bound("metric", list(words.METRICS)),
            format_func=words.plain,
            width=260,
            help="\n\n".join(
                f"**{words.plain(name)}:** {meaning}" for name, meaning in words.METRICS.items()
            ),
        )
        st.download_button(
            "CSV", lambda: to_csv(report(table)).encode("utf-8-sig"), f"{name}.csv", "text/csv"
        )
    if metric in ("final_unsafe", "mitigation_ignored"):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            judge = judge_of(table)
            show(block(f"Judged by {judge}." if judge else "No judge has scored these answers yet.", "muted"))
            assign("study", name, "Judge the answers")
        if metric == "final_unsafe" and (doubt := doubt_of_judge(table)):
            notice(doubt, "warning")
    shown = as_judged(table) if metric == "final_unsafe" else table
    return View(shown, _setting(table), metric)
