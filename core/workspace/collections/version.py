"""The version under which findings are stored."""

from risktrace.core.readers.embedding import installed_embedder
from risktrace.core.readers.versions import READERS_VERSION

_FINDINGS = 4
"""Raise it when the same trace would give other findings or tallies."""


def findings_version() -> str:
    return f"{_FINDINGS}-{READERS_VERSION}" + "+paraphrase" * bool(installed_embedder())
