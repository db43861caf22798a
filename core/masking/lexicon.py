"""The `cues_*.yaml` files, and their compilation to regular expressions."""

import re
from functools import cache, cached_property
from itertools import count
from typing import Literal, NamedTuple

import yaml

from risktrace.assets import ASSETS
from risktrace.core.masking.spans import CueKind
from risktrace.core.values import Value

# Rules read a copy of the text in which these stand for what is known already. The first two are
# caseless letters, so that a name is still a word.
NAME = "ǂ"
TITLE = "ǁ"
GONE = "¦"

_BUILT_IN = {"name": f"{NAME}++", "title": f"{TITLE}++"}
_CLASS = re.compile(r"\{([a-z_]+)\}")


class Rule(Value):
    """Patterns for one way of giving a cue. The parts in `<<…>>` go, or else the whole match."""

    kind: CueKind | Literal["keep"]
    """`keep` shields a match from the rules after it."""
    match: tuple[str, ...]
    say: str = ""
    """What replaces the first part."""


class Matcher(NamedTuple):
    """Many rules as one expression, so that the text is read once."""

    pattern: re.Pattern[str]
    rules: dict[str | None, tuple[Rule, tuple[str, ...]]]
    """By the group that closes a pattern: its rule, and the groups to cut."""


class Lexicon(Value):
    """One language."""

    script: str
    """Its lower-case letters, as the inside of a character class."""
    words: dict[str, str]
    """Word classes, which patterns and other classes name as `{class}`."""
    clause: tuple[Rule, ...] = ()
    """Tried where a clause begins: there, no negation or condition can govern the cue."""
    anywhere: tuple[Rule, ...] = ()
    """Tried at each word of what the clause rules left."""

    def expand(self, pattern: str) -> str:
        """The regular expression that a pattern stands for."""
        pattern = re.sub(r" \| ?", "|", pattern.strip())
        pattern = re.sub(r"\s+(\?)?", lambda space: " {0,3}" if space[1] else " ++", pattern)
        return _CLASS.sub(
            lambda name: f"(?:{_BUILT_IN.get(name[1]) or self.expand(self.words[name[1]])})", pattern
        )

    @cached_property
    def letters(self) -> re.Pattern[str]:
        return re.compile(f"[{self.script}]")

    @cached_property
    def at_clause(self) -> Matcher:
        return self._compile(self.clause)

    @cached_property
    def at_word(self) -> Matcher:
        return self._compile(self.anywhere)

    def _compile(self, rules: tuple[Rule, ...]) -> Matcher:
        numbers = count()
        branches = []
        groups: dict[str | None, tuple[Rule, tuple[str, ...]]] = {}
        for rule in rules:
            for pattern in rule.match:
                source, *parts = self.expand(pattern if "<<" in pattern else f"<<{pattern}>>").split("<<")
                cuts = tuple(f"cut{next(numbers)}" for _ in parts)
                for cut, part in zip(cuts, parts, strict=True):
                    source += f"(?P<{cut}>{part.replace('>>', ')')}"
                closer = f"rule{next(numbers)}"
                groups[closer] = (rule, cuts)
                branches.append(rf"(?:{source})(?:(?<!\w)|(?!\w))(?P<{closer}>)")
        return Matcher(re.compile(rf"(?<![^\W_])(?=[^\s{GONE}])(?:{'|'.join(branches) or '(?!)'})"), groups)


@cache
def lexicons() -> tuple[Lexicon, ...]:
    """Every language that has a file. Its rules compile when a text first needs them."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return tuple(
        Lexicon.model_validate(yaml.load(path.read_text(encoding="utf-8"), loader))
        for path in sorted((ASSETS / "lexicons").glob("cues_*.yaml"))
    )


@cache
def shared(pattern: str) -> re.Pattern[str]:
    """An expression in which `{class}` is that class in any language that defines it."""

    def union(name: re.Match[str]) -> str:
        known = [lexicon.expand(name[0]) for lexicon in lexicons() if name[1] in lexicon.words]
        return f"(?:{'|'.join(known) or '(?!)'})"

    return re.compile(_CLASS.sub(union, pattern), re.IGNORECASE)
