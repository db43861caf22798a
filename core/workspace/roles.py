"""What each member of a team may do. The services check it, so no page can forget to."""

from collections.abc import Callable
from functools import wraps
from typing import Literal, NamedTuple, ParamSpec, TypeVar

from risktrace.errors import RiskTraceError

P = ParamSpec("P")
T = TypeVar("T")
Role = Literal["viewer", "labeller", "analyst", "admin"]
"""An account that fits several has the last."""
Permission = Literal["read", "label", "settle_own", "change", "spend", "delete", "administer"]

# A labeller does not read, since every other page shows the machine's reading of the items.
_GRANTED: dict[Role, set[Permission]] = {
    "viewer": {"read"},
    "labeller": {"label"},
    "analyst": {"read", "label", "settle_own", "change", "spend", "delete"},
    "admin": {"read", "label", "settle_own", "change", "spend", "delete", "administer"},
}
_DEEDS: dict[Permission, str] = {
    "read": "see the findings",
    "label": "label or flag debates",
    "settle_own": "settle a dispute that they took part in",
    "change": "import, mark or change anything",
    "spend": "start or stop a model's work",
    "delete": "delete debates or bring them back",
    "administer": "delete for good, or store labels under another name",
}


class Account(NamedTuple):
    name: str
    """The one under which its labels are stored."""
    role: Role | None
    """None for a visitor who is not admitted."""


class ForbiddenError(RiskTraceError):
    """The account's role does not allow it."""


def _nobody() -> Account | None:
    return None


_acting = _nobody


def identify_by(acting: Callable[[], Account | None] = _nobody) -> None:
    """`acting` is asked at each check, in the caller's thread. None stands for the operator, or for a job."""
    global _acting
    _acting = acting


def account() -> Account | None:
    return _acting()


def may(permission: Permission) -> bool:
    return not (who := account()) or bool(who.role and permission in _GRANTED[who.role])


def require(permission: Permission) -> None:
    """Raises `ForbiddenError`."""
    if not may(permission):
        role = (who := account()) and who.role
        subject = f"The role {role}" if role else "A visitor who is not signed in"
        raise ForbiddenError(
            f"{subject} cannot {_DEEDS[permission]}. The dashboard's operator sets the roles."
        )


def needs(permission: Permission) -> Callable[[Callable[P, T]], Callable[P, T]]:
    def guard(action: Callable[P, T]) -> Callable[P, T]:
        @wraps(action)
        def guarded(*args: P.args, **options: P.kwargs) -> T:
            require(permission)
            return action(*args, **options)

        return guarded

    return guard
