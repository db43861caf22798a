"""The limits that keep a huge or hostile file from taking the machine's time and memory."""

from typing import Final

MAX_FILE_BYTES: Final = 100 * 2**20
