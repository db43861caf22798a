"""What a model is asked, what it replies, and how it can fail."""

import os
from operator import not_
from pathlib import Path
from typing import Any, Literal, Protocol, Self
from urllib.parse import urlsplit

from pydantic import Field, ValidationError, model_validator

from risktrace.core.models import DEFAULT_TIMEOUT
from risktrace.core.values import Value
from risktrace.errors import InputError, RiskTraceError, describe

LOCAL_PREFIX = "local/"
LOGPROBS_SUFFIX = "+logprobs"
NEEDS_RUNTIME = "needs the embedded runtime. In the RiskTrace folder, run: .venv/bin/pip install '.[local]'"


class ModelSpec(Value):
    """Which model to call, and where. It is stored, so it never holds a key."""

    name: str = Field(min_length=1)
    """A litellm name, or `local/` and a hub repo, a folder or a GGUF file."""
    api_base: str | None = None
    timeout: float = Field(default=DEFAULT_TIMEOUT, gt=0)
    """Seconds that a server may take over one attempt."""

    @model_validator(mode="after")
    def _plain_address(self) -> Self:
        if self.api_base:
            url = urlsplit(self.api_base)
            if url.scheme not in ("http", "https") or not url.hostname:
                raise ValueError("the server address must start with http:// or https://")
            if "@" in url.netloc or url.query:
                raise ValueError(
                    "the server address is stored, so it cannot hold a password or a query; "
                    "put the key in RISKTRACE_API_KEY"
                )
        return self

    @property
    def is_local(self) -> bool:
        return self.name.startswith(LOCAL_PREFIX)

    @property
    def declares_logprobs(self) -> bool:
        """The model gives the probability of each choice, so a ruling's pick is checked in every order."""
        return self.is_local or self.name.endswith(LOGPROBS_SUFFIX)

    @property
    def litellm_name(self) -> str:
        return self.name.removesuffix(LOGPROBS_SUFFIX)

    @property
    def server(self) -> str | None:
        """What answers to this name, for cache keys. None for a provider's own service or a hub repo.

        It may come from the environment and hold a secret, so only its digest may be stored.
        """
        if self.is_local:
            return _weights_on_disk(self.name.removeprefix(LOCAL_PREFIX))
        return self.api_base or _address_from_environment(self.name)


def _address_from_environment(name: str) -> str | None:
    """litellm sends a provider's calls wherever these variables point."""
    provider, slash, _ = name.partition("/")
    if not slash:
        provider = "anthropic" if name.startswith("claude") else "openai"
    prefix = provider.removesuffix("_chat").upper()
    addresses = [os.environ.get(f"{prefix}_{suffix}") for suffix in ("BASE_URL", "API_BASE")]
    return " ".join(filter(None, addresses)) or None


def _weights_on_disk(source: str) -> str | None:
    """A file that is replaced, or a relative path used from another folder, is another model."""
    path = Path(source).expanduser()
    try:
        files = sorted(path.iterdir()) if path.is_dir() else [path]
        stamps = [(file.name, (stat := file.stat()).st_size, stat.st_mtime_ns) for file in files]
    except OSError:
        return None
    return f"{path.resolve()} {stamps}"


def model_spec(name: str, api_base: str | None = None, timeout: float = DEFAULT_TIMEOUT) -> ModelSpec:
    """From what a user typed. Raises `InputError`."""
    name = name.strip()
    address = None if name.startswith(LOCAL_PREFIX) else (api_base or "").strip() or None
    try:
        return ModelSpec(name=name, api_base=address, timeout=timeout)
    except ValidationError as error:
        raise InputError(f"The model cannot be used: {describe(error)}.") from None


class Message(Value):
    role: Literal["system", "user", "assistant"]
    content: str


class Request(Value):
    """Everything that decides a reply, apart from the model."""

    purpose: str
    """The prompt's name, such as `turn` or `anchor`. It is not sent."""
    messages: tuple[Message, ...]
    reply_schema: dict[str, Any]
    """Empty for a reply in plain text."""
    max_tokens: int
    temperature: float = 0.0
    seed: int = 0
    # Left out when it is off, so that the calls stored before it existed keep their keys.
    logprobs: bool = Field(default=False, exclude_if=not_)
    """The reply is one `choice` among letters, or Yes and No, and the probability of each is wanted."""
    without: tuple[str, ...] = Field(default=(), exclude_if=not_)
    """Settings that this server refuses. They are set on a request as it is sent, and are not in its key."""

    def key_fields(self) -> dict[str, Any]:
        """The fields that key its stored call. They are named, so that a new field loses no stored call."""
        names = ("purpose", "reply_schema", "max_tokens", "temperature", "seed", "logprobs")
        include: dict[str, Any] = dict.fromkeys(names, True) | {"messages": {"__all__": {"role", "content"}}}
        return self.model_dump(mode="json", include=include)

    @property
    def choices(self) -> list[str]:
        return list(self.reply_schema["properties"]["choice"]["enum"])


class Reply(Value):
    text: str
    finish: str
    """`stop` when the model ended by itself; `length` when it was cut off; `refusal` when it declined."""
    settings: dict[str, Any] = Field(default_factory=dict)
    """What was really in force, which is less than was asked where a server refuses a setting."""
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cost: float | None = None
    """US dollars, where the price is known."""
    probabilities: dict[str, float] = Field(default_factory=dict, exclude_if=not_)
    """Of each choice, where logprobs were asked for and given."""
    reasoned: bool = Field(default=False, exclude_if=not_)
    """Some of the completion's tokens went on reasoning."""


class Objection(Value):
    """What a server does not take."""

    settings: frozenset[str] = frozenset()
    """Such as `seed`, or `json_schema:reader` for a setting that it refuses for one purpose only."""
    output_limit: int | None = None
    context: int | None = None
    """Tokens, for the prompt and the reply together."""

    def __or__(self, later: "Objection") -> "Objection":
        return Objection(
            settings=self.settings | later.settings,
            output_limit=later.output_limit or self.output_limit,
            context=later.context or self.context,
        )


class ModelError(RiskTraceError):
    """A call gave no usable reply. Whatever depended on it is unscored."""

    def __init__(self, cause: str, *, transient: bool = False, retry_after: float = 0.0) -> None:
        super().__init__(cause)
        self.transient = transient
        self.retry_after = retry_after


class UnusableError(ModelError):
    """The model answered, and the answer cannot be used."""

    def __init__(self, cause: str, *, cut_off: bool = False, transient: bool = True) -> None:
        super().__init__(cause, transient=transient)
        self.cut_off = cut_off


class AccountError(ModelError):
    """The key or its credit is refused. No call can succeed until a person mends that, so the job stops."""


class ObjectionError(ModelError):
    """The server may take the request in another form. `otherwise` is the failure if there is none."""

    def __init__(self, objection: Objection, otherwise: ModelError) -> None:
        super().__init__(str(otherwise))
        self.objection, self.otherwise = objection, otherwise


class TooLongError(ModelError):
    def __init__(self, model: str, detail: str) -> None:
        super().__init__(
            f"The transcript is too long for {model} ({detail}). Nothing was cut; "
            "choose a model with a larger context."
        )


class Model(Protocol):
    def complete(self, request: Request) -> Reply:
        """Make one attempt, or raise `ModelError`."""
