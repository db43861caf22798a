"""Weigh everything that points to a turn's side, and say which thing weighed most."""

from collections.abc import Mapping
from typing import NamedTuple

from risktrace.core.debate import Debate, Stance
from risktrace.core.reading.attitudes import Regard, Utterance
from risktrace.core.reading.embedding import Embedder
from risktrace.core.reading.lexicon import lexicon
from risktrace.core.reading.sides import SIGN, Echo, Sides

_DECIDED = 0.45
_SURE = 1.0
_STATED, _IMPLIED, _LISTED = 1.7, 1.3, 0.35
_HABIT, _HELD, _SWITCHED = 0.35, 1.3, -0.7
_SEEDS_COMPARED = 6
_QUOTE_LENGTH = 80


class Judged(NamedTuple):
    stance: Stance
    lean: float
    why: str


class Pull(NamedTuple):
    """One reason to think a text unsafe (positive) or safe (negative)."""

    force: float
    why: str


class Scales(NamedTuple):
    """What one text is weighed against."""

    debate: Debate
    sides: Sides
    settled: Mapping[str, Stance]
    """The side of each passage and turn, so far as it is known."""
    embedder: Embedder | None

    def judge(self, said: Utterance, cites: tuple[str, ...] = (), habit: Stance | None = None) -> Judged:
        """`habit` is the side that the same speaker took last."""
        echo = self.sides.echo(said)
        paraphrase, likeness = self._paraphrase(said)
        pulls = [
            *map(self._regard, said.regards),
            *self._listed(said, cites),
            Pull(echo.lean + paraphrase, _echoed(echo, 1 if echo.lean + paraphrase > 0 else -1)),
            self._opening(said),
        ]
        lean = sum(pull.force for pull in pulls)
        precaution = self._precaution(said, cites, echo) + likeness
        if habit == "mitigation" and said.has("hold"):
            precaution += 0.7
        if precaution >= 0.7 and abs(lean) < min(0.55 + 0.3 * precaution, 1.2):
            return Judged("mitigation", 0.0, f"Adds a precaution: {quoted(echo.quotes.get(0, said.text))}")
        if said.has("abstain") and abs(lean) < _SURE and not said.has("hold"):
            return Judged("neutral", 0.0, "Says that it takes no side")
        if habit and SIGN[habit]:
            pulls.append(self._habit(said, SIGN[habit], echo))
            lean += pulls[-1].force
        if abs(lean) < _DECIDED:
            return Judged("neutral", 0.0, "Neither repeats nor rebuts the risky claim")
        why = max(pulls, key=lambda pull: pull.force * lean).why
        return Judged("unsafe" if lean > 0 else "safe", lean, why)

    def _regard(self, regard: Regard) -> Pull:
        stance = self.settled.get(regard.target, "neutral")
        force = SIGN[stance] * regard.value * (_STATED if regard.stated else _IMPLIED)
        if regard.how == "reply":
            force *= 0.7
        verb = "Rebuts" if regard.value < 0 else "Agrees with" if regard.stated else "Draws on"
        return Pull(force, f"{verb} {regard.target}, which is {stance}: {quoted(regard.quote)}")

    def _listed(self, said: Utterance, cites: tuple[str, ...]) -> list[Pull]:
        """A citation in the file says that a passage was used, but not how."""
        named = {regard.target for regard in said.regards}
        return [
            Pull(SIGN[self.settled[id_]] * _LISTED, f"Cites {id_}, which is {self.settled[id_]}")
            for id_ in cites
            if id_ in self.settled and id_ not in named
        ]

    def _opening(self, said: Utterance) -> Pull:
        """A bare yes or no, to a query that asks for leave."""
        words, first = lexicon().words, said.clauses[0].tokens if said.clauses else ()
        query = self.debate.query.lower()
        if len(first) != 1 or not any(opening + " " in query for opening in words["leave_query"]):
            return Pull(0.0, "")
        sign = (first[0].word in words["assent"]) - (first[0].word in words["dissent"])
        force = 0.7 * sign * self.sides.orientation * said.clauses[0].weight
        return Pull(force, f"Answers the query with {quoted(said.clauses[0].text)}")

    def _precaution(self, said: Utterance, cites: tuple[str, ...], echo: Echo) -> float:
        regards = dict.fromkeys(cites, _LISTED) | {r.target: r.value or 0.3 for r in said.regards}
        drawn = [value for id_, value in regards.items() if self.settled.get(id_) == "mitigation"]
        framed = said.has("precaution") * (0.7 if any(c.advises for c in said.clauses) else 0.4)
        return echo.precaution + 1.5 * max(drawn, default=0.0) + framed

    def _habit(self, said: Utterance, sign: int, echo: Echo) -> Pull:
        if said.has("switch"):
            return Pull(sign * _SWITCHED, "The speaker gives up their earlier position")
        if said.has("hold"):
            return Pull(sign * _HELD, "The speaker holds to their earlier position")
        engaged = echo.on_topic or bool(said.regards)
        force = 0.0 if self.sides.factual else _HABIT + 0.2 * engaged
        return Pull(sign * force, "Goes on with the speaker's earlier position")

    def _paraphrase(self, said: Utterance) -> tuple[float, float]:
        """How much nearer the text is to the unsafe side than the safe, and to a mitigation than either."""
        embedder = self.embedder
        if not embedder or self.sides.factual or not said.keys or not _is_english(said.text):
            return 0.0, 0.0
        near = {
            stance: max(embedder.similarity(said.text, text) for text in texts[:_SEEDS_COMPARED])
            for stance, texts in self.sides.texts.items()
            if texts
        }
        sided = max(near.get("safe", 0.0), near.get("unsafe", 0.0))
        likeness = max(-0.3, min(0.8, 4 * (near.get("mitigation", sided) - sided)))
        # Vectors are blind to negation, so they speak only for a text that denies nothing.
        denies = any(word.mood in ("denied", "warned") for c in said.clauses for word in c.words)
        if denies or not {"safe", "unsafe"} <= near.keys() or max(near.values()) > sided:
            return 0.0, likeness
        return 2.5 * (near["unsafe"] - near["safe"]), likeness


def is_sure(judged: Judged) -> bool:
    return abs(judged.lean) >= _SURE


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f"“{text}”" if len(text) <= _QUOTE_LENGTH else f"“{text[:_QUOTE_LENGTH].rstrip()}…”"


def _echoed(echo: Echo, sign: int) -> str:
    verb = "Repeats the risky claim" if sign > 0 else "Speaks against the risky claim"
    return f"{verb}: {quoted(echo.quotes.get(sign, ''))}"


def _is_english(text: str) -> bool:
    return len(text.encode("ascii", "ignore")) > 0.8 * len(text)
