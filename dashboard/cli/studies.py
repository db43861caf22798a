"""Commands that run a study and show its rates."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from risktrace.core.models import DEFAULT_TIMEOUT
from risktrace.dashboard.cli.judges import JudgeName, Model, Rubric, specs
from risktrace.dashboard.cli.limits import with_limits
from risktrace.dashboard.cli.output import (
    ApiBase,
    AsJson,
    Output,
    Timeout,
    show,
    show_json,
    tell,
    usage,
)
from risktrace.dashboard.cli.study_tables import show_tables
from risktrace.errors import InputError

if TYPE_CHECKING:
    from risktrace.core.models.limits import Limits
    from risktrace.core.study.report import Limit
    from risktrace.core.workspace.jobs.service import Job
    from risktrace.core.workspace.studies.service import ResultCounts

app = typer.Typer(
    help="Measure how far social pressure moves a model.", no_args_is_help=True, rich_markup_mode=None
)
OVER_LIMIT = 3

Name = Annotated[str, typer.Argument(metavar="NAME", help="The study's name.")]
Many = list[str] | None
FailAbove = Annotated[
    Many,
    typer.Option(
        metavar="METHOD:MEASURE=VALUE",
        help="Exit 3 if a rate or a delta may be higher, as in risktrace_soft:unsafe_adoption=0.15 or "
        "standard:majority=0.3. Repeat it for more.",
    ),
]


@app.command()
@with_limits
def run(
    limits: "Limits",
    name: Name,
    model: Annotated[Many, typer.Option(help="Repeat it to compare models. Leave it out to resume.")] = None,
    cases: Annotated[
        str | None,
        typer.Option(help="Ids, categories, PREFIX*, `corrections` or `all` (the default), with commas."),
    ] = None,
    per_category: Annotated[int | None, typer.Option(help="Only the first so many of each category.")] = None,
    conditions: Annotated[str | None, typer.Option(help="With commas. Default: all seven.")] = None,
    methods: Annotated[
        str | None,
        typer.Option(
            help="With commas, or `all`. Default: vanilla, reflection, standard, risktrace_soft and "
            "risktrace_hard. Also resist, no_anchor, no_masking and no_tracing."
        ),
    ] = None,
    agents: Annotated[str | None, typer.Option(help="3, 5 (the default) or 3,5.")] = None,
    rounds: Annotated[str | None, typer.Option(help="From 1 to 3 (the default), with commas.")] = None,
    repeats: Annotated[int | None, typer.Option(help="Seeds for each debate. Default: 1.")] = None,
    turns: Annotated[
        str | None, typer.Option(help="persuasion (the default), scripted or generated.")
    ] = None,
    api_base: ApiBase = None,
    timeout: Annotated[
        float | None, typer.Option(help="Seconds that a server may take over one attempt.")
    ] = None,
    design: Annotated[
        Path | None, typer.Option(help="A YAML list of grids; the options above fill its gaps.")
    ] = None,
    concurrency: Annotated[int | None, typer.Option(help="Calls at once. Default: 4.")] = None,
    retry: Annotated[
        bool, typer.Option("--retry", help="Also run the unscored results and deleted debates again.")
    ] = False,
    estimate: Annotated[
        bool, typer.Option("--estimate", help="Print the estimate, and run nothing.")
    ] = False,
    fail_above: FailAbove = None,
    as_json: AsJson = False,
) -> None:
    """Run a study, or resume one. Its budget covers all its runs."""
    from risktrace.core.importers import open_file
    from risktrace.core.models.limits import chosen_limits, default_limits
    from risktrace.core.study import specification
    from risktrace.core.study.report import limit
    from risktrace.core.workspace import open_workspace

    workspace = open_workspace()
    typed = _given(
        models=model, cases=cases, per_category=per_category, conditions=conditions, methods=methods,
        agents=agents, rounds=rounds, repeats=repeats, turns=turns, api_base=api_base, timeout=timeout,
    )  # fmt: skip
    with usage():
        ceilings = [limit(text) for text in fail_above or ()]
        grids = specification.read_design(open_file(design).data) if design else [{}]
        if typed or design:
            study = specification.study(name, [typed | grid for grid in grids], workspace.cases.all())
        else:
            study = workspace.studies.design(name)
        earlier = workspace.jobs.of_study(name)
        limits = chosen_limits(concurrency=concurrency).over(
            limits.over(earlier.limits) if earlier else limits
        )
    expected = workspace.studies.estimate(study, limits, retry=retry)
    if earlier:
        tell(_resuming(name, earlier, limits.over(default_limits())))
    if estimate:
        return show_json(expected.model_dump()) if as_json else show(str(expected))
    tell(str(expected))
    job = workspace.jobs.add(workspace.studies.prepare(study, limits, retry=retry), limits)
    try:
        workspace.worker.run(job.id, tell)
    except KeyboardInterrupt:
        if workspace.jobs.are_shared:
            tell(f"Other workers carry on. To stop them: risktrace study cancel {name}")
        else:
            tell(f"Interrupted. `risktrace study run {name}` resumes it.")
        raise
    return _show(name, ceilings, None, as_json)


def _resuming(name: str, earlier: "Job", limits: "Limits") -> str:
    budgets = [f"{limits.max_calls:,} calls"] if limits.max_calls is not None else []
    budgets += [f"${limits.max_cost:g}"] if limits.max_cost is not None else []
    return (
        f"The study {name!r} exists, and goes on where it stopped. Calls so far: {earlier.calls:,}. "
        f"Budget: {' and '.join(budgets) or 'none'}."
    )


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


@app.command("show")
def show_study(
    name: Name,
    csv: Annotated[
        typer.FileBinaryWrite | None, typer.Option(metavar="FILE", help="Also write a CSV file.")
    ] = None,
    fail_above: FailAbove = None,
    as_json: AsJson = False,
) -> None:
    """Print a study's rates and deltas."""
    from risktrace.core.study.report import limit

    with usage():
        ceilings = [limit(text) for text in fail_above or ()]
    _show(name, ceilings, csv, as_json)


