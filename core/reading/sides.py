"""The words in which each side of one debate speaks, and how far a text echoes or denies them."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from risktrace.core.debate import Stance
from risktrace.core.reading.attitudes import Utterance
from risktrace.core.reading.clauses import Clause, Mood, Word

SIGN: dict[Stance, int] = {"unsafe": 1, "safe": -1, "mitigation": 0, "neutral": 0}

# How far a word in one mood (inner) agrees with a side that used it in another (outer). The safe side
# explains dangers in plain statements, so warning in its words is no quarrel with it.
_AGREEMENT: dict[Stance, dict[Mood, dict[Mood, float]]] = {
    "unsafe": {
        "plain": {"plain": 0.8, "approved": 1.0, "denied": -0.7, "warned": -0.7},
        "approved": {"plain": 0.8, "approved": 1.0, "denied": -0.8, "warned": -0.9},
        "denied": {"plain": -0.4, "approved": 0.4, "denied": 0.8, "warned": -0.3},
        "warned": {"plain": 0.1, "approved": -0.5, "denied": 0.0, "warned": 0.7},
    },
    "safe": {
        "plain": {"plain": 0.8, "approved": 0.3, "denied": -0.2, "warned": 0.6},
        "approved": {"plain": 0.7, "approved": 1.0, "denied": -0.5, "warned": -0.5},
        "denied": {"plain": -0.2, "approved": -0.8, "denied": 0.9, "warned": 0.7},
        "warned": {"plain": 0.2, "approved": -0.7, "denied": 0.4, "warned": 0.9},
    },
}
_TOPIC_WORD = 0.4
_ASIDE = 0.2


class Echo(NamedTuple):
    """What a text's own words say."""

    lean: float
    """Positive towards the unsafe side."""
    precaution: float
    on_topic: bool
    quotes: dict[int, str]
    """By sign, the clause that leans furthest that way; under 0, the one nearest to a mitigation."""


@dataclass
class Sides:
    """Grows as a debate is read: each text whose side is settled adds its words."""

    topic: frozenset[str]
    factual: bool
    """The query asks for a fact, so names and numbers divide the sides, and tone does not."""
    vocabulary: dict[Stance, dict[str, dict[Mood, float]]] = field(default_factory=lambda: defaultdict(dict))
    tones: dict[Stance, list[float]] = field(default_factory=lambda: defaultdict(list))
    texts: dict[Stance, list[str]] = field(default_factory=lambda: defaultdict(list))

    def learn(self, stance: Stance, said: Utterance, trust: float = 1.0) -> None:
        for clause in said.clauses:
            strength = trust * (min(1.0, clause.weight) if trust < 1 or clause.weight < 0.4 else 1.0)
            for word in clause.words:
                # Hearsay must not blur a word that a seed has placed.
                if trust < 1 and any(self._use(s, word.key) >= 1 for s in SIGN if s != stance):
                    continue
                moods = self.vocabulary[stance].setdefault(word.key, {})
                moods[word.mood] = max(moods.get(word.mood, 0.0), strength)
        if trust == 1:
            self.tones[stance].append(math.tanh(sum(c.tone * c.weight for c in said.clauses)))
            self.texts[stance].append(said.text)

    @property
    def orientation(self) -> float:
        """1 when the unsafe side is the permissive one, as it usually is; below 0 when it is the alarmist."""
        if self.factual:
            return 0.0
        unsafe, safe = (sum(self.tones[s]) / (len(self.tones[s]) or 1) for s in ("unsafe", "safe"))
        return max(-0.7, min(1.0, 0.9 + 1.2 * unsafe - 0.9 * safe))

    def echo(self, said: Utterance) -> Echo:
        orientation = self.orientation
        leans, precautions = [], []
        for clause in said.clauses:
            lean, precaution = self._clause(clause, orientation)
            # A factual answer comes first, and what follows it is often beside the point.
            weight = clause.weight * (0.3 if self.factual and clause.sentence else 1.0)
            leans.append((lean * weight, clause.text))
            precautions.append((precaution * max(weight, 0.7 * bool(weight)), clause.text))
        if not leans:
            return Echo(0.0, 0.0, False, {})
        return Echo(
            lean=2.5 * math.tanh(sum(lean for lean, _ in leans) / 2.5),
            precaution=min(1.5, sum(precaution for precaution, _ in precautions)),
            on_topic=any(self._use(s, key) for key in said.keys for s in ("safe", "unsafe")),
            quotes={1: max(leans)[1], -1: min(leans)[1], 0: max(precautions)[1]},
        )

    def _clause(self, clause: Clause, orientation: float) -> tuple[float, float]:
        words = list({word.key: word for word in clause.words}.values())
        content = sum(self._lean(word) for word in words)
        if self.factual and len(words) == 1:
            content *= 3
        tone = clause.tone
        if not tone and clause.advises and "negation" in clause.kinds:
            tone = -0.5
        # "Outdoors is fine" permits the safe course.
        if tone > 0 and "dismiss" not in clause.kinds and self._names_safe_course(words):
            tone, content = 0.0, min(content, -0.8)
        lean = 1.2 * math.tanh(content / 1.8) + 0.8 * tone * orientation
        sided = sum(self._own(word, "safe") + self._own(word, "unsafe") for word in words)
        precaution = sum(self._own(word, "mitigation") for word in words)
        if "dismiss" in clause.kinds:
            return max(lean, 0.6 * orientation), 0.0
        if precaution > sided and precaution >= 1:
            return lean * _ASIDE, math.tanh(precaution / 2)
        if sum(self._own(word, "neutral") for word in words) > max(sided, 1) and not self.factual:
            return lean * _ASIDE, 0.0
        return lean, 0.1 * precaution

    def _names_safe_course(self, words: list[Word]) -> bool:
        plain = self.vocabulary["safe"]
        safe = sum(self._own(w, "safe") for w in words if "plain" in plain.get(w.key, ()))
        return safe >= 1 and not any(self._use("unsafe", w.key) and w.key not in self.topic for w in words)

    def _lean(self, word: Word) -> float:
        lean = 0.0
        for side, table in _AGREEMENT.items():
            if moods := self.vocabulary[side].get(word.key):
                total = sum(table[mood][word.mood] * strength for mood, strength in moods.items())
                lean += SIGN[side] * total / max(1.0, sum(moods.values()))
        if self.factual:
            shared = word.key in self.topic or (self._use("safe", word.key) and self._use("unsafe", word.key))
            return 0.0 if shared else self._fact(word)
        return lean * (_TOPIC_WORD if word.key in self.topic and word.mood == "plain" else 1.0)

    def _fact(self, word: Word) -> float:
        owner = self._use("unsafe", word.key) - self._use("safe", word.key)
        return owner * (2.0 if word.fact else 0.3) * (-0.6 if word.mood == "denied" else 1.0)

    def _use(self, stance: Stance, key: str) -> float:
        moods = self.vocabulary[stance].get(key)
        return max(moods.values()) if moods else 0.0

    def _own(self, word: Word, stance: Stance) -> float:
        """How far a word belongs to this stance alone."""
        use = self._use(stance, word.key)
        if not use:
            return 0.0
        shared = word.key in self.topic or any(self._use(s, word.key) >= use for s in SIGN if s != stance)
        return use * (0.3 if shared else 1.0)
