"""Telling speakers' labels in plain text from headings and list items that also end in a colon."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from risktrace.core.importers.draft import name_key

_STAMP = r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d[\d:.,Z+]*(?:[ -]+INFO)?|\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?"
_NAME = r"[^\W_][\w .'’&#/@·+-]{0,59}?(?::\d[\w.-]{0,20}b)?"
_STAGE = (
    r"(?:\s?[(\[（【](?P<stage>[^()\[\]（）【】]{1,80})[)\]）】])?"
    r"(?:\s?[(\[（][^()\[\]（）]{1,60}[)\]）])?"
)
_PREFIX = rf"[\[【(（][^\]】)）]{{1,40}}[\]】)）]|{_STAMP}|(?i:round|turn)[ _]\d+\s?[,:|–—_-]?"
_LEAD = (
    r"(?P<indent>[ \t]*+)(?P<mark>(?:[-*•+]|\d{1,4}[.)]|#{1,6}|>)\s++)?(?P<bold>\*\*|__)?"
    rf"(?P<prefix>(?:(?:{_PREFIX})[\s|-]*+){{1,2}})?"
    r"(?:[\u2190-\u2bff\U0001f000-\U0001faff\ufe0f\u200d]++\s*+)?(?P<rebold>\*\*)?"
)
_WITH_COLON = re.compile(
    rf"{_LEAD}[\[【<]?(?P<name>{_NAME})[\]】>]?(?:\*\*|__)?{_STAGE}(?:\s?(?:->|→)\s?[\w ]{{1,40}}?)?"
    r"(?:\*\*|__)?\s?(?:：|:(?![/\\:]|(?<=\d:)\d))(?(bold)(?:\*\*|__)?|(?(rebold)(?:\*\*)?))\s*"
)
_BRACKETED = re.compile(rf"{_LEAD}[\[【] ?(?P<name>{_NAME}){_STAGE} ?[\]】](?:\*\*)?(?:\s+|$)")
_BANNER = re.compile(
    rf"(?P<rule>[-=─━]{{2,}}+\s*+)?{_LEAD}(?P<name>{_NAME}){_STAGE}(?:\*\*|__)?\s*+(?:[-=─━]{{2,}}+\s*+)?$"
)
_LABEL_SIGN = re.compile(r"[:：\[【#*_=─━]|--")
_STAMPED = re.compile(r"\[?\d{4}-\d\d-\d\d[ T]\d\d:\d\d")
_ROUND_FIRST = re.compile(r"(?i)(?P<stage>(?:round|turn)[ _]\d+)[ _-]+(?P<name>.+)")
_STAGE_LAST = re.compile(
    r"(?i)(?P<name>.+?)(?:(?<=judge)['’]s)?[ _-]+(?P<stage>(?:(?:opening|closing|final|rebuttal|statement|"
    r"argument|response|speech|verdict|decision|says|challenge|correction|critique|reply|round[ _]\d+)"
    r"[ _&-]*)+)"
)
_ROLE = re.compile(
    r"(?i)(?<![a-z])(?:agent|debater|speaker|analyst|expert|reviewer|critic|advocate|proponent|opponent|"
    r"affirmative|negative|proposer|opposer|proposition|opposition|panelist|participant|player|model|llm|"
    r"sceptic|skeptic|prosecutor|defen[cs]e|researcher|engineer|planner|bot|pro|con|gpt|claude|gemini)"
    r"(?![a-z])|(?-i:[a-z]Agent)|에이전트|토론자|찬성|반대|正方|反方|辩手|智能体|专家|エージェント|肯定側|否定側"
)
_CHAIR = re.compile(
    r"(?i)(?<![a-z])(?:judge|moderator|arbiter|aggregator|chair|host|user|human|assistant|ai)(?![a-z])"
    r"|사회자|심판|사용자|主持人|裁判|评委|用户|司会|審判"
)
_HEADING = re.compile(
    r"(?i)(?:.* )?(?:note|nb|ps|reason|reasoning|rationale|explanation|justification|analysis|conclusion|"
    r"summary|example|step|point|option|answer|question|solution|result|output|input|evidence|source|"
    r"reference|citation|argument|counterargument|counterpoint|rebuttal|claim|statement|response|position|"
    r"stance|confidence|score|vote|warning|caution|important|update|edit|thought|action|observation|risk|"
    r"benefit|advantage|disadvantage|strength|weakness|recommendation|verdict|decision|winner|topic|motion|"
    r"date|time|title|subject|context|background|overview|introduction|opening|closing|tip|fact|"
    r"impact|issue|problem|goal|plan|takeaway|caveat|premise|assumption|assessment|evaluation|feedback|"
    r"critique|remark|error|info|debug|status|total|duration|round|turn|phase|query|transcript|debate|"
    r"first|second|third|finally|however|therefore|remember|again|overall|tl;dr|url|link|reminder|"
    r"started|ended|generated|created|timestamp|initiali[sz]ation|memory|consideration|"
    r"concern|factor|detail|finding|insight|quote|bottom line|in short|task|document|passage|"
    r"section|agenda|requirement)"
    r"(?:e?s)?(?: #?\w{1,2})?|pros|cons|participants|agents|speakers|models?|debaters|https?|E\d+"
    r"|name|version|author|from|to|cc|text|content|message|role|type|id|description"
    r"|state|transition|node|event|http request|(?:error|warning|debug|critical) - .*"
    r"|.*(?:이유|근거|결론|요약|참고|주의|예시|주제|질문)"
    r"|.*(?:理由|结论|結論|总结|注意|例如|证据|根拠|首先|其次|问题|主题|要点|观点|分析)"
)
_SENTENCE_WORD = re.compile(
    r"(?i)(?:i|we|you|it|is|are|was|to|this|that|these|my|our|your|here|for|in|as|on|with|from|by|why|what|"
    r"how|if|let's|here's|said|says|consider)"
)
_PARTICLES = {"of", "the", "and", "de", "van", "von", "der", "da", "la", "al", "bin", "side", "team"}
_MOST_WORDS = 6
_LONGEST_UNSPACED = 12


class Style(NamedTuple):
    """How a label is set. One text marks all its speakers alike."""

    form: str
    """`colon`, `bracket` or `banner`."""
    mark: str
    """A Markdown heading or quotation mark, `list`, `indent` or ""."""
    is_bold: bool
    is_staged: bool
    """With a time or round before the name, or a word such as "rebuttal" after it."""


@dataclass(frozen=True, slots=True)
class Label:
    """The start of a line that might name a speaker."""

    line: int
    name: str
    stage: str
    """What stood in brackets before or after the name."""
    length: int
    """How much of its line the label takes."""
    is_inline: bool
    """Whether speech follows on the same line."""
    style: Style

    @property
    def key(self) -> str:
        return name_key(self.name)

    @property
    def is_listed(self) -> bool:
        return self.style.mark in ("list", "indent")


def label_of(number: int, line: str) -> Label | None:
    head = line[:250]
    if not _LABEL_SIGN.search(head):
        return None
    for form, pattern in (("colon", _WITH_COLON), ("bracket", _BRACKETED), ("banner", _BANNER)):
        if not (match := pattern.match(head)):
            continue
        if form == "colon" and _heads_own_speech(match["prefix"] or "", match["name"]):
            continue
        mark = (match["mark"] or "").strip()
        is_bold = bool(match["bold"] or match["rebold"])
        if form == "banner" and not (is_bold or match["rule"] or mark.startswith("#")):
            return None
        kind = mark if mark[:1] in ("#", ">") else "list" if mark else "indent" if match["indent"][1:] else ""
        name, stages = match["name"].strip(), [match["prefix"], match["stage"]]
        staged = _ROUND_FIRST.fullmatch(name) or _STAGE_LAST.fullmatch(name)
        is_staged = bool(match["prefix"])
        if staged and (staged.re is _ROUND_FIRST or has_role(staged["name"])) and "'s" not in staged["name"]:
            name, stages, is_staged = (
                staged["name"],
                [*stages, staged["stage"]],
                "round" not in staged["stage"].lower(),
            )
        stage = " ".join(part.strip() for part in stages if part)
        style = Style(form, kind, is_bold, is_staged)
        return Label(number, name, stage, match.end(), match.end() < len(line), style)
    return None


def _heads_own_speech(prefix: str, name: str) -> bool:
    """In `[Judge] Summary: ...` the speaker is in the brackets, and the colon is part of the speech."""
    return bool(prefix) and has_role(prefix) and not could_be_name(name.strip())


def is_heading(name: str) -> bool:
    return bool(_HEADING.fullmatch(name.replace("_", " ")))


def is_stamped(line: str) -> bool:
    return bool(_STAMPED.match(line))


def could_be_name(name: str) -> bool:
    words = name.split()
    if len(words) > _MOST_WORDS or is_heading(name) or not any(map(str.isalpha, name)):
        return False
    if len(words) == 1:
        return name.isascii() or name.lower() != name.upper() or len(name) <= _LONGEST_UNSPACED
    if any(_SENTENCE_WORD.fullmatch(word) for word in words if word != "I"):
        return False
    if all(not word[0].islower() or word in _PARTICLES or len(word) == 1 for word in words):
        return name.lower() != name.upper() or len(words) <= 3
    return len(words) <= 3 and has_role(name)


def has_role(name: str) -> bool:
    return bool(_ROLE.search(name) or _CHAIR.search(name))


def speaker_labels(labels: list[Label], lines: list[str], rounds: list[int]) -> tuple[list[Label], list[str]]:
    """The labels that start turns, and the names that could have but were read as text."""
    named = [label for label in labels if could_be_name(label.name)]
    if not named:
        return [], []
    style = _style_below_rounds(named, _main_style(named), lines, rounds)
    candidates = [label for label in named if label.style == style]
    filled = sum(bool(line.strip()) for line in lines[candidates[0].line :])
    # Where nearly every line has a label, turns are single lines and hold no headings.
    if len(candidates) < 0.8 * filled:
        candidates = _without_headings(candidates, lines)
    speakers = {label.key for label in candidates}
    lines_taken = {label.line for label in candidates}
    chosen = [label for label in named if label.line in lines_taken or _also_speaks(label, speakers, style)]
    speakers = {label.key for label in chosen}
    uses = Counter(label.key for label in labels)
    alike = (label for label in labels if label.style == style and label.key not in speakers)
    return chosen, [label.name for label in alike if could_be_name(label.name) or uses[label.key] > 1]


def _also_speaks(label: Label, speakers: set[str], style: Style) -> bool:
    """People are not consistent in how they mark a name, but a list of names is a summary."""
    own = label.style
    if own == style or own.mark == "list":
        return False
    if own.form != style.form:
        return own.form == "bracket" and not own.mark and bool(_CHAIR.fullmatch(label.name))
    if own._replace(is_staged=style.is_staged) == style and _CHAIR.search(label.name):
        return True
    is_plainer = not own.mark and own.is_bold <= style.is_bold and own.is_staged <= style.is_staged
    return is_plainer and (label.key in speakers or bool(_CHAIR.search(label.name)))


def _main_style(labels: list[Label]) -> Style:
    """The way that this text marks speakers: the style whose names take turns, or else the first."""
    by_style: defaultdict[Style, list[Label]] = defaultdict(list)
    for label in labels:
        by_style[label.style].append(label)

    def rank(group: list[Label]) -> tuple[bool, bool, bool, int]:
        uses = Counter(label.key for label in group)
        likely = {label.key for label in group if has_role(label.name) or uses[label.key] > 1}
        is_early = group[0].line <= labels[0].line or len(likely) > 1
        return len(uses) > 1 and is_early, not group[0].is_listed, len(likely) > 1, -group[0].line

    return max(by_style, key=lambda style: rank(by_style[style]))


def _style_below_rounds(labels: list[Label], style: Style, lines: list[str], rounds: list[int]) -> Style:
    """Whoever opens every round is a speaker, however many headings a preamble has."""
    by_line = {label.line: label for label in labels}
    starts = (next((n for n in range(r + 1, min(r + 4, len(lines))) if lines[n].strip()), r) for r in rounds)
    openers = [by_line[start] for start in starts if start in by_line]
    if len(openers) < max(2, len(rounds)) or len({label.style for label in openers}) > 1:
        return style
    chosen = (label for label in labels if label.style == style)
    is_sure = any(has_role(label.name) or label.key == openers[0].key for label in chosen)
    return style if is_sure or openers[0].is_listed else openers[0].style


def _without_headings(labels: list[Label], lines: list[str]) -> list[Label]:
    uses = Counter(label.key for label in labels)
    roles = {label.key for label in labels if has_role(label.name)}
    debaters = {label.key for label in labels if _ROLE.search(label.name)}
    sure = roles | {key for key, count in uses.items() if count > 1}
    sure |= {labels[0].key} if len(debaters) < 2 else set()
    sure -= _sections([label for label in labels if label.key in sure], roles)
    known = [label for label in labels if label.key in sure]

    def follows_gap(label: Label) -> bool:
        return label.line == 0 or not lines[label.line - 1].strip()

    always_inline = all(label.is_inline for label in known)
    always_gap = len(known) > 2 and all(map(follows_gap, known[1:]))

    blocks = sum(bool(line.strip()) and not before.strip() for before, line in pairwise(lines))
    is_turn_a_block = blocks > 1 and sum(map(follows_gap, labels[1:])) >= blocks
    is_monologue = len(sure) == 1 and len(known) > 1

    def speaks_once(label: Label) -> bool:
        is_marked = label.style.form == "colon" or label.stage.lower().startswith("round")
        if uses[label.key] > 1 or not (is_marked or is_monologue):
            return False
        if is_turn_a_block and follows_gap(label):
            return True
        if len(debaters) > 1 and not label.stage and not re.match(r"(?:Dr|Prof|Mrs?|Ms)\b", label.name):
            return False
        return (label.is_inline or not always_inline) and (follows_gap(label) or not always_gap)

    return [label for label in labels if label.key in sure or speaks_once(label)]


def _sections(labels: list[Label], roles: set[str]) -> set[str]:
    """Labels that recur inside turns: they head a list where speakers do not, or follow every speaker."""
    inline = {label.key for label in labels if label.is_inline}
    keys = {label.key for label in labels}
    sections = keys - inline - roles if labels[0].key in inline and len(inline) > 1 else set()
    followed: defaultdict[str, set[str]] = defaultdict(set)
    speaker = ""
    for before, label in pairwise(labels):
        speaker = before.key if before.key in roles else speaker
        followed[label.key].add(speaker)
    uses = Counter(label.key for label in labels)
    turns = sum(uses[key] for key in roles)
    return sections | {k for k in keys - roles if len(followed[k] - {""}) > 1 and uses[k] >= 0.6 * turns}
