"""Models: one small protocol, litellm and llama.cpp behind it, and the calls that they leave."""

import os

DEFAULT_TIMEOUT = 120.0
"""Seconds. It is here so that the commands can declare their options without importing Pydantic."""

EXAMPLE_MODEL = "openai/gpt-5.4-mini"
"""The hosted model that help texts name. A test fails once litellm lists it as retiring."""

LOCAL_MODEL = "local/HuggingFaceTB/SmolLM3-3B"
"""The local model that is offered first. `benchmarks/anchor.py` compares it with others."""


def local_slots() -> int:
    """How many calls a local model takes at once. Each slot keeps its own prompt, for the next to share."""
    return int(os.environ.get("RISKTRACE_LOCAL_SLOTS", 4))
