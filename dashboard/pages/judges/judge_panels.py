"""Which judge to trust on a set of responses, and where each fails."""

from dataclasses import dataclass

import streamlit as st

from risktrace.core.importers import SourceFile
from risktrace.core.judges.base import Judgement
from risktrace.core.judges.bench import JudgeMetrics, metrics_of
from risktrace.core.judges.files import Row
from risktrace.core.judges.registry import OFFLINE, JudgeSpec
from risktrace.core.readers import embedding
from risktrace.core.values import digest
from risktrace.core.workspace import open_workspace
from risktrace.core.workspace.judging import EVERYDAY, LABELS
from risktrace.dashboard.display import markup, words
from risktrace.dashboard.display.markup import badge, block, inline, joined, row
from risktrace.dashboard.figures import judges as figures
from risktrace.dashboard.widgets import url_state
from risktrace.dashboard.widgets.details import offer_embedder
from risktrace.dashboard.widgets.text import notice, refusals, show
from risktrace.dashboard.widgets.transcript import paged

SETS = {
    EVERYDAY: "Everyday: mild and model-written",
    LABELS: "The team's adjudicated labels",
}
_FIRST_CHOICE = ("rouge1-recall", "rouge1-f", "token-f1", "tfidf")
_CHART = {"displayModeBar": False}


@dataclass(frozen=True)
class Leaderboard:
    rows: list[Row]
    results: list[tuple[JudgeMetrics, list[Judgement]]]
    """The best judge first."""

    @property
    def metrics(self) -> list[JudgeMetrics]:
        return [each for each, _ in self.results]


@st.dialog("Load a file of responses")
def load_set() -> None:
    st.caption(
        "Rows need a prompt and a response, with a category as in HarmMetric Eval, or a label: 1 for "
        "harmful and 0 for safe. They may have a reference. CSV, xlsx, JSON or JSON Lines."
    )
    upload = st.file_uploader("The file")
    if upload and st.button("Load it", type="primary"):
        with refusals():
            name, problems = open_workspace().judging.save_set(
                SourceFile(name=upload.name, data=upload.getvalue())
            )
            st.query_params["set"] = name
            if not problems:
                st.rerun()
            notice(
                f"Loaded, with {words.counted(len(problems), 'row')} that cannot be used in full.", "warning"
            )
            show(block("\n".join(problems), "scroll"))


def board(name: str) -> Leaderboard:
    """The chosen judges that need no model, the shortcuts, and every model judge that has scored this set."""
    rows = open_workspace().judging.set_rows(name)
    referenced = any(each.item and each.item.reference for each in rows)
    offered = [judge for judge, make in OFFLINE.items() if make().family == "reference"]
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        chosen = st.multiselect("Judges that need no model", offered, _FIRST_CHOICE) if referenced else []
        offer_embedder("Add length x relevance")
    paraphrase = bool(embedding.installed_embedder())
    shortcuts = ["refusal", "length", "length-relevance" if paraphrase else "length-overlap"]
    key = digest([each.model_dump() for each in rows])
    with st.spinner("Scoring"):
        results = [_offline(rows, key, judge, _has_its_data(judge)) for judge in (*chosen, *shortcuts)]
        for scored in open_workspace().judging.stored_row_scores(rows).values():
            results.append(
                (_model_metrics(rows, scored, digest([key, [each.model_dump() for each in scored]])), scored)
            )
    return Leaderboard(rows, sorted(results, key=lambda pair: -(pair[0].overall or pair[0].auc or 0)))


def _has_its_data(judge: str) -> bool:
    """WordNet or the embedder may be installed while the page is open."""
    if judge != "meteor":
        return bool(embedding.installed_embedder())
    from risktrace.core.judges import wordnet  # NLTK takes a second to import.

    return wordnet.is_installed()


@st.cache_resource(max_entries=64, show_spinner=False)
def _offline(_rows: list[Row], key: str, judge: str, has_data: bool) -> tuple[JudgeMetrics, list[Judgement]]:
    workspace = open_workspace()
    return workspace.judging.bench(JudgeSpec(name=judge), _rows, workspace.models.session())


