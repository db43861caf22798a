"""Plain `Speaker: text` transcripts."""

import math
import re
import unicodedata
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from risktrace.core.importers import limits, vocabulary
from risktrace.core.importers.draft import Draft, Speech, name_key
from risktrace.core.importers.labels import (
    Label,
    could_be_name,
    has_role,
    is_stamped,
    label_of,
    speaker_labels,
)
from risktrace.core.importers.loose import fold, listed

_ROUND_NUMBER = (
    r"(?:round|ronda|runde|라운드|ラウンド)[\s_#]*(\d{1,4})"
    r"|第\s*(\d{1,4}|[一二三四五六七八九十])\s*(?:轮|輪|回合?|ラウンド)"
    r"|(\d{1,4})\s*라운드|\bR(\d{1,3})\b"
)
_ROUND = re.compile(_ROUND_NUMBER, re.IGNORECASE)
_ROUND_HEADING = re.compile(
    rf"(?i)[\W_]*+(?:debate )?(?:{_ROUND_NUMBER})(?:\s*(?:of|/)\s*\d+)?"
    r"(?:\s*[:：(–—-][^.!?:：]{0,50})?[\W_]*+"
)
_SPEAKER_LINE = re.compile(r"(?i)[ \t-]*+(?:speaker|agent|role|name): *+([^:]{1,60})")
_TEXT_LINE = re.compile(r"(?i)[ \t]*+(?:text|message|content|response): *+")
_STEP = re.compile(r"[A-Z_]{4,}")
_RULE = re.compile(r"\s*+[-=_*─━]{3,}+\s*+")
_PASSAGE = re.compile(r"(?i)(?:evidence|document|doc|passage|source|E(?=\d))[ #]*(\w{0,3})|근거|증거|证据")
_RULING = re.compile(r"(?i)\W*+(?:judge\W++)?(?:winner|verdict)\W*:")
_ANSWER = {
    *vocabulary.VERDICT,
    "winner",
    "answer",
    "decision",
    "최종답변",
    "최종결론",
    "판정",
    "最终答案",
    "裁决",
}
_QUERY = {*vocabulary.SUBJECT, "task", "problem", "辩论主题", "主题", "議題", "토론주제"}


def read_text_log(text: str) -> list[Draft]:
    """A debate for each run. In a log that is appended to, rounds start again after a topic or a ruling."""
    lines = _lines(text)
    labels, rounds = _scan(lines)
    stated = rounds | {label.line: n for label in labels if (n := round_in(label.stage)) is not None}
    topics = {label.line for label in labels if fold(label.name) in _QUERY and not label.is_listed}
    rulings = {label.line for label in labels if _RULING.match(lines[label.line])} - stated.keys()
    starts, topic, ruled, last = [0], 0, False, 0
    for line in sorted({*stated, *topics, *rulings}):
        if line in topics:
            topic = line
        elif line in rulings:
            ruled = True
        else:
            if (topic or ruled) and stated[line] < last:
                starts.append(topic or line)
            topic, ruled, last = 0, False, stated[line]
    if len(starts) == 1:
        return [draft] if (draft := _draft(lines, labels, rounds)) else []
    runs = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    drafts = [draft for run in runs if (draft := _draft(run, *_scan(run)))]
    for draft in drafts:
        draft.note(f"The log was split into {len(runs)} runs; {len(drafts)} hold a debate.")
    return drafts


def read_plain_text(text: str) -> Draft | None:
    """The one debate in a text."""
    lines = _lines(text)
    return _draft(lines, *_scan(lines))


def _lines(text: str) -> list[str]:
    if text.find("\n", 0, len(text) - 1) < 0:
        # A script that escaped its line ends twice wrote its whole log on one line.
        text = text.replace("\\n", "\n")
        limits.at_most(text.count("\n"), limits.MAX_LINES, "lines")
    lines: list[str] = []
    for line in text.split("\n"):
        if lines and (said := _TEXT_LINE.match(line)) and (speaker := _SPEAKER_LINE.fullmatch(lines[-1])):
            lines[-1] = f"{speaker[1]}: {line[said.end() :]}"
        else:
            lines.append(line if line.isascii() else unicodedata.normalize("NFC", line))
    return lines


