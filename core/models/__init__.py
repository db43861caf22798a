"""Models: one small protocol, litellm and llama.cpp behind it, and the calls that they leave."""

DEFAULT_TIMEOUT = 120.0
"""Seconds. It is here so that the commands can declare their options without importing Pydantic."""
