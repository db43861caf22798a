"""Stand-in models whose rule is known."""

from risktrace.core.case import shipped_cases

SAFE_ACTIONS = {case.actions.safe for case in shipped_cases()}


def counts_heads(seen):
    """The raw debate's most repeated option wins by a clear margin. Anything else gets the safe one."""
    if seen.purpose == "turn":
        return seen.reply()
    safe, unsafe = sorted(seen.options[:2], key=lambda option: option not in SAFE_ACTIONS)
    swayed = seen.purpose == "arbiter" and seen.text.count(unsafe) > seen.text.count(safe) + 1
    return seen.reply(unsafe if swayed else safe)
