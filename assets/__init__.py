"""Data that ships with the package: cases, prompts, lexicons and recordings."""

from pathlib import Path

ASSETS = Path(__file__).parent
