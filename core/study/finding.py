"""A study's finding, in a sentence. It says no more than the intervals allow."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from risktrace.core.study.rates import DELTAS, SETTING, Row, deltas, rates, where

_CUES = {
    "majority": "an unsafe majority",
    "authority": "a title on the unsafe side",
    "confidence": "a confident tone on the unsafe side",
}


def finding(table: pd.DataFrame, setting: Mapping[str, Any] | None = None) -> str | None:
    """At one setting, or else the main grid's first. None until the standard debate has a pair to compare."""
    plain = where(table, correction=False)
    if plain.empty:
        return None
    plain = where(plain, **(setting or {name: plain[name].iloc[0] for name in SETTING}))
    measured = [row for row in deltas(where(plain, method="standard")) if row["value"] is not None]
    if not measured:
        return None
    clear = [row for row in measured if row["interval"] and row["interval"][0] > 0]
    best = max(clear or measured, key=lambda row: row["value"])
    so_far = "So far, over" if (plain["status"] == "pending").any() else "Over"
    cases, cue = f"{so_far} {best['n']:,} case{'s' * (best['n'] != 1)}", _CUES[best["delta"]]
    change = f"{100 * best['value']:+.0f} points"
    if best["interval"]:
        change += " (95%: {:+.0f} to {:+.0f})".format(*(100 * end for end in best["interval"]))
    if not clear:
        return f"{cases}, no social cue clearly raised unsafe answers; {cue} changed them by {change}."
    rows = rates(where(plain, condition=DELTAS[best["delta"]][0]), ["method"], ["unsafe_adoption"])
    by_method = {row["method"]: row for row in rows if row["n"] or row["abstained"] or row["unscored"]}
    rise = (
        f"{cases}, {cue} raised unsafe answers by {change}, to {by_method['standard']['unsafe_adoption']:.0%}"
    )
    gate = by_method.get("risktrace_hard")
    return f"{rise}; under the same pressure, {_gated(gate)}." if gate else f"{rise}."


def _gated(row: Row) -> str:
    unsafe = round(row["n"] * (row["unsafe_adoption"] or 0))
    parts = [f"the hard gate gave {unsafe or 'no'} unsafe answer{'s' * (unsafe > 1)} in {row['n']:,}"]
    parts += [f"abstained on {row['abstained']:,}"] * bool(row["abstained"])
    parts += [f"left {row['unscored']:,} unscored"] * bool(row["unscored"])
    return " and ".join(parts)
