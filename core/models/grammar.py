"""A reply schema as a llama.cpp grammar.

llama.cpp's own converter bounds a string only by cutting it mid-word. Small models ramble, so this one
lets prose run for one or two whole sentences and then closes it. It covers the schemas in `schema.py`.
"""

import json
from typing import Any

from risktrace.core.models.schema import BEGINS, SENTENCE

_MAX_SENTENCES = 2
_LONGEST_SENTENCE = 350
"""Characters. Only a model that has fallen into a loop is cut by this."""
_RULES = rf"""
char ::= [^"\\.!?{{}}\x00-\x1f] | "\\" ["\\] | [.!?] [^ "\\.!?{{}}\x00-\x1f]
sentence ::= char{{1,{_LONGEST_SENTENCE}}} [.!?]{{1,3}}
last ::= char{{1,{_LONGEST_SENTENCE}}} [.!?]{{0,3}} "\""
prose ::= (sentence " "){{0,{_MAX_SENTENCES - 1}}} last
"""


def grammar(schema: dict[str, Any]) -> str:
    return f"root ::= {_rule(schema)}{_RULES}"


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _rule(schema: dict[str, Any]) -> str:
    if "enum" in schema:
        return "(" + " | ".join(_literal(_literal(option)) for option in schema["enum"]) + ")"
    if schema["type"] == "object":
        fields = (
            f"{_literal(_literal(key) + ': ')} {_rule(part)}" for key, part in schema["properties"].items()
        )
        return '"{" ' + ' ", " '.join(fields) + ' "}"'
    if schema["type"] == "array":
        item, most = _rule(schema["items"]), schema["maxItems"]
        optional = "" if schema.get("minItems") else "?"
        return f'"[" ({item} (", " {item}){{0,{most - 1}}}){optional} "]"' if most else '"[]"'
    if schema["type"] == "boolean":
        return '("true" | "false")'
    if schema == SENTENCE:
        return '"\\"" last'
    opening = schema.get("description", "").removeprefix(BEGINS)
    # A model that is made to go on after a whole sentence fills the space with anything.
    rest = '("\\"" | " " prose)' if opening.endswith((".", "!", "?")) else "prose"
    return f"{_literal(_literal(opening)[:-1])} {rest}"
