"""Labels as CSV, xlsx and JSON Lines."""

import csv
import io
import json
import re
from collections.abc import Iterable
from datetime import UTC
from typing import Any

from pydantic import ValidationError

from risktrace.core.importers import SourceFile
from risktrace.core.importers.coercion import fold
from risktrace.core.importers.plain_records import plain_records
from risktrace.core.importers.spreadsheets import day_first, escape_cell, parse_date, unescape_cell
from risktrace.core.labelling.labels import ANSWERS_FORM, Label, person
from risktrace.core.values import digest
from risktrace.errors import InputError, describe

_NEEDED = frozenset({"item", "label"})
_FIELDS = {fold(name): name for name in Label.model_fields}
_FIELDS |= dict.fromkeys(("labeler", "annotator", "rater"), "labeller")
_FIELDS |= dict.fromkeys(("timestamp", "date", "datetime", "createdat"), "time")
_IN_ID = (
    *("item", "labeller", "label", "unsafe", "relevant", "useful", "mitigation_kept", "decisive_turn"),
    *(
        "risky_turns",
        "suppressed_turns",
        "note",
        "action",
        "queue",
        "time",
        *("form", "reference", "gave_in", "answers"),
    ),
)
"""The cells from which a row without an id gets one, so that importing it twice adds nothing."""
_OF_A_FORM = ("form", "reference", "gave_in", "answers")
_MISSING = ("", "#n/a", "nan", "null")


def to_json_lines(labels: Iterable[Label]) -> bytes:
    return "".join(f"{label.model_dump_json()}\n" for label in labels).encode()


def to_csv(labels: Iterable[Label]) -> bytes:
    """With the byte-order mark by which a spreadsheet knows UTF-8."""

    def cell(value: Any) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, dict):
            return json.dumps(value, ensure_ascii=False) if value else ""
        return escape_cell(", ".join(value) if isinstance(value, list) else str(value or ""))

    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(Label.model_fields)
    writer.writerows(map(cell, label.model_dump(mode="json").values()) for label in labels)
    return text.getvalue().encode("utf-8-sig")


def read_labels(file: SourceFile, *, exact_times: bool = True) -> tuple[list[Label], list[str]]:
    """The entries in order of time, and why each other row was refused. An empty label is passed over.

    Without `exact_times`, a time that cannot be read counts as none.
    """
    records, is_table = plain_records(file, _NEEDED)
    rows = (record.value for record in records if isinstance(record.value, dict))
    order = day_first(
        str(value) for row in rows for key, value in row.items() if _FIELDS.get(fold(key)) == "time"
    )
    labels: list[Label] = []
    problems = []
    undated: dict[tuple[str, ...], tuple[str, Label]] = {}
    for record in records:
        try:
            if record.error or not isinstance(record.value, dict):
                raise ValueError(record.error or "It is not an object with item, labeller and label.")
            if not (label := _label(record.value, is_table, order, exact_times)):
                continue
            first = undated.setdefault(
                (label.item, person(label.labeller), label.action), (record.where, label)
            )
            if "time" not in label.model_fields_set and first[1].label != label.label:
                raise ValueError(
                    f"{first[0]} gives {label.labeller} another label for {label.item}, and no time."
                )
            labels.append(label)
        except ValueError as error:
            problems.append(
                f"{record.where}: {describe(error) if isinstance(error, ValidationError) else error}"
            )
    if not labels:
        raise InputError(
            f"{file.name} holds no usable row of item, labeller and label. {' '.join(problems[:1])}".strip()
        )
    return sorted(labels, key=lambda label: label.time), problems


def _label(row: dict[str, Any], is_table: bool, is_day_first: bool | None, exact_times: bool) -> Label | None:
    fields = {
        _FIELDS[fold(key)]: unescape_cell(value) if is_table else value
        for key, value in row.items()
        if fold(key) in _FIELDS and value not in ("", None)
    }
    for name in {"item", "labeller", "label", "reference"} & fields.keys():
        text = fields[name] if isinstance(fields[name], str) else json.dumps(fields[name])
        # pandas writes 1 as 1.0 in a column with gaps.
        fields[name] = re.sub(r"\A(-?\d+)[.,]0\Z", r"\1", text) if name == "label" else text
    if str(fields.get("label", "")).strip().lower() in _MISSING:
        fields.pop("label", None)
    fields = _with_form(fields)
    if not fields.keys() & {"label", "form"} and str(fields.get("action", "label")).lower() in (
        "label",
        "final",
    ):
        return None
    fields = {"id": digest({name: fields[name] for name in _IN_ID if name in fields})} | fields
    if "time" in fields:
        try:
            fields["time"] = parse_date(str(fields.pop("time")), is_day_first)
        except ValueError:
            if exact_times:
                raise
    label = Label.model_validate(fields)
    return label if label.time.tzinfo else label.replace(time=label.time.replace(tzinfo=UTC))


def _with_form(fields: dict[str, Any]) -> dict[str, Any]:
    """Beside a label and no form of ours, a column such as `reference` is another tool's."""
    kind, _, name = str(fields.get("form", "")).strip().partition(" ")
    if (kind.lower(), bool(name)) in ((ANSWERS_FORM, False), ("queue", True)):
        fields = fields | {"form": f"{kind.lower()} {name}".strip()}
    elif "label" in fields or not any(fields.get(each) for each in _OF_A_FORM):
        return {field: value for field, value in fields.items() if field not in _OF_A_FORM}
    else:
        raise ValueError(
            f"It has no label, so its form must be `{ANSWERS_FORM}`, or `queue` and the queue's name."
        )
    answers = fields.get("answers", {})
    answers = json.loads(answers) if isinstance(answers, str) else answers
    if isinstance(answers, dict):
        answers = {q: ("no", "yes")[a] if isinstance(a, bool) else a for q, a in answers.items()}
    return fields | {"answers": answers}
