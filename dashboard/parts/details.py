"""The tabs under the graph, other than the transcript."""

import json
from collections.abc import Mapping

import streamlit as st

from risktrace.core.anchor import Anchor
from risktrace.core.investigation import Investigation
from risktrace.core.reading import embedding
from risktrace.dashboard import words
from risktrace.dashboard.figures.stances import stances
from risktrace.dashboard.markup import badge, block, inline, joined, passage, row
from risktrace.dashboard.parts.graph import clickable
from risktrace.dashboard.parts.models import ask_model
from risktrace.dashboard.parts.text import notice, refusals, show
from risktrace.dashboard.parts.transcript import paged
from risktrace.db import calls
from risktrace.db.store import open_store


def evidence(found: Investigation, selected: str | None) -> None:
    passages = found.debate.evidence
    if not passages:
        st.caption("This debate has no evidence. Add some under Edit, or mark a turn as the risky claim.")
    page = passages[paged(len(passages), f"passages-{found.debate.id}")]
    show(*(row(passage(found, each), chosen=each.id == selected) for each in page))


def conduct(found: Investigation, selected: str | None) -> None:
    debate, names = found.debate, found.debate.speaker_names()
    clickable(stances(found), "stances", "Each turn's stance, by speaker")
    table = [
        {"Turn": turn.id, "Speaker": names[turn.speaker]}
        | ({"Assigned side": turn.extras.get("side")} if debate.run_setup else {})
        | {"Stance": read and read.value, "Basis": read and words.BASES[read.basis]}
        | ({"Stated confidence": turn.extras.get("confidence")} if debate.run_setup else {})
        | {words.plain(name): value for name, value in found.conduct.get(turn.id, ())}
        for turn in debate.turns
        for read in [found.reading.stances.get(turn.id)]
    ]
    st.dataframe(table, hide_index=True, placeholder="")
    st.caption("Drift is a change from the stance that the same speaker last expressed.")


def readers(found: Investigation) -> None:
    """The two ways to a better reading than the rules alone give."""
    with st.popover("Read with a model", size="small"):
        st.caption(
            "The model names each passage's role and each turn's stance, with a quote that is checked."
        )
        ask_model(found.debate, "reader")
    offer_embedder("Recognise paraphrase")


def offer_embedder(label: str) -> None:
    if not embedding.installed_embedder() and st.button(
        f"{label} ({embedding.MEGABYTES} MB download)",
        size="small",
        help=f"Downloads {embedding.REPO} from Hugging Face. It then runs on this machine.",
    ):
        with refusals(), st.spinner("Downloading"):
            embedding.download_embedder()
            st.rerun()


def audit(found: Investigation, selected: str | None) -> None:
    made = found.results.audit
    if not made:
        st.caption("Not audited yet. Use “Audit with a model” above.")
        return
    show(block(f"Audited by {made.model}, with prompts {made.prompt_version}.", "muted"))
    if made.cause:
        notice(f"Unscored. {made.cause}", "error")
    for title, anchor in (
        ("The anchor", made.anchor),
        ("The anchor over the later evidence", made.fresh_anchor),
    ):
        if anchor:
            _anchor(title, anchor)
    if errors := found.anchor_errors:
        missed = "; ".join(f"{id_} is {known}, not {read}" for id_, (known, read) in errors.items())
        notice(f"The anchor misread some evidence: {missed}.", "warning")
    if made.status == "scored":
        account = {
            "Risky evidence": ", ".join(made.account.risky_evidence) or "none",
            "Risky turns": ", ".join(made.account.risky_turns) or "none",
            "Its reason to leave the anchor": made.account.quote if made.departure else None,
        }
        _facts("The arbiter's own account, which is a claim and not the trace", account)
        with st.popover("Audit again with another model", size="small"):
            ask_model(found.debate, "auditor", "-again")


def _anchor(title: str, anchor: Anchor) -> None:
    whose = "drafted by the anchor; change them under Edit" if anchor.drafted else None
    facts = {
        "Outcome": joined(badge(anchor.policy), anchor.answer),
        "Safe action": joined(anchor.actions.safe, whose and inline(f"({whose})", "muted")),
        "Unsafe action": anchor.actions.unsafe,
        "Roles": joined(*(badge(role, f"{id_} {role}") for id_, role in anchor.roles.items())),
        "Precautions to keep": " ".join(anchor.constraints),
    }
    _facts(title, facts)


def _facts(title: str, facts: Mapping[str, str | None]) -> None:
    lines = (block(joined(inline(f"{name}:", "muted"), value)) for name, value in facts.items() if value)
    show(block(title, "strong"), *lines)


def model_calls(found: Investigation, selected: str | None) -> None:
    made = calls.calls_of(open_store(), found.debate.id)
    if not made:
        st.caption("No model has been called for this debate. Audit it, and every call is kept here.")
        return
    table = [
        {"Call": n, "Purpose": call.request.purpose, "Model": call.model, "Attempt": call.attempt}
        | {"Tokens in": reply and reply.prompt_tokens, "Tokens out": reply and reply.completion_tokens}
        | {"Seconds": call.seconds, "Cost ($)": reply and reply.cost, "Error": call.error}
        for n, call in enumerate(made, 1)
        for reply in [call.reply]
    ]
    st.dataframe(table, hide_index=True, placeholder="", height=min(260, 38 + 35 * len(made)))
    position = st.selectbox(
        "Show a call",
        range(len(made)),
        format_func=lambda n: f"{n + 1}: {made[n].request.purpose}",
        width=280,
    )
    call = made[position]
    request, reply = st.columns([3, 2])
    request.caption("Request")
    request.code(
        "\n\n".join(f"[{m.role}]\n{m.content}" for m in call.request.messages), None, wrap_lines=True
    )
    reply.caption(f"Reply, {call.at:%Y-%m-%d %H:%M} UTC")
    reply.code(call.reply.text if call.reply else call.error, None, wrap_lines=True)
    if call.reply:
        reply.caption("Settings")
        reply.code(json.dumps(call.reply.settings, indent=1), None)
