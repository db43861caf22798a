"""The errors that a user is meant to read."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError

_PROBLEMS_SHOWN = 3


class RiskTraceError(Exception):
    """Something went wrong, and the message says what to do about it."""


class InputError(RiskTraceError):
    """A file, an id or a setting was refused."""


def describe(error: "ValidationError") -> str:
    """Say in one line which fields are wrong, such as `turns[2].text: Field required`."""
    problems = []
    for problem in error.errors(include_input=False)[:_PROBLEMS_SHOWN]:
        path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in problem["loc"])
        message = problem["msg"].removeprefix("Value error, ")
        problems.append(f"{path.lstrip('.')}: {message}" if path else message)
    more = error.error_count() - len(problems)
    return "; ".join(problems) + (f"; and {more} more" if more else "")
