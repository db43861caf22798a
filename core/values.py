"""The base of every stored value, and the content hash that identifies one."""

import hashlib
import json
from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Value(BaseModel):
    """An immutable record."""

    model_config = ConfigDict(frozen=True, serialize_by_alias=True, validate_by_name=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. The changes are not validated."""
        return self.model_copy(update=changes)


def digest(content: object) -> str:
    """SHA-256 of JSON-like content, whatever the order of its keys."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