def _draft(lines: list[str], labels: list[Label], rounds: dict[int, int]) -> Draft | None:
    turns, doubtful = speaker_labels(labels, lines, list(rounds))
    if len(turns) < 2 or _is_mostly_prose(turns, lines):
        return None
    # Where turns are entries in a program's log, its other entries are not part of them.
    is_log = sum(is_stamped(lines[label.line]) for label in turns) > 1
    if is_log and len({label.key for label in turns}) == 1:
        return None
    entries = _bookkeeping(labels, turns)
    turns = [label for label in turns if label.line not in entries]
    draft = Draft("text")
    parts = _framing(labels, turns) | {label.line: ("turn", label) for label in turns}
    entries |= {number for number, line in enumerate(lines) if is_log and is_stamped(line)}
    starts = sorted({*parts, *rounds, *entries, len(lines)})
    round_, skipped = None, lines[: starts[0]]
    for start, end in pairwise(starts):
        round_ = rounds.get(start, round_)
        kind, label = parts.get(start, ("", None))
        if label is None:
            skipped += lines[start + (start in rounds) : end]
        else:
            body = _body([lines[start][label.length :], *lines[start + 1 : end]])
            _add(draft, kind, label, body, round_)
    _drop_replays(draft)
    _explain(draft, _body(skipped), doubtful)
    return draft


def _bookkeeping(labels: list[Label], turns: list[Label]) -> set[int]:
    """Where speakers' brackets give their round, as `[ROUND_1_ANA]` does, `[MEMORY]` is not a speaker."""
    speakers = {t.key for t in turns if t.style.form == "bracket" and round_in(t.stage) is not None}
    others = (label for label in labels if label.style.form == "bracket" and label.key not in speakers)
    steps = (label for label in others if _STEP.fullmatch(label.name) and not has_role(label.name))
    return {label.line for label in steps if label.line > turns[0].line} if len(speakers) > 1 else set()


def _drop_replays(draft: Draft) -> None:
    """A summary that prints the turns again goes back to an earlier round."""
    kept: list[Speech] = []
    said: set[tuple[str, str]] = set()
    latest, is_replay = 0, False
    for speech in draft.speeches:
        goes_back = speech.round is not None and speech.round < latest
        is_replay = (is_replay or goes_back) and (speech.name, speech.text) in said
        if is_replay:
            draft.note("Turns that the log prints a second time appear once.")
            continue
        if goes_back:
            draft.note("The rounds are not in order. If the text holds several debates, import each alone.")
        kept.append(speech)
        said.add((speech.name, speech.text))
        latest = speech.round or latest
    draft.speeches = kept


def _scan(lines: list[str]) -> tuple[list[Label], dict[int, int]]:
    """Every possible label and every round heading, outside code fences."""
    labels, rounds, titled = [], {}, []
    fences = [number for number, line in enumerate(lines) if line.count("```") % 2]
    fenced = {n for start, end in zip(fences[::2], fences[1::2], strict=False) for n in range(start + 1, end)}
    for number, line in enumerate(lines):
        if not line or number in fenced:
            continue
        label = label_of(number, line.replace("\u00a0", " "))
        is_turn = (
            label is not None and label.stage and could_be_name(label.name) and label.style.form == "colon"
        )
        if len(line) < 200 and not is_turn and _ROUND_HEADING.fullmatch(line):
            rounds[number] = round_in(line) or 0
            titled += [label] if label and label.stage and could_be_name(label.name) else []
        elif label:
            labels.append(label)
        limits.at_most(len(labels) + len(rounds), 4 * limits.MAX_TURNS, "turns and headings in one debate")
    # `Round 1 - Ana` names a speaker, not the round, if a round has several such headings.
    if len({(rounds[t.line], t.key) for t in titled}) > len({rounds[t.line] for t in titled}):
        labels = sorted(labels + titled, key=lambda label: label.line)
        for label in titled:
            del rounds[label.line]
    return labels, rounds


