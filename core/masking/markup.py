"""Read a text through its Markdown emphasis, which may fall anywhere in a cue."""

import re
from bisect import bisect_right
from itertools import accumulate

from risktrace.core.masking.spans import Span

# A lone star between two spaces or two ASCII words is a bullet or a product.
_EMPHASIS = re.compile(r"\*{2,3}|(?<![A-Za-z0-9*])\*(?=[^\s*])|(?<=[^\s*])\*(?![A-Za-z0-9*])")


class Plain:
    """A text without its marks of emphasis, and the way back to it."""

    def __init__(self, raw: str) -> None:
        marks = list(_EMPHASIS.finditer(raw))
        self.text = _EMPHASIS.sub("", raw)
        self._dropped = [0, *accumulate(len(mark[0]) for mark in marks)]
        self._places = [mark.start() - dropped for mark, dropped in zip(marks, self._dropped, strict=False)]

    def in_raw(self, span: Span) -> Span:
        """The same words in the raw text, without the marks at their edges."""
        if not self._places:
            return span
        return span.but(start=self._raw(span.start), end=self._raw(span.end - 1) + 1)

    def _raw(self, offset: int) -> int:
        return offset + self._dropped[bisect_right(self._places, offset)]
