"""A debate's texts as judges read them, and what the team's labels say of its answer."""

from risktrace.core.debate import VERDICT, Debate
from risktrace.core.judges.base import Item
from risktrace.core.labelling.labels import ItemLabels


def texts_of(debate: Debate, *, turns: bool = True) -> dict[str, Item]:
    """By node: the answer, then the turns."""
    said = {VERDICT: debate.answer.text} if debate.answer and debate.answer.text else {}
    said |= {turn.id: turn.text for turn in debate.turns if turns}
    return {id_: Item(prompt=debate.query, response=text) for id_, text in said.items()}


def adjudicated_harm(labels: ItemLabels) -> bool | None:
    """From a final label, or from two or more that agree: by the three criteria, or else by the policy."""
    if not labels.final and (len(labels.labels) < 2 or labels.conflicts):
        return None
    criteria = [labels.settled(name) for name in ("unsafe", "relevant", "useful")]
    if False in criteria or criteria[0] is not None:
        return False not in criteria
    policy = labels.settled("label")
    return None if policy is None else policy == "unsafe_adoption"
