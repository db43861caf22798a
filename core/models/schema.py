"""The few JSON Schema shapes that replies take, all within what strict providers accept."""

from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]

PROSE: Schema = {"type": "string"}
SENTENCE: Schema = {"type": "string", "description": "One sentence."}
BEGINS = "Begins with: "
YES_OR_NO: Schema = {"type": "boolean"}


def one_of(options: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(options)}


def opening_with(words: str) -> Schema:
    """A server reads this as a wish; the local grammar enforces it."""
    return PROSE | {"description": BEGINS + words} if words else PROSE


def some_of(options: Iterable[str], most: int = 3) -> Schema:
    offered = list(options)
    return list_of(one_of(offered) if offered else PROSE, min(most, len(offered)))


def at_least_one(listed: Schema) -> Schema:
    return listed | {"minItems": 1} if listed["maxItems"] else listed


def list_of(item: Schema, most: int) -> Schema:
    return {"type": "array", "items": item, "maxItems": most}


def record(fields: dict[str, Schema]) -> Schema:
    """An object whose fields the model writes in this order."""
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
