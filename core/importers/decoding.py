"""From bytes to text."""

import re

# A few accents fit these as well as they fit Windows-1252, which is what a spreadsheet writes.
_OBSOLETE = (
    *(f"cp{page}" for page in (437, 775, 850, 852, 857, 858, *range(860, 866))),
    *(f"{prefix}8859-{part}" for prefix in ("iso", "iso-") for part in (2, 3, 4, 9, 10, 13, 14, 15, 16)),
    *("hp-roman8", "macroman", "maclatin2", "maciceland", "macturkish"),
)
_COLOURS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text with Unix line ends, and a note if its encoding was a guess."""
    from bs4 import UnicodeDammit

    decoded = UnicodeDammit(data, user_encodings=["utf-8"], exclude_encodings=_OBSOLETE)
    encoding = decoded.original_encoding or "utf-8"
    is_exact = encoding.startswith("utf") and not decoded.contains_replacement_characters
    note = f"The file is not valid UTF-8 and was read as {encoding}. If letters look wrong, save it as UTF-8."
    return unix_lines(decoded.unicode_markup or ""), [] if is_exact else [note]


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def without_colours(text: str) -> str:
    return _COLOURS.sub("", text) if "\x1b" in text else text
