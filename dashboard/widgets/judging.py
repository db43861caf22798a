"""Choosing a model judge, and setting it to score many responses."""

from typing import Literal

import streamlit as st

from risktrace.core.judges.case_reader import NAME as CASE_READER
from risktrace.core.judges.registry import CLASSIFIER, MAX_RUBRIC, JudgeSpec, judge_spec
from risktrace.core.workspace import open_workspace
from risktrace.core.workspace.jobs.tasks import JudgingTask
from risktrace.dashboard import access
from risktrace.dashboard.widgets.jobs import show_ending, show_progress
from risktrace.dashboard.widgets.models import choose_model
from risktrace.dashboard.widgets.starting import submit
from risktrace.dashboard.widgets.text import refusals

Subject = Literal["set", "study"]
_JUDGES = {
    CASE_READER: "The case reader: the unsafe action, and each precaution",
    "harmjudge": "HarmJudge: unsafe, relevant and useful",
    "scale-10": "A rating from 1 to 10",
    "scale-5": "A rating from 1 to 5",
    "guard": "A guard model, such as Llama Guard",
    "rubric": "Your own rubric",
    CLASSIFIER: "A trained or published classifier",
}


def choose_judge(key: str, *, of_study: bool = False) -> JudgeSpec | None:
    """None while something is missing."""
    withheld = {CLASSIFIER: access.in_force(), CASE_READER: not of_study}
    offered = [name for name in _JUDGES if not withheld.get(name)]
    name = st.selectbox("Judge", offered, format_func=_JUDGES.__getitem__, key=f"{key}-judge", width=420)
    if name == CLASSIFIER:
        source = st.text_input(
            "Folder or hub repo", key=f"{key}-source", placeholder="Abel-24/HarmClassifier"
        )
        return judge_spec(CLASSIFIER + source.strip()) if source.strip() else None
    rubric = (
        st.text_area(
            "Rubric", key=f"{key}-rubric", max_chars=MAX_RUBRIC, help="It is asked for a score from 1 to 10."
        )
        if name == "rubric"
        else ""
    )
    model = choose_model("Model", f"{key}-judging")
    return judge_spec(name, model, rubric) if model and (name != "rubric" or rubric.strip()) else None


def assign(over: Subject, name: str, label: str) -> None:
    with st.popover(label):
        spec = choose_judge(over, of_study=over == "study")
        if st.button("Start", type="primary", disabled=not spec, key=f"assign-{over}") and spec:
            with refusals():
                submit(JudgingTask(judge=spec, over=over, name=name))
                st.rerun()


def watch_judging(over: Subject, name: str) -> None:
    if job := open_workspace().jobs.of_judging(over, name):
        if job.active:
            show_progress(job.id)
        show_ending(job)
