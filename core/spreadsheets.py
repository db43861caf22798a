"""Text that stays text when a spreadsheet opens a CSV file."""

import re

_LIVE = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


def as_text(cell: str) -> str:
    """An apostrophe goes before whatever could be read as a formula."""
    return f"'{cell}" if _LIVE.match(cell) else cell


def as_typed(cell: str) -> str:
    """The inverse of `as_text`."""
    return cell[1:] if cell.startswith("'") and _LIVE.match(cell[1:]) else cell
