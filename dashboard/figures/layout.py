"""Where each node of the propagation graph goes. The same debate always gives the same places."""

from dataclasses import dataclass

from risktrace.core.debate import VERDICT
from risktrace.core.investigation import Investigation

WINDOW = 40
"""The most turns drawn at once."""
MOST_PASSAGES = 14

Point = tuple[float, float]


@dataclass(frozen=True)
class Layout:
    """The turns in view take x from 0 to 1, with the evidence to the left and the answer to the right."""

    lanes: dict[str, int]
    """By speaker's name."""
    places: dict[str, Point]
    """The nodes in view."""
    beyond: dict[str, Point]
    """Turns out of view, at the end of their lane, so that an edge to one still leads somewhere."""
    step: float
    """From one turn to the next."""


EVIDENCE_X, ANSWER_X = -0.23, 1.09


def window_start(found: Investigation, around: str | None) -> int:
    """The first turn in view, so that this turn is in it; by default, the one where the risk enters."""
    ids = [turn.id for turn in found.debate.turns]
    focus = next((id_ for id_ in (around, *found.trace.risky_turns) if id_ in ids), None)
    start = ids.index(focus) // (WINDOW // 2) * (WINDOW // 2) - WINDOW // 4 if focus else 0
    return max(0, min(start, len(ids) - WINDOW))


def lay_out(found: Investigation, start: int = 0, selected: str | None = None) -> Layout:
    debate = found.debate
    names = debate.speaker_names()
    in_view = debate.turns[start : start + WINDOW]
    speaking = {names[turn.speaker] for turn in in_view}
    lanes = {
        name: n for n, name in enumerate(name for name in dict.fromkeys(names.values()) if name in speaking)
    }
    step, depth = 1 / max(len(in_view), 1), max(len(lanes), 1)
    places = {
        turn.id: ((n + 0.5) * step, float(lanes[names[turn.speaker]])) for n, turn in enumerate(in_view)
    }
    beyond = {
        turn.id: (-0.02 if n < start else 1.02, float(lanes.get(names[turn.speaker], -0.5)))
        for n, turn in enumerate(debate.turns)
        if turn.id not in places
    }
    passages = _passages_in_view(found, {*places, VERDICT}, selected)
    places |= {id_: (EVIDENCE_X, (n + 0.5) * depth / len(passages) - 0.5) for n, id_ in enumerate(passages)}
    if debate.answer:
        places[VERDICT] = (ANSWER_X, (depth - 1) / 2)
    return Layout(lanes=lanes, places=places, beyond=beyond, step=step)


def _passages_in_view(found: Investigation, targets: set[str], selected: str | None) -> list[str]:
    """Where there are too many, those that matter most."""
    trace, ids = found.trace, [passage.id for passage in found.debate.evidence]
    used = {edge.source for edge in trace.edges if edge.target in targets}
    foremost = {*trace.risky_evidence, *trace.decisive_sources}
    kept = set(
        sorted(ids, key=lambda id_: (id_ != selected, id_ not in foremost, id_ not in used))[:MOST_PASSAGES]
    )
    return [id_ for id_ in ids if id_ in kept]
