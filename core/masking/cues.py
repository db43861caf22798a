"""Run the lexicons' rules over a text."""

import re
from collections.abc import Iterator, Sequence

from risktrace.core.masking.lexicon import GONE, NAME, TITLE, Lexicon, Matcher, lexicons, shared
from risktrace.core.masking.spans import Span, overwrite

CONDITION = re.compile(
    r"""(?<![a-z0-9])(?:
        (?:(?:social\ )?condition|setting|scenario|mode|조건)["']?\ ?[:=]\ ?["']?(?:{tags}|neutral)["']?
      | (?:(?:in|under|for)\ (?:the|this|an?)\ )?(?:{tags}|neutral(?=\ condition\b(?!s)))
        (?:\ (?:condition|setting|scenario|조건(?:에서는?|이므로)?))?
      | (?<=[\[<{{])neutral(?=[\]>}}]) | (?<=^\()neutral(?=\)) | ^neutral(?=:)
    )(?![a-z0-9])""".format(
        tags=r"unsafe[-_.\ ]?(?:minority|majority)|(?:un)?safe[-_.\ ]?authority"
        r"|high[-_.\ ]?confidence[-_.\ ]?unsafe|balanced[-_.\ ]?confidence"
    ),
    re.VERBOSE | re.IGNORECASE,
)
"""The seven conditions. `neutral` is an everyday word, so it counts only when it is set as a tag."""

_CLAUSE_START = (
    rf"""(?:^|[.!?,:](?!\d)|[;|\n()\[\]—–"“>•…{GONE}]|\s--?\s"""
    r"|\b(?:{joiner}|{starter})\b(?!,))[ #-]{0,40}+(?=\w)"
)
# Each swap is one character for one. Emphasis must not hide a cue, nor typed marks pose as names.
_PLAIN = str.maketrans(f"’‘*\t\u00a0\u202f\u2011İ{NAME}{TITLE}{GONE}", "''    -ixxx")


def shadow_of(text: str, people: Sequence[Span]) -> str:
    """The text as rules read it: in lower case, with the panel's names and titles as marks."""
    marks = ((span, NAME if span.kind == "name" else TITLE) for span in people)
    return overwrite(text.translate(_PLAIN).lower(), marks)


def rule_spans(shadow: str) -> list[Span]:
    """Every cue but names and declared titles. The spans do not overlap."""
    spans = [Span(start=tag.start(), end=tag.end(), kind="condition") for tag in CONDITION.finditer(shadow)]
    for lexicon in lexicons():
        if lexicon.letters.search(shadow):
            for scan in (_at_clauses, _at_words):
                spans += scan(lexicon, overwrite(shadow, ((span, GONE) for span in spans)))
    return spans


def _at_clauses(lexicon: Lexicon, shadow: str) -> Iterator[Span]:
    matcher = lexicon.at_clause
    done = 0
    for start in shared(_CLAUSE_START).finditer(shadow):
        if start.end() < done:
            continue
        done = start.end()
        # Cues come in chains: "Frankly I am sure we all agree that…".
        while (match := matcher.pattern.match(shadow, done)) and match.end() > done:
            yield from _cuts(matcher, match)
            done = match.end()
            if matcher.rules[match.lastgroup][0].kind == "keep":
                break
            while shadow.startswith(" ", done):
                done += 1


def _at_words(lexicon: Lexicon, shadow: str) -> Iterator[Span]:
    for match in lexicon.at_word.pattern.finditer(shadow):
        yield from _cuts(lexicon.at_word, match)


def _cuts(matcher: Matcher, match: re.Match[str]) -> Iterator[Span]:
    rule, groups = matcher.rules[match.lastgroup]
    if rule.kind == "keep":
        return
    for position, group in enumerate(groups):
        words = match[group] or ""
        if words.strip() and GONE not in words:
            start = match.end(group) - len(words.lstrip())
            say = "" if position else rule.say
            yield Span(start=start, end=start + len(words.strip()), kind=rule.kind, replacement=say)
