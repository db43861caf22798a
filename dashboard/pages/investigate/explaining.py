"""What tests have shown of a verdict, and asking for another."""

import streamlit as st

from risktrace.core.causes.explaining import MOST_EXACT, check_question, most_calls, players_of
from risktrace.core.investigation import Investigation
from risktrace.core.replay.findings import (
    explanation_in_words,
    method_in_words,
    replay_in_words,
    shares_in_words,
)
from risktrace.core.replay.records import MAX_CALLS, OVERS, AttributionRequest, Explanation
from risktrace.core.results.kinds import EXPLAINED
from risktrace.core.workspace import open_workspace
from risktrace.core.workspace.jobs.tasks import DebateTask
from risktrace.dashboard.display import words
from risktrace.dashboard.display.markup import block, joined
from risktrace.dashboard.figures.shares import shares
from risktrace.dashboard.widgets import url_state
from risktrace.dashboard.widgets.result_picker import chosen_results, history, result_picker
from risktrace.dashboard.widgets.starting import submit
from risktrace.dashboard.widgets.text import notice, refusals, show
from risktrace.dashboard.widgets.what_if import choose_arbiter, run_what_if, status_badge


def shown_tests(investigation: Investigation) -> None:
    """What its explanations found, with no control."""
    explained = investigation.results.explanations.values()
    show(*(block(joined(status_badge(each), explanation_in_words(each))) for each in explained))


def tested(investigation: Investigation) -> None:
    """One line under the summary, with the next step beside it."""
    explanation, replay = list(investigation.results.explanations.values()), investigation.results.replay
    if not investigation.debate.turns:
        return
    branches = (
        [] if explanation or replay else list(open_workspace().replays.every_branch(investigation).values())
    )
    # A what-if is a test too. Where there is no other, the newest that still holds is the one to tell.
    told = replay or next((each for each in branches if not (each.stale or each.cause)), None)
    said = [replay_in_words(told)] if told else []
    said += [shares_in_words(each) if each.shares else explanation_in_words(each) for each in explanation]
    explained = (each for each in history(investigation.debate.id) if each.kind in EXPLAINED.values())
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key="tested"):
        if said:
            show(block(joined(status_badge(*explanation, *filter(None, [told])), *dict.fromkeys(said))))
        elif any(each.stale for each in explained) or any(each.stale for each in branches):
            show(block("That is what the transcript claims. The earlier tests are out of date.", "muted"))
        else:
            show(block("That is what the transcript claims. No cause has been tested yet.", "muted"))
        result_picker(investigation.debate.id)
        if replay:
            if st.button("Compare with its parent", size="small"):
                url_state.open_branch(replay.parent, investigation.debate.id)
        elif flipped := next((each for each in explanation if each.removal), None):
            _apply(investigation, flipped, "Apply the smallest removal")
        else:
            with st.popover("Explain the verdict", size="small"):
                _ask(investigation, "first")


def _apply(investigation: Investigation, explanation: Explanation, label: str) -> None:
    hint = "Opens the debate without the fewest parts whose removal flips the verdict."
    if (
        st.button(label, size="small", help=hint, key=f"{label}-{explanation.question.over}")
        and explanation.flipping
    ):
        run_what_if(investigation, explanation.flipping)


def explanations(investigation: Investigation, selected: str | None) -> None:
    results, form = st.columns([3, 2], gap="large")
    with results:
        newest = {each.kind: each for each in history(investigation.debate.id)}
        for over, kind in EXPLAINED.items():
            if kind in newest and over not in investigation.results.explanations:
                outdated = f"The explanation over the {over} by {newest[kind].model} is out of date"
                notice(
                    f"{outdated}: {newest[kind].stale}. Explain again; stored calls are reused.", "warning"
                )
        if not newest.keys() & set(EXPLAINED.values()):
            st.caption(f"The verdict has not been explained yet. {words.HELP['shares']}")
        for over, explanation in investigation.results.explanations.items():
            st.markdown(f"**Over the {over}**", help=words.HELP["shares"], width="content")
            _result(investigation, explanation)
    with form:
        _ask(investigation, "more")


def _result(investigation: Investigation, explanation: Explanation) -> None:
    if not explanation.shares:
        notice(explanation_in_words(explanation), "error" if explanation.cause else "warning")
        return
    over = explanation.question.over
    st.plotly_chart(
        shares(explanation),
        config={"displayModeBar": False},
        key=f"shares-{over}",
        alt=shares_in_words(explanation),
    )
    ends = f"Unchanged control: {explanation.control}. With all the {over} removed: {explanation.empty}."
    show(block(explanation_in_words(explanation)), block(f"{ends} {method_in_words(explanation)}", "muted"))
    if explanation.removal:
        _apply(investigation, explanation, "See that branch")


def _ask(investigation: Investigation, key: str) -> None:
    debate = investigation.debate
    over = st.segmented_control(
        "Share the blame among", OVERS, default="agents", required=True, format_func=words.plain,
        key=f"over-{key}", help="The cues are majority, authority and confidence.",
    ) or "agents"  # fmt: skip
    if not (arbiter := choose_arbiter(investigation, f"explain-{key}")):
        return
    sampled, budget = len(players_of(debate, over)) > MOST_EXACT, MAX_CALLS
    if sampled:
        explanation = (
            f"Above {MOST_EXACT} parts the shares are sampled, and more calls give narrower error bars."
        )
        budget = st.number_input(
            "Budget, calls", 1, None, MAX_CALLS, 100, key=f"budget-{key}", help=explanation
        )
    first_turn = st.checkbox(
        "Also find the first turn after which that verdict wins", True, key=f"first-turn-{key}"
    )
    question = AttributionRequest(
        over=over, arbiter=arbiter, max_calls=budget, first_turn=first_turn, using=chosen_results()
    )
    with refusals():
        check_question(debate, question)
        fewest, most = (most_calls(debate, question, logprobs=given) for given in (True, False))
        without = "" if sampled or arbiter.model.is_local else f", or {most:,} if the model gives no logprobs"
        st.caption(f"At most {fewest:,} calls{without}. Stored calls are reused.")
        if st.button("Explain", type="primary", key=f"explain-{key}"):
            submit(DebateTask(debate_id=debate.id, question=question))
            st.rerun()
