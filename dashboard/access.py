"""Who may use a dashboard that serves more than its own machine, and with which models."""

import tomllib
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from ipaddress import ip_address
from pathlib import Path
from typing import Self, get_args
from urllib.parse import urlsplit

from pydantic import ConfigDict, Field, HttpUrl, ValidationError, model_validator

from risktrace.core.models.base import ModelSpec
from risktrace.core.models.limits import Limits
from risktrace.core.values import Value
from risktrace.core.workspace.roles import Role
from risktrace.errors import InputError, describe


class Provider(Value):
    """Streamlit's own `[auth]` table, which it reads from the same file."""

    redirect_uri: HttpUrl
    cookie_secret: str = Field(min_length=32, repr=False)
    client_id: str
    client_secret: str = Field(repr=False)
    server_metadata_url: HttpUrl


class Settings(Value):
    """The operator's. While any are in force, a visitor names no model, server, path or key."""

    model_config = ConfigDict(extra="forbid")

    auth: Provider | None = None
    allow: tuple[str, ...] = ()
    """Email addresses, in which `*` stands for anything."""
    roles: dict[Role, tuple[str, ...]] = {}
    """Addresses as in `allow`. Whoever fits none of them is a viewer."""
    models: tuple[ModelSpec, ...] = ()
    limits: Limits = Limits()
    """Of each job that a page starts."""

    @model_validator(mode="after")
    def _paired(self) -> Self:
        if bool(self.auth) != bool(self.allow):
            raise ValueError("sign-in needs both an `allow` list, at the top, and an [auth] table")
        if self.roles and not self.auth:
            raise ValueError("[roles] needs sign-in, and so an `allow` list and an [auth] table")
        return self

    @property
    def public_host(self) -> str | None:
        return urlsplit(str(self.auth.redirect_uri)).hostname if self.auth else None

    def admits(self, claims: Mapping[str, object]) -> bool:
        """Some providers never say whether they have verified an address; one that says no is believed."""
        email = str(claims.get("email") or "").casefold()
        verified = str(claims.get("email_verified", True)).lower() == "true"
        return email.count("@") == 1 and verified and _fits(email, self.allow)

    def role_of(self, claims: Mapping[str, object]) -> Role | None:
        """None for someone who is not admitted."""
        email = str(claims.get("email") or "").casefold()
        fitting: list[Role] = [role for role in get_args(Role) if _fits(email, self.roles.get(role, ()))]
        return (fitting[-1] if fitting else "viewer") if self.admits(claims) else None


def _fits(email: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(email, pattern.strip().casefold()) for pattern in patterns)


def read_settings(path: Path) -> Settings:
    try:
        return Settings.model_validate(tomllib.loads(path.read_text("utf-8")))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except ValidationError as error:
        shape = "They are a list `allow`, tables [[models]], and tables [roles], [limits] and [auth]"
        problem = describe(error).replace("valid tuple", "list")
        raise InputError(f"The settings in {path} cannot be used: {problem}. {shape}.") from None
    except ValueError as error:
        raise InputError(f"{path} is not a TOML file in UTF-8: {error}.") from None


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


_settings: Settings | None = None


def enforce(settings: Settings | None) -> None:
    global _settings
    _settings = settings


def in_force() -> Settings | None:
    """None where the dashboard serves only the person who started it."""
    return _settings


def default_limits() -> Limits:
    return _settings.limits if _settings else Limits()


def check_models(specs: Iterable[ModelSpec]) -> None:
    """The pages offer only the operator's models, but a stored plan or job may name another."""
    if not _settings:
        return
    offered = {(spec.name, spec.api_base) for spec in _settings.models}
    if others := [spec.name for spec in specs if (spec.name, spec.api_base) not in offered]:
        raise InputError(f"This dashboard's operator has not set up the model {others[0]}.")