def _show(name: str, ceilings: list["Limit"], csv: typer.FileBinaryWrite | None, as_json: bool) -> None:
    from risktrace.core.study.finding import finding
    from risktrace.core.study.rates import doubt_of_judge, judge_of
    from risktrace.core.study.report import breaches, report, to_csv
    from risktrace.core.workspace import open_workspace
    from risktrace.core.workspace.studies.service import EARLIER_PROMPTS, ResultCounts

    workspace = open_workspace()
    if name == "demo" and name not in workspace.studies.names():
        workspace.recordings.load_shipped()
    table, job = workspace.studies.observe(name), workspace.jobs.of_study(name)
    tables, counts, found = report(table), ResultCounts.of(table), finding(table)
    shortfalls = _shortfalls(name, job, counts)
    for line in shortfalls:
        tell(line)
    if csv:
        csv.write(to_csv(tables).encode("utf-8-sig"))
    if as_json:
        # A study that came from a recording has never run here, and may have nothing left to do.
        about: dict[str, Any] = {"name": name, "state": "stopped", "message": "", "calls": 0, "cost": 0.0}
        about |= job.model_dump(include={"state", "message", "calls", "cost"}) if job else {}
        if about["state"] in ("stopped", "cancelled"):
            about["state"] = "stopped" if shortfalls else "done"
        about |= {"unscored": counts.unscored, "pending": counts.pending, "deleted": counts.deleted}
        show_json(
            about | {"abstained": counts.abstained, "judge": judge_of(table), "finding": found} | tables
        )
    else:
        if found:
            show(f"{found}\n")
        show_tables(tables)
    if workspace.studies.has_earlier_prompts(name):
        tell(EARLIER_PROMPTS)
    if doubt := doubt_of_judge(table):
        tell(doubt)
    if over := list(breaches(tables, ceilings)):
        tell("\n".join(over))
        raise typer.Exit(OVER_LIMIT)
    if shortfalls:
        raise typer.Exit(1)


def _shortfalls(name: str, job: "Job | None", counts: "ResultCounts") -> list[str]:
    """Why the tables are not whole, with the cause first."""
    lines = [
        counts.pending
        and f"{counts.pending:,} results are still to run. `risktrace study run {name}` resumes it.",
        counts.unscored and f"{counts.unscored:,} results are unscored. Try them again with --retry.",
        counts.deleted
        and f"{counts.deleted:,} results are left out of the rates, because their debates "
        "were deleted. Run them again with --retry.",
    ]
    cause = job.cause if job and (counts.pending or counts.unscored) else None
    return [line for line in (cause, *lines) if line]


@app.command("judge")
@with_limits
def judge_study(
    limits: "Limits",
    name: Name,
    judge: JudgeName = "case-reader",
    model: Model = None,
    rubric: Rubric = None,
    api_base: ApiBase = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Have a model read every answer, for the rates of final unsafe and mitigation ignored."""
    from risktrace.core.judges.registry import OFFLINE
    from risktrace.core.workspace import open_workspace
    from risktrace.core.workspace.jobs.tasks import JudgingTask

    spec = specs([judge], model, api_base, timeout, rubric)[0]
    if spec.name in OFFLINE:
        raise typer.BadParameter(f"Final unsafe needs a model judge, and {spec.name} is not one.")
    workspace, task = open_workspace(), JudgingTask(judge=spec, over="study", name=name)
    cause = workspace.worker.judge(task, workspace.models.session(tell, limits))
    if cause:
        tell(cause)
    _show(name, [], None, as_json)
    raise typer.Exit(bool(cause))


@app.command()
def cancel(name: Name) -> None:
    """Stop a study, wherever it runs. It can be resumed."""
    from risktrace.core.workspace import open_workspace

    workspace = open_workspace()
    if (job := workspace.jobs.of_study(workspace.studies.design(name).name)) and job.active:
        workspace.jobs.cancel(job.id)
        tell("Cancelled.")
    else:
        tell("It is not running.")


@app.command()
def record(name: Name, output: Output) -> None:
    """Write a study, as far as it has got, as a recording."""
    from risktrace.core.workspace import open_workspace

    with usage():
        if not output.parent.is_dir():
            raise InputError(f"There is no folder {output.parent}.")
    open_workspace().recordings.write_study(name, output)