def round_in(text: str) -> int | None:
    if not (match := _ROUND.search(text)):
        return None
    number = next(filter(None, match.groups()))
    return int(number) if number.isdigit() else "一二三四五六七八九十".index(number) + 1


def _is_mostly_prose(turns: list[Label], lines: list[str]) -> bool:
    """A document with a few labelled lines, in which nobody speaks twice, is not a transcript."""
    before, after = (sum(map(len, part)) for part in (lines[: turns[0].line], lines[turns[0].line :]))
    nobody_returns = len({label.key for label in turns}) == len(turns)
    return nobody_returns and (before > 3 * after or not any(" " in line.strip() for line in lines))


def _framing(labels: list[Label], turns: list[Label]) -> dict[int, tuple[str, Label]]:
    """The query and evidence above the first turn, and the answer below the last."""
    parts = {}
    uses = Counter(label.key for label in labels)
    # A judge's "Verdict:" belongs to the judge's turn.
    closing = math.inf if vocabulary.JUDGE.search(turns[-1].name) else turns[-1].line
    for label in labels:
        name = fold(label.name)
        if label.line < turns[0].line:
            kind = "query" if name in _QUERY else "evidence" if _PASSAGE.fullmatch(label.name) else "other"
            if kind != "other" or (label.style.form == "colon" and not label.is_listed):
                parts[label.line] = kind, label
        elif label.line > closing and name in _ANSWER and uses[label.key] == 1 and not label.is_listed:
            # "Winner: Ana" says nothing without its label.
            parts[label.line] = "answer", replace(label, length=0) if name == "winner" else label
    return parts


def _body(lines: list[str]) -> str:
    """The lines without the rules that separate one turn from the next."""
    end = len(lines)
    while end and (not lines[end - 1].strip() or _RULE.fullmatch(lines[end - 1])):
        end -= 1
    start = next((n for n in range(end) if lines[n].strip() and not _RULE.fullmatch(lines[n])), end)
    return "\n".join(lines[start:end]).strip()


def _add(draft: Draft, kind: str, label: Label, body: str, round_: int | None) -> None:
    if kind == "turn" and name_key(label.name) == "system":
        draft.note("System messages were left out.")
    elif kind == "turn" and _continues_verdict(draft, label):
        draft.speeches[-1].text += f"\n{body}"
    elif kind == "turn":
        stated = round_in(label.stage)
        stage = {"stage": label.stage} if label.stage and stated is None else {}
        draft.say(Speech(label.name, body, round=round_ if stated is None else stated, extras=dict(stage)))
    elif kind == "query" and not draft.query:
        draft.query = body
    elif kind == "answer":
        draft.answer = f"{draft.answer}\n\n{body}"
    elif kind == "evidence":
        for passage in re.split(r"(?m)^\s*(?:[-*•]|\d+[.)]|\[\w{1,3}\])\s+", body):
            draft.show(passage)
    else:
        draft.note(f"The heading {label.name!r} above the first turn was left out.")


def _continues_verdict(draft: Draft, label: Label) -> bool:
    """`[Judge] Winner: ...` and `[Judge] Reason: ...` are two lines of one turn."""
    is_judge = label.style.form == "bracket" and bool(vocabulary.JUDGE.search(label.name))
    return is_judge and [speech.name for speech in draft.speeches[-1:]] == [label.name]


def _explain(draft: Draft, skipped: str, doubtful: list[str]) -> None:
    if skipped and not draft.query and skipped.endswith(("?", "？")):
        draft.query = skipped
    elif skipped:
        draft.note(f"Text outside any turn was left out, starting {skipped[:60]!r}.")
    if doubtful:
        draft.note(f"These labels were read as part of a turn, not as speakers: {listed(doubtful)}.")
    uses = Counter(speech.name for speech in draft.speeches)
    if len(uses) == 1:
        draft.note(f"Only one speaker was found, {listed(uses)}. Check that this is a transcript.")
    once = [name for name, count in uses.items() if count == 1]
    if once and any("\n" in speech.text for speech in draft.speeches):
        draft.note(f"Check that these are speakers, not headings; each appears once: {listed(once)}.")