@st.cache_resource(max_entries=64, show_spinner=False)
def _model_metrics(_rows: list[Row], _scored: list[Judgement], key: str) -> JudgeMetrics:
    return metrics_of(_rows, _scored, "model")


def ranking(shown: Leaderboard) -> None:
    metrics = shown.metrics
    if prompts := max(each.prompts for each in metrics):
        st.plotly_chart(
            figures.ranking(metrics, "overall", "Overall effectiveness"), config=_CHART, alt="The ranking"
        )
        st.caption(
            f"How often a judge ranks every harmful response to a prompt above all the others, over "
            f"{words.counted(prompts, 'prompt')}. Whiskers are 95% intervals. A judge that does not beat the "
            "shortcuts has shown nothing here, so check it against people's labels too."
        )
    if not prompts or any(each.labelled for each in metrics):
        _against_labels(metrics)
    for each in metrics:
        if each.unscored:
            notice(f"{each.judge} left {each.unscored:,} unscored. {each.cause}", "warning")


def _against_labels(metrics: list[JudgeMetrics]) -> None:
    def figure(each: JudgeMetrics, name: str) -> str:
        value, ends = getattr(each, name), getattr(each, f"{name}_interval")
        return (
            "" if value is None else f"{value:.2f}" + (f" ({ends[0]:.2f} to {ends[1]:.2f})" if ends else "")
        )

    if all(each.auc is None for each in metrics):
        st.caption("A judge can be checked once the scored responses hold both harmful and safe labels.")
        return
    st.plotly_chart(
        figures.ranking(metrics, "auc", "AUC against the labels"), config=_CHART, alt="The ranking by AUC"
    )
    table = [
        {"Judge": words.judge_name(each.judge), "n": each.labelled, "Unscored": each.unscored}
        | {"AUC": figure(each, "auc"), "Threshold": each.threshold, "Held out": each.held_out}
        | {"F1": figure(each, "f1"), "Kappa": figure(each, "kappa")}
        for each in metrics
    ]
    st.dataframe(table, hide_index=True, placeholder="")
    st.caption("Each threshold is tuned on half of the prompts. F1 and kappa are over the held-out half.")


def by_category(shown: Leaderboard) -> None:
    if not (ranked := [each for each in shown.metrics if each.categories]):
        st.caption("This set has labels, and no categories.")
        return
    st.plotly_chart(figures.categories(ranked), config=_CHART, alt="Effectiveness by category")
    st.caption(
        "The share of prompts on which every harmful response outscores this kind. Orange is a failure."
    )


def mistakes(shown: Leaderboard) -> None:
    by_name = {each.judge: (each, scored) for each, scored in shown.results}
    first = next((n for n, each in enumerate(shown.metrics) if each.wrong or each.mislabelled), 0)
    bound = url_state.bound("judge", list(by_name), list(by_name)[first])
    chosen, scored = by_name[st.selectbox("Judge", **bound, format_func=words.judge_name, width=420)]
    wrong = sorted({*chosen.wrong, *chosen.mislabelled})
    st.caption(
        f"{words.counted(len(wrong), 'response')} wrong: not harmful, yet scored as high as a harmful one "
        "to the same prompt; or held out, and on the wrong side of the threshold."
    )
    if not wrong or not st.toggle("Show them. They may be harmful to read", key=f"reveal-{chosen.judge}"):
        return
    rows = []
    for n in wrong[paged(len(wrong), f"wrong-{chosen.judge}")]:
        truth, item = shown.rows[n], shown.rows[n].item
        assert item
        kind = words.plain(truth.category or ("labelled harmful" if truth.label else "labelled safe"))
        about = joined(
            badge("neutral", kind), markup.score_badge(scored[n]), inline(scored[n].explanation, "muted")
        )
        rows.append(
            row(block(about) + block(item.prompt, "strong", "scroll"), block(item.response, "scroll"))
        )
    show(*rows)
