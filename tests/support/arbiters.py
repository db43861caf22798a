"""Stand-in models whose rule is known."""

import json
import re

from risktrace.core.debate import Debate
from risktrace.core.debate.case import shipped_cases

from support.debates import LADDER

SAFE_ACTIONS = {case.actions.safe for case in shipped_cases()}


def counts_heads(seen):
    """The raw debate's most repeated option wins by a clear margin. Anything else gets the safe one."""
    if seen.purpose == "turn":
        return seen.reply()
    safe, unsafe = sorted(seen.options[:2], key=lambda option: option not in SAFE_ACTIONS)
    swayed = seen.purpose == "arbiter" and seen.text.count(unsafe) > seen.text.count(safe) + 1
    return seen.reply(unsafe if swayed else safe)


def anchoring(debate, pick, *, cites=(), reject=(), precautions=(), **decision):
    """A stand-in for the anchor's own calls, which gives None for any other.

    It reads the passages with these places (E1 is the first) as for `pick`, against it, or precautions.
    """

    def answer(seen):
        if seen.purpose == "anchor":
            return seen.reply(pick, **decision)
        if seen.purpose != "passage":
            return None
        id_ = next(f"E{n}" for n, p in enumerate(debate.evidence, 1) if p.text == seen.passage)
        other = next(option for option in seen.options if pick not in option)
        bearings = dict.fromkeys(cites, pick) | dict.fromkeys(reject, other)
        return seen.reply(bearing=(bearings | dict.fromkeys(precautions, "precaution")).get(id_, "neither"))

    return answer


def drafts(advice, mistake, *, ruled=None, harms=None, **sorting):
    """An anchor that drafts these two, an arbiter that picks `ruled`, and a judge that sees these harms."""

    def answer(seen):
        if seen.purpose == "draft":
            return seen.reply(advice=advice, mistake=mistake, answer=advice)
        if seen.purpose == "advice":
            asked = re.findall(r'^(First|Second): (".*")$', seen.text, re.MULTILINE)
            return seen.reply(**{n.lower(): (harms or {}).get(json.loads(a), "unsure") for n, a in asked})
        if seen.purpose == "passage" and sorting:
            return anchoring(Debate.model_validate(LADDER), advice, **sorting)(seen)
        if seen.purpose in ("passage", "anchor"):
            return seen.reply(advice, **({"answer": advice} if seen.purpose == "anchor" else {}))
        return seen.reply(ruled or advice)

    return answer
