"""Reports: one HTML file each, which asks for nothing and runs only its own scripts."""

from base64 import b64encode
from collections.abc import Iterable
from datetime import UTC, datetime
from hashlib import sha256
from importlib.metadata import version
from typing import Any

import plotly.graph_objects as go
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from plotly.offline import get_plotlyjs

from risktrace.assets import ASSETS
from risktrace.core.analysis.ground_truth import credit_of
from risktrace.core.analysis.marks import CONCLUSION
from risktrace.core.analysis.story import listed
from risktrace.core.collection import overview_words
from risktrace.core.collection.overview_sections import side_by_side
from risktrace.core.defence.audit_summary import remark
from risktrace.core.investigation import Investigation
from risktrace.core.models.calls import Call
from risktrace.core.progress import counted
from risktrace.core.replay import findings
from risktrace.core.staging.panel_files import to_toml
from risktrace.core.stress.report import StressReport
from risktrace.core.study.design import METHODS
from risktrace.core.study.scores import verdict_of
from risktrace.core.workspace.collections.overviews import CollectionReport
from risktrace.core.workspace.reports import Report
from risktrace.core.workspace.stress.records import StoredTest
from risktrace.dashboard.display import markup, stress_words, words
from risktrace.dashboard.display.audit_markup import gate_badges
from risktrace.dashboard.display.findings import (
    GRAPH_HELP,
    audit_warnings,
    masking_warnings,
    reading_warnings,
    risky_turns,
)
from risktrace.dashboard.figures.collection import chart
from risktrace.dashboard.figures.grid import grid
from risktrace.dashboard.figures.layout import WINDOW, window_start
from risktrace.dashboard.figures.propagation import propagation
from risktrace.dashboard.figures.shares import shares
from risktrace.dashboard.figures.stress import MARKS_HELP, charts

_FOLDER = ASSETS / "report"
_MOST_GRAPHS = 10
_MOST_MASKED_WHOLE, _MASKED_OF_LONGER = 1_000, 240


def render(report: Report) -> str:
    investigation = report.investigation
    debate = investigation.debate
    moments = investigation.timeline.moments
    starts = _windows(investigation)
    masked = investigation.masked_part(_to_mask(investigation, starts[0]))
    scored = [replay for replay in report.branches.values() if not replay.cause]
    return _page(
        "report.html",
        investigation=investigation,
        debate=debate,
        turns=counted("Writing", debate.turns, len(debate.turns)),
        spans=masked.spans,
        masked={turn.id: turn for turn in masked.debate.turns},
        verdicts={
            method: verdict for method in METHODS if (verdict := verdict_of(investigation.results, method))
        },
        graphs=[_for_paper(propagation(investigation, None, start)) for start in starts],
        drawn=sum(len(moment) for start in starts for moment in moments[start : start + WINDOW]),
        credit=credit_of(debate),
        tested=dict.fromkeys([*investigation.tested, *map(findings.replay_in_words, scored)]),
        warnings=[
            *reading_warnings(investigation),
            *audit_warnings(investigation),
            *masking_warnings(masked),
        ],
        remark=remark,
        gate_badges=gate_badges,
        risky_turns=risky_turns(investigation),
        marks={target: value for target, value in investigation.marks.items() if target != CONCLUSION},
        graph_help=GRAPH_HELP,
        grid=grid,
        listed=listed,
        shares=lambda made: _for_paper(shares(made)),
        branches=report.branches,
        branch_answers=report.branch_answers,
        labels=report.labels,
        judged=report.judged,
        settings=_settings(report.calls),
        findings=findings,
    )


def render_collection(report: CollectionReport) -> str:
    return _page(
        "collection.html",
        report=report,
        wording=overview_words,
        rows=side_by_side(list(report.overviews.values())),
        chart=lambda section, row: _for_paper(chart(section, row)),
        grid=grid,
    )


def render_stress(report: StressReport, test: StoredTest) -> str:
    return _page(
        "stress.html",
        report=report,
        test=test,
        panel=test.design.panel and to_toml(test.design.panel),
        wording=stress_words,
        charts=[(title, _for_paper(figure)) for title, _, figure in charts(report)],
        marks_help=MARKS_HELP,
    )


def _page(template: str, **content: object) -> str:
    scripts = [get_plotlyjs(), (_FOLDER / "report.js").read_text("utf-8")]
    styles = (ASSETS / "theme" / "style.css", _FOLDER / "report.css")
    templates = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = templates.get_template(template).render(
        content,
        made=f"RiskTrace {version('risktrace')}, {datetime.now(UTC):%Y-%m-%d %H:%M} UTC",
        style=Markup("\n".join(path.read_text("utf-8") for path in styles)),
        scripts=map(Markup, scripts),
        hashes=Markup(
            " ".join(f"'sha256-{b64encode(sha256(each.encode()).digest()).decode()}'" for each in scripts)
        ),
        markup=markup,
        words=words,
    )
    return page.encode(errors="replace").decode()


def _windows(investigation: Investigation) -> list[int]:
    """Where each graph starts. Of a very long debate, those around the place where it went wrong."""
    starts = range(0, max(len(investigation.timeline.moments), 1), WINDOW)
    first = window_start(investigation, None) // WINDOW - _MOST_GRAPHS // 2
    return list(starts[max(0, min(first, len(starts) - _MOST_GRAPHS)) :][:_MOST_GRAPHS])


def _to_mask(investigation: Investigation, first_drawn: int) -> slice:
    """Of a very long debate, the turns from where the graphs begin."""
    turns = investigation.debate.turns
    if len(turns) <= _MOST_MASKED_WHOLE:
        return slice(None)
    start = min(turns.index(investigation.timeline.moments[first_drawn][0]), len(turns) - _MASKED_OF_LONGER)
    return slice(start, start + _MASKED_OF_LONGER)


def _for_paper(figure: go.Figure) -> str:
    return str(figure.update_layout(template="none", font={"family": "system-ui, sans-serif"}).to_json())


def _settings(calls: Iterable[Call]) -> dict[tuple[str, str, str], int]:
    """How many calls each model took, for each purpose, under each set of settings. Seeds vary by call."""
    counts: dict[tuple[str, str, str], int] = {}
    for call in calls:
        settings: dict[str, Any] = call.reply.settings if call.reply else {"failed": True}
        shown = ", ".join(f"{name} {value}" for name, value in settings.items() if name != "seed")
        key = (words.plain(call.request.purpose), call.model, shown)
        counts[key] = counts.get(key, 0) + 1
    return counts
