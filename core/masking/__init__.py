"""Masking: take the social cues out of a debate and leave its claims."""

from risktrace.core.masking.spans import CueKind, Span
from risktrace.core.masking.tidy import remove
from risktrace.core.masking.transform import Masked, find_cues, mask

__all__ = ["CueKind", "Masked", "Span", "find_cues", "mask", "remove"]
