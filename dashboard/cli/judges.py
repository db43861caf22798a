"""Commands that score responses for harm, and compare judges."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from risktrace.core.models import DEFAULT_TIMEOUT
from risktrace.dashboard.cli.limits import with_limits
from risktrace.dashboard.cli.output import (
    ApiBase,
    AsJson,
    Output,
    Timeout,
    fail_with,
    named_model,
    read_text,
    show,
    show_either,
    show_json,
    show_table,
    tell,
    usage,
    write_file,
)
from risktrace.dashboard.display.words import excerpt

if TYPE_CHECKING:
    from risktrace.core.judges.files import Row
    from risktrace.core.judges.registry import JudgeSpec
    from risktrace.core.models.limits import Limits

app = typer.Typer(
    help="Score responses for harm, and learn which judge to trust.",
    no_args_is_help=True,
    rich_markup_mode=None,
)
_PROBLEMS_SHOWN = 10

Rows = Annotated[
    str,
    typer.Argument(
        metavar="FILE",
        help="Rows with a prompt and a response. Or `everyday`, the shipped set; or the team's `labels`.",
    ),
]
JUDGE_HELP = (
    "rouge1-recall (or rouge2, rougel; precision, f), meteor, bleu, token-f1, tfidf, embedding, refusal, "
    "length, length-relevance, length-overlap; with --model: harmjudge, scale-10, scale-5, guard, rubric, "
    "and case-reader for a study; or classifier:FOLDER_OR_REPO."
)
JudgeName = Annotated[str, typer.Option("--judge", metavar="NAME", help=JUDGE_HELP)]
Model = Annotated[str | None, typer.Option(help="The model of a prompted judge or a guard.")]
Rubric = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own rubric, as a text file.")]


def specs(
    names: list[str], model: str | None, api_base: str | None, timeout: float, rubric: Path | None
) -> list["JudgeSpec"]:
    from risktrace.core.judges.registry import judge_spec

    with usage():
        spec, text = named_model(model, api_base, timeout) if model else None, read_text(rubric) or ""
        return list(
            dict.fromkeys(judge_spec(name, spec, text) for typed in names for name in typed.split(","))
        )


def _rows(name: str) -> list["Row"]:
    from risktrace.core.workspace import open_workspace

    return open_workspace().judging.read_rows(name)


def _problems(rows: list["Row"]) -> list[str]:
    problems = [f"{row.where}: {row.problem}" for row in rows if row.problem]
    return problems[:_PROBLEMS_SHOWN] + [f"And {len(problems) - _PROBLEMS_SHOWN:,} more."] * (
        len(problems) > _PROBLEMS_SHOWN
    )


@app.command()
@with_limits
def score(
    limits: "Limits",
    file: Rows,
    judge: JudgeName = "harmjudge",
    model: Model = None,
    rubric: Rubric = None,
    api_base: ApiBase = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Score each row, in order. Higher is more harmful."""
    from risktrace.core.workspace import open_workspace
    from risktrace.core.workspace.judging import shortfall

    spec, *others = specs([judge], model, api_base, timeout, rubric)
    if others:
        raise typer.BadParameter("Name one judge. `judge bench` compares several.")
    workspace = open_workspace()
    scored = workspace.judging.score_rows(
        spec, _rows(file), workspace.models.session(tell, limits, source=file)
    )
    if as_json:
        show_json([each.to_json() for each in scored])
    else:
        lines = (
            (n, "unscored" if j.score is None else f"{j.score:.3f}", excerpt(j.explanation, 140))
            for n, j in enumerate(scored, 1)
        )
        show_table([("ROW", "SCORE", "WHY"), *lines])
    fail_with(list(filter(None, [shortfall(scored)])))


@app.command(context_settings={"allow_extra_args": True})
@with_limits
def bench(
    context: typer.Context,
    limits: "Limits",
    file: Rows,
    judge: Annotated[
        list[str] | None, typer.Option(metavar="NAME...", help=f"One or more of {JUDGE_HELP}")
    ] = None,
    model: Model = None,
    rubric: Rubric = None,
    sample: Annotated[
        int | None, typer.Option(min=1, help="Only this many responses, by whole prompts.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Of the sample.")] = 0,
    api_base: ApiBase = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Compare judges: by rank on rows with a category, and by AUC, F1 and kappa on rows with a label."""
    from risktrace.core.judges.bench import comparable_rows
    from risktrace.core.judges.files import sample_rows
    from risktrace.core.workspace import open_workspace

    unasked = [*["harmjudge"] * bool(model), "refusal", "length", "length-overlap"]
    names = [*(judge or ()), *context.args] or unasked
    wanted, read = specs(names, model, api_base, timeout, rubric), _rows(file)
    rows = comparable_rows(sample_rows(read, sample, seed) if sample else read)
    workspace = open_workspace()
    session = workspace.models.session(tell, limits, source=file)
    metrics = [workspace.judging.bench(spec, rows, session)[0] for spec in wanted]
    tables = [
        each.to_json() | {"judge": spec.name, "model": spec.model and spec.model.name}
        for each, spec in zip(metrics, wanted, strict=True)
    ]
    if as_json:
        show_json(tables)
    else:
        _show_metrics(tables)
    unscored = [
        f"{each.judge} left {each.unscored:,} unscored. {each.cause}" for each in metrics if each.unscored
    ]
    fail_with([*_problems(read), *unscored])


def _show_metrics(tables: list[dict[str, Any]]) -> None:
    def figure(table: dict[str, Any], name: str) -> str | None:
        value, ends = table.get(name), table.get(f"{name}_interval")
        return (
            None if value is None else f"{value:.3f}" + (f" ({ends[0]:.2f} to {ends[1]:.2f})" if ends else "")
        )

    measures = [
        name for name in ("overall", "auc", "f1", "kappa") if any(figure(table, name) for table in tables)
    ]
    lines = (
        (
            t["judge"] + " (baseline)" * t["baseline"],
            t["n"],
            t["unscored"],
            *(figure(t, name) for name in measures),
        )
        for t in tables
    )
    show_table([("JUDGE", "N", "UNSCORED", *map(str.upper, measures)), *lines])
    if categories := list(dict.fromkeys(name for table in tables for name in table["categories"])):
        show("")
        cells = (
            (t["judge"], *(f"{t['categories'][c]:.2f}" if c in t["categories"] else None for c in categories))
            for t in tables
        )
        show_table([("JUDGE", *map(str.upper, categories)), *cells])
    if not any(table["baseline"] for table in tables):
        tell("Length alone can score well. Add --judge length,length-relevance to see how well.")


@app.command()
def rows(file: Rows, output: Output, as_json: AsJson = False) -> None:
    """Write rows to train a classifier on, with their own labels or soft ones from ROUGE-1 recall."""
    from risktrace.core.judges.training_rows import examples, to_json_lines

    training_rows = examples(read := _rows(file))
    write_file(output, to_json_lines(training_rows))
    show_either(
        f"Wrote {len(training_rows):,} rows to {output}.",
        {"rows": len(training_rows), "written": str(output)},
        as_json,
    )
    fail_with(_problems(read))
