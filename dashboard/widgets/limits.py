"""Choosing a job's budget and pace."""

import streamlit as st

from risktrace.core.models.limits import Limits, Price, chosen_limits, default_limits
from risktrace.dashboard import access


def choose_limits(start: Limits, key: str, *, suggested_calls: int | None = None) -> Limits:
    """`suggested_calls` is the budget where neither `start`, the operator nor the environment sets one."""
    start = start.over(access.default_limits()).over(default_limits())
    calls = suggested_calls if start.max_calls is None else start.max_calls
    a, b, c, d = st.columns(4)
    dollars = d.number_input("Budget, dollars", 0.0, None, start.max_cost, key=f"{key}-cost")
    return chosen_limits(
        concurrency=a.number_input("Calls at once", 1, 256, start.concurrency, key=f"{key}-at-once"),
        calls_a_minute=b.number_input("Calls a minute", 1, None, start.calls_a_minute, key=f"{key}-rate"),
        max_calls=c.number_input("Budget, calls", 0, None, calls, key=f"{key}-calls-{suggested_calls}"),
        max_cost=dollars,
        price=start.price if dollars is None else _price(start.price, key),
    )


def _price(start: Price | None, key: str) -> Price | None:
    """A budget in dollars needs a price, and litellm does not list every model's."""
    prompt, completion = (
        column.number_input(
            f"Dollars a million tokens {way}",
            0.0,
            None,
            getattr(start, field, None),
            key=f"{key}-price-{field}",
            placeholder="The listed price",
        )
        for column, way, field in zip(st.columns(2), ("in", "out"), ("prompt", "completion"), strict=True)
    )
    return None if prompt is None or completion is None else Price(prompt=prompt, completion=completion)
