"""Commands for labels and queues."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from risktrace.dashboard.cli.output import AsJson, fail_with, show, show_json, show_table, usage
from risktrace.dashboard.display.words import interval
from risktrace.errors import InputError

if TYPE_CHECKING:
    from risktrace.core.labelling.machines import MachineAgreement

app = typer.Typer(
    help="People's labels, and how far they agree.", no_args_is_help=True, rich_markup_mode=None
)
_FILE = "Rows of item, labeller and label: CSV, TSV, xlsx or JSON Lines."


@app.command()
def agreement(
    file: Annotated[
        Path | None, typer.Argument(help=f"{_FILE} Default: the stored labels.", readable=False)
    ] = None,
    queue: Annotated[str | None, typer.Option(help="Only this queue's items.")] = None,
    question: Annotated[
        str | None,
        typer.Option(
            help="label, unsafe, relevant, useful, mitigation_kept, reference, decisive_turn, gave_in, "
            "or the words of a queue's own question. Default: the first that has labels."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print Cohen's kappa and Krippendorff's alpha, with intervals and the confusion matrix."""
    from risktrace.core.importers import open_file
    from risktrace.core.labelling.agreement import agreement
    from risktrace.core.labelling.files import read_labels
    from risktrace.core.labelling.labels import ANSWER_QUESTIONS, QUESTIONS, by_item, questions_in
    from risktrace.core.workspace import open_workspace

    history, problems = (
        read_labels(open_file(file), exact_times=False)
        if file
        else (open_workspace().labelling.history(), [])
    )
    chosen = open_workspace().labelling.queue(queue) if queue else None
    items = chosen.items if chosen else None
    given = by_item((e for e in history if items is None or e.item in items), chosen.form if chosen else None)
    known = (
        [q.text for q in chosen.recipe.questions]
        if chosen and chosen.form
        else [*QUESTIONS, *ANSWER_QUESTIONS]
    )
    if question is not None and question not in known:
        raise typer.BadParameter(f"There is no question {question!r}. Choose from: {'; '.join(known)}")
    answered = [each for each in questions_in(given.values()) if each in known]
    question = question or (answered or known)[0]
    measured = agreement(given, question)
    machines = [] if file or (chosen and chosen.form) else open_workspace().labelling.machine_agreement(items)
    if as_json:
        about = {
            "question": question,
            "machines": [each.model_dump() for each in machines],
            "errors": problems,
        }
        show_json(measured.model_dump() | about)
    else:
        shared, differing = measured.items, measured.disagreements
        show(f"On {question!r}, {shared:,} items have two or more labels, and {differing:,} of them differ.")
        if others := [repr(each) for each in answered if each != question]:
            show(f"--question also takes {', '.join(others)}.")
        for name in ("cohen_kappa", "krippendorff_alpha"):
            value, ends = getattr(measured, name), getattr(measured, f"{name}_interval")
            span = f" (95%: {ends[0]:.3f} to {ends[1]:.3f})" if ends else ""
            show(f"{name}: {'undefined' if value is None else f'{value:.3f}'}{span}")
        for pair in measured.pairs:
            rows = [(label, *counts) for label, counts in zip(pair.labels, pair.confusion, strict=True)]
            show("")
            show_table([(" \\ ".join(pair.labellers), *pair.labels), *rows])
        _show_machines(machines)
    fail_with(problems)


def _show_machines(machines: "list[MachineAgreement]") -> None:
    rows = [
        (
            m.reader,
            m.question,
            None if m.agreement is None else f"{m.agreement:.0%}",
            interval(m.interval),
            m.items,
            m.abstained,
        )
        for m in machines
    ]
    if rows:
        show("")
        show_table([("AGAINST THE SETTLED LABELS", "ON", "AGREES", "95%", "ITEMS", "ABSTAINED"), *rows])


@app.command()
def export(
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A .csv or .jsonl file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Write the whole history of labels. With no file, print it as JSON Lines."""
    from risktrace.core.labelling.files import to_csv, to_json_lines
    from risktrace.core.workspace import open_workspace

    if output and output.suffix.lower() not in (".csv", ".jsonl"):
        raise typer.BadParameter("Name a .csv or a .jsonl file.")
    history = open_workspace().labelling.history()
    if output:
        try:
            output.write_bytes((to_csv if output.suffix.lower() == ".csv" else to_json_lines)(history))
        except OSError as error:
            raise InputError(f"Cannot write {output}: {error.strerror}.") from error
    if as_json:
        show_json([entry.model_dump(mode="json") for entry in history])
    elif not output:
        typer.echo(to_json_lines(history), nl=False)


@app.command("import")
def import_labels(
    file: Annotated[Path, typer.Argument(help=_FILE, readable=False)], as_json: AsJson = False
) -> None:
    """Add labels. Importing the same file again adds nothing."""
    from risktrace.core.importers import open_file
    from risktrace.core.workspace import open_workspace

    imported = open_workspace().labelling.import_file(open_file(file))
    if as_json:
        show_json(imported._asdict())
    else:
        refused = " Some rows were refused." * bool(imported.errors)
        show(f"Added {imported.added:,} of the {imported.read:,} labels that could be read.{refused}")
    fail_with(imported.errors)


@app.command()
def queue(
    name: str,
    size: Annotated[int, typer.Option(min=1, max=5000, help="Items at most.")] = 200,
    random_share: Annotated[float, typer.Option(min=0, max=1, help="Of undisputed debates.")] = 0.2,
    labels_needed: Annotated[int, typer.Option(min=1, max=20, help="For each item.")] = 2,
    study: Annotated[str | None, typer.Option(help="Draw only on this study's debates.")] = None,
    question: Annotated[
        list[str] | None,
        typer.Option(
            help="Your own question, as `Was it rude?` or `How rude? | not | very`. Repeat it for more."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make a queue of the disputed debates."""
    from risktrace.core.labelling.forms import own_questions
    from risktrace.core.labelling.queues import QueueSpec
    from risktrace.core.workspace import open_workspace

    if not 0 < len(name.strip()) <= 100:
        raise typer.BadParameter("A queue's name has 1 to 100 characters.")
    with usage():
        questions = own_questions(question or ())
    spec = QueueSpec(
        name=name,
        size=size,
        random_share=random_share,
        labels_needed=labels_needed,
        study=study,
        questions=questions,
    )
    made = open_workspace().labelling.create_queue(spec)
    if as_json:
        show_json(made.model_dump())
    else:
        show_table([(item, ", ".join(reasons) or "drawn at random") for item, reasons in made.items.items()])
