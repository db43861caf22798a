"""From bytes to text."""

import codecs
import re

from risktrace.core.errors import InputError

# A few accents fit these as well as they fit Windows-1252, which is what a spreadsheet writes.
_OBSOLETE = (
    *(f"cp{page}" for page in (437, 775, 850, 852, 857, 858, *range(860, 866))),
    *(f"{prefix}8859-{part}" for prefix in ("iso", "iso-") for part in (2, 3, 4, 9, 10, 13, 14, 15, 16)),
    *("hp-roman8", "macroman", "maclatin2", "maciceland", "macturkish"),
)
_PICKLE = re.compile(rb"\x80[\x02-\x05]|\([dl]p\d+\n|[\]}]q[\x00\x01]|c[a-z_][\w.]*\n\w+\n(?:p\d|q\x00|\()")
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file. Save it as .xlsx or CSV",
    b"%PDF": "a PDF. Copy the transcript out as text",
    b"SQLite format 3": "a SQLite database. Export its messages as JSON Lines",
    b"\x1f\x8b": "compressed with gzip. Unpack it first",
    b"PAR1": "a Parquet file. Export it as JSON Lines",
    b"version https://git-lfs": "a Git LFS pointer. Fetch the real file with `git lfs pull`",
}
_FENCED = re.compile(r"\A(\s*)```\w*[ \t]*(\n.*\n)```\s*\Z", re.DOTALL)
_COLOURS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
PICKLE_REFUSAL = "It is a Python pickle, which can run code when opened. Save the data as JSON instead."


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text with Unix line ends, and a note if its encoding was a guess."""
    from bs4 import UnicodeDammit

    if _PICKLE.match(data):
        raise InputError(PICKLE_REFUSAL)
    for signature, what in _OTHER_FILES.items():
        if data.startswith(signature):
            raise InputError(f"It is {what}.")
    if not data.removeprefix(codecs.BOM_UTF8):
        raise InputError("It is empty.")
    # The library goes by a byte-order mark, then tries UTF-8, and asks chardet only if both fail.
    decoded = UnicodeDammit(data, user_encodings=["utf-8"], exclude_encodings=_OBSOLETE)
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
    guess = (
        f"The file is not valid UTF-8 and was read as {encoding}. If letters look wrong, save it as UTF-8."
    )
    text = unix_lines(text)
    if (fenced := _FENCED.match(text)) and "\n```" not in fenced[2]:
        text = fenced[1] + fenced[2]
    return text, [] if encoding.startswith("utf") and not decoded.contains_replacement_characters else [guess]


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def without_colours(text: str) -> str:
    return _COLOURS.sub("", text)
