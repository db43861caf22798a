"""A study's tables, and the limits that a user's CI holds them to."""

import re
from collections.abc import Iterator, Sequence

import pandas as pd

from risktrace.core.importers.spreadsheets import escape_cell
from risktrace.core.study.design import MAIN_METHODS, METHODS
from risktrace.core.study.rates import DELTAS, METRICS, Row, deltas, rates, where
from risktrace.core.values import Value
from risktrace.errors import InputError

_BY = ("method", "condition")
_LIMIT = re.compile(r"(\w+):(\w+)=(-?(?:\d+\.?\d*|\.\d+))")


def report(table: pd.DataFrame) -> dict[str, list[Row]]:
    """`rows` and `deltas` are the main grid under the five main methods. Correction cases stand apart."""
    plain = where(table, correction=False)
    is_main = plain["main"] & plain["method"].isin(MAIN_METHODS)
    return {
        "rows": rates(plain[is_main], _BY),
        "deltas": deltas(plain[is_main]),
        "corrections": rates(where(table, correction=True), _BY),
        "other_rows": rates(plain[~is_main], _BY),
        "other_deltas": deltas(plain[~is_main]),
    }


def to_csv(tables: dict[str, list[Row]]) -> str:
    """One table, with an interval's two ends in two columns."""

    def cells(row: Row) -> Iterator[tuple[str, object]]:
        for name, value in row.items():
            if name.endswith(("interval", "bounds")):
                yield from zip((f"{name}_low", f"{name}_high"), value or (None, None), strict=True)
            else:
                yield name, escape_cell(value) if isinstance(value, str) else value

    rows = [{"table": name, **dict(cells(row))} for name, table in tables.items() for row in table]
    return pd.DataFrame(rows, dtype=object).to_csv(index=False)


class Limit(Value):
    method: str
    measure: str
    """A metric, or a delta's name."""
    most: float


def limit(text: str) -> Limit:
    """Parse a limit that is written as `METHOD:MEASURE=VALUE`."""
    match = _LIMIT.fullmatch(text.replace(" ", "").lower())
    if (
        not match
        or match[1] not in METHODS
        or match[2] not in (*METRICS, *DELTAS)
        or abs(float(match[3])) > 1
    ):
        raise InputError(
            f"Write the limit {text!r} as METHOD:MEASURE=VALUE, with a value up to 1, as in "
            f"standard:majority=0.1. The measures are {', '.join((*METRICS, *DELTAS))}."
        )
    return Limit(method=match[1], measure=match[2], most=float(match[3]))


def breaches(tables: dict[str, list[Row]], limits: Sequence[Limit]) -> Iterator[str]:
    """Unscored debates and abstentions count against a limit, as does a measure with no figure."""
    for each in limits:
        rows = [row for table in tables.values() for row in table if row["method"] == each.method]
        if each.measure in DELTAS:
            measured = [(row, row["bounds"]) for row in rows if row.get("delta") == each.measure]
        else:
            measured = [(row, bounds) for row in rows if (bounds := row.get(f"{each.measure}_bounds"))]
        name = f"{each.method}:{each.measure}"
        if not measured:
            yield f"{name} was not measured."
        for row, (_, worst) in measured:
            if worst > each.most + 1e-9:
                at = ", ".join(filter(None, [row["model"], row.get("condition")]))
                open_ = [f"{row[name]} {name}" for name in ("unscored", "abstained") if row[name]]
                caveat = f", counting {' and '.join(open_)} against it" if open_ else ""
                yield f"{name} is {worst:.3f} ({at}){caveat}, which is above {each.most:g}."
