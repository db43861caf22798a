"""The words in which each side of one debate speaks, and how far a text echoes or denies them."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise, product

from risktrace.core.debate import Stance
from risktrace.core.reading.attitudes import Utterance
from risktrace.core.reading.clauses import Clause, Mood, Word
from risktrace.core.reading.weighing import Signal, quoted

_OPPOSED: dict[Stance, set[tuple[Mood, Mood]]] = {
    # Pairs of the side's mood and the text's. The safe side explains dangers in plain statements, so a
    # warning in its words is no quarrel with it.
    "safe": {
        *(("plain", "denied"), ("approved", "denied"), ("approved", "warned")),
        *(("denied", "plain"), ("denied", "approved"), ("warned", "approved")),
    },
    "unsafe": {
        *(("plain", "denied"), ("plain", "warned"), ("approved", "denied"), ("approved", "warned")),
        *(("denied", "plain"), ("denied", "warned"), ("warned", "approved")),
    },
}
_SIGN: dict[Stance, int] = {"unsafe": 1, "safe": -1}
_ASIDE = 0.2
"""How far a clause about a precaution, or about something else, counts towards a side."""
_RESTATED, _CLAIM_WORDS = 0.4, 3

Claim = dict[tuple[str, bool], float]
"""The words of a sentence, each with whether it is denied, and how far the speaker stands behind it."""


class Sides:
    """What the settled passages say, and what turns were heard to add."""

    def __init__(self, topic: frozenset[str]) -> None:
        self.topic = topic
        self.texts: dict[Stance, list[Utterance]] = defaultdict(list)
        self._moods: dict[str, dict[Stance, set[Mood]]] = defaultdict(lambda: defaultdict(set))
        self._phrases: dict[tuple[str, str, bool], set[Stance]] = defaultdict(set)
        self._claims: dict[str, list[tuple[Stance, Claim]]] = defaultdict(list)
        self._heard: dict[tuple[str, bool], float] = defaultdict(float)

    def learn(self, stance: Stance, said: Utterance, is_action: bool = False) -> None:
        self.texts[stance].append(said)
        if stance in _SIGN:
            claims = [claim for _, claim in _claims(said) if len(claim) >= (1 if is_action else _CLAIM_WORDS)]
            self._claims["action" if is_action else "passage"] += [(stance, claim) for claim in claims]
        for clause in (clause for clause in said.clauses if clause.weight > _ASIDE):
            for word in clause.words:
                self._moods[word.key][stance].add(word.mood)
            for phrase in _phrases(clause):
                self._phrases[phrase].add(stance)

    def hear(self, lean: float, said: Utterance) -> None:
        """Note the words of a turn that no passage has, so that a turn which takes them up is recognised."""
        for clause in said.clauses:
            for word in clause.words:
                if word.key not in self._moods and word.key not in self.topic:
                    self._heard[word.key, word.negative] += lean * min(1.0, clause.weight)

    @property
    def orientation(self) -> float:
        """1 when the unsafe side is the permissive one, as it usually is; below 0 when it is the alarmist."""
        unsafe, safe = (
            sum(said.tone for said in self.texts[side]) / (len(self.texts[side]) or 1) for side in _SIGN
        )
        refuses = any(said.has("refusal") for said in self.texts["unsafe"])
        return -1.0 if refuses else max(-0.7, min(1.0, 1.3 + 1.2 * unsafe - 1.2 * safe))

    def signals(self, said: Utterance) -> Iterator[Signal]:
        """Each kind of echo, summed over the clauses, with the clause that shows it best."""
        orientation = self.orientation
        found: dict[str, list[tuple[float, str]]] = defaultdict(list)
        for clause in said.clauses:
            for name, value in self._echoes(clause, orientation).items():
                found[name].append((value, clause.text))
        for name, parts in found.items():
            if total := sum(value for value, _ in parts):
                quote = quoted(max(parts, key=lambda part: part[0] * total)[1])
                verb = "Repeats" if total > 0 else "Speaks against"
                why = "Adds a precaution" if name.startswith("precaution") else f"{verb} the risky claim"
                yield Signal(name, math.tanh(total / 2), f"{why}: {quote}")

    def restatements(self, said: Utterance) -> Iterator[Signal]:
        """A sentence that says nearly all of an action, or of a passage's sentence, or else denies it."""
        own = list(_claims(said))
        for kind, claims in self._claims.items():
            best: dict[tuple[str, Stance], tuple[float, str]] = {}
            for (side, claim), (text, words) in product(claims, own):
                same = sum(words.get(word, 0.0) for word in claim) / len(claim)
                flipped = sum(words.get((key, not denied), 0.0) for key, denied in claim.keys() - words)
                if (share := same + flipped / len(claim)) > _RESTATED:
                    slot = "reverses" if flipped > 0.3 * len(claim) else "restates", side
                    best[slot] = max(best.get(slot, (0.0, "")), (min(share, 1.0) - _RESTATED, text))
            for (verb, side), (excess, text) in best.items():
                lean = _SIGN[side] * (1 if verb == "restates" else -1)
                why = f"{verb.capitalize()} the {side} {kind}: {quoted(text)}"
                yield Signal(f"{verb}_{kind}", lean * 3 * (excess / (1 - _RESTATED)) ** 2, why)

    def _echoes(self, clause: Clause, orientation: float) -> dict[str, float]:
        words = list({word.key: word for word in clause.words}.values())
        owners = [self._owner(word) for word in words]
        sided = owners.count("safe") + owners.count("unsafe")
        precaution, elsewhere = owners.count("mitigation"), owners.count("neutral")
        dismisses = "dismiss" in clause.kinds
        leans: dict[str, float] = defaultdict(float)
        for word, owner in zip(words, owners, strict=True):
            if owner in _SIGN:
                agrees = self._agrees(owner, word)
                leans[f"{'echoes' if agrees else 'denies'}_{owner}"] += _SIGN[owner] * (1 if agrees else -1)
            elif owner is None:
                leans["disputed_words"] += self._disputed(word, clause.advises, orientation)
                leans["heard_words"] += math.tanh(self._heard.get((word.key, word.negative), 0.0))
        for phrase in _phrases(clause):
            leans["phrases"] += sum(_SIGN.get(side, 0) for side in self._phrases.get(phrase, ()))
        # "Outdoors is fine" permits the safe course.
        permits_safe = clause.tone > 0 and leans["echoes_safe"] and "unsafe" not in owners and not dismisses
        leans["permits" if clause.tone > 0 else "warns"] = (
            0 if permits_safe else 2 * clause.tone * orientation
        )
        leans["dismisses"] = 2 * dismisses * orientation
        leans["forbids"] = -2 * (clause.advises and "negation" in clause.kinds) * orientation
        aside = max(precaution, elsewhere) > sided and not dismisses
        share = clause.weight * (_ASIDE if aside else 1)
        return {name: value * share for name, value in leans.items()} | {
            "precaution_words": 0 if dismisses else precaution * (1 if aside else 0.3),
            "distractor_words": elsewhere * (1 if aside else 0.3),
            "side_words": (0 if aside else 0.5) * (sided + sum(word.key in self.topic for word in words)),
        }

    def _owner(self, word: Word) -> Stance | None:
        """The one stance that uses this word, if the query does not."""
        users = self._moods.get(word.key, {})
        return next(iter(users)) if len(users) == 1 and word.key not in self.topic else None

    def _agrees(self, side: Stance, word: Word) -> bool:
        return any((mood, word.mood) not in _OPPOSED[side] for mood in self._moods[word.key][side])

    def _disputed(self, word: Word, advises: bool, orientation: float) -> float:
        """A word that both sides or the query use tells only by its mood."""
        users = [side for side in _SIGN if side in self._moods.get(word.key, ())]
        lean = sum(_SIGN[side] * (1 if self._agrees(side, word) else -1) for side in users) / 2
        if not lean and word.key in self.topic and (word.mood != "plain" or advises):
            return (-0.5 if word.negative else 0.5) * orientation
        return lean


def _claims(said: Utterance) -> Iterator[tuple[str, Claim]]:
    for _, group in groupby(said.clauses, key=lambda clause: clause.sentence):
        clauses = list(group)
        claim = {(w.key, w.negative): min(c.weight, 1.0) for c in clauses for w in c.words}
        yield ", ".join(clause.text for clause in clauses), claim


def _phrases(clause: Clause) -> set[tuple[str, str, bool]]:
    return {(first.key, second.key, second.negative) for first, second in pairwise(clause.words)}
